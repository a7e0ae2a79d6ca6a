//! What a listener hands to the router, and what it gets back.

use std::time::Duration;

use callboard_api::{Error, Request, Response};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

/// A request with everything that stands beside its `id`.
#[derive(Debug)]
pub struct Envelope {
    /// Comes back in the reply.
    pub id: Value,
    /// The command.
    pub request: Request,
    /// The world that it is for. None means the main one.
    pub world: Option<String>,
    /// Seconds of world time after which it fails.
    pub timeout: Option<f64>,
    /// Real time after which it fails, counted from when it is submitted.
    pub wall_timeout: Option<Duration>,
    /// A key under which it outlives its client.
    pub detach: Option<String>,
    /// What was ignored while reading it. They come back in the reply.
    pub warnings: Vec<String>,
}

impl Envelope {
    /// A request for the main world, without timeouts.
    pub fn new(id: impl Into<Value>, request: impl Into<Request>) -> Self {
        Self {
            id: id.into(),
            request: request.into(),
            world: None,
            timeout: None,
            wall_timeout: None,
            detach: None,
            warnings: Vec::new(),
        }
    }
}

/// The answer to a request. It serialises as the wire has it.
#[derive(Debug)]
pub struct Reply {
    /// The request's `id`.
    pub id: Value,
    /// How the command ended.
    pub result: Result<Response, Error>,
    /// The world's frame when it ended.
    pub frame: u64,
    /// What was ignored in the request.
    pub warnings: Vec<String>,
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.id)?;
        match &self.result {
            Ok(response) => {
                map.serialize_entry("status", "success")?;
                map.serialize_entry("message", "OK")?;
                map.serialize_entry("data", response)?;
            }
            Err(error) => {
                map.serialize_entry("status", "error")?;
                map.serialize_entry("code", &error.code)?;
                map.serialize_entry("message", &error.message)?;
                map.serialize_entry("data", &error.data)?;
            }
        }
        map.serialize_entry("frame", &self.frame)?;
        if !self.warnings.is_empty() {
            map.serialize_entry("warnings", &self.warnings)?;
        }
        map.end()
    }
}
