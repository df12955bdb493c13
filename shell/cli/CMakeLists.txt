find_package(CLI11 2.1 CONFIG QUIET)
if(NOT CLI11_FOUND)
  message(WARNING "The nimbell command needs CLI11 and is left out. "
                  "Install libcli11-dev, or set CLI11_DIR, and configure again.")
  return()
endif()

add_executable(nimbell_cli commands.cpp console.cpp main.cpp check/scratch.cpp check/tests.cpp)
target_link_libraries(nimbell_cli PRIVATE nimbell::nimbell CLI11::CLI11)
nimbell_warnings(nimbell_cli)
set_target_properties(nimbell_cli PROPERTIES
  OUTPUT_NAME nimbell
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(reproc++ CONFIG QUIET)
if(reproc++_FOUND)
  target_sources(nimbell_cli PRIVATE check/check.cpp check/process.cpp check/program.cpp
                 check/report.cpp check/runner.cpp check/toolchains.cpp check/usage.cpp)
  file(GLOB helpers CONFIGURE_DEPENDS check/helpers/* ../pypyjit.py)
  nimbell_embed(nimbell_cli shell/cli/check/toolchains.hpp nimbell::cli::helper_files ${helpers})
  target_link_libraries(nimbell_cli PRIVATE reproc++)
else()
  message(STATUS "reproc++ was not found, so the command is built without `check`.")
  target_sources(nimbell_cli PRIVATE check/unavailable.cpp)
endif()

nimbell_unity_by_folder(nimbell_cli)

if(NIMBELL_INSTALL)
  install(TARGETS nimbell_cli)
endif()
