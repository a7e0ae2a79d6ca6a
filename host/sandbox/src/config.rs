//! The limits and grants that every run starts from.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use callboard_api::Error;
use callboard_runtime::Folder;

use crate::fingerprint::open_folder;
use crate::replayed_files::ReplayedFiles;

const MIB: usize = 1 << 20;
/// Bounds a component's core instances, and its tables. The Python interpreter has some twenty.
pub(crate) const INSTANCES_MAX: usize = 256;
/// Each memory reserves gigabytes of address space, however small it is.
pub(crate) const MEMORIES_MAX: usize = 8;
/// Bounds the time and memory that compiling one scenario takes.
pub(crate) const WASM_BYTES_MAX: usize = 100 << 20;

/// A sandbox's limits, grants and cache. Start from `SandboxConfig::default()`, which grants nothing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SandboxConfig {
    /// Fuel that a script may burn in one frame, or after one call. A unit is about one instruction, and the
    /// default is a few seconds of computing.
    pub fuel: u64,
    /// Bytes of linear memory that a run may have.
    pub memory: usize,
    /// Bytes of native stack that a run may use. Only the part that it touches is resident.
    pub stack: usize,
    /// Elements that a run's tables may have together.
    pub table: usize,
    /// Bytes that a run may log, and that its result may have. A resident script has this much each frame.
    pub output: usize,
    /// Real time that compiling one WebAssembly scenario may take.
    pub compile_timeout: Duration,
    /// Folders that every script may use.
    pub folders: Vec<Folder>,
    /// The environment variables that every script sees, as names and values.
    pub environment: Vec<(String, String)>,
    /// Where compiled code and the Python interpreter are kept. Without one, each process compiles anew.
    pub cache_folder: Option<PathBuf>,
    /// Whether its scripts come from a recording. Their folders need not exist, and their code is not cached.
    pub is_for_replay: bool,
    /// Whether a recording holds what scripts read from their folders, rather than only a check of it.
    #[doc(hidden)]
    pub records_files: bool,
    /// In a replay of one that does not, where that comes from.
    #[doc(hidden)]
    pub replayed_files: Option<Arc<ReplayedFiles>>,
    /// Whether some runs get only a part of the folders and variables, by their rights.
    #[doc(hidden)]
    pub grants_differ: bool,
    /// Whether to keep memory ready for many short JavaScript runs. That makes the first one start later.
    pub expects_many_runs: bool,
}

impl Default for SandboxConfig {
    fn default() -> Self {
        Self {
            fuel: 20_000_000_000,
            memory: 256 * MIB,
            stack: 16 * MIB,
            table: 1_000_000,
            output: 16 * MIB,
            compile_timeout: Duration::from_secs(120),
            folders: Vec::new(),
            environment: Vec::new(),
            cache_folder: default_cache_folder(),
            is_for_replay: false,
            records_files: false,
            replayed_files: None,
            grants_differ: false,
            expects_many_runs: false,
        }
    }
}

impl SandboxConfig {
    pub(crate) fn check(&self) -> Result<(), Error> {
        if !(MIB / 16..=1024 * MIB).contains(&self.stack) {
            let message = format!("the stack limit must be from 64 KiB to 1 GiB, not {} bytes", self.stack);
            return Err(Error::invalid_argument(message));
        }
        self.folders.iter().filter(|_| !self.is_for_replay).try_for_each(|folder| {
            open_folder(folder).map(drop).map_err(|error| {
                Error::not_found(format!(
                    "the granted folder {} cannot be opened: {error}",
                    folder.host_path.display()
                ))
            })
        })
    }
}

fn default_cache_folder() -> Option<PathBuf> {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    variable("CALLBOARD_CACHE_DIR").or_else(|| {
        let base = variable("XDG_CACHE_HOME").or_else(|| variable("LOCALAPPDATA"));
        Some(base.or_else(|| Some(std::env::home_dir()?.join(".cache")))?.join("callboard"))
    })
}
