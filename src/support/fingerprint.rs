//! A number that stands for some bytes.

/// FNV-1a. Saves keep these, so it cannot be a hash that may change between Rust's releases.
pub struct Hasher(u64);

impl Default for Hasher {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl std::hash::Hasher for Hasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 =
            bytes.iter().fold(self.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub fn of(bytes: &[u8]) -> u64 {
    let mut hasher = Hasher::default();
    std::hash::Hasher::write(&mut hasher, bytes);
    hasher.0
}
