#include "games/tubbyverse/assets/glb.hpp"

namespace tubbyverse {
namespace {

constexpr int unsigned_byte = 5121;
constexpr int signed_short = 5122;
constexpr int unsigned_short = 5123;
constexpr int single_float = 5126;

std::string word(std::size_t value) {
  std::string bytes;
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
  return bytes;
}

void pad(std::string& bytes, char with) { bytes.append((4 - bytes.size() % 4) % 4, with); }

}  // namespace

template <class T>
sim::Json& Glb::add(const std::vector<T>& values, int width, int component, Target target) {
  const std::size_t length = values.size() * sizeof(T);
  sim::Json view = {{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", length}};
  if (target != Target::none) view["target"] = static_cast<int>(target);
  buffer_.append(reinterpret_cast<const char*>(values.data()), length);
  pad(buffer_, 0);
  json["bufferViews"].push_back(view);
  const std::string type = width == 1    ? "SCALAR"
                           : width == 16 ? "MAT4"
                                         : "VEC" + std::to_string(width);
  const sim::Json accessor = {{"bufferView", json["bufferViews"].size() - 1},
                              {"componentType", component},
                              {"count", values.size() / width},
                              {"type", type}};
  return json["accessors"].emplace_back(accessor);
}

int Glb::floats(const std::vector<float>& values, int width, Target target, bool with_bounds) {
  sim::Json& accessor = add(values, width, single_float, target);
  if (!with_bounds) return last();
  std::vector<float> low(values.begin(), values.begin() + width);
  std::vector<float> high = low;
  for (std::size_t index = 0; index < values.size(); ++index) {
    low[index % width] = std::min(low[index % width], values[index]);
    high[index % width] = std::max(high[index % width], values[index]);
  }
  accessor["min"] = low;
  accessor["max"] = high;
  return last();
}

int Glb::bytes(const std::vector<std::uint8_t>& values, int width, bool normalized) {
  sim::Json& accessor = add(values, width, unsigned_byte, Target::vertices);
  if (normalized) accessor["normalized"] = true;
  return last();
}

int Glb::fractions(const std::vector<float>& values, int width) {
  std::vector<std::int16_t> shorts;
  shorts.reserve(values.size());
  for (const float value : values)
    shorts.push_back(static_cast<std::int16_t>(std::lround(value * 32767)));
  add(shorts, width, signed_short, Target::none)["normalized"] = true;
  return last();
}

int Glb::indices(const std::vector<std::uint16_t>& values) {
  add(values, 1, unsigned_short, Target::indices);
  return last();
}

std::string Glb::file() {
  json["buffers"] = {{{"byteLength", buffer_.size()}}};
  std::string text = json.dump();
  pad(text, ' ');
  const std::string chunks =
      word(text.size()) + "JSON" + text + word(buffer_.size()) + "BIN" + '\0' + buffer_;
  return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

}  // namespace tubbyverse
