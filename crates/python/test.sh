#!/usr/bin/env bash
# Builds the Python package in an environment of its own, then lints, type-checks and tests it.
#
#   crates/python/test.sh [--spark] [PYTEST ARGUMENTS...]
#
# --spark adds the test of the Spark example, which runs on loopback and needs Java.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
root=$(cd ../.. && pwd)
venv=$root/.tools/python
# shellcheck source=scripts/tools.sh
source "$root/scripts/tools.sh"

# install NAME PIP_ARGUMENTS...: does nothing if it has been done since the requirements changed.
install() {
  local stamp=$venv/$1.installed
  shift
  [ "$stamp" -nt requirements-test.txt ] && return
  try_install "Python packages in $venv" python -m pip install --quiet --disable-pip-version-check "$@"
  touch "$stamp"
}

if ! "$venv/bin/pip" --version >/dev/null 2>&1; then
  need_program python3 python3
  # Debian packages this part of Python apart from the rest.
  python3 -c 'import ensurepip' 2>/dev/null || need_program python3-venv python3-venv
  python3 -m venv --clear "$venv"
fi
unset CONDA_PREFIX
export VIRTUAL_ENV=$venv PATH=$venv/bin:$PATH
export RUFF_CACHE_DIR=$venv/cache/ruff MYPY_CACHE_DIR=$venv/cache/mypy
install tools -r requirements-test.txt

if [ "${1-}" = --spark ]; then
  need_program java default-jre-headless
  install spark 'pyspark~=4.3'
  set -- -m 'spark or not spark' "${@:2}"
fi

maturin develop --quiet
elsewhere=("$root/bench/python_batch.py" "$root/crates/photo/train" "$root/releases" "$root/scripts/circles")
ruff check --config pyproject.toml . "${elsewhere[@]}"
ruff format --config pyproject.toml --check . "${elsewhere[@]}"
mypy
mypy "$root/crates/photo/train"
# One at a time, as the releases' callers share a name.
for program in "$root"/releases/*/caller.py "$root"/releases/*.py "$root/scripts/circles"; do
  mypy "$program"
done
python -m mypy.stubtest ninefold._native
pytest --quiet -o "cache_dir=$venv/cache/pytest" "$@"
