use std::collections::{HashSet, VecDeque};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (cols, rows) = (numbers[0], numbers[1]);
    let (mut queue, mut seen) = (VecDeque::from([(0, 0, 4, 0)]), HashSet::new());
    while let Some((row, col, last, jumps)) = queue.pop_front() {
        if (row + 1, col + 1) == (rows, cols) {
            return println!("{jumps}");
        }
        let length = numbers[(2 + row * cols + col) as usize];
        for way in (0..9).filter(|&way| way != 4 && way != last) {
            let (row, col) = (row + (way / 3 - 1) * length, col + (way % 3 - 1) * length);
            if (0..rows).contains(&row) && (0..cols).contains(&col) && seen.insert((row, col, way)) {
                queue.push_back((row, col, way, jumps + 1));
            }
        }
    }
    println!("NEVER");
}
