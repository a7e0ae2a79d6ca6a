//! Callboard's built-in headless engine.
