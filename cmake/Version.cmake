# Run as a script, it writes OUT: the source of `net::version`, a checksum of the files in LIST.
# A page and a server built from the same files can play together, wherever each was built.
file(STRINGS "${LIST}" files)
foreach(file IN LISTS files)
  file(READ "${file}" text)
  string(REPLACE "\r" "" text "${text}")
  string(SHA256 sum "${sum}${text}")
endforeach()
string(SUBSTRING "${sum}" 0 12 sum)
file(WRITE "${OUT}" "#include \"engine/net/version.hpp\"\n"
  "std::string_view net::version() { return \"${sum}\"; }\n")
