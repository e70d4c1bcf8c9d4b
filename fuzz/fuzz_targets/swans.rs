#![no_main]

use std::sync::LazyLock;

use gridcheck::Blueprint;
use gridcheck::internal::Target;

static TARGET: LazyLock<Target> =
    LazyLock::new(|| Target::start("swans", env!("CARGO_MANIFEST_DIR")));

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&TARGET), |blueprint: Blueprint| TARGET.run(&blueprint));
