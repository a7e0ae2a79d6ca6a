//! One live world, as the page's calls see it.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use callboard_api::{ActorList, ErrorCode, Response};
use callboard_engine::Sample;
use callboard_engine::kit::samples;
use callboard_runtime::scene_view;
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::driver::{Driver, Mail, Order, Origin, Shared};
use crate::history::History;
use crate::link::Client;

/// All that a page may ask directly. Whatever changes the world goes through the driver, which keeps its history.
const READS: [&str; 6] =
    ["ViewScene", "QueryUi", "Screenshot", "DescribeClass", "GetActorState", "DescribePlay"];
const READ_SECONDS: u32 = 20;
const ORDERS_WAITING_MAX: usize = 256;
/// A driver may be stuck behind a script that computes.
const STOP_TIME: Duration = Duration::from_secs(3);

pub(crate) struct Session {
    mail: mpsc::SyncSender<Mail>,
    shared: Arc<Shared>,
    /// Each with the start of the world that it is to.
    idle: Mutex<Vec<(u64, Client)>>,
}

impl Session {
    pub(crate) fn start(origin: Origin) -> Result<Arc<Self>> {
        let (driver, (mail, inbox)) = (Driver::new(origin)?, mpsc::sync_channel(ORDERS_WAITING_MAX));
        let shared = driver.shared.clone();
        std::thread::Builder::new().name("inspector".into()).spawn(move || driver.run(&inbox))?;
        Ok(Arc::new(Self { mail, shared, idle: Mutex::default() }))
    }

    pub(crate) fn status(&self, [events, lines]: [u64; 2]) -> Value {
        let mut status = json!(*self.shared.status.lock());
        status["events"] = self.shared.events.lock().after(events);
        status["lines"] = self.shared.lines.lock().after(lines);
        status
    }

    pub(crate) fn history(&self) -> History {
        self.shared.history.lock().clone()
    }

    pub(crate) fn order(&self, order: Order) -> Result<Value> {
        let (answer, answered) = mpsc::channel();
        self.mail
            .try_send(Mail::Order(order, answer))
            .map_err(|_| anyhow!("the world is busy, or has been left"))?;
        answered.recv().context("the world has been left")?
    }

    pub(crate) fn stop(&self) {
        let (stopping, stopped) = mpsc::channel();
        if self.mail.try_send(Mail::Stop(stopping)).is_ok() {
            let _it_ends_with_the_process = stopped.recv_timeout(STOP_TIME);
        }
    }

    pub(crate) fn with_client<T>(&self, work: impl FnOnce(&mut Client) -> Result<T>) -> Result<T> {
        let (start, link) = self.shared.link.lock().clone().context("the world is starting")?;
        let idle = self.idle.lock().pop().filter(|(of, _)| *of == start);
        let mut client = idle.map_or_else(|| link.connect(), |(_, client)| Ok(client))?;
        let result = work(&mut client);
        let error = result.as_ref().err().and_then(|it| it.downcast_ref::<callboard_api::Error>());
        if error.is_none_or(|it| it.code != ErrorCode::Unavailable) {
            self.idle.lock().push((start, client));
        }
        result
    }

    pub(crate) fn read(&self, command: &str, parameters: &Value) -> Result<Value> {
        ensure!(READS.contains(&command), "the page does not send {command}");
        self.with_client(|client| {
            let mut ask = |command| {
                client.request(
                    json!({ "command": command, "parameters": parameters, "wallTimeout": READ_SECONDS }),
                )
            };
            match ask(command) {
                // A game over the wire, or an older server.
                Err(error) if error.code == ErrorCode::Unimplemented && command == "ViewScene" => {
                    let (list, mut sample) =
                        (ActorList::try_from(Response::Json(ask("QueryState")?))?, Sample::default());
                    samples::describe_all(&mut sample, list.actors);
                    Ok(json!(scene_view(sample, &[])))
                }
                other => Ok(other?),
            }
        })
    }
}
