# How the script speaks. It uses standard error, which leaves standard output to the command itself.

say() {
  if [[ -t 2 ]]; then
    printf '\033[1m==> %s\033[0m\n' "$*" >&2
  else
    printf '==> %s\n' "$*" >&2
  fi
}

fail() {
  printf 'arcade: %s\n' "$*" >&2
  exit 1
}
