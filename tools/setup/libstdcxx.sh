# shellcheck shell=bash disable=SC2154
# The sources of GCC's C++ library, which the page's compiler uses as the judge's does.

gcc_version=12.4.0
gcc_git=${NIMBELL_GCC_GIT:-https://github.com/gcc-mirror/gcc}
libstdcxx_paths=(libstdc++-v3/{config,include,libsupc++,src} libgcc/gthr{,-posix}.h COPYING3 COPYING.RUNTIME)

# Debian's archive holds GCC's own.
libstdcxx_from_debian() {
  debian_sources trixie "gcc-${gcc_version%%.*}" && mkdir gcc &&
    tar -xOf gcc-*_"$gcc_version".orig.tar.gz --wildcards '*/gcc-*.tar.xz' |
    tar -xJ -C gcc --strip-components=1 --wildcards --no-wildcards-match-slash "${libstdcxx_paths[@]/#/*/}"
}

setup_libstdcxx() {
  local scratch
  export NIMBELL_GCC_SOURCES=$cache/gcc-$gcc_version
  [[ -d $NIMBELL_GCC_SOURCES ]] && return

  say "fetching the sources of libstdc++"
  mkdir -p "$cache"
  scratch=$(mktemp -d "$cache/scratch.XXXXXX")
  if (cd "$scratch" && { libstdcxx_from_debian ||
    git_sources gcc "$gcc_git" "releases/gcc-$gcc_version" "${libstdcxx_paths[@]}"; }); then
    mv "$scratch/gcc" "$NIMBELL_GCC_SOURCES"
  fi
  rm -rf "$scratch"
  [[ -d $NIMBELL_GCC_SOURCES ]] || fail "the sources of GCC $gcc_version could not be fetched" \
    "Check that Debian or GitHub can be reached, then run this again."
}
