//! The built-in world. Each expected value is worked out here from geometry or physics.

mod actors;
mod arenas;
mod bulk;
mod cameras;
mod examples;
mod fans;
mod gltf;
mod joints;
mod levels;
mod meshes;
mod movement;
mod navigation;
mod physics;
mod properties;
mod robots;
mod saved_levels;
mod scans;
mod sensors;

use std::ops::{Deref, DerefMut};

use callboard_api::Bytes;
use serde_json::{Value, json};

use crate::support::{Client, Server, assert_error, root};

/// A server of its own, and a client of it.
struct World {
    client: Client,
    _server: Server,
}

impl Deref for World {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl DerefMut for World {
    fn deref_mut(&mut self) -> &mut Client {
        &mut self.client
    }
}

impl World {
    fn empty() -> Self {
        Self::with(&[])
    }

    fn with(arguments: &[&str]) -> Self {
        let server = Server::with(arguments);
        Self { client: server.client(), _server: server }
    }

    fn flat() -> Self {
        Self::with(&["--level", "MyTestMap"])
    }

    /// A file of the folder `meshes`.
    fn on_mesh(file: &str) -> Self {
        Self::with(&["--level", root().join("tests/all/engine/meshes").join(file).to_str().unwrap()])
    }

    /// The floor of `Empty`, and then these lines of a level file.
    fn of(lines: &str) -> Self {
        let mut world = Self::empty();
        let floor =
            "[[actors]]\nname = 'Floor'\nshape = 'box'\nsize = [4000, 4000, 20]\nlocation = [0, 0, -10]\n";
        world.load("level.toml", format!("version = 1\n{floor}{lines}"));
        world
    }

    fn upload(&mut self, name: &str, content: impl Into<Vec<u8>>) -> Value {
        self.call("UploadAsset", json!({"name": name, "data": Bytes(content.into())}))["path"].take()
    }

    #[track_caller]
    fn load(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        let path = self.upload(name, content);
        self.call("LoadLevel", json!({"levelPath": path}));
    }

    /// Spawns a static box by its centre and edge lengths.
    fn block(&mut self, name: &str, location: [f64; 3], size: [f64; 3]) -> Value {
        let scale = size.map(|side| side / 100.0);
        self.call("SpawnActor", json!({"class": "Cube", "name": name, "location": location, "scale": scale}))
            ["actor"]
            .take()
    }

    fn step(&mut self, frames: u32) {
        self.call("Step", json!({"frames": frames}));
    }

    #[track_caller]
    fn state(&mut self, actor: impl Into<Value>) -> Value {
        self.call("GetActorState", json!({"actor": actor.into()}))
    }

    #[track_caller]
    fn get(&mut self, actor: impl Into<Value>, property: &str) -> Value {
        self.call("GetProperty", json!({"actor": actor.into(), "property": property}))["value"].take()
    }

    #[track_caller]
    fn set(&mut self, actor: impl Into<Value>, property: &str, value: Value) {
        self.call("SetProperty", json!({"actor": actor.into(), "property": property, "value": value}));
    }

    fn hash(&mut self) -> Value {
        self.call("StateHash", json!({}))["hash"].take()
    }

    fn ray(&mut self, start: [f64; 3], end: [f64; 3]) -> Value {
        self.call("LineTrace", json!({"rays": [{"start": start, "end": end}]}))["hits"][0].take()
    }

    /// Starts commands on one frame, and returns each one's whole reply.
    fn batch(&mut self, commands: impl IntoIterator<Item = (&'static str, Value)>) -> Vec<Value> {
        let requests = commands
            .into_iter()
            .map(|(command, parameters)| json!({"command": command, "parameters": parameters}));
        items(&self.call("Batch", json!({"requests": requests.collect::<Vec<_>>()}))["results"]).to_vec()
    }

    #[track_caller]
    fn refuses(&mut self, command: &str, parameters: Value, code: &str, part: &str) {
        assert_error(&self.attempt(command, parameters), code, part);
    }
}

#[track_caller]
fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("{list} is not a list"))
}

#[track_caller]
fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
fn point(value: &Value) -> [f64; 3] {
    [0, 1, 2].map(|axis| number(&value[axis]))
}

#[track_caller]
fn assert_close(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
