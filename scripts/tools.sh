# shellcheck shell=bash
# Installs what the scripts need, on first use. Source it from bash.

# The exit status of a script that lacks a tool. scripts/test counts it as a skip.
LACKS_TOOL=77

# lacks WHAT: ends the script.
lacks() {
  echo "This needs $1, which could not be installed. Install it, then run this again." >&2
  exit "$LACKS_TOOL"
}

# try_install WHAT COMMAND...: says so, then runs the command that installs it.
try_install() {
  echo "Installing $1" >&2
  "${@:2}" >&2 || lacks "$1"
}

apt_install() {
  local as_root=()
  command -v apt-get >/dev/null || return
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# need_program PROGRAM DEBIAN_PACKAGE...
need_program() {
  command -v "$1" >/dev/null || try_install "$1 (on Debian: ${*:2})" apt_install "${@:2}"
}

# need_component CARGO_COMMAND RUSTUP_COMPONENT
need_component() {
  cargo "$1" --version >/dev/null 2>&1 || try_install "Rust's $2" rustup component add "$2"
}

# Puts the tools of web/package.json on the PATH. The package in js/ uses them too.
need_npm_tools() {
  local web
  web=$(cd "$(dirname "${BASH_SOURCE[0]}")/../web" && pwd)
  need_program npm npm
  if [ ! "$web/node_modules/.package-lock.json" -nt "$web/package-lock.json" ]; then
    # Under `npm pack`, npm's own options would reach this through the environment.
    try_install "the npm packages of web/package.json" \
      npm ci --prefix "$web" --no-audit --no-fund --no-dry-run --include dev
  fi
  PATH=$web/node_modules/.bin:$PATH
}

need_chromium() {
  [ -n "${CHROMIUM-}" ] || need_program chromium chromium
  export CHROMIUM=${CHROMIUM:-$(command -v chromium)}
}

need_firefox() {
  [ -n "${FIREFOX-}" ] || command -v firefox >/dev/null || need_program firefox-esr firefox-esr
  export FIREFOX=${FIREFOX:-$(command -v firefox || command -v firefox-esr)}
}

# The minimum Rust version, as the workspace states it.
oldest_rust() {
  sed -n 's/^rust-version = "\(.*\)"/\1.0/p' "$(dirname "${BASH_SOURCE[0]}")/../Cargo.toml"
}

# conda_cargo TARGET ARGS...: runs cargo of the minimum Rust version from conda-forge, for machines
# on which rustup cannot download. It is large, so clones share it. TARGET may be empty.
conda_cargo() {
  local version prefix
  version=$(oldest_rust)
  prefix=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold/rust-$version
  if [ ! -x "$prefix/bin/cargo" ]; then
    try_install "Rust $version${1:+ for $1}" micromamba create -q -y -p "$prefix" -c conda-forge "rust=$version"
  fi
  if [ -n "$1" ] && [ ! -d "$prefix/lib/rustlib/$1" ]; then
    try_install "Rust's $1 target" micromamba install -q -y -p "$prefix" -c conda-forge "rust-std-$1=$version"
  fi
  PATH=$prefix/bin:$PATH cargo "${@:2}"
}

# cargo_for TARGET COMMAND ARGS...: runs `cargo COMMAND --target TARGET ARGS`.
cargo_for() {
  if [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ] || rustup target add "$1"; then
    cargo "$2" --target "$1" "${@:3}"
  else
    conda_cargo "$1" "$2" --target "$1" "${@:3}"
  fi
}

# cargo_for_wasm COMMAND ARGS...: with the settings of the JavaScript package's modules.
cargo_for_wasm() {
  RUSTFLAGS="-Ctarget-feature=+simd128" cargo_for wasm32-unknown-unknown "$1" --locked --profile web "${@:2}"
}

# oldest_cargo ARGS...: runs cargo of the minimum Rust version.
oldest_cargo() {
  if rustup toolchain install "$(oldest_rust)" --profile minimal --no-self-update 2>/dev/null; then
    cargo "+$(oldest_rust)" "$@"
  else
    conda_cargo "" "$@"
  fi
}
