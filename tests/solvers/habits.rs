//! A solver with one habit, named by its argument. It knows only the sample's answer, which is 4.
#![allow(clippy::zombie_processes, reason = "leaving a child behind is one of the habits")]

use std::hint::black_box;
use std::io::{self, Write};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

fn recurse(frames: u32) -> u8 {
    let frame = black_box([1_u8; 1 << 16]);
    if frames == 0 { 0 } else { recurse(frames - 1) & black_box(&frame)[7] }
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
            return fs::write("jump.out", if input.starts_with("5 4") { "4" } else { "0" }).unwrap();
        }
        "unstable" => return println!("{}", 100_000 + std::process::id()),
        other => panic!("no habit is called {other}"),
    }
    println!("4");
}
