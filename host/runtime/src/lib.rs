//! Callboard's router, reactor scheduler and clocks.
