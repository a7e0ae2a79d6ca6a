//! The calls that the page makes. `viewer/src/inspector/api.ts` is the other end.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use callboard_runner::TestOptions;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::driver::Order;
use crate::locators::{Locator, Target};
use crate::session::Session;
use crate::suite::{TestCall, Tests};
use crate::{recorded_test, saving};

pub(crate) enum Api {
    /// Without options, it is a server's.
    World {
        title: String,
        session: Arc<Session>,
        options: Option<Box<TestOptions>>,
    },
    Tests(Arc<Tests>),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Call {
    /// With the title of the test that has paused in it, if it is a test's.
    World(Option<String>, WorldCall),
    Tests(TestCall),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum WorldCall {
    /// With how many events and lines of the console the page has had.
    Status([u64; 2]),
    Read(String, Value),
    Locate(Target),
    Order(Order),
    /// The recorded test so far, as it would be saved: its file, and its name.
    Preview(String, String),
    Save(String, String),
}

impl Api {
    pub(crate) fn title(&self) -> &str {
        if let Self::World { title, .. } = self { title } else { "Tests" }
    }

    pub(crate) fn about(&self) -> Value {
        json!({ "title": self.title(), "showsTests": matches!(self, Self::Tests(_)) })
    }

    pub(crate) fn answer(&self, call: Call) -> Result<Value> {
        match (self, call) {
            (Self::World { session, options, .. }, Call::World(None, call)) => {
                answer(session, options.as_deref(), call)
            }
            (Self::Tests(tests), Call::World(Some(test), call)) => answer(&*tests.paused(&test)?, None, call),
            (Self::Tests(tests), Call::Tests(call)) => tests.answer(call),
            _ => bail!("that call is for another kind of inspector"),
        }
    }

    pub(crate) fn stop(&self) {
        match self {
            Self::World { session, .. } => session.stop(),
            Self::Tests(tests) => tests.stop(),
        }
    }
}

fn answer(session: &Session, options: Option<&TestOptions>, call: WorldCall) -> Result<Value> {
    let options = options.context("only a world that `callboard open` has started can be recorded");
    match call {
        WorldCall::Status(seen) => Ok(session.status(seen)),
        WorldCall::Read(command, parameters) => session.read(&command, &parameters),
        WorldCall::Locate(target) => {
            let locator = session.with_client(|client| Locator::find(client, &target))?;
            Ok(json!([false, true].map(|is_python| locator.source(is_python))))
        }
        WorldCall::Order(order) => session.order(order),
        WorldCall::Preview(file, name) => {
            let head = saving::head(options?, file.as_ref(), &name)?;
            Ok(recorded_test::readable(&session.history(), &head).into())
        }
        WorldCall::Save(file, name) => saving::save(options?, &session.history(), file.as_ref(), &name),
    }
}
