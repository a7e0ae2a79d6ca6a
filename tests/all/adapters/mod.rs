//! Games in other processes: `--engine`, `--launch` and `conform`, on stand-ins and on real engines.

mod bevy;
mod conformance;
mod godot;
mod least_engine;
mod proxy;
mod remote;
