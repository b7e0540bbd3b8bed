//! A process's rights as a set of Landlock rules, which the kernel enforces and which need no root.

use std::io;
use std::os::fd::OwnedFd;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    make_bitflags, path_beneath_rules,
};

use crate::runner::sandbox::Rights;

/// From this version on, a confined process cannot signal others either.
pub(super) const WHOLE_VERSION: i64 = 6;

/// Devices that any program may read and write.
const HARMLESS_DEVICES: [&str; 5] = [
    "/dev/null",
    "/dev/zero",
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
];

/// The version that the kernel offers, if it offers any.
pub(super) fn version() -> Option<i64> {
    const ASK_FOR_VERSION: libc::c_uint = 1;
    // SAFETY: with this flag the call reads no memory.
    let version = unsafe {
        libc::syscall(
            libc::SYS_landlock_create_ruleset,
            std::ptr::null::<u8>(),
            0_usize,
            ASK_FOR_VERSION,
        )
    };
    (version > 0).then_some(version)
}

/// `None` if the kernel has no Landlock.
pub(super) fn rules_for(rights: &Rights) -> io::Result<Option<OwnedFd>> {
    // The crate passes over a path that it cannot open, which here would be blamed on the program.
    std::fs::File::open(&rights.writable)?;
    build(rights).map_err(io::Error::other)
}

fn build(rights: &Rights) -> Result<Option<OwnedFd>, RulesetError> {
    let mut restricted = AccessFs::from_write(ABI::V3);
    if rights.readable.is_some() {
        restricted |= AccessFs::ReadFile;
    }
    // No links and no pipes: devilcity reads the output file, and must not be led to an answer or made to wait.
    let in_own_folder = make_bitflags!(AccessFs::{ReadFile | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});
    let on_devices = make_bitflags!(AccessFs::{ReadFile | WriteFile | Truncate});
    let rules = Ruleset::default()
        .handle_access(restricted)?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(
            [&rights.writable],
            in_own_folder & restricted,
        ))?
        .add_rules(path_beneath_rules(
            HARMLESS_DEVICES,
            on_devices & restricted,
        ))?
        .add_rules(path_beneath_rules(
            rights.readable.iter().flatten(),
            AccessFs::ReadFile,
        ))?;
    Ok(rules.into())
}
