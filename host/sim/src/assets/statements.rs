//! The lines of OBJ, MTL and text STL files: a keyword, and then numbers or a name.

use callboard_api::excerpt;

use super::import::METRES_MAX;

/// Each statement's line number, keyword in lower case, and the rest. A backslash continues a line.
pub(super) fn statements(text: &str) -> impl Iterator<Item = (usize, String, String)> {
    let mut lines = text
        .lines()
        .map(|line| line.trim_matches(|it: char| it.is_whitespace() || "\u{feff}\u{1a}\0".contains(it)))
        .zip(1..);
    std::iter::from_fn(move || {
        let (first, number) = lines.find(|(line, _)| !line.is_empty() && !line.starts_with('#'))?;
        let mut line = first.to_owned();
        while line.ends_with('\\') {
            line.pop();
            line.extend([" ", lines.next().map_or("", |(next, _)| next)]);
        }
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        Some((number, keyword.to_ascii_lowercase(), rest.trim().to_owned()))
    })
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split('#').next().unwrap_or_default().split_whitespace()
}

/// The first `N` numbers, of which `needed` have to be there. Some exporters write a decimal comma.
pub(super) fn numbers<const N: usize>(text: &str, needed: usize) -> Result<[f64; N], String> {
    let (mut all, mut count) = ([0.0; N], 0);
    for (number, word) in all.iter_mut().zip(words(text)) {
        *number = (word.parse().or_else(|_| word.replacen(',', ".", 1).parse()).ok())
            .filter(|number: &f64| number.abs() <= METRES_MAX)
            .ok_or_else(|| {
                format!("`{}` is not a number from -{METRES_MAX} to {METRES_MAX}", excerpt(word))
            })?;
        count += 1;
    }
    if count < needed { Err(format!("expected {needed} numbers, but found {count}")) } else { Ok(all) }
}

/// What is left of a name if all that follows a space and `#` is a comment.
pub(super) fn before_comment(text: &str) -> &str {
    text.split(" #").next().unwrap_or_default().trim_end()
}
