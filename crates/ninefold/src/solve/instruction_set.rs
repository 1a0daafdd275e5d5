//! Naming the instruction sets, and finding which of them this CPU has.

use std::{fmt, str::FromStr};

use fearless_simd::Level;

/// Evaluates `$work` with `$simd` as the token of exactly this level. `fearless_simd::dispatch!` would
/// not do: it raises any level below the one that the program is built for.
macro_rules! on_level {
    ($level:expr, $simd:ident => $work:expr) => {
        match $level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512($simd) => $simd.vectorize(#[inline(always)] || $work),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2($simd) => $simd.vectorize(#[inline(always)] || $work),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2($simd) => $simd.vectorize(#[inline(always)] || $work),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2($simd) => $simd.vectorize(#[inline(always)] || $work),
            #[cfg(not(target_arch = "x86_64"))]
            level => fearless_simd::dispatch!(level, $simd => $work),
            #[cfg(target_arch = "x86_64")]
            _ => unreachable!("every x86-64 has SSE2"),
        }
    };
}
pub(super) use on_level;

/// The vector instructions that the engine runs on.
///
/// It parses from and displays as `avx512`, `avx2`, `sse4.2`, `sse2`, `neon`, `wasm` or `scalar`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InstructionSet {
    /// x86 with AVX-512 as of Ice Lake and Zen 4: 32 lanes.
    Avx512,
    /// x86 with AVX2: 16 lanes.
    Avx2,
    /// x86 with SSE4.2: 8 lanes.
    Sse42,
    /// Any x86-64: 8 lanes.
    Sse2,
    /// 64-bit Arm: 8 lanes.
    Neon,
    /// WebAssembly built with `simd128`: 8 lanes.
    Wasm,
    /// Plain instructions, on targets that have none of the others.
    Scalar,
}

/// Why an [`InstructionSet`] cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InstructionSetError {
    /// No instruction set has this name.
    #[error("unknown instruction set {0:?}; this CPU has {list}", list = available_names())]
    Unknown(String),
    /// This CPU lacks it.
    #[error("this CPU lacks {0}; it has {list}", list = available_names())]
    Unsupported(InstructionSet),
}

fn available_names() -> String {
    InstructionSet::available().map(InstructionSet::name).collect::<Vec<_>>().join(", ")
}

impl InstructionSet {
    const FASTEST_FIRST: [Self; 7] =
        [Self::Avx512, Self::Avx2, Self::Sse42, Self::Sse2, Self::Neon, Self::Wasm, Self::Scalar];

    /// The fastest that this CPU has.
    pub fn best() -> Self {
        Self::of(Level::new())
    }

    /// All that this CPU has, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::FASTEST_FIRST.into_iter().filter(|set| set.level().is_some())
    }

    /// The name that it parses from and displays as.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Sse42 => "sse4.2",
            Self::Sse2 => "sse2",
            Self::Neon => "neon",
            Self::Wasm => "wasm",
            Self::Scalar => "scalar",
        }
    }

    pub(super) fn of(level: Level) -> Self {
        match level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => Self::Avx512,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => Self::Avx2,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => Self::Sse42,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => Self::Sse2,
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => Self::Neon,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => Self::Wasm,
            _ => Self::Scalar,
        }
    }

    /// The token with which `fearless_simd` runs on the set, if this CPU has it.
    pub(super) fn level(self) -> Option<Level> {
        let best = Level::new();
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => best.as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse42 => best.as_sse4_2().map(Level::Sse4_2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse2 => best.as_sse2().map(Level::Sse2),
            _ => (self == Self::of(best)).then_some(best),
        }
    }
}

impl FromStr for InstructionSet {
    type Err = InstructionSetError;

    fn from_str(name: &str) -> Result<Self, InstructionSetError> {
        let named = |set: &Self| set.name().eq_ignore_ascii_case(name.trim());
        let set = Self::FASTEST_FIRST.into_iter().find(named);
        set.ok_or_else(|| InstructionSetError::Unknown(name.to_owned()))
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::prelude::*;

    use super::*;

    #[test]
    fn the_set_asked_for_is_the_one_that_runs() {
        for set in InstructionSet::available() {
            let running = on_level!(set.level().unwrap(), simd => simd.level());
            assert_eq!(InstructionSet::of(running), set);
        }
    }
}
