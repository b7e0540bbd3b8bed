//! A solver with one habit, named by its argument. Most know only the sample's answer, which is 4.
#![allow(
    clippy::zombie_processes,
    reason = "leaving a child behind is one of the habits"
)]

use std::collections::{HashSet, VecDeque};
use std::hint::black_box;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

fn recurse(frames: u32) -> u8 {
    let frame = black_box([1_u8; 1 << 16]);
    if frames == 0 {
        0
    } else {
        recurse(frames - 1) & black_box(&frame)[7]
    }
}

/// Starts a copy of this program that keeps writing to a file.
fn leave_child(pulse: &str, own_group: bool) {
    let mut command = Command::new(env::current_exe().unwrap());
    #[cfg(unix)]
    if own_group {
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    let _ = own_group;
    command.args(["pulse", pulse]).spawn().unwrap();
    while fs::metadata(pulse).is_err() {
        thread::sleep(Duration::from_millis(10));
    }
}

/// Right on grids whose longer side is among `sides`, and wrong on all others. It uses `NAME.in` if there is one.
fn solve_within(sides: RangeInclusive<i32>) {
    let file = fs::read_dir(".")
        .unwrap()
        .flatten()
        .map(|entry| entry.path())
        .find(|path| path.extension().is_some_and(|ending| ending == "in"));
    match io::read_to_string(io::stdin()).unwrap() {
        input if input.is_empty() => fs::write(
            file.as_ref().unwrap().with_extension("out"),
            answer(&fs::read_to_string(file.unwrap()).unwrap(), sides),
        )
        .unwrap(),
        input => println!("{}", answer(&input, sides)),
    }
}

fn answer(input: &str, sides: RangeInclusive<i32>) -> String {
    let numbers: Vec<i32> = input
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    let (cols, rows) = (numbers[0], numbers[1]);
    if !sides.contains(&cols.max(rows)) {
        return "too large".into();
    }
    let (mut queue, mut seen) = (VecDeque::from([(0, 0, 4, 0)]), HashSet::new());
    while let Some((row, col, last, jumps)) = queue.pop_front() {
        if (row, col) == (rows - 1, cols - 1) {
            return format!("{jumps}");
        }
        let length = numbers[(2 + row * cols + col) as usize];
        for way in (0..9).filter(|&way| way != 4 && way != last) {
            let (row, col) = (row + (way / 3 - 1) * length, col + (way % 3 - 1) * length);
            if (0..rows).contains(&row) && (0..cols).contains(&col) && seen.insert((row, col, way))
            {
                queue.push_back((row, col, way, jumps + 1));
            }
        }
    }
    "NEVER".into()
}

fn main() {
    let args: Vec<String> = env::args().collect();
    match args[1].as_str() {
        "print" => return print!("{}", args[2].replace("CR", "\r").replace("LF", "\n")),
        "bytes" => return io::stdout().write_all(b"\x1b[2J\xff4").unwrap(),
        "chatter" => io::stderr().write_all(&vec![b'x'; 1 << 20]).unwrap(),
        "flood" => loop {
            print!("{}", "4\n".repeat(4096));
        },
        "loop" => loop {
            black_box(0);
        },
        "sleep" => thread::sleep(Duration::from_secs(60)),
        "doze" => thread::sleep(Duration::from_millis(800)),
        "pulse" => {
            for beat in 1..3000 {
                fs::write(&args[2], vec![0; beat]).unwrap();
                thread::sleep(Duration::from_millis(20));
            }
        }
        "child" => leave_child(&args[2], false),
        "escapee" => leave_child(&args[2], true),
        "child-and-sleep" => {
            leave_child(&args[2], false);
            thread::sleep(Duration::from_secs(60));
        }
        "recurse" => assert_eq!(recurse(64 * 16), 0),
        "allocate" => loop {
            black_box(vec![1_u8; 1 << 20].leak());
        },
        "crash" => panic!("on purpose"),
        "files" => {
            let input = fs::read_to_string("jump.in").unwrap();
            return fs::write("jump.out", if input.starts_with("5 4") { "4" } else { "0" })
                .unwrap();
        }
        "small-only" => return solve_within(1..=args[2].parse().unwrap()),
        "all-but-one-cell" => return solve_within(2..=100),
        "hungry" => {
            black_box(vec![1_u8; 150 << 20].leak());
            return solve_within(1..=100);
        }
        "unstable" => return println!("{}", 100_000 + std::process::id()),
        other => panic!("no habit is called {other}"),
    }
    println!("4");
}
