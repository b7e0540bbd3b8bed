//! Reading a test set: the tests that the names and the configuration give, with their scores and limits.

use std::collections::{HashMap, HashSet};

use super::config::{Config, Group, Listed, StatedLimits};
use super::files::{Files, split};
use super::judges::{self, Unpacked};
use super::manifest::{Manifest, Variant};
use super::pairing::{self, Pair, natural_key};
use super::problems::{ConfigCause, ReadError, Remark};
use crate::Answer;
use crate::puzzle::{Dialect, text};

/// One input, with the answer file that belongs to it.
#[derive(Clone, Debug)]
pub struct Test {
    /// The input's path within the set.
    pub name: String,
    /// Both as they are stored.
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    pub answer_name: Option<String>,
    pub limits: StatedLimits,
    /// Whether the configuration gives it a part in the score.
    pub is_listed: bool,
}

impl Test {
    /// Whether the judge keeps it apart from the scored tests, where it may stand a second time.
    pub fn is_sample(&self) -> bool {
        let (folder, name) = split(&self.name);
        folder.contains("data/sample/") || folder.ends_with("samples/") || name.starts_with("ex_")
    }

    /// What its answer file holds, if it has one: `Err` with the quoted text if that is no answer.
    pub fn stored_answer(
        &self,
        dialect: &Dialect,
        right: Answer,
    ) -> Option<Result<Answer, String>> {
        let text = text::decode(self.answer.as_deref()?);
        Some(
            dialect
                .read_answer(&text, || right == Answer::Never)
                .ok_or_else(|| text::quoted(text.trim_ascii().as_bytes())),
        )
    }
}

#[derive(Clone, Debug)]
pub struct TestSet {
    /// In natural order: `2.in` comes before `10.in`.
    pub tests: Vec<Test>,
    /// The answer files that belong to no input.
    pub orphans: Vec<String>,
    pub variant: Variant,
    /// Equal shares of 100, unless the package says otherwise.
    pub config: Config,
    /// Only scores need the configuration, so a damaged one does not stop the tests from being read.
    pub config_error: Option<ReadError>,
}

impl TestSet {
    /// `beside` is the manifest that lies next to a package whose judge allows none inside.
    pub fn read(files: &Files, beside: Option<&[u8]>) -> Result<Self, ReadError> {
        let mut pairs = pairing::pairs(files);
        let mut variant = Variant::default();
        let configured = read_config(files, &pairs, beside, &mut variant);
        let (mut config, config_error) = match configured {
            Ok(config) => (config, None),
            Err(error) => (Config::default(), Some(error)),
        };
        let mut listed: HashMap<String, Listed> = HashMap::new();
        for test in config.listed_mut() {
            listed
                .entry(test.input.clone())
                .or_insert_with(|| test.clone());
        }
        let mut orphans = Vec::new();
        pairs.retain(|pair| !config.lists_all_tests || listed.contains_key(&pair.input));
        follow_listing(&mut pairs, &listed, files);
        if !config.lists_all_tests {
            orphans = pairing::orphans(files, &pairs);
        }
        if pairs.is_empty() {
            return Err(config_error.unwrap_or(ReadError::NoTests));
        }

        files.check_sizes(
            pairs
                .iter()
                .flat_map(|pair| [&pair.input].into_iter().chain(&pair.answer))
                .map(String::as_str),
        )?;
        let read = |Pair { input, answer }: Pair| {
            Ok(Test {
                input: files.read(&input)?,
                answer: answer.as_deref().map(|path| files.read(path)).transpose()?,
                answer_name: answer,
                limits: listed
                    .get(&input)
                    .map_or(config.limits, |test| test.limits.or(config.limits)),
                is_listed: listed.is_empty() || listed.contains_key(&input),
                name: input,
            })
        };
        let tests: Vec<Test> = pairs.into_iter().map(read).collect::<Result<_, _>>()?;
        if config.groups.is_empty() {
            let all = tests.iter().map(|test| Listed {
                input: test.name.clone(),
                ..Listed::default()
            });
            config
                .groups
                .push(Group::shared_equally(100.0, all.collect()));
        }
        Ok(Self {
            tests,
            orphans,
            variant,
            config,
            config_error,
        })
    }
}

/// The first configuration that has scores, or else the first that has limits.
fn read_config(
    files: &Files,
    pairs: &[Pair],
    beside: Option<&[u8]>,
    variant: &mut Variant,
) -> Result<Config, ReadError> {
    let inside = files.only(Manifest::NAME);
    let bytes = inside.map(|path| files.read(path)).transpose()?;
    let path = inside.unwrap_or(Manifest::NAME);
    let manifest = bytes
        .as_deref()
        .or(beside)
        .map(Manifest::parse)
        .transpose()
        .map_err(|cause| cause.of(path))?
        .flatten();
    if let Some(manifest) = &manifest {
        *variant = manifest
            .variant(split(path).0)
            .map_err(|cause| cause.of(path))?;
    }
    if manifest.is_none()
        && let Some(path) = files
            .paths()
            .find(|path| Manifest::is_name(split(path).1) && split(path).1 != Manifest::NAME)
    {
        let later_batch = Manifest::parse(&files.read(path)?)
            .and_then(|found| found.map(|it| it.variant("")).transpose());
        *variant = later_batch
            .map_err(|cause| cause.of(path))?
            .unwrap_or_default();
    }
    let found = Unpacked {
        files,
        pairs,
        manifest: inside.zip(manifest.as_ref()),
        dialect: &variant.dialect,
    };
    let mut limits_only: Option<Config> = None;
    for judge in judges::READERS {
        let Some(mut config) = judge.read(&found)? else {
            continue;
        };
        let file = config.file.clone();
        for test in config.listed_mut() {
            let path = files
                .find(&test.input)
                .ok_or_else(|| ConfigCause::NoSuchFile(test.input.clone()).of(&file))?;
            test.input = path.into();
        }
        if config.groups.iter().any(|group| !group.tests.is_empty()) {
            return Ok(config);
        }
        limits_only.get_or_insert(Config {
            groups: Vec::new(),
            ..config
        });
    }
    let mut config = limits_only.unwrap_or_default();
    let doubled = judges::CONFIG_NAMES
        .into_iter()
        .chain([Manifest::NAME])
        .find(|name| files.named(name).len() > 1);
    config
        .remarks
        .extend(doubled.map(|name| Remark::SeveralProblems(name.into())));
    Ok(config)
}

/// Adds the listed tests that no name gave away, and gives each the answer file that the configuration names.
fn follow_listing(pairs: &mut Vec<Pair>, listed: &HashMap<String, Listed>, files: &Files) {
    let paired: HashSet<String> = pairs.iter().map(|pair| pair.input.clone()).collect();
    pairs.extend(
        listed
            .keys()
            .filter(|&input| !paired.contains(input))
            .map(|input| Pair {
                input: input.clone(),
                answer: None,
            }),
    );
    for pair in pairs.iter_mut() {
        if let Some(named) = listed
            .get(&pair.input)
            .and_then(|test| test.answer.as_ref())
        {
            pair.answer = files.find(named).map(Into::into);
        }
    }
    pairs.sort_by_cached_key(|pair| (natural_key(&pair.input), pair.input.clone()));
}
