//! A client that blocks, for the parts of this program that drive a host.

use std::sync::mpsc;

use callboard_api::{Error, Event, Request, Response, RunReport};

use super::Host;
use super::client::Client;
use crate::{CommandResult, Envelope, Outbox, Reply, RunSpec};

/// A client in this process, with one request in flight at a time.
pub struct LocalClient {
    client: Client,
    replies: mpsc::Receiver<Reply>,
}

struct ReplyChannel(mpsc::Sender<Reply>);

impl Outbox for ReplyChannel {
    fn reply(&self, reply: Reply) {
        let _the_client_may_be_gone = self.0.send(reply);
    }

    fn push(&self, _: Event) {}
}

impl LocalClient {
    /// Connects to a host.
    pub fn new(host: &Host) -> Self {
        let (sender, replies) = mpsc::channel();
        Self { client: host.connect(ReplyChannel(sender)), replies }
    }

    /// Sends a command to a world and waits for its result.
    pub fn call<T>(&mut self, world: &str, request: impl Into<Request>) -> Result<T, Error>
    where
        T: TryFrom<Response, Error = Error>,
    {
        self.client.submit(Envelope { world: Some(world.to_owned()), ..Envelope::new(0, request) });
        self.wait()?.try_into()
    }

    /// Runs a scenario in a world and waits for its report. It is an error only if the run could not start.
    pub fn run(&mut self, world: &str, spec: RunSpec) -> Result<RunReport, Error> {
        self.client.run(0.into(), world, spec);
        match self.wait() {
            Ok(report) => report.try_into(),
            Err(Error { data: Some(report), .. }) => Response::Json(*report).try_into(),
            Err(error) => Err(error),
        }
    }

    fn wait(&self) -> CommandResult {
        self.replies.recv().expect("the client keeps the sender alive").result
    }
}
