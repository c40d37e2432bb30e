# The warrior's file takes a share of this game's download, and eight fighters leave time to spare.
if(EMSCRIPTEN)
  target_compile_options(games_tubbyverse_rules PRIVATE -Oz)
  target_compile_options(games_tubbyverse_view PRIVATE -Os)
  set_property(GLOBAL PROPERTY PENTACADE_BINARYEN_tubbyverse -Os)
endif()
