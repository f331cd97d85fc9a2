//! Choosing vector instructions at run time, so that one program suits every processor.

use multiversion::multiversion;

/// Runs `work` with AVX2 where the processor has it. Both ways give exactly the same results.
///
/// Only code that is inlined gains, so `work` and all that it calls are `#[inline(always)]`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"), dispatcher = "direct")]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    work()
}
