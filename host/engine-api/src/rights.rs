//! What a client, and every script that it runs, may do.
//!
//! Invariant: rights are plain data without a token, and a refusal follows from them, the request and the
//! world's name alone. So a recording can hold them, and repeats each refusal.

use std::sync::{Arc, LazyLock};

use callboard_api::{Error, Operation, excerpt};
use serde::{Deserialize, Serialize};

/// What a client may do. By default, everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rights {
    /// Whose they are, for messages and for counting against quotas.
    pub holder: String,
    commands: Patterns,
    console: Patterns,
    read: Patterns,
    change: Patterns,
    /// Whose its uploads become. Those of nobody, whose name is empty, are for all.
    #[serde(default)]
    owner: String,
    /// The other owners whose uploads it may use.
    #[serde(default)]
    uploads: Patterns,
    /// Of what the server grants to scripts, what its own get.
    #[serde(default)]
    folders: Patterns,
    #[serde(default)]
    variables: Patterns,
    /// How much the holder may use.
    pub quotas: Quotas,
}

/// How much one holder may use. What is none is bounded only by the server's own limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Quotas {
    /// Worlds that it created, with those of its isolated runs.
    pub worlds: Option<u64>,
    /// Actors in a world, from which on it cannot add more.
    pub actors: Option<u64>,
    /// Bytes of scenarios and assets that it uploaded.
    pub stored_bytes: Option<u64>,
    /// Fuel of its scripts, for each frame.
    pub fuel: Option<u64>,
    /// Bytes of memory of each of its scripts.
    pub memory_bytes: Option<u64>,
}

/// Names, where one that ends in `*` stands for all that start with the rest of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Patterns(Vec<String>);

impl Default for Patterns {
    fn default() -> Self {
        Self(vec!["*".into()])
    }
}

impl Patterns {
    fn allow_all(&self) -> bool {
        matches!(&self.0[..], [only] if only == "*")
    }

    fn new(patterns: impl IntoIterator<Item = String>) -> Self {
        let mut patterns: Vec<_> = patterns.into_iter().collect();
        patterns.sort();
        patterns.dedup();
        if patterns.iter().any(|pattern| pattern == "*") { Self::default() } else { Self(patterns) }
    }

    /// Given a pattern, it tells whether all that the pattern stands for is allowed.
    fn allow(&self, name: &str) -> bool {
        self.0.iter().any(|it| it.strip_suffix('*').map_or(it == name, |start| name.starts_with(start)))
    }

    fn cover(&self, other: &Self) -> bool {
        other.0.iter().all(|pattern| self.allow(pattern))
    }

    fn shared_with(&self, other: &Self) -> Self {
        let ours = self.0.iter().filter(|pattern| other.allow(pattern));
        Self::new(ours.chain(other.0.iter().filter(|pattern| self.allow(pattern))).cloned())
    }
}

fn command_key(name: &str) -> String {
    name.replace(['_', '-'], "").to_ascii_lowercase()
}

