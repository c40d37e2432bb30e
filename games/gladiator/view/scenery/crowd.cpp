#include "games/gladiator/view/scenery/crowd.hpp"

#include "games/gladiator/rules/road.hpp"

namespace gladiator::land {
namespace {

using namespace scene;
using namespace scene::pieces;
using namespace paint;

constexpr float neck_height = 0.52F;
constexpr Vec3 shoulder{0.15F, 0.46F, 0};

constexpr std::array body{
    dome({0.38F, 0.46F, 0.3F}, {0, 0.13F, 0}, dye).sides(9),
    rod({0.085F, 0.04F, 0}, {0.07F, 0.16F, 0}, 0.055F, dark_dye).sides(4).twin(),

};

/// The head and what is worn on it are measured from the neck.
constexpr std::array head{
    egg({0.36F, 0.33F, 0.32F}, {0, 0.14F, 0}, dye).sides(10),
    lens({0.04F, 0.06F, 0.02F}, {0.07F, 0.16F, 0.14F}, takes_tint | 0x484058).sides(4).twin(),
    lens({0.06F, 0.045F, 0.05F}, {0, 0.12F, 0.15F}, dark_dye).sides(3),
};
/// A smile, which hangs from its origin.
constexpr std::array mouth{
    dome({0.15F, 0.07F, 0.04F}, {}, takes_tint | 0xb0889c).sides(6).rolled(pi)};

/// It points up from the shoulder.
constexpr std::array arm{
    rod({}, {0, 0.22F, 0}, 0.045F, dye).sides(4),
    egg({0.11F, 0.11F, 0.11F}, {0, 0.27F, 0}, dye).sides(5),
};

constexpr std::array hair{
    dome({0.39F, 0.19F, 0.36F}, {0, 0.18F, -0.02F}, dye).sides(8).turned(-0.35F),
    egg({0.15F, 0.15F, 0.15F}, {0.18F, 0.27F, -0.04F}, dye).sides(5).twin(),
};
constexpr std::array cap{
    cone({0.37F, 0.33F, 0.35F}, {0, 0.22F, -0.02F}, dye).sides(7).bent(0.9F).turned(0, 1.7F),
};
constexpr std::array straw_hat{
    cone({0.54F, 0.1F, 0.5F}, {0, 0.24F, -0.02F}, dye).sides(8).turned(-0.25F),
    dome({0.28F, 0.15F, 0.28F}, {0, 0.27F, -0.03F}, dark_dye).sides(7).turned(-0.25F),
};

/// Flattens the light on it, as distance would.
void soften(Mesh& mesh) {
  mesh.each([](Vertex& vertex) { vertex.normal = unit(vertex.normal + Vec3{0, 0.1F, 0.8F}); });
}

constexpr Recipe part(Prop prop, Pieces pieces) {
  return {.prop = prop, .pieces = pieces, .finish = soften};
}

constexpr std::array crowd_list{
    part(Prop::body, body),           part(Prop::head, head),
    part(Prop::mouth, mouth),         part(Prop::arm, arm),
    part(Prop::hair, hair),           part(Prop::cap, cap),
    part(Prop::straw_hat, straw_hat),
};

using Swatches = std::array<std::uint32_t, 6>;
constexpr Swatches clothes{0xf05848, 0x4890f0, 0xf8c040, 0x48b8a8, 0xb070e8, 0xf08850};
constexpr Swatches skins{0xf7d3b0, 0xf0c19a, 0xdca57c, 0xb9825e, 0x96684c, 0xfadcc4};
constexpr Swatches hairs{0x7a5238, 0xd08848, 0xe8c878, 0x54444c, 0xd8d4d8, 0x9a6a44};

void draw_spectator(const MeshCache& store, sim::Random& random, Vec3 seat, const Canvas& canvas,
                    Mood mood, Color haze) {
  const float excitement = mood.excitement * (1 - mood.grief);
  // Roots are mixed, since in linear light a pale colour would outweigh a dark haze.
  const auto pick = [&](const Swatches& swatches, float fade = 0.5F) {
    const Color root = mix(glm::sqrt(rgb(random.pick(swatches))), glm::sqrt(haze), fade);
    return root * root;
  };
  const Color cloth = pick(clothes);
  const Color skin = pick(skins, 0.42F);
  const auto hat = static_cast<Prop>(static_cast<int>(Prop::hair) + random.below(3));
  const Color hat_color = pick(hat == Prop::cap ? clothes : hairs);
  const float size = random.between(0.72F, 0.86F);
  const float tempo = random.between(4.2F, 5.8F);
  const bool is_still = canvas.frame.viewport.reduced_motion;
  const float beat = (is_still ? 0 : canvas.seconds * tempo) + random.between(0, tau);
  // Some are quicker to their feet than others.
  const float reserve = random.between(0, 0.4F);
  const float zeal = smooth(progress(excitement, reserve, reserve + 0.6F));
  const float slump = 1 - progress(excitement, 0, 0.35F);
  const float lean = random.between(-0.4F, 0.4F);

  const float hop = is_still ? 0 : std::abs(sim::sin(beat));
  const float stretch = 1 + (hop - 0.5F) * 0.2F * zeal + sim::sin(beat / 2) * 0.025F - slump * 0.1F;
  const Place trunk = place(
      seat + up * (hop * zeal * zeal * 0.2F),
      yaw(lean * 0.8F) * roll(sim::sin(beat / 2) * 0.07F * (1 - mood.grief) + lean * slump * 0.4F),
      Vec3{1, stretch, 1} * size);
  const Place neck =
      trunk * place(up * neck_height, pitch(slump * 0.45F - 0.2F) * roll(lean * slump));
  store.draw(Prop::body, trunk, cloth);
  store.draw(Prop::head, neck, skin);
  store.draw(hat, neck, hat_color);
  const bool frowns = mood.grief > 0.5F;
  const Vec3 gape{1 - slump * 0.4F, frowns ? 0.6F : 0.5F + zeal * 0.5F - slump * 0.2F, 1};
  store.draw(
      Prop::mouth,
      neck * place({0, frowns ? 0.05F : 0.088F, 0.138F}, pitch(0.5F) * roll(frowns ? pi : 0), gape),
      skin);
  for (const float side : {-1.0F, 1.0F}) {
    const float lowered = mix(2.6F, 0.6F, clamp01(zeal * (1.3F + side * lean * 0.7F)));
    const float wave = sim::sin(beat * 2) * 0.35F * zeal;
    store.draw(Prop::arm, trunk * place(shoulder * Vec3{side, 1, 1}, roll(wave - side * lowered)),
               cloth);
  }
}

}  // namespace

constexpr Recipes crowd_recipes = crowd_list;

void draw_crowd(const MeshCache& store, const Canvas& canvas, int fight, Mood mood, Color haze) {
  const bool is_boss = fight == fights_in_act - 1;
  const int seats = is_boss ? 40 : 28;
  // The boss's own seat takes the middle.
  const float aisle = is_boss ? 1.6F : 0.2F;
  for (int index = 0; index < seats; ++index) {
    sim::Random random{static_cast<std::uint64_t>(fight * 64 + index)};
    const float side = index % 2 == 0 ? -1 : 1;
    const int rank = index / 2;
    const bool is_on_bench = rank % 2 == 1;
    const float along = mix(aisle, 5.7F, ratio(2 * rank, seats)) + random.between(-0.1F, 0.1F);
    const Vec3 seat = stand + Vec3{fight * leg_length + side * along, is_on_bench ? 0.5F : 0.2F,
                                   is_on_bench ? -1.25F : -0.45F};
    if (canvas.lens.sees(seat + up * 0.5F, 0.9F)) {
      draw_spectator(store, random, seat, canvas, mood, haze);
    }
  }
}

}  // namespace gladiator::land
