//! Finds the neighbours that a Python file imports.

use callboard_api::SourceFile;

use super::beside;

/// The files that `file` may import, from the folder of `entry` down. It goes by the words alone, so it may
/// find too many, which costs nothing: a module is only run when it is really imported.
pub(super) fn imported_paths(entry: &str, file: &SourceFile) -> Vec<String> {
    let mut paths = Vec::new();
    for module in imported_modules(&file.source) {
        let name = module.trim_start_matches('.');
        let (from, mut folder) = match module.len() - name.len() {
            0 => (entry, String::new()),
            dots => (file.path.as_str(), "../".repeat(dots - 1)),
        };
        for part in name.split('.').filter(|part| !part.is_empty()) {
            paths.extend(
                [".py", "/__init__.py"].map(|ending| beside(from, &format!("{folder}{part}{ending}"))),
            );
            folder += &format!("{part}/");
        }
    }
    paths
}

/// Dotted names, where `from a import b` gives `a.b` since `b` may be a module.
fn imported_modules(source: &str) -> Vec<String> {
    let code: Vec<_> = source.lines().map(|line| line.split('#').next().unwrap_or_default()).collect();
    let code = code.join("\n").replace("\\\n", " ");
    let is_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.');
    let mut modules = Vec::new();
    for (at, keyword) in code.match_indices("import") {
        let (before, after) = (&code[..at], code[at + keyword.len()..].trim_start_matches([' ', '\t']));
        let statement = before.rsplit(['\n', ';', ':']).next().unwrap_or_default().trim();
        let package = match statement.strip_prefix("from").map(str::trim) {
            Some(package) if package.ends_with('.') => package.to_owned(),
            Some(package) => format!("{package}."),
            None if statement.is_empty() => String::new(),
            None => continue,
        };
        let names = after.split(if after.starts_with('(') { ')' } else { '\n' }).next().unwrap_or_default();
        let names = names.split(|letter| !is_name(letter)).filter(|name| !name.is_empty());
        modules.extend(names.chain([""]).map(|name| format!("{package}{name}")));
    }
    modules.retain(|module| module.chars().all(is_name));
    modules
}
