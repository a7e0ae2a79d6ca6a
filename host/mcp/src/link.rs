//! The way to the world: connections that are opened as calls need them, and hung up to cancel one.

use std::sync::Arc;

use anyhow::Result;
use callboard_api::{Error, ErrorCode};
use callboard_runtime::Host;
use callboard_server::serve_privately;
use callboard_tls::Credentials;
use callboard_wire::Connection;
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tokio::task::spawn_blocking;

/// More calls than this at once are refused.
pub(crate) const CALLS_MAX: usize = 16;
/// No call takes longer than this many real seconds, so that an assistant is never left waiting.
pub(crate) const WALL_SECONDS: u64 = 300;

pub(crate) struct Link {
    address: String,
    credentials: Credentials,
    world: Option<String>,
    /// The last one used is used next, so that calls in a row come from one client.
    idle: Mutex<Vec<Connection>>,
}

/// Ends a connection when its call is dropped halfway, which cancels its command.
struct CloseOnDrop(Option<std::net::TcpStream>);

impl Drop for CloseOnDrop {
    fn drop(&mut self) {
        let _it_may_have_ended_already = self.0.take().map(|it| it.shutdown(std::net::Shutdown::Both));
    }
}

impl Link {
    pub(crate) fn join(address: String, credentials: Credentials, world: Option<String>) -> Result<Self> {
        let first = callboard_tls::connect(&address, &credentials)?;
        Ok(Self { address, credentials, world, idle: Mutex::new(vec![first]) })
    }

    /// Serves a host on a loopback port, to a token that only this process knows.
    pub(crate) fn serve(host: Arc<Host>, runtime: &Runtime) -> Result<Self> {
        let (address, token, serving) = serve_privately(host, 4 * CALLS_MAX)?;
        runtime.spawn(serving);
        let credentials = Credentials { token: Some(token), trusted_certificates: None };
        Ok(Self { address, credentials, world: None, idle: Mutex::default() })
    }

    /// The way to a world by its name, or to the usual one.
    pub(crate) fn to(&self, world: Option<String>) -> Route<'_> {
        Route { link: self, world: world.or_else(|| self.world.clone()) }
    }
}

pub(crate) struct Route<'a> {
    link: &'a Link,
    world: Option<String>,
}

impl Route<'_> {
    /// A command's data.
    pub(crate) async fn call(&self, command: &str, parameters: impl Serialize) -> Result<Value> {
        let mut reply = self.request(json!({"command": command, "parameters": parameters})).await?;
        if reply["status"] == "success" {
            Ok(reply["data"].take())
        } else {
            Err(callboard_wire::error_in(&reply).into())
        }
    }

    /// A request's whole reply.
    pub(crate) async fn request(&self, mut request: Value) -> Result<Value> {
        request["wallTimeout"] = WALL_SECONDS.into();
        request["world"] = json!(self.world);
        let link = self.link;
        let idle = link.idle.lock().pop();
        let mut client = if let Some(client) = idle {
            client
        } else {
            let (address, credentials) = (link.address.clone(), link.credentials.clone());
            spawn_blocking(move || callboard_tls::connect(&address, &credentials)).await??
        };
        let mut hang_up = CloseOnDrop(Some(client.socket()?));
        let (reply, client) = spawn_blocking(move || (client.request(request, |_| {}), client)).await?;
        if matches!(reply, Err(Error { code: ErrorCode::Unavailable, .. })) {
            // The others were to the same server. The next call connects afresh.
            link.idle.lock().clear();
        } else {
            hang_up.0 = None;
            link.idle.lock().push(client);
        }
        Ok(reply?)
    }
}
