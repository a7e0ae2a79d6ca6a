//! Naming and writing the files that tests leave.

use std::path::Path;
use std::{fs, io};

const STEM_CHARS_MAX: usize = 80;

/// A file name for any text. Text that had to be changed gets a hash, so that two never share a file, even
/// where letter case does not count.
pub fn file_stem_for(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(STEM_CHARS_MAX).collect();
    if stem.replace('-', " ") == text && !stem.is_empty() {
        stem
    } else {
        format!("{stem}_{}", &blake3::hash(text.as_bytes()).to_hex()[..8])
    }
}

/// Writes a whole file or nothing, since several seeds of one test may write it at once.
pub fn write_file(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let draft = folder.join(format!(".{}.{:?}.draft", std::process::id(), std::thread::current().id()));
    fs::write(&draft, bytes)?;
    fs::rename(&draft, file).inspect_err(|_| drop(fs::remove_file(&draft)))
}

#[test]
fn texts_that_differ_get_names_that_differ() {
    assert_eq!(file_stem_for("the door opens"), "the-door-opens");
    let stems = ["The door opens", "the door: opens", "../the door opens"].map(file_stem_for);
    assert!(stems.iter().all(|stem| stem.starts_with("the-door-opens_")), "{stems:?}");
    assert!(stems[0] != stems[1] && stems[1] != stems[2] && stems[0] != stems[2]);
}
