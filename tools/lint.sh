# shellcheck shell=bash
# The checks of ./dev lint.

# Prints the project's files that match the patterns, tracked or new, each ended by a NUL.
sources() {
  git ls-files -z --cached --others --exclude-standard --deduplicate -- "$@"
}

format() {
  sources '*.cpp' '*.hpp' | xargs -0 clang-format -i
  biome check --write
}

# tidy BUILD_FOLDER CLANG_TIDY_OPTION... checks the files on standard input.
tidy() {
  xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p "$@" \
    2> >(grep -v 'warnings\? generated' >&2)
}

lint() {
  local wasm_only=('web/bindings/*.cpp' 'tests/bench/browser.cpp') sysroot
  sources '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
  biome ci --error-on-warnings
  tsc
  sources dev .ci/run '*.sh' | xargs -0 shellcheck -x
  actionlint

  sources '*.cpp' "${wasm_only[@]/#/:!}" ':!tests/fuzz' ':!tests/released' ':!tests/web/views' | tidy build/native
  sources 'tests/fuzz/*.cpp' 'tests/released/*.cpp' 'tests/web/views/*.cpp' | tidy build/sanitize
  sysroot=$(em-config CACHE)/sysroot
  sources "${wasm_only[@]}" | tidy build/wasm --extra-arg=--target=wasm32-unknown-emscripten \
    --extra-arg=--sysroot="$sysroot" --extra-arg=-isystem"$sysroot/include/compat" \
    --extra-arg=-Wno-unknown-warning-option
  say "lint found nothing"
}
