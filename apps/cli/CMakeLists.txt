find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(pentacade ${sources})
# The tests run the release build's program. Theirs only tells clang-tidy how it is compiled.
set_target_properties(pentacade PROPERTIES EXCLUDE_FROM_ALL ${PENTACADE_TESTS})
pentacade_own(pentacade)
pentacade_as_one_file(pentacade)
pentacade_expose(pentacade "${CMAKE_CURRENT_SOURCE_DIR}" apps/cli PRIVATE)
target_compile_definitions(pentacade PRIVATE PENTACADE_VERSION="${PROJECT_VERSION}")
target_link_libraries(pentacade PRIVATE games_all games_hosted net_version apps_server_node apps_load
  CLI11::CLI11)
# The linker takes this folder's copies of std::string and JSON code for the whole program, so at -O0
# they would slow the server.
target_compile_options(pentacade PRIVATE ${PENTACADE_LIGHTLY})
set_source_files_properties(game_commands.cpp
  PROPERTIES COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
