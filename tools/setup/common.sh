# shellcheck shell=bash disable=SC2034
# What every set-up step shares: the cache folder and the way to fail.

cache=${NIMBELL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/nimbell}

say() { printf 'dev: %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

# Prints the path of the first of these programs that is there.
first_of() {
  local name
  for name; do command -v "$name" && return; done
  return 1
}

# fail WHAT_IS_MISSING HOW_TO_GET_IT
fail() {
  say "$1"
  printf '     %s\n' "$2" >&2
  exit 1
}

cores() { getconf _NPROCESSORS_ONLN; }

# A short name for a set of pins, so that a changed pin gets a folder of its own.
key_of() { printf '%s\n' "$@" | cksum | cut -d' ' -f1; }

# macOS has only shasum.
sha256_of() {
  if have sha256sum; then sha256sum "$1"; else shasum -a 256 "$1"; fi | cut -d' ' -f1
}

as_root() {
  if [[ $(id -u) == 0 ]]; then "$@"; else have sudo && sudo "$@"; fi
}
