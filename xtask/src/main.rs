//! Generates Callboard's code from wit/ and builds its guests.

fn main() {}
