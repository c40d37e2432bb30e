#include "../../../tests/trials.hpp"
#include "games/tubbyverse/tools/design.hpp"
#include "games/tubbyverse/tools/sheets.hpp"
#include "games/tubbyverse/tools/tests/samples.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {
namespace {

using games::for_any;
using games::pick;
using games::pick_from;

const Texts scraps = {"Name",  "Age",   "Powers",      "Lore",   "Type",    "Allies",
                      "Speed", "Hobby", "Last name",   ":",      ": ",      " - ",
                      "=",     "|",     "\t",          "\n",     "\n\n",    " ",
                      " ",     ", ",    ". ",          ";",      " and ",   "(",
                      ")",     "[",     "]",           "[[",     "]]",      "{",
                      "}",     "{{",    "}}",          "\"",     "'",       "**",
                      "*",     "_",     "# ",          "- ",     "<br>",    "<ref>",
                      "[b]",   "[1]",   "：",          "、",     "✦",       "🌸",
                      "𝐀",     "é",     "桜",          " is a ", " named ", " who can ",
                      "She ",  " her ", " wants to ",  " fox ",  " Zu ",    " evil ",
                      " 12 ",  " cm ",  " years old ", " +7 ",   " sword ", " three tails ",
                      " none "};

std::string pick_jumble() {
  std::string text = "Qo ";
  if (pick(0, 2) == 0) text.clear();
  for (int count = pick(1, 40); count > 0; --count) text += pick_from(scraps);
  return text;
}

std::string pick_name() {
  const Texts names = {"Brindle", "Oka",  "Zoë",   "Vex-Arden", "O'Malley",
                       "霧",      "Tolo", "Quarn", "Ülle"};
  return pick(0, 2) == 0 ? pick_from(names) : pick_from(names) + " " + pick_from(names);
}

std::string letters_of(std::string_view text) {
  std::string letters;
  for (std::size_t at = 0; at < text.size();) {
    if (const char32_t letter = next_letter(text, at); is_letter(letter))
      append_letter(letters, letter);
  }
  return letters;
}

Texts texts_of(CharacterSheet sheet) {
  Texts texts;
  sheet.type.clear();
  sim::each_field(sheet, [&](std::string_view, const auto& field) {
    if constexpr (std::is_same_v<decltype(field), const Texts&>) {
      texts.insert(texts.end(), field.begin(), field.end());
    } else {
      texts.push_back(field);
    }
  });
  return texts;
}

struct Shape {
  std::string opening;
  std::string before_label;
  std::string after_label;
  std::string between_items;
  std::string between_fields;
  std::string closing;
};

const std::vector<Shape> shapes = {
    {.after_label = ": ", .between_items = ", ", .between_fields = "\n"},
    {.after_label = ": ", .between_items = " and ", .between_fields = "; "},
    {.after_label = "：", .between_items = "、", .between_fields = "\n"},
    {.after_label = " - ", .between_items = "; ", .between_fields = "\n\n"},
    {.after_label = "\t", .between_items = "\n", .between_fields = "\n"},
    {.after_label = "\n", .between_items = "\n", .between_fields = "\n"},
    {.before_label = "## ",
     .after_label = "\n- ",
     .between_items = "\n- ",
     .between_fields = "\n\n"},
    {.before_label = "- **", .after_label = ":** ", .between_items = ", ", .between_fields = "\n"},
    {.before_label = "| ", .after_label = " | ", .between_items = ", ", .between_fields = " |\n"},
    {.before_label = "[b]",
     .after_label = "[/b]: ",
     .between_items = " & ",
     .between_fields = "\n"},
    {.before_label = "✧･ﾟ『",
     .after_label = "』\n↳ ",
     .between_items = "\n↳ ",
     .between_fields = "\n━━━━\n"},
    {.opening = "{{Infobox",
     .before_label = "|",
     .after_label = " = ",
     .between_items = "<br>",
     .between_fields = "\n",
     .closing = "}}"},
    {.opening = "{",
     .before_label = "\"",
     .after_label = "\": [\"",
     .between_items = "\", \"",
     .between_fields = "\"],",
     .closing = "}"}};

/// Fills `sheet` and writes it down, in any order.
std::string pick_written_sheet(CharacterSheet& sheet) {
  const Shape shape = pick_from(shapes);
  const bool shouts = pick(0, 3) == 0;
  Texts fields;
  sim::each_field(sheet, [&](std::string_view name, auto& field) {
    if (one_of(name, "type unplaced") || (name != "name" && pick(0, 3) == 0)) return;
    std::string value = pick_name();
    if constexpr (std::is_same_v<decltype(field), Texts&>) {
      field = {value, "Ix " + value};
      value += shape.between_items + field[1];
    } else {
      field = value;
    }
    std::string label = replaced(std::string(name), "_", " ");
    for (char& letter : label) letter = shouts && is_small(letter) ? letter - 'a' + 'A' : letter;
    fields.insert(fields.begin() + pick(0, fields.size() + 1),
                  shape.before_label + label + shape.after_label + value);
  });
  std::string text = shape.opening;
  for (const std::string& field : fields) text += field + shape.between_fields;
  return text + shape.closing;
}

TEST(SheetProperties, ASheetReadsBackInAnyShapeOrderAndEncoding) {
  for_any(games::sized(150, 600), [] {
    CharacterSheet sheet;
    const std::string text = pick_written_sheet(sheet);
    RC_LOG() << text;
    RC_ASSERT(sim::to_json<CharacterSheet>(*read_character(pick_from(resavings(text)))).dump() ==
              sim::to_json(sheet).dump());
  });
}

TEST(SheetProperties, NothingIsInvented) {
  for_any(games::sized(300, 1500), [] {
    // Markup may stand within a word, so its letters need only come in order.
    const std::string text = pick_jumble();
    RC_LOG() << text;
    const std::string written = letters_of(text);
    const auto sheet = read_character(text);
    for (const std::string& value : sheet ? texts_of(*sheet) : Texts{}) {
      const Words words(value);
      for (std::size_t at = 0; at < words.size(); ++at) {
        std::size_t from = 0;
        for (const char letter : letters_of(words.text(at, at + 1))) {
          from = written.find(letter, from);
          RC_ASSERT(from++ != nowhere);
        }
      }
    }
  });
}

TEST(SheetProperties, AnyBytesGiveValidTextOrARefusal) {
  for_any(games::sized(300, 1500), [] {
    std::string bytes = pick_jumble();
    for (int count = pick(0, 3); count > 0; --count)
      bytes[pick(0, bytes.size())] = static_cast<char>(pick(0, 256));
    RC_LOG() << bytes;
    const auto sheet = read_character(bytes);
    const auto item = read_item(bytes);
    RC_ASSERT(static_cast<bool>(sheet) == static_cast<bool>(item));
    if (!sheet) return;
    // `dump` throws on text that is not UTF-8.
    RC_ASSERT(!contains(sim::to_json(*sheet)["powers"].dump(), "\\n"));
    RC_ASSERT(sim::to_json(*sheet).dump().size() + sim::to_json(*item).dump().size() <
              20 * bytes.size() + 500);
    for (const std::string& line : sheet->unplaced) RC_ASSERT(!contains(line, "\n"));
    const Look look = design_of(*sheet).look;
    RC_ASSERT(look.size >= least_size && look.size <= most_size && look.tails <= most_tails);
  });
}

}  // namespace
}  // namespace tubbyverse::creator
