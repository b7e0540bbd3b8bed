//! Writing `gen`'s cases, their answers and a manifest to a folder.

use std::path::Path;

use super::error::{Action, DiskError};
use super::staging::{Staging, ensure_free};
use crate::generate::Case;
use crate::plan::{Batch, Refused};
use crate::puzzle::Dialect;
use crate::suite::gen_command;
use crate::testset::{Manifest, ManifestCase};

pub(crate) struct WrittenBatch {
    pub cases: usize,
    pub manifest: String,
    /// The case that ended the batch early. Those before it are written.
    pub refused: Option<Refused>,
    /// The first input that is left from a longer batch which this one replaced.
    pub leftover: Option<String>,
}

fn file_names(number: u64) -> [String; 2] {
    ["in", "out"].map(|ending| format!("{number:06}.{ending}"))
}

fn manifest_name(first: u64) -> String {
    if first == 1 {
        Manifest::NAME.into()
    } else {
        format!("manifest-{first}.json")
    }
}

/// `on_case` is called for each case in order, with its number.
pub(crate) fn write_batch<E: From<DiskError> + Send>(
    batch: &Batch,
    dialect: &Dialect,
    folder: &Path,
    force: bool,
    mut on_case: impl FnMut(u64, &Case) -> Result<(), E> + Send,
) -> Result<WrittenBatch, E> {
    let manifest = manifest_name(batch.numbers.start);
    if folder.is_dir() {
        let mut all = batch
            .numbers
            .clone()
            .flat_map(file_names)
            .chain([manifest.clone()]);
        all.try_for_each(|name| ensure_free(&folder.join(name), force))?;
    }
    let replaces_a_batch = folder.join(&manifest).exists();
    let staging = Staging::new(folder, force)?;
    let write = |number: u64, case: Case| -> Result<_, E> {
        let (names, input) = (file_names(number), dialect.input(&case.grid));
        staging.write(&names[0], &input)?;
        staging.write(&names[1], &dialect.answer_file(case.answer))?;
        let command = gen_command(&batch.recipe, dialect, &batch.seed, number);
        Ok((
            number,
            ManifestCase::new(names, &case, &input, Some(command)),
            case,
        ))
    };
    let mut entries = Vec::new();
    let refused = batch.for_each(write, |(number, entry, case)| {
        entries.push(entry);
        on_case(number, &case)
    })?;
    let (cases, next) = (entries.len(), batch.numbers.start + entries.len() as u64);
    if cases > 0 {
        let made_ahead = (next..batch.numbers.end).take(Batch::MOST_AHEAD);
        for name in made_ahead.flat_map(file_names) {
            staging.discard(&name);
        }
        let bytes = Manifest::new(&batch.seed, dialect, entries).to_bytes();
        staging.write(
            &manifest,
            &bytes.map_err(|error| Action::Write.on(folder)(error.into()))?,
        )?;
        staging.commit()?;
    }
    let [leftover, _] = file_names(next);
    let is_left = replaces_a_batch
        && folder.join(&leftover).exists()
        && !folder.join(manifest_name(next)).exists();
    Ok(WrittenBatch {
        cases,
        manifest,
        refused,
        leftover: is_left.then_some(leftover),
    })
}
