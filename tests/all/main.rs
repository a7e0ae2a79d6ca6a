//! Black-box tests, through the binary and the socket. One binary, so there is one link step.

mod clocks;
mod command_line;
mod events;
mod installed_scripts;
mod invocations;
mod settings;
mod support;
mod tasks;
mod test_runner;
mod wire;
mod worlds;
