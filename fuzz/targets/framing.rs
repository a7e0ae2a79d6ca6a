//! A stream gives the same messages however it is cut. The first byte decides the cuts.
#![no_main]

use callboard_wire::{Piece, Splitter};

fn pieces(stream: &[u8], chunk_bytes: usize, is_unauthenticated: bool) -> Vec<Option<Vec<u8>>> {
    let (mut splitter, mut found) = (Splitter::default(), Vec::new());
    splitter.is_unauthenticated = is_unauthenticated;
    for chunk in stream.chunks(chunk_bytes).map(Some).chain([None]) {
        match chunk {
            Some(chunk) => splitter.space().extend_from_slice(chunk),
            None => splitter.end(),
        }
        while let Some(piece) = splitter.next_piece() {
            match piece {
                Piece::Message(bytes) => found.push(Some(bytes.to_vec())),
                Piece::Skipped(_) => found.push(None),
                Piece::Garbage(_) => return found,
            }
        }
    }
    found
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, stream)) = data.split_first() else { return };
    let (chunk_bytes, is_unauthenticated) = (usize::from(choice >> 1) + 1, choice & 1 == 1);
    assert_eq!(
        pieces(stream, chunk_bytes, is_unauthenticated),
        pieces(stream, usize::MAX, is_unauthenticated)
    );
});
