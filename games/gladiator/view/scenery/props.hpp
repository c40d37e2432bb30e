// Every model that the scenery is made of, and the colours that the acts share.
#pragma once

#include "engine/scene/pieces.hpp"
#include "engine/sim/fields.hpp"

namespace gladiator::land {

using scene::Color;
using scene::Mesh;
using scene::Vec2;
using scene::Vec3;

PENTACADE_ENUM(Prop, pine, oak, far_pine, far_oak, bush, tuft, flower, toadstools, rock, pebble,
               pavers, litter, hill, mountain, cloud, sun, bird, fortress, paddock, pavilion, tent,
               far_tent, stakes, catapult, siege_tower, supplies, barricade, gatehouse, bay,
               far_bay, torch, chandelier, drape, candles, feast, gallery, throne, sunbeam, banner,
               brazier, armory, signpost, logs, chest, lid, hoard, war_banner, coin, flame, halo,
               smudge, cart, shrine, forge, dice, banquet, pool, tomb, spilt_cart, dummy, toll_gate,
               body, mouth, arm, flag, braids, cap, straw_hat, greybeard, helmet, garland);

struct Recipe {
  Prop prop{};
  scene::pieces::Pieces pieces;
  bool casts_shadow = false;
  /// Half the width and depth of the soft shade under it, which costs less than a shadow.
  Vec2 footprint;
  /// Where a fire burns on it and how high, if one does.
  Vec3 hearth;
  float flame = 0;
  /// The radius of the light round the hearth.
  float halo = 0;
  /// Adds or changes what pieces cannot describe.
  void (*finish)(Mesh&) = nullptr;
};

using Recipes = std::span<const Recipe>;

extern const Recipes forest_recipes;
extern const Recipes camp_recipes;
extern const Recipes hall_recipes;
extern const Recipes wayside_recipes;
extern const Recipes stop_recipes;
extern const Recipes crowd_recipes;

/// As a piece's sway: it hangs from y = 0, and swings the more the lower it is.
inline constexpr float hanging = -0.05F;

namespace paint {

/// Takes the colour that each copy is given.
inline constexpr std::uint32_t dye = scene::pieces::takes_tint | 0xffffffU;
inline constexpr std::uint32_t dark_dye = scene::pieces::takes_tint | 0xd2d2dcU;
inline constexpr std::uint32_t wood = 0xb98652;
inline constexpr std::uint32_t pale_wood = 0xdcb987;
inline constexpr std::uint32_t dark_wood = 0x7f573c;
inline constexpr std::uint32_t stone = 0x9e9dac;
inline constexpr std::uint32_t iron = 0x5f6678;
inline constexpr std::uint32_t steel = 0xcdd8e6;
inline constexpr std::uint32_t gold = 0xf5bf42;
inline constexpr std::uint32_t linen = 0xf6ead0;
inline constexpr std::uint32_t red = 0xcf5347;
inline constexpr std::uint32_t blue = 0x5b8fcb;
inline constexpr std::uint32_t ink = 0x3a2c3c;
inline constexpr std::uint32_t fire = 0xff8a2a;
inline constexpr std::uint32_t candlelight = 0xffdf7a;

}  // namespace paint
}  // namespace gladiator::land
