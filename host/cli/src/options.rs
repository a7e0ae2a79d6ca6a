//! Flags that several subcommands share, and the readers of their values.

use std::env::VarError;
use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::{Context, Result};
use callboard_api::{ClockMode, SAFE_INTEGER_MAX, same_name};
use callboard_runner::{FRAME_RATES, MEMORY_MIB_MAX, RecordingFile, SECONDS_MAX, granted_folder};
use callboard_runtime::Folder;
use callboard_sandbox::read_text;
use callboard_tls::Credentials;
use callboard_wire::Connection;
use clap::builder::TypedValueParser;
use clap::error::ErrorKind;
use clap::{Arg, Command};
use serde_json::Value;

use crate::terminal;
use crate::tokens::{read_tokens, token_from_environment};

pub(crate) const LEVEL_HELP: &str = "A built-in level such as MyTestMap, a .toml, .obj, .gltf, .glb, .stl or .ply file, or another engine's own scene";

pub(crate) const FRAME_RATE_HELP: &str = "Frames per second of the built-in world's time [default: 60]";

/// What scripts are granted. Without these, they get no files and no environment. They never get a network.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "What scripts are granted")]
#[group(id = "grants")]
pub(crate) struct Grants {
    /// A folder to read; scripts know it as NAME, by default its own name
    #[arg(long, value_name = "PATH[::NAME]", value_parser = |text: &str| folder(text, false))]
    pub(crate) dir: Vec<Folder>,

    /// A folder to read and write
    #[arg(long, value_name = "PATH[::NAME]", value_parser = |text: &str| folder(text, true))]
    pub(crate) dir_rw: Vec<Folder>,

    /// An environment variable; without a value, the one that Callboard has
    #[arg(long, value_name = "NAME[=VALUE]", value_parser = Variable)]
    pub(crate) env: Vec<(String, String)>,

    /// Puts what scripts read from their folders into recordings, which then replay without those
    #[arg(long)]
    pub(crate) record_files: bool,

    /// Fuel for each frame; a unit is about one instruction [default: 20000000000]
    #[arg(long, value_name = "UNITS", value_parser = clap::value_parser!(u64).range(1..))]
    pub(crate) fuel: Option<u64>,

    /// Memory for each run [default: 256]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..=MEMORY_MIB_MAX))]
    pub(crate) memory: Option<u64>,

    /// Real time for compiling one .wasm file [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) compile_timeout: Option<f64>,
}

impl Grants {
    pub(crate) fn given(&self) -> callboard_runner::Grants {
        terminal::keep_secret(&self.env);
        callboard_runner::Grants {
            folders: self.dir.iter().chain(&self.dir_rw).cloned().collect(),
            environment: last_of_each(&self.env),
            records_files: self.record_files,
            fuel: self.fuel,
            memory_mib: self.memory,
            compile_timeout: self.compile_timeout,
        }
    }
}

/// What it takes to be let into a server.
#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Signing in to a server")]
pub(crate) struct SignIn {
    /// A file whose first token to sign in with [default: the token in $CALLBOARD_TOKEN]
    #[arg(long, value_name = "FILE")]
    token_file: Option<PathBuf>,

    /// The certificates to trust for a tls:// address, in PEM format [default: the system's]
    #[arg(long, value_name = "FILE", env = "CALLBOARD_TLS_CA")]
    tls_ca: Option<PathBuf>,
}

impl SignIn {
    pub(crate) fn connect(&self, address: &str) -> Result<Connection> {
        Ok(callboard_tls::connect(address, &self.credentials()?)?)
    }

    pub(crate) fn credentials(&self) -> Result<Credentials> {
        let token = match &self.token_file {
            Some(file) => read_tokens(file)?.into_iter().next(),
            None => token_from_environment(),
        };
        Ok(Credentials {
            token,
            trusted_certificates: self.tls_ca.as_deref().map(std::path::absolute).transpose()?,
        })
    }
}

/// What to add to a server's error, for somebody at the command line.
pub(crate) fn advice(code: &str) -> &'static str {
    if code == "UNAUTHENTICATED" { "; give the token in $CALLBOARD_TOKEN or with --token-file" } else { "" }
}

/// How long a command or run may take.
#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Timeouts {
    /// Fails after this much world time [default for a script: 600]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) timeout: Option<f64>,

    /// Fails after this much real time
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) wall_timeout: Option<f64>,
}

