//! What a caller is told as the search goes.

#[derive(Clone, Copy)]
pub struct Progress {
    pub seconds: f64,
    pub frames: u64,
    pub states: usize,
    pub findings: usize,
}

/// What happens meanwhile.
pub enum Event<'a> {
    Note(&'a str),
    /// About once a second.
    Progress(&'a Progress),
}

pub type Listener<'a> = &'a (dyn Fn(Event) + Sync);
