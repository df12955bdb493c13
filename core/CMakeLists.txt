file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(nimbell STATIC ${sources})
add_library(nimbell::nimbell ALIAS nimbell)
nimbell_warnings(nimbell)
target_compile_features(nimbell PUBLIC cxx_std_23)
target_include_directories(nimbell PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/nimbell>)
set_source_files_properties(games.cpp PROPERTIES
  COMPILE_DEFINITIONS NIMBELL_VERSION="${PROJECT_VERSION}")

if(NIMBELL_SANITIZE)
  target_compile_options(nimbell PRIVATE -fsanitize=fuzzer-no-link)
endif()

# The page is built for size, apart from the files where a solve spends its time.
if(EMSCRIPTEN)
  set_source_files_properties(
    fimber/fibonacci_table.cpp fimber/position.cpp fimber/solver.cpp fimber/values.cpp
    halli_galli/input.cpp halli_galli/replay.cpp halli_galli/solver.cpp
    text/scanner.cpp text/utf8.cpp
    PROPERTIES COMPILE_OPTIONS -O3)
endif()

if(NIMBELL_INSTALL)
  include(CMakePackageConfigHelpers)
  set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nimbell)
  write_basic_package_version_file(nimbell-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(TARGETS nimbell EXPORT nimbell)
  install(EXPORT nimbell NAMESPACE nimbell:: FILE nimbell-config.cmake DESTINATION ${config_folder})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/nimbell-config-version.cmake DESTINATION ${config_folder})
  install(DIRECTORY include/ TYPE INCLUDE)
  install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/nimbell/core
          FILES_MATCHING PATTERN *.hpp PATTERN include EXCLUDE)
endif()
