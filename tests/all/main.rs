//! Black-box tests, through the binary and the socket. One binary, so there is one link step.

mod attachments;
mod clocks;
mod command_line;
mod engine;
mod events;
mod growth;
mod installed_scripts;
mod invocations;
mod javascript;
mod languages;
mod level_scripts;
mod manual;
mod python;
mod random_traffic;
mod sandbox;
mod settings;
mod sharing;
mod support;
mod tasks;
mod test_runner;
mod vault;
mod wire;
mod worlds;
