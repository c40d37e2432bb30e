// A game's own commands of the `pentacade` program, for what a tool's one file and answer cannot
// do.
#pragma once

#include <functional>
#include <iosfwd>
#include <map>
#include <span>

#include "engine/sim/rules.hpp"

namespace sim {

struct Flag {
  /// Without its dashes.
  std::string_view name;
  std::string_view summary;
  /// Without one the flag is required.
  std::optional<std::string_view> fallback;
};

struct Invocation {
  std::map<std::string_view, std::string> flags;
  /// The contents of FILE.
  std::string file;
  std::istream& in;
  std::ostream& out;
  /// Standard error, for what a person should know of a run that succeeds.
  std::ostream& notes;

  /// Named as it was typed, for `whole_number`.
  Setting flag(std::string_view name) const { return {"--" + std::string(name), flags.at(name)}; }
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<Flag> flags;
  /// Above zero it takes a FILE and refuses more than this, so a caller need read one byte more.
  std::size_t most_bytes = 0;
  std::optional<Error> (*run)(const Invocation& invocation) = nullptr;
};

/// Writes what `make` gives. The path is tried before the wait, and keeps what it has meanwhile.
std::optional<Error> write_when_made(const std::string& path,
                                     const std::function<std::string()>& make);

}  // namespace sim
