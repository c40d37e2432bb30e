# Its tests watch whole shows of sixteen, which repay the optimiser's time.
if(PENTACADE_TESTS)
  target_compile_options(games_dude_view PRIVATE -O1)
endif()
