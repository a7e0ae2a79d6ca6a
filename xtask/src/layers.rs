//! Holds the crates to the dependency rules in the table of docs/architecture.md, and the checkout to what every
//! system can clone.

use std::collections::BTreeSet;
use std::fs;

use crate::{cargo, root};

/// What a cell has in backticks.
fn names(cell: &str) -> BTreeSet<&str> {
    cell.split('`').skip(1).step_by(2).collect()
}

#[test]
fn each_crate_depends_only_on_what_the_map_allows() {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let packages = cargo::packages(root()).unwrap();
    let in_host = packages.iter().filter_map(|package| {
        let folder = cargo::folder_of(package).unwrap();
        Some((folder.strip_prefix(root().join("host")).ok()?.to_str()?.to_owned(), package))
    });
    let in_host: Vec<_> = in_host.collect();
    assert!(in_host.len() > 1, "cargo lists no crates in host/");

    for (folder, package) in in_host {
        let row = page.lines().find_map(|line| line.strip_prefix(&format!("| `host/{folder}` |")));
        let row = row.unwrap_or_else(|| panic!("the map has no row for host/{folder}"));
        let [_, uses, never_reaches, _] = row.split('|').collect::<Vec<_>>()[..] else { panic!("{row}") };

        let direct = package["dependencies"].as_array().unwrap().iter().filter(|it| it["kind"] != "dev");
        let ours = direct.filter_map(|it| it["name"].as_str()?.strip_prefix("callboard-"));
        assert_eq!(
            ours.collect::<BTreeSet<_>>(),
            names(uses),
            "what host/{folder} uses, and what the map says"
        );

        let reached = cargo::linked(root(), &["--package", package["name"].as_str().unwrap()]).unwrap();
        for library in names(never_reaches) {
            assert!(
                packages.iter().any(|it| it["name"] == library),
                "the map names {library}, which nothing uses"
            );
            assert!(
                reached.iter().all(|(name, _)| name != library),
                "host/{folder} must not reach {library}"
            );
        }
    }
}

/// A default clone on Windows writes each as a small text file.
#[test]
fn git_holds_no_symbolic_link() {
    let listing =
        std::process::Command::new("git").args(["ls-files", "--stage"]).current_dir(root()).output().unwrap();
    let listing = String::from_utf8(listing.stdout).unwrap();
    assert!(listing.contains("Cargo.toml"), "git lists no files");
    assert_eq!(listing.lines().filter(|line| line.starts_with("120000")).collect::<Vec<_>>(), [""; 0]);
}
