# The checks of `./arcade test`. Each is a function check_NAME that fails if the check does.

all_checks=(format shell lint types cpp fuzz tidy unit browser others)

cores() { getconf _NPROCESSORS_ONLN; }

cpp_files() { find apps engine games -name '*.[ch]pp' -print0; }

check_format() { cpp_files | xargs -0 "clang-format$LLVM_SUFFIX" --dry-run --Werror; }

check_shell() {
  shellcheck --shell=bash --external-sources arcade .ci/run scripts/*.sh scripts/tests/*.sh &&
    bash scripts/tests/arcade_test.sh
}

check_lint() { npm run --silent lint; }

check_types() { npm run --silent types; }

check_cpp() { ctest --test-dir build/check --output-on-failure --no-tests=error -j "$(cores)"; }

# The same cases each time. FUZZ_RUNS asks for more, and what it finds is kept in build/fuzz.
check_fuzz() {
  rm -rf build/fuzz/corpus
  mkdir -p build/fuzz/corpus
  build/check/apps/fuzz -seed=1 "-runs=${FUZZ_RUNS-20000}" -max_len=2048 -timeout=10 -verbosity=0 \
    -print_funcs=0 -print_final_stats=1 -artifact_prefix=build/fuzz/ build/fuzz/corpus apps/fuzz/corpus
}

# All that the tests' build compiles of ours, where a folder is one file, and the wasm boundary.
tidied_files() {
  sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/check/compile_commands.json |
    grep -Ev '/(src/bt[^/]*|cmake_pch[^/]*|empty.cpp)$'
  printf '%s\n' "$PWD"/apps/wasm/*.cpp
}

check_tidy() {
  tidied_files | xargs -d '\n' -n 1 -P "$(cores)" bash scripts/tidy.sh "clang-tidy$LLVM_SUFFIX"
}

check_unit() { npm run --silent test:unit; }

check_browser() { package_arcade && npm run --silent test:browser; }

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
    *) fail "there is no check '$1'; the checks are: ${all_checks[*]}" ;;
  esac
}

# A failed check does not stop the later ones, so that one run shows all that is wrong.
run_checks() {
  (($# > 0)) || set -- "${all_checks[@]}"
  local check wanted='' groups
  for check in "$@"; do wanted+=" $(needs_of "$check")"; done
  read -ra groups <<<"$wanted"
  need "${groups[@]}"

  case $wanted in *web*) install_node_modules ;; esac
  case " $* " in
    *" unit "* | *" browser "* | *" others "*) build_arcade ;;
    *" tidy "*) build_wasm ;;
  esac
  case $wanted in *gtest*) build_checked ;; esac

  local started result summary='' failed=''
  for check in "$@"; do
    say "Checking: $check"
    started=$SECONDS
    result=passed
    if ! "check_$check"; then
      result=FAILED
      failed+=" $check"
    fi
    summary+=$(printf '\n  %-8s %s in %d s' "$check" "$result" $((SECONDS - started)))
  done
  printf '\nChecks, after %d s in all:%s\n' "$SECONDS" "$summary"
  [[ -z $failed ]] || fail "these checks failed:$failed"
}
