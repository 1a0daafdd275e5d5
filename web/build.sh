#!/usr/bin/env bash
# Builds the page into web/dist, first installing what that needs.
set -euo pipefail
cd "$(dirname "$0")"
source ../scripts/tools.sh

need_npm_tools
../js/build.sh
vite build --logLevel warn
