# The workspace needs no ImGui, so every build can test it.
file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
add_library(nimbell_app STATIC EXCLUDE_FROM_ALL ${app_sources})
target_link_libraries(nimbell_app PUBLIC nimbell)
nimbell_warnings(nimbell_app)
nimbell_unity_by_folder(nimbell_app)

if(NOT NIMBELL_IMGUI_DIR)
  return()
endif()

add_library(imgui STATIC EXCLUDE_FROM_ALL
  ${NIMBELL_IMGUI_DIR}/imgui.cpp ${NIMBELL_IMGUI_DIR}/imgui_draw.cpp
  ${NIMBELL_IMGUI_DIR}/imgui_tables.cpp ${NIMBELL_IMGUI_DIR}/imgui_widgets.cpp)
set_target_properties(imgui PROPERTIES UNITY_BUILD OFF)
target_include_directories(imgui SYSTEM PUBLIC ${NIMBELL_IMGUI_DIR})
target_compile_definitions(imgui PUBLIC
  "ImDrawIdx=unsigned int" # a dense chart has more than 65,536 vertices
  IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
  IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS)

file(GLOB_RECURSE stage_sources CONFIGURE_DEPENDS views/*.cpp widgets/*.cpp)
add_library(nimbell_stage STATIC EXCLUDE_FROM_ALL ${stage_sources})
target_link_libraries(nimbell_stage PUBLIC nimbell_app imgui)
nimbell_warnings(nimbell_stage)
nimbell_unity_by_folder(nimbell_stage)

if(EMSCRIPTEN)
  target_compile_options(nimbell_app PRIVATE -fno-rtti)
  target_compile_options(nimbell_stage PRIVATE -fno-rtti)
  add_subdirectory(bindings)
endif()
