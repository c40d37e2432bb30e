# The weights are compiled in, as strings: a list of numbers takes seconds to compile and lint.
foreach(mode fight brawl classic)
  set(weights "${CMAKE_CURRENT_LIST_DIR}/weights/${mode}.bin")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${weights}")
  file(READ "${weights}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/generated/reversi-weights/${mode}.inc"
    CONTENT "\"${bytes}\"\n")
endforeach()
foreach(mode fight brawl classic)
  set(puzzles "${CMAKE_CURRENT_LIST_DIR}/puzzles/${mode}.txt")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${puzzles}")
  file(READ "${puzzles}" lines)
  file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/generated/reversi-puzzles/${mode}.inc"
    CONTENT "R\"(${lines})\"\n")
endforeach()
target_include_directories(games_reversi_rules PRIVATE "${CMAKE_BINARY_DIR}/generated")

if(NOT EMSCRIPTEN AND NOT PENTACADE_TESTS)
  target_compile_options(games_reversi_rules PRIVATE -O3)
endif()
if(EMSCRIPTEN)
  target_compile_options(games_reversi_rules PRIVATE -O2 -msimd128)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Every x86 processor since 2008 has this. AVX2 is looked for when the program runs.
  target_compile_options(games_reversi_rules PRIVATE -mpopcnt)
endif()

# The benchmark builds this module when it runs.
if(EMSCRIPTEN)
  add_executable(reversi_solver EXCLUDE_FROM_ALL "${CMAKE_CURRENT_LIST_DIR}/bench/solver.cpp")
  target_link_libraries(reversi_solver PRIVATE wasm_calls games_reversi_rules)
  target_link_options(reversi_solver PRIVATE -O1 -sSTANDALONE_WASM --no-entry
    -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB)
  set_target_properties(reversi_solver PROPERTIES SUFFIX .wasm
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bench")
endif()
