function(nimbell_warnings target)
  if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID MATCHES "Clang|GNU")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wpedantic)
  endif()
endfunction()

# Under CMAKE_UNITY_BUILD each folder is compiled as one file, since most of a small file's time
# goes to the standard headers. So the files of one folder cannot reuse a private name.
function(nimbell_unity_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID MATCHES "Clang|GNU")
  # No object then depends on where the checkout is.
  add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()

if(NIMBELL_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS NIMBELL_SANITIZED)
  add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  # conda-forge's Binaryen is not the release that Emscripten expects, but works.
  add_compile_options(-msimd128 -fno-exceptions -Wno-version-check)
  # libc++'s other std::function has no class for each lambda, and no module is ever shut down.
  set(CMAKE_CXX_FLAGS_MINSIZEREL
      "-Oz -DNDEBUG -D_LIBCPP_ABI_OPTIMIZED_FUNCTION -fno-c++-static-destructors")
  add_link_options(-msimd128 -fno-exceptions -Wno-version-check)
endif()
