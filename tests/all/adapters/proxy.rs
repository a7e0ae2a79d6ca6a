//! An engine made of the built-in world: it has only some commands, and its replies can be falsified.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::support::{Client, Server};

const CORE: &[&str] = &[
    "Hello",
    "Ping",
    "ListCommands",
    "SpawnActor",
    "DestroyActor",
    "QueryState",
    "GetActorState",
    "SetActorTransform",
    "ResetLevel",
];

pub(super) struct Proxy {
    pub(super) address: String,
    pub(super) server: Server,
    pub(super) requests: Arc<Mutex<Vec<Value>>>,
}

fn messages(mut socket: TcpStream) -> impl Iterator<Item = Vec<u8>> {
    std::iter::from_fn(move || {
        let mut header = [0; 4];
        socket.read_exact(&mut header).ok()?;
        let mut message = vec![0; u32::from_be_bytes(header) as usize];
        socket.read_exact(&mut message).ok().map(|()| message)
    })
}

/// Passes on what `change` makes of each message, and nothing for null.
fn relay(from: &TcpStream, to: &TcpStream, change: impl Fn(&mut Value) + Send + 'static) {
    let (from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    std::thread::spawn(move || {
        for mut bytes in messages(from) {
            if let Ok(mut message) = serde_json::from_slice(&bytes) {
                change(&mut message);
                bytes = if message.is_null() { continue } else { message.to_string().into_bytes() };
            }
            let _the_other_side_may_be_gone = to.write_all(&Client::framed(&bytes));
        }
        let _it_may_be_shut = to.shutdown(Shutdown::Both);
    });
}

impl Proxy {
    /// It has the core and `more`. `falsify` sees each reply.
    pub(super) fn start(more: &'static [&'static str], falsify: fn(&mut Value)) -> Self {
        let (server, listener) = (Server::start(), TcpListener::bind("127.0.0.1:0").unwrap());
        let (address, requests) =
            (listener.local_addr().unwrap().to_string(), Arc::new(Mutex::new(Vec::new())));
        let (inner, seen) = (server.address.clone(), requests.clone());
        let has = move |name: &Value| CORE.iter().chain(more).any(|it| name == it);
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let (Ok(server), seen) = (TcpStream::connect(&inner), seen.clone()) else { return };
                relay(&client, &server, move |request| {
                    seen.lock().unwrap().push(request.clone());
                    if !has(&request["command"]) {
                        request["command"] = json!("Missing");
                    }
                });
                relay(&server, &client, move |reply| {
                    if let Some(commands) = reply.pointer_mut("/data/commands").and_then(Value::as_array_mut)
                    {
                        commands.retain(|command| has(&command["name"]));
                    }
                    reply.pointer_mut("/data/capabilities").into_iter().for_each(|it| *it = json!([]));
                    falsify(reply);
                });
            }
        });
        Self { address, server, requests }
    }

    pub(super) fn parameters_of(&self, command: &str) -> Vec<Value> {
        let requests = self.requests.lock().unwrap();
        requests.iter().filter(|it| it["command"] == command).map(|it| it["parameters"].clone()).collect()
    }
}
