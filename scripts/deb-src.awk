# Reads one apt source file, in the one-line or the deb822 format, and prints a deb-src line for
# each entry of the distribution itself. Third parties have their own keys or their own suites.
# The variable `release` is the system's code name.

function offer(uri, suite, components, key,    names, count, i, wanted, base) {
  if (key != "" && key !~ /^\/usr\/share\/keyrings\/(debian|ubuntu|raspbian)-archive[^ ]*$/) return
  if (uri ~ /^cdrom:/ || uri ~ /launchpad/) return
  base = suite
  sub(/-(updates|security)$/, "", base)
  if (base != release && base !~ /^(oldstable|stable|testing|unstable|sid)$/) return
  count = split(components, names, " ")
  for (i = 1; i <= count; i++) if (names[i] ~ /^(main|universe)$/) wanted = wanted " " names[i]
  if (wanted != "") print "deb-src " (key == "" ? "" : "[signed-by=" key "] ") uri " " suite wanted
}

function end_stanza(    uris, suites, uri_count, suite_count, u, s) {
  uri_count = split(field["uris"], uris, " ")
  suite_count = split(field["suites"], suites, " ")
  gsub(/^[ \t]+|[ \t]+$/, "", field["signed-by"])
  if (tolower(field["enabled"]) !~ /no|false/)
    for (u = 1; u <= uri_count; u++)
      for (s = 1; s <= suite_count; s++)
        offer(uris[u], suites[s], field["components"], field["signed-by"])
  split("", field)
}

{ sub(/\r$/, "") }

/^[ \t]*#/ { next }

FILENAME ~ /\.list$/ {
  sub(/#.*/, "")
  key = match($0, /signed-by=[^] \t]+/) ? substr($0, RSTART + 10, RLENGTH - 10) : ""
  sub(/[ \t]\[[^]]*\]/, " ")
  if ($1 ~ /^deb(-src)?$/) offer($2, $3, $0, key)
  next
}

NF == 0 { end_stanza(); next }

/^[ \t]/ { field[name] = field[name] $0; next }

{
  name = tolower(substr($0, 1, index($0, ":") - 1))
  field[name] = substr($0, index($0, ":") + 1)
}

END { end_stanza() }
