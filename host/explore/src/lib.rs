//! Searches a game for faults as Go-Explore does, shrinks each, and writes it as a test.
//!
//! Invariant: what is found follows from the options alone, unless they give a time. A finding counts as repeated only
//! once its test has failed for that reason in a fresh game.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod archive;
mod condense;
mod confirm;
mod event;
mod fault;
mod findings;
mod intake;
mod knowledge;
mod new_file;
mod novelty;
mod options;
mod pits;
mod recorded;
mod report;
mod reproduce;
mod search;
mod shrink;
mod slices;
mod stored;
mod subject;
mod test_file;
mod trace;

use std::path::Path;

use anyhow::{Context, Result};

pub use event::{Event, Listener, Progress};
pub use fault::Kind;
pub use options::{Options, TestLanguage};
pub use report::{Finding, Goal, LevelMap, Report};

use crate::novelty::Novelty;
use crate::reproduce::Failure;
use crate::search::Search;
use crate::stored::ArchiveFile;
use crate::subject::Subject;

pub fn explore(options: &Options, listener: Listener) -> Result<Report> {
    let subject = Subject::new(options, listener)?;
    let mut search = Search::new(&subject);
    let mut file = options.archive.as_deref().map(ArchiveFile::claim).transpose()?;
    for path in options
        .archive
        .iter()
        .filter(|_| file.as_ref().is_some_and(ArchiveFile::exists))
        .chain(&options.merged)
    {
        stored::merge(path, &mut search)?;
    }
    let mut workers = subject.workers(listener)?;
    search.run(&mut workers, listener)?;
    file.iter_mut().try_for_each(|file| file.write(&search))?;
    let found = search.take_found();
    if found.is_empty() {
        search.check_it_has_played()?;
    }
    let found = shrink::all(&subject, workers, found, &search.knowledge.novelty, listener);
    Ok(search.report(confirm::all(&subject, found, listener)?))
}

/// The recording decides the game, the level and the seed, as far as `options` do not.
pub fn shrink_recording(recording: &Path, mut options: Options, listener: Listener) -> Result<Report> {
    let failed = || format!("cannot shrink {}", recording.display());
    options.jobs = Some(1);
    let failure = Failure::open(recording, &mut options).with_context(failed)?;
    let mut subject = Subject::new(&options, listener)?;
    let mut workers = subject.workers(listener)?;
    let found = failure.reproduce(&mut subject, &mut workers[0]).with_context(failed)?;
    let found = shrink::all(&subject, workers, Vec::from_iter(found), &Novelty::default(), listener);
    Ok(Report { findings: confirm::all(&subject, found, listener)?, ..Report::default() })
}
