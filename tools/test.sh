# shellcheck shell=bash
# The runs of ./dev test.

# The quick tier is GoogleTest and these files. Every other tests/**/*.test.ts is in the rest.
quick_files=(tests/page/*.test.ts tests/java/*.test.ts tests/cli/{cli,links}.test.ts
  tests/browser/basics.test.ts)

other_files() {
  find tests -name '*.test.ts' | sort | grep -vxF "$(printf '%s\n' "${quick_files[@]}")"
}

run_ctest() {
  ctest --test-dir "build/$1" --parallel "$(cores)" --output-on-failure --no-tests=error "${@:2}"
}

run_node_tests() {
  node --test --test-concurrency="$(cores)" --test-reporter=spec "$@"
}

# Installs the browsers and compilers that these test files use.
setup_for_files() {
  local file
  for file; do
    case $file in
      tests/page/* | tests/java/* | tests/cli/cli.test.ts | tests/cli/links.test.ts) ;;
      tests/browser/firefox.test.ts) setup_firefox ;;
      tests/browser/webkit.test.ts) setup_webkit ;;
      tests/packaging/arm.test.ts) setup_arm_emulator ;;
      tests/browser/* | tests/trail/*) setup_chromium ;;
      tests/slow/* | tests/verdicts/*) setup_chromium; setup_system_compiler ;;
      *) setup_system_compiler ;;
    esac
  done
}

# The files are of one folder.
run_files() {
  setup_for_files "$@"
  case $1 in
    tests/page/*) ;;
    tests/java/*) node tools/site/build.ts java ;;
    *) build_products; build_native nimbell_cli ;;
  esac
  run_node_tests "$@"
}

# run_tier CTEST_OPTION FILE... The option, -R or -E, takes only the fuzzers or all but them.
run_tier() {
  setup_for_files "${@:2}" & # apt keeps only one core busy
  build_products
  build_native nimbell_cli
  build_sanitized
  wait $!
  setup_for_files "${@:2}" # for the variables that it sets
  run_ctest sanitize "$1" '_fuzz$'
  run_node_tests "${@:2}"
}

run_area() {
  local area=${1#tests/} files
  area=${area%/}
  case $area in
    quick) run_tier -E "${quick_files[@]}" ;;
    rest) read -ra files <<<"$(other_files | xargs)"; run_tier -R "${files[@]}"; run_area mutants ;;
    all) run_area quick; run_area rest ;;
    core) build_native core_tests portable_tests; run_ctest native -R '^(core|portable):' ;;
    mutants) build_native mutant_tests; run_ctest native -R '^mutant:' ;;
    web/app) build_native app_tests; run_ctest native -R '^app:' ;;
    web/lessons) build_native lesson_tests; run_ctest native -R '^lesson:' ;;
    web/views) node tools/site/build.ts fonts; build_sanitized stage_tests; run_ctest sanitize -R '^stage:' ;;
    web) run_area web/app; run_area web/lessons; run_area web/views ;;
    slow) run_files tests/slow/*.ts ;;
    trail-measure) run_files tests/trail/measure.ts ;;
    fuzz) build_sanitized; run_ctest sanitize -R '_fuzz$' ;;
    *)
      files=("tests/${area%.test.ts}.test.ts")
      [[ -d tests/$area ]] && files=("tests/$area"/*.test.ts)
      [[ -e ${files[0]} ]] || fail "there are no tests named $1" "Name a folder or a file in tests/."
      run_files "${files[@]}"
      ;;
  esac
}

run_tests() {
  local area
  for area in "${@:-quick}"; do run_area "$area"; done
}
