// The words that characters' tables are written in. A table is drawn to fit the gladiator, and a
// `Build` stretches it to fit its wearer. Pieces are placed from the pivot of the bone named above
// them; those on the face's bones, from the head's. On a limb, +x is outward. On the weapon, +y is
// toward the tip, +x is the edge that strikes, and +z is toward the viewer.
#pragma once

#include "engine/scene/pieces.hpp"
#include "games/gladiator/view/models/bones.hpp"
#include "games/gladiator/view/models/characters.hpp"

namespace gladiator::models::kit {

using namespace scene::pieces;
using namespace bone;
using scene::pi;
using scene::tau;
using scene::Vec3;

/// These stand for the colours of the wearer's `Palette`.
enum Slot : std::uint8_t { skin = 1, cloth, metal, trim, magic, hair };
/// Either may be added to a colour.
inline constexpr std::uint32_t darker = 1U << 25U;
inline constexpr std::uint32_t paler = 1U << 26U;

inline constexpr std::uint32_t ink = 0x2a1a24, white = 0xfdf8ec, ivory = 0xf0e4c4, gum = 0x701c2c,
                               hide = 0x8f5530, strap = 0x5c3623, wood = 0xb97f45, iron = 0x7d8799,
                               silver = 0xcbd7e6, gold = 0xffbf2e, ruby = 0xe8283c, rope = 0xd9b878,
                               fire = 0xff7a1a, spark = 0xffe36b;

/// The pieces that follow are on this bone; or on this near bone and its fellow.
constexpr Piece on(Name carrier) { return Piece{}.on(carrier); }
constexpr Piece on_both(Name carrier) { return on(carrier).twin(); }

/// The custom forms. `cloth` is hung, and the rest are cut out.
PENTACADE_ENUM(Outline, blade, leaf, notched, cleaver, axe, scythe, sabre, flame, bolt, wing, ear,
               kite, tower, crest, cloth);

/// A bevelled outline that stands on `at` and faces +z.

constexpr Piece cut(Outline outline, Vec3 size, Vec3 at, std::uint32_t color) {
  return scene::with(piece_of<Form::custom>(size, at, color), &Piece::variant, outline);
}

constexpr bool is_cut(const Piece& piece, Outline outline) {
  return piece.form == Form::custom && static_cast<Outline>(piece.variant) == outline;
}

/// Folded cloth that hangs from `at`, through `arc` radians about the back, and has `size` at its
/// hem. `tapered` narrows its top, and `rounded` is the depth of its tatters.

constexpr Piece drape(Vec3 size, Vec3 at, std::uint32_t color, float arc = tau) {
  return cut(Outline::cloth, size, at, color).bent(arc);
}

constexpr Piece flame(float height, Vec3 at, std::uint32_t color) {
  return cut(Outline::flame, {height * 0.5F, height, height * 0.2F}, at, color)
      .glowing()
      .swaying(height * 0.16F);
}

/// Each is a multiple of the gladiator's, and `size` multiplies all the rest.
struct Build {
  float size = 1;
  float head = 1;
  Vec3 trunk{1};
  float arm_length = 1;
  float arm_girth = 1;
  float leg_length = 1;
  float leg_girth = 1;
  float hands = 1;
  /// Metres by which the head juts forward, and half of which it sinks.
  float jut = 0;
  float hunch = 0;
};

struct Palette {
  std::uint32_t skin = 0;
  std::uint32_t cloth = 0;
  std::uint32_t metal = iron;
  std::uint32_t trim = gold;
  std::uint32_t magic = spark;
  std::uint32_t hair = strap;
};

struct Part {
  template <std::size_t Count>
  constexpr Part(const Piece (&table)[Count], std::uint32_t instead_of_skin = 0)
      : pieces(table), instead_of_skin(instead_of_skin) {}
  constexpr Part() = default;

  Pieces pieces;
  std::uint32_t instead_of_skin = 0;
};

struct Recipe {
  Style style{};
  Build build;
  Palette palette;
  /// From the hand to the weapon's tip, before it is stretched.
  float weapon_length = 1;
  bool is_foe = true;
  bool has_shield = false;
  bool is_bones = false;
  std::array<Part, 15> parts;
};

/// A gladiator without armour. A breastplate takes the trunk's shape, and a helmet the hair's
/// place.
struct Physique {
  Build build;
  std::uint32_t skin = 0;
  std::uint32_t hair = 0;
  Part trunk;
  Part bare_head;
  bool wears_bracers = true;
  std::array<Part, 4> parts;
};

/// The first row stands in for gear of the other sort.
constexpr const auto& row_for(const auto& rows, Gear gear) {
  const auto* found = sim::find_if(rows, [&](const auto& row) { return row.gear == gear; });
  return found ? *found : rows[0];
}

/// Whether a table has a row for each piece of armour, or for each weapon.
constexpr bool covers(const auto& rows, bool armour) {
  return sim::every(sim::all_of<Gear>, [&](Gear gear) {
    return (row_for(rows, gear).gear == gear) == (is_armour(gear) == armour);
  });
}

/// One copy of a piece, unpainted and in its place.
scene::Mesh formed(const Piece& piece);
Character made(const Recipe& recipe, Fate fate);

/// Gives the gladiator's recipe a weapon, as its last part.
void arm_with(Recipe& recipe, Gear gear);
Physique physique_of(Champion champion);
Recipe boar_recipe();
Recipe pale_queen_recipe(int phase);
/// Each takes only its own kinds.
Recipe goblin_recipe(Kind kind, int phase);
Recipe brute_recipe(Kind kind, int phase);
Recipe undead_recipe(Kind kind, int phase);

}  // namespace gladiator::models::kit
