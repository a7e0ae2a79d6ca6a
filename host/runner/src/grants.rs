//! What the user grants to scripts, and how long they may take.

use std::path::PathBuf;
use std::time::Duration;

use callboard_runtime::Folder;
use callboard_sandbox::SandboxConfig;

pub const MEMORY_MIB_MAX: u64 = 4096;
pub const SECONDS_MAX: f64 = 1e9;

/// By default, scripts get no files and no environment. They never get a network.
#[derive(Clone, Default)]
pub struct Grants {
    pub folders: Vec<Folder>,
    pub environment: Vec<(String, String)>,
    pub fuel: Option<u64>,
    pub memory_mib: Option<u64>,
    /// In seconds.
    pub compile_timeout: Option<f64>,
}

/// In seconds: of world time, and of real time.
#[derive(Clone, Copy, Default)]
pub struct Timeouts {
    pub timeout: Option<f64>,
    pub wall_timeout: Option<f64>,
}

impl Grants {
    pub fn sandbox_config(&self) -> SandboxConfig {
        let mut config = SandboxConfig::default();
        config.folders = self.folders.clone();
        config.environment = self.environment.clone();
        config.fuel = self.fuel.unwrap_or(config.fuel);
        config.memory = self.memory_mib.map_or(config.memory, |mib| (mib as usize) << 20);
        config.compile_timeout = self.compile_timeout.map_or(config.compile_timeout, Duration::from_secs_f64);
        config
    }

    /// The flags that grant the same again.
    pub fn flags(&self) -> Vec<String> {
        let mut words = Vec::new();
        let mut flag = |name: &str, value: Option<String>| {
            words.extend(value.into_iter().flat_map(|it| [name.into(), it]))
        };
        flag("--fuel", self.fuel.map(|it| it.to_string()));
        flag("--memory", self.memory_mib.map(|it| it.to_string()));
        flag("--compile-timeout", self.compile_timeout.map(|it| it.to_string()));
        for folder in &self.folders {
            let name = if folder.writable { "--dir-rw" } else { "--dir" };
            flag(name, Some(format!("{}::{}", folder.host_path.display(), folder.guest_name)));
        }
        for (name, value) in &self.environment {
            // A value from the environment may be a secret, and these words end up in CI logs.
            let is_inherited = std::env::var(name).is_ok_and(|own| own == *value);
            flag("--env", Some(if is_inherited { name.clone() } else { format!("{name}={value}") }));
        }
        words
    }
}

pub fn granted_folder(path: PathBuf, name: Option<String>, writable: bool) -> Result<Folder, String> {
    let host_path = path.canonicalize().map_err(|error| format!("{}: {error}", path.display()))?;
    if !host_path.is_dir() {
        return Err(format!("{} is not a folder", path.display()));
    }
    let own_name = || path.file_name().map_or(".".into(), |name| name.to_string_lossy().into_owned());
    Ok(Folder { guest_name: name.unwrap_or_else(own_name), host_path, writable })
}
