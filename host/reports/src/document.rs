//! What every page is made of: its data as JSON, and a program from `viewer/` that shows it.
//!
//! Invariant: a page loads nothing from a network, and users' text is in it only escaped, as JSON or as base64.

use quick_xml::escape::escape;
use serde_json::Value;

/// Built by `cargo xtask viewer`. This one has no 3D scene, and is a tenth of the other's size.
pub(crate) const REPORT_PROGRAM: &str = include_str!("generated/report.js");
pub(crate) const VIEWER_PROGRAM: &str = include_str!("generated/viewer.js");

pub struct Document<'a> {
    pub title: &'a str,
    /// Which kind of page it is.
    pub class: &'a str,
    /// What stands in its place if the program does not run, as HTML.
    pub fallback: &'a str,
    pub data: &'a Value,
    /// Elements that follow the data, the program among them.
    pub scripts: &'a str,
}

impl Document<'_> {
    pub fn text(&self) -> String {
        let Self { class, fallback, scripts, .. } = self;
        let (title, data) = (escape(self.title), self.data.to_string().replace('<', "\\u003c"));
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
             script-src 'unsafe-inline' 'self' file:; style-src 'unsafe-inline'; img-src data: blob:{}\">\n\
             <link rel=\"icon\" href=\"data:,\">\n<title>{title} · Callboard</title>\n<body class=\"{class}\">\n\
             <div id=\"page\"><h1>{title}</h1>{fallback}</div>\n\
             <script id=\"data\" type=\"application/json\">{data}</script>\n{scripts}</body>\n</html>\n",
            if *class == "inspector" { "; connect-src 'self'" } else { "" },
        )
    }
}

pub(crate) fn alert(error: &str) -> String {
    format!("<p role=\"alert\">error: {}</p>", escape(error))
}

pub fn script(program: &str) -> String {
    format!("<script>{program}</script>\n")
}

/// Whether it is a [`Document`] of this class.
pub(crate) fn is_document(head: &[u8], class: &str) -> bool {
    let head = String::from_utf8_lossy(head);
    head.starts_with("<!doctype html>\n")
        && head.contains(" · Callboard</title>\n")
        && head.contains(&format!("\n<body class=\"{class}\">\n"))
}

#[test]
fn neither_a_program_nor_data_can_end_its_own_element() {
    for program in [REPORT_PROGRAM, VIEWER_PROGRAM] {
        assert!(!program.to_lowercase().contains("</script") && !program.contains("<!--"));
    }
    let hostile = "</script><!--";
    let text =
        Document { title: hostile, class: "", fallback: "", data: &hostile.into(), scripts: "" }.text();
    assert!(text.matches("</script>").count() == 1 && !text.contains("<!--"));
}
