//! Compares values and pictures with the copies stored beside a test.
//!
//! Invariant: a stored copy changes only under `--update`, and a script's names only ever pick a file inside
//! its own snapshot folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use callboard_api::{Error, excerpt};
use callboard_runtime::{Leeway, Snapshot};
use callboard_sandbox::read_text;
use image::RgbaImage;
use parking_lot::Mutex;
use serde_json::Value;

use super::pictures::{Comparison, decode, encode};
use super::results::{PictureDifference, PlannedTest};
use crate::files::file_stem_for;
use crate::outputs::write_file;
use crate::text::readable_json;

const FOLDER: &str = "__snapshots__";
/// A script could otherwise fill the disk under `--update`, or hold its game thread with comparisons.
const SNAPSHOTS_PER_TEST_MAX: usize = 1000;

/// Of one run. It goes on after one only if it catches the error, or asserts softly.
const DIFFERENCES_MAX: usize = 20;

pub(super) struct Snapshots {
    pub(super) differences: Arc<Mutex<Vec<PictureDifference>>>,
    test: Arc<PlannedTest>,
    output_folder: PathBuf,
    update: bool,
    checked: usize,
    /// The files that it has been compared with.
    seen: BTreeSet<PathBuf>,
}

impl Snapshots {
    pub(super) fn new(test: Arc<PlannedTest>, output_folder: &Path, update: bool) -> Self {
        Self {
            differences: Arc::default(),
            test,
            output_folder: output_folder.to_owned(),
            update,
            checked: 0,
            seen: BTreeSet::new(),
        }
    }

    pub(super) fn check(&mut self, name: &str, snapshot: Snapshot) -> Result<(), Error> {
        self.checked += 1;
        if self.checked > SNAPSHOTS_PER_TEST_MAX {
            return Err(Error::resource_exhausted(format!(
                "a test has at most {SNAPSHOTS_PER_TEST_MAX} snapshots"
            )));
        }
        let (extension, checked) = match snapshot {
            Snapshot::Value(mut value) => {
                self.test.file.secrets.mask_json(&mut value);
                ("json", self.check_value(name, &value))
            }
            Snapshot::Picture(bytes, leeway) => ("png", self.check_picture(name, &bytes, &leeway)),
            _ => return Err(Error::unimplemented("this kind of snapshot cannot be stored")),
        };
        checked.map(|()| _ = self.seen.insert(self.stored_file(name, extension)))
    }

    fn stored_file(&self, name: &str, extension: &str) -> PathBuf {
        let path = &self.test.file.path;
        let folder = path.with_file_name(FOLDER).join(path.file_name().unwrap_or_default());
        let file =
            |test, name| folder.join(format!("{}.{}.{extension}", file_stem_for(test), file_stem_for(name)));
        // A name may have a variable's value by chance, and have been stored without that variable.
        let (unmasked, masked) = (file(&self.test.own_name, name), self.test.file.secrets.mask(name));
        if unmasked.exists() { unmasked } else { file(&self.test.name, &masked) }
    }

    fn check_value(&self, name: &str, value: &Value) -> Result<(), Error> {
        let file = self.stored_file(name, "json");
        let mut stored =
            read_text(&file).map_err(anyhow::Error::from).and_then(|text| Ok(serde_json::from_str(&text)?));
        stored.iter_mut().for_each(|stored| self.test.file.secrets.mask_json(stored));
        let problem = match &stored {
            Ok(stored) => first_difference(stored, value, "value"),
            Err(error) => Some(format!("the stored copy is unreadable: {error:#}")),
        };
        problem.map_or(Ok(()), |problem| {
            self.update_or_fail(name, &file, format!("{}\n", readable_json(value)).as_bytes(), &problem)
        })
    }

    fn check_picture(&self, name: &str, bytes: &[u8], leeway: &Leeway) -> Result<(), Error> {
        let file = self.stored_file(name, "png");
        let actual = decode(bytes).map_err(|error| {
            Error::invalid_argument(format!("snapshot `{}` is no PNG or JPEG: {error}", excerpt(name)))
        })?;
        let comparison = Comparison::new(&actual, leeway)?;
        let problem = match fs::read(&file).map_err(Into::into).and_then(|bytes| decode(&bytes)) {
            Ok(stored) => match comparison.problem(&stored) {
                None => return Ok(()),
                Some(problem) if self.update => problem,
                Some(problem) => {
                    problem + &self.save_difference(name, &file, &actual, Some(comparison.marked(&stored)))?
                }
            },
            Err(_) if self.update => String::new(),
            Err(error) => {
                format!(
                    "the stored copy is unreadable: {error}{}",
                    self.save_difference(name, &file, &actual, None)?
                )
            }
        };
        self.update_or_fail(name, &file, &encode(&actual), &problem)
    }

