// A game's large data, such as trained weights, which a page fetches only when it is needed.
// The native program has it compiled in. `pentacade_data` (cmake/Data.cmake) declares each file.
#pragma once

#include <optional>
#include <string_view>

#include "engine/sim/result.hpp"

namespace sim {

/// One lasts as long as the program, and is known by its name from the start.
class DataFile {
 public:
  /// `name` is its path in the game's folder. `compiled_in` is null in a module.
  DataFile(std::string_view name, std::size_t size, const char* compiled_in);
  DataFile(const DataFile&) = delete;
  DataFile& operator=(const DataFile&) = delete;

  bool is_here() const { return bytes_ != nullptr; }
  /// The error for a call to answer with while the file is not here. The page then fetches it,
  /// and makes the call again.
  std::optional<Error> lack() const;
  /// Stops the program if the file is not here, so that nothing is ever worked out from none.
  std::string_view bytes() const;

  /// Takes a file from the page, unless it is another module's. One that is here already stays,
  /// as views of it may be held.
  static std::optional<Error> give(std::string_view name, std::string_view bytes);
  /// The name of the file whose `lack` this is, or else nothing.
  static std::optional<std::string_view> lacked_in(const Error& error);

 private:
  std::string_view name_;
  std::size_t size_;
  const char* bytes_;
  std::string given_;
  DataFile* earlier_;
};

}  // namespace sim
