# One module a game, with no JavaScript glue, so it loads alike in a page, a worker and Node.
# A game's tools are a second module, which the page fetches when they are first used.
foreach(part calls exports)
  add_library(wasm_${part} OBJECT ${part}.cpp)
  pentacade_own(wasm_${part})
  pentacade_expose(wasm_${part} "${CMAKE_CURRENT_SOURCE_DIR}" apps/wasm PUBLIC)
  target_compile_options(wasm_${part} PRIVATE -Os)
  # clang-tidy reads these two, and cannot read the precompiled headers of Emscripten's Clang.
  set_source_files_properties(${part}.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endforeach()
target_link_libraries(wasm_calls PUBLIC engine_sim)
target_link_libraries(wasm_exports PUBLIC engine_cabinet)

execute_process(COMMAND em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
  OUTPUT_STRIP_TRAILING_WHITESPACE)
find_program(WASM_OPT wasm-opt REQUIRED HINTS "${binaryen}/bin" NO_CMAKE_FIND_ROOT_PATH)

function(pentacade_module name template)
  configure_file(${template} ${name}.cpp @ONLY)
  add_executable(${name} "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  pentacade_own(${name})
  target_compile_options(${name} PRIVATE -Os)
  target_link_libraries(${name} PRIVATE wasm_calls ${ARGN})
  # The code is already optimised. Linking above -O1 runs all of Binaryen, which takes two thirds
  # as long as compiling the game; its quickest level wins most of the size for a quarter of that.
  # A game that is short of room asks for more in its options.cmake.
  get_property(level GLOBAL PROPERTY PENTACADE_BINARYEN_${name})
  add_custom_command(TARGET ${name} POST_BUILD
    COMMAND "${WASM_OPT}" -O1 ${level} --enable-sign-ext --enable-mutable-globals --enable-bulk-memory
      --enable-nontrapping-float-to-int --enable-simd "$<TARGET_FILE:${name}>" -o "$<TARGET_FILE:${name}>")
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
