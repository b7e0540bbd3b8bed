//! LemonLime: a contest file `NAME.cdf`, beside `data/TASK/` and `source/`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::judge::{Judge, Unpacked};
use crate::testset::config::{Config, FileNames, Group, JudgesFactors, Listed, StatedLimits};
use crate::testset::files::{Contents, join, split};
use crate::testset::package::{Package, ScoredTests, paths};
use crate::testset::printable::Printable;
use crate::testset::problems::{ConfigCause, PackError, ReadError};
use crate::testset::statement::{self, Tongue};

/// An entry among the input files that ends so names a subtask which this one needs.
const DEPENDENCE: &str = "_lemon_SUbtaskDEPENDENCE_fLAg";

/// Its numbers for a traditional task, and for comparing words with any spaces between them.
const TRADITIONAL: u32 = 0;
const IGNORE_SPACES: u32 = 1;

/// What its wizard gives the compilers that it adds.
const TIME_FACTORS: JudgesFactors = JudgesFactors {
    judge: "LemonLime",
    python: 10.0,
    java: 5.0,
};
/// The wizard's names for them. A task must pick a configuration of each, or judging indexes past the end of a list.
const COMPILERS: [&str; 6] = ["gcc", "g++", "fpc", "fbc", "jdk", "python"];
/// A contest in the older, binary form starts with this.
const BINARY_MARK: [u8; 4] = [0x20, 0x11, 0x11, 0x27];

pub(super) struct Lemon;

#[derive(Deserialize)]
struct Contest {
    tasks: Vec<Task>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct Task {
    input_file_name: Option<String>,
    output_file_name: Option<String>,
    standard_input_check: bool,
    standard_output_check: bool,
    task_type: u32,
    comparison_mode: u32,
    test_cases: Vec<TestCase>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct TestCase {
    full_score: f64,
    time_limit: Option<u64>,
    memory_limit: Option<u64>,
    input_files: Vec<String>,
    output_files: Vec<String>,
}

fn task_name<'a>(package: &Package<'a>) -> &'a str {
    package.name.unwrap_or("city")
}

impl Judge for Lemon {
    fn name(&self) -> &'static str {
        "lemon"
    }

    fn test_paths(&self, package: &Package<'_>, place: usize) -> [String; 2] {
        paths(
            &format!("data/{0}/{0}{1}", task_name(package), place + 1),
            "ans",
        )
    }

    fn sample_paths(&self, package: &Package<'_>, number: usize) -> [String; 2] {
        paths(&format!("samples/{}{number}", task_name(package)), "ans")
    }

    /// Contestants use `TASK.in` and `TASK.out`, as in the contests that schools train for.
    fn file_stem<'a>(&self, package: &Package<'a>) -> Option<&'a str> {
        Some(task_name(package))
    }

    fn other_files(&self, package: &Package<'_>) -> Result<Contents, PackError> {
        let name = task_name(package);
        let test_case = |ScoredTests { score, places }| {
            let files = |side: usize| -> Value {
                places
                    .iter()
                    .map(|&place| self.test_paths(package, place)[side].replacen("data/", "", 1))
                    .collect()
            };
            json!({
                "fullScore": score, "timeLimit": package.time_ms, "memoryLimit": package.memory_mb,
                "inputFiles": files(0), "outputFiles": files(1),
            })
        };
        let configurations = BTreeMap::from(COMPILERS.map(|compiler| (compiler, "default")));
        let task = json!({
            "problemTitle": name, "sourceFileName": name,
            "inputFileName": format!("{name}.in"), "outputFileName": format!("{name}.out"),
            "standardInputCheck": false, "standardOutputCheck": false,
            "taskType": TRADITIONAL, "subFolderCheck": false, "comparisonMode": IGNORE_SPACES,
            "diffArguments": "--ignore-space-change --text --brief", "realPrecision": 3, "specialJudge": "",
            "compilerConfiguration": configurations, "answerFileExtension": "out",
            "testCases": package.groups().into_iter().map(test_case).collect::<Value>(),
        });
        let contest = json!({ "version": "1.0", "contestTitle": "魔鬼之城", "contestants": [], "tasks": [task] });
        Ok([
            (format!("{name}.cdf"), format!("{contest:#}\n").into()),
            (
                format!("source/std/{name}.cpp"),
                statement::solution_with_files(package, name).into(),
            ),
            (
                "problem.md".into(),
                Printable::new(package, Some(name), Tongue::Chinese)
                    .markdown(&|_| String::new())
                    .into(),
            ),
        ]
        .into())
    }

    fn read(
        &self,
        &Unpacked { files, dialect, .. }: &Unpacked<'_>,
    ) -> Result<Option<Config>, ReadError> {
        let Some(path) = files
            .paths()
            .find(|path| path.to_lowercase().ends_with(".cdf"))
        else {
            return Ok(None);
        };
        if files.read(path)?.starts_with(&BINARY_MARK) {
            return Err(ConfigCause::BinaryContest.of(path));
        }
        let contest: Contest = serde_json::from_str(&files.text(path)?)
            .map_err(|error| ConfigCause::Syntax(error.to_string()).of(path))?;
        let in_data = |name: &str| join(split(path).0, &format!("data/{name}"));
        let is_this_puzzle = |task: &Task| {
            let inputs = task.test_cases.iter().flat_map(|case| &case.input_files);
            let mut inputs = inputs
                .filter_map(|name| files.read(files.find(&in_data(name))?).ok())
                .take(3)
                .peekable();
            inputs.peek().is_some() && inputs.all(|bytes| dialect.parse(&bytes).is_ok())
        };
        let tasks: Vec<&Task> = contest
            .tasks
            .iter()
            .filter(|task| contest.tasks.len() == 1 || is_this_puzzle(task))
            .collect();
        let [task] = tasks[..] else {
            return Err(ConfigCause::TaskCount(tasks.len()).of(path));
        };

        let mut config = Config {
            lists_all_tests: true,
            time_factors: Some(TIME_FACTORS),
            ..Config::from_file(path)
        };
        let mut files = FileNames::default();
        if !task.standard_input_check {
            files.input = task.input_file_name.clone();
        }
        if !task.standard_output_check {
            files.output = task.output_file_name.clone();
        }
        config.use_files(files);
        if task.task_type != TRADITIONAL {
            config.not_understood(format!("taskType: {}", task.task_type));
        }
        if task.comparison_mode > IGNORE_SPACES {
            config.not_understood(format!("comparisonMode: {}", task.comparison_mode));
        }
        for case in &task.test_cases {
            let limits = StatedLimits {
                time_ms: case.time_limit,
                memory_mb: case.memory_limit,
            };
            let inputs = case
                .input_files
                .iter()
                .filter(|name| !name.ends_with(DEPENDENCE));
            let answer = |place: usize| case.output_files.get(place).map(|name| in_data(name));
            let tests = inputs.enumerate().map(|(place, name)| Listed {
                input: in_data(name),
                answer: answer(place),
                score: 0.0,
                limits,
            });
            let need = |name: &String| {
                name.strip_suffix(DEPENDENCE)?
                    .parse::<usize>()
                    .ok()?
                    .checked_sub(1)
            };
            config.groups.push(Group {
                needs: case.input_files.iter().filter_map(need).collect(),
                ..Group::all_or_nothing(case.full_score, tests)
            });
        }
        Ok(Some(config))
    }
}
