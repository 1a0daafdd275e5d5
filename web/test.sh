#!/usr/bin/env bash
# Builds the page and runs all its checks. Options go to `playwright test`.
set -euo pipefail
cd "$(dirname "$0")"
source ../scripts/tools.sh

need_npm_tools
need_chromium
need_firefox

./build.sh
tsc
oxlint --deny-warnings
prettier --check --log-level warn .
node tests/size.js
playwright test "$@"
