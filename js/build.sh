#!/usr/bin/env bash
# Builds the package into js/dist, first installing what that needs. `npm pack` runs this.
set -euo pipefail
cd "$(dirname "$0")"
source ../scripts/tools.sh
# Standard output is npm's, for the name of the archive.
exec >&2

target=${CARGO_TARGET_DIR:-$PWD/../target}
bindgen=$target/bindgen/debug/bindgen

need_npm_tools

# Optimising a module takes one core, so the tool is built beside it.
cargo build --quiet --locked --manifest-path bindgen/Cargo.toml --target-dir "$target/bindgen" &
tool_build=$!
build() {
  cargo_for_wasm build --package ninefold-wasm --target-dir "$target" "$@"
}
build --example classic
build --example full --example photo --features variants,photos
wait "$tool_build"

# bind MODULE WRAPPER
bind() {
  local built=$target/wasm32-unknown-unknown/web/examples/$1.wasm
  if [ "$built" -nt "dist/$1.wasm" ] || [ "$bindgen" -nt "dist/$1.wasm" ]; then
    "$bindgen" "$built" "dist/$1.wasm" "dist/$2.js"
  fi
}
embed() {
  echo "export default \"$(base64 | tr -d '\n')\";"
}

mkdir -p dist
bind classic wrapper
bind full wrapper
embed <dist/full.wasm >dist/embedded.js
bind photo photo-wrapper
# A server's gzip does poorly on Base64, which would make this download a quarter larger.
gzip -9n <dist/photo.wasm | embed >dist/photo-embedded.js
cp ../LICENSE-APACHE ../LICENSE-MIT dist
tsc
