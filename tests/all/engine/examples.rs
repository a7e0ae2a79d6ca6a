//! The scripts in scenarios/examples/, which check their own results.

use crate::support::{Project, root};

#[test]
fn every_example_passes() {
    let files =
        std::fs::read_dir(root().join("scenarios/examples")).unwrap().map(|entry| entry.unwrap().path());
    let scripts: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "js")).collect();
    assert!(scripts.len() >= 9);
    for script in scripts {
        // An example that has a level of its own keeps it under the same name.
        let level = Some(script.with_extension("toml"))
            .filter(|level| level.exists())
            .unwrap_or_else(|| "Empty".into());
        let arguments = ["run", script.to_str().unwrap(), "--level", level.to_str().unwrap(), "--json"];
        assert_eq!(Project::new(&[]).callboard(&arguments).exits(0).json()["outcome"], "passed");
    }
}
