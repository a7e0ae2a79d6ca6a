//! Drive games and simulators from sandboxed scripts, exactly.

fn main() {}
