//! A Bevy plugin.
