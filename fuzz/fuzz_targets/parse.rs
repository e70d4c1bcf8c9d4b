#![no_main]

use std::sync::LazyLock;

use gridcheck::internal::ParseTarget;

static TARGET: LazyLock<ParseTarget> =
    LazyLock::new(|| ParseTarget::start(env!("CARGO_MANIFEST_DIR")));

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&TARGET), |input: &[u8]| TARGET.run(input));
