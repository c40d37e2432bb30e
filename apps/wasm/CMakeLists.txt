# One module a game, with no JavaScript glue, so it loads alike in a page, a worker and Node.
# A game's tools are a second module, which the page fetches when they are first used.
foreach(part calls exports)
  add_library(wasm_${part} OBJECT ${part}.cpp)
  pentacade_own(wasm_${part})
  pentacade_expose(wasm_${part} "${CMAKE_CURRENT_SOURCE_DIR}" apps/wasm PUBLIC)
  # clang-tidy reads these two, and cannot read the precompiled headers of Emscripten's Clang.
  set_source_files_properties(${part}.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endforeach()
target_link_libraries(wasm_calls PUBLIC engine_sim)
target_link_libraries(wasm_exports PUBLIC engine_cabinet)

function(pentacade_module name template)
  configure_file(${template} ${name}.cpp @ONLY)
  add_executable(${name} "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  pentacade_own(${name})
  target_link_libraries(${name} PRIVATE wasm_calls ${ARGN})
  # Linking above -O1 runs Binaryen, which is slow, and leaves a module that compresses worse.
  target_link_options(${name} PRIVATE -O1 -Wl,--strip-all
    -sSTANDALONE_WASM --no-entry -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB)
  set_target_properties(${name} PROPERTIES
    SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
endfunction()

foreach(game IN LISTS PENTACADE_GAMES)
  if(TARGET games_${game}_online)
    pentacade_module(${game} open_online.cpp.in wasm_exports games_${game}_view
      games_${game}_online net_version)
  else()
    pentacade_module(${game} open.cpp.in wasm_exports games_${game}_view)
  endif()
  if(TARGET games_${game}_tools)
    pentacade_module(${game}-tools tools.cpp.in games_${game}_tools)
  endif()
endforeach()
