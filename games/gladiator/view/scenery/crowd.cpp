#include "games/gladiator/view/scenery/crowd.hpp"

#include "games/gladiator/rules/road.hpp"

namespace gladiator::land {
namespace {

using namespace scene;
using namespace scene::pieces;
using namespace paint;

constexpr float neck_height = 0.66F;
constexpr Vec3 shoulder{0.17F, 0.57F, 0};
constexpr Vec3 fist{0, 0.3F, 0};
constexpr std::uint32_t eye = 0x40344c, auburn = 0xa8683c, sable = 0x5a4850, flaxen = 0xd8bc7c,
                        hoary = 0xd4d0d4;

constexpr std::array body{
    drum({0.36F, 0.2F, 0.27F}, {0, 0.29F, 0}, dye).tapered(0.75F).sides(6),
    egg({0.33F, 0.4F, 0.25F}, {0, 0.49F, 0}, dye).sides(6),
    egg({0.15F, 0.15F, 0.15F}, shoulder, dark_dye).sides(4).twin(),
    box({0.3F, 0.05F, 0.23F}, {0, 0.39F, 0}, 0x6a5048),
    cone({0.14F, 0.3F, 0.14F}, {0.08F, 0.24F, 0}, 0x6a5a68).sides(4).rolled(pi).twin(),
    dome({0.12F, 0.08F, 0.2F}, {0.085F, 0, 0.03F}, sable).sides(4).twin(),
};

/// A head is measured from the neck, and takes the colour of its skin.
constexpr std::array face{
    egg({0.35F, 0.33F, 0.32F}, {0, 0.14F, 0}, dye).sides(9),
    card({0.04F, 0.06F, 0}, {0.07F, 0.16F, 0.15F}, eye).turned(0, 0.35F).twin(),
    lens({0.06F, 0.05F, 0.05F}, {0, 0.12F, 0.15F}, dark_dye).sides(3),
};
constexpr std::array braids{
    dome({0.39F, 0.19F, 0.36F}, {0, 0.18F, -0.02F}, auburn).sides(8).turned(-0.35F),
    cone({0.13F, 0.34F, 0.13F}, {0.17F, 0.2F, 0}, auburn).sides(4).rolled(-2.8F).twin(),
};
constexpr std::array cap{
    cone({0.37F, 0.33F, 0.35F}, {0, 0.22F, -0.02F}, 0xb85c58).sides(7).bent(0.9F).turned(0, 1.7F),
    egg({0.1F, 0.1F, 0.1F}, {0.16F, 0.5F, -0.04F}, linen).sides(4),
};
constexpr std::array straw_hat{
    cone({0.56F, 0.1F, 0.5F}, {0, 0.24F, -0.02F}, flaxen).sides(8).turned(-0.25F),
    dome({0.28F, 0.15F, 0.28F}, {0, 0.27F, -0.03F}, flaxen).sides(6).turned(-0.25F),
    cone({0.1F, 0.1F, 0.04F}, {0.02F, 0.095F, 0.15F}, sable).sides(3).rolled(-1.9F).twin(),
};
constexpr std::array greybeard{
    egg({0.1F, 0.15F, 0.2F}, {0.16F, 0.17F, -0.03F}, hoary).sides(4).twin(),
    cone({0.27F, 0.26F, 0.16F}, {0, 0.06F, 0.08F}, hoary).sides(5).turned(2.8F),
    card({0.09F, 0.03F, 0}, {0.07F, 0.21F, 0.152F}, hoary).twin(),
};
constexpr std::array guard_helmet{
    dome({0.38F, 0.2F, 0.36F}, {0, 0.21F, -0.01F}, 0x9aa4b8).sides(7).turned(-0.2F),
    egg({0.07F, 0.2F, 0.3F}, {0, 0.42F, -0.04F}, 0xb85c58).sides(5),
    cone({0.1F, 0.2F, 0.14F}, {0.17F, 0.24F, 0}, 0x9aa4b8).sides(4).rolled(pi).twin(),
};
constexpr std::array garland{
    egg({0.43F, 0.44F, 0.3F}, {0, 0.13F, -0.07F}, sable).sides(7),
    ring({0.4F, 0.07F, 0.38F}, {0, 0.27F, -0.02F}, 0x84a860).sides(4).turned(-0.15F),
    star({0.13F, 0.13F, 0}, {0.08F, 0.29F, 0.17F}, linen),
};

/// A smile, which hangs from its origin.
constexpr std::array mouth{dome({0.15F, 0.07F, 0.04F}, {}, 0x7a3444).sides(5).rolled(pi)};

/// It points up from the shoulder, with its thumb toward +z.
constexpr std::array arm{
    rod({}, fist, 0.048F, dye).sides(4),
    egg({0.15F, 0.15F, 0.15F}, fist, dye).sides(5),
    egg({0.06F, 0.065F, 0.15F}, {0, fist.y - 0.025F, 0.08F}, dye).sides(4),
};

/// Its origin is the fist that holds it.
constexpr std::array flag{
    cone({0.035F, 0.62F, 0.035F}, {0, -0.08F, 0}, pale_wood).sides(3),
    cone({0.26F, 0.42F, 0.02F}, {0, 0.38F, 0}, dye).sides(4).rolled(-pi / 2).swaying(0.04F),
};

/// Flattens the light on it, as distance would.
void soften(Mesh& mesh) {
  mesh.each([](Vertex& vertex) { vertex.normal = unit(vertex.normal + Vec3{0, 0.1F, 0.8F}); });
}

constexpr Recipe part(Prop prop, Pieces pieces) {
  return {.prop = prop, .pieces = pieces, .finish = soften};
}

constexpr Recipe head_with(Prop prop, Pieces pieces) {
  return {.prop = prop, .pieces = pieces, .finish = [](Mesh& mesh) {
            soften(mesh.add(assemble(face)));
          }};
}

constexpr std::array crowd_list{
    part(Prop::body, body),
    part(Prop::mouth, mouth),
    part(Prop::arm, arm),
    part(Prop::flag, flag),
    head_with(Prop::braids, braids),
    head_with(Prop::cap, cap),
    head_with(Prop::straw_hat, straw_hat),
    head_with(Prop::greybeard, greybeard),
    head_with(Prop::helmet, guard_helmet),
    head_with(Prop::garland, garland),
};

constexpr std::array heads{Prop::braids,    Prop::cap,    Prop::straw_hat,
                           Prop::greybeard, Prop::helmet, Prop::garland};
using Swatches = std::array<std::uint32_t, 6>;
constexpr Swatches clothes{0xf05848, 0x4890f0, 0xf8c040, 0x48b8a8, 0xb070e8, 0xf08850};
constexpr Swatches skins{0xf7d3b0, 0xf0c19a, 0xdca57c, 0xb9825e, 0x96684c, 0xfadcc4};

/// What one of them makes of the mood. Each is from 0 to 1.
struct Manner {
  float zeal = 0;
  float slump = 0;
  float scorn = 0;
  float suspense = 0;
  /// The wave is passing.
  float surge = 0;
};

Manner manner_of(const Spectator& one, const Mood& mood) {
  constexpr float wave_speed = 9;
  constexpr float wave_period = 1.6F;
  const float along = std::fmod(one.seat.x + leg_length / 2, leg_length) - leg_length / 2 + 6;
  const float passed = (mood.since_ovation - along / wave_speed) / wave_period;
  const float surge =
      passed > 0 && passed < 2 ? hump(progress(std::fmod(passed, 1.0F), 0, 0.4F)) : 0;
  const float waiting = progress(mood.since_ovation, 4, 3.5F);
  const float booing = mood.since_boo - one.reserve * 0.5F;
  const float scorn = smooth(progress(booing, 0, 0.2F) * progress(booing, 2, 1.7F));
  const float excitement = mood.excitement * (1 - mood.grief);
  const float zeal = smooth(progress(excitement, one.reserve, one.reserve + 0.6F));
  return {.zeal = zeal * (1 - scorn) * (1 - mood.suspense) * (1 - waiting),
          .slump = progress(excitement, 0.3F, 0),
          .scorn = scorn,
          .suspense = mood.suspense,
          .surge = surge};
}

void draw_arms(const MeshCache& store, const Spectator& one, const Manner& manner,
               const Place& trunk, float beat) {
  const float swing = sim::sin(beat * 1.5F);
  for (const float side : {-1.0F, 1.0F}) {
    const bool favoured = side * one.bias > 0;
    const bool flies_flag = favoured && one.has_flag;
    // One arm waves long before both go up.
    const float eagerness =
        flies_flag ? 1 - manner.slump : manner.zeal * 4 - (favoured ? 0.6F : 2.2F);
    const float raised = std::max(clamp01(eagerness), manner.surge);
    const float thumbing = favoured != one.has_flag ? manner.scorn : 0;
    // Radians down from straight up: out to the side, and then toward the fight.
    float out = mix(2.7F, 0.55F + 0.35F * swing * (1 - manner.surge), raised);
    out = mix(mix(out, -0.25F, flies_flag ? 0 : manner.suspense), 1.45F + 0.2F * swing, thumbing);
    const Place limb = trunk * place(shoulder * Vec3{side, 1, 1},
                                     pitch(0.9F * manner.suspense) * roll(-side * out) *
                                         yaw(side * thumbing * pi / 2),
                                     Vec3{1 + 0.4F * thumbing, 1, 1 + 0.4F * thumbing});
    store.draw(Prop::arm, limb, one.skin);
    if (flies_flag) store.draw(Prop::flag, limb * place(fist, roll(side * out * 0.6F)), one.cloth);
  }
}

}  // namespace

constexpr Recipes crowd_recipes = crowd_list;

std::vector<Spectator> seat_crowd(int fight, Color haze) {
  const bool is_boss = fight == fights_in_act - 1;
  const int seats = is_boss ? 28 : 26;
  // The boss's own seat takes the middle.
  const float aisle = is_boss ? 1.7F : 0.2F;
  sim::Random random{static_cast<std::uint64_t>(fight)};
  // Roots are mixed, since in linear light a pale colour would outweigh a dark haze.
  const auto pick = [&](const Swatches& swatches, float fade) {
    const Color root = mix(glm::sqrt(rgb(random.pick(swatches))), glm::sqrt(haze), fade);
    return root * root;
  };
  std::vector<Spectator> crowd;
  for (int index = 0; index < seats; ++index) {
    const float side = index % 2 == 0 ? -1 : 1;
    const int rank = index / 2;
    const bool is_on_bench = (rank + index) % 2 == 1;
    const float along = mix(aisle, 5.9F, ratio(2 * rank, seats)) + random.between(-0.08F, 0.08F);
    const Vec3 seat{fight * leg_length + side * along, is_on_bench ? 0.5F : 0.2F,
                    is_on_bench ? -1.25F : -0.45F};
    crowd.push_back({.seat = stand + seat,
                     .head = random.pick(heads),
                     .cloth = pick(clothes, 0.42F),
                     .skin = pick(skins, 0.34F),
                     .size = random.between(0.84F, 1.02F),
                     .tempo = random.between(4.2F, 5.8F),
                     .phase = random.between(0, tau),
                     .reserve = random.between(0, 0.4F),
                     .bias = random.between(-0.4F, 0.4F),
                     .has_flag = random.below(4) == 0});
  }
  return crowd;
}

void draw_spectator(const MeshCache& store, const Canvas& canvas, const Spectator& one,
                    const Mood& mood) {
  if (!canvas.lens.sees(one.seat + up * 0.5F, 1.2F)) return;
  const Manner manner = manner_of(one, mood);
  const bool is_still = canvas.frame.viewport.reduced_motion;
  const float beat = (is_still ? 0 : canvas.seconds * one.tempo) + one.phase;
  const float sway = sim::sin(beat / 2);
  const float hop = is_still ? 0 : std::abs(sim::sin(beat)) * manner.zeal * manner.zeal;
  const float stretch = 1 + 0.1F * (hop + manner.surge - manner.slump) + 0.025F * sway;
  const float leap = is_still ? 0 : 0.22F * hop + 0.4F * manner.surge;
  const float bow = 0.45F * manner.suspense;
  const Place trunk =
      place(one.seat + up * leap,
            pitch(bow) * yaw(one.bias * (1 - manner.scorn)) *
                roll(sway * 0.07F * (1 - mood.grief) + one.bias * manner.slump * 0.4F),
            Vec3{1, stretch, 1} * one.size);
  const Place neck = trunk * place(up * neck_height,
                                   pitch(manner.slump * 0.45F - 0.25F - bow) *
                                       yaw(0.4F * manner.scorn * sim::sin(beat * 1.5F)),
                                   1 + 0.12F * manner.suspense);
  store.draw(Prop::body, trunk, one.cloth);
  store.draw(one.head, neck, one.skin);
  const bool frowns = std::max(mood.grief, manner.scorn) > 0.5F;
  const Vec3 gape{
      1 - 0.5F * std::max(manner.slump, manner.suspense),
      0.45F + 0.6F * std::max({manner.zeal, manner.surge, manner.suspense, manner.scorn}), 1};
  store.draw(Prop::mouth, neck * place({0, frowns ? 0.035F : 0.088F, frowns ? 0.125F : 0.142F},
                                       pitch(0.5F) * roll(frowns ? pi : 0), gape));
  draw_arms(store, one, manner, trunk, beat);
}

}  // namespace gladiator::land
