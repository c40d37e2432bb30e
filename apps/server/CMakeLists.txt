find_package(Threads REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)

pentacade_folder(apps/server USES Boost::headers Threads::Threads "${QRCODEGEN_LIBRARY}")
target_include_directories(apps_server SYSTEM PRIVATE "${QRCODEGEN_INCLUDE_DIR}")
pentacade_tests(apps/server USES apps_server)
