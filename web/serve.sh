#!/usr/bin/env bash
# Builds the page and serves it on localhost. Options go to `vite preview`, such as --port 8000.
set -euo pipefail
cd "$(dirname "$0")"

./build.sh
exec node_modules/.bin/vite preview "$@"