    /// Gives the lines that name the files.
    fn save_difference(
        &self,
        name: &str,
        stored: &Path,
        actual: &RgbaImage,
        marked: Option<RgbaImage>,
    ) -> Result<String, Error> {
        let name = self.test.file.secrets.mask(name).into_owned();
        let stem = format!("{}.{}", file_stem_for(&self.test.title()), file_stem_for(&name));
        let keep = |kind: &str, picture: &RgbaImage| {
            let file = self.output_folder.join(format!("{stem}.{kind}.png"));
            save(&file, &encode(picture)).map(|()| file)
        };
        let (actual, marked) = (keep("actual", actual)?, marked.map(|it| keep("diff", &it)).transpose()?);
        let mut lines = format!("\nactual:     {}", actual.display());
        lines.extend(marked.iter().map(|file| format!("\ndifference: {}", file.display())));
        let mut differences = self.differences.lock();
        // A second picture of one name would take the place of the first.
        differences.retain(|it| it.actual != actual);
        if differences.len() < DIFFERENCES_MAX && !self.seen.contains(stored) {
            differences.push(PictureDifference { name, stored: stored.to_owned(), actual, marked });
        }
        Ok(lines)
    }

    fn update_or_fail(&self, name: &str, file: &Path, fresh: &[u8], problem: &str) -> Result<(), Error> {
        if self.seen.contains(file) {
            return Err(Error::failed_precondition(format!(
                "this test has two different snapshots named `{}`; give each a name of its own",
                excerpt(name)
            )));
        }
        if self.update {
            return save(file, fresh);
        }
        let (name, shown) = (excerpt(name), file.display());
        Err(Error::failed_precondition(if file.exists() {
            format!(
                "snapshot `{name}` does not match: {problem}\nstored:     {shown}\nIf the change is right, run with --update."
            )
        } else {
            format!("snapshot `{name}` has no stored copy at {shown}; run with --update to store it")
        }))
    }
}

fn save(file: &Path, bytes: &[u8]) -> Result<(), Error> {
    write_file(file, bytes)
        .map_err(|error| Error::unavailable(format!("cannot write {}: {error}", file.display())))
}

/// The order of an object's fields does not count, nor does `5` against `5.0`.
fn first_difference(stored: &Value, actual: &Value, path: &str) -> Option<String> {
    let shown = |value: Option<&Value>| value.map_or("missing".into(), |value| excerpt(&value.to_string()));
    let compare = |stored: Option<&Value>, actual: Option<&Value>, path: String| match stored.zip(actual) {
        Some((stored, actual)) => first_difference(stored, actual, &path),
        None => Some(format!("{path} is {}, but was {}", shown(actual), shown(stored))),
    };
    match (stored, actual) {
        (Value::Object(stored), Value::Object(actual)) => {
            (stored.keys().chain(actual.keys().filter(|key| !stored.contains_key(*key))))
                .find_map(|key| compare(stored.get(key), actual.get(key), format!("{path}.{}", excerpt(key))))
        }
        (Value::Array(stored), Value::Array(actual)) => (0..stored.len().max(actual.len()))
            .find_map(|index| compare(stored.get(index), actual.get(index), format!("{path}[{index}]"))),
        _ if stored == actual => None,
        // Two large integers may be the same as floats.
        _ if (stored.is_f64() || actual.is_f64()) && stored.as_f64() == actual.as_f64() => None,
        _ => Some(format!("{path} is {}, but was {}", shown(Some(actual)), shown(Some(stored)))),
    }
}

#[test]
fn numbers_differ_by_their_value_alone() {
    let differ = |stored: &str, actual: &str| {
        first_difference(&stored.parse().unwrap(), &actual.parse().unwrap(), "").is_some()
    };
    assert!(
        !differ("5", "5.0") && differ("5.0", "null") && differ("1152921504606846976", "1152921504606846977")
    );
}
