#include "games/gladiator/view/scenery/settings.hpp"

#include "games/gladiator/view/scenery/crowd.hpp"

namespace gladiator::land {
namespace {

constexpr Row lined(Prop prop, float spacing, float z) {
  return {.prop = prop, .spacing = spacing, .z = {z, z}};
}

constexpr Row strewn(Prop prop, float spacing, float far, float near) {
  return {.prop = prop, .spacing = spacing, .disorder = 0.9F, .z = {far, near}};
}

/// One beside each fight, `x` from it.
constexpr Row each_leg(Prop prop, float x, float z) { return lined(prop, leg_length, z).from(x); }

/// The same, but not before the first fight, where the gate's Armory takes its place.
constexpr Row after_fights(Prop prop, float x, float z) {
  return with(each_leg(prop, x, z), &Row::first, 0);
}

constexpr Row at_arenas(Prop prop, float x, float z) {
  return {.prop = prop, .first = 0, .last = fights_in_act - 1, .x = stand.x + x, .z = {z, z}};
}

constexpr Row at_boss(Prop prop, float x, float z) {
  return with(at_arenas(prop, x, z), &Row::first, fights_in_act - 1);
}

constexpr Row landmark(Prop prop, float x, float z) {
  return {.prop = prop, .first = 0, .last = 0, .x = x, .z = {z, z}, .follow = 0.975F};
}

constexpr float banner_height = 2.6F;
constexpr std::uint32_t leaf_green = 0x58a84c;
constexpr std::uint32_t lime = 0x9cc848;
constexpr std::uint32_t fir_green = 0x2c8464;
/// What stands just behind the fighters is in shade, so that they stand out.
constexpr std::uint32_t thicket = 0x2a6c50;
constexpr std::uint32_t amber = 0xecb64e;

constexpr std::array forest_rows{
    // The sky and the far layers.
    landmark(Prop::sun, -3, -52).following(1).lifted(5.2F).dyed(0xfff2b8),
    strewn(Prop::mountain, 3.4F, -48, -44).following(0.9F).sized(1.5F, 2.1F).dyed(0x6482c4),
    strewn(Prop::cloud, 4.6F, -39, -37)
        .following(0.88F)
        .lifted(2.3F, 3.1F)
        .sized(0.6F, 1)
        .drifting(0.08F),
    strewn(Prop::cloud, 2.2F, -30, -26)
        .following(0.8F)
        .lifted(3.8F, 8)
        .sized(0.6F, 1.2F)
        .drifting(0.13F),
    landmark(Prop::fortress, 2.4F, -33).sized(0.92F).dyed(0x8494bc),
    strewn(Prop::bird, 5, -24, -22)
        .following(0.7F)
        .lifted(2.3F, 6)
        .sized(0.6F, 0.9F)
        .dyed(0x566a8c)
        .drifting(0.6F),
    strewn(Prop::hill, 4.2F, -30, -28).following(0.78F).sized(1.1F, 1.5F).dyed(0x6fb08a, 0x86bf86),
    strewn(Prop::far_pine, 0.5F, -27, -25).following(0.62F).sized(0.9F, 1.45F).dyed(0x2f8078),
    strewn(Prop::hill, 3.8F, -23, -22).following(0.5F).sized(0.6F, 0.85F).dyed(0x4f9a58),
    strewn(Prop::far_oak, 1.1F, -21, -19)
        .following(0.36F)
        .sized(1.2F, 1.8F)
        .dyed(fir_green, leaf_green),
    strewn(Prop::far_pine, 1.1F, -17, -14)
        .following(0.24F)
        .sized(1.3F, 2.2F)
        .dyed(thicket, fir_green),
    strewn(Prop::bush, 0.7F, -7.4F, -7).sized(0.9F, 1.6F).dyed(thicket, 0x3a8850),
    lined(Prop::sunbeam, 6.5F, -6.8F).from(-1.5F).following(0.1F).dyed(0xffe090),
    // Beside the road.
    each_leg(Prop::oak, -6.6F, -6).sized(1, 1.2F).dyed(leaf_green, lime),
    each_leg(Prop::pine, 7.1F, -6.2F).sized(1.05F, 1.3F).dyed(fir_green),
    each_leg(Prop::oak, 9.2F, -5.2F).sized(0.8F, 1).dyed(amber, lime),
    each_leg(Prop::pine, 11, -6.6F).sized(0.8F, 1.1F).dyed(fir_green, leaf_green),
    each_leg(Prop::oak, 17.6F, -6.4F).sized(0.85F, 1.05F).dyed(amber, 0xe8964a),
    each_leg(Prop::pine, 19.6F, -5.6F).sized(0.7F, 0.9F).dyed(fir_green),
    each_leg(Prop::rock, 8, -3.6F).sized(0.8F, 1.2F).dyed(0xb5b8c2),
    each_leg(Prop::toadstools, 10.2F, -3.2F).sized(1.2F),
    after_fights(Prop::bush, 18.2F, -3.6F).dyed(leaf_green),
    at_arenas(Prop::paddock, 0, stand.z),
    at_arenas(Prop::banner, -5.8F, -4.1F).lifted(banner_height).dyed(0x3f7fdc),
    at_arenas(Prop::banner, 5.8F, -4.1F).lifted(banner_height).dyed(0xdc5044),
    at_boss(Prop::pavilion, 0, -5.2F).sized(0.95F),
    at_boss(Prop::banner, -3.4F, -5.7F).lifted(3.1F).sized(1.2F).dyed(0xdc5044),
    at_boss(Prop::banner, 3.4F, -5.7F).lifted(3.1F).sized(1.2F).dyed(0xdc5044),
    at_boss(Prop::brazier, -6.3F, -3),
    at_boss(Prop::brazier, 6.3F, -3),
    strewn(Prop::pavers, 1.3F, -2, 2.4F).sized(0.7F, 1.2F).dyed(0xc4a878, 0xe4d2a8),
    at_arenas(Prop::litter, -4.6F, -3.2F).dyed(0x5b8fcb),
    at_arenas(Prop::litter, 4.9F, -3.1F).sized(0.85F).dyed(0xcf5347),
    strewn(Prop::pebble, 0.8F, -2.6F, 3).sized(0.4F, 1).dyed(0xc9ad80, 0xe6d8b8),
    // Toward the viewer.
    strewn(Prop::tuft, 0.3F, 4.2F, 9).sized(0.7F, 1.2F).dyed(leaf_green, lime),
    strewn(Prop::tuft, 0.5F, -6.5F, -4.2F).sized(0.8F, 1.3F).dyed(leaf_green, lime),
    strewn(Prop::flower, 0.6F, 4.6F, 14).sized(0.7F, 1.1F).dyed(0xfff6e0, 0xffd0d8),
    strewn(Prop::toadstools, 4.5F, 6, 14).sized(0.7F, 1.1F),
    strewn(Prop::rock, 2.6F, 14, 16).sized(0.5F, 1.1F).dyed(0xb5b8c2),
    strewn(Prop::tuft, 0.22F, 9, 15).sized(1, 1.6F).dyed(leaf_green, lime),
    strewn(Prop::tuft, 0.2F, 21, 44).sized(1.2F, 2).dyed(leaf_green, lime),
    strewn(Prop::flower, 0.4F, 21, 44).sized(1, 1.6F).dyed(0xfff6e0, 0xffd870),
    strewn(Prop::bush, 1.6F, 22, 42).sized(0.8F, 1.4F).dyed(leaf_green, lime),
    strewn(Prop::far_pine, 2.4F, 27, 46).sized(1.9F, 2.7F).dyed(fir_green, leaf_green),
    strewn(Prop::far_oak, 3.4F, 27, 46).sized(1.8F, 2.5F).dyed(lime, amber),
    strewn(Prop::bush, 2.2F, 9.6F, 10.4F)
        .following(-0.35F)
        .sized(0.8F, 1.35F)
        .dyed(0x1f5c48, 0x2f7848),
};

constexpr std::uint32_t war_red = 0xc8503f;
constexpr std::uint32_t ochre = 0xdca05a;
constexpr std::uint32_t dry_grass = 0xa89858;
constexpr std::uint32_t timber = 0xa47c60;

constexpr std::array camp_rows{
    landmark(Prop::sun, -3, -52).following(1).lifted(2.05F).sized(1.6F).dyed(0xffd890),
    strewn(Prop::mountain, 3.6F, -47, -44).following(0.92F).sized(1.1F, 1.6F).dyed(0x7a4f92),
    strewn(Prop::cloud, 4.2F, -39, -37)
        .following(0.88F)
        .lifted(2.3F, 3.2F)
        .sized(0.6F, 1.1F)
        .dyed(0xffc0a0)
        .drifting(0.08F),
    strewn(Prop::cloud, 2.2F, -36, -34)
        .following(0.8F)
        .lifted(3.8F, 8)
        .sized(0.6F, 1.3F)
        .dyed(0xf7a898, 0xc07898)
        .drifting(0.13F),
    landmark(Prop::fortress, 2.6F, -29).lifted(-1.05F).sized(1.3F).dyed(0x7c6a9c),
    strewn(Prop::bird, 3.5F, -24, -22)
        .following(0.7F)
        .lifted(2.3F, 6)
        .sized(0.6F, 0.9F)
        .dyed(paint::ink)
        .drifting(0.5F),
    strewn(Prop::hill, 4, -26, -25).following(0.72F).sized(0.75F, 1.05F).dyed(0x6e5a80),
    strewn(Prop::siege_tower, 8.5F, -24, -23)
        .from(-3)
        .following(0.55F)
        .sized(0.65F, 0.85F)
        .dyed(war_red),
    strewn(Prop::smudge, 4.3F, -23, -22)
        .following(0.48F)
        .lifted(0.6F)
        .sized(1.2F, 1.7F)
        .dyed(0x6a5068),
    strewn(Prop::far_tent, 1.5F, -22, -19).following(0.42F).sized(1, 1.45F).dyed(war_red, ochre),
    lined(Prop::catapult, 10.5F, -18).from(-4.6F).following(0.25F).lifted(0.2F).sized(0.75F),
    lined(Prop::stakes, 1.26F, -7.3F).lifted(-0.2F).sized(0.92F, 1.04F).dyed(0x5a4458, 0x684c5c),
    each_leg(Prop::tent, -7, -5.9F).sized(1.1F).dyed(war_red),
    each_leg(Prop::siege_tower, 7.6F, -6).sized(1.3F).dyed(war_red),
    each_leg(Prop::catapult, 10.2F, -4.6F),
    each_leg(Prop::tent, 18.4F, -5.6F).dyed(0x7a82b8),
    each_leg(Prop::supplies, 7.6F, -3.6F),
    after_fights(Prop::supplies, 17.6F, -3.4F).sized(0.9F),
    at_arenas(Prop::barricade, 0, stand.z),
    at_arenas(Prop::banner, -5.8F, -4.1F).lifted(banner_height).dyed(war_red),
    at_arenas(Prop::banner, 5.8F, -4.1F).lifted(banner_height).dyed(war_red),
    at_arenas(Prop::brazier, -6.3F, -3),
    at_arenas(Prop::brazier, 6.3F, -3),
    at_boss(Prop::gatehouse, 0, -6.6F).sized(0.92F),
    at_boss(Prop::banner, -3.9F, -5.7F).lifted(3.1F).sized(1.2F).dyed(0x8a5a96),
    at_boss(Prop::banner, 3.9F, -5.7F).lifted(3.1F).sized(1.2F).dyed(0x8a5a96),
    strewn(Prop::pavers, 2.1F, -2, 2.6F).sized(0.7F, 1.3F).dyed(0x9a8068, 0xc8b090),
    strewn(Prop::litter, 4.1F, -3.4F, -2.8F).sized(0.8F, 1.1F).dyed(war_red, ochre),
    strewn(Prop::pebble, 0.45F, -2.6F, 9).sized(0.5F, 1.3F).dyed(0x96785f, 0xc0a488),
    strewn(Prop::tuft, 0.45F, 4.2F, 15).sized(0.7F, 1.4F).dyed(dry_grass, ochre),
    strewn(Prop::rock, 3, 7.5F, 15).sized(0.4F, 0.8F).dyed(0x9a8890),
    strewn(Prop::stakes, 3.4F, 22, 23).sized(0.9F, 1.1F).dyed(timber),
    strewn(Prop::tuft, 0.25F, 21, 44).sized(1.2F, 2).dyed(dry_grass, ochre),
    strewn(Prop::supplies, 3.6F, 25, 42),
    strewn(Prop::brazier, 7, 25, 36),
    strewn(Prop::tent, 4.4F, 29, 44).sized(0.85F, 1.1F).dyed(war_red, ochre),
    strewn(Prop::stakes, 3.6F, 11, 12).following(-0.35F).sized(0.9F, 1.1F).dyed(0x6a4c44),
};

constexpr float bay_width = leg_length / 8;
constexpr float first_pillar = stand.x + bay_width / 2;

constexpr std::array hall_rows{
    lined(Prop::far_bay, 2.6F, -34).following(0.45F),
    lined(Prop::drape, 7.8F, -28)
        .from(1.3F)
        .following(0.3F)
        .lifted(3.1F)
        .sized(0.8F)
        .dyed(0x6a5aa8),
    lined(Prop::chandelier, 8.9F, -14).from(3.4F).following(0.15F).lifted(2.9F).sized(0.75F),
    lined(Prop::bay, bay_width, -7.2F).from(first_pillar),
    lined(Prop::torch, bay_width, -6.7F).from(first_pillar).lifted(2.05F),
    lined(Prop::drape, bay_width, -6.6F)
        .from(first_pillar)
        .lifted(5.75F)
        .sized(1.3F)
        .dyed(0xa84460),
    lined(Prop::chandelier, 7, -2).from(-3.2F).lifted(6.9F, 7.3F).sized(1.5F),
    lined(Prop::sunbeam, 7, -5.9F).from(-1).dyed(0x8fa8ff),
    each_leg(Prop::feast, 9.4F, -4.6F).sized(0.9F),
    after_fights(Prop::candles, 18, -3.6F).sized(1.2F),
    each_leg(Prop::supplies, 19.6F, -5),
    at_arenas(Prop::gallery, 0, stand.z),
    at_arenas(Prop::brazier, -6.3F, -3),
    at_arenas(Prop::brazier, 6.3F, -3),
    at_boss(Prop::throne, 0, -5.2F).sized(0.92F),
    at_boss(Prop::banner, -3.5F, -5.7F).lifted(3.1F).sized(1.2F).dyed(0xa84460),
    at_boss(Prop::banner, 3.5F, -5.7F).lifted(3.1F).sized(1.2F).dyed(0xa84460),

    lined(Prop::feast, 5.6F, 16.5F).from(-2.5F),
    lined(Prop::candles, 5.6F, 17).from(0.3F).sized(1.2F),
    lined(Prop::feast, 5.6F, 26).from(0.3F).sized(1.1F),
    lined(Prop::candles, 5.6F, 26.5F).from(-2.5F).sized(1.3F),
    strewn(Prop::supplies, 4, 31, 40).sized(1.2F),
    lined(Prop::candles, 8, 12).from(-4).following(-0.35F).sized(1.05F),
};

constexpr sim::Table<Act, Setting> settings{
    {Act::forest,
     {.zenith = 0x3f9cf0,
      .horizon = 0xbfe6ec,
      .sunlight = 0xecdab4,
      .ambient = 0xb0bcd2,
      .haze = 0x44665e,
      .rows = forest_rows}},
    {Act::camp,
     {.zenith = 0x8a5c9e,
      .horizon = 0xffc182,
      .sunlight = 0xf8d8a8,
      .ambient = 0xaeaacc,
      .haze = 0x54405e,
      .rows = camp_rows}},
    {Act::castle,
     {.zenith = 0x181838,
      .horizon = 0x2e2d5c,
      .sunlight = 0xf0d4a8,
      .ambient = 0xaaaad0,
      .haze = 0x34305c,
      .rows = hall_rows}},
};

}  // namespace

const Setting& setting_of(Act act) { return settings[act]; }

}  // namespace gladiator::land
