//! Finds the values of granted variables in what a run gives out.
//!
//! Invariant: recordings refer to a spelling by its place in [`spellings`], so a change there is a new format version.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use callboard_api::RunReport;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A shorter value, such as `1` or `debug`, is in too many other texts.
const VALUE_CHARS_MIN: usize = 8;
/// A piece of a value is masked wherever it stands from this length on, or if it is half of the value.
const PIECE_BYTES_MIN: usize = 16;
/// And from this length, where a message has cut the value short.
const CUT_PIECE_BYTES_MIN: usize = 4;
const ELLIPSES: [&str; 3] = ["...", "…", "\u{fffd}"];
/// Of the places in the values that have the same eight bytes. It bounds the work for each byte of text.
const PLACES_MAX: usize = 8;

type Window = [u8; VALUE_CHARS_MIN];

/// The values to mask. By default there are none, which costs nothing.
#[derive(Clone, Default)]
pub struct Secrets(Option<Arc<Index>>);

/// A spelling's number, and an offset in it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Place(usize, usize);

/// Where a text has a secret, or a piece of one.
pub(crate) struct Found {
    pub(crate) range: Range<usize>,
    pub(crate) place: Place,
}

#[derive(Default)]
struct Index {
    /// Each with its variable's name.
    spellings: Vec<(Arc<str>, String)>,
    windows: HashMap<Window, Vec<Place>>,
    /// Rules most windows out faster than the map does.
    filter: Vec<bool>,
    /// The starts and the ends of the spellings that are shorter than a window.
    heads: HashMap<Vec<u8>, Place>,
    tails: HashMap<Vec<u8>, Place>,
}

