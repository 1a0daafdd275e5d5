#!/usr/bin/env bash
# Builds the page into web/dist, first installing what that needs.
set -euo pipefail
cd "$(dirname "$0")"
source ../scripts/tools.sh

target=${CARGO_TARGET_DIR:-$PWD/../target}

need_program npm npm
if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
  try_install "the npm packages of web/package.json" npm ci --no-audit --no-fund
fi

cargo_for_wasm build --package ninefold-wasm --target-dir "$target"
cargo build --locked --manifest-path bindgen/Cargo.toml --target-dir "$target/bindgen"

module=$target/wasm32-unknown-unknown/web/ninefold_wasm.wasm
bindgen=$target/bindgen/debug/bindgen
if [ "$module" -nt wasm/ninefold_wasm_bg.wasm ] || [ "$bindgen" -nt wasm/ninefold_wasm_bg.wasm ]; then
  "$bindgen" "$module" wasm
fi

node_modules/.bin/vite build --logLevel warn
