//! JavaScript's side of the host: the embedded interpreter and SDK, imports, and stack traces.

use std::collections::BTreeMap;

use callboard_api::{Error, did_you_mean, excerpt};
use callboard_bundle as bundle;

use super::packages::{Manifest, Target};
use super::{File, Sources, beside, syntax_error, typescript};
use crate::ending::Failure;

/// What the SDK's own modules are called. Their frames are left out of stack traces.
pub(super) const SDK_PREFIX: &str = "callboard:";

/// What goes before the path of a CommonJS module: to import it, and to load it as a function.
pub(super) const COMMONJS_PREFIX: &str = "commonjs:";
const FUNCTION_PREFIX: &str = "function:";
/// What a package's `browser` field puts in place of a module that it can do without.
const EMPTY_MODULE: &str = "callboard:empty";
/// What the SDK puts before the name of one of the scenario's modules, to import that.
const FILE_PREFIX: &str = "file:";
const JSON_EXPORT: &str = "export default ";

/// The text of what is no file of the scenario as it stands.
pub(super) fn provided(sources: &Sources, path: &str) -> Option<String> {
    if let Some(path) = path.strip_prefix(FUNCTION_PREFIX).filter(|it| !it.starts_with(FUNCTION_PREFIX)) {
        let text = &*if path == EMPTY_MODULE { String::new() } else { sources.text(path).ok()? };
        let (start, text) = match text.strip_prefix(JSON_EXPORT) {
            Some(json) => ("module.exports = ", json),
            None if text.starts_with("#!") => ("//", text),
            None => ("", text),
        };
        return Some(format!(
            "(function (exports, require, module, __filename, __dirname, global) {{{start}{text}\n}})"
        ));
    }
    let name = path.strip_prefix(SDK_PREFIX)?;
    let (_, text) = bundle::folder("interpreters/js").find(|(file, _)| *file == name)?;
    String::from_utf8(text.into()).ok()
}

pub(super) fn is_sdk(specifier: &str) -> bool {
    matches!(specifier, "callboard" | "vitest")
}

/// Spares most small files a parser: it holds if the text can import nothing else.
pub(super) fn imports_only_sdk(text: &str) -> bool {
    let is_sdk_import = |line: &str| {
        let specifier =
            line.strip_prefix("import {").and_then(|rest| rest.split_once("} from ")).map(|it| it.1);
        specifier.is_some_and(|it| is_sdk(it.trim_matches(['"', '\'', ';'])))
    };
    text.lines().all(|line| is_sdk_import(line) || !(line.contains("import") || line.contains("from")))
}

