//! Finds what a Python file imports. It goes by the words alone, so it may find too many, which costs nothing: a
//! module is only run when it is really imported.

use callboard_api::SourceFile;

use super::{beside, normal_path};

/// On a line with one of these, what is in quotes may be a module's name.
const NAMING_WORDS: [&str; 7] =
    ["find_spec", "import_module", "__import__", "importorskip", "pytest_plugins", "patch", "setattr"];

/// The files that `file` may import from `roots`, and the top-level names that it may import from anywhere.
pub(super) fn imports(roots: &[String], file: &SourceFile) -> (Vec<String>, Vec<String>) {
    let (mut paths, mut tops) = (Vec::new(), Vec::new());
    for module in imported_modules(&file.source).into_iter().chain(named_modules(&file.source)) {
        let name = module.trim_start_matches('.');
        let parts: Vec<_> = name.split('.').filter(|part| !part.is_empty()).collect();
        let starts = match module.len() - name.len() {
            0 => {
                tops.extend(parts.first().map(ToString::to_string));
                roots.to_vec()
            }
            dots => vec![beside(&file.path, &"../".repeat(dots - 1))],
        };
        for mut stem in starts {
            for part in &parts {
                stem = inside(&stem, part);
                paths.extend([format!("{stem}.py"), format!("{stem}/__init__.py")]);
            }
        }
    }
    (paths, tops)
}

/// The working folder's path is empty.
pub(super) fn inside(folder: &str, name: &str) -> String {
    normal_path(&if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") })
}

fn named_modules(source: &str) -> Vec<String> {
    // A list of plugins may go over several lines.
    let plugins = source.split_once("pytest_plugins").and_then(|(_, rest)| rest.split([']', ')']).next());
    let lines = source.lines().filter(|line| NAMING_WORDS.iter().any(|word| line.contains(word)));
    let quoted = lines.chain(plugins).flat_map(|text| text.split(['"', '\'']).skip(1).step_by(2));
    quoted.filter(|name| name.chars().all(is_name)).map(str::to_owned).collect()
}

fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '.')
}

/// Dotted names, where `from a import b` gives `a.b` since `b` may be a module.
fn imported_modules(source: &str) -> Vec<String> {
    let code: Vec<_> = source.lines().map(|line| line.split('#').next().unwrap_or_default()).collect();
    let code = code.join("\n").replace("\\\n", " ");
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
