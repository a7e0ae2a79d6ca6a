//! What a script says of its tests.

use serde::Deserialize;

/// One test, as its script lists it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Listed {
    pub(super) name: String,
    /// Its name without the values of variables.
    #[serde(skip)]
    pub(super) shown_name: String,
    pub(super) level: Option<String>,
    /// True, or a reason.
    pub(super) skip: serde_json::Value,
    /// Why it cannot run.
    pub(super) error: Option<String>,
    /// Whether the file's other tests are skipped for its sake.
    pub(super) only: bool,
    pub(super) tags: Vec<String>,
    /// Seconds of world time that the script itself allows it.
    pub(super) timeout: Option<f64>,
    /// Whether it needs an empty folder to write in, as `/tmp`.
    pub(super) scratch: bool,
    /// What helps its script to find it again. It comes back in the test's `params`.
    pub(super) address: serde_json::Value,
    pub(super) location: Option<String>,
    /// Where the blocks or classes around it begin.
    pub(super) groups: Vec<String>,
}
