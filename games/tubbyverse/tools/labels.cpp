#include "games/tubbyverse/tools/labels.hpp"

#include "games/tubbyverse/tools/foreign_labels.hpp"
#include "games/tubbyverse/tools/label_words.hpp"

namespace tubbyverse::creator {
namespace {

/// Four bytes to a fancy letter, and room for ornaments.
constexpr std::size_t longest_label = 160;

using LabelKeys = std::unordered_map<std::string, Field>;

/// The letters alone, so that "N A M E", "full_name" and "𝐀𝐠𝐞" need no rows.
std::string label_key(std::string_view text) {
  std::string latin;
  std::string other;
  int depth = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t letter = next_letter(text, at);
    if (letter == '(' && !latin.empty()) ++depth;
    if (letter == ')' && depth > 0) --depth;
    if (depth > 0 || !is_letter(letter)) continue;
    const char32_t folded = folded_letter(letter);
    append_letter(folded < 0x250 ? latin : other, folded);
  }
  return latin.empty() ? other : latin;
}

using LabelRows = std::span<const Meaning<Field>>;

LabelKeys keys_of(LabelRows own, LabelRows foreign) {
  LabelKeys keys;
  for (const auto table :
       {own, LabelRows(ignored_labels), foreign, LabelRows(foreign_common_labels)}) {
    for (const auto& row : table) {
      for (const std::string& phrase : phrases_of(row.words))
        keys.emplace(label_key(phrase), row.is);
    }
  }
  return keys;
}

std::optional<Label> keyed_label(const std::string& key, Subject subject) {
  static const LabelKeys of_characters = keys_of(character_labels, foreign_character_labels);
  static const LabelKeys of_items = keys_of(item_labels, foreign_item_labels);
  const LabelKeys& keys = subject == Subject::item ? of_items : of_characters;
  auto found = keys.find(key);
  const auto try_ending = [&](std::string_view plural, const char* singular) {
    if (found != keys.end() || !key.ends_with(plural)) return;
    found = keys.find(key.substr(0, key.size() - plural.size()) + singular);
  };
  try_ending("s", "");
  try_ending("ses", "s");
  try_ending("hes", "h");
  try_ending("ies", "y");
  if (found == keys.end()) return std::nullopt;
  return Label{found->second, one_of(key, doubtful_labels), one_of(key, likely_labels)};
}

std::optional<Label> simple_label(std::string_view text, Subject subject) {
  const std::string key = label_key(text);
  if (const auto label = keyed_label(key, subject)) return label;
  for (const std::string_view owner : {"characters", "character", "char", "oc"}) {
    const auto label =
        key.starts_with(owner) ? keyed_label(key.substr(owner.size()), subject) : std::nullopt;
    if (label) return Label{label->field};
  }
  if (key.starts_with("favo") && Words(text).is(0, "favorite favourite") && Words(text).size() <= 3)
    return Label{Field::other};
  for (const std::string_view extra : label_extras) {
    if (!key.starts_with(extra) && !key.ends_with(extra)) continue;
    const std::size_t from = key.starts_with(extra) ? extra.size() : 0;
    const auto label = keyed_label(key.substr(from, key.size() - extra.size()), subject);
    // "Secondary goal" is a goal, but "former name" is not the name.
    if (label && (is_list(label->field) || is_prose(label->field))) return label;
    if (label && from > 0 && label->field != Field::section)
      return Label{.field = Field::other, .doubtful = label->doubtful && extra != "signature"};
  }
  // "Power 2".
  if (key.size() > 3 && is_digit(key.back())) {
    const auto label = keyed_label(key.substr(0, key.size() - 1), subject);
    if (label && is_list(label->field) && label->field != Field::bonus)
      return Label{.field = label->field, .doubtful = true};
  }
  return std::nullopt;
}

/// "Anime debut" and "Previous affiliation" are labels by their last word.
bool ends_as_ignored_label(const Words& words) {
  if (words.size() < 2 || words.size() > 3 || words[0].mark || words[1].mark) return false;
  // "High status" and "Change colour" are powers.
  return words.is(words.size() - 1, ignored_label_endings) &&
         !words.is(0, "high noble social change changes changing");
}

}  // namespace

std::optional<Label> label_of(std::string_view text, Subject subject) {
  if (text.size() > longest_label) return std::nullopt;
  if (auto whole = simple_label(text, subject)) {
    whole->doubtful = whole->doubtful && !contains(text, "(s)");
    return whole;
  }
  if (text.find_first_of(" /&+") == nowhere) return std::nullopt;
  const Words words(text);
  std::optional<Label> label;
  std::size_t from = 0;
  for (std::size_t at = 0; at <= words.size(); ++at) {
    if (at < words.size() && !words.is(at, "/ & + and or")) continue;
    if (from == 0 && at == words.size())
      return ends_as_ignored_label(words) ? std::optional(Label{Field::other}) : std::nullopt;
    const std::string part(words.text(from, at));
    from = at + 1;
    auto found = simple_label(part, subject);
    // "True/Full name" shares its last word.
    if (!found && !label) found = simple_label(part + words[words.size() - 1].plain, subject);
    if (!found && words.text(at - 1, at) == "s") continue;
    if (!found) return std::nullopt;
    const bool doubtful = found->doubtful && (!label || label->doubtful);
    if (!label || !is_stored(label->field)) label = found;
    label->doubtful = doubtful;
  }
  return label;
}

}  // namespace tubbyverse::creator
