#include "games/tubbyverse/tools/arms.hpp"

#include "games/tubbyverse/rules/styles.hpp"
#include "games/tubbyverse/tools/look_words.hpp"

namespace tubbyverse::creator {
namespace {

/// Of lore and of what is unplaced, in bytes.
constexpr std::size_t arms_reach = 4000;

bool is_wielded(const Words& words, std::size_t at) {
  for (std::size_t back = 1; back <= 5 && back <= at && !words.is(at - back, ". ; \n"); ++back) {
    if (words.is(at - back,
                 "wields wielding carries carrying swings swinging uses using holds holding armed "
                 "fights fighting fight shoots weapon weapons"))
      return true;
  }
  return words.is(at, "unarmed weaponless barehanded");
}

/// In a tale a weapon's word may mean anything: "a fan of pears", "joined a club".
std::optional<Weapon> weapon_in(const Words& words, bool tale) {
  // Whoever has fists may have a sword too.
  std::optional<Weapon> bare;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words.is(at, "weapon weapons") && (words.denied(at) || words.is(at + 2, "none")))
      bare = Weapon::none;
    const auto weapon = match<weapon_words>(words, at);
    const bool ribbon = words.is(at, "bow bows") && (words.is(at + 1, "tie in on") ||
                                                     words.is(at - 1, "hair pink ribbon cute"));
    if (!weapon || ribbon || words.denied(at) || (tale && !is_wielded(words, at))) continue;
    if (weapon->is != Weapon::none) return weapon->is;
    bare = Weapon::none;
  }
  return bare;
}

std::string lines_of(const Texts& texts) {
  std::string lines;
  for (const std::string& text : texts) extend(lines, "\n", text);
  return lines;
}

}  // namespace

Weapon weapon_of(const CharacterSheet& sheet, const Words& looks, std::optional<Weapon> calling) {
  if (const auto seen = weapon_in(looks, false)) return *seen;
  for (const std::string& tale : {lines_of(sheet.unplaced), sheet.lore}) {
    if (const auto told = weapon_in(Words(std::string_view(tale).substr(0, arms_reach)), true))
      return *told;
  }
  const std::string powers = lines_of(sheet.powers);
  const auto named = weapon_in(Words(std::string_view(powers).substr(0, arms_reach)), false);
  // A samurai with a flying kick keeps the sword.
  if (named && (named != Weapon::none || !calling)) return *named;
  return calling.value_or(Weapon::katana);
}

std::optional<Shape> shape_beside_powers(const CharacterSheet& sheet) {
  return sheet.powers.empty() ? shape_in(lines_of(sheet.unplaced)) : std::nullopt;
}

}  // namespace tubbyverse::creator
