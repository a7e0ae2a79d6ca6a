//! Connections to one world, wherever its host is.

use std::io;
use std::net::TcpStream;

use anyhow::Result;
use callboard_api::Error;
use callboard_runner::Reach;
use callboard_runtime::MAIN_WORLD;
use callboard_server::serve_privately;
use callboard_tls::Credentials;
use callboard_wire::{Connection, error_in};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::runtime::Handle;
use tokio::task::AbortHandle;

/// More than a few pages use.
const CONNECTIONS_MAX: usize = 80;

pub(crate) struct Link {
    address: String,
    credentials: Credentials,
    world: Option<String>,
    /// What serves a host of this process.
    serving: Option<AbortHandle>,
}

impl Link {
    pub(crate) fn to_server(address: String, credentials: Credentials, world: Option<String>) -> Self {
        Self { address, credentials, world, serving: None }
    }

    pub(crate) fn new(reach: Reach, runtime: &Handle) -> Result<Self> {
        let (address, token, world, serving) = match reach {
            Reach::Port(address, token) => (address, token, None, None),
            Reach::Host(host, world) => {
                let (address, token, serving) = serve_privately(host, CONNECTIONS_MAX)?;
                (address, Some(token), Some(world), Some(runtime.spawn(serving).abort_handle()))
            }
        };
        Ok(Self { address, credentials: Credentials { token, trusted_certificates: None }, world, serving })
    }

    pub(crate) fn connect(&self) -> Result<Client, Error> {
        let connection = callboard_tls::connect(&self.address, &self.credentials)?;
        Ok(Client { connection, world: self.world.clone(), frame: 0, events: Vec::new() })
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.serving.iter().for_each(AbortHandle::abort);
    }
}

pub(crate) struct Client {
    connection: Connection,
    world: Option<String>,
    /// The world's, as of the last reply.
    pub(crate) frame: u64,
    /// Those that came before a reply.
    pub(crate) events: Vec<Value>,
}

impl Client {
    pub(crate) fn call(&mut self, command: &str, parameters: impl Serialize) -> Result<Value, Error> {
        self.request(json!({ "command": command, "parameters": parameters }))
    }

    /// Gives the reply's data.
    pub(crate) fn request(&mut self, mut request: Value) -> Result<Value, Error> {
        request["world"] = json!(self.world);
        let mut reply = self.connection.request(request, |event| self.events.push(event.clone()))?;
        self.frame = self.frame.max(reply["frame"].as_u64().unwrap_or_default());
        if reply["status"] == "success" { Ok(reply["data"].take()) } else { Err(error_in(&reply)) }
    }

    /// Its row of `ListWorlds`.
    pub(crate) fn world_info(&mut self) -> Result<Value, Error> {
        let (listed, name) = (self.call("ListWorlds", ())?, self.world.as_deref().unwrap_or(MAIN_WORLD));
        Ok(listed["worlds"]
            .as_array()
            .into_iter()
            .flatten()
            .find(|it| it["name"] == name)
            .cloned()
            .unwrap_or_default())
    }

    pub(crate) fn next_event(&mut self) -> Result<Value, Error> {
        self.connection.next_event()
    }

    pub(crate) fn hang_up_on_drop(&self) -> io::Result<HangUp> {
        self.connection.socket().map(HangUp)
    }
}

/// Ends a client's wait on another thread.
pub(crate) struct HangUp(TcpStream);

impl Drop for HangUp {
    fn drop(&mut self) {
        let _it_may_have_ended_already = self.0.shutdown(std::net::Shutdown::Both);
    }
}
