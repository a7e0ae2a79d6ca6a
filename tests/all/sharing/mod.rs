//! A server that a team shares: who is let in, what they may do, and what survives.

mod data;
mod faults;
mod large_limits;
mod limits;
mod memory;
mod metrics;
mod owners;
mod policy;
mod tls;
mod tokens;

use std::fs::File;
use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::support::{Client, PATIENCE, Project, Server};

const TOKEN: &str = "s3cret-of-the-admin";

/// A server in a scratch folder whose `tokens` file holds [`TOKEN`]. All that it logs goes to the file `log`.
fn serve(files: &[(&str, &str)], arguments: &[&str]) -> (Server, Project) {
    let project = Project::new(files);
    project.write("tokens", format!("{TOKEN}\n"));
    let mut command = project.command();
    command.env("RUST_LOG", "callboard=trace").stderr(File::create(project.path("log")).unwrap());
    (Server::from_command(&mut command, arguments), project)
}

#[track_caller]
fn signed_in(server: &Server, token: &str) -> Client {
    let mut client = server.client();
    client.call("Auth", json!({ "token": token }));
    client
}

#[track_caller]
fn assert_closed(socket: &mut TcpStream) {
    assert_eq!(socket.read(&mut [0]).unwrap(), 0, "the connection is still open");
}

/// The whole response to an HTTP request with these header lines.
fn http_get(address: &str, path: &str, headers: &[&str]) -> String {
    let mut socket = TcpStream::connect(address).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.write_all(format!("GET {path} HTTP/1.1\r\n{}\r\n\r\n", headers.join("\r\n")).as_bytes()).unwrap();
    std::io::read_to_string(socket).unwrap()
}

/// Sends SIGTERM, and waits for a clean exit.
#[cfg(unix)]
fn terminate(mut server: Server) {
    let kill = format!("kill -TERM {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}
