# Every game in list.txt has the same folders, so none needs a build file of its own.
foreach(game IN LISTS PENTACADE_GAMES)
  pentacade_folder(games/${game}/rules USES engine_sim)
  pentacade_folder(games/${game}/sound USES engine_audio)
  pentacade_tests(games/${game}/sound USES games_${game}_sound)
  if(TARGET engine_cabinet)
    pentacade_folder(games/${game}/view
      USES games_${game}_rules games_${game}_sound engine_cabinet engine_ragdoll)
    pentacade_tests(games/${game} USES games_${game}_view)
  endif()
endforeach()
