//! Decides who may use a server, from the token file and the policy file.
//!
//! Invariant: no error quotes a token. Anything doubtful is refused, since a slip here would grant rights.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use callboard_api::{OPERATIONS, Operation, did_you_mean, excerpt};
use callboard_runner::MEMORY_MIB_MAX;
use callboard_runtime::Rights;
use callboard_sandbox::read_text;
use callboard_server::Authenticator;
use serde::Deserialize;
use toml::de::{DeTable, DeValue};

use crate::tokens::read_tokens;

const FORMAT_VERSION: f64 = 1.0;
/// A shorter token could be guessed in spite of the limit on attempts.
const TOKEN_BYTES_ADVISED: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<f64>,
    tokens: BTreeMap<String, Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Entry {
    /// Not read as a string, whose error would quote what it found.
    token: Option<toml::Value>,
    #[serde(alias = "token_file")]
    token_file: Option<String>,
    commands: Option<Vec<String>>,
    console: Option<Vec<String>>,
    read: Option<Vec<String>>,
    change: Option<Vec<String>>,
    #[serde(default)]
    uploads: Vec<String>,
    #[serde(default)]
    folders: Vec<String>,
    #[serde(default)]
    variables: Vec<String>,
    #[serde(default)]
    quotas: Quotas,
}

/// Read as floats, so that `5`, `5.0` and `2e10` all work.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Quotas {
    connections: Option<f64>,
    worlds: Option<f64>,
    actors: Option<f64>,
    storage: Option<f64>,
    fuel: Option<f64>,
    memory: Option<f64>,
}

pub(crate) fn authenticator(token_file: Option<&Path>, policy: Option<&Path>) -> Result<Authenticator> {
    let mut authenticator = Authenticator::default();
    if let Some(file) = token_file {
        for token in read_tokens(file)? {
            let mut rights = Rights::default();
            rights.limit_uploads(&owner_of(&token), &[]);
            add_token(&mut authenticator, &token, rights, None)
                .with_context(|| file.display().to_string())?;
        }
    }
    if let Some(file) = policy {
        for (holder, entry) in read_policy(file)?.tokens {
            let place = format!("{}: `tokens.{}`", file.display(), excerpt(&holder));
            entry
                .add_to(&mut authenticator, holder, file.parent().unwrap_or(Path::new("")))
                .context(place)?;
        }
    }
    Ok(authenticator)
}

/// A name for a token that has none. Recordings hold it, so it is only a few bits of a hash.
fn owner_of(token: &str) -> String {
    let hash = blake3::derive_key("callboard owner of uploads", token.as_bytes());
    format!("#{}", &blake3::Hash::from(hash).to_hex()[..8])
}

fn add_token(
    authenticator: &mut Authenticator,
    token: &str,
    rights: Rights,
    connections: Option<u32>,
) -> Result<()> {
    authenticator.add_token(token, rights, connections)?;
    if token.len() < TOKEN_BYTES_ADVISED {
        tracing::warn!("a token of fewer than {TOKEN_BYTES_ADVISED} characters may be guessed");
    }
    Ok(())
}

fn read_policy(file: &Path) -> Result<File> {
    let text = read_text(file)?;
    let fault = |at: usize, message: &str| {
        let line = 1 + text.as_bytes()[..at].iter().filter(|byte| **byte == b'\n').count();
        anyhow!("{}:{line}: {message}", file.display())
    };
    let explain = |error: toml::de::Error| fault(error.span().map_or(0, |span| span.start), error.message());
    let version = text.parse::<toml::Table>().map_err(explain)?.remove("version");
    if version.is_some_and(|version| version.try_into().ok() != Some(FORMAT_VERSION)) {
        bail!("{}: this Callboard reads only `version = {FORMAT_VERSION}`", file.display());
    }
    if let Some((at, wanted)) = wrong_type(DeTable::parse(&text).map_err(explain)?.get_ref(), 0) {
        return Err(fault(at, &format!("expected {wanted}")));
    }
    let policy: File = toml::from_str(&text).map_err(explain)?;
    ensure!(!policy.tokens.is_empty(), "{} holds no token; add a table like `[tokens.ada]`", file.display());
    Ok(policy)
}

