//! The statement as contestants get it on paper: with a title, the limits and a worked sample.

use super::package::Package;
use super::statement::{self, Tongue};
use crate::generate::Case;
use crate::solve::bfs;
use crate::{Cell, Grid};

/// A sample is worked through only if it is this small, and its route has so many jumps.
const MOST_WORKED_SIDE: usize = 12;
const WORKED_JUMPS: std::ops::RangeInclusive<u32> = 2..=12;

pub struct Printable<'a> {
    package: &'a Package<'a>,
    file_stem: Option<&'a str>,
    tongue: Tongue,
}

impl<'a> Printable<'a> {
    /// With a `file_stem`, solutions read `STEM.in` and write `STEM.out`.
    pub fn new(package: &'a Package<'a>, file_stem: Option<&'a str>, tongue: Tongue) -> Self {
        Self {
            package,
            file_stem,
            tongue,
        }
    }

    pub fn title(&self) -> String {
        match (self.tongue, self.file_stem.or(self.package.name)) {
            (Tongue::English, Some(name)) => format!("The Devil's City ({name})"),
            (Tongue::English, None) => "The Devil's City".into(),
            (Tongue::Chinese, Some(name)) => format!("魔鬼之城（{name}）"),
            (Tongue::Chinese, None) => "魔鬼之城".into(),
        }
    }

    /// `draw` gives the worked sample's picture, as a block of HTML or as nothing.
    pub fn markdown(&self, draw: &dyn Fn(&Grid) -> String) -> String {
        let statement = statement::without_formulas(self.package, self.tongue, self.samples(draw));
        format!("# {}\n\n{}\n{statement}", self.title(), self.limits())
    }

    fn pick(&self, english: &'static str, chinese: &'static str) -> &'static str {
        match self.tongue {
            Tongue::English => english,
            Tongue::Chinese => chinese,
        }
    }

    fn limits(&self) -> String {
        let seconds = self.package.time_ms as f64 / 1000.0;
        let (input, output) = match self.file_stem {
            Some(stem) => (format!("`{stem}.in`"), format!("`{stem}.out`")),
            None => (
                self.pick("standard input", "标准输入").into(),
                self.pick("standard output", "标准输出").into(),
            ),
        };
        let heads = self.pick(
            "| Time limit | Memory limit | Input | Output |",
            "| 时间限制 | 内存限制 | 输入 | 输出 |",
        );
        format!(
            "{heads}\n| --- | --- | --- | --- |\n| {seconds} s | {} MB | {input} | {output} |\n",
            self.package.memory_mb
        )
    }

    fn samples(&self, draw: &dyn Fn(&Grid) -> String) -> String {
        // Without samples, and where the usual one is outside the bounds, a test would be given away.
        let mut samples = self.package.samples.to_vec();
        let usual = Case::solved(Grid::sample());
        if samples.is_empty() && self.package.bounds.admits(&usual.grid) {
            samples.push(usual.clone());
        }
        let worked = samples.iter().position(is_worth_working);

        let mut text = String::new();
        for (place, sample) in samples.iter().enumerate() {
            text += &format!(
                "## {} {}\n\n{}",
                self.pick("Sample", "样例"),
                place + 1,
                self.files_of(sample)
            );
            if worked == Some(place) {
                text += &self.working(&sample.grid, draw);
            }
        }
        if worked.is_none() {
            text += self.pick(
                "## An example\n\nIt only shows the rules, and need not keep to the limits below.\n\n",
                "## 示例\n\n本例只用于说明规则，不一定满足下面的数据范围。\n\n",
            );
            text += &(self.files_of(&usual) + &self.working(&usual.grid, draw));
        }
        text
    }

    fn files_of(&self, case: &Case) -> String {
        let dialect = self.package.dialect;
        let (input, output) = (dialect.input_text(&case.grid), dialect.word(case.answer));
        let fence = "`".repeat(3 + output.matches('`').count());
        let (input_head, output_head) = (
            self.pick("Input:", "输入："),
            self.pick("Output:", "输出："),
        );
        format!(
            "{input_head}\n\n```\n{input}```\n\n{output_head}\n\n{fence}\n{output}\n{fence}\n\n"
        )
    }

    fn working(&self, grid: &Grid, draw: &dyn Fn(&Grid) -> String) -> String {
        let cells = bfs::route(grid)
            .and_then(|route| route.replay(grid).ok())
            .unwrap_or_default();
        let place = |cell: Cell| format!("({}, {})", cell.row + 1, cell.col + 1);
        let mut text = String::from(self.pick(
            "One best route is this. A cell is written as (row, column).\n\n",
            "一条最优路线如下，格子记作（行, 列）。\n\n",
        ));
        for (number, jump) in (1..).zip(cells.windows(2)) {
            let (from, to, length) = (place(jump[0]), place(jump[1]), grid.at(jump[0]));
            text += &match self.tongue {
                Tongue::English => {
                    format!("{number}. {from} holds {length}, so jump that far, to {to}.\n")
                }
                Tongue::Chinese => {
                    format!("{number}. {from} 上的数是 {length}，跳 {length} 格到 {to}。\n")
                }
            };
        }
        format!("{text}\n{}", draw(grid))
    }
}

fn is_worth_working(case: &Case) -> bool {
    let is_small = case.grid.cols().max(case.grid.rows()) <= MOST_WORKED_SIDE;
    is_small
        && case
            .answer
            .jumps()
            .is_some_and(|jumps| WORKED_JUMPS.contains(&jumps))
}
