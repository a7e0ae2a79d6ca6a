//! What pytest would find around a Python file: its project, its conftests, and where imports are looked for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use callboard_api::{Error, SourceFile};
use serde::Serialize;
use serde_json::Value;

use super::python::inside;
use super::{beside, is_test_file, normal_path};

/// A folder with one of these is the top of a project.
const MARKS: [&str; 9] = [
    "pytest.toml",
    ".pytest.toml",
    "pytest.ini",
    ".pytest.ini",
    "pyproject.toml",
    "tox.ini",
    "setup.cfg",
    "callboard.toml",
    ".git",
];

/// The fields of `Bundle` in guests/python/callboard/_modules.py.
#[derive(Default, Serialize)]
pub(super) struct Manifest {
    pub(super) roots: Vec<String>,
    pub(super) site: Option<String>,
    pub(super) versions: BTreeMap<String, String>,
    pub(super) native: BTreeSet<String>,
    /// For tests: the top-level names of the installed packages that were not taken.
    pub(super) left_behind: BTreeSet<String>,
    pub(super) conftests: Vec<String>,
    pub(super) plugins: BTreeMap<String, String>,
    settings: BTreeMap<String, Value>,
    #[serde(skip)]
    pub(super) is_for_tests: bool,
}

/// The folders that hold a file, innermost first, by paths that start as its own does.
pub(super) fn folders_above(file: &str) -> Vec<String> {
    let depth =
        std::path::absolute(file).map_or(1, |it| normal_path(&it.to_string_lossy()).matches('/').count());
    (0..depth).map(|steps| beside(file, &"../".repeat(steps))).collect()
}

fn has(folder: &str, name: &str) -> bool {
    Path::new(&inside(folder, name)).exists()
}

/// Above the outermost package that the file is in.
fn import_root(file: &str) -> String {
    folders_above(file).into_iter().find(|folder| !has(folder, "__init__.py")).unwrap_or_default()
}

/// The folders that a file may put on `sys.path`: those a little above it, and what its lines name in them.
fn added_to_path(path: &str, text: &str) -> Vec<String> {
    let mut folders = Vec::new();
    for line in text.lines().filter(|line| line.contains("sys.path.")) {
        let named = line.split(['"', '\'']).skip(1).step_by(2).collect::<Vec<_>>().join("/");
        let steps = line.matches(".parent").count() + line.matches("dirname(").count() + 1;
        let starts = folders_above(path).into_iter().take(steps).chain([String::new()]);
        folders.extend(
            starts.map(|start| inside(&start, &named)).filter(|it| it.is_empty() || Path::new(it).is_dir()),
        );
    }
    folders
}

impl Manifest {
    /// What `addopts` gives to `-p`, and whether it lets installed plugins load by themselves.
    pub(super) fn plugin_options(&self) -> (Vec<String>, bool) {
        let text = match self.settings.get("addopts") {
            Some(Value::Array(words)) => words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "),
            other => other.and_then(Value::as_str).unwrap_or_default().to_owned(),
        };
        let (mut words, mut named) = (text.split_whitespace(), Vec::new());
        while let Some(word) = words.next() {
            let name = word
                .strip_prefix("-p")
                .and_then(|rest| if rest.is_empty() { words.next() } else { Some(rest) });
            named.extend(name.map(|it| it.trim_matches(['"', '\'']).to_owned()));
        }
        (named, !text.contains("--disable-plugin-autoload"))
    }

    pub(super) fn around(file: &SourceFile) -> Result<Self, Error> {
        let entry = &*file.path;
        let mut folders = folders_above(entry);
        let mut manifest = Self::default();
        let configured =
            folders.iter().map(|folder| settings(folder)).enumerate().find(|(_, it)| !matches!(it, Ok(None)));
        let marked = folders.iter().position(|folder| MARKS.iter().any(|mark| has(folder, mark)));
        let working = || {
            folders
                .iter()
                .position(|it| it.is_empty() || std::env::current_dir().is_ok_and(|now| now == Path::new(it)))
        };
        let top = configured.as_ref().map(|it| it.0).or(marked).or_else(working).unwrap_or(0);
        folders.truncate(top + 1);
        if is_test_file(entry) || file.source.contains("def test") {
            manifest.is_for_tests = true;
            manifest.settings = configured.map_or(Ok(None), |it| it.1)?.unwrap_or_default();
            let conftests = folders.iter().rev().filter(|folder| has(folder, "conftest.py"));
            manifest.conftests = conftests.map(|folder| inside(folder, "conftest.py")).collect();
            manifest.roots.push(import_root(entry));
            manifest.roots.extend(manifest.conftests.iter().rev().map(|file| import_root(file)));
        }
        manifest.roots.push(beside(entry, ""));
        let listed = match manifest.settings.remove("pythonpath") {
            Some(Value::String(paths)) => paths.split_whitespace().map(str::to_owned).collect(),
            paths => paths.and_then(|it| serde_json::from_value::<Vec<String>>(it).ok()).unwrap_or_default(),
        };
        manifest.roots.extend(listed.iter().map(|path| inside(&folders[top], path)));
        for path in manifest.conftests.iter().map(String::as_str).chain([entry]) {
            manifest.roots.extend(added_to_path(path, &fs::read_to_string(path).unwrap_or_default()));
        }
        // As under `python -m pytest`, and as if the project were installed.
        manifest.roots.extend([folders[top].clone(), inside(&folders[top], "src")]);
        Ok(manifest)
    }
}

/// Those of the first file in a folder that configures pytest.
fn settings(folder: &str) -> Result<Option<BTreeMap<String, Value>>, Error> {
    for name in &MARKS[..7] {
        let path = inside(folder, name);
        let Ok(text) = fs::read_to_string(&path) else { continue };
        let found = if name.ends_with(".toml") && text.contains("pytest") {
            let all: Value =
                toml::from_str(&text).map_err(|error| Error::invalid_argument(format!("{path}: {error}")))?;
            let tables = [&all["tool"]["pytest"]["ini_options"], &all["tool"]["pytest"], &all["pytest"]];
            tables.into_iter().find_map(Value::as_object).map(|table| table.clone().into_iter().collect())
        } else {
            ini_section(&text)
        };
        if let Some(found) = found.or_else(|| name.contains("pytest.").then(BTreeMap::new)) {
            if found.contains_key("python_files") {
                super::warn_of_patterns(&path, "`python_files`");
            }
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn ini_section(text: &str) -> Option<BTreeMap<String, Value>> {
    let mut lines = text.lines().filter(|line| !line.trim_start().starts_with(['#', ';']));
    lines.find(|line| matches!(line.trim_end(), "[pytest]" | "[tool:pytest]"))?;
    let mut entries: Vec<(String, String)> = Vec::new();
    for line in lines.take_while(|line| !line.starts_with('[')) {
        match (entries.last_mut(), line.split_once(['=', ':'])) {
            (Some((_, value)), _) if line.starts_with([' ', '\t']) => value.extend(["\n", line.trim()]),
            (_, Some((key, value))) => entries.push((key.trim().to_owned(), value.trim().to_owned())),
            _ => {}
        }
    }
    Some(entries.into_iter().map(|(key, value)| (key, value.into())).collect())
}