/// Where the first value of a wrong type is, and what should be there. Serde would quote it, and it may be a token.
fn wrong_type(table: &DeTable, depth: usize) -> Option<(usize, &'static str)> {
    table.iter().find_map(|(key, value)| {
        let wanted = match ((depth, &**key.get_ref()), value.get_ref()) {
            ((0, "tokens") | (1, _) | (2, "quotas"), DeValue::Table(inner)) => {
                return wrong_type(inner, depth + 1);
            }
            ((0, "tokens") | (1, _) | (2, "quotas"), _) => "a table",
            (
                (2, "commands" | "console" | "read" | "change" | "uploads" | "folders" | "variables"),
                found,
            ) => {
                let is_fit =
                    found.as_array().is_some_and(|items| items.iter().all(|it| it.get_ref().is_str()));
                (!is_fit).then_some("a sequence of strings")?
            }
            ((2, "token-file" | "token_file"), found) if !found.is_str() => "a string",
            ((3, _), found) if !found.is_integer() && !found.is_float() => "a number",
            _ => return None,
        };
        Some((value.span().start, wanted))
    })
}

impl Entry {
    fn add_to(self, authenticator: &mut Authenticator, holder: String, folder: &Path) -> Result<()> {
        ensure!(!holder.is_empty(), "the name is empty");
        let token = match (self.token, self.token_file) {
            (Some(toml::Value::String(token)), None) => token,
            (None, Some(file)) => {
                let [token] = <[_; 1]>::try_from(read_tokens(&folder.join(&file))?)
                    .map_err(|_| anyhow!("{file} holds more than one token"))?;
                token
            }
            _ => bail!("give `token`, in quotes, or else `token-file`"),
        };
        let lists = [&self.commands, &self.console, &self.read, &self.change].into_iter().flatten();
        for pattern in lists.chain([&self.uploads, &self.folders, &self.variables]).flatten() {
            let stem = pattern.strip_suffix('*').unwrap_or(pattern);
            ensure!(!stem.contains('*'), "`{}`: a `*` can only stand at the end", excerpt(pattern));
        }
        let mut rights = Rights::default();
        if let Some(commands) = &self.commands {
            commands.iter().for_each(|command| warn_of_a_slip(&holder, command));
            rights.limit_commands(commands);
        }
        if let Some(phrases) = &self.console {
            rights.limit_console(phrases);
        }
        if self.read.is_some() || self.change.is_some() {
            rights.limit_worlds(&self.read.unwrap_or_default(), &self.change.unwrap_or_default());
        }
        let Quotas { connections, worlds, actors, storage, fuel, memory } = self.quotas;
        rights.limit_uploads(&holder, &self.uploads);
        rights.limit_grants(&self.folders, &self.variables);
        rights.holder = holder;
        rights.quotas.worlds = count("worlds", worlds, 1e9)?;
        rights.quotas.actors = count("actors", actors, 1e9)?;
        rights.quotas.stored_bytes = count("storage", storage, 1e9)?.map(|mib| mib << 20);
        rights.quotas.fuel = count("fuel", fuel, 1e15)?;
        rights.quotas.memory_bytes = count("memory", memory, MEMORY_MIB_MAX as f64)?.map(|mib| mib << 20);
        add_token(
            authenticator,
            &token,
            rights,
            count("connections", connections, 1e6)?.map(|most| most as u32),
        )
    }
}

/// An unknown name is no error, since a script may install a command of that name.
fn warn_of_a_slip(holder: &str, command: &str) {
    let hint = did_you_mean(command, OPERATIONS.iter().map(|operation| operation.name));
    if !command.ends_with('*') && Operation::find(command).is_none() && !hint.is_empty() {
        tracing::warn!("the policy lets `{holder}` call `{}`, which is not built in{hint}", excerpt(command));
    }
}

fn count(name: &str, value: Option<f64>, most: f64) -> Result<Option<u64>> {
    let is_fit = value.is_none_or(|value| value.fract() == 0.0 && (0.0..=most).contains(&value));
    ensure!(is_fit, "`quotas.{name}` must be a whole number from 0 to {most}");
    Ok(value.map(|value| value as u64))
}
