//! Reads a scenario from disk, with the neighbouring files that it imports.
//!
//! Invariant: imports bring in code, never secrets. Only source files are followed, and JSON only from
//! inside the scenario's project or a package.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use callboard_api::{Error, Language, SourceFile, did_you_mean, make};
use callboard_runtime::{FileReader, ScenarioCode};

use super::packages::{self, MANIFEST, Manifest, Packages, Target};
use super::site_packages::SitePackages;
use super::{
    SOURCE_BYTES_MAX, beside, javascript, normal_path, normal_text, python, python_project, typescript,
};
use crate::config::WASM_BYTES_MAX;

/// As many as `UploadScenario` takes.
const MODULES_MAX: usize = 10_000;
/// A folder with one of these is the top of a project.
const PROJECT_MARKS: [&str; 3] = ["callboard.toml", "package.json", ".git"];

/// Reads a `.js`, `.ts`, `.py` or `.wasm` file, and the files that it imports. Errors and stack traces will
/// name each file by a path that starts as `path` does.
pub fn read_scenario(path: &Path) -> Result<ScenarioCode, Error> {
    let (bytes, entry) = (read_bytes(path)?, normal_path(&path.to_string_lossy()));
    gather_from(&entry, bytes, &mut |imported| read_import(&entry, imported), true)
}

/// Takes the scenario at `entry`, whose content is `bytes`, and reads what it imports from `files`.
pub(crate) fn gather(entry: &str, bytes: Vec<u8>, files: FileReader) -> Result<ScenarioCode, Error> {
    gather_from(entry, bytes, files, false)
}

fn gather_from(
    entry: &str,
    bytes: Vec<u8>,
    files: FileReader,
    is_on_disk: bool,
) -> Result<ScenarioCode, Error> {
    let path = Path::new(entry);
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let language = match &*extension {
        "js" | "mjs" => Language::Js,
        "ts" | "mts" => Language::Ts,
        "py" => Language::Py,
        _ if extension == "wasm" || bytes.starts_with(b"\0asm") => return Ok(ScenarioCode::Wasm(bytes)),
        _ => {
            return Err(Error::invalid_argument(format!(
                "{} is not a scenario: give a .js, .ts, .py or .wasm file (`callboard build` makes the last)",
                path.display()
            )));
        }
    };
    let entry = source_file(entry.to_owned(), &bytes)?;
    let mut found = Found {
        entry: &entry,
        files,
        bytes: entry.source.len(),
        modules: BTreeMap::new(),
        unread: vec![entry.clone()],
    };
    match language {
        Language::Py => found.follow_python(is_on_disk)?,
        _ => found.follow_javascript(is_on_disk)?,
    }
    let modules = found.modules.into_values().collect();
    Ok(ScenarioCode::Source { language, entry, modules })
}

/// Reads a text file as scenarios are read: UTF-8 or UTF-16, with any line ends.
pub fn read_text(path: &Path) -> Result<String, Error> {
    Ok(source_file(path.display().to_string(), &read_bytes(path)?)?.source)
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let unreadable = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::NotFound => {
            Error::not_found(format!("{}: no such file{}", path.display(), hint(path)))
        }
        _ => Error::invalid_argument(format!("{} cannot be read: {error}", path.display())),
    };
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if metadata.len() > WASM_BYTES_MAX as u64 {
        let message =
            format!("{} has {} bytes, but the limit is {WASM_BYTES_MAX}", path.display(), metadata.len());
        return Err(Error::resource_exhausted(message));
    }
    if !metadata.is_file() {
        return Err(Error::invalid_argument(format!("{} is not a file", path.display())));
    }
    fs::read(path).map_err(unreadable)
}

/// Names the neighbour that a missing file was probably meant to be.
fn hint(path: &Path) -> String {
    let neighbours =
        fs::read_dir(Path::new(".").join(path).with_file_name("")).into_iter().flatten().flatten();
    let mut names: Vec<_> = neighbours.filter_map(|file| file.file_name().into_string().ok()).collect();
    names.sort();
    did_you_mean(&path.file_name().unwrap_or_default().to_string_lossy(), names.iter().map(String::as_str))
}

fn source_file(path: String, bytes: &[u8]) -> Result<SourceFile, Error> {
    let (text, _, has_stray_bytes) = encoding_rs::UTF_8.decode(bytes);
    if has_stray_bytes {
        let line =
            text.chars().take_while(|it| *it != char::REPLACEMENT_CHARACTER).filter(|it| *it == '\n').count()
                + 1;
        return Err(Error::invalid_argument(format!(
            "{path}:{line}: this is not UTF-8; save the file as UTF-8"
        )));
    }
    Ok(make!(SourceFile { path, source: normal_text(&text) }))
}

/// The files that a scenario imports, as far as they have been followed.
struct Found<'a> {
    entry: &'a SourceFile,
    files: FileReader<'a>,
    bytes: usize,
    modules: BTreeMap<String, SourceFile>,
    /// Those whose own imports are still to be followed.
    unread: Vec<SourceFile>,
}

