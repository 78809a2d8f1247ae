//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// A repeatable run of 256 cases, or of `PROPTEST_CASES`.
pub(crate) fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1940), failure_persistence: None, ..Config::default() }
}
