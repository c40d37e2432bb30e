# Other people's libraries, as the targets glm, json and bullet, and the test frameworks.

# The system's include folder holds the host's C library too, so wasm must not see it whole.
function(pentacade_headers target folder header)
  find_path(${target}_ROOT_DIR ${folder}/${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/include /usr/local/include /opt/homebrew/include)
  add_library(${target} INTERFACE)
  pentacade_expose(${target} "${${target}_ROOT_DIR}/${folder}" ${folder} SYSTEM INTERFACE)
endfunction()

pentacade_headers(glm glm glm.hpp)
target_compile_definitions(glm INTERFACE GLM_FORCE_CTOR_INIT GLM_FORCE_XYZW_ONLY)
pentacade_headers(json nlohmann json.hpp)
target_compile_definitions(json INTERFACE JSON_NO_IO)

# Only views use Bullet, and the native program holds no view.
if(EMSCRIPTEN OR PENTACADE_TESTS)
  include(FetchContent)
  # FETCHCONTENT_SOURCE_DIR_BULLET names an unpacked copy to use in place of the download.
  FetchContent_Declare(bullet
    URL https://github.com/bulletphysics/bullet3/archive/refs/tags/3.24.tar.gz
    DOWNLOAD_EXTRACT_TIMESTAMP ON
    SOURCE_SUBDIR not-its-own-build)
  FetchContent_MakeAvailable(bullet)
  # Half of Bullet's time to compile goes on parts that no ragdoll uses.
  set(unused Featherstone MLCPSolvers Vehicle Character Gimpact TaskScheduler "Mt\\." Batched NNCG
    Importer InternalEdge 2d "Compound.*Algorithm" ConvexConcave ConvexConvex DefaultCollision
    AxisSweep PolyhedralContact Sdf SDF)
  list(JOIN unused "|" unused)
  add_library(bullet STATIC EXCLUDE_FROM_ALL)
  foreach(part btLinearMathAll btBulletCollisionAll btBulletDynamicsAll)
    file(STRINGS "${bullet_SOURCE_DIR}/src/${part}.cpp" lines)
    list(FILTER lines EXCLUDE REGEX "${unused}")
    list(JOIN lines "\n" lines)
    file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/generated/${part}.cpp" CONTENT "${lines}\n")
    target_sources(bullet PRIVATE "${CMAKE_BINARY_DIR}/generated/${part}.cpp")
  endforeach()
  target_include_directories(bullet SYSTEM PUBLIC "${bullet_SOURCE_DIR}/src")
  target_compile_options(bullet PRIVATE -w -fno-sanitize=all)
endif()

if(PENTACADE_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()
