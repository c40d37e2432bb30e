# Games' data files (engine/sim/data_file.hpp).

# A file that is no longer declared must not stay in the site.
file(REMOVE_RECURSE "${CMAKE_BINARY_DIR}/data")

# pentacade_data(x rules weights/a.bin) lets games/x/rules declare that file of games/x:
#
#   sim::DataFile weights{
#   #include "x/weights/a.bin.inc"
#   };
#
# Natively that holds its bytes. The wasm build copies it to build/wasm/data/x, for the page.
function(pentacade_data game part)
  set(folder "${CMAKE_BINARY_DIR}/generated/data")
  target_include_directories(games_${game}_${part} PRIVATE "${folder}")
  foreach(name IN LISTS ARGN)
    set(source "${PROJECT_SOURCE_DIR}/games/${game}/${name}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    file(SIZE "${source}" size)
    if(EMSCRIPTEN)
      configure_file("${source}" "${CMAKE_BINARY_DIR}/data/${game}/${name}" COPYONLY)
      set(bytes nullptr)
    else()
      # As a string: a list of numbers takes seconds to compile and lint.
      file(READ "${source}" bytes HEX)
      string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
      set(bytes "\"${bytes}\"")
    endif()
    file(CONFIGURE OUTPUT "${folder}/${game}/${name}.inc" CONTENT "\"${name}\", ${size}, ${bytes}\n")
  endforeach()
endfunction()
