//! A recording as a web page.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use callboard_runner::outputs::Kind;
use callboard_runner::{PictureDifference, TestResult};
use callboard_runtime::Recording;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use quick_xml::escape::escape;
use serde_json::{Value, json};

use crate::document::{Document, VIEWER_PROGRAM, is_document, script};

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
    /// A test's status, or `differs` for a replay that does.
    pub status: &'a str,
    pub verdict: &'a str,
    /// Where a replay parted from the recording: a world's index, a frame and how.
    pub differences: Vec<(usize, u64, &'a str)>,
    /// The command line that makes the run again.
    pub rerun: Option<&'a str>,
    /// The name of the page beside it that lists it.
    pub index: Option<&'a str>,
    pub pictures: &'a [PictureDifference],
    /// Whether it loads [`PROGRAM_FILE`] from beside it, rather than standing alone.
    pub shares_program: bool,
}

fn picture(file: &Path) -> Option<String> {
    std::fs::read(file).ok().map(|png| STANDARD.encode(png))
}

impl<'a> Page<'a> {
    pub fn of_test(title: &'a str, result: &'a TestResult) -> Self {
        let (rerun, pictures) = result
            .details
            .as_ref()
            .map(|it| (it.rerun.as_deref(), &*it.picture_differences))
            .unwrap_or_default();
        Self { title, status: result.status.as_str(), rerun, pictures, ..Self::default() }
    }

    /// What the viewer takes: all but the recording as JSON, and that deflated, in base64.
    pub fn data(&self, recording: &Recording) -> Result<(Value, String)> {
        let places: Vec<_> = self.differences.iter().map(|(world, frame, _)| (*world, *frame)).collect();
        let (data, mut deflater) =
            (recording.viewer_data(&places)?, DeflateEncoder::new(Vec::new(), Compression::new(4)));
        data.parts.into_iter().try_for_each(|part| deflater.write_all(&part))?;
        let pictures = self.pictures.iter().map(|it| {
            let marked = it.marked.as_deref().and_then(picture);
            let stored = marked.as_ref().and_then(|_| picture(&it.stored));
            json!({ "name": it.name, "stored": stored, "actual": picture(&it.actual), "marked": marked })
        });
        let verdict = [self.verdict, data.omissions.as_deref().unwrap_or_default()]
            .into_iter()
            .filter(|it| !it.is_empty());
        let about = json!({
            "title": self.title,
            "status": self.status,
            "verdict": verdict.collect::<Vec<_>>().join("; "),
            "differences": self.differences,
            "rerun": self.rerun,
            "index": self.index,
            "pictures": pictures.collect::<Value>(),
        });
        Ok((about, STANDARD.encode(deflater.finish()?)))
    }

    pub fn render(&self, recording: &Recording) -> Result<String> {
        let (about, recording) = self.data(recording)?;
        let (program, need) = match self.shares_program {
            true => (format!("<script src=\"{PROGRAM_FILE}\"></script>\n"), SHARED_PROGRAM),
            false => (script(VIEWER_PROGRAM), "This page needs JavaScript."),
        };
        let fallback = format!("<p>{} {}</p><p>{need}</p>", self.status, escape(self.verdict));
        let scripts = format!("<script id=\"recording\" type=\"text/plain\">{recording}</script>\n{program}");
        Ok(Document {
            title: self.title,
            class: "viewer",
            fallback: &fallback,
            data: &about,
            scripts: &scripts,
        }
        .text())
    }
}

const SHARED_PROGRAM: &str = "This page needs JavaScript, and the file viewer.js beside it, which the pages of passed tests \
    share. Send the whole folder, or make a page that stands alone from the test's .cbr file, with \
    <code>callboard replay FILE.cbr --html page.html</code>.";

#[test]
fn the_program_is_recognised() {
    assert!((PROGRAM_KIND.recognises)(VIEWER_PROGRAM.as_bytes()));
}
