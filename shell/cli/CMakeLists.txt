find_package(CLI11 2.1 CONFIG QUIET)
if(NOT CLI11_FOUND)
  message(WARNING "The nimbell command needs CLI11 and is left out. "
                  "Install libcli11-dev, or set CLI11_DIR, and configure again.")
  return()
endif()

add_executable(nimbell_cli commands.cpp console.cpp found_file.cpp main.cpp site.cpp
               check/scratch.cpp check/tests.cpp problems/choice.cpp problems/collection.cpp
               problems/files.cpp problems/pack.cpp)
target_link_libraries(nimbell_cli PRIVATE nimbell::nimbell CLI11::CLI11)
nimbell_warnings(nimbell_cli)
set_target_properties(nimbell_cli PROPERTIES
  OUTPUT_NAME nimbell
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(reproc++ CONFIG QUIET)
if(reproc++_FOUND)
  target_sources(nimbell_cli PRIVATE check/build_cache.cpp check/check.cpp check/drive.cpp
                 check/headers.cpp check/jury_host.cpp
                 check/notes.cpp check/precompiled.cpp check/process.cpp check/program.cpp
                 check/program_link.cpp check/report.cpp
                 check/runner.cpp check/toolchains.cpp check/tools.cpp check/usage.cpp
                 mark/gather.cpp mark/mark.cpp mark/table.cpp)
  include(CheckIncludeFileCXX)
  check_include_file_cxx(linux/landlock.h NIMBELL_HAS_LANDLOCK)
  if(NIMBELL_HAS_LANDLOCK AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$")
    target_sources(nimbell_cli PRIVATE check/sandbox.cpp check/seccomp.cpp)
  else()
    message(STATUS "Landlock was not found, so `mark` runs only with --no-sandbox.")
    target_sources(nimbell_cli PRIVATE check/no_sandbox.cpp)
  endif()
  file(GLOB helpers CONFIGURE_DEPENDS check/helpers/* ../judge/*.*)
  nimbell_embed(nimbell_cli shell/cli/check/toolchains.hpp nimbell::cli::helper_files ${helpers})
  target_link_libraries(nimbell_cli PRIVATE reproc++)
else()
  message(STATUS "reproc++ was not found, so the command is built without `check` and `mark`.")
  target_sources(nimbell_cli PRIVATE check/unavailable.cpp)
endif()

# Debian's CMake file for libzip fails unless libzip's tools are installed too.
find_library(ZIP_LIBRARY zip)
find_path(ZIP_INCLUDE_DIR zip.h)
find_package(ZLIB QUIET)
if(ZIP_LIBRARY AND ZIP_INCLUDE_DIR AND ZLIB_FOUND)
  target_sources(nimbell_cli PRIVATE zip.cpp)
  target_include_directories(nimbell_cli SYSTEM PRIVATE ${ZIP_INCLUDE_DIR})
  target_link_libraries(nimbell_cli PRIVATE ${ZIP_LIBRARY} ZLIB::ZLIB)
else()
  message(STATUS "libzip was not found, so the command cannot read zips or pack problems.")
  target_sources(nimbell_cli PRIVATE no_zip.cpp)
endif()

find_library(YAML_LIBRARY yaml)
find_path(YAML_INCLUDE_DIR yaml.h)
if(YAML_LIBRARY AND YAML_INCLUDE_DIR)
  target_sources(nimbell_cli PRIVATE problems/yaml.cpp)
  target_include_directories(nimbell_cli SYSTEM PRIVATE ${YAML_INCLUDE_DIR})
  target_link_libraries(nimbell_cli PRIVATE ${YAML_LIBRARY})
else()
  message(STATUS "libyaml was not found, so a problem's folder can have no settings.")
  target_sources(nimbell_cli PRIVATE problems/no_yaml.cpp)
endif()

if(NIMBELL_SELF_CONTAINED AND LINUX)
  target_link_options(nimbell_cli PRIVATE -static-libstdc++ -static-libgcc)
endif()

nimbell_unity_by_folder(nimbell_cli)

if(NIMBELL_INSTALL)
  install(TARGETS nimbell_cli)
endif()
