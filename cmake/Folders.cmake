# Turns source folders into targets. A target sees only the headers of the folders that it USES,
# so an include against the architecture's arrows does not compile.

# The source of a target that is all headers, so that it takes options as any other does.
set(PENTACADE_EMPTY "${CMAKE_BINARY_DIR}/generated/empty.cpp")
file(CONFIGURE OUTPUT "${PENTACADE_EMPTY}" CONTENT "")

# Makes `source` includable as `name`, and nothing beside it, for `target` and its users.
function(pentacade_expose target source name)
  set(root "${CMAKE_BINARY_DIR}/include/${target}")
  get_filename_component(parent "${root}/${name}" DIRECTORY)
  file(MAKE_DIRECTORY "${parent}")
  file(CREATE_LINK "${source}" "${root}/${name}" SYMBOLIC)
  target_include_directories(${target} ${ARGN} "${root}")
endfunction()

# Marks a target as the project's own: it gets warnings, and precompiled headers.
function(pentacade_own target)
  set_property(GLOBAL APPEND PROPERTY PENTACADE_TARGETS ${target})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
endfunction()

# Parsing the same headers for each small file would be most of a first build's time, so a folder
# compiles as one file, and names private to its files must differ.
function(pentacade_as_one_file target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  # g++ takes every file of such a build for a header.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# pentacade_folder(engine/sim USES glm) makes the library engine_sim from that folder's sources
# and its subfolders', leaving out `tests`. It is built only when something needs it.
function(pentacade_folder folder)
  cmake_parse_arguments(arg "" "" "USES" ${ARGN})
  string(REPLACE "/" "_" target ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/${folder}/tests/")
  if(NOT sources)
    set(sources "${PENTACADE_EMPTY}")
  endif()
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
  pentacade_own(${target})
  pentacade_as_one_file(${target})
  pentacade_expose(${target} "${PROJECT_SOURCE_DIR}/${folder}" ${folder} PUBLIC)
  target_link_libraries(${target} PUBLIC ${arg_USES})
endfunction()

# pentacade_tests(engine/sim USES engine_sim) makes engine_sim_tests from engine/sim/tests.
function(pentacade_tests folder)
  cmake_parse_arguments(arg "" "" "USES;SOURCES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/tests/*.cpp")
  list(APPEND sources ${arg_SOURCES})
  if(NOT PENTACADE_TESTS OR NOT sources)
    return()
  endif()
  string(REPLACE "/" "_" target ${folder}_tests)
  add_executable(${target} ${sources})
  pentacade_own(${target})
  pentacade_as_one_file(${target})
  # Optimising a test's own code takes longer than it saves.
  target_compile_options(${target} PRIVATE ${PENTACADE_LIGHTLY})
  target_link_libraries(${target} PRIVATE ${arg_USES} GTest::gtest_main GTest::gmock rapidcheck)
  target_compile_definitions(${target} PRIVATE PENTACADE_SOURCE="${PROJECT_SOURCE_DIR}")
  # One process a folder: under the sanitizers, starting one takes longer than most tests.
  add_test(NAME ${target} COMMAND ${target} --gtest_brief=1)
  # CTest starts with the costliest, so that none is left to run alone.
  list(LENGTH sources files)
  set_tests_properties(${target} PROPERTIES COST ${files})
  set_property(GLOBAL APPEND PROPERTY PENTACADE_TEST_TARGETS ${target})
endfunction()

# The libraries that `target` links, directly or not.
function(pentacade_libraries_of target result)
  get_target_property(direct ${target} LINK_LIBRARIES)
  get_property(ours GLOBAL PROPERTY PENTACADE_TARGETS)
  set(found "")
  foreach(library IN LISTS direct)
    string(REGEX REPLACE "^\\$<TARGET_NAME_IF_EXISTS:(.*)>$" "\\1" library "${library}")
    if(library IN_LIST ours)
      pentacade_libraries_of(${library} further)
      list(APPEND found ${library} ${further})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES found)
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Of an inline function's copies the linker keeps the first, which would be a test's unoptimised one.
# Call it once every target has its options.
function(pentacade_link_optimised_first)
  get_property(tests GLOBAL PROPERTY PENTACADE_TEST_TARGETS)
  foreach(test IN LISTS tests)
    pentacade_libraries_of(${test} libraries)
    foreach(library IN LISTS libraries)
      get_target_property(options ${library} COMPILE_OPTIONS)
      if(NOT -O0 IN_LIST options)
        target_link_options(${test} PRIVATE $<TARGET_OBJECTS:${library}>)
      endif()
    endforeach()
  endforeach()
endfunction()

# pentacade_assets(games/x/assets USES games_x_view) builds that folder, if there is one, as a
# program. The wasm build runs it under Node, and it writes its files into build/wasm.
function(pentacade_assets folder)
  cmake_parse_arguments(arg "" "" "USES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  if(NOT sources)
    return()
  endif()
  string(REPLACE "/" "_" target ${folder})
  add_executable(${target} ${sources})
  set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ${PENTACADE_TESTS})
  pentacade_own(${target})
  pentacade_as_one_file(${target})
  pentacade_expose(${target} "${PROJECT_SOURCE_DIR}/${folder}" ${folder} PRIVATE)
  target_link_libraries(${target} PRIVATE ${arg_USES})
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -O0)
    target_link_options(${target} PRIVATE -O0 -sNODERAWFS -sSINGLE_FILE -sENVIRONMENT=node
      -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
    set_target_properties(${target} PROPERTIES SUFFIX .cjs)
    add_custom_command(TARGET ${target} POST_BUILD COMMAND node "$<TARGET_FILE:${target}>"
      WORKING_DIRECTORY "${CMAKE_BINARY_DIR}")
  endif()
endfunction()
