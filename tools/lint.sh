# shellcheck shell=bash
# The checks of ./dev lint.

# Prints the project's files that match the patterns, tracked or new, each ended by a NUL.
sources() {
  git ls-files -z --cached --others --exclude-standard --deduplicate -- "$@"
}

# The linters stay off PATH, where their own Clang and Python would hide the others.
linter() {
  xargs -0 "$NIMBELL_LINTERS/bin/$1" "${@:2}"
}

format() {
  sources '*.cpp' '*.hpp' | linter clang-format -i
  sources '*.py' | linter ruff format --no-cache
  biome check --write
}

tidy_native() {
  # This folder is never built. It gives each file's flags, with assertions on and no unity files.
  configure_native lint -DCMAKE_BUILD_TYPE=None -DNIMBELL_SANITIZE=ON -DNIMBELL_BUILD_BENCH=ON
  ninja -C build/lint build.ninja
  node tools/tidy.ts -p build/lint
}

tidy_wasm() {
  local sysroot
  sysroot=$(em-config CACHE)/sysroot
  node tools/tidy.ts -p build/wasm --extra-arg=--target=wasm32-unknown-emscripten \
    --extra-arg=--sysroot="$sysroot" --extra-arg=-isystem"$sysroot/include/compat" \
    --extra-arg=-Wno-unknown-warning-option
}

lint() {
  local wasm_only=('web/bindings/*.cpp' 'tests/bench/browser.cpp')
  sources '*.cpp' '*.hpp' | linter clang-format --dry-run --Werror
  biome ci --error-on-warnings
  sources '*.py' | linter ruff check --no-cache
  sources '*.py' | linter ruff format --no-cache --check
  sources '*.py' ':!tests' | linter mypy --strict --cache-dir "$NIMBELL_CACHE/mypy"
  sources dev .ci/run '*.sh' | linter shellcheck -x
  sources '.github/workflows/*' | linter actionlint -shellcheck "$NIMBELL_LINTERS/bin/shellcheck"

  build_modules # which writes the types of the boundary
  tsc
  sources '*.cpp' "${wasm_only[@]/#/:!}" | tidy_native
  sources "${wasm_only[@]}" | tidy_wasm
  say "lint found nothing"
}
