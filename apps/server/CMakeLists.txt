find_package(Threads REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(spdlog REQUIRED)
find_package(PostgreSQL REQUIRED)
# With these five inside it, the program runs on a system that has only the C and C++ libraries.
set(CMAKE_FIND_LIBRARY_SUFFIXES .a ${CMAKE_FIND_LIBRARY_SUFFIXES})
foreach(library BOOST_URL_LIBRARY SQLite3_LIBRARY QRCODEGEN_LIBRARY SODIUM_LIBRARY UTF8PROC_LIBRARY)
  # An older build folder may remember the shared one.
  unset(${library} CACHE)
endforeach()
find_package(SQLite3 REQUIRED)
find_library(BOOST_URL_LIBRARY boost_url REQUIRED)
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

pentacade_folder(apps/server/names USES engine_sim "${UTF8PROC_LIBRARY}")
pentacade_folder(apps/server/http USES engine_net Boost::headers Threads::Threads
  "${BOOST_URL_LIBRARY}" "${SODIUM_LIBRARY}")
pentacade_folder(apps/server/store USES apps_server_http apps_server_names SQLite::SQLite3
  ${CMAKE_DL_LIBS})
pentacade_folder(apps/server/rooms USES apps_server_store)
pentacade_folder(apps/server/node USES apps_server_rooms "${QRCODEGEN_LIBRARY}")
target_include_directories(apps_server_http SYSTEM PRIVATE "${SODIUM_INCLUDE_DIR}"
  $<TARGET_PROPERTY:spdlog::spdlog_header_only,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(apps_server_http PRIVATE SPDLOG_FMT_EXTERNAL FMT_HEADER_ONLY)
target_include_directories(apps_server_store SYSTEM PRIVATE ${PostgreSQL_INCLUDE_DIRS}
  "${SODIUM_INCLUDE_DIR}")
target_compile_definitions(apps_server_store PRIVATE PENTACADE_LIBPQ="${PostgreSQL_LIBRARY_RELEASE}")
target_include_directories(apps_server_names SYSTEM PRIVATE "${UTF8PROC_INCLUDE_DIR}")
target_include_directories(apps_server_node SYSTEM PRIVATE "${QRCODEGEN_INCLUDE_DIR}")
# Beast and Asio are most of these two, and they are quicker compiled side by side.
set_source_files_properties(http/listener.cpp http/socket_hub.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Only what each message passes through is worth more of the optimiser's time.
foreach(part names store node)
  target_compile_options(apps_server_${part} PRIVATE ${PENTACADE_LIGHTLY})
endforeach()
if(PENTACADE_TESTS)
  target_compile_options(apps_server_http PRIVATE ${PENTACADE_LIGHTLY})
  target_compile_options(apps_server_rooms PRIVATE ${PENTACADE_LIGHTLY})
  # Clang 22 refuses the way that fmt 10 checks its own format strings. The program's build checks.
  target_compile_definitions(apps_server_http PRIVATE FMT_CONSTEVAL=)
  # Clang 14 cannot compile a coroutine with this one of UBSan's checks.
  set_source_files_properties(http/listener.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=function)
else()
  set_source_files_properties(http/listener.cpp PROPERTIES COMPILE_OPTIONS ${PENTACADE_LIGHTLY}
    SKIP_PRECOMPILE_HEADERS ON)
endif()
pentacade_tests(apps/server/http USES apps_server_http)
pentacade_tests(apps/server/names USES apps_server_names)
pentacade_tests(apps/server/store USES apps_server_store)
pentacade_tests(apps/server/node USES apps_server_node engine_cabinet)
pentacade_tests(apps/server/rooms USES apps_server_rooms games_hosted games_dude_online)
