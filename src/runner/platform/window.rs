//! Telling a file that was dropped on the program from a command that was typed, or that a script has started.

use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, PROCESSENTRY32W, Process32FirstW, Process32NextW, TH32CS_SNAPPROCESS,
};

use super::start::owned;

/// Whether Explorer has opened a console for this process alone, which closes when the process ends.
pub(crate) fn has_own_window() -> bool {
    let mut sharers = [0; 2];
    // SAFETY: the buffer is passed with its length.
    let count = unsafe { GetConsoleProcessList(sharers.as_mut_ptr(), sharers.len() as u32) };
    // A script can open a new console too, and nobody would be there to close it.
    count == 1 && name_of_parent().is_some_and(|name| name.eq_ignore_ascii_case("explorer.exe"))
}

fn name_of_parent() -> Option<String> {
    let mut processes = Vec::new();
    // SAFETY: the handle comes straight from the call that opens it, and the entry holds its own size.
    unsafe {
        let snapshot = owned(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0)).ok()?;
        let mut entry = PROCESSENTRY32W {
            dwSize: size_of::<PROCESSENTRY32W>() as u32,
            ..Default::default()
        };
        let mut has_more = Process32FirstW(snapshot.as_raw_handle(), &raw mut entry);
        while has_more != 0 {
            processes.push(entry);
            has_more = Process32NextW(snapshot.as_raw_handle(), &raw mut entry);
        }
    }
    let with_id = |id| processes.iter().find(|process| process.th32ProcessID == id);
    let parent = with_id(with_id(std::process::id())?.th32ParentProcessID)?;
    let name = parent.szExeFile.split(|&unit| unit == 0).next()?;
    Some(String::from_utf16_lossy(name))
}
