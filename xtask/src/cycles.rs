//! Holds each crate's modules to importing one way.
//!
//! At every depth, the modules of one parent must have no cycle, where each stands for all that is inside it. A parent
//! and its own modules may use each other, and generated code may use what uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::{cargo, root};

/// The steps from a crate's root.
type Module = Vec<String>;
/// The paths that each module names.
type Imports = BTreeMap<Module, Vec<String>>;

/// `a::{b, c::d as e}` is `a::b` and `a::c::d`.
fn expand(tree: &str) -> Vec<String> {
    let (mut prefixes, mut path, mut paths) = (Vec::new(), String::new(), Vec::new());
    for letter in tree.chars().chain([',']) {
        match letter {
            '{' => prefixes.push(std::mem::take(&mut path).trim().to_owned()),
            ',' | '}' => {
                paths.extend(path.split_whitespace().next().map(|last| prefixes.concat() + last));
                path.clear();
                prefixes.truncate(prefixes.len() - usize::from(letter == '}' && !prefixes.is_empty()));
            }
            _ => path.push(letter),
        }
    }
    paths
}

/// What a file imports or spells out, apart from its tests and comments.
fn named_paths(text: &str) -> Vec<String> {
    let end = ["\n#[test]\n", "\n#[cfg(test)]\nmod tests"].iter().filter_map(|mark| text.find(mark)).min();
    let lines = text[..end.unwrap_or(text.len())].lines().filter_map(|line| line.split("//").next());
    let code = lines.collect::<Vec<_>>().join(" ");
    let imported = code.split("use ").skip(1).flat_map(|rest| expand(rest.split(';').next().unwrap()));
    let words = code.split(|letter: char| !(letter.is_alphanumeric() || "_:".contains(letter)));
    let spelt = words.filter(|word| word.starts_with("crate::") || word.starts_with("super::"));
    imported.chain(spelt.filter(|word| !word.ends_with(':')).map(str::to_owned)).collect()
}

fn read_modules(folder: &Path, parent: &[String], imports: &mut Imports) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let is_parents = name == "mod" || (parent.is_empty() && ["lib", "main"].contains(&name));
        let module: Module = parent.iter().cloned().chain((!is_parents).then(|| name.to_owned())).collect();
        if path.is_dir() && name != "generated" {
            read_modules(&path, &module, imports);
        } else if path.extension().is_some_and(|it| it == "rs") && !["generated", "tests"].contains(&name) {
            imports.insert(module, named_paths(&fs::read_to_string(&path).unwrap()));
        }
    }
}

/// The module that defines what `path` names in `from`, unless another crate does.
fn resolve(imports: &Imports, from: &Module, path: &str) -> Option<Module> {
    let mut module = from.clone();
    for (index, step) in path.split("::").enumerate() {
        let child = [&module[..], &[step.to_owned()]].concat();
        match step {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            "self" => {}
            _ if imports.contains_key(&child) => module = child,
            _ if index == 0 => return None,
            _ => {
                let passed_on = imports.get(&module)?.iter().find(|it| it.rsplit("::").next() == Some(step));
                return match passed_on.filter(|other| (&module, other.as_str()) != (from, path)) {
                    Some(other) => resolve(imports, &module, other),
                    None => Some(module),
                };
            }
        }
    }
    Some(module)
}

/// The imports between siblings that are part of a cycle, or lead from one to another.
fn cycles(imports: &Imports) -> BTreeSet<(String, String)> {
    let mut edges = BTreeSet::new();
    for (from, paths) in imports {
        for to in paths.iter().filter_map(|path| resolve(imports, from, path)) {
            let parting = from.iter().zip(&to).position(|(ours, theirs)| ours != theirs);
            edges.extend(parting.map(|depth| (from[..=depth].join("::"), to[..=depth].join("::"))));
        }
    }
    loop {
        let (sources, targets): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        let count = edges.len();
        edges.retain(|(from, to)| targets.contains(from) && sources.contains(to));
        if edges.len() == count {
            return edges;
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    let (mut found, mut modules) = (Vec::new(), 0);
    for package in cargo::packages(root()).unwrap() {
        let (folder, mut imports) = (cargo::folder_of(&package).unwrap().to_owned(), Imports::new());
        if folder.starts_with(root().join("host")) || folder.ends_with("xtask") {
            read_modules(&folder.join("src"), &[], &mut imports);
            found.extend(
                cycles(&imports).iter().map(|(from, to)| format!("{}: {from} uses {to}", package["name"])),
            );
            modules += imports.len();
        }
    }
    assert!(modules > 200, "only {modules} modules were read");
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_cycle_is_found_through_folders_and_what_a_parent_passes_on() {
    let files = |last: &'static str| {
        [
            ("", "pub use a::Thing;"),
            ("a", "use crate::{b::inner::{self, Part as P}, c};"),
            ("b", "use inner::Part;"),
            ("c", "use serde::Serialize; // use crate::a;"),
            ("b/inner", last),
        ]
        .map(|(name, text)| (name.split_terminator('/').map(str::to_owned).collect(), named_paths(text)))
    };
    for (last, count) in
        [("fn f(_: crate::Thing) {}", 2), ("use super::super::a;", 2), ("use crate::c::*;", 0)]
    {
        assert_eq!(cycles(&files(last).into()).len(), count, "{last}");
    }
}
