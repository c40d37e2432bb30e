cmake_minimum_required(VERSION 3.24)
project(pentacade VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(PENTACADE_TESTS "Build the tests and the fuzzer under ASan and UBSan, with clang++" OFF)

# -O3 takes half as long again to compile, and makes larger programs that run little faster.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# A fused multiply-add rounds differently, which would part native hashes from wasm ones.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  # At -Os Emscripten turns inlining off, which makes C++ both larger and several times slower.
  set(CMAKE_CXX_FLAGS_RELEASE "-Os -finline-functions -DNDEBUG")
  add_compile_options(-fno-exceptions -fno-rtti -fvisibility=hidden)
  # Its archiver has written the index already, and each of its tools is slow to start.
  set(CMAKE_CXX_ARCHIVE_FINISH "")
endif()
# g++ then collects no garbage until it holds 512 MB, which saves a twentieth of its time.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
# The level for code that is not worth much of the optimiser's time.
set(PENTACADE_LIGHTLY -O1)
if(PENTACADE_TESTS)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options("-fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/cmake/unsanitized.txt")
  # A newer Clang finds these within libstdc++ itself. The program's own build reports ours.
  add_compile_options(-Wno-deprecated-declarations)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  # Emscripten brings this linker, which is several times quicker than the system's.
  find_program(LLD ld.lld)
  if(LLD AND NOT APPLE)
    add_link_options(--ld-path=${LLD})
  endif()
  # ASan's checks compile sooner as calls, and run slower.
  set(PENTACADE_LIGHTLY -O0 -fsanitize-address-outline-instrumentation)
  enable_testing()
endif()

include(cmake/Data.cmake)
include(cmake/Folders.cmake)
include(cmake/Libraries.cmake)
include(cmake/Precompiled.cmake)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS games/list.txt)
file(STRINGS games/list.txt PENTACADE_GAMES)

add_subdirectory(engine)
add_subdirectory(games)
add_subdirectory(apps)
if(PENTACADE_TESTS)
  pentacade_link_optimised_first()
  include(cmake/Tidy.cmake)
endif()
pentacade_precompile_headers()

if(NOT EMSCRIPTEN AND NOT PENTACADE_TESTS)
  include(cmake/Package.cmake)
endif()
