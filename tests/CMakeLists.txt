if(NIMBELL_BUILD_BENCH)
  add_subdirectory(bench)
endif()
if(EMSCRIPTEN)
  return()
endif()

find_package(GTest REQUIRED)
include(GoogleTest)

function(nimbell_test name library)
  add_executable(${name}_tests ${ARGN})
  target_link_libraries(${name}_tests PRIVATE ${library} GTest::gtest_main)
  nimbell_warnings(${name}_tests)
  nimbell_unity_by_folder(${name}_tests)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}: DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS core/*.cpp)
nimbell_test(core nimbell ${core_tests})

# The kernels again with plain loops for vectors. Their objects come before the library's own.
nimbell_test(portable nimbell
  core/heaps/values_test.cpp core/halli_galli/solver_test.cpp
  ../core/games/heaps/fibonacci_marks.cpp ../core/games/heaps/fibonacci_table.cpp
  ../core/games/halli_galli/replay.cpp ../core/games/halli_galli/solver.cpp)
target_compile_definitions(portable_tests PRIVATE NIMBELL_PORTABLE)

file(GLOB_RECURSE app_tests CONFIGURE_DEPENDS web/app/*.cpp)
nimbell_test(app nimbell_app ${app_tests})

file(GLOB lesson_tests CONFIGURE_DEPENDS web/lessons/*.cpp)
nimbell_test(lesson nimbell_lessons ${lesson_tests})

# It plays some hundred million steps, so it wants an optimised build.
if(NIMBELL_BUILD_MUTANTS)
  file(GLOB mutant_tests CONFIGURE_DEPENDS mutants/*.cpp)
  nimbell_test(mutant nimbell ${mutant_tests})
endif()

if(NIMBELL_SANITIZE AND TARGET nimbell_stage)
  nimbell_test(stage nimbell_stage web/views/stage_test.cpp web/views/stage_input_test.cpp
    web/views/stage_looks_test.cpp web/views/hiding_test.cpp web/views/lessons_test.cpp
    web/views/stepper_stage_test.cpp)
endif()

if(NIMBELL_SANITIZE)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzz.cpp)
  foreach(source IN LISTS fuzzers)
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE "_fuzz.cpp" ".dict" dictionary ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE nimbell -fsanitize=fuzzer)
    add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=40000 -max_total_time=30 -max_len=200
             -dict=${dictionary})
    # They are the longest tests, so they start first and no core idles at the end.
    set_tests_properties(${name} PROPERTIES COST 30)
  endforeach()
endif()
