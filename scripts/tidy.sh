# Runs clang-tidy on one source file, unless it has passed since it was last compiled.
set -euo pipefail

file=$1
folder=build/check
flags=()
if [[ $file == apps/wasm/* ]]; then
  # Only Emscripten compiles these, and its wrapper hides the target from clang-tidy.
  folder=build/wasm
  sysroot=$(em-config CACHE)/sysroot
  flags=(--extra-arg=--target=wasm32-unknown-emscripten "--extra-arg=--sysroot=$sysroot"
    "--extra-arg=-isystem$sysroot/include/c++/v1" "--extra-arg=-isystem$sysroot/include/compat")
fi

# Ninja remakes the object when the file, a header of it or a flag changes.
object=$(awk -v wanted="/$file\"" '
  /"command":/ && match($0, / -o [^ ]+/) { object = substr($0, RSTART + 4, RLENGTH - 4) }
  /"file":/ && index($0, wanted) { print object; exit }' "$folder/compile_commands.json")
object=$folder/$object
passed=build/tidy/$file.passed
if [[ -f $object && $passed -nt $object && $passed -nt .clang-tidy ]]; then exit; fi

# Held back until the end, so that two files' complaints do not interleave.
if ! complaints=$(clang-tidy --quiet -p "$folder" ${flags[@]+"${flags[@]}"} "$file" 2>&1); then
  printf '%s\n' "$complaints"
  exit 1
fi
echo "tidy: $file"
mkdir -p "$(dirname "$passed")"
touch "$passed"
