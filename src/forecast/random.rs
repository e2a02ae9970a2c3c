//! Seeded dice. The generator has 32 bits, so it is quick in wasm and the same everywhere.

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

pub(super) struct Random(Xoshiro128PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// From 0 to `count - 1`. For up to 100, the bias is under one part in forty million.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn die(&mut self, sides: u32) -> u32 {
        self.below(sides as usize) as u32 + 1
    }
}
