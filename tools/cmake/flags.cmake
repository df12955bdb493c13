function(nimbell_warnings target)
  if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID MATCHES "Clang|GNU")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wpedantic)
  endif()
endfunction()

if(NIMBELL_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  # conda-forge's Binaryen is not the release that Emscripten expects, but works.
  add_compile_options(-msimd128 -fno-exceptions -Wno-version-check)
  set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
  add_link_options(-msimd128 -fno-exceptions -Wno-version-check)
endif()
