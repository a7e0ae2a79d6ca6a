//! Any message is refused with a short reason, or is a request that reads back as it is written.
#![no_main]

use callboard_api::Request;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    match callboard_wire::parse_request(data) {
        Ok(envelope) if envelope.request.check().is_ok() => {
            let written = serde_json::to_value(&envelope.request).unwrap();
            let again = Request::from_json(envelope.request.command(), written, &mut Vec::new());
            assert_eq!(again, Ok(envelope.request));
        }
        Ok(_) => {}
        Err(refusal) => assert!(refusal.error.message.len() < 4000, "{}", refusal.error),
    }
});
