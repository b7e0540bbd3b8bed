//! The window that Explorer opens when a source is dropped on the program. It would close before it could be read.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::console;
use crate::messages::say;
use crate::puzzle::text::printable_path;
use crate::runner;

static PAGE: OnceLock<PathBuf> = OnceLock::new();

pub(super) struct Window;

impl Window {
    /// `None` for a command that was typed, or that a script has started. `words` are the arguments, and they are
    /// changed to name the source from its own folder, in which the failing grids are then saved.
    pub fn take_over(words: &mut [OsString]) -> Option<Self> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() || !runner::has_own_window() {
            return None;
        }
        if let [_, dropped] = words {
            let source = PathBuf::from(&dropped);
            if let (Some(folder), Some(name)) = (source.parent(), source.file_name())
                && std::env::set_current_dir(folder).is_ok()
            {
                *dropped = Path::new(".").join(name).into();
            }
        }
        Some(Self)
    }

    pub fn keep_open(self) {
        let page = PAGE.get();
        console::tell(format_args!(
            "\n{}",
            page.map_or_else(
                || say!("window-close"),
                |page| say!("window-page", page = printable_path(page))
            )
        ));
        let is_wanted = io::stdin()
            .read_line(&mut String::new())
            .is_ok_and(|length| length > 0);
        if is_wanted
            && let Some(page) = page
            && let Ok(page) = std::path::absolute(page)
        {
            // Its exit code says nothing, and the page's path stands above in any case.
            let _ = std::process::Command::new("explorer.exe")
                .arg(page)
                .status();
        }
    }
}

pub(super) fn offer_later(page: &Path) {
    let _ = PAGE.set(page.into());
}
