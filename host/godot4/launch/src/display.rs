//! A display for a game's window, on a machine that has none.

use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use callboard_api::Error;

/// Each game has its own, since a display has one mouse and one focus.
pub(crate) struct VirtualDisplay {
    server: Child,
    number: u32,
}

pub(crate) fn exists() -> bool {
    !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY"]
            .iter()
            .any(|name| env::var_os(name).is_some_and(|it| !it.is_empty()))
}

pub(crate) fn check() -> Result<(), Error> {
    if exists() || which::which("Xvfb").is_ok() {
        return Ok(());
    }
    Err(Error::failed_precondition(
        "--window needs a display, and there is none. Install Xvfb and Mesa, and Callboard starts a virtual one: on \
         Debian or Ubuntu, `apt-get install xvfb libgl1 libgl1-mesa-dri`",
    ))
}

impl VirtualDisplay {
    pub(crate) fn start() -> Result<Self, Error> {
        let mut command = Command::new("Xvfb");
        // It picks a free number and prints that. It ends by itself soon after its game, should Callboard be killed.
        command.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "3840x2160x24",
            "-nolisten",
            "tcp",
            "-terminate",
            "10",
        ]);
        let server = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut display = Self {
            server: server.map_err(|error| Error::unavailable(format!("cannot start Xvfb: {error}")))?,
            number: 0,
        };
        let line =
            display.server.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
        display.number = line
            .and_then(|it| it.trim().parse().ok())
            .ok_or_else(|| Error::unavailable("Xvfb ended as it started"))?;
        Ok(display)
    }

    pub(crate) fn name(&self) -> String {
        format!(":{}", self.number)
    }
}

impl Drop for VirtualDisplay {
    fn drop(&mut self) {
        let _it_may_have_ended = self.server.kill().and_then(|()| self.server.wait());
    }
}
