# shellcheck shell=bash
# Where things are, and the few words that every script in tools/ shares.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Toolchains live outside the checkout, so that a new clone reuses them.
cache=${ACIES_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/acies}
[[ $cache == /* ]] || cache=$PWD/$cache
export ACIES_CACHE=$cache

# What tools/setup installs there goes before the system's copies, which were too old or absent.
emscripten_version=4.0.9
PATH=$cache/emscripten/lib/emscripten-$emscripten_version:$cache/emsdk/upstream/emscripten:$PATH
export PATH=$cache/node/bin:$cache/linters/bin:$root/tools/node_modules/.bin:$PATH

# With paths taken from the root, clones in different folders share compiled files.
export CCACHE_BASEDIR=${CCACHE_BASEDIR:-$root}

say() { printf '== %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

cores() { getconf _NPROCESSORS_ONLN; }

# at_least VERSION WANTED: whether one dotted version is no older than another.
at_least() {
  [[ -n $1 && $(printf '%s\n' "$2" "$1" | sort -V | head -n 1) == "$2" ]]
}

# version_of COMMAND: the first dotted number that the command gives as its version, if any.
version_of() {
  "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)+' | sed -n 1p || true
}

# usage STATUS: prints the comment that opens the running script, and exits.
usage() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0" >&$(($1 == 0 ? 1 : 2))
  exit "$1"
}
