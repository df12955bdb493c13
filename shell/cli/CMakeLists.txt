find_package(CLI11 2.1 CONFIG QUIET)
if(NOT CLI11_FOUND)
  message(WARNING "The nimbell command needs CLI11 and is left out. "
                  "Install libcli11-dev, or set CLI11_DIR, and configure again.")
  return()
endif()

add_executable(nimbell_cli commands.cpp console.cpp main.cpp)
target_link_libraries(nimbell_cli PRIVATE nimbell::nimbell CLI11::CLI11)
nimbell_warnings(nimbell_cli)
set_target_properties(nimbell_cli PROPERTIES
  OUTPUT_NAME nimbell
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NIMBELL_INSTALL)
  install(TARGETS nimbell_cli)
endif()
