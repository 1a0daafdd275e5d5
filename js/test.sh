#!/usr/bin/env bash
# Packs the package, installs it outside the checkout, and tests it there. Options go to `node --test`.
set -euo pipefail
cd "$(dirname "$0")"
source ../scripts/tools.sh

need_npm_tools
need_chromium
(cd .. && oxlint --deny-warnings --config web/.oxlintrc.json js bench)
prettier --check --log-level warn --config package.json . ../bench/*.mjs
cargo fmt --check --manifest-path bindgen/Cargo.toml

PROJECT=$(mktemp -d)
trap 'rm -rf "$PROJECT"' EXIT
archive=$(npm pack --silent --foreground-scripts --pack-destination "$PROJECT")
echo '{ "private": true, "type": "module" }' >"$PROJECT/package.json"
npm install --silent --offline --no-audit --prefix "$PROJECT" "$PROJECT/$archive"

# The tests of the default members have built this already.
cargo build --locked --bin ninefold --tests
export PROJECT NINEFOLD=${CARGO_TARGET_DIR:-$PWD/../target}/debug/ninefold
node --test --test-concurrency=3 "$@" tests/*.test.js
