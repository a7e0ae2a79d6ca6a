//! Runs Callboard's scenarios in a WebAssembly sandbox.
