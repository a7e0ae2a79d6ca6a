//! `callboard call`.

use anyhow::Result;
use callboard_wire::DEFAULT_ADDRESS;
use serde_json::{Value, json};

use crate::exit::Verdict;
use crate::options::{SignIn, Timeouts, advice, json_argument};
use crate::terminal;

/// Sends one command to a server and prints its data
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  callboard call ListCommands
  callboard call SpawnActor '{"class": "Character", "location": [0, 0, 88], "name": "Ada"}'
  callboard call MoveTowards '{"actor": "Ada", "target": [500, 0, 88]}'"#)]
pub(crate) struct CallCommand {
    /// The command's name
    command: String,

    /// Its parameters: JSON, @FILE, or - for standard input
    #[arg(value_name = "JSON")]
    parameters: Option<String>,

    /// The server's address: HOST:PORT, or tls://HOST:PORT
    #[arg(long, value_name = "ADDR", default_value = DEFAULT_ADDRESS)]
    connect: String,

    /// The world to send it to [default: main]
    #[arg(long, value_name = "NAME")]
    world: Option<String>,

    /// Prints a task at once and lets the command go on; the same key again gives the same task
    #[arg(long, value_name = "KEY")]
    detach: Option<String>,

    #[command(flatten)]
    timeouts: Timeouts,

    #[command(flatten)]
    sign_in: SignIn,
}

impl CallCommand {
    pub(crate) fn execute(self) -> Result<Verdict> {
        let request = json!({
            "command": self.command,
            "parameters": self.parameters.as_deref().map(json_argument).transpose()?,
            "world": self.world,
            "detach": self.detach,
            "timeout": self.timeouts.timeout,
            "wallTimeout": self.timeouts.wall_timeout,
        });
        let reply = self.sign_in.connect(&self.connect)?.request(request, print_log_event)?;
        for warning in reply["warnings"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            terminal::note(&format!("warning: {warning}"));
        }
        let succeeded = reply["status"] == "success";
        if succeeded || !reply["data"].is_null() {
            terminal::result(&callboard_runner::text::readable_json(&reply["data"]));
        }
        if !succeeded {
            let text = |field: &str| reply[field].as_str().unwrap_or("error");
            terminal::note(&format!("{}: {}{}", text("code"), text("message"), advice(text("code"))));
        }
        Ok(Verdict::passed_if(succeeded))
    }
}

pub(crate) fn print_log_event(event: &Value) {
    match (event["event"].as_str(), &event["data"]) {
        (Some("Log"), data) => terminal::note(data["text"].as_str().unwrap_or_default()),
        (Some("Lost"), data) => terminal::note(&format!("[{} lines were lost]", data["count"])),
        _ => {}
    }
}
