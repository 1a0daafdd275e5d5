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
modules=(classic)
[ "${1-}" = classic ] || modules+=(full)

# Optimising a module takes one core, so the tool is built beside it.
cargo build --quiet --locked --manifest-path bindgen/Cargo.toml --target-dir "$target/bindgen" &
tool_build=$!
for module in "${modules[@]}"; do
  features=
  [ "$module" = classic ] || features=variants
  cargo_for_wasm build --package ninefold-wasm --target-dir "$target" --example "$module" --features "$features"
done
wait "$tool_build"

mkdir -p dist
for module in "${modules[@]}"; do
  built=$target/wasm32-unknown-unknown/web/examples/$module.wasm
  if [ "$built" -nt "dist/$module.wasm" ] || [ "$bindgen" -nt "dist/$module.wasm" ]; then
    "$bindgen" "$built" "dist/$module.wasm" dist/wrapper.js
  fi
done
if [ "${1-}" != classic ]; then
  echo "export default \"$(base64 <dist/full.wasm | tr -d '\n')\";" >dist/embedded.js
fi
cp ../LICENSE-APACHE ../LICENSE-MIT dist
tsc
