#include "games/bedwars/view/models/heroes.hpp"

#include "games/bedwars/view/models/clothes.hpp"
#include "games/bedwars/view/models/weapons.hpp"

namespace bedwars {
namespace {

constexpr std::uint32_t amber = 0xffa21f;

Mesh yellow_body(std::uint32_t boots, float limbs, float trunk = 1) {
  return stickman({.skin = hue::hero,
                   .boots = boots,
                   .gloves = hue::linen,
                   .limbs = limbs,
                   .trunk = trunk,
                   .scowl = 0.22F},
                  Detail::fine)
      .glow(0.5F);
}

Mesh& streaming(Mesh& ribbon) {
  return ribbon.each(
      [](Vertex& vertex) { vertex.sway = std::max(0.0F, -0.42F - vertex.position.z) * 0.15F; });
}

Mesh swordsman_model() {
  Mesh band = lathe({{0.39F, 0.15F}, {0.4F, 0.21F}, {0.335F, 0.26F}}, 22);
  band.add(ball(0.07F, 8).move({0, 0.21F, -0.42F}));
  band.add(tube({{{0, 0.21F, -0.42F}, 0.035F},
                 {{0.13F, 0.27F, -0.6F}, 0.06F},
                 {{0.24F, 0.24F, -0.78F}, 0.02F}},
                6)
               .mirror());
  return yellow_body(hue::leather, 1.1F)
      .add(worn(streaming(band).paint(rgb(hue::blue)), 0.5F))
      .add(collar(0.15F, 0.065F, amber, Detail::fine))
      .add(cloak(0.58F, 0.3F, amber))
      .add(pauldron(0.16F, hue::steel, Detail::fine))
      .add(buckle(1))
      .add(held(great_sword()));
}

Mesh archer_model() {
  Mesh cap = lathe({{0, 0.25F}, {0.43F, 0.22F}, {0.4F, 0.33F}, {0.24F, 0.46F}, {0, 0.62F}}, 14)
                 .scale({0.95F, 1, 1.35F})
                 .paint(rgb(amber), rgb(hue::hero))
                 .glow(0.3F);
  cap.add(lathe({{0, 0}, {0.07F, 0.2F}, {0.13F, 0.55F}, {0, 0.9F}}, 6)
              .bend(-0.8F)
              .paint(rgb(hue::blue), rgb(hue::ice))
              .sway(0.05F)
              .transform(place({0.27F, 0.3F, 0}, roll(-0.35F))));
  const Mesh fletchings = spike(0.07F, 0.25F, 4)
                              .move({0, 0, 0.07F})
                              .around(3)
                              .transform(place({-0.2F, 1.17F, -0.27F}, roll(0.5F)))
                              .paint(rgb(hue::linen))
                              .bind(bone::chest);
  return yellow_body(0x1f9a6a, 0.98F, 0.9F)
      .add(worn(cap, 0.5F))
      .add(collar(0.16F, 0.07F, 0x1f9a6a, Detail::fine))
      .add(quiver(Detail::fine))
      .add(fletchings)
      .add(buckle(0.9F))
      .add(held(great_bow()));
}

Mesh spinner_model() {
  Mesh hair = tube({{{0, 0.38F, -0.1F}, 0.09F},
                    {{0, 0.66F, -0.22F}, 0.17F},
                    {{0, 0.72F, -0.55F}, 0.16F},
                    {{0, 0.5F, -0.85F}, 0.1F},
                    {{0, 0.5F, -1.15F}, 0.02F}},
                   8)
                  .paint(rgb(amber), rgb(hue::hero))
                  .glow(0.3F);
  streaming(hair).add(torus(0.13F, 0.055F, 10).move({0, 0.45F, -0.12F}).paint(rgb(hue::blue)));
  const Mesh hem =
      torus(0.56F, 0.045F, 12, 4).move(up * 0.38F).paint(rgb(hue::blue)).bind(bone::hips);
  // The left hand has no bone for a weapon, so its blade lies as the right one does in a spin.
  const Mesh left_sabre =
      sabre().turn(pitch(pi / 2 + 1.2F)).move(body::hand).bind(bone::left_forearm);
  return yellow_body(hue::navy, 1)
      .add(worn(hair, 0.15F))
      .add(collar(0.15F, 0.06F, hue::blue, Detail::fine))
      .add(skirt(0.56F, 0.3F, hue::hero).glow(0.3F))
      .add(hem)
      .add(left_sabre)
      .add(held(sabre().scale({-1, 1, 1})));
}

Mesh commander_model() {
  const auto bicorne =
      symmetric({{0.4F, 0.22F}, {0.78F, 0.14F}, {0.62F, 0.38F}, {0.3F, 0.66F}, {0, 0.74F}});
  Mesh hat = extrude(bicorne, 0.42F, 0.1F, 0.12F).paint(rgb(amber), rgb(hue::hero)).glow(0.3F);
  hat.add(puck(0.14F, 0.06F, 0.02F, 10)
              .paint(rgb(hue::blue))
              .add(ball(0.07F, 6).move(up * 0.02F).paint(rgb(hue::linen)))
              .transform(place({0, 0.47F, 0.22F}, pitch(pi / 2))));
  const Mesh moustache = tube({{{0.02F, 0, 0}, 0.035F},
                               {{0.13F, -0.03F, -0.01F}, 0.045F},
                               {{0.25F, 0.04F, -0.06F}, 0.012F}},
                              6)
                             .mirror()
                             .transform(on_head(0, -0.16F, 0.02F))
                             .paint(rgb(hue::leather))
                             .bind(bone::head);
  return yellow_body(hue::ink, 1.15F, 1.35F)
      .add(worn(hat, 0.35F))
      .add(moustache)
      .add(cloak(0.85F, 0.46F, amber).move({0, 0, -0.05F}))
      .add(pauldron(0.19F, hue::blue, Detail::fine).mirror())
      .add(buckle(1.35F))
      .add(held(banner()));
}

Mesh dawn_crown() {
  Mesh crown = spike(0.085F, 0.26F, 4).turn(pitch(0.3F)).move({0, 0.04F, 0.19F}).around(5);
  crown.add(puck(0.25F, 0.13F, 0.03F, 12)).paint(rgb(0xe8890c), rgb(0xfff0a0));
  return crown.add(ball(0.05F, 5).move({0, 0.31F, 0.27F}).around(5).paint(rgb(hue::ice)))
      .glow(0.5F);
}

}  // namespace

Mesh hero_model(HeroKind kind, bool crowned) {
  struct Outfit {
    Mesh (*model)();
    /// Where a crown sits, from the head's centre.
    Vec3 crown;
  };
  constexpr sim::Table<HeroKind, Outfit> outfits{
      {HeroKind::swordsman, {swordsman_model, {0, 0.44F, 0}}},
      {HeroKind::archer, {archer_model, {0, 0.55F, 0}}},
      {HeroKind::spinner, {spinner_model, {0, 0.43F, 0.17F}}},
      {HeroKind::commander, {commander_model, {0, 0.76F, 0}}}};
  Mesh mesh = outfits[kind].model();
  if (crowned) mesh.add(worn(dawn_crown().move(outfits[kind].crown), 0.3F));
  return mesh;
}

}  // namespace bedwars
