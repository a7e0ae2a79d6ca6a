//! Any file is read, shown and replayed, or refused. The input is tried as a file, and as a chunk's content.
#![no_main]

use std::io::{Read, Write};

use callboard_api::ErrorCode;
use callboard_fuzz::{HOST, SESSIONS, World, add_seed, host};
use callboard_runtime::{Recorder, Recording};

const START: &[u8] = b"CBRECORD\x02\0";

fn add_seeds() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/recording/file");
    for (index, session) in SESSIONS.iter().enumerate() {
        let (host, recorder) = (
            host(),
            Recorder::to_sink(
                Box::new(std::fs::File::create(path).unwrap()),
                &"a seed".into(),
                Default::default(),
            )
            .unwrap(),
        );
        host.record(&recorder);
        World::on(&host).play(session);
        drop(host);
        recorder.finish().unwrap();
        let (file, mut content) = (std::fs::read(path).unwrap(), Vec::new());
        let mut rest = file.strip_prefix(START).unwrap();
        while let Some((head, body)) = rest.split_first_chunk::<12>() {
            let (chunk, after) = body.split_at(u32::from_le_bytes(head.as_chunks().0[0]) as usize);
            flate2::read::DeflateDecoder::new(chunk).read_to_end(&mut content).unwrap();
            rest = after;
        }
        assert!(Recording::read(&wrapped(&content)).unwrap().is_complete());
        add_seed("recording", &index.to_string(), &content);
    }
}

fn wrapped(content: &[u8]) -> Vec<u8> {
    let mut deflater = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::none());
    deflater.write_all(content).unwrap();
    let chunk = deflater.finish().unwrap();
    let length = (chunk.len() as u32).to_le_bytes();
    let [of_length, of_chunk] = [&length[..], &chunk].map(|bytes| crc32fast::hash(bytes).to_le_bytes());
    [START, &length, &of_length, &of_chunk, &chunk].concat()
}

libfuzzer_sys::fuzz_target!(init: add_seeds(), |data: &[u8]| {
    for recording in [data, &wrapped(data)].into_iter().filter_map(|file| Recording::read(file).ok()) {
        for error in [recording.viewer_data(&[]).err(), HOST.replay(&recording).err()].into_iter().flatten() {
            assert_ne!(error.code, ErrorCode::Internal, "{error}");
        }
    }
});
