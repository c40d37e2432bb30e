cmake_minimum_required(VERSION 3.24)
project(pentacade VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(PENTACADE_TESTS "Build the tests, with everything under ASan and UBSan" OFF)

# A fused multiply-add rounds differently, which would part native hashes from wasm ones.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  add_compile_options(-fno-exceptions -fno-rtti)
endif()
if(PENTACADE_TESTS)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  enable_testing()
endif()

include(cmake/Folders.cmake)
include(cmake/Libraries.cmake)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS games/list.txt)
file(STRINGS games/list.txt PENTACADE_GAMES)

add_subdirectory(engine)
add_subdirectory(games)
add_subdirectory(apps)
