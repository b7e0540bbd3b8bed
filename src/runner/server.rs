//! One process that runs a traced solver again and again. `hooks.c` is its other half.

use std::io::{self, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;

use super::ending::Ending;
use super::platform::Tree;
use super::program::Program;
use super::trace::{Site, Stop, read_sites};
use super::workspace::Workspace;

/// Room for the copy of the program's data, beside the data itself.
const MEMORY_FACTOR: u64 = 4;
const LEAST_MEGABYTES: u64 = 2048;

pub(super) struct Server {
    workspace: Workspace,
    control: BufReader<UnixStream>,
    tree: Option<Tree>,
}

impl Server {
    pub fn start(program: &Program) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(program.settings.limits.time))?;
        let mut invocation = program.invocation.clone();
        let megabytes =
            (MEMORY_FACTOR * (program.settings.limits.memory >> 20)).max(LEAST_MEGABYTES);
        invocation
            .variables
            .push(("DEVILCITY_SERVE", megabytes.to_string()));
        let mut workspace = Workspace::new(&invocation, program.new_folder())?;
        let tree = workspace.start_apart(&invocation, OwnedFd::from(theirs).into())?;
        Ok(Self {
            workspace,
            control: BufReader::with_capacity(1 << 16, ours),
            tree: Some(tree),
        })
    }

    /// An error means that the program crashed or took too long, and this server is of no more use.
    pub fn run(
        &mut self,
        program: &Program,
        input: &[u8],
        stop: Stop,
    ) -> io::Result<(Ending, Vec<Site>)> {
        self.workspace.serve(input, &program.serving)?;
        self.control
            .get_ref()
            .write_all([stop.place, stop.hits].map(u32::to_ne_bytes).as_flattened())?;
        let sites = read_sites(&mut self.control)?;
        Ok((self.workspace.printed(&program.serving)?, sites))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.tree.take().map(Tree::finish);
        let _ = std::fs::remove_dir_all(&self.workspace.folder);
    }
}
