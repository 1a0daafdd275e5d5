//! `classic.wasm`, which is built without the feature `variants`.

pub use ninefold_wasm::*;
