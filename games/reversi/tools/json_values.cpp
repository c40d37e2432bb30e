#include "games/reversi/tools/json_values.hpp"

#include <algorithm>
#include <charconv>

#include "engine/sim/json.hpp"
#include "games/reversi/tools/text.hpp"

namespace reversi::reader {
namespace {

/// Each level is walked once for each that holds it.
constexpr int deepest_nesting = 16;

bool is_between_values(char letter) {
  return is_blank(letter) || letter == ',' || letter == ':' || letter == '\r' || letter == '\t';
}

struct Extent {
  std::size_t length = 0;
  int nesting = 0;
};

/// Of the value that `text` starts with, by its brackets and quotes alone.
Extent extent_of(std::string_view text) {
  if (text.substr(0, 1).find_first_of("[{\"") == nowhere) {
    return {.length = end_of(text, 0, [](char letter) { return !is_between_values(letter); })};
  }
  Extent extent;
  std::size_t& at = extent.length;
  int depth = 0;
  do {
    const char letter = text[at];
    if (letter == '[' || letter == '{') extent.nesting = std::max(extent.nesting, ++depth);
    if (letter == ']' || letter == '}') --depth;
    if (letter != '"') continue;
    for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
  } while (++at < text.size() && depth > 0);
  at = std::min(at, text.size());
  return extent;
}

/// Has the library check a value, and notes where it stops.
struct Checker : nlohmann::detail::json_sax_acceptor<sim::Json> {
  std::size_t bytes_read = 0;

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the parser is a template.
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const sim::Json::exception& /*error*/) {
    bytes_read = position;
    return false;
  }
};

}  // namespace

std::string JsonValue::string() const {
  if (!is_string()) return {};
  if (text.find('\\') == nowhere) return std::string(text.substr(1, text.size() - 2));
  return sim::parse_json(text).get<std::string>();
}

std::optional<int> JsonValue::whole_number() const {
  // Tables of data write whole numbers so.
  const std::string_view digits = text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0));
  int number = 0;
  const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (read.ec != std::errc{} || read.ptr != digits.data() + digits.size()) return std::nullopt;
  return number;
}

JsonItems::JsonItems(const JsonValue& holder) : has_keys_(holder.is_object()) {
  if (holder.is_object() || holder.is_list()) rest_ = holder.text.substr(1, holder.text.size() - 2);
}

std::string_view JsonItems::take() {
  rest_.remove_prefix(end_of(rest_, 0, is_between_values));
  const std::string_view value = rest_.substr(0, extent_of(rest_).length);
  rest_.remove_prefix(value.size());
  return value;
}

std::optional<JsonValue> JsonItems::next() {
  JsonValue value;
  for (const char letter : has_keys_ ? take() : "") {
    if (is_alphanumeric(letter)) value.key += lowered(letter);
  }
  value.text = take();
  if (value.text.empty()) return std::nullopt;
  return value;
}

std::optional<JsonValue> field_of(const JsonValue& object, std::string_view keys) {
  if (!object.is_object()) return std::nullopt;
  for (JsonItems fields(object); auto field = fields.next();) {
    if (is_one_of(field->key, keys)) return field;
  }
  return std::nullopt;
}

std::optional<std::string> json_fault(std::string_view text) {
  for (JsonItems values(text); const auto value = values.next();) {
    if (extent_of(value->text).nesting > deepest_nesting) {
      return "The JSON is nested too deeply: the limit is " + std::to_string(deepest_nesting) +
             " levels.";
    }
    Checker checker;
    if (sim::Json::sax_parse(value->text, &checker)) continue;
    if (checker.bytes_read > value->text.size()) return "The JSON is cut off before its end.";
    const std::string_view before =
        text.substr(0, value->text.data() - text.data() + checker.bytes_read - 1);
    return "The JSON is not valid at line " +
           std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ", at: " +
           shortened(text.substr(before.size(), text.find('\n', before.size()) - before.size()),
                     20) +
           ". It allows no comments, no NaN, and no comma before a closing bracket.";
  }
  return std::nullopt;
}

}  // namespace reversi::reader
