# A program that uses what docs/api.md promises. Add to it, and never change what it does or prints.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(NIMBELL_GIT)
  include(FetchContent)
  FetchContent_Declare(nimbell GIT_REPOSITORY ${NIMBELL_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(nimbell)
else()
  find_package(nimbell 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE nimbell::nimbell)