impl Found<'_> {
    /// Tells whether there is such a file.
    fn take(&mut self, path: &str) -> Result<bool, Error> {
        if path == self.entry.path || self.modules.contains_key(path) {
            return Ok(true);
        }
        let Some(content) = (self.files)(path)? else { return Ok(false) };
        let file = source_file(path.to_owned(), &content)?;
        self.unread.push(file.clone());
        self.add(file).map(|()| true)
    }

    fn add(&mut self, file: SourceFile) -> Result<(), Error> {
        self.bytes += file.source.len();
        if self.bytes > SOURCE_BYTES_MAX || self.modules.len() >= MODULES_MAX {
            return Err(Error::resource_exhausted(format!(
                "{} imports too much: the limits are {MODULES_MAX} files and {SOURCE_BYTES_MAX} bytes",
                self.entry.path
            )));
        }
        self.modules.insert(file.path.clone(), file);
        Ok(())
    }

    fn follow_python(&mut self, is_on_disk: bool) -> Result<(), Error> {
        let entry = &self.entry.path;
        let mut manifest = python_project::Manifest::default();
        let mut site = is_on_disk.then(|| SitePackages::above(entry)).flatten();
        if is_on_disk {
            manifest = python_project::Manifest::around(self.entry)?;
            manifest.roots.extend(site.iter().flat_map(SitePackages::linked_folders));
            for file in manifest.conftests.iter().chain([entry]) {
                let mut packages = python_project::folders_above(file).into_iter();
                self.take(file)?;
                while packages
                    .next()
                    .map_or(Ok(false), |it| self.take(&python::inside(&it, "__init__.py")))?
                {}
            }
        }
        let roots = [&manifest.roots[..], &[beside(entry, "")]].concat();
        let (mut tried, mut names) = (BTreeSet::new(), BTreeSet::new());
        while let Some(file) = self.unread.pop() {
            let (paths, tops) = python::imports(&roots, &file);
            names.extend(tops);
            // The sandbox has its own SDK, also where the project holds the package.
            let is_sdk = |path: &str| {
                roots.iter().any(|root| path.starts_with(&format!("{}/", python::inside(root, "callboard"))))
            };
            for path in paths.into_iter().filter(|path| !is_sdk(path) && tried.insert(path.clone())) {
                self.take(&path)?;
            }
        }
        for name in names {
            for path in site.iter_mut().flat_map(|site| site.take(&name, &mut manifest)) {
                // A package may carry a file in another encoding, which it may never import.
                if let Some(Ok(file)) = (self.files)(&path)?.map(|content| source_file(path, &content)) {
                    self.add(file)?;
                }
            }
        }
        if !is_on_disk {
            return Ok(());
        }
        let source = serde_json::to_string(&manifest).expect("its keys are strings");
        self.add(make!(SourceFile { path: MANIFEST.to_owned(), source }))
    }

    /// An import that is missing is reported when it is reached.
    fn follow_javascript(&mut self, is_on_disk: bool) -> Result<(), Error> {
        let (mut manifest, packages) = (Manifest::default(), LazyCell::new(Packages::new));
        while let Some(SourceFile { path, source, .. }) = self.unread.pop() {
            let is_entry = path == self.entry.path;
            if path.ends_with(".json") || (is_entry && javascript::imports_only_sdk(&source)) {
                continue;
            }
            let mut imports = typescript::imports(&path, &source)?;
            let is_commonjs =
                !is_entry && !imports.has_module_syntax && packages::is_commonjs(&path, &source);
            if is_commonjs {
                imports.specifiers.extend(packages::required(&source));
                manifest.commonjs.insert(path.clone());
            }
            for specifier in imports.specifiers.into_iter().filter(|it| !javascript::is_sdk(it)) {
                let is_own = javascript::is_relative(&specifier) && !path.contains("node_modules/");
                if (is_own && self.take_first(&javascript::candidates(&specifier, &path))?) || !is_on_disk {
                    continue;
                }
                let target = match packages.find(&specifier, &path, is_commonjs) {
                    Target::File(file) => self
                        .take(&file)
                        .map_or_else(|error| Target::Missing(error.message), |_| Target::File(file)),
                    // The message then has the name of a file that is there.
                    Target::Missing(_) if is_own => continue,
                    other => other,
                };
                manifest.imports.entry(path.clone()).or_default().insert(specifier, target);
            }
        }
        if manifest.imports.is_empty() && manifest.commonjs.is_empty() {
            return Ok(());
        }
        let source = serde_json::to_string(&manifest).expect("its keys are strings");
        self.add(make!(SourceFile { path: MANIFEST.to_owned(), source }))
    }

    fn take_first(&mut self, paths: &[String]) -> Result<bool, Error> {
        for path in paths {
            if self.take(path)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Reads an imported file from disk, if it exists and may be imported.
fn read_import(entry: &str, path: &str) -> Result<Option<Vec<u8>>, Error> {
    // The file that a link leads to decides, whatever the link is called.
    let Some(real) = fs::canonicalize(path).ok().filter(|real| real.is_file()) else { return Ok(None) };
    let refuse =
        |why: &str| Err(Error::invalid_argument(format!("{entry}: cannot import \"{path}\": {why}")));
    match (path.ends_with(".py"), real.extension().and_then(|extension| extension.to_str())) {
        (true, Some("py")) | (false, Some("js" | "mjs" | "cjs" | "ts" | "mts")) => {}
        // Python's imports are guessed from the text, so this may be no import at all.
        (true, _) => return Ok(None),
        (false, Some("json"))
            if real.starts_with(project(entry)) || real.iter().any(|it| it == "node_modules") => {}
        (false, Some("json")) => {
            return refuse(&format!("JSON must be inside the project, {}", project(entry).display()));
        }
        _ => return refuse("only JavaScript, TypeScript and JSON files can be imported"),
    }
    read_bytes(Path::new(path)).map(Some)
}

/// The nearest marked folder above the scenario; else the working folder, if that holds it; else its own.
fn project(entry: &str) -> PathBuf {
    let entry = fs::canonicalize(entry).unwrap_or_else(|_| entry.into());
    let marked = entry.ancestors().find(|folder| PROJECT_MARKS.iter().any(|mark| folder.join(mark).exists()));
    let working = || fs::canonicalize(".").ok().filter(|it| it.parent().is_some() && entry.starts_with(it));
    marked.map(Path::to_owned).or_else(working).unwrap_or_else(|| entry.with_file_name(""))
}
