//! A server of its own for each test.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use super::{Client, command};

/// Dropping it ends the process.
pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) address: String,
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::with(&[])
    }

    /// With more arguments for `callboard serve`.
    pub(crate) fn with(arguments: &[&str]) -> Self {
        Self::from_command(&mut command(), arguments)
    }

    pub(crate) fn from_command(command: &mut Command, arguments: &[&str]) -> Self {
        command.args(["serve", "--listen", "127.0.0.1:0"]).args(arguments).stdout(Stdio::piped());
        let mut server = Self { process: command.spawn().unwrap(), address: String::new() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        server.address =
            line.trim().strip_prefix("listening on ").expect("the server did not start").to_owned();
        server
    }

    pub(crate) fn client(&self) -> Client {
        Client::connect(&self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _it_may_have_ended = self.process.kill();
        self.process.wait().unwrap();
    }
}
