#include <algorithm>

#include "games/tubbyverse/rules/look.hpp"
#include "games/tubbyverse/tools/notations.hpp"
#include "games/tubbyverse/tools/text.hpp"

namespace tubbyverse::creator {
namespace {

/// The four digits of a `\u` escape.
char32_t take_unit(std::string_view& rest) {
  const auto unit = color_of("#00" + std::string(rest.substr(0, 4)));
  if (unit) rest.remove_prefix(4);
  return unit.value_or(0xfffd);
}

char32_t take_escaped_letter(std::string_view& rest) {
  char32_t letter = take_unit(rest);
  if ((letter & 0xfc00) == 0xd800 && rest.starts_with("\\u")) {
    rest.remove_prefix(2);
    letter = 0x10000 + ((letter & 0x3ff) << 10) + (take_unit(rest) & 0x3ff);
  }
  if (letter >= 0xd800 && letter <= 0xdfff) return 0xfffd;
  return letter < ' ' || letter == 0xa0 ? ' ' : letter;
}

std::string take_quoted(std::string_view& rest) {
  const auto take = [&] {
    const char letter = rest[0];
    rest.remove_prefix(1);
    return letter;
  };
  const char quote = take();
  std::string text;
  while (!rest.empty()) {
    const char letter = take();
    if (letter == quote) break;
    if (letter != '\\' || rest.empty()) {
      text += letter;
    } else if (const char escape = take(); escape == 'u') {
      append_letter(text, take_escaped_letter(rest));
    } else if (escape != 'r') {
      text += escape == 'n' ? '\n' : escape == 't' ? ' ' : escape;
    }
  }
  return text;
}

}  // namespace

bool is_object_notation(std::string_view text) {
  const std::string_view inside = trim(text, "[] \t\n;,");
  // Members copied without their braces.
  if (inside.starts_with('"'))
    return inside.substr(std::min(inside.find('"', 1), inside.size())).starts_with("\":");
  if (!inside.starts_with('{') || inside.starts_with("{{") || !contains(inside, ":")) return false;
  // A template may put each of its labels in braces.
  return inside.find(':') < inside.find('}') &&
         (contains(inside, "\":") || !contains(inside, "}\n{"));
}

std::string from_object_notation(std::string_view text) {
  std::string out;
  // The brackets that are open, innermost last.
  std::string open;
  int lists = 0;
  while (!text.empty()) {
    const char letter = text[0];
    if (among(letter, U"{}[],: \t\n")) {
      if (letter == '{' || letter == '[') open += letter;
      if (letter == '[') ++lists;
      if ((letter == '}' || letter == ']') && !open.empty()) {
        if (open.back() == '[') --lists;
        open.pop_back();
      }
      text.remove_prefix(1);
      continue;
    }
    std::string value;
    if (letter == '"' || letter == '\'') {
      value = take_quoted(text);
    } else {
      value = trim(text.substr(0, text.find_first_of("{}[],:\n")));
      text.remove_prefix(value.size());
    }
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    const bool record_in_list = open.size() > 2 && lists > (open[0] == '[' ? 1 : 0);
    if (text.starts_with(':')) {
      // Of a list of records, such as powers, each one's name is the item.
      if (!record_in_list)
        out += "\n" + std::string(std::min<std::size_t>(open.size(), 8), ' ') + value + ": ";
      if (record_in_list) out += one_of(value, "name title") ? "\n         - " : " - ";
    } else if (open.ends_with('[')) {
      out += "\n         - \"" + value + "\"";
    } else {
      out += value;
    }
  }
  return out;
}

}  // namespace tubbyverse::creator
