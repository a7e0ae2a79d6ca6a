//! A game's process.
//!
//! Invariant: it ends with its owner, and so does whatever it started.

use std::collections::BTreeSet;
use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use callboard_api::Error;
use parking_lot::Mutex;

use crate::output::Output;

/// The ids of the games that have not been waited for.
static RUNNING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

pub(crate) struct Process(Child);

impl Process {
    /// Tells it where to listen: in `CALLBOARD_LISTEN`, and in place of `{address}` and `{port}`.
    pub(crate) fn start(words: &[String], address: &str) -> Result<(Self, Output), Error> {
        let port = address.rsplit(':').next().unwrap_or_default();
        let mut words = words.iter().map(|word| word.replace("{address}", address).replace("{port}", port));
        let program = words.next().unwrap_or_default();
        let start = || {
            let (output, writer) = Output::new()?;
            let mut command = Command::new(&program);
            command.args(words).env("CALLBOARD_LISTEN", address).stdin(Stdio::null());
            command.stdout(writer.try_clone()?).stderr(writer);
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            let mut running = RUNNING.lock();
            let child = command.spawn()?;
            running.insert(child.id());
            io::Result::Ok((Self(child), output))
        };
        start()
            .map_err(|error| Error::invalid_argument(format!("cannot start the game `{program}`: {error}")))
    }

    /// How it ended, if it does within `time`.
    pub(crate) fn ending(&mut self, time: Duration) -> Option<ExitStatus> {
        let end = Instant::now() + time;
        loop {
            match self.0.try_wait() {
                Ok(None) if Instant::now() < end => std::thread::sleep(Duration::from_millis(5)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        RUNNING.lock().remove(&self.0.id());
        end_group(self.0.id());
        let _it_may_have_ended = (self.0.kill(), self.0.wait());
    }
}

/// Ends every game that this process has started, for when it is about to exit on a signal. No game starts or is
/// let go of afterwards.
pub fn end_all_games() {
    let running = RUNNING.lock();
    running.iter().copied().for_each(end_group);
    std::mem::forget(running);
}

#[cfg(unix)]
fn end_group(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let _it_may_be_empty = Pid::from_raw(id as i32).map(|group| kill_process_group(group, Signal::KILL));
}

/// Ctrl-C reaches every process of a console.
#[cfg(not(unix))]
fn end_group(_: u32) {}