impl Timeouts {
    pub(crate) fn given(self) -> callboard_runner::Timeouts {
        callboard_runner::Timeouts { timeout: self.timeout, wall_timeout: self.wall_timeout }
    }
}

#[derive(clap::Args, Clone)]
pub(crate) struct Output {
    /// Where screenshots and other pictures are written
    #[arg(long, value_name = "DIR", default_value = "callboard-output")]
    pub(crate) output_dir: PathBuf,
}

#[derive(clap::Args)]
pub(crate) struct Record {
    /// Writes a recording, for `callboard replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Record {
    pub(crate) fn file(
        &self,
        title: &str,
        grants: &callboard_runner::Grants,
    ) -> Result<Option<RecordingFile>> {
        Ok(self.record.as_deref().map(|file| RecordingFile::asked_for(file, title, grants)).transpose()?)
    }
}

pub(crate) fn folder(text: &str, writable: bool) -> Result<Folder, String> {
    let (path, name) =
        text.rsplit_once("::").map_or((text, None), |(path, name)| (path, Some(name.to_owned())));
    granted_folder(path.into(), name, writable)
}

/// A later flag wins over an earlier one with the same name.
pub(crate) fn last_of_each(variables: &[(String, String)]) -> Vec<(String, String)> {
    let is_last =
        |(at, (name, _)): &(usize, &(String, _))| variables[at + 1..].iter().all(|it| it.0 != *name);
    variables.iter().enumerate().filter(is_last).map(|(_, variable)| variable.clone()).collect()
}

/// Reads `--env`. A refusal by a plain function would repeat the text, which may be a secret that lacks its `NAME=`.
#[derive(Clone)]
pub(crate) struct Variable;

impl TypedValueParser for Variable {
    type Value = (String, String);

    fn parse_ref(
        &self,
        command: &Command,
        _: Option<&Arg>,
        text: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let refuse = |why: String| command.clone().error(ErrorKind::ValueValidation, format!("--env: {why}"));
        let text = text.to_str().ok_or_else(|| refuse("it is not UTF-8".into()))?;
        if let Some((name, value)) = text.split_once('=') {
            return Ok((name.to_owned(), value.to_owned()));
        }
        let is_name = text.bytes().all(|it| it.is_ascii_uppercase() || it == b'_');
        let (it, name) = if is_name { (text, text) } else { ("that variable", "NAME") };
        std::env::var(text).map(|value| (text.to_owned(), value)).map_err(|error| match error {
            VarError::NotPresent => refuse(format!("{it} is not set; export it, or give {name}=VALUE")),
            VarError::NotUnicode(_) => refuse(format!("the value of {text} is not UTF-8")),
        })
    }
}

pub(crate) fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=SECONDS_MAX).contains(seconds));
    seconds.ok_or_else(|| format!("give a number of seconds from 0 to {SECONDS_MAX}"))
}

pub(crate) fn seed(text: &str) -> Result<u64, String> {
    let seed = text.parse().ok().filter(|seed| *seed <= SAFE_INTEGER_MAX);
    seed.ok_or_else(|| format!("give a whole number from 0 to {SAFE_INTEGER_MAX}"))
}

pub(crate) fn frame_rate(text: &str) -> Result<f64, String> {
    let rate = text.parse().ok().filter(|rate| FRAME_RATES.contains(rate));
    rate.ok_or_else(|| format!("give a number from {} to {}", FRAME_RATES.start(), FRAME_RATES.end()))
}

pub(crate) fn clock(text: &str) -> Result<ClockMode, String> {
    let mode = ClockMode::ALL.iter().find(|mode| same_name(text, mode.as_str()));
    mode.copied().ok_or_else(|| "give on-demand, realtime or manual".to_owned())
}

/// Reads JSON from an argument, from a file after `@`, or from standard input for `-`.
pub(crate) fn json_argument(argument: &str) -> Result<Value> {
    let text = match argument.strip_prefix('@') {
        Some(file) => read_text(file.as_ref())?,
        None if argument == "-" => std::io::read_to_string(std::io::stdin()).context("standard input")?,
        None => argument.to_owned(),
    };
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        let has_lost_quotes = text == argument && text.starts_with('{') && !text.contains('"');
        let hint =
            if has_lost_quotes { "; names need double quotes, which the shell may have removed" } else { "" };
        anyhow::anyhow!("`{}` is not JSON: {error}{hint}", callboard_api::excerpt(argument))
    })
}
