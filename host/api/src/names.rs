//! Matching the names that people type, and quoting them back.

/// Keeps a message short however long the text that it quotes.
const EXCERPT_CHARS_MAX: usize = 120;

/// Whether two command or field names are the same but for letter case, `_` and `-`.
pub fn same_name(left: &str, right: &str) -> bool {
    left == right || folded(left).eq(folded(right))
}

fn folded(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|letter| !matches!(letter, b'_' | b'-')).map(|letter| letter.to_ascii_lowercase())
}

fn folded_text(name: &str) -> String {
    String::from_utf8(folded(name).collect()).expect("only ASCII was changed")
}

/// The candidate that `typed` was probably meant to be.
pub(crate) fn near_miss<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > 4 * EXCERPT_CHARS_MAX {
        return None;
    }
    let typed = folded_text(typed);
    let letters = typed.chars().count();
    let edits_max = (letters / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len() <= 4 * EXCERPT_CHARS_MAX)
        .filter_map(|candidate| {
            let name = folded_text(candidate);
            let is_part =
                typed.len().min(name.len()) >= 4 && (name.contains(&typed) || typed.contains(&name));
            if !is_part && letters.abs_diff(name.chars().count()) > edits_max {
                return None;
            }
            let edits = strsim::osa_distance(&typed, &name);
            (edits <= edits_max || is_part).then_some((edits, candidate))
        })
        .min_by_key(|(edits, _)| *edits)
        .map(|(_, candidate)| candidate)
}

/// `` (did you mean `X`?)``, with its leading space, or nothing if no candidate is close.
pub fn did_you_mean<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    near_miss(typed, candidates).map(|name| format!(" (did you mean `{name}`?)")).unwrap_or_default()
}

/// A user's text, cut to a length that fits in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS_MAX) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[test]
fn near_misses_are_found_and_strangers_are_not() {
    let candidates = ["SpawnActor", "DestroyActor", "Ping", "GetActorLocation"];
    for (typed, meant) in [
        ("SpwanActor", Some("SpawnActor")),
        ("spawn", Some("SpawnActor")),
        ("Pong", Some("Ping")),
        ("get_actor_locaton", Some("GetActorLocation")),
        ("Teleport", None),
        ("", None),
    ] {
        assert_eq!(near_miss(typed, candidates), meant, "{typed}");
    }
}
