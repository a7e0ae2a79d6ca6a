//! Black-box tests, through the binary and the socket. One binary, so there is one link step.

mod clocks;
mod command_line;
mod support;
mod tasks;
mod wire;
mod worlds;
