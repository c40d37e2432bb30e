# Four figures and one turn at a time leave time to spare, and the models take a large download.
if(EMSCRIPTEN)
  target_compile_options(games_gladiator_rules PRIVATE -Os)
  target_compile_options(games_gladiator_view PRIVATE -Os)
endif()
