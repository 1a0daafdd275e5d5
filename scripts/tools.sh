# shellcheck shell=bash
# Installs what the test scripts need, on first use. Source it from bash.

# need_program PROGRAM DEBIAN_PACKAGE...
need_program() {
  local program=$1 as_root=()
  shift
  command -v "$program" >/dev/null && return
  if ! command -v apt-get >/dev/null; then
    echo "Please install $program (on Debian: $*), then run this again." >&2
    return 1
  fi
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# conda_rust VERSION [TARGET]: prints the bin folder of that Rust from conda-forge, for machines on
# which rustup cannot download. It is large, so clones share it.
conda_rust() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold/rust-$1
  if ! command -v micromamba >/dev/null; then
    echo "Rust $1 ${2-} is needed, and neither rustup nor micromamba can install it." >&2
    return 1
  fi
  if [ ! -x "$prefix/bin/cargo" ]; then
    micromamba create -q -y -p "$prefix" -c conda-forge "rust=$1" >&2 || return
  fi
  if [ -n "${2-}" ] && [ ! -d "$prefix/lib/rustlib/$2" ]; then
    micromamba install -q -y -p "$prefix" -c conda-forge "rust-std-$2=$1" >&2 || return
  fi
  echo "$prefix/bin"
}

# The minimum Rust version, as the workspace states it.
oldest_rust() {
  sed -n 's/^rust-version = "\(.*\)"/\1.0/p' "$(dirname "${BASH_SOURCE[0]}")/../Cargo.toml"
}

# cargo_for TARGET COMMAND ARGS...: runs `cargo COMMAND --target TARGET ARGS`.
cargo_for() {
  local target=$1 command=$2 bin
  shift 2
  if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || rustup target add "$target"; then
    cargo "$command" --target "$target" "$@"
  else
    bin=$(conda_rust "$(oldest_rust)" "$target") && PATH=$bin:$PATH cargo "$command" --target "$target" "$@"
  fi
}

# oldest_cargo ARGS...: runs cargo of the minimum Rust version.
oldest_cargo() {
  local version bin
  version=$(oldest_rust)
  if rustup toolchain install "$version" --profile minimal --no-self-update 2>/dev/null; then
    cargo "+$version" "$@"
  else
    bin=$(conda_rust "$version") && PATH=$bin:$PATH cargo "$@"
  fi
}
