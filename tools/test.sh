# shellcheck shell=bash
# The runs of ./dev test.

run_ctest() {
  ctest --test-dir "build/$1" --parallel "$(cores)" --output-on-failure --no-tests=error "${@:2}"
}

run_node_tests() {
  node --test --test-concurrency="$(cores)" --test-reporter=spec "$@"
}

# Installs and builds what the Node tests of a folder need.
prepare_node_tests() {
  case $1 in
    page) ;;
    java) node tools/site/build.ts java ;;
    browser) setup_chromium; setup_firefox; build_products; build_native nimbell_cli ;;
    *) setup_system_compiler; build_products; build_native nimbell_cli ;;
  esac
}

run_area() {
  local area=${1#tests/}
  area=${area%/}
  case $area in
    core) build_native core_tests portable_tests; run_ctest native -R '^(core|portable):' ;;
    mutants) build_native mutant_tests; run_ctest native -R '^mutant:' ;;
    web/app) build_native app_tests; run_ctest native -R '^app:' ;;
    web/lessons) build_native lesson_tests; run_ctest native -R '^lesson:' ;;
    web/views) node tools/site/build.ts fonts; build_sanitized stage_tests; run_ctest sanitize -R '^stage:' ;;
    web) run_area web/app; run_area web/lessons; run_area web/views ;;
    slow) prepare_node_tests browser; setup_system_compiler; run_node_tests tests/slow/*.ts ;;
    lines) prepare_node_tests browser; run_node_tests tests/lines/measure.ts ;;
    fuzz) build_sanitized; run_ctest sanitize -R '_fuzz$' ;;
    *)
      local files=("tests/${area%.test.ts}.test.ts")
      [[ -d tests/$area ]] && files=("tests/$area"/*.test.ts)
      [[ -e ${files[0]} ]] || fail "there are no tests named $1" "Name a folder or a file in tests/."
      [[ ${files[*]} != */webkit.test.ts* ]] || setup_webkit
      prepare_node_tests "${area%%/*}"
      run_node_tests "${files[@]}"
      ;;
  esac
}

setup_test_tools() {
  setup_chromium
  setup_firefox
  setup_webkit
  setup_system_compiler
}

# GoogleTest runs twice: here under the sanitizers, and in tests/packaging as GCC builds it.
run_every_test() {
  setup_test_tools & # apt keeps only one core busy
  build_products
  build_native nimbell_cli mutant_tests
  build_sanitized
  wait $!
  setup_test_tools # for the variables that it sets
  run_ctest sanitize
  run_area mutants
  run_node_tests 'tests/**/*.test.ts'
}

run_tests() {
  local area
  [[ $# != 0 ]] || run_every_test
  for area; do run_area "$area"; done
}
