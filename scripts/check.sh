# The checks of `./arcade test`. Each is a function check_NAME that fails if the check does.

all_checks=(format shell lint types cpp fuzz tidy unit browser others)

cpp_files() { find apps engine games -name '*.[ch]pp' -print0; }

check_format() { cpp_files | xargs -0 "clang-format$LLVM_SUFFIX" --dry-run --Werror; }

check_shell() {
  shellcheck --shell=bash --external-sources arcade .ci/run scripts/*.sh scripts/tests/*.sh &&
    bash scripts/tests/arcade_test.sh
}

check_lint() { npm run --silent lint; }

check_types() { npm run --silent types; }

check_cpp() {
  ctest --test-dir build/check --output-on-failure --no-tests=error -j "$(cores)" \
    -R "${PENTACADE_GAME:+^games_${PENTACADE_GAME}_}.*tests"
}

# The same cases each time. FUZZ_RUNS asks for more, and what it finds is kept in build/fuzz.
check_fuzz() {
  local runs=4000
  if [[ -n ${PENTACADE_SOAK-} ]]; then runs=20000; fi
  rm -rf build/fuzz/corpus
  mkdir -p build/fuzz/corpus
  build/check/apps/fuzz -seed=1 "-runs=${FUZZ_RUNS-$runs}" -max_len=2048 -timeout=10 -verbosity=0 \
    -print_funcs=0 -print_final_stats=1 -artifact_prefix=build/fuzz/ build/fuzz/corpus apps/fuzz/corpus
}

# All that the tests' build compiles of ours, where a folder is one file, and the wasm boundary.
tidied_files() {
  sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/check/compile_commands.json |
    grep -Ev '/(bt[^/]*All.cpp|cmake_pch[^/]*|empty.cpp)$' |
    grep -vxFf build/check/tidied-together.txt
  printf '%s\n' "$PWD"/apps/wasm/*.cpp
}

check_tidy() {
  tidied_files | xargs -d '\n' -n 1 -P "$(cores)" nice bash scripts/tidy.sh "clang-tidy$LLVM_SUFFIX"
}

check_unit() { npm run --silent test:unit; }

check_browser() {
  if [[ -n ${PENTACADE_GAME-} ]]; then zip_game "$PENTACADE_GAME"; else package_arcade; fi &&
    npm run --silent test:browser
}

check_others() { npm run --silent test:others; }

# The groups of requirements that a check has.
needs_of() {
  case $1 in
    format | shell) echo "$1" ;;
    lint | types) echo web ;;
    cpp | fuzz) echo native gtest ;;
    tidy) echo native gtest wasm tidy ;;
    unit) echo native wasm web server ;;
    browser | others) echo native wasm web "$1" ;;
    *)
      fail "there is no check or game '$1'; the checks are: ${all_checks[*]};" \
        "the games are: $(xargs <games/list.txt)"
      ;;
  esac
}

# timed NAME COMMAND...
# Adds a line to the summary. A failure stops nothing else, so that one run shows all that is wrong.
timed() {
  local started=$SECONDS result=passed
  # A subshell in a condition would lose `set -e`.
  set +e
  (
    set -e
    "${@:2}"
  )
  local status=$?
  set -e
  ((status == 0)) || result=FAILED
  printf '  %-14s %s in %d s\n' "$1" "$result" $((SECONDS - started)) >>"$summary"
  outcome=$result
}

is_wanted() { [[ " ${checks[*]} " == *" $1 "* ]]; }

logged() { "check_$1" 2>&1 | tee "$summary.$1.out"; }

# The end of a long run may be all that is read, or kept.
repeat_failures() {
  local check
  for check in "${checks[@]}"; do
    if grep -q "^  $check  *FAILED" "$summary"; then
      say "How $check ended"
      tail -n 80 "$summary.$check.out"
    fi
  done
}

run_wanted() {
  local check
  for check in "$@"; do
    if is_wanted "$check"; then
      say "Checking: $check"
      timed "$check" logged "$check"
    fi
  done
}

# These only compute, and so fill the time in which the others wait for a screen or a server.
check_sources() {
  run_wanted format shell lint types
  is_wanted cpp || is_wanted fuzz || is_wanted tidy || return 0
  local target=all
  if [[ -n ${PENTACADE_GAME-} ]]; then target=${PENTACADE_GAME}_tests; fi
  timed "tests' build" build_checked "$target"
  if [[ $outcome == passed ]]; then run_wanted cpp fuzz tidy; fi
}

check_arcade() {
  timed "arcade's build" build_arcade
  if [[ $outcome == passed ]]; then run_wanted unit browser others; fi
}

# run_checks [CHECK...] [GAME]
run_checks() {
  local name wanted='' groups beside=''
  checks=()
  for name in "$@"; do
    if ! grep -qxF -- "$name" games/list.txt; then
      checks+=("$name")
    elif [[ ${PENTACADE_GAME-$name} == "$name" ]]; then
      export PENTACADE_GAME=$name
    else
      fail "name one game at a time, not $PENTACADE_GAME and $name"
    fi
  done
  if ((${#checks[@]} == 0)); then
    checks=("${all_checks[@]}")
    if [[ -n ${PENTACADE_GAME-} ]]; then checks=(cpp unit browser); fi
  elif [[ -n ${PENTACADE_GAME-} ]]; then
    for name in "${checks[@]}"; do
      needs_of "$name" >/dev/null
      [[ " cpp unit browser " == *" $name "* ]] || fail "the check '$name' takes no game"
    done
  fi
  for name in "${checks[@]}"; do wanted+=" $(needs_of "$name")"; done
  # A game's own tests start no database.
  if [[ -n ${PENTACADE_GAME-} ]]; then wanted=${wanted// server/}; fi
  read -ra groups <<<"$wanted"
  need "${groups[@]}"

  # What both halves need is made before they part.
  case $wanted in *web*) install_node_modules ;; esac
  case $wanted in *wasm*) configure_wasm ;; esac
  summary=$(mktemp -d)/summary
  trap 'rm -rf "${summary%/*}"' EXIT
  if is_wanted unit || is_wanted browser || is_wanted others; then
    # A process group, so that Ctrl-C can stop all of it.
    set -m
    check_sources </dev/null >"$summary.log" 2>&1 &
    beside=$!
    set +m
    # shellcheck disable=SC2064 # The variable is local.
    trap "kill -- -$beside 2>/dev/null; exit 130" INT TERM HUP
    check_arcade
    say "The checks that ran meanwhile"
    wait "$beside"
    cat "$summary.log"
  else
    check_sources
  fi

  repeat_failures
  printf '\nChecks, after %d s in all:\n%s\n' "$SECONDS" "$(<"$summary")"
  name=$(sed -n 's/^  \(.*[^ ]\) *FAILED in.*/\1/p' "$summary" | paste -sd , -)
  [[ -z $name ]] || fail "these failed: ${name//,/, }"
}
