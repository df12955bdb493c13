# shellcheck shell=bash
# What only tests and benchmarks need: browsers, and the system's own C++ tools.

apt_install() {
  have apt-get || return
  say "installing $*"
  as_root apt-get update -qq >&2 &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

# need_packages WHAT_FOR PACKAGE... installs Debian packages. Other systems are left to provide them.
need_packages() {
  have apt-get || return 0
  dpkg -s "${@:2}" >/dev/null 2>&1 || apt_install "${@:2}" ||
    fail "$1 needs: ${*:2}" "Install them with: sudo apt-get install ${*:2}"
}

# find_browser PACKAGE PROGRAM... prints the first program's path, and installs the package if need be.
find_browser() {
  first_of "${@:2}" || { apt_install "$1" && first_of "${@:2}"; }
}

setup_chromium() {
  local browsers=(google-chrome chromium chromium-browser
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome')
  NIMBELL_CHROMIUM=${NIMBELL_CHROMIUM:-$(find_browser chromium "${browsers[@]}")} ||
    fail "Chromium is missing, and could not be installed" \
      "Install Chromium or Chrome, or set NIMBELL_CHROMIUM to its program."
  export NIMBELL_CHROMIUM
}

setup_firefox() {
  local browsers=(firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)
  NIMBELL_FIREFOX=${NIMBELL_FIREFOX:-$(find_browser firefox-esr "${browsers[@]}")} ||
    fail "Firefox is missing, and could not be installed" \
      "Install Firefox, or set NIMBELL_FIREFOX to its program."
  export NIMBELL_FIREFOX
  need_packages "Firefox's WebGL" xvfb libgl1-mesa-dri libegl1
}

# Safari's engine, as Debian builds it. What it recommends is for sound, video and desktops.
setup_webkit() {
  have apt-get || return 0
  have WebKitWebDriver || apt_install --no-install-recommends webkit2gtk-driver ||
    fail "WebKit is missing, and could not be installed" \
      "Install it with: sudo apt-get install webkit2gtk-driver"
  need_packages "WebKit's WebGL" xvfb libgl1-mesa-dri libegl1
}

# The plain CMake build is tested with nothing from the cache.
setup_system_compiler() {
  need_packages "The test of the plain CMake build" g++ make cmake git libgtest-dev libcli11-dev
  setup_java
}

setup_arm_emulator() {
  need_packages "The test of the kernels for ARM" g++-aarch64-linux-gnu qemu-user googletest
}

setup_java() {
  have javac || need_packages "Linting and checking Java" default-jdk-headless
}
