// The character cards that role-play chat tools export, and the bracket notations within them.
#include "engine/sim/json.hpp"
#include "games/tubbyverse/tools/notations.hpp"
#include "games/tubbyverse/tools/text.hpp"

namespace tubbyverse::creator {
namespace {

std::string first_text(const sim::Json& card, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    const sim::Json* field = sim::find_field(card, key);
    if (field != nullptr && field->is_string()) return field->get<std::string>();
  }
  return {};
}

/// Up to the first of `ends` that is in no quotation or round bracket, without the quotation marks.
std::string take_value(std::string_view& rest, std::u32string_view ends) {
  std::string value;
  bool quoted = false;
  for (int depth = 0; !rest.empty() && rest[0] != '\n'; rest.remove_prefix(1)) {
    const char letter = rest[0];
    if (!quoted && depth == 0 && among(letter, ends)) break;
    // In "5'4"" the first is inches.
    const bool inches =
        contains(value, "'") && is_digit(value.back()) && (!quoted || rest.starts_with("\"\""));
    if (letter == '"' && !inches) quoted = !quoted;
    if (!quoted) depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
    if (letter != '"' || inches) value += letter == '+' && !quoted ? ',' : letter;
  }
  return replaced(value, " ,", ",");
}

}  // namespace

std::optional<std::string> from_card(std::string_view text) {
  if (!contains(text, "\"first_mes\"") && !contains(text, "\"char_persona\"") &&
      !contains(text, "\"chara_card_v"))
    return std::nullopt;
  const sim::Json file = sim::parse_json(text);
  if (!file.is_object()) return std::nullopt;
  const sim::Json* data = sim::find_field(file, "data");
  const sim::Json& card = data != nullptr && data->is_object() ? *data : file;
  const std::string name = first_text(card, {"name", "char_name"}).substr(0, 100);
  const std::string sheet = "Name: " + name + "\n\n" +
                            first_text(card, {"description", "char_persona"}) +
                            "\n\nPersonality: " + first_text(card, {"personality"}) +
                            "\n\nScenario: " + first_text(card, {"scenario", "world_scenario"});
  return replaced(replaced(sheet, "{{char}}", name), "{{user}}", "you");
}

std::optional<std::string> from_brackets(std::string_view text) {
  const std::size_t from = text.find('[');
  if (from == nowhere || (from > 0 && text[from - 1] != '\n')) return std::nullopt;
  const std::size_t to = std::max(from, std::min(text.rfind(']'), text.size()));
  std::string_view rest = text.substr(from, to - from);
  // A label in brackets of its own, or BBCode, is closed before any value.
  const std::size_t opening = rest.find_first_of("(=:]");
  if (opening == nowhere || rest[opening] == ']' || contains(rest, "[/") ||
      among(trim(rest, "[ \n")[0], U"\"") || trim(rest, "[ \n").starts_with("{\n") ||
      contains(rest, "\":") || contains(rest, "]("))
    return std::nullopt;
  std::string out(text.substr(0, from));
  while (!(rest = trim(rest, "[]{};,+) \t\n")).empty()) {
    std::string_view label = rest.substr(0, rest.find_first_of("(=:[]{};\n"));
    rest.remove_prefix(label.size());
    if (rest.empty() || !among(rest[0], U"(=:[")) {
      out += std::string(label) + "\n";
      continue;
    }
    const bool round = rest[0] == '(';
    rest.remove_prefix(1);
    if (const std::size_t owner = label.find("'s "); owner != nowhere) {
      out += "Name: " + std::string(label.substr(0, owner)) + "\n";
      label.remove_prefix(owner + 3);
    }
    label = trim(label);
    if (one_of(label, "body Body clothes Clothes features Features")) label = "Appearance";
    out += std::string(label) + ": " + take_value(rest, round ? U")" : U";]}") + "\n";
  }
  return out + std::string(text.substr(std::min(to + 1, text.size())));
}

}  // namespace tubbyverse::creator
