# shellcheck shell=bash
# Installs Debian's binary packages and unpacks its source packages.

source "$(dirname "${BASH_SOURCE[0]}")/environment.sh"

# system_packages PACKAGE...: installs those of Debian's packages that are missing.
system_packages() {
  if ! have apt-get; then
    say "Without apt, these Debian packages or their like must be present already: $*"
    return
  fi

  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  local by_hand="as root, run: apt-get update && apt-get install ${missing[*]}"
  if ((EUID != 0)); then
    have sudo || fail "packages are missing and there is no sudo; $by_hand"
    as_root=(sudo)
  fi
  say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if ! "${apt[@]}" update || ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2; then
    fail "the packages could not be installed; $by_hand"
  fi
}

os_release() { sed -n "s/^$1=//p" /etc/os-release 2>/dev/null; }

on_debian() { [[ $(os_release ID) == debian ]]; }

# The mirror that the system itself uses. This works before any `apt-get update`.
debian_mirror() {
  # shellcheck disable=SC2016  # apt expands these, not the shell
  apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
    sed -En "s/^($(os_release VERSION_CODENAME)|stable|testing|unstable|sid) //p" | sed -n 1p
}

# debian_source PACKAGE VERSION_PATTERN FOLDER: unpacks the upstream sources of a package.
#
# Debian 12 has Dear ImGui 1.86, and only as a native library, so the sources come from a later
# suite. apt runs on lists of its own, which needs no root and leaves the system's untouched.
debian_source() (
  local package=$1 pattern=$2 folder=$3 suite=forky
  local state=$cache/apt keyring=/usr/share/keyrings/debian-archive-keyring.gpg
  local apt=(apt-get -qq -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts=-
    -o Dir::State::lists="$state/lists" -o Dir::Cache="$state/cache" -o APT::Sandbox::User=)

  say "Unpacking Debian's source package $package into $folder"
  rm -rf "$state/download"
  mkdir -p "$state/lists/partial" "$state/cache/archives/partial" "$state/download/tree"
  cd "$state/download" || exit
  echo "deb-src [signed-by=$keyring] $(debian_mirror) $suite main" >"$state/sources.list"
  "${apt[@]}" update || exit
  "${apt[@]}" source --download-only "$package" >/dev/null || exit

  local archive
  for archive in "$package"_$pattern.orig.tar.{gz,xz,bz2}; do
    [[ -f $archive ]] || continue
    tar -xf "$archive" -C tree --strip-components=1 --no-same-owner || exit
    mkdir -p "$(dirname "$folder")"
    mv tree "$folder"
    exit
  done
  say "Debian's $suite has no $package $pattern"
  exit 1
)
