//! What was written against a release, or stored with it, still works. docs/releases.md has the promises.
//!
//! Invariant: a release's folder in tests/releases never changes. `written/` is what its users could have typed, and
//! `made/` is what that release made of it. Each module here has a `keep`, which makes its part, beside the test of it.

mod guests;
mod names;
mod schemas;
mod stored;
mod transcript;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{Project, Server, root};

struct Release {
    folder: PathBuf,
    /// Whether its files are to say that they are of another simulation, as they will once the physics has changed.
    is_of_another_simulation: bool,
}

impl Release {
    fn all() -> Vec<Self> {
        let folders = fs::read_dir(root().join("tests/releases")).unwrap();
        let all: Vec<_> =
            folders.map(|it| Self { folder: it.unwrap().path(), is_of_another_simulation: false }).collect();
        assert!(!all.is_empty());
        all
    }

    /// Each release as it is, and as if its simulation were not today's.
    fn all_with_each_simulation() -> impl Iterator<Item = Self> {
        let others = Self::all().into_iter().map(|it| Self { is_of_another_simulation: true, ..it });
        Self::all().into_iter().chain(others)
    }

    fn made(&self, name: &str) -> PathBuf {
        self.folder.join("made").join(name)
    }

    fn read(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.made(name)).unwrap()).unwrap()
    }

    fn write(&self, name: &str, value: &Value) {
        fs::write(self.made(name), format!("{value}\n")).unwrap();
    }

    /// A scratch copy of all its files, side by side.
    fn project(&self) -> Project {
        let project = Project::new(&[]);
        ["written", "made"].iter().for_each(|part| copy_folder(&self.folder.join(part), &project.path("")));
        project
    }

    fn serve(&self, project: &Project, arguments: &[&str]) -> Server {
        Server::from_command(&mut project.command(), arguments)
    }

    /// Whether frames, hashes and pixels have to be what they were.
    fn simulates_alike(&self) -> bool {
        !self.is_of_another_simulation
            && self.read("simulation.json") == callboard_world::simulation_version()
    }

    /// Checks what was simulated today against what the release gave: every value, or with other physics every type.
    #[track_caller]
    fn assert_simulated(&self, then: &Value, now: &Value) {
        assert_kept(then, now, self.simulates_alike());
    }
}

#[track_caller]
fn assert_kept(then: &Value, now: &Value, is_exact: bool) {
    assert_eq!(loss(then, now, is_exact), None, "in {:.300}", then.to_string());
}

/// The first place where `now` is not what `then` was. An object may have gained fields.
fn loss(then: &Value, now: &Value, is_exact: bool) -> Option<String> {
    /// Words for people, and names of versions.
    const MAY_CHANGE: [&str; 5] = ["message", "description", "server", "warnings", "waitingFor"];
    const MAY_GROW: [&str; 5] = ["capabilities", "classes", "materials", "methods", "properties"];
    let unless = |is_kept: bool| (!is_kept).then(|| format!(" was {then}, but is {now}"));
    let of_field = |name: &str, then: &Value, now: Option<&Value>| match (then, now) {
        (_, None) => Some(" is gone".into()),
        (_, Some(now)) if MAY_CHANGE.contains(&name) => loss(then, now, false),
        (Value::Array(then), Some(Value::Array(now))) if MAY_GROW.contains(&name) => {
            let lost = then.iter().find(|then| now.iter().all(|now| loss(then, now, is_exact).is_some()));
            lost.map(|item| format!(" has lost {item}"))
        }
        (_, Some(now)) => loss(then, now, is_exact),
    };
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then
            .iter()
            .find_map(|(name, then)| Some(format!("/{name}{}", of_field(name, then, now.get(name))?))),
        (Value::Array(then), Value::Array(now)) => {
            unless(then.len() == now.len() || !is_exact).or_else(|| {
                let mut items = then.iter().zip(now).enumerate();
                items.find_map(|(index, (then, now))| Some(format!("/{index}{}", loss(then, now, is_exact)?)))
            })
        }
        _ if is_exact => unless(then == now),
        _ => unless(std::mem::discriminant(then) == std::mem::discriminant(now)),
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

#[test]
fn a_reply_may_gain_fields_but_not_lose_or_change_any() {
    let then = serde_json::json!({ "at": [1, 2], "message": "a", "capabilities": ["x"] });
    for (now, is_kept, is_alike_in_type) in [
        (r#"{"at": [1, 2], "message": "b", "capabilities": ["w", "x"], "more": 1}"#, true, true),
        (r#"{"at": [1, 3], "message": "a", "capabilities": ["x"]}"#, false, true),
        (r#"{"at": [1, 2, 3], "message": "a", "capabilities": ["x"]}"#, false, true),
        (r#"{"at": [1, "2"], "message": "a", "capabilities": ["x"]}"#, false, false),
        (r#"{"at": [1, 2], "message": "a", "capabilities": []}"#, false, false),
        (r#"{"at": [1, 2], "capabilities": ["x"]}"#, false, false),
    ] {
        let now = serde_json::from_str(now).unwrap();
        assert_eq!(
            [true, false].map(|is_exact| loss(&then, &now, is_exact).is_none()),
            [is_kept, is_alike_in_type],
            "{now}"
        );
    }
}

#[test]
#[ignore = "scripts/keep-release runs it, once for each release"]
fn keep() {
    let folder = root().join("tests/releases").join(env!("CARGO_PKG_VERSION"));
    let release = Release { folder, is_of_another_simulation: false };
    fs::create_dir(release.made("")).expect("a new release has `written/`, and no `made/` yet");
    release.write("simulation.json", &callboard_world::simulation_version().into());
    [guests::keep, names::keep, schemas::keep, stored::keep, transcript::keep]
        .iter()
        .for_each(|keep| keep(&release));
}