fn filter_slot(window: &Window) -> usize {
    (u64::from_le_bytes(*window).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize
}

/// Tells most changes of a secret. It is too short to confirm a guess, since one in 65,536 fits.
pub fn short_check(bytes: &[u8]) -> u16 {
    u16::from_le_bytes(blake3::hash(bytes).as_bytes().as_chunks().0[0])
}

fn strings_in(value: Value, strings: &mut Vec<String>) {
    match value {
        Value::String(text) => strings.push(text),
        Value::Array(items) => items.into_iter().for_each(|item| strings_in(item, strings)),
        Value::Object(fields) => fields.into_values().for_each(|field| strings_in(field, strings)),
        _ => {}
    }
}

fn in_json(text: &str) -> String {
    let quoted = Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

/// The value, its lines, and its strings if it is JSON: each as it is, and as source code, JSON, a URL or base64 would have it.
fn spellings(value: &str) -> Vec<String> {
    let mut parts = vec![value.to_owned()];
    serde_json::from_str(value).into_iter().for_each(|json| strings_in(json, &mut parts));
    let lines: Vec<_> =
        parts.iter().flat_map(|part| part.lines()).map(|line| line.trim().to_owned()).collect();
    let is_long = |part: &String| part.chars().count() >= VALUE_CHARS_MIN;
    let spelt = parts.into_iter().chain(lines).filter(is_long).flat_map(|part| {
        let in_ascii = |unit: u16| match u8::try_from(unit) {
            Ok(byte @ ..0x80) => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        let in_url = |byte: u8| match byte {
            _ if byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte) => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        };
        // Without the letters that also depend on the bytes around it.
        let in_base64 = |before: usize| {
            let encoded = STANDARD_NO_PAD.encode([&[0; 2][..before], part.as_bytes()].concat());
            encoded[(before * 4).div_ceil(3)..(before + part.len()) * 4 / 3].to_owned()
        };
        // As pytest writes a parameter in the name of a test, and then in that of its temporary folder.
        let in_python = |letter: char| match u32::from(letter) {
            _ if matches!(letter, '\\' | '\n' | '\r' | '\t') => letter.escape_default().to_string(),
            0x20..0x7f => letter.to_string(),
            code @ ..0x100 => format!("\\x{code:02x}"),
            code @ ..0x1_0000 => format!("\\u{code:04x}"),
            code => format!("\\U{code:08x}"),
        };
        let in_python: String = part.chars().map(in_python).collect();
        let written = [
            part.clone(),
            in_json(&part).encode_utf16().map(in_ascii).collect(),
            in_python.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_"),
            in_python,
            part.replace('\\', r"\\").replace('\'', r"\'"),
        ];
        let nested = written.map(|text| [text.clone(), in_json(&text), in_json(&in_json(&text))]);
        nested
            .into_iter()
            .flatten()
            .chain([part.bytes().map(in_url).collect()])
            .chain([0, 1, 2].map(in_base64))
    });
    let mut seen = std::collections::HashSet::new();
    spelt.filter(|spelling| seen.insert(spelling.clone())).collect()
}

impl Index {
    fn add(&mut self, name: &Arc<str>, spelling: String) {
        let (number, bytes) = (self.spellings.len(), spelling.as_bytes());
        for (offset, window) in bytes.array_windows().enumerate() {
            self.filter[filter_slot(window)] = true;
            let places = self.windows.entry(*window).or_default();
            places.extend((offset == 0 || places.len() < PLACES_MAX).then_some(Place(number, offset)));
        }
        for length in CUT_PIECE_BYTES_MIN..VALUE_CHARS_MIN {
            let last = bytes.len() - length;
            self.heads.entry(bytes[..length].to_vec()).or_insert(Place(number, 0));
            self.tails.entry(bytes[last..].to_vec()).or_insert(Place(number, last));
        }
        self.spellings.push((name.clone(), spelling));
    }

    /// The longest piece of a secret that starts at `at`, and is to be masked.
    fn piece_at(&self, text: &[u8], at: usize) -> Option<(usize, Place)> {
        let window = text[at..].first_chunk().filter(|window| self.filter[filter_slot(window)])?;
        let pieces = self.windows.get(window)?.iter().filter_map(|&Place(number, offset)| {
            let spelling = &self.spellings[number].1;
            let alike =
                spelling.get(offset..)?.bytes().zip(&text[at..]).take_while(|(one, other)| one == *other);
            let length = spelling.floor_char_boundary(offset + alike.count()) - offset;
            let is_cut = |it: &&str| {
                text[..at].ends_with(it.as_bytes()) || text[at + length..].starts_with(it.as_bytes())
            };
            (length >= PIECE_BYTES_MIN.min(spelling.len() / 2) || ELLIPSES.iter().any(is_cut))
                .then_some((length, Place(number, offset)))
        });
        pieces.max_by_key(|(length, _)| *length)
    }

    /// The same for a piece that is shorter than a window, and so counts only beside an ellipsis.
    fn short_piece_at(&self, text: &[u8], at: usize) -> Option<(usize, Place)> {
        let may_start_one = |byte: &u8| matches!(byte, b'.' | 0x80..);
        if !text[at.saturating_sub(1)..].iter().take(VALUE_CHARS_MIN + 1).any(may_start_one) {
            return None;
        }
        let follows_one = ELLIPSES.iter().any(|it| text[..at].ends_with(it.as_bytes()));
        (CUT_PIECE_BYTES_MIN..VALUE_CHARS_MIN).rev().find_map(|length| {
            let (piece, rest) = text[at..].split_at_checked(length)?;
            let head = || {
                ELLIPSES.iter().any(|it| rest.starts_with(it.as_bytes())).then(|| self.heads.get(piece))?
            };
            let &Place(number, offset) =
                follows_one.then(|| self.tails.get(piece)).flatten().or_else(head)?;
            self.spellings[number].1.get(offset..offset + length).map(|_| (length, Place(number, offset)))
        })
    }
}

impl Secrets {
    /// From names and values.
    pub fn new(variables: &[(String, String)]) -> Self {
        let mut index = Index::default();
        for (name, value) in variables {
            for spelling in spellings(value) {
                index.filter.resize(1 << 16, false);
                index.add(&name.as_str().into(), spelling);
            }
        }
        Self((!index.spellings.is_empty()).then(|| Arc::new(index)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// In order, and none inside a character.
    pub(crate) fn find(&self, text: &[u8]) -> Vec<Found> {
        let Some(index) = &self.0 else { return Vec::new() };
        let (mut found, mut at) = (Vec::new(), 0);
        while at < text.len() {
            let piece = index.piece_at(text, at).or_else(|| index.short_piece_at(text, at));
            found.extend(piece.map(|(length, place)| Found { range: at..at + length, place }));
            at += piece.map_or(1, |(length, _)| length);
        }
        found
    }

    /// What [`Secrets::find`] found there.
    pub(crate) fn piece(&self, Place(number, offset): Place, length: usize) -> Option<&[u8]> {
        self.0.as_ref()?.spellings.get(number)?.1.as_bytes().get(offset..)?.get(..length)
    }

    /// With `[masked NAME]` in place of each value.
    pub fn mask<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let found = self.find(text.as_bytes());
        let Some(index) = self.0.as_ref().filter(|_| !found.is_empty()) else { return text.into() };
        let (mut masked, mut at) = (String::new(), 0);
        for Found { range, place } in found {
            masked.extend([&text[at..range.start], "[masked ", &index.spellings[place.0].0, "]"]);
            at = range.end;
        }
        (masked + &text[at..]).into()
    }

    pub fn mask_in_place(&self, text: &mut String) {
        if let Cow::Owned(masked) = self.mask(text) {
            *text = masked;
        }
    }

    /// Names of fields too. A number that is masked becomes a string.
    pub fn mask_json(&self, value: &mut Value) {
        match value {
            _ if self.is_empty() => {}
            Value::String(text) => self.mask_in_place(text),
            Value::Number(number) => {
                if let Cow::Owned(masked) = self.mask(&number.to_string()) {
                    *value = masked.into();
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.mask_json(item)),
            Value::Object(fields) => {
                for (mut name, mut field) in std::mem::take(fields) {
                    self.mask_in_place(&mut name);
                    self.mask_json(&mut field);
                    fields.insert(name, field);
                }
            }
            Value::Null | Value::Bool(_) => {}
        }
    }

    /// All that it says of a failure.
    pub fn mask_failure(&self, report: &mut RunReport) {
        let details = [&mut report.expected, &mut report.actual, &mut report.stack].into_iter().flatten();
        details.chain([&mut report.message]).for_each(|text| self.mask_in_place(text));
    }
}

#[test]
fn a_value_is_masked_however_it_is_spelt_or_cut() {
    let variables = [
        ("KEY", "sk-4f9c2e71b0d84a6f93c5"),
        ("WORD", "pa\"ss é/word"),
        ("PEM", "first line\r\nsecond line\n"),
        ("JSON", r#"{"inner": "an inner secret"}"#),
        ("SHORT", "sévén77"),
        ("URL", "https://example.test/hook"),
    ];
    let secrets = Secrets::new(&variables.map(|(name, value)| (name.to_owned(), value.to_owned())));
    for (text, masked) in [
        ("<sk-4f9c2e71b0d84a6f93c5sk-4f9c2e71b0d84a6f93c5>", "<[masked KEY][masked KEY]>"),
        ("'sk-4f9c2e7…' and 'sk-4f...6f93c5'", "'[masked KEY]…' and '[masked KEY]...[masked KEY]'"),
        ("unexpected token: 'sk-4f9c2e71b'", "unexpected token: '[masked KEY]'"),
        ("- 9c2e71b0d84a6f93", "- [masked KEY]"),
        ("pa\"ss é/word", "[masked WORD]"),
        (r#"pa\"ss é/word pa\\\"ss é/word pa\"ss \u00e9/word"#, "[masked WORD] [masked WORD] [masked WORD]"),
        ("?p=pa%22ss%20%C3%A9%2Fword", "?p=[masked WORD]"),
        ("pa\"ss ê…", "pa\"ss ê…"),
        ("Basic YTpzay00ZjljMmU3MWIwZDg0YTZmOTNjNQ==", "Basic YTp[masked KEY]Q=="),
        ("second line", "[masked PEM]"),
        ("an inner secret", "[masked JSON]"),
        ("sévén77 at https://other.test", "sévén77 at https://other.test"),
    ] {
        assert_eq!(secrets.mask(text), masked);
    }
    let mut value = serde_json::json!({"12345678": [12_345_678, 1]});
    Secrets::new(&[("PIN".into(), "12345678".into())]).mask_json(&mut value);
    assert_eq!(value, serde_json::json!({"[masked PIN]": ["[masked PIN]", 1]}));
}
