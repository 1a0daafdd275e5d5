#!/usr/bin/env bash
# Builds the page and runs all its checks. Options go to `playwright test`.
set -euo pipefail
cd "$(dirname "$0")"
source ../scripts/tools.sh

[ -n "${CHROMIUM-}" ] || need_program chromium chromium
export CHROMIUM=${CHROMIUM:-$(command -v chromium)}

PATH=$PWD/node_modules/.bin:$PATH

./build.sh
tsc
oxlint --deny-warnings
prettier --check --log-level warn .
cargo fmt --check --manifest-path bindgen/Cargo.toml
node tests/size.js
playwright test "$@"
