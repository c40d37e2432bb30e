// Builds a binary glTF 2.0 file: its JSON, and the one buffer that its accessors read.
#pragma once

#include "engine/sim/json.hpp"

namespace tubbyverse {

class Glb {
 public:
  /// glTF's numbers for what a buffer view is bound as.
  enum class Target : int { none = 0, vertices = 34962, indices = 34963 };

  sim::Json json = {{"asset", {{"version", "2.0"}, {"generator", "Pentacade"}}}};

  /// Each adds an accessor of `width` numbers an element, and returns its index.
  int floats(const std::vector<float>& values, int width, Target target, bool with_bounds = false);
  int bytes(const std::vector<std::uint8_t>& values, int width, bool normalized);
  /// Numbers within -1..1, in 16 bits each.
  int fractions(const std::vector<float>& values, int width);
  int indices(const std::vector<std::uint16_t>& values);

  std::string file();

 private:
  template <class T>
  sim::Json& add(const std::vector<T>& values, int width, int component, Target target);
  int last() const { return static_cast<int>(json["accessors"].size()) - 1; }

  std::string buffer_;
};

}  // namespace tubbyverse
