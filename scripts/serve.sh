# The two commands that run until Ctrl-C: play and dev.

open_browser() {
  local opener=${BROWSER-}
  if [[ -z $opener ]]; then
    if [[ $OSTYPE == darwin* ]]; then
      opener=open
    elif has wslview; then
      opener=wslview
    elif [[ -n ${DISPLAY-}${WAYLAND_DISPLAY-} ]]; then
      opener=xdg-open
    fi
  fi
  if [[ $opener == none ]] || ! has "$opener"; then return; fi
  # In a process group of its own, the browser outlives Ctrl-C.
  (
    set -m
    "$opener" "$1" </dev/null >/dev/null 2>&1 &
  )
}

open_first_line() {
  local line
  IFS= read -r line || return 0
  printf '%s\n' "$line"
  open_browser "${line##* }"
  cat
}

# play PROGRAM FLAGS...
# The server takes this process's place, so signals and the exit status are its own.
play() {
  if [[ -t 1 ]]; then export CLICOLOR_FORCE=1; fi
  exec "$1" serve "${@:2}" > >(open_first_line)
}

cpp_fingerprint() {
  # An editor may remove a file between the listing and the reading.
  fingerprint apps cmake engine games CMakeLists.txt \
    \( -name '*.[ch]pp' -o -name '*.in' -o -name '*.txt' -o -name '*.cmake' \) 2>/dev/null || true
}

rebuild_on_change() {
  local built='' now
  while true; do
    now=$(cpp_fingerprint)
    if [[ $now != "$built" ]]; then
      built=$now
      compile build/wasm 2>&1 | cat >&2 || say "The games did not compile; save to try again"
    fi
    sleep 0.5
  done
}

develop() {
  need wasm web
  install_node_modules
  say "Building the games for the browser"
  build_wasm
  # Each job gets a process group, so that stopping it stops its children too.
  set -m
  rebuild_on_change </dev/null &
  watcher=$!
  npm run --silent dev -- "$@" </dev/null &
  vite=$!
  set +m
  trap 'kill -- "-$watcher" "-$vite" 2>/dev/null || true' EXIT
  trap exit INT TERM HUP
  wait "$vite"
}
