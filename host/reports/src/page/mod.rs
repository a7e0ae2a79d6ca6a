//! A recording as a web page. The page's program is in `viewer/`.
//!
//! Invariant: a page loads nothing from a network, and users' text is in it only escaped or as base64.

use std::io::Write;

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use callboard_runner::outputs::Kind;
use callboard_runtime::Recording;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use quick_xml::escape::escape;
use serde_json::json;

/// Built by `cargo xtask viewer`.
pub const PROGRAM: &str = include_str!("generated/viewer.js");
/// What pages that do not hold the program call it.
pub const PROGRAM_FILE: &str = "viewer.js";

pub const KIND: Kind = Kind { name: "a recording's page", recognises: |head| is_document(head, "viewer") };
pub(crate) const PROGRAM_KIND: Kind = Kind {
    name: "Callboard's viewer",
    recognises: |head| {
        String::from_utf8_lossy(head).contains("commands, events or lines up to here are not shown")
    },
};

/// What a page says besides the recording.
#[derive(Default)]
pub struct Page<'a> {
    pub title: &'a str,
    pub verdict: &'a str,
    /// Where a replay parted from the recording: a world's index, a frame and how.
    pub differences: Vec<(usize, u64, &'a str)>,
    /// Whether it loads [`PROGRAM_FILE`] from beside it, rather than standing alone.
    pub shares_program: bool,
}

pub fn document(title: &str, class: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src 'unsafe-inline' 'self' file:; style-src 'unsafe-inline'; img-src data:\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>{} · Callboard</title>\n<style>\n{}</style>\n\
         <body class=\"{class}\">\n{body}</body>\n</html>\n",
        escape(title),
        include_str!("style.css"),
    )
}

/// Whether [`document`] made it, with this class.
pub(crate) fn is_document(head: &[u8], class: &str) -> bool {
    let head = String::from_utf8_lossy(head);
    head.starts_with("<!doctype html>\n")
        && head.contains(" · Callboard</title>\n")
        && head.contains(&format!("\n<body class=\"{class}\">\n"))
}

impl Page<'_> {
    pub fn render(&self, recording: &Recording) -> Result<String> {
        let differences = self.differences.iter();
        let differences: Vec<_> = differences
            .map(|(world, frame, text)| json!({"world": world, "frame": frame, "text": text}))
            .collect();
        let summary = json!({ "differences": differences }).to_string();
        let mut deflater = DeflateEncoder::new(Vec::new(), Compression::new(4));
        let places: Vec<_> = self.differences.iter().map(|(world, frame, _)| (*world, *frame)).collect();
        let data = recording.viewer_data(&places)?;
        deflater.write_all(&(summary.len() as u32).to_le_bytes())?;
        deflater.write_all(summary.as_bytes())?;
        data.parts.into_iter().try_for_each(|part| deflater.write_all(&part))?;
        let verdict = data.omissions.map_or(self.verdict.to_owned(), |it| format!("{}; {it}", self.verdict));
        let program =
            if self.shares_program { format!(" src=\"{PROGRAM_FILE}\">") } else { format!(">{PROGRAM}") };
        let body = format!(
            "<header><h1>{}</h1><select id=\"world\" aria-label=\"World\" hidden></select>\
             <span class=\"verdict\">{}</span></header>\n{}\
             <script id=\"recording\" type=\"text/plain\">{}</script>\n<script{program}</script>\n",
            escape(self.title),
            escape(verdict),
            include_str!("body.html"),
            STANDARD.encode(deflater.finish()?),
        );
        Ok(document(self.title, "viewer", &body))
    }
}

#[test]
fn the_program_cannot_end_its_own_element_and_is_recognised() {
    assert!(!PROGRAM.to_lowercase().contains("</script") && !PROGRAM.contains("<!--"));
    assert!((PROGRAM_KIND.recognises)(PROGRAM.as_bytes()));
}
