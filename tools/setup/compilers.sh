# shellcheck shell=bash disable=SC2154
# Compilers, build tools, linters and C++ libraries, from conda-forge.

# Each task installs only the sets that it needs. Packages that two sets share are stored once.
site_pins=(cmake=4 ninja=1 nodejs=26 ccache=4)
font_pin=fonttools=4
native_pins=(clangxx=21 compiler-rt=21 gtest=1.18 benchmark=1.9 cli11=2.7 zlib=1)
# From 22 on, clang-tidy passes over system headers, which were most of its work.
lint_pins=(clang=22 clang-tools=22 shellcheck=0.11 actionlint=1.7 ruff=0.16 mypy=2)
# conda-forge pairs Emscripten with a Binaryen too old for optimised links.
binaryen_pin=binaryen=121
# The page's Java is this JDK's own classes, and the methods that it overrides are this version's.
jdk_pin=openjdk=17.0.18
micromamba_release=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0

# Prints this machine's name in the release, and the SHA-256 of its file.
micromamba_build() {
  case $(uname -sm) in
    'Linux x86_64') echo linux-64 366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3 ;;
    'Linux aarch64') echo linux-aarch64 9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7 ;;
    'Darwin x86_64') echo osx-64 1e71054bb3ac9a076e21f7ec48acfef536f9b3f1408f371a942784bf5ef83d8a ;;
    'Darwin arm64') echo osx-arm64 ec2a072f028e1a7cf20f3e2e74d5a8127cf5a5f27636375b5359811565f4e5be ;;
    *) echo unknown ;;
  esac
}

# Prints the path of a conda client, and fetches micromamba where there is none.
find_conda() {
  local platform sha256 url part=$cache/micromamba.part
  first_of micromamba mamba conda "$cache/micromamba" && return
  read -r platform sha256 < <(micromamba_build)
  url=${NIMBELL_MICROMAMBA_URL:-$micromamba_release/micromamba-$platform}
  say "fetching micromamba"
  mkdir -p "$cache"
  curl -fsSL -o "$part" "$url" ||
    fail "micromamba is missing, and curl could not fetch $url" \
      "Install micromamba, mamba or conda, or set NIMBELL_MICROMAMBA_URL to a copy."
  if [[ $(sha256_of "$part") != "${NIMBELL_MICROMAMBA_SHA256:-$sha256}" ]]; then
    rm "$part"
    fail "$url does not have the checksum of micromamba ${micromamba_release##*/}, and was not run" \
      "If it is another build that you trust, set NIMBELL_MICROMAMBA_SHA256 to its SHA-256."
  fi
  chmod +x "$part"
  mv "$part" "$cache/micromamba"
  echo "$cache/micromamba"
}

# conda_environment NAME PIN... prints the folder of an environment that holds the pins.
conda_environment() {
  local prefix client
  prefix=$cache/$1-$(key_of "${@:2}")
  if [[ ! -e $prefix/.complete ]]; then
    client=$(find_conda) || exit
    say "installing ${*:2}"
    rm -rf "$prefix"
    MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$cache/mamba} \
      "$client" create -y -q -p "$prefix" --override-channels -c conda-forge "${@:2}" >&2 ||
      fail "$client could not install: ${*:2}" \
        "Check that conda-forge can be reached and that $cache has 4 GB free, then run this again."
    touch "$prefix/.complete"
  fi
  echo "$prefix"
}

setup_site_tools() {
  local version tools pins=("${site_pins[@]}")
  version=$(<emsdk-version.txt)
  if ! have emcc || [[ $(emcc -dumpversion 2>/dev/null) != "$version" ]]; then
    pins+=("emscripten=$version")
    EM_BINARYEN_ROOT=$(conda_environment binaryen "$binaryen_pin") || exit
    export EM_BINARYEN_ROOT
  fi
  tools=$(conda_environment site "${pins[@]}") || exit
  NIMBELL_FONTTOOLS=$(conda_environment fonts "$font_pin")/bin/fonttools || exit
  export NIMBELL_FONTTOOLS
  export NIMBELL_HOST_PATH=${NIMBELL_HOST_PATH:-$PATH}
  export PATH=$tools/bin:$PWD/node_modules/.bin:$PATH
  # With paths taken as relative, one checkout's objects serve another.
  export NIMBELL_CACHE=$cache CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
}

setup_native_tools() {
  NIMBELL_TOOLS=$(conda_environment native "${native_pins[@]}") || exit
  export NIMBELL_TOOLS PATH=$NIMBELL_TOOLS/bin:$PATH
}

# It stays off PATH, where the command's tests look for the system's own.
setup_jdk() {
  NIMBELL_JDK=$(conda_environment jdk "$jdk_pin")/lib/jvm || exit
  export NIMBELL_JDK
}

setup_linters() {
  NIMBELL_LINTERS=$(conda_environment lint "${lint_pins[@]}") || exit
  export NIMBELL_LINTERS
}

# setup_node_modules site|all. The site needs none of the packages that only tests and checks use.
setup_node_modules() {
  local dev_packages=--include=dev
  cmp -s package-lock.json node_modules/.installed-all && return
  cmp -s package-lock.json "node_modules/.installed-$1" && return
  [[ $1 == site ]] && dev_packages=--omit=dev
  say "installing the npm packages"
  npm ci --no-audit --no-fund "$dev_packages" >&2 ||
    fail "npm could not install the packages of package-lock.json" \
      "Check that the npm registry can be reached, then run this again."
  cp package-lock.json "node_modules/.installed-$1"
}
