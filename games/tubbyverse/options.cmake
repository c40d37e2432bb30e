pentacade_data(tubbyverse tools training/tagger.bin)

# Nearly all of the tagger's time, and of its training's, is in loops that vectorise.
set(vectorised -O3 -fno-math-errno -fno-trapping-math)
if(PENTACADE_TESTS)
  get_target_property(options games_tubbyverse_tools COMPILE_OPTIONS)
  list(REMOVE_ITEM options -O0)
  set_target_properties(games_tubbyverse_tools PROPERTIES COMPILE_OPTIONS "${options}")
elseif(EMSCRIPTEN)
  target_compile_options(games_tubbyverse_tools PRIVATE -msimd128)
else()
  target_compile_options(games_tubbyverse_commands PRIVATE ${vectorised})
  set_source_files_properties(tubbyverse/tools/tagger/network.cpp PROPERTIES
    COMPILE_OPTIONS "${vectorised}" SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endif()