fn console_key(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

impl Quotas {
    fn least(self, other: Self) -> Self {
        let least = |ours: Option<u64>, theirs: Option<u64>| ours.into_iter().chain(theirs).min();
        Self {
            worlds: least(self.worlds, other.worlds),
            actors: least(self.actors, other.actors),
            stored_bytes: least(self.stored_bytes, other.stored_bytes),
            fuel: least(self.fuel, other.fuel),
            memory_bytes: least(self.memory_bytes, other.memory_bytes),
        }
    }
}

impl Rights {
    /// The rights of the host itself, and of every client of a server without tokens.
    #[inline]
    pub fn unlimited() -> &'static Arc<Self> {
        static UNLIMITED: LazyLock<Arc<Rights>> = LazyLock::new(Arc::default);
        &UNLIMITED
    }

    /// Allows only these commands, besides those that everybody needs. `Get*` stands for all that start so.
    pub fn limit_commands(&mut self, names: &[String]) {
        let declared = |name| Operation::find(name).map_or(name, |operation| operation.name);
        self.commands = Patterns::new(names.iter().map(|name| command_key(declared(name.as_str()))));
    }

    /// Allows only the console lines that start with one of these words or phrases.
    pub fn limit_console(&mut self, phrases: &[String]) {
        let phrases = phrases.iter().map(|phrase| console_key(phrase));
        self.console = Patterns::new(phrases.flat_map(|phrase| [format!("{phrase} *"), phrase]));
    }

    /// Allows only these worlds. One that may be changed may be read. `ci-*` stands for all that start so.
    pub fn limit_worlds(&mut self, read: &[String], change: &[String]) {
        self.read = Patterns::new(read.iter().chain(change).cloned());
        self.change = Patterns::new(change.iter().cloned());
    }

    /// Makes its uploads those of `owner`, and allows no others but those of `others`.
    pub fn limit_uploads(&mut self, owner: &str, others: &[String]) {
        self.owner = owner.to_owned();
        self.uploads = Patterns::new(others.iter().cloned());
    }

    /// Gives its scripts only these of the server's folders and variables.
    pub fn limit_grants(&mut self, folders: &[String], variables: &[String]) {
        self.folders = Patterns::new(folders.iter().map(|name| name.trim_matches('/').to_owned()));
        self.variables = Patterns::new(variables.iter().cloned());
    }

    /// Whose its uploads become.
    pub fn owner(&self) -> &str {
        &self.owner
    }

    /// Whether it may list, load and run what `owner` has uploaded.
    pub fn may_use_uploads_of(&self, owner: &str) -> bool {
        owner.is_empty() || owner == self.owner || self.uploads.allow(owner)
    }

    /// Of the owners who each have an upload of one name, the one that it means: itself, or else the first that it may use.
    pub fn choose_owner<'a>(&self, owners: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
        let usable = owners.into_iter().filter(|owner| self.may_use_uploads_of(owner));
        usable.min_by_key(|owner| (*owner != self.owner, *owner))
    }

    /// Whether its scripts get the server's folder of this name.
    pub fn may_use_folder(&self, name: &str) -> bool {
        self.folders.allow(name.trim_matches('/'))
    }

    /// Whether its scripts get the server's variable of this name.
    pub fn may_use_variable(&self, name: &str) -> bool {
        self.variables.allow(name)
    }

    /// Whether nothing is kept from it, but perhaps the uploads of others.
    pub fn is_unrestricted(&self) -> bool {
        let lists = [&self.commands, &self.console, &self.read, &self.change, &self.folders, &self.variables];
        lists.into_iter().all(Patterns::allow_all) && self.quotas == Quotas::default()
    }

    /// Whether the world may be looked at.
    pub fn may_read(&self, world: &str) -> bool {
        self.read.allow(world)
    }

    /// Whether the world may be changed.
    pub fn may_change(&self, world: &str) -> bool {
        self.change.allow(world)
    }

    /// Whether the command is on the list, or is one that no client could do without.
    pub fn may_call(&self, command: &str) -> bool {
        matches!(command, "Hello" | "Auth" | "Ping" | "ListCommands" | "Cancel")
            || self.commands.allow_all()
            || self.commands.allow(&command_key(command))
    }

    /// Whether these allow every command, world, folder and variable that the others do.
    pub fn cover(&self, other: &Self) -> bool {
        self.commands.cover(&other.commands)
            && self.console.cover(&other.console)
            && self.read.cover(&other.read)
            && self.change.cover(&other.change)
            && self.folders.cover(&other.folders)
            && self.variables.cover(&other.variables)
    }

    /// For a script that was let into a world. It can reach no other, so worlds' names no longer matter.
    #[must_use]
    pub fn for_script(&self) -> Self {
        Self { read: Patterns::default(), change: Patterns::default(), ..self.clone() }
    }

    /// For a script that acts for both: only what each of them may do.
    #[must_use]
    pub fn shared_with(&self, other: &Self) -> Self {
        let is_no_narrower = other.commands.cover(&self.commands) && other.console.cover(&self.console);
        Self {
            holder: if is_no_narrower { &self.holder } else { &other.holder }.clone(),
            commands: self.commands.shared_with(&other.commands),
            console: self.console.shared_with(&other.console),
            owner: self.owner.clone(),
            uploads: self.usable_uploads().shared_with(&other.usable_uploads()),
            folders: self.folders.shared_with(&other.folders),
            variables: self.variables.shared_with(&other.variables),
            quotas: self.quotas.least(other.quotas),
            ..Self::default()
        }
    }

    fn usable_uploads(&self) -> Patterns {
        Patterns::new(self.uploads.0.iter().chain([&self.owner]).cloned())
    }

    /// Refuses a console line that is not on the list.
    pub fn permit_console(&self, line: &str) -> Result<(), Error> {
        let line = console_key(line);
        if self.console.allow(&line) {
            return Ok(());
        }
        Err(self.refusal(&format!("run the console command `{}`", excerpt(&line))))
    }

    /// Refuses a world that may not be changed.
    pub fn permit_change(&self, world: &str) -> Result<(), Error> {
        if self.may_change(world) {
            return Ok(());
        }
        Err(self.refusal(&format!("change world `{}`", excerpt(world))))
    }

    /// `deed` completes "the policy does not let them ...".
    pub fn refusal(&self, deed: &str) -> Error {
        Error::permission_denied(format!("the server's policy does not let `{}` {deed}", self.holder))
    }

    /// `what` completes "a quota of ...".
    pub fn over_quota(&self, what: &str) -> Error {
        Error::resource_exhausted(format!("the server's policy gives `{}` a quota of {what}", self.holder))
    }
}

#[test]
fn shared_patterns_allow_exactly_what_both_allow() {
    let patterns = ["*", "a*", "ab*", "ab", "a", "b*", "abc"];
    let lists: Vec<_> = (0..1u32 << patterns.len())
        .map(|chosen| {
            let chosen = patterns.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
            Patterns::new(chosen.map(|(_, pattern)| pattern.to_string()))
        })
        .collect();
    for (ours, theirs) in lists.iter().flat_map(|ours| lists.iter().map(move |theirs| (ours, theirs))) {
        let shared = ours.shared_with(theirs);
        assert!(ours.cover(&shared) && theirs.cover(&shared));
        for name in ["", "a", "ab", "abc", "abd", "ax", "b", "c"] {
            assert_eq!(
                shared.allow(name),
                ours.allow(name) && theirs.allow(name),
                "{ours:?} {theirs:?} {name}"
            );
        }
    }
}
