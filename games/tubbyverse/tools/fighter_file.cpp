#include "games/tubbyverse/tools/fighter_file.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/sim/outline.hpp"
#include "engine/sim/unicode.hpp"
#include "games/tubbyverse/rules/moves.hpp"
#include "games/tubbyverse/rules/styles.hpp"
#include "games/tubbyverse/tools/palette.hpp"
#include "games/tubbyverse/tools/text.hpp"

namespace tubbyverse::creator {
namespace {

constexpr const char* fighter_format = "pentacade-tubbyverse-fighter";
constexpr int fighter_version = 1;
constexpr std::size_t most_keys = 1000;

/// Why the text cannot be parsed safely or whole.
std::string outline_fault(std::string_view text) {
  const sim::Outline outline = sim::outline_of(text);
  if (outline.too_deep) return "is nested too deeply";
  if (outline.widest > most_keys || outline.commas > most_text_bytes) return "has too many fields";
  return outline.cut_short ? "is cut short. Export the fighter again" : "";
}

std::string attachment_fault(std::string_view name, std::string_view base64, std::size_t most) {
  const std::string_view digits = base64.substr(0, base64.find_last_not_of('=') + 1);
  const auto is_base64 = [](char letter) {
    return is_capital(letter) || is_small(letter) || is_digit(letter) || letter == '+' ||
           letter == '/';
  };
  if (base64.size() % 4 != 0 || base64.size() - digits.size() > 2 ||
      !std::all_of(digits.begin(), digits.end(), is_base64)) {
    return std::string(name) + " must be Base64 text";
  }
  if (digits.size() * 3 / 4 <= most) return {};
  return std::string(name) + " is too large: the limit is " + std::to_string(most >> 20) + " MB";
}

std::string look_fault(const Look& look) {
  std::string fault;
  sim::each_field(look, [&](std::string_view name, const auto& field) {
    if constexpr (std::is_same_v<decltype(field), const std::string&>) {
      if (!color_of(field))
        fault = "look " + std::string(name) + " must be a colour such as #3b82f6";
    }
  });
  if (look.tails < 1 || look.tails > most_tails) return "look tails must be from 1 to 9";
  if (look.size < least_size || look.size > most_size) return "look size must be from 0.75 to 1.3";
  if (look.worn.size() > sim::count_of<Wear>) return "look worn has too many things";
  return fault;
}

std::string sheet_fault(const CharacterSheet& sheet) {
  std::size_t bytes = 0;
  sim::each_field(sheet, [&](std::string_view, const auto& field) {
    if constexpr (std::is_same_v<decltype(field), const Texts&>) {
      for (const std::string& item : field) bytes += item.size();
    } else {
      bytes += field.size();
    }
  });
  if (bytes > most_text_bytes) return "text is too long: the limit is 100,000 bytes";
  if (trim(sheet.name).empty()) return "sheet name is missing";
  if (sheet.type.empty() || sim::named<Alignment>(sheet.type)) return {};
  return "sheet type must be one of " + std::string(value_names(Alignment{}));
}

/// Only lore and appearance hold line breaks, and nothing holds other control codes.
void drop_control_codes(CharacterSheet& sheet) {
  const auto clean = [](std::string& text, bool prose) {
    for (char& letter : text) {
      if (static_cast<unsigned char>(letter) < ' ' && !(prose && letter == '\n')) letter = ' ';
    }
  };
  sim::each_field(sheet, [&](std::string_view name, auto& field) {
    if constexpr (std::is_same_v<decltype(field), Texts&>) {
      for (std::string& item : field) clean(item, false);
    } else {
      clean(field, one_of(name, "lore appearance"));
    }
  });
}

/// A family that is not the weapon's changes the weapon. A shape that the powers would give anyway
/// is left to them, so that it follows an edit.
std::string settle_style(const sim::Json& written, Character& character) {
  Character worded = character;
  worded.shape.reset();
  if (character.shape == skill_shape_of(worded)) character.shape.reset();
  worded = character;
  worded.finisher_shape.reset();
  if (character.finisher_shape == finisher_shape_of(worded)) character.finisher_shape.reset();
  if (written.is_null()) return {};
  Family family{};
  if (const std::string fault = sim::read_json(written, family); !fault.empty())
    return "family must be one of " + std::string(value_names(Family{}));
  if (family != weapon_families[character.look.weapon])
    character.look.weapon = families[family].weapon;
  return {};
}

std::string fighter_fault(const FighterFile& fighter) {
  const Texts& swatches = fighter.character.swatches;
  if (swatches.size() > most_swatches ||
      !std::all_of(swatches.begin(), swatches.end(),
                   [](const auto& text) { return color_of(text); })) {
    return "swatches must be at most five colours such as #3b82f6";
  }
  for (const std::string& fault :
       {sheet_fault(fighter.character.sheet), look_fault(fighter.character.look),
        attachment_fault("crest", fighter.crest, most_crest_bytes),
        attachment_fault("model", fighter.model, most_model_bytes)}) {
    if (!fault.empty()) return fault;
  }
  return {};
}

}  // namespace

sim::Result<FighterFile> read_fighter(std::string_view bytes) {
  if (bytes.size() > most_fighter_file_bytes)
    return sim::Error{"The file is too large: the limit is 48 MB."};
  const auto whole = sim::checked_utf8(bytes);
  // A cut may fall within a letter.
  if (!whole && contains(bytes, fighter_format) && sim::outline_of(bytes).cut_short) {
    return sim::Error{"The file " + outline_fault(bytes) + "."};
  }
  if (!whole) return whole.error();
  std::string_view text = trim(*whole, " \t\r\n\x1a");
  // Shared in a chat, it may have gained a code fence or a comment above it.
  if ((text.starts_with("```") || text.starts_with("//") || text.starts_with('#')) &&
      contains(text, "{")) {
    text = trim(text.substr(text.find('{')), "`");
  }
  if (text.empty()) return sim::Error{"The file is empty."};
  const sim::Error foreign{"This is not a Tubbyverse fighter file."};
  const sim::Error arcade_save{
      "This is a save of the whole arcade, not a fighter file. Import it under Settings → Save."};
  if (!text.starts_with('{')) return foreign;
  if (const std::string fault = outline_fault(text); !fault.empty()) {
    return contains(text, "\"pentacade-save\"") ? arcade_save
                                                : sim::Error{"The file " + fault + "."};
  }
  sim::Json json = sim::parse_json(text);
  if (json.is_discarded()) {
    return contains(text, fighter_format)
               ? sim::Error{"The fighter file is damaged: it is not valid JSON."}
               : foreign;
  }
  if (json["format"] == "pentacade-save") return arcade_save;
  if (json["format"] != fighter_format) return foreign;
  if (json["version"].is_number() && json["version"] > fighter_version) {
    return sim::Error{
        "The fighter file is from a newer version of the game. Update, then import it."};
  }
  if (json["version"] != fighter_version) return sim::Error{"The fighter's version must be 1."};

  // At the top of the file `crest` and `model` are the files themselves, not a save's ids.
  FighterFile fighter;
  for (const char* name : {"crest", "model"}) {
    if (json[name].is_null()) json.erase(name);
  }
  std::string fault = sim::read_json(json, fighter.character);
  fighter.crest = std::exchange(fighter.character.crest, {});
  fighter.model = std::exchange(fighter.character.model, {});
  drop_control_codes(fighter.character.sheet);
  if (fault.empty()) fault = settle_style(json["family"], fighter.character);
  if (fault.empty()) fault = fighter_fault(fighter);
  if (!fault.empty()) return sim::Error{"The fighter's " + fault + "."};
  return fighter;
}

sim::Result<sim::Json> fighter_json(FighterFile fighter) {
  if (const std::string fault = fighter_fault(fighter); !fault.empty())
    return sim::Error{"The fighter's " + fault + "."};
  fighter.character.crest = std::move(fighter.crest);
  fighter.character.model = std::move(fighter.model);
  sim::Json json{{"format", fighter_format}, {"version", fighter_version}};
  fighter.character.shape = skill_shape_of(fighter.character);
  fighter.character.finisher_shape = finisher_shape_of(fighter.character);
  sim::each_field(fighter.character, [&](std::string_view name, const auto& field) {
    json[std::string(name)] = sim::to_json(field);
    if (name == "element")
      json["family"] = sim::name_of(weapon_families[fighter.character.look.weapon]);
  });
  // Without the digits that a float gains as a double.
  json["look"]["size"] = std::round(fighter.character.look.size * 1e6) / 1e6;
  if (fighter.character.crest.empty()) json.erase("crest");
  if (fighter.character.model.empty()) json.erase("model");
  return json;
}

sim::Result<std::string> write_fighter(FighterFile fighter) {
  const auto json = fighter_json(std::move(fighter));
  if (!json) return json.error();
  return sim::to_text(*json, 2) + "\n";
}

}  // namespace tubbyverse::creator
