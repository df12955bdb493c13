# The workspace and the lessons need no ImGui, so every build can test them.
file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
add_library(nimbell_app STATIC EXCLUDE_FROM_ALL ${app_sources})
target_link_libraries(nimbell_app PUBLIC nimbell)
nimbell_warnings(nimbell_app)
nimbell_unity_by_folder(nimbell_app)

file(GLOB_RECURSE lesson_sources CONFIGURE_DEPENDS lessons/*.cpp)
add_library(nimbell_lessons STATIC EXCLUDE_FROM_ALL ${lesson_sources})
target_link_libraries(nimbell_lessons PUBLIC nimbell)
nimbell_warnings(nimbell_lessons)
nimbell_unity_by_folder(nimbell_lessons)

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
target_link_libraries(nimbell_stage PUBLIC nimbell_app nimbell_lessons imgui)
nimbell_warnings(nimbell_stage)
nimbell_unity_by_folder(nimbell_stage)

if(EMSCRIPTEN)
  target_compile_options(nimbell_app PRIVATE -fno-rtti)
  # Embind needs the type information of the classes that it binds.
  set(bound widgets/canvas.cpp views/stage.cpp views/lessons/stage.cpp views/stepper/stage.cpp)
  target_compile_options(nimbell_stage PRIVATE -fno-rtti)
  set_source_files_properties(${bound} PROPERTIES COMPILE_OPTIONS -frtti)
  # Its methods are timed, so they are built as a judge would build them.
  set_source_files_properties(lessons/exercises/race.cpp PROPERTIES COMPILE_OPTIONS -O2)
  add_subdirectory(bindings)
endif()
