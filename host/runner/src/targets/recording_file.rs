//! Where a run's recording goes.

use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use callboard_api::Error;
use callboard_remote::Profile;
use callboard_runtime::{Recorder, Secrets};
use parking_lot::Mutex;
use serde_json::json;
use tempfile::SpooledTempFile;

use crate::grants::Grants;
use crate::outputs::{Output, write_whole};
use crate::recording::{About, KIND};

/// A recording stays in memory up to this size, since most are thrown away.
const SPOOLED_BYTES_MAX: usize = 4 << 20;

pub struct RecordingFile {
    path: PathBuf,
    pub(crate) about: About,
    pub(crate) sink: Sink,
    secrets: Secrets,
}

#[derive(Clone)]
pub(crate) struct Sink(Arc<Mutex<Store>>);

enum Store {
    /// Written as the run goes, so that it outlasts a crash.
    Named(Box<dyn Write + Send>),
    /// Put in its place only if it is wanted in the end.
    Spooled(SpooledTempFile),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut *self.0.lock() {
            Store::Named(file) => file.write(bytes),
            Store::Spooled(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match &mut *self.0.lock() {
            Store::Named(file) => file.flush(),
            Store::Spooled(_) => Ok(()),
        }
    }
}

impl RecordingFile {
    /// One that the user has named. A failure to write it is an error.
    pub fn asked_for(path: &Path, title: &str, grants: &Grants) -> Result<Self, Error> {
        let output = Output::claim(path, KIND).map_err(|error| cannot_write(path, &error))?;
        let store = Store::Named(Box::new(output.into_stream()));
        Ok(Self::new(path.to_owned(), About::new(title, grants), store, Secrets::new(&grants.environment)))
    }

    /// One that is kept only if the run turns out to want it. `secrets` are those of `grants`.
    pub fn if_wanted(path: PathBuf, title: &str, grants: &Grants, secrets: &Secrets) -> Self {
        let store = Store::Spooled(SpooledTempFile::new(SPOOLED_BYTES_MAX));
        Self::new(path, About::new(title, grants), store, secrets.clone())
    }

    fn new(path: PathBuf, about: About, store: Store, secrets: Secrets) -> Self {
        Self { path, about, sink: Sink(Arc::new(Mutex::new(store))), secrets }
    }

    pub(crate) fn is_required(&self) -> bool {
        matches!(*self.sink.0.lock(), Store::Named(_))
    }

    /// `engine` is the game over the wire that it is of.
    pub fn start(&self, engine: Option<&Profile>) -> Result<Recorder, Error> {
        let (mut about, sink) = (self.about.clone(), Box::new(self.sink.clone()));
        about.engine = engine.cloned();
        if self.is_required() {
            Recorder::to_sink(sink, &json!(about), self.secrets.clone())
                .map_err(|error| cannot_write(&self.path, &error))
        } else {
            Ok(Recorder::on_standby(sink, &json!(about), self.secrets.clone()))
        }
    }

    /// Gives the file's path once it is there. `attempt` is how writing to its sink went.
    pub fn keep(self, attempt: io::Result<()>) -> Result<PathBuf, Error> {
        let kept = attempt.and_then(|()| match &mut *self.sink.0.lock() {
            Store::Named(_) => Ok(()),
            Store::Spooled(spooled) => spooled
                .rewind()
                .and_then(|()| write_whole(&self.path, |out| io::copy(spooled, out).map(drop))),
        });
        kept.map_err(|error| cannot_write(&self.path, &error)).map(|()| self.path)
    }

    /// As [`Finished`](super::job::Finished) has it: the path, or why one that is not required is missing.
    pub(super) fn conclude(
        self,
        attempt: io::Result<()>,
    ) -> Result<(Option<PathBuf>, Option<String>), Error> {
        let is_required = self.is_required();
        match self.keep(attempt) {
            Ok(path) => Ok((Some(path), None)),
            Err(error) if is_required => Err(error),
            Err(error) => Ok((None, Some(error.message))),
        }
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Error {
    Error::invalid_argument(format!("cannot write the recording {}: {error}", path.display()))
}
