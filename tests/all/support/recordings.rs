//! Takes a recording's file apart and puts it together again, as docs/recordings.md describes it.

use std::io::{Read, Write};
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

pub(crate) fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut checksum = flate2::Crc::new();
    checksum.update(bytes);
    checksum.sum().to_le_bytes()
}

fn chunks(file: &[u8]) -> Vec<Vec<u8>> {
    let (mut rest, mut chunks) = (&file[10..], Vec::new());
    while let Some((head, body)) = rest.split_first_chunk::<12>() {
        let (deflated, after) = body.split_at(u32::from_le_bytes(head.as_chunks().0[0]) as usize);
        let mut chunk = Vec::new();
        flate2::read::DeflateDecoder::new(deflated).read_to_end(&mut chunk).unwrap();
        chunks.push(chunk);
        rest = after;
    }
    chunks
}

/// Everything in a recording, inflated.
pub(crate) fn content(file: &Path) -> String {
    String::from_utf8_lossy(&chunks(&std::fs::read(file).unwrap()).concat()).into_owned()
}

/// Replaces the first `old` in a recording with `new`, which is as long, and mends the checksums.
pub(crate) fn tamper(file: &Path, old: &str, new: &str) {
    let mut bytes = std::fs::read(file).unwrap();
    let mut chunks = chunks(&bytes);
    let place = chunks.iter_mut().find_map(|chunk| {
        let start = chunk.windows(old.len()).position(|window| window == old.as_bytes())?;
        Some(&mut chunk[start..start + old.len()])
    });
    place.unwrap_or_else(|| panic!("the recording has no {old:?}")).copy_from_slice(new.as_bytes());
    bytes.truncate(10);
    for chunk in chunks {
        let mut deflater = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::fast());
        deflater.write_all(&chunk).unwrap();
        let deflated = deflater.finish().unwrap();
        let length = (deflated.len() as u32).to_le_bytes();
        bytes.extend([&length[..], &checksum(&length), &checksum(&deflated), &deflated].concat());
    }
    std::fs::write(file, bytes).unwrap();
}

/// What a recording's page gives to its viewer, inflated. It is empty for another page.
pub(crate) fn page_content(file: &Path) -> Vec<u8> {
    let (page, mut inflated) = (std::fs::read_to_string(file).unwrap(), Vec::new());
    if let Some((_, rest)) = page.split_once(r#"<script id="recording" type="text/plain">"#) {
        let deflated = STANDARD.decode(rest.split('<').next().unwrap()).unwrap();
        flate2::read::DeflateDecoder::new(&*deflated).read_to_end(&mut inflated).unwrap();
    }
    inflated
}

/// Checks that a text is in no name and no content of the files in a folder, however they are packed.
#[track_caller]
pub(crate) fn assert_nowhere_in(folder: &Path, text: &str) {
    for file in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        assert!(!file.to_string_lossy().contains(text), "{}", file.display());
        let unpacked = match file.extension().and_then(|it| it.to_str()) {
            _ if file.is_dir() => {
                assert_nowhere_in(&file, text);
                continue;
            }
            Some("cbr") => content(&file).into_bytes(),
            Some("html") => page_content(&file),
            _ => Vec::new(),
        };
        let all = [std::fs::read(&file).unwrap(), unpacked].concat();
        assert!(!String::from_utf8_lossy(&all).contains(text), "{} has {text:?}", file.display());
    }
}
