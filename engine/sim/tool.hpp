// A game's own functions, such as a parser, for the page and the command line alike.
#pragma once

#include "engine/sim/json.hpp"

namespace sim {

struct Tool {
  std::string_view name;
  /// With a summary it is also a command, `pentacade GAME NAME FILE`.
  std::string_view summary;
  /// It refuses more than this, so a caller need read only one byte more.
  std::size_t most_bytes = 0;
  /// `bytes` is the file, or what the page attached to its call.
  Result<Json> (*run)(const Json& arguments, std::string_view bytes) = nullptr;
};

}  // namespace sim
