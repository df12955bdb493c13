add_library(nimbell_decoder OBJECT decoder.cpp)
target_link_libraries(nimbell_decoder PUBLIC nimbell)
nimbell_warnings(nimbell_decoder)

# An ES module NAME.mjs, with NAME.wasm and the types NAME.d.mts, at the top of the build folder.
function(nimbell_module name)
  add_executable(${name}_module ${ARGN})
  target_link_libraries(${name}_module PRIVATE nimbell_decoder)
  nimbell_warnings(${name}_module)
  set_target_properties(${name}_module PROPERTIES
    UNITY_BUILD OFF OUTPUT_NAME ${name} SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(${name}_module PRIVATE
    -lembind -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT # no eval, so that a strict CSP can hold
    # Binaryen would inline the kernels again, and a browser cannot optimise one long call.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30
    --emit-tsd=${name}.d.mts)
endfunction()

nimbell_module(core core.cpp order.cpp)

nimbell_module(checker checker.cpp packages.cpp)
target_link_options(checker_module PRIVATE -sENVIRONMENT=worker -sMAXIMUM_MEMORY=4GB)

nimbell_module(marking marking.cpp)
file(GLOB models CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/games/*/models/*)
nimbell_embed(marking_module core/games/list.hpp nimbell::model_files ${models})
target_link_options(marking_module PRIVATE -sENVIRONMENT=web)

add_library(imgui_webgl STATIC ${NIMBELL_IMGUI_DIR}/backends/imgui_impl_opengl3.cpp)
target_compile_definitions(imgui_webgl PUBLIC IMGUI_IMPL_OPENGL_ES3)
target_link_libraries(imgui_webgl PUBLIC imgui)

function(nimbell_canvas_module name)
  nimbell_module(${name} canvas.cpp imgui_omissions.cpp renderer.cpp ${ARGN})
  target_link_libraries(${name}_module PRIVATE nimbell_stage imgui_webgl)
  target_link_options(${name}_module PRIVATE
    -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 # ImGui uses none
    -Wl,--allow-multiple-definition) # for imgui_omissions.cpp
endfunction()

nimbell_canvas_module(page code_links.cpp frame.cpp order.cpp stage.cpp workspace.cpp)
# These keep the first load small. The page passes no other options, and allocates little.
target_link_options(page_module PRIVATE
  -sINCOMING_MODULE_JS_API=wasmBinary,locateFile -sMALLOC=emmalloc)

# Modules of their own keep these out of the first load.
nimbell_canvas_module(my_code my_code.cpp)
nimbell_canvas_module(lessons lessons.cpp)
