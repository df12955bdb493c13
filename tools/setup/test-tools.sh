# shellcheck shell=bash
# What only tests and benchmarks need: a browser, and the system's own C++ tools.

apt_install() {
  have apt-get || return
  say "installing $*"
  as_root apt-get update -qq >&2 &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

find_chromium() {
  local name
  for name in google-chrome chromium chromium-browser \
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'; do
    command -v "$name" && return
  done
  return 1
}

setup_chromium() {
  NIMBELL_CHROMIUM=${NIMBELL_CHROMIUM:-$(find_chromium || { apt_install chromium && find_chromium; })} ||
    fail "Chromium is missing, and could not be installed" \
      "Install Chromium or Chrome, or set NIMBELL_CHROMIUM to its program."
  export NIMBELL_CHROMIUM
}

# The plain CMake build is tested with nothing from the cache.
setup_system_compiler() {
  have apt-get || return 0
  local packages=(g++ make cmake git libgtest-dev libcli11-dev)
  dpkg -s "${packages[@]}" >/dev/null 2>&1 || apt_install "${packages[@]}" ||
    fail "The test of the plain CMake build needs: ${packages[*]}" \
      "Install them with: sudo apt-get install ${packages[*]}"
}
