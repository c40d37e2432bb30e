// Walks JSON where it lies. A tree of a large list of games would take a dozen times its memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace reversi::reader {

/// A value, as its part of a text that `json_fault` has passed.
struct JsonValue {
  std::string_view text;
  /// Of a field, in small letters and digits alone: "boardsize" for "Board_Size".
  std::string key;

  bool is_object() const { return text.starts_with('{'); }
  bool is_list() const { return text.starts_with('['); }
  bool is_string() const { return text.starts_with('"'); }
  /// Empty unless it is a string.
  std::string string() const;
  std::optional<int> whole_number() const;
};

/// The items of a list or the fields of an object, in turn. Any other value has none.
class JsonItems {
 public:
  explicit JsonItems(const JsonValue& holder);
  /// The values at the top of a text, which may be several, as in JSON Lines.
  explicit JsonItems(std::string_view text) : rest_(text) {}

  std::optional<JsonValue> next();

 private:
  std::string_view take();

  std::string_view rest_;
  bool has_keys_ = false;
};

/// The first field that has one of these keys, which are parted by spaces.
std::optional<JsonValue> field_of(const JsonValue& object, std::string_view keys);

/// What keeps the text from being one or more JSON values, if anything does.
std::optional<std::string> json_fault(std::string_view text);

}  // namespace reversi::reader
