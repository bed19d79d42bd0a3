# shellcheck shell=bash
# Installs pinned conda-forge packages into the cache.

source "$(dirname "${BASH_SOURCE[0]}")/environment.sh"

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

have_conda() { conda_client >/dev/null; }

# conda_environment NAME PACKAGE=VERSION...: makes $cache/NAME hold exactly these packages.
#
# The list of pins is written last, so an interrupted install or a changed pin starts afresh.
conda_environment() {
  local folder=$cache/$1
  shift
  [[ $(cat "$folder/acies-pins" 2>/dev/null) == "$*" ]] && return
  have_conda || fail "$* must come from conda-forge: install micromamba, mamba or conda"

  say "Installing from conda-forge into $folder: $*"
  rm -rf "$folder"
  "$(conda_client)" create --quiet --yes --prefix "$folder" \
    --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$folder/acies-pins"
}
