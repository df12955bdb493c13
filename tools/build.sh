# shellcheck shell=bash
# The build folders, and the products that are made in them.

# configure NAME CMAKE_COMMAND... configures build/NAME, afresh if the tools have changed.
configure() {
  local folder=build/$1 key
  key=$(key_of "$PWD" "$NIMBELL_IMGUI_DIR" "$(command -v emcc cmake)" "$@")
  [[ -e $folder/.configured-$key ]] && return
  rm -rf "$folder"
  "${@:2}" -S . -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DNIMBELL_IMGUI_DIR="$NIMBELL_IMGUI_DIR" >&2
  touch "$folder/.configured-$key"
}

configure_native() {
  configure "$1" cmake -DCMAKE_CXX_COMPILER="$NIMBELL_TOOLS/bin/clang++" \
    -DCMAKE_PREFIX_PATH="$NIMBELL_LIBRARIES;$NIMBELL_TOOLS" "${@:2}"
}

quick_build=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)

# Each takes the targets to build.
build_native() {
  configure_native native "${quick_build[@]}" -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG' \
    -DNIMBELL_BUILD_BENCH=ON -DNIMBELL_BUILD_MUTANTS=ON -DNIMBELL_SELF_CONTAINED=ON
  ninja -C build/native "$@"
}

build_sanitized() {
  configure_native sanitize "${quick_build[@]}" -DCMAKE_BUILD_TYPE=None -DNIMBELL_SANITIZE=ON \
    -DNIMBELL_BUILD_CLI=OFF
  ninja -C build/sanitize "$@"
}

build_wasm() {
  configure wasm emcmake cmake "${quick_build[@]}" -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DNIMBELL_BUILD_BENCH=ON
  ninja -C build/wasm "$@"
}

build_modules() {
  build_wasm page_module my_code_module lessons_module marking_module checker_module core_module
}

build_site() {
  build_wasm page_module my_code_module lessons_module marking_module checker_module
  node tools/site/build.ts fonts java sysroot site
}

# Adds the collection that NIMBELL_PROBLEMS names, if any, to dist/.
pack_problems() {
  [[ -n ${NIMBELL_PROBLEMS:-} ]] || return 0
  setup_native_tools
  setup_command_libraries
  build_native nimbell_cli
  build/native/nimbell pack "$NIMBELL_PROBLEMS" --out dist/problems
}

# All that is made of WebAssembly.
build_products() {
  build_modules
  node tools/site/build.ts fonts java sysroot site one-file package
}

build_packages() {
  build_products
  build_native nimbell_cli
  npm pack ./build/package --pack-destination build
  node tools/site/build.ts archive
  say "made build/nimbell.html"
}
