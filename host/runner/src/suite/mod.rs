//! Finding, planning and running tests.
//!
//! Invariant: each test gets a fresh world and a fresh instance, so no result depends on order, sharding or
//! the number of jobs.

mod discover;
pub(crate) mod event;
mod execute;
mod inline_snapshots;
pub(crate) mod ledger;
mod listing;
mod live_world;
pub(crate) mod options;
mod pictures;
pub(crate) mod plan;
pub(crate) mod results;
pub(crate) mod run;
mod selection;
mod snapshots;
mod tries;
pub(crate) mod watch;
