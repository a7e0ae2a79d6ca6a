//! Reads a scenario from disk, with the neighbouring files that it imports.
//!
//! Invariant: imports bring in code, never secrets. Only source files are followed, and JSON only from
//! inside the scenario's project.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use callboard_api::{Error, Language, SourceFile, did_you_mean};
use callboard_runtime::ScenarioCode;

use super::{SOURCE_BYTES_MAX, javascript, normal_path, normal_text, python, typescript};
use crate::compile::WASM_BYTES_MAX;

/// As many as `UploadScenario` takes.
const MODULES_MAX: usize = 10_000;
/// A folder with one of these is the top of a project.
const PROJECT_MARKS: [&str; 3] = ["callboard.toml", "package.json", ".git"];

/// Reads a `.js`, `.ts`, `.py` or `.wasm` file, and the files that it imports. Errors and stack traces will
/// name each file by a path that starts as `path` does.
pub fn read_scenario(path: &Path) -> Result<ScenarioCode, Error> {
    let bytes = read_bytes(path)?;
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
    let entry = source_file(normal_path(&path.to_string_lossy()), &bytes)?;
    let modules = imported_files(language, &entry)?;
    Ok(ScenarioCode::Source { language, entry, modules })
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

/// Takes UTF-8, and the UTF-16 that Windows tools write.
fn source_file(path: String, bytes: &[u8]) -> Result<SourceFile, Error> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).map_err(|_| Error::invalid_argument(format!("{path} is damaged UTF-16")))
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes)?,
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes)?,
        _ => str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
            let line = bytes[..error.valid_up_to()].iter().filter(|byte| **byte == b'\n').count() + 1;
            Error::invalid_argument(format!("{path}:{line}: this is not UTF-8; save the file as UTF-8"))
        })?,
    };
    Ok(SourceFile { path, source: normal_text(&text) })
}

fn imported_files(language: Language, entry: &SourceFile) -> Result<Vec<SourceFile>, Error> {
    let imports = |file: &SourceFile| match language {
        Language::Py => Ok(python::imported_paths(&entry.path, file)),
        _ => imported_modules(&entry.path, file),
    };
    let mut found = BTreeMap::new();
    let mut bytes = entry.source.len();
    let mut wanted = imports(entry)?;
    while let Some(path) = wanted.pop() {
        if path == entry.path || found.contains_key(&path) {
            continue;
        }
        let file = source_file(path.clone(), &read_bytes(Path::new(&path))?)?;
        bytes += file.source.len();
        if bytes > SOURCE_BYTES_MAX || found.len() >= MODULES_MAX {
            return Err(Error::resource_exhausted(format!(
                "{} imports too much: the limits are {MODULES_MAX} files and {SOURCE_BYTES_MAX} bytes",
                entry.path
            )));
        }
        wanted.extend(imports(&file)?);
        found.insert(path, file);
    }
    Ok(found.into_values().collect())
}

/// The files behind a module's relative imports. One that is missing is reported when the module is compiled.
fn imported_modules(entry: &str, file: &SourceFile) -> Result<Vec<String>, Error> {
    if file.path.ends_with(".json") || !file.source.contains("./") {
        return Ok(Vec::new());
    }
    let mut paths = Vec::new();
    for specifier in typescript::imports(&file.path, &file.source)? {
        let candidates = javascript::candidates(&specifier, &file.path).into_iter();
        let mut found =
            candidates.filter(|path| javascript::is_relative(&specifier) && Path::new(path).is_file());
        let Some(path) = found.next() else { continue };
        let refuse = |why: String| {
            Error::invalid_argument(format!("{}: cannot import \"{specifier}\": {why}", file.path))
        };
        // The file that a link leads to decides, whatever the link is called.
        let real = fs::canonicalize(&path).map_err(|error| refuse(error.to_string()))?;
        match real.extension().and_then(|extension| extension.to_str()) {
            Some("js" | "mjs" | "ts" | "mts") => {}
            Some("json") if real.starts_with(project(entry)) => {}
            Some("json") => {
                return Err(refuse(format!("JSON must be inside the project, {}", project(entry).display())));
            }
            _ => return Err(refuse("only JavaScript, TypeScript and JSON files can be imported".into())),
        }
        paths.push(path);
    }
    Ok(paths)
}

/// The nearest marked folder above the scenario; else the working folder, if that holds it; else its own.
fn project(entry: &str) -> PathBuf {
    let entry = fs::canonicalize(entry).unwrap_or_else(|_| entry.into());
    let marked = entry.ancestors().find(|folder| PROJECT_MARKS.iter().any(|mark| folder.join(mark).exists()));
    let working = || fs::canonicalize(".").ok().filter(|it| it.parent().is_some() && entry.starts_with(it));
    marked.map(Path::to_owned).or_else(working).unwrap_or_else(|| entry.with_file_name(""))
}
