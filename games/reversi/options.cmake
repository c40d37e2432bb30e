foreach(mode fight brawl classic)
  pentacade_data(reversi rules weights/${mode}.bin puzzles/${mode}.txt)
endforeach()

if(NOT EMSCRIPTEN AND NOT PENTACADE_TESTS)
  target_compile_options(games_reversi_rules PRIVATE -O3)
endif()
if(EMSCRIPTEN)
  target_compile_options(games_reversi_rules PRIVATE -O2 -msimd128)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Every x86 processor since 2008 has this.
  target_compile_options(games_reversi_rules PRIVATE -mpopcnt)
endif()
