//! Finds Python's packages in a project's virtual environment.
//!
//! A package is taken whole, with those that it requires. Following its imports instead would bring in all that it
//! can work with, and miss what it imports by a computed name.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::normal_path;
use super::python::inside;
use super::python_project::{Manifest, folders_above};

/// The sandbox has its own.
const BUILT_IN: [&str; 6] = ["callboard", "pytest", "_pytest", "py", "pluggy", "iniconfig"];
/// Plugins of pytest that schedule, time or report tests, or run async ones. Callboard does those itself.
const REPLACED_PLUGINS: [&str; 22] = [
    "anyio",
    "callboard",
    "hypothesis",
    "pytest_asyncio",
    "pytest_clarity",
    "pytest_cov",
    "pytest_forked",
    "pytest_github_actions_annotate_failures",
    "pytest_html",
    "pytest_instafail",
    "pytest_json_report",
    "pytest_metadata",
    "pytest_order",
    "pytest_random_order",
    "pytest_randomly",
    "pytest_rerunfailures",
    "pytest_split",
    "pytest_subtests",
    "pytest_sugar",
    "pytest_testmon",
    "pytest_timeout",
    "pytest_xdist",
];
/// A package with more native modules than this is not just sped up by them, and is not worth compiling.
const OPTIONAL_NATIVE_MAX: usize = 4;

pub(super) struct SitePackages {
    folder: String,
    /// By their names, as folders spell them.
    distributions: BTreeMap<String, Distribution>,
    taken: BTreeSet<String>,
}

struct Distribution {
    version: String,
    /// Its `.dist-info` folder.
    info: String,
    /// Its modules' files, by their paths from site-packages.
    files: Vec<String>,
}

/// The top-level name of an installed file.
pub(super) fn package_of(path: &str) -> Option<&str> {
    path.split_once("site-packages/").map(|(_, inner)| top_name(inner))
}

pub(super) fn top_name(path: &str) -> &str {
    path.split(['/', '.', ':']).next().unwrap_or_default()
}

fn names_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}

fn is_native(file: &str) -> bool {
    file.ends_with(".so") || file.ends_with(".pyd")
}

impl SitePackages {
    /// Those of the nearest `.venv` or `venv` above a file.
    pub(super) fn above(file: &str) -> Option<Self> {
        let places = folders_above(file)
            .into_iter()
            .flat_map(|folder| [".venv", "venv"].map(|name| inside(&folder, name)));
        let folder = places.flat_map(|venv| {
            let versions = names_in(&inside(&venv, "lib")).into_iter().map(|name| format!("lib/{name}"));
            versions.chain(["Lib".to_owned()]).map(move |lib| inside(&venv, &format!("{lib}/site-packages")))
        });
        let folder = folder.into_iter().find(|folder| Path::new(folder).is_dir())?;
        let distributions = names_in(&folder).into_iter().filter_map(|name| {
            let (project, version) = name.strip_suffix(".dist-info")?.split_once('-')?;
            let info = inside(&folder, &name);
            let record = fs::read_to_string(inside(&info, "RECORD")).ok()?;
            let files = record.lines().filter_map(|line| line.split(',').next());
            let files = files.filter(|it| !it.contains("..") && (it.ends_with(".py") || is_native(it)));
            Some((
                project.to_lowercase(),
                Distribution { version: version.into(), info, files: files.map(normal_path).collect() },
            ))
        });
        Some(Self { distributions: distributions.collect(), folder, taken: BTreeSet::new() })
    }

    /// The folders of projects that are installed as editable.
    pub(super) fn linked_folders(&self) -> Vec<String> {
        let files = names_in(&self.folder).into_iter().filter(|name| name.ends_with(".pth"));
        let texts: Vec<_> =
            files.filter_map(|name| fs::read_to_string(inside(&self.folder, &name)).ok()).collect();
        let paths = texts.iter().flat_map(|text| text.lines()).filter(|line| Path::new(line).is_absolute());
        paths.filter(|path| !Path::new(path).join("callboard").exists()).map(normal_path).collect()
    }

    /// The name and the module of each plugin of pytest, and whether it is to load by itself: if its package is one
    /// for pytest, or is among `imported`.
    pub(super) fn plugins(&self, imported: &BTreeSet<String>) -> Vec<(String, String, bool)> {
        let mut plugins = Vec::new();
        for (project, it) in self.distributions.iter().filter(|it| !REPLACED_PLUGINS.contains(&&**it.0)) {
            let text = fs::read_to_string(inside(&it.info, "entry_points.txt")).unwrap_or_default();
            let section = text.lines().skip_while(|line| line.trim() != "[pytest11]").skip(1);
            for (name, module) in
                section.take_while(|it| !it.starts_with('[')).filter_map(|it| it.split_once('='))
            {
                let is_wanted = project.contains("pytest") || imported.contains(top_name(module.trim()));
                plugins.push((name.trim().to_owned(), module.trim().to_owned(), is_wanted));
            }
        }
        plugins
    }

    /// The top-level names that [`Self::take`] has not given.
    pub(super) fn left_behind(&self) -> BTreeSet<String> {
        let left = self.distributions.iter().filter(|(name, _)| !self.taken.contains(*name));
        let tops: BTreeSet<_> = left.flat_map(|(_, it)| &it.files).map(|file| top_name(file)).collect();
        tops.into_iter().filter(|top| !BUILT_IN.contains(top)).map(str::to_owned).collect()
    }

    /// The paths of the files that importing `top` needs, but for those that were given before.
    pub(super) fn take(&mut self, top: &str, manifest: &mut Manifest) -> Vec<String> {
        let offers =
            |it: &Distribution| !BUILT_IN.contains(&top) && it.files.iter().any(|file| top_name(file) == top);
        let mut wanted: Vec<_> =
            self.distributions.iter().filter(|(_, it)| offers(it)).map(|(name, _)| name.clone()).collect();
        let mut paths = Vec::new();
        while let Some(name) = wanted.pop() {
            let Some(distribution) = self.distributions.get(&name) else { continue };
            if BUILT_IN.contains(&&*name) || !self.taken.insert(name.clone()) {
                continue;
            }
            manifest.site = Some(self.folder.clone());
            manifest.versions.insert(name, distribution.version.clone());
            let (native, sources): (Vec<_>, Vec<_>) =
                distribution.files.iter().partition(|file| is_native(file));
            let stems = native.iter().filter_map(|file| file.split('.').next());
            let native: Vec<_> =
                stems.filter(|stem| !sources.iter().any(|it| it.strip_suffix(".py") == Some(stem))).collect();
            if native.len() > OPTIONAL_NATIVE_MAX {
                manifest.native.extend(distribution.files.iter().map(|file| top_name(file).to_owned()));
                continue;
            }
            manifest.native.extend(native.iter().map(|stem| stem.replace('/', ".")));
            paths.extend(
                sources.iter().filter(|it| !it.contains("/tests/")).map(|file| inside(&self.folder, file)),
            );
            wanted.extend(requirements(&distribution.info));
        }
        paths
    }
}

/// Those that no extra is needed for.
fn requirements(info: &str) -> Vec<String> {
    let metadata = fs::read_to_string(inside(info, "METADATA")).unwrap_or_default();
    let lines = metadata.lines().filter_map(|line| line.strip_prefix("Requires-Dist: "));
    let names = lines.filter(|line| !line.contains("extra ==")).filter_map(|line| {
        line.split(|letter: char| !letter.is_alphanumeric() && !matches!(letter, '-' | '_' | '.')).next()
    });
    names.map(|name| name.to_lowercase().replace(['-', '.'], "_")).collect()
}
