//! A number that stands for some bytes.

/// FNV-1a. Saves keep these, so it cannot be a hash that may change between Rust's releases.
pub fn of(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
