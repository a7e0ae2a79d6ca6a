//! The console: a resident script in the world, which is installed when it is first needed.

use anyhow::{Result, ensure};
use callboard_api::{Error, ErrorCode};
use callboard_server::new_secret;
use serde_json::{Value, json};

use crate::link::Client;

const LINE_BYTES_MAX: usize = 100_000;

pub(crate) struct Console {
    /// Of its script, and before its commands. Several inspectors may share a server.
    name: String,
    pub(crate) is_installed: bool,
    lines: u64,
    /// The task of the line that is running.
    task: Option<Value>,
}

impl Console {
    pub(crate) fn new() -> Result<Self> {
        Ok(Self {
            name: format!("inspector.{}", &new_secret()?[..8]),
            is_installed: false,
            lines: 0,
            task: None,
        })
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    fn install(&mut self, client: &mut Client) -> Result<(), Error> {
        if !self.is_installed {
            let source = include_str!("console.js").replace("PREFIX", &self.name);
            client
                .call("UploadScenario", json!({ "name": self.name, "language": "js", "source": source }))?;
            client.call("InstallScenario", json!({ "name": self.name }))?;
            self.is_installed = true;
        }
        Ok(())
    }

    /// Ends it, with all that it has started and declared.
    pub(crate) fn remove(&mut self, client: &mut Client) {
        self.task = None;
        if std::mem::take(&mut self.is_installed) {
            for command in ["UninstallScenario", "DeleteScenario"] {
                let _the_world_may_be_gone = client.call(command, json!({ "name": self.name }));
            }
        }
    }

    /// A script that has died, as of a rejection that nothing handled, is installed again once.
    fn request(&mut self, client: &mut Client, request: &Value) -> Result<Value, Error> {
        self.install(client)?;
        match client.request(request.clone()) {
            Err(error) if error.code == ErrorCode::ScenarioFailed => {
                self.remove(client);
                self.install(client).and_then(|()| client.request(request.clone()))
            }
            other => other,
        }
    }

    /// `path` is the names before the cursor, of which the last is unfinished.
    pub(crate) fn complete(&mut self, client: &mut Client, path: &[String]) -> Result<Value> {
        let request = json!({ "command": format!("{}.Complete", self.name), "parameters": { "path": path }, "wallTimeout": 5 });
        Ok(self.request(client, &request)?)
    }

    /// The commands that it has begun or seen end since the last time. A script that has died has none.
    pub(crate) fn report(&mut self, client: &mut Client) -> Value {
        let report = self.is_installed.then(|| client.call(&format!("{}.Report", self.name), json!({})).ok());
        report.flatten().unwrap_or_default()
    }

    pub(crate) fn start(&mut self, client: &mut Client, source: &str) -> Result<()> {
        ensure!(!self.is_busy(), "a line is still running; wait for it, or stop it");
        ensure!(source.len() <= LINE_BYTES_MAX, "a line has at most {LINE_BYTES_MAX} bytes");
        self.lines += 1;
        let (command, key) = (format!("{}.Evaluate", self.name), format!("{} {}", self.name, self.lines));
        let request = json!({ "command": command, "parameters": { "source": source }, "detach": key });
        self.task = Some(self.request(client, &request)?["task"].take());
        Ok(())
    }

    /// What has come of the line, once it has ended. Until then it needs frames.
    pub(crate) fn poll(&mut self, client: &mut Client) -> Result<Option<Value>, Error> {
        let Some(task) = self.task.clone() else { return Ok(None) };
        // Loads and captures take no frames, but real time.
        client.call("WaitFrames", json!({ "frames": 0 }))?;
        let running = client.call("ListTasks", ())?;
        if running["tasks"].as_array().into_iter().flatten().any(|it| it["task"] == task) {
            return Ok(None);
        }
        self.task = None;
        Ok(Some(client.call("WaitTask", json!({ "task": task })).unwrap_or_else(|error| {
            self.remove(client);
            json!({ "error": format!("{}\nThe console starts afresh.", error.message) })
        })))
    }
}
