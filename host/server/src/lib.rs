//! Callboard's TCP/JSON endpoint.
