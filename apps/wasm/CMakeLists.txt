# One module a game, with no JavaScript glue, so it loads alike in a page, a worker and Node.
add_library(wasm_exports OBJECT exports.cpp)
pentacade_warnings(wasm_exports)
pentacade_expose(wasm_exports "${CMAKE_CURRENT_SOURCE_DIR}" apps/wasm PUBLIC)
target_link_libraries(wasm_exports PUBLIC engine_cabinet)
target_compile_options(wasm_exports PUBLIC -Os)

foreach(game IN LISTS PENTACADE_GAMES)
  configure_file(open.cpp.in open_${game}.cpp @ONLY)
  add_executable(${game} "${CMAKE_CURRENT_BINARY_DIR}/open_${game}.cpp")
  target_link_libraries(${game} PRIVATE wasm_exports games_${game}_view)
  # The code is already optimised. Linking above -O1 runs Binaryen, which makes the download a
  # tenth smaller and takes two thirds as long as compiling the game.
  target_link_options(${game} PRIVATE -O1 -Wl,--strip-all
    -sSTANDALONE_WASM --no-entry -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB)
  set_target_properties(${game} PROPERTIES
    SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
endforeach()
