//! Runs the binary as a user would.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

use super::built_path;

/// The binary, started at the top of the checkout, with a cache that is not the user's.
pub(crate) fn command() -> Command {
    let mut command = Command::new(built_path(env!("CARGO_BIN_EXE_callboard")));
    command.current_dir(super::root()).stdin(Stdio::null()).env_remove("RUST_LOG");
    command.env_remove("CALLBOARD_TOKEN").env_remove("CALLBOARD_TLS_CA");
    command.env("CALLBOARD_CACHE_DIR", built_path(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    heed_signals(&mut command);
    command
}

/// Tests that run under `nohup`, or in the background, would pass on that these are ignored.
#[cfg(unix)]
#[expect(unsafe_code, reason = "it is a system call")]
pub(crate) fn heed_signals(command: &mut Command) {
    // SAFETY: `signal` may be called between fork and exec, and nothing else is.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(command, || {
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
}

#[cfg(not(unix))]
pub(crate) fn heed_signals(_: &mut Command) {}

/// Has another program run a command, in that command's folder and environment.
pub(crate) fn wrapped(wrapper: &[&str], inner: &Command) -> Command {
    let mut command = Command::new(wrapper[0]);
    command.args(&wrapper[1..]).arg(inner.get_program()).args(inner.get_args()).stdin(Stdio::null());
    command.current_dir(inner.get_current_dir().unwrap());
    for (name, value) in inner.get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command
}

/// Has the system's shell run a line that starts with `callboard`, as `inner` would be run.
#[cfg(unix)]
pub(crate) fn in_shell(line: &str, inner: &Command) -> Command {
    wrapped(&["bash", "-c", &line.replacen("callboard", "\"$0\"", 1)], inner)
}

#[cfg(windows)]
pub(crate) fn in_shell(line: &str, inner: &Command) -> Command {
    // A line that starts with a quote would lose it, and Wine's `call` turns every failure into status 1.
    let mut shell = wrapped(&["cmd", "/c", "if", "1==1"], inner);
    let arguments = line.replacen("callboard ", "", 1).replace("$LAUNCH", "%LAUNCH%");
    std::os::windows::process::CommandExt::raw_arg(&mut shell, arguments);
    shell
}

pub(crate) fn callboard(arguments: &[&str]) -> Output {
    Output::of(command().args(arguments))
}

#[derive(Debug)]
pub(crate) struct Output {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Output {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap_or(-1),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "\n--- stdout\n{}\n--- stderr\n{}", self.stdout, self.stderr);
        self
    }

    /// All of standard output, as one JSON value.
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}

/// A scratch folder to run the binary in.
pub(crate) struct Project(tempfile::TempDir);

impl Project {
    pub(crate) fn new(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = command();
        command.current_dir(self.0.path());
        command
    }

    pub(crate) fn callboard(&self, arguments: &[&str]) -> Output {
        Output::of(self.command().args(arguments))
    }
}
