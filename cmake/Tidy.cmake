# clang-tidy spends over a second of each file on the libraries' headers, so it reads small folders
# of one kind as one file. They are of different games or parts of the engine, so no names clash.

# Makes tidy_NAME of the targets that match `pattern`. Nothing builds it: it tells clang-tidy the flags.
function(pentacade_tidy_together name pattern)
  get_property(members GLOBAL PROPERTY PENTACADE_TARGETS)
  list(FILTER members INCLUDE REGEX "${pattern}")
  if(NOT members)
    return()
  endif()
  set(target tidy_${name})
  set(source "${CMAKE_BINARY_DIR}/generated/${target}.cpp")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL "${source}")
  pentacade_own(${target})
  target_compile_options(${target} PRIVATE ${PENTACADE_LIGHTLY})
  set(lines "")
  foreach(member IN LISTS members)
    get_target_property(folder ${member} BINARY_DIR)
    set(whole "${folder}/CMakeFiles/${member}.dir/Unity/unity_0_cxx.cxx")
    string(APPEND lines "#include \"${whole}\"\n")
    file(APPEND "${PENTACADE_TIDIED_TOGETHER}" "${whole}\n")
    target_link_libraries(${target} PRIVATE $<TARGET_PROPERTY:${member},LINK_LIBRARIES>)
    target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:${member},INCLUDE_DIRECTORIES>)
    target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:${member},COMPILE_DEFINITIONS>)
  endforeach()
  file(CONFIGURE OUTPUT "${source}" CONTENT "${lines}")
endfunction()

# The files that clang-tidy need not read by themselves.
set(PENTACADE_TIDIED_TOGETHER "${CMAKE_BINARY_DIR}/tidied-together.txt")
file(WRITE "${PENTACADE_TIDIED_TOGETHER}" "")

pentacade_tidy_together(engine "^engine_[a-z]+$")
pentacade_tidy_together(engine_tests "^engine_.*_tests$")
foreach(part sound online tools sound_tests tools_tests)
  pentacade_tidy_together(${part} "^games_[^_]+_${part}$")
endforeach()
