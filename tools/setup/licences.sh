# shellcheck shell=bash disable=SC2154
# The licences of what Pyodide and Clang hold, which their npm packages leave out.

. tools/setup/sources.sh

# Each is small, and is installed for its licence alone. pathspec has Pyodide's, the MPL 2.0,
# and pyzstd is where Python 3.14's zstd module came from.
licence_pins=(pathspec=1 pyzstd=0.19 zstd=1.5 bzip2=1.0 liblzma=5)

# Debian's source package, the repository and revision for other systems, and the files to keep.
python_texts=(python3.13 "${NIMBELL_PYTHON_GIT:-https://github.com/python/cpython}" v3.13.5
  LICENSE Doc/license.rst Modules/_hacl/Hacl_Hash_SHA2.c)
wasi_libc_texts=(wasi-libc "${NIMBELL_WASI_LIBC_GIT:-https://github.com/WebAssembly/wasi-libc}" wasi-sdk-27
  LICENSE LICENSE-MIT libc-bottom-half/cloudlibc/LICENSE libc-top-half/musl/COPYRIGHT fts/musl-fts/COPYING)

# licences_from_conda PIN... puts each package's licences in a folder of its name.
licences_from_conda() {
  local prefix pin unpacked
  prefix=$(conda_environment licensed --no-deps "$@") || exit
  for pin; do
    unpacked=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$prefix/conda-meta/${pin%=*}"-[0-9]*.json)
    cp -R "$unpacked/info/licenses" "${pin%=*}" || return
  done
  rm -rf "$prefix"
}

# licences_from_source PACKAGE REPOSITORY REVISION PATH... puts the paths in the folder PACKAGE.
licences_from_source() {
  local archive paths=("${@:4}")
  if archive=$(compgen -G "debian/$1_*.orig.tar.?z"); then
    mkdir "$1" && tar -xf "$archive" -C "$1" --strip-components=1 \
      --wildcards --no-wildcards-match-slash "${paths[@]/#/*/}"
  else
    git_sources "$@" && rm -rf "$1/.git"
  fi
}

# Debian's sources are a stable release's, which stay as they are.
licences_from_sources() {
  mkdir debian
  (cd debian && debian_sources trixie "${python_texts[0]}" "${wasi_libc_texts[0]}") || rm -rf debian
  licences_from_source "${python_texts[@]}" && licences_from_source "${wasi_libc_texts[@]}" &&
    rm -rf debian
}

setup_licences() {
  local scratch
  NIMBELL_LICENCES=$cache/licences-$(key_of "${licence_pins[@]}" "${python_texts[@]:2}" "${wasi_libc_texts[@]:2}")
  export NIMBELL_LICENCES
  [[ -d $NIMBELL_LICENCES ]] && return

  say "fetching the licences of Python and wasi-libc"
  mkdir -p "$cache"
  scratch=$(mktemp -d "$cache/scratch.XXXXXX")
  if (cd "$scratch" && licences_from_conda "${licence_pins[@]}" && licences_from_sources); then
    mv "$scratch" "$NIMBELL_LICENCES"
  fi
  rm -rf "$scratch"
  [[ -d $NIMBELL_LICENCES ]] || fail "the licences that the site must carry could not be fetched" \
    "Check that conda-forge, and either Debian or GitHub, can be reached, then run this again."
}
