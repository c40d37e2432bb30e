# Builds the program, the games and the site. Each step does nothing when nothing has changed.

cores() { getconf _NPROCESSORS_ONLN; }

compile() { cmake --build "$@" -j "$(cores)" >&2; }

# step NUMBER NAME
# Ninja then keeps one line that says how far the arcade's build is.
step() {
  say "Step $1 of 3: $2"
  export NINJA_STATUS="[Step $1 of 3, %p after %e s] "
}

# configure FOLDER COMMAND...
# Ninja reruns CMake when a build file changes; this is for a new folder or new arguments.
configure() {
  local folder=$1 bullet=''
  shift
  if [[ $folder == build/wasm || $folder == build/check ]]; then
    fetch_bullet
    if [[ -d build/deps/bullet/src ]]; then bullet=$PWD/build/deps/bullet; fi
  fi
  set -- "$@" --fresh --no-warn-unused-cli -G Ninja -S "$PWD" -B "$folder" \
    "-DFETCHCONTENT_SOURCE_DIR_BULLET=$bullet"
  if [[ -f $folder/configured && $(<"$folder/configured") == "$*" ]]; then return; fi
  mkdir -p "$folder"
  rm -f "$folder/configured"
  if ! "$@" >"$folder/configure.log" 2>&1; then
    cat "$folder/configure.log" >&2
    fail "CMake could not set up $folder"
  fi
  printf '%s' "$*" >"$folder/configured"
}

build_native() {
  configure build/native cmake -DCMAKE_BUILD_TYPE=Release \
    "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$PWD/build/bin"
  compile build/native --target pentacade || fail "the program did not compile"
}

configure_wasm() {
  configure build/wasm "$(command -v emcmake)" cmake -DCMAKE_BUILD_TYPE=Release
}

build_wasm() {
  configure_wasm
  compile build/wasm || fail "the games did not compile"
}

configure_checked() {
  configure build/check cmake -DPENTACADE_TESTS=ON "-DCMAKE_CXX_COMPILER=clang++$LLVM_SUFFIX"
}

# build_checked TARGET
build_checked() {
  say "Building the C++ tests, under ASan and UBSan"
  configure_checked
  # A browser test that is kept waiting draws more frames and polls more, so it goes first.
  nice cmake --build build/check --target "$1" -j "$(cores)" >&2 ||
    fail "the C++ tests did not compile"
}

# One checksum of the names and contents of the files that `find` picks with these arguments.
fingerprint() {
  find "$@" -type f -exec cksum {} + | sort | cksum
}

build_site() {
  install_node_modules
  local inputs stamp=build/site.fingerprint
  inputs=$(fingerprint web games/list.txt games/*/ui build/wasm/*.{wasm,bin} build/wasm/data \
    ./*.json vite.config.ts ! -name '*.test.ts')
  if [[ ! -f build/site/index.html || ! -f $stamp || $(<"$stamp") != "$inputs" ]]; then
    rm -f "$stamp"
    npm run --silent build >&2 || fail "the site did not build"
    printf '%s' "$inputs" >"$stamp"
  fi
  cp NOTICES.md build/site/NOTICES.md
  cp LICENSE build/site/LICENSE.txt
}

build_arcade() {
  need native wasm web
  step 1 "building the pentacade program"
  build_native
  step 2 "building the games for the browser"
  build_wasm
  step 3 "bundling the site"
  build_site
  unset NINJA_STATUS
}
