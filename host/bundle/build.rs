//! Lists the files that `files.txt` names.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let (own, mut rows) = (folder("CARGO_MANIFEST_DIR"), Vec::new());
    // A packed crate has no repository around it. scripts/package-crates copies the files in.
    let packed = Some(own.join("packed")).filter(|packed| packed.is_dir());
    println!("cargo::rerun-if-changed=files.txt");
    for line in fs::read_to_string(own.join("files.txt"))?.lines().filter(|line| !line.starts_with('#')) {
        let (name, path) = line.split_once(' ').expect("a line has a name and a path");
        let path =
            packed.as_ref().map_or_else(|| own.join("../..").join(path.trim()), |packed| packed.join(name));
        println!("cargo::rerun-if-changed={}", path.display());
        list(&path, name, &mut rows)
            .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
    }
    rows.sort();
    rows.dedup();
    fs::write(folder("OUT_DIR").join("files.rs"), format!("[{}]", rows.concat()))
}

fn list(path: &Path, name: &str, rows: &mut Vec<String>) -> io::Result<()> {
    let path = path.canonicalize()?;
    if path.is_file() {
        let name = name.trim_end_matches(".in");
        rows.push(format!("({name:?}, include_bytes!({path:?})),\n"));
        return Ok(());
    }
    for entry in fs::read_dir(&path)? {
        let entry = entry?;
        let own_name = entry.file_name().to_string_lossy().into_owned();
        let is_litter =
            own_name.starts_with('.') || ["__pycache__", "node_modules", "target"].contains(&&*own_name);
        if !is_litter {
            list(&entry.path(), &format!("{name}/{own_name}"), rows)?;
        }
    }
    Ok(())
}
