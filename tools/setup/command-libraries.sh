# shellcheck shell=bash disable=SC2154
# The libraries that go inside the command, so that it runs where they are not installed.
# conda-forge has these only as shared libraries, so they are built from their sources.

. tools/setup/licences.sh

# Debian's source package, the repository and revision for other systems, and CMake's options.
reproc_build=(reproc "${NIMBELL_REPROC_GIT:-https://github.com/DaanDeMeyer/reproc}" v14.2.5 "-DREPROC++=ON")
libzip_build=(libzip "${NIMBELL_LIBZIP_GIT:-https://github.com/nih-at/libzip}" v1.11.3
  -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,BZIP2,LZMA,ZSTD}"=OFF"
  -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}"=OFF")
libyaml_build=(libyaml "${NIMBELL_LIBYAML_GIT:-https://github.com/yaml/libyaml}" 0.2.5
  -DBUILD_TESTING=OFF -DCMAKE_POLICY_VERSION_MINIMUM=3.5)

# These go inside it as conda-forge builds them.
linked_pins=(cli11=2.7 libiconv=1 zlib=1)

# install_library PREFIX PACKAGE REPOSITORY REVISION OPTION...
install_library() {
  local archive
  if archive=$(compgen -G "debian/$2_*.orig.tar.?z"); then
    mkdir "$2" && tar -xf "$archive" -C "$2" --strip-components=1
  else
    git_sources "${@:2:3}"
  fi &&
    CC=clang CXX=clang++ cmake -S "$2" -B "$2/build" -G Ninja --log-level=ERROR -Wno-deprecated --no-warn-unused-cli \
      -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON \
      -DCMAKE_INSTALL_PREFIX="$1" -DCMAKE_INSTALL_LIBDIR=lib "${@:5}" >/dev/null &&
    ninja -C "$2/build" install >/dev/null &&
    mkdir -p "$1/licences/$2" && cp "$2"/L[Ii][Cc]???? "$1/licences/$2"
}

install_command_libraries() {
  mkdir debian
  (cd debian && debian_sources trixie "${reproc_build[0]}" "${libzip_build[0]}" "${libyaml_build[0]}") ||
    rm -rf debian
  install_library "$1" "${reproc_build[@]}" && install_library "$1" "${libzip_build[@]}" &&
    install_library "$1" "${libyaml_build[@]}" &&
    cd "$1/licences" && licences_from_conda "${linked_pins[@]}"
}

setup_command_libraries() {
  local scratch
  NIMBELL_LIBRARIES=$cache/libraries-$(key_of "$NIMBELL_TOOLS" "${reproc_build[@]:2}" "${libzip_build[@]:2}" \
    "${libyaml_build[@]:2}")
  export NIMBELL_LIBRARIES
  [[ -e $NIMBELL_LIBRARIES/.complete ]] && return

  say "building reproc, libzip and libyaml"
  rm -rf "$NIMBELL_LIBRARIES"
  scratch=$(mktemp -d "$cache/scratch.XXXXXX")
  (cd "$scratch" && install_command_libraries "$NIMBELL_LIBRARIES") && touch "$NIMBELL_LIBRARIES/.complete"
  rm -rf "$scratch"
  [[ -e $NIMBELL_LIBRARIES/.complete ]] || fail "reproc, libzip and libyaml could not be built" \
    "Check that conda-forge, and either Debian or GitHub, can be reached, then run this again."
}
