//! Naming the files that tests leave.

const STEM_CHARS_MAX: usize = 80;

/// A file name for any text. Text that had to be changed gets a hash, so that two never share a file, even
/// where letter case does not count.
pub(crate) fn file_stem_for(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(STEM_CHARS_MAX).collect();
    if stem.replace('-', " ") == text && !stem.is_empty() {
        stem
    } else {
        format!("{stem}_{}", &blake3::hash(text.as_bytes()).to_hex()[..8])
    }
}

#[test]
fn texts_that_differ_get_names_that_differ() {
    assert_eq!(file_stem_for("the door opens"), "the-door-opens");
    let stems = ["The door opens", "the door: opens", "../the door opens"].map(file_stem_for);
    assert!(stems.iter().all(|stem| stem.starts_with("the-door-opens_")), "{stems:?}");
    assert!(stems[0] != stems[1] && stems[1] != stems[2] && stems[0] != stems[2]);
}