/// Whether any file imports from the SDK what only the one with the test framework has.
pub(super) fn imports_tests(files: &BTreeMap<String, File>) -> Result<bool, Error> {
    let index = String::from_utf8_lossy(bundle::file("interpreters/js/index.js"));
    let exports = index.lines().filter_map(|line| line.strip_prefix("export {")?.split_once('}'));
    let plain: Vec<_> = exports.flat_map(|(names, _)| names.split(',').map(str::trim)).collect();
    for (path, file) in
        files.iter().filter(|(_, it)| it.text.contains("callboard") || it.text.contains("vitest"))
    {
        if typescript::imports_more_than(path, &file.text, is_sdk, &plain)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A file as the ES module that the interpreter runs.
pub(super) fn module(
    path: &str,
    text: String,
    is_typescript: bool,
    manifest: &Manifest,
) -> Result<File, Error> {
    if is_typescript || typescript::is_typescript(path) {
        let (text, positions) = typescript::strip(path, &text, manifest.assigning_fields.contains(path))?;
        return Ok(File { text, positions: Some(positions) });
    }
    if !path.ends_with(".json") {
        return Ok(File { text, positions: None });
    }
    if let Err(error) = serde_json::from_str::<serde::de::IgnoredAny>(&text) {
        return Err(syntax_error(&format!("{path}:{}:{}", error.line(), error.column()), &error.to_string()));
    }
    Ok(File { text: format!("{JSON_EXPORT}JSON.parse({});", serde_json::Value::from(text)), positions: None })
}

pub(super) fn is_relative(specifier: &str) -> bool {
    specifier.starts_with("./") || specifier.starts_with("../")
}

/// The paths that a relative specifier may mean, best first. TypeScript's `./x.js` means `x.ts`.
pub(super) fn candidates(specifier: &str, importer: &str) -> Vec<String> {
    let path = beside(importer, specifier);
    let mut paths: Vec<_> = ["", ".mjs", ".js", ".mts", ".ts", "/index.js", "/index.ts"]
        .map(|ending| format!("{path}{ending}"))
        .into();
    paths.extend(path.strip_suffix("js").map(|stem| format!("{stem}ts")));
    paths
}

pub(super) fn resolve(sources: &Sources, specifier: &str, importer: &str) -> Result<String, String> {
    if importer.starts_with(COMMONJS_PREFIX) {
        return Ok(format!("{SDK_PREFIX}commonjs.js"));
    }
    if let Some(importer) = importer.strip_prefix(SDK_PREFIX) {
        if let Some(name) = specifier.strip_prefix(FILE_PREFIX) {
            return Ok(module_name(sources, name));
        }
        let is_own = is_relative(specifier) && specifier != sources.entry;
        return Ok(if is_own {
            format!("{SDK_PREFIX}{}", beside(importer, specifier))
        } else {
            specifier.into()
        });
    }
    if is_sdk(specifier) {
        return Ok(format!("{SDK_PREFIX}{}index.js", if sources.needs_tests { "testing/" } else { "" }));
    }
    Ok(module_name(sources, &find(sources, specifier, importer)?))
}

/// What the interpreter knows a file's module by.
pub(super) fn module_name(sources: &Sources, path: &str) -> String {
    let is_commonjs = path == EMPTY_MODULE || sources.manifest.commonjs.contains(path);
    format!("{}{path}", if is_commonjs { COMMONJS_PREFIX } else { "" })
}

pub(super) fn require(sources: &Sources, specifier: &str, importer: &str) -> Result<String, String> {
    let path = find(sources, specifier, importer)?;
    if path == EMPTY_MODULE || path.ends_with(".json") || sources.manifest.commonjs.contains(&path) {
        return Ok(path);
    }
    Err(refusal(
        sources,
        specifier,
        importer,
        &format!("{path} is an ES module, which `require` cannot load"),
    ))
}

pub(super) fn find(sources: &Sources, specifier: &str, importer: &str) -> Result<String, String> {
    let why = match sources.manifest.target(specifier, importer) {
        Some(Target::File(path)) => return Ok(path.clone()),
        Some(Target::Empty) => return Ok(EMPTY_MODULE.into()),
        Some(Target::Missing(why)) => why.clone(),
        None if is_relative(specifier) => {
            let mut candidates = candidates(specifier, importer).into_iter();
            if let Some(path) = candidates.find(|it| sources.files.contains_key(it)) {
                return Ok(path);
            }
            format!(
                "the scenario has no such file{}",
                did_you_mean(&beside(importer, specifier), sources.paths())
            )
        }
        None => format!(
            "the scenario did not bring it along; a package is found only for a file on disk, and by a name that is \
             written out{}",
            did_you_mean(specifier, ["callboard"])
        ),
    };
    Err(refusal(sources, specifier, importer, &why))
}

fn refusal(sources: &Sources, specifier: &str, importer: &str, why: &str) -> String {
    format!("{}: cannot import \"{}\": {why}", import_place(sources, specifier, importer), excerpt(specifier))
}

fn import_place(sources: &Sources, specifier: &str, importer: &str) -> String {
    let quoted = ['"', '\''].map(|quote| format!("{quote}{specifier}{quote}"));
    let place = sources.files.get(importer).and_then(|file| {
        let line = file.text.lines().position(|line| quoted.iter().any(|it| line.contains(it)))?;
        Some(format!("{importer}:{}", original(file, line as u32 + 1, 1).0))
    });
    place.unwrap_or_else(|| importer.into())
}

fn original(file: &File, line: u32, column: u32) -> (u32, u32) {
    file.positions.as_ref().map_or((line, column), |positions| positions.original(line, column))
}

/// A line of a stack trace that is in the author's own files.
struct Frame<'a> {
    function: &'a str,
    path: &'a str,
    line: u32,
    column: u32,
}

/// Reads `at function (path:line:column)` and `at path:line:column`.
fn frames<'a>(sources: &'a Sources, stack: &'a str) -> impl Iterator<Item = Frame<'a>> {
    stack.lines().filter_map(|text| {
        let text = text.trim_start().strip_prefix("at ")?;
        let (function, place) =
            text.strip_suffix(')').map_or(Some(("", text)), |text| text.split_once(" ("))?;
        let (rest, column) = place.rsplit_once(':')?;
        let (path, line) = rest.rsplit_once(':')?;
        let (line, column) = original(sources.files.get(path)?, line.parse().ok()?, column.parse().ok()?);
        Some(Frame { function, path, line, column })
    })
}

/// The innermost of the author's frames, as `file:line:column`.
pub(super) fn first_place(sources: &Sources, stack: &str) -> Option<String> {
    frames(sources, stack).next().map(|Frame { path, line, column, .. }| format!("{path}:{line}:{column}"))
}

pub(super) fn locate(sources: &Sources, failure: &mut Failure) {
    let stack = failure.stack.take().unwrap_or_default();
    // The author's own call is a better place to look than a package's insides, which the stack still has.
    let first = frames(sources, &stack).min_by_key(|frame| frame.path.contains("node_modules/"));
    failure.location = failure.location.take().or(first.map(|it| format!("{}:{}", it.path, it.line)));
    let lines: Vec<_> = frames(sources, &stack)
        .map(|Frame { function, path, line, column }| match function {
            "" | "<anonymous>" => format!("at {path}:{line}:{column}"),
            _ => format!("at {function} ({path}:{line}:{column})"),
        })
        .collect();
    failure.stack = Some(lines.join("\n"));
}
