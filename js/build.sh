#!/usr/bin/env bash
# Builds the package into js/dist, first installing what that needs. `npm pack` runs this.
#
#   js/build.sh            both modules
#   js/build.sh classic    only what the page needs
set -euo pipefail
cd "$(dirname "$0")"
source ../scripts/tools.sh
# Standard output is npm's, for the name of the archive.
exec >&2

target=${CARGO_TARGET_DIR:-$PWD/../target}
bindgen=$target/bindgen/debug/bindgen

need_npm_tools
cargo build --locked --manifest-path bindgen/Cargo.toml --target-dir "$target/bindgen"

# build_module NAME CARGO_OPTIONS...
build_module() {
  local built=$target/wasm32-unknown-unknown/web/examples/$1.wasm
  cargo_for_wasm build --package ninefold-wasm --target-dir "$target" --example "$@"
  if [ "$built" -nt "dist/$1.wasm" ] || [ "$bindgen" -nt "dist/$1.wasm" ]; then
    "$bindgen" "$built" "dist/$1.wasm" dist/wrapper.js
  fi
}

mkdir -p dist
build_module classic
if [ "${1-}" != classic ]; then
  build_module full --features variants
  echo "export default \"$(base64 <dist/full.wasm | tr -d '\n')\";" >dist/embedded.js
fi
cp ../LICENSE-APACHE ../LICENSE-MIT dist
tsc
