//! A client that knows only the wire protocol, and shares no code with the server.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::{PATIENCE, wait_until};

pub(crate) struct Client {
    pub(crate) socket: TcpStream,
    /// The world that requests go to, unless they name one.
    pub(crate) world: Option<String>,
    last_id: u64,
    /// What arrived while something else was awaited.
    unclaimed: Vec<Value>,
}

impl Client {
    pub(crate) fn connect(address: &str) -> Self {
        let socket = TcpStream::connect(address).unwrap();
        socket.set_nodelay(true).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        Self { socket, world: None, last_id: 0, unclaimed: Vec::new() }
    }

    pub(crate) fn in_world(self, world: &str) -> Self {
        Self { world: Some(world.to_owned()), ..self }
    }

    pub(crate) fn framed(message: &[u8]) -> Vec<u8> {
        [&(message.len() as u32).to_be_bytes(), message].concat()
    }

    pub(crate) fn send_bytes(&mut self, message: &[u8]) {
        self.socket.write_all(&Self::framed(message)).unwrap();
    }

    /// Sends a whole request, given without its id, and returns the id.
    pub(crate) fn send(&mut self, mut request: Value) -> u64 {
        self.last_id += 1;
        request["id"] = self.last_id.into();
        if let (Some(world), true) = (&self.world, request["world"].is_null()) {
            request["world"] = world.as_str().into();
        }
        self.send_bytes(request.to_string().as_bytes());
        self.last_id
    }

    /// Sends a command without waiting for its reply.
    pub(crate) fn start(&mut self, command: &str, parameters: Value) -> u64 {
        self.send(json!({ "command": command, "parameters": parameters }))
    }

    /// The next message on the socket.
    pub(crate) fn receive(&mut self) -> Value {
        let mut header = [0; 4];
        self.socket.read_exact(&mut header).unwrap();
        let mut message = vec![0; u32::from_be_bytes(header) as usize];
        self.socket.read_exact(&mut message).unwrap();
        serde_json::from_slice(&message).unwrap()
    }

    fn claim(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        if let Some(index) = self.unclaimed.iter().position(&wanted) {
            return self.unclaimed.remove(index);
        }
        loop {
            let message = self.receive();
            if wanted(&message) {
                return message;
            }
            self.unclaimed.push(message);
        }
    }

    pub(crate) fn reply(&mut self, id: u64) -> Value {
        self.claim(|message| message["id"] == id)
    }

    /// Whether the reply to `id` came before the last message that was awaited.
    pub(crate) fn has_reply(&self, id: u64) -> bool {
        self.unclaimed.iter().any(|message| message["id"] == id)
    }

    /// Waits for the next pushed message.
    pub(crate) fn event(&mut self) -> Value {
        self.claim(|message| message["id"].is_null())
    }

    /// The pushed messages that came before the last message that was awaited.
    pub(crate) fn events_so_far(&mut self) -> Vec<Value> {
        self.unclaimed.extract_if(.., |message| message["id"].is_null()).collect()
    }

    /// Sends a whole request and returns the whole reply.
    pub(crate) fn ask(&mut self, request: Value) -> Value {
        let id = self.send(request);
        self.reply(id)
    }

    /// Sends a command and returns the whole reply.
    pub(crate) fn attempt(&mut self, command: &str, parameters: Value) -> Value {
        let id = self.start(command, parameters);
        self.reply(id)
    }

    /// Sends a command that has to succeed, and returns its `data`.
    #[track_caller]
    pub(crate) fn call(&mut self, command: &str, parameters: Value) -> Value {
        let mut reply = self.attempt(command, parameters);
        assert!(reply["status"] == "success" && reply["warnings"].is_null(), "{command}: {reply}");
        reply["data"].take()
    }

    #[track_caller]
    pub(crate) fn spawn(&mut self, class: &str, location: [f64; 3]) -> Value {
        self.call("SpawnActor", json!({ "class": class, "location": location }))["actor"].take()
    }

    #[track_caller]
    pub(crate) fn location(&mut self, actor: &Value) -> Value {
        self.call("GetActorLocation", json!({ "actor": actor }))["location"].take()
    }

    #[track_caller]
    pub(crate) fn upload_js(&mut self, name: &str, source: &str) {
        let source = format!(r#"import {{ world, command, expect }} from "callboard"; {source}"#);
        self.call("UploadScenario", json!({ "name": name, "source": source, "language": "js" }));
    }

    /// Uploads a level, and loads it.
    #[track_caller]
    pub(crate) fn load_text(&mut self, name: &str, level: &str) {
        let data = base64::Engine::encode(&base64::engine::general_purpose::STANDARD, level);
        let path = self.call("UploadAsset", json!({ "name": name, "data": data }))["path"].take();
        self.call("LoadLevel", json!({ "levelPath": path }));
    }

    pub(crate) fn hash(&mut self) -> Value {
        self.call("StateHash", Value::Null)["hash"].take()
    }

    pub(crate) fn frame(&mut self) -> u64 {
        self.attempt("Ping", Value::Null)["frame"].as_u64().unwrap()
    }

    pub(crate) fn tasks(&mut self) -> Vec<Value> {
        self.call("ListTasks", Value::Null)["tasks"].as_array().unwrap().clone()
    }

    /// Waits until the world has so many tasks, which another connection is starting or ending.
    #[track_caller]
    pub(crate) fn wait_for_tasks(&mut self, count: usize) {
        wait_until(&format!("there are {count} tasks"), || self.tasks().len() == count);
    }
}
