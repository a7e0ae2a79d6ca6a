//! SplitMix64, from which scripts' and arenas' random numbers come.
//!
//! Invariant: it never changes, since recorded runs depend on every bit of it. That is why it is spelled out.

/// What a stream's state grows by with each draw.
pub const RANDOM_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// The number that a stream in this state draws.
#[inline]
pub fn mix(state: u64) -> u64 {
    let value = state.wrapping_add(RANDOM_STEP);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

#[test]
fn the_stream_from_zero_is_the_published_one() {
    assert_eq!([mix(0), mix(RANDOM_STEP)], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
}
