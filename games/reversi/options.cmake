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
  # Every x86 processor since 2008 has this.
  target_compile_options(games_reversi_rules PRIVATE -mpopcnt)
endif()
