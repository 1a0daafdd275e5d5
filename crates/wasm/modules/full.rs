//! `full.wasm`, which is built with the feature `variants`.

pub use ninefold_wasm::*;
