# This is the largest download, and every other game's cabinet adds to it.
if(EMSCRIPTEN)
  target_compile_options(games_dude_view PRIVATE -Os)
endif()
