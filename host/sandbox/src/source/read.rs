//! Reads a scenario from disk, with the neighbouring files that it imports.
//!
//! Invariant: imports bring in code, never secrets. Only source files are followed, and JSON only from
//! inside the scenario's project.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use callboard_api::{Error, Language, SourceFile, did_you_mean, make};
use callboard_runtime::{FileReader, ScenarioCode};

use super::{SOURCE_BYTES_MAX, javascript, normal_path, normal_text, python, typescript};
use crate::config::WASM_BYTES_MAX;

/// As many as `UploadScenario` takes.
const MODULES_MAX: usize = 10_000;
/// A folder with one of these is the top of a project.
const PROJECT_MARKS: [&str; 3] = ["callboard.toml", "package.json", ".git"];

/// Reads a `.js`, `.ts`, `.py` or `.wasm` file, and the files that it imports. Errors and stack traces will
/// name each file by a path that starts as `path` does.
pub fn read_scenario(path: &Path) -> Result<ScenarioCode, Error> {
    let (bytes, entry) = (read_bytes(path)?, normal_path(&path.to_string_lossy()));
    gather(&entry, bytes, &mut |imported| read_import(&entry, imported))
}

/// Takes the scenario at `entry`, whose content is `bytes`, and reads what it imports from `files`.
pub(crate) fn gather(entry: &str, bytes: Vec<u8>, files: FileReader) -> Result<ScenarioCode, Error> {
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
    let modules = imported_files(language, &entry, files)?;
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

fn imported_files(
    language: Language,
    entry: &SourceFile,
    files: FileReader,
) -> Result<Vec<SourceFile>, Error> {
    let imports = |file: &SourceFile| match language {
        Language::Py => {
            Ok(python::imported_paths(&entry.path, file).into_iter().map(|path| vec![path]).collect())
        }
        _ => imported_modules(file),
    };
    let mut found = BTreeMap::new();
    let mut bytes = entry.source.len();
    let mut wanted = imports(entry)?;
    while let Some(candidates) = wanted.pop() {
        for path in candidates {
            if path == entry.path || found.contains_key(&path) {
                break;
            }
            let Some(content) = files(&path)? else { continue };
            let file = source_file(path.clone(), &content)?;
            bytes += file.source.len();
            if bytes > SOURCE_BYTES_MAX || found.len() >= MODULES_MAX {
                return Err(Error::resource_exhausted(format!(
                    "{} imports too much: the limits are {MODULES_MAX} files and {SOURCE_BYTES_MAX} bytes",
                    entry.path
                )));
            }
            wanted.extend(imports(&file)?);
            found.insert(path, file);
            break;
        }
    }
    Ok(found.into_values().collect())
}

/// For each of a module's relative imports, the files that it may mean. One that is missing is reported when
/// the module is compiled.
fn imported_modules(file: &SourceFile) -> Result<Vec<Vec<String>>, Error> {
    if file.path.ends_with(".json") || !file.source.contains("./") {
        return Ok(Vec::new());
    }
    let relative =
        typescript::imports(&file.path, &file.source)?.into_iter().filter(|it| javascript::is_relative(it));
    Ok(relative.map(|specifier| javascript::candidates(&specifier, &file.path)).collect())
}

/// Reads an imported file from disk, if it exists and may be imported.
fn read_import(entry: &str, path: &str) -> Result<Option<Vec<u8>>, Error> {
    // The file that a link leads to decides, whatever the link is called.
    let Some(real) = fs::canonicalize(path).ok().filter(|real| real.is_file()) else { return Ok(None) };
    let refuse =
        |why: &str| Err(Error::invalid_argument(format!("{entry}: cannot import \"{path}\": {why}")));
    match (path.ends_with(".py"), real.extension().and_then(|extension| extension.to_str())) {
        (true, Some("py")) | (false, Some("js" | "mjs" | "ts" | "mts")) => {}
        // Python's imports are guessed from the text, so this may be no import at all.
        (true, _) => return Ok(None),
        (false, Some("json")) if real.starts_with(project(entry)) => {}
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
