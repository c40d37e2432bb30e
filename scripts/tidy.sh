# tidy.sh CLANG_TIDY FILE
# Lints one file that the build compiles, unless it has passed since it or a header changed.
set -euo pipefail

linter=$1
file=${2#"$PWD"/}
folder=build/check
flags=()
if [[ $file == apps/wasm/* ]]; then
  # Only Emscripten compiles these, and its wrapper hides the target from clang-tidy.
  folder=build/wasm
  sysroot=$(em-config CACHE)/sysroot
  flags=(--extra-arg=--target=wasm32-unknown-emscripten "--extra-arg=--sysroot=$sysroot"
    "--extra-arg=-isystem$sysroot/include/c++/v1" "--extra-arg=-isystem$sysroot/include/compat")
fi

passed=build/tidy/$file.passed
reads=build/tidy/$file.d
is_fresh() {
  local name names
  [[ -f $reads && $passed -nt .clang-tidy ]] || return 1
  # shellcheck disable=SC2162 # Make's backslashes join lines and escape spaces.
  read -a names <"$reads"
  for name in "${names[@]:1}"; do [[ -e $name && $passed -nt $name ]] || return 1; done
}
if is_fresh; then exit; fi
mkdir -p "$(dirname "$passed")"
rm -f "$passed"
flags+=("--extra-arg=-Wp,-MD,$PWD/$reads")

# Held back until the end, so that two files' complaints do not interleave.
if ! complaints=$("$linter" --quiet -p "$folder" "${flags[@]}" "$file" 2>&1); then
  printf '%s\n' "$complaints"
  exit 1
fi
echo "tidy: $file"
touch "$passed"
