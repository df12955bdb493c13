file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/input/iconv.cpp$|/models/")
add_library(nimbell STATIC ${sources})
add_library(nimbell::nimbell ALIAS nimbell)
nimbell_warnings(nimbell)
nimbell_unity_by_folder(nimbell)
# The test of the portable kernels puts its own objects in the place of these.
set_source_files_properties(
  games/heaps/fibonacci_marks.cpp games/heaps/fibonacci_table.cpp games/halli_galli/replay.cpp games/halli_galli/solver.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_features(nimbell PUBLIC cxx_std_23)
target_include_directories(nimbell PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/nimbell>)
set_source_files_properties(games.cpp PROPERTIES
  COMPILE_DEFINITIONS NIMBELL_VERSION="${PROJECT_VERSION}")

file(GLOB textbooks CONFIGURE_DEPENDS games/*/textbooks/*)
nimbell_embed(nimbell core/games/common/game_problem.hpp nimbell::textbook_files ${textbooks})

# The project's own WebAssembly has the browser's TextDecoder instead, in web/bindings/.
if(NOT (EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL))
  find_package(Iconv REQUIRED)
  target_sources(nimbell PRIVATE input/iconv.cpp)
  if(NOT Iconv_IS_BUILT_IN)
    target_include_directories(nimbell SYSTEM PRIVATE ${Iconv_INCLUDE_DIRS})
    target_link_libraries(nimbell PRIVATE ${Iconv_LIBRARIES})
  endif()
endif()

if(NIMBELL_SANITIZE)
  # ccache takes this option as it is, so the list goes by its contents and by no checkout's path.
  # It is copied to where Ninja runs the compiler, and to where Make does.
  file(SHA1 ${PROJECT_SOURCE_DIR}/tests/fuzz/unguided.txt digest)
  foreach(folder IN ITEMS ${CMAKE_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR})
    configure_file(${PROJECT_SOURCE_DIR}/tests/fuzz/unguided.txt ${folder}/${digest}.txt COPYONLY)
  endforeach()
  target_compile_options(nimbell PRIVATE -fsanitize=fuzzer-no-link
    -fsanitize-coverage-ignorelist=${digest}.txt)
endif()

# The page is built for size, apart from the files where a solve spends its time.
if(EMSCRIPTEN)
  set_source_files_properties(
    games/heaps/fibonacci_counting.cpp games/heaps/fibonacci_marks.cpp games/heaps/fibonacci_table.cpp
    games/heaps/input.cpp games/heaps/position.cpp games/heaps/solver.cpp games/heaps/values.cpp
    games/halli_galli/input.cpp games/halli_galli/replay.cpp games/halli_galli/solver.cpp
    input/scanner.cpp support/utf8.cpp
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

  # Only nimbell.hpp and what it includes are installed.
  set(waiting include/nimbell/nimbell.hpp)
  set(public_headers "")
  while(waiting)
    list(POP_FRONT waiting header)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(STRINGS ${header} includes REGEX "^#include \"core/")
    list(TRANSFORM includes REPLACE "^#include \"core/(.*)\"" "\\1")
    list(REMOVE_ITEM includes ${public_headers})
    list(APPEND public_headers ${includes})
    list(APPEND waiting ${includes})
  endwhile()
  foreach(header IN LISTS public_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/nimbell/core/${folder})
  endforeach()
endif()
