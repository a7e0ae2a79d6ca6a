//! Takes secrets out of entries, and puts them back for a replay.
//!
//! Invariant: with the same secrets an entry comes back byte for byte. Without them, the viewer gets a masked one.

use callboard_api::Error;
use serde_json::Value;

use crate::entries::{Entry, Redacted, damaged, from_bytes, to_bytes};
use crate::file::CONTENT_BYTES_MAX;
use crate::secrets::{Found, Secrets};

/// What to write in place of an entry whose bytes are `encoded`, if it holds a secret.
pub(crate) fn redact(encoded: &[u8], secrets: &Secrets) -> Option<Entry> {
    let found = Some(secrets.find(encoded)).filter(|found| !found.is_empty())?;
    let stand_in = masked(from_bytes(encoded).expect("it was just encoded"), secrets);
    if matches!(stand_in, Entry::Note(_)) {
        return Some(stand_in);
    }
    let (mut pieces, mut at) = (Vec::new(), 0);
    for Found { range, place } in found {
        pieces.push((encoded[at..range.start].to_vec(), place, range.len()));
        at = range.end;
    }
    Some(Entry::Redacted(Redacted { pieces, rest: encoded[at..].to_vec(), stand_in: to_bytes(&stand_in) }))
}

fn masked(entry: Entry, secrets: &Secrets) -> Entry {
    let mask = |json: &str| {
        let mut value = serde_json::from_str(json).unwrap_or(Value::Null);
        secrets.mask_json(&mut value);
        value.to_string()
    };
    match entry {
        Entry::Opened(json) => Entry::Opened(mask(&json)),
        Entry::ScriptEnded(json) => Entry::ScriptEnded(mask(&json)),
        Entry::Note(json) => Entry::Note(mask(&json)),
        Entry::Changes(mut changes) => {
            changes.described.iter_mut().for_each(|(_, fields)| *fields = mask(fields));
            Entry::Changes(changes)
        }
        // A blob has lengths in it, which have to stay right.
        Entry::Blob(key, mut bytes) => {
            secrets.find(&bytes).into_iter().for_each(|found| bytes[found.range].fill(b'*'));
            Entry::Blob(key, bytes)
        }
        // The viewer needs none of the others.
        _ => Entry::Frames(0),
    }
}

/// The entry itself, or without `secrets` its stand-in.
pub(crate) fn resolve(redacted: Redacted, secrets: Option<&Secrets>) -> Result<Entry, Error> {
    let Some(secrets) = secrets else { return from_bytes(&redacted.stand_in) };
    let mut encoded = Vec::new();
    for (before, place, length) in redacted.pieces {
        let piece = secrets.piece(place, length).filter(|_| (encoded.len() as u64) < CONTENT_BYTES_MAX);
        encoded.extend(before);
        encoded.extend(piece.ok_or_else(|| damaged("it does not fit the values of its variables"))?);
    }
    encoded.extend(redacted.rest);
    from_bytes(&encoded)
}
