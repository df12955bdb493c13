# shellcheck shell=bash
# The checks of ./dev lint.

# Prints the project's files that match the patterns, tracked or new, each ended by a NUL. The
# programs that the checker is tested on are data, and many are wrong on purpose.
sources() {
  git ls-files -z --cached --others --exclude-standard --deduplicate -- "$@" ':!tests/verdicts/*/*' \
    ':!tests/trail/open' ':!tests/trail/held-out'
}

# The linters stay off PATH, where their own Clang and Python would hide the others.
linter() {
  xargs -0 "$NIMBELL_LINTERS/bin/$1" "${@:2}"
}

formatted_by_clang=('*.cpp' '*.hpp' '*.c' '*.h' '*.java')

format() {
  sources "${formatted_by_clang[@]}" | linter clang-format -i
  sources '*.py' | linter ruff format --no-cache
  biome check --write
}

tidy() {
  node tools/tidy.ts -- -std=gnu++23 -Wall -Wextra -Wshadow -Wpedantic -I. -Icore/include \
    -isystem "$NIMBELL_IMGUI_DIR" -DNIMBELL_VERSION='""' "$@"
}

tidy_native() {
  tidy --config="$(echo "$NIMBELL_TOOLS"/bin/*-clang++.cfg)" --gcc-toolchain="$NIMBELL_TOOLS" \
    -isystem "$NIMBELL_LIBRARIES/include"
}

# Textbook solutions read with scanf(), as students do.
tidy_c() {
  xargs -0 -I FILE "$NIMBELL_LINTERS/bin/clang-tidy" --quiet FILE \
    --checks=-bugprone-unchecked-string-to-number-conversion -- -std=gnu11 -Wall -Wextra -Wshadow \
    --config="$(echo "$NIMBELL_TOOLS"/bin/*-clang++.cfg)" \
    -idirafter "$("$NIMBELL_TOOLS/bin/clang++" -print-resource-dir)/include"
}

# One at a time, since several call their class Main.
lint_java() {
  xargs -0 -n 1 javac -encoding UTF-8 -Xlint:all -Werror -J-XX:TieredStopAtLevel=1 -d build/lint \
    shell/judge/NewerJava.java
}

tidy_wasm() {
  local sysroot
  sysroot=$(em-config CACHE)/sysroot
  tidy --target=wasm32-unknown-emscripten --sysroot="$sysroot" -isystem "$sysroot/include/compat" -msimd128
}

lint() {
  local wasm_only=('web/bindings/*.cpp' 'tests/bench/browser.cpp')
  sources "${formatted_by_clang[@]}" | linter clang-format --dry-run --Werror
  biome ci --error-on-warnings
  sources '*.py' | linter ruff check --no-cache
  sources '*.py' | linter ruff format --no-cache --check
  # Apart, since a model solution has the name of a textbook one.
  sources '*.py' ':!tests' ':!core/games/*/models/*' |
    linter mypy --cache-dir "$NIMBELL_CACHE/mypy" --python-version 3.14 # as in the page
  sources 'core/games/*/models/*.py' | linter mypy --cache-dir "$NIMBELL_CACHE/mypy"
  sources '*.java' ':!shell/languages' | lint_java # the glue is linted as it is built
  sources dev .ci/run '*.sh' | linter shellcheck -x
  sources '.github/workflows/*' | linter actionlint -shellcheck "$NIMBELL_LINTERS/bin/shellcheck"

  build_modules # which writes the types of the boundary
  tsc
  sources 'shell/*.ts' ':!shell/package' | xargs -0 node tools/compat/lint.ts
  sources '*.cpp' "${wasm_only[@]/#/:!}" | tidy_native
  sources '*.c' | tidy_c
  sources "${wasm_only[@]}" | tidy_wasm
  say "lint found nothing"
}
