//! Ends a game, and removes its temporary files, if this process goes without doing so, as after `kill -9`.
//!
//! Invariant: it acts only when its input closes, which the system does for a process that has ended in any way.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// The paths are its arguments. A game that is dying may still be writing, hence the second try.
const SCRIPT: &str = r#"read -r group && { read -r _; kill -s KILL -- "-$group"; }
rm -rf -- "$@" || { sleep 1; rm -rf -- "$@"; }"#;

pub(crate) struct Watchdog(Child);

impl Watchdog {
    pub(crate) fn start<'a>(paths: impl Iterator<Item = &'a Path>) -> io::Result<Self> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", SCRIPT, "callboard-watchdog"]).args(paths);
        // In a group of its own, a terminal's signals do not reach it.
        command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        command.spawn().map(Self)
    }

    pub(crate) fn watch(&self, group: u32) -> io::Result<()> {
        self.0.stdin.as_ref().map_or(Ok(()), |mut input| input.write_all(format!("{group}\n").as_bytes()))
    }
}

impl Drop for Watchdog {
    /// Before its input closes, since the group's id may by now be another's.
    fn drop(&mut self) {
        let _it_may_have_ended = (self.0.kill(), self.0.wait());
    }
}
