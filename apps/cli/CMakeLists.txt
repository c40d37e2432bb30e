find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(pentacade ${sources})
pentacade_warnings(pentacade)
pentacade_expose(pentacade "${CMAKE_CURRENT_SOURCE_DIR}" apps/cli PRIVATE)
target_compile_definitions(pentacade PRIVATE PENTACADE_VERSION="${PROJECT_VERSION}")
target_link_libraries(pentacade PRIVATE games_all apps_server CLI11::CLI11)
# Reading flags and printing JSON are not worth the optimiser's time.
set_source_files_properties(game_commands.cpp PROPERTIES COMPILE_OPTIONS -O1)
set_source_files_properties(main.cpp serve_command.cpp tool_commands.cpp
                            PROPERTIES COMPILE_OPTIONS -O0)
