#include "games/bedwars/view/models/costumes.hpp"

#include "games/bedwars/view/models/clothes.hpp"
#include "games/bedwars/view/models/weapons.hpp"

namespace bedwars {
namespace {

constexpr float glare = 0.5F;

Mesh blue_sword(Detail detail) {
  return stickman({.skin = hue::blue, .boots = hue::navy, .gloves = hue::linen, .belt = hue::linen},
                  detail)
      .add(worn(nightcap(0x62b6ff, detail)))
      .add(held(toy_sword(detail)));
}

Mesh blue_bow(Detail detail) {
  Mesh hat = lathe({{0.6F, 0.16F}, {0.36F, 0.28F}, {0.22F, 0.48F}, {0, 0.6F}}, sides(detail, 9))
                 .scale({0.85F, 1, 1.2F})
                 .paint(rgb(0x19d3c0));
  hat.add(lathe({{0, 0}, {0.11F, 0.35F}, {0, 0.7F}}, 4)
              .paint(rgb(hue::linen))
              .transform(place({0.25F, 0.28F, 0}, roll(-0.5F))));
  return stickman({.skin = hue::blue, .boots = 0x0c8f8a, .gloves = hue::linen, .limbs = 0.9F},
                  detail)
      .add(worn(hat, 0.5F))
      .add(held(bow(0x9ff0e0, detail).scale({1.3F, 1, 1.3F})));
}

Mesh blue_shield(Detail detail) {
  const int round = sides(detail, 10);
  Mesh shield = lathe({{0, -0.04F}, {0.62F, 0}, {0.5F, 0.1F}}, round).paint(rgb(0x7a45d6));
  shield.add(lathe({{0.5F, 0.1F}, {0, 0.17F}}, round).paint(rgb(hue::linen)));
  shield.turn(pitch(pi / 2))
      .add(sheet(star_outline(4, 0.36F, 0.13F)).move({0, 0, 0.175F}).paint(rgb(hue::blue)));
  Mesh helmet = skullcap(hue::steel, detail);
  helmet.add(
      extrude({{-0.4F, 0.25F}, {0.25F, 0.35F}, {0.2F, 0.7F}, {-0.3F, 0.65F}}, 0.16F, 0.04F, 0.08F)
          .turn(yaw(-pi / 2))
          .paint(rgb(0x9a66f0)));
  return stickman({.skin = hue::blue, .boots = hue::navy, .limbs = 1.25F, .trunk = 1.4F}, detail)
      .add(worn(helmet))
      .add(shield.turn(pitch(-0.35F)).move({0.05F, 0.74F, 0.58F}).bind(bone::chest));
}

Mesh grunt(Detail detail) {
  Mesh crest = lathe({{0.1F, 0.38F}, {0, 0.6F}}, 4).paint(rgb(hue::wine));
  crest.add(Mesh(crest).turn(pitch(-0.5F))).add(headband(hue::wine, detail));
  return stickman({.skin = hue::red, .scowl = glare}, detail)
      .add(worn(crest))
      .add(held(club(detail)));
}

Mesh runner(Detail detail) {
  Mesh hair;
  for (const float side : {-0.45F, 0.0F, 0.45F}) {
    hair.add(spike(0.19F, 0.62F - std::abs(side) * 0.3F, sides(detail, 5))
                 .bend(-0.6F)
                 .move(up * 0.3F)
                 .turn(roll(side) * pitch(-0.35F)));
  }
  return stickman({.skin = 0xff5436,
                   .boots = hue::linen,
                   .limbs = 0.85F,
                   .trunk = 0.85F,
                   .scowl = glare},
                  detail)
      .add(worn(hair.paint(rgb(0xff6a2a), rgb(0xffb347))))
      .add(collar(0.14F, 0.06F, hue::linen, detail))
      .add(held(dagger(detail)));
}

Mesh brute(Detail detail) {
  return stickman(
             {.skin = 0xd9233f, .gloves = hue::ink, .limbs = 1.55F, .trunk = 1.7F, .scowl = glare},
             detail)
      .add(worn(skullcap(hue::iron, detail).add(horns(0.42F, 0.12F, hue::linen, detail))))
      .add(pauldron(0.22F, hue::iron, detail).mirror())
      .add(held(mallet(detail)));
}

Mesh archer(Detail detail) {
  Mesh hat = lathe({{0.56F, 0.16F}, {0.36F, 0.27F}, {0.2F, 0.55F}, {0, 0.9F}}, sides(detail, 9))
                 .paint(rgb(0x8e2a7a));
  const Mesh feather = lathe({{0, 0}, {0.08F, 0.3F}, {0, 0.55F}}, 4).paint(rgb(hue::gold));
  hat.add(Mesh(feather).turn(roll(-0.45F)).move({0.3F, 0.26F, 0})).bend(-0.35F);
  return stickman({.skin = hue::red, .limbs = 0.9F, .scowl = glare}, detail)
      .add(worn(hat, 0.5F))
      .add(quiver(detail))
      .add(held(bow(hue::wood, detail)));
}

Mesh shield_bearer(Detail detail) {
  const auto outline =
      symmetric({{0, -0.62F}, {0.36F, -0.36F}, {0.48F, 0.1F}, {0.46F, 0.45F}, {0, 0.54F}});
  Mesh shield = extrude(outline, 0.13F, 0.06F, 0).paint(rgb(hue::iron), rgb(hue::steel));
  shield.add(sheet(outline).scale(0.72F).move({0, 0, 0.07F}).paint(rgb(hue::wine), rgb(hue::red)));
  shield.add(sheet(star_outline(4, 0.24F, 0.09F)).move({0, 0.03F, 0.08F}).paint(rgb(hue::gold)));
  const Mesh helmet =
      lathe({{0.55F, 0.15F}, {0.39F, 0.25F}, {0.29F, 0.42F}, {0.06F, 0.5F}, {0, 0.68F}},
            sides(detail, 10))
          .paint(rgb(hue::iron), rgb(hue::steel));
  return stickman({.skin = hue::red, .limbs = 1.15F, .trunk = 1.2F, .scowl = glare}, detail)
      .add(worn(helmet, 0.5F))
      .add(shield.turn(pitch(-0.12F)).move({0.1F, 0.74F, 0.55F}).bind(bone::chest))
      .add(held(spear(detail)));
}

Mesh raider(Detail detail) {
  const Mesh mask = lathe({{0.41F, -0.1F}, {0.432F, 0.05F}, {0.385F, 0.2F}}, sides(detail, 13))
                        .paint(rgb(hue::ink));
  const Mesh sack =
      lathe({{0, -0.34F}, {0.3F, -0.22F}, {0.33F, 0.06F}, {0.08F, 0.32F}, {0.16F, 0.44F}},
            sides(detail, 7))
          .paint(rgb(0xd9b98a));
  return stickman({.skin = hue::red, .gloves = hue::ink, .belt = hue::ink, .scowl = glare}, detail)
      .add(worn(mask, 0.08F))
      .add(worn(skullcap(hue::ink, detail).scale(0.8F).move(up * 0.12F)))
      .add(Mesh(sack).turn(pitch(0.5F)).move({0, 0.92F, -0.48F}).bind(bone::chest))
      .add(held(torch(detail)));
}

Mesh bomber(Detail detail) {
  const Mesh goggles = puck(0.15F, 0.14F, 0.04F, sides(detail, 6))
                           .paint(rgb(hue::iron), rgb(hue::ice))
                           .transform(place({0.18F, 0.35F, 0.28F}, pitch(0.8F)))
                           .mirror();
  Mesh hamper = lathe({{0, 0}, {0.3F, 0.02F}, {0.42F, 0.65F}, {0, 0.6F}}, sides(detail, 6))
                    .paint(rgb(hue::leather), rgb(hue::wood));
  hamper.add(ball(0.36F, sides(detail, 6))
                 .scale({1.2F, 0.7F, 0.8F})
                 .move(up * 0.78F)
                 .paint(rgb(0xffb3ad)));
  return stickman({.skin = hue::red, .gloves = hue::leather, .trunk = 1.5F, .scowl = glare}, detail)
      .add(worn(skullcap(hue::leather, detail).add(goggles)))
      .add(hamper.move({0, 0.62F, -0.6F}).bind(bone::chest))
      .add(held(bomb(detail)));
}

Mesh ram(Detail detail) {
  const Mesh curl = tube({{{0.2F, 0.32F, 0.12F}, 0.17F},
                          {{0.55F, 0.42F, -0.08F}, 0.17F},
                          {{0.72F, 0.1F, -0.16F}, 0.14F},
                          {{0.68F, -0.12F, 0.14F}, 0.1F},
                          {{0.66F, 0.08F, 0.44F}, 0.03F}},
                         sides(detail, 5))
                        .mirror()
                        .paint(rgb(0xb98a5c), rgb(0xf0dcb8));
  return stickman(
             {.skin = 0xd9233f, .gloves = hue::ink, .limbs = 1.45F, .trunk = 1.6F, .scowl = glare},
             detail)
      .add(worn(skullcap(0x4a3d5c, detail).add(curl), 0.25F))
      .add(collar(0.27F, 0.17F, 0x4a3d5c, detail));
}

/// He is all head, has no skeleton, and hops. Hundreds are drawn, so each triangle counts, and only
/// the fine model is given an outline by its material.
Mesh nipper(Detail detail) {
  const bool plain = detail != Detail::fine;
  Mesh head = ball(0.55F, detail == Detail::plain ? 5
                          : plain                 ? 6
                                                  : 10)
                  .move(up * 0.72F)
                  .paint(rgb(0x9a1638), rgb(0xe8344a));
  if (plain) head.add(ink_hull(head, 0.09F));
  const Mesh horn = lathe({{0.22F, 0}, {0, 0.72F}}, plain ? 3 : 5)
                        .paint(rgb(0xd98a8a), rgb(0xffe6d6))
                        .transform(place({0.26F, 1.0F, 0}, roll(-0.6F)));
  Mesh eye = sheet({{-0.12F, -0.1F}, {0.13F, -0.12F}, {0.16F, 0.17F}, {-0.13F, 0.04F}})
                 .paint(rgb(hue::linen), rgb(hue::linen));
  eye.add(sheet({{-0.1F, -0.08F}, {0.05F, -0.09F}, {-0.02F, 0.09F}})
              .move({0, 0, 0.02F})
              .paint(rgb(hue::ink)));
  eye.glow(0.7F).transform(place({0.2F, 0.92F, 0.49F}, yaw(0.35F) * pitch(-0.45F)));
  const Mesh foot = (plain ? lathe({{0.22F, 0}, {0, 0.35F}}, 3) : ball(0.19F, 5).move(up * 0.12F))
                        .move({0.24F, 0, 0.1F})
                        .paint(rgb(hue::ink));
  head.each([](Vertex& vertex) { vertex.tinted = 1; });
  if (!plain) {
    head.add(sheet(symmetric({{0, -0.08F}, {0.2F, 0.05F}, {0.1F, 0}, {0, 0.05F}}))
                 .move({0, 0.64F, 0.56F})
                 .paint(rgb(hue::linen)));
  }
  if (detail != Detail::plain) eye.add(foot);
  return head.add(eye.add(horn).mirror());
}

Mesh king(Detail detail) {
  Mesh crown = spike(0.1F, 0.26F)
                   .add(ball(0.045F, 6).move(up * 0.27F))
                   .turn(pitch(0.25F))
                   .move({0, 0.42F, 0.25F})
                   .around(6);
  crown.add(puck(0.33F, 0.15F, 0.03F, 14).move(up * 0.37F)).paint(rgb(hue::gold));
  crown.add(ball(0.24F, 10).move(up * 0.42F).paint(rgb(hue::wine)));
  const Mesh moustache = tube({{{0.03F, 0, 0}, 0.05F},
                               {{0.16F, -0.04F, -0.01F}, 0.065F},
                               {{0.33F, 0.05F, -0.07F}, 0.015F}},
                              8)
                             .mirror()
                             .transform(on_head(0, -0.17F, 0.02F))
                             .paint(rgb(hue::linen))
                             .bind(bone::head);
  return stickman(
             {.skin = hue::red, .gloves = hue::linen, .limbs = 1.4F, .trunk = 2.1F, .scowl = glare},
             detail)
      .add(worn(crown, 0.3F))
      .add(moustache)
      .add(collar(0.25F, 0.11F, hue::linen, detail))
      .add(cloak(0.95F, 0.55F, hue::wine).move({0, 0, -0.16F}))
      .add(buckle(2.1F))
      .add(held(bolster_mace()));
}

Mesh yeti(Detail detail) {
  const Color fur = rgb(0xeef3ff);
  Mesh mane = ball(0.17F, 8).move({0, 0, 0.42F}).around(11).turn(pitch(pi / 2));
  mane.add(ball(0.46F, 14).move({0, 0, -0.14F})).roughen(0.02F, 0.1F).paint(fur);
  const Mesh tusks =
      spike(0.04F, 0.15F).transform(on_head(0.22F, -0.42F, 0.02F)).mirror().paint(rgb(hue::linen));
  return stickman({.skin = hue::red,
                   .boots = 0xeef3ff,
                   .gloves = 0xeef3ff,
                   .limbs = 1.8F,
                   .trunk = 1.8F,
                   .scowl = glare},
                  detail)
      .add(worn(mane.add(horns(0.5F, 0.12F, 0x5cb8f0, detail).move({0, 0.08F, 0})), 0.2F))
      .add(Mesh(tusks).bind(bone::head))
      .add(ball(0.41F, 12)
               .roughen(0.04F, 0.14F)
               .scale({1.05F, 0.85F, 0.95F})
               .move(up * 0.9F)
               .paint(fur)
               .bind(bone::chest))
      .add(held(icicle_club()));
}

Mesh nightmare(Detail detail) {
  constexpr std::uint32_t night = 0x5b35a8;
  Mesh helm = skullcap(night, detail).add(horns(0.72F, 0.14F, hue::gold, detail));
  helm.add(extrude(star_outline(5, 0.13F, 0.06F), 0.05F, 0.015F, 0.02F)
               .turn(pitch(-0.6F))
               .move({0, 0.33F, 0.37F})
               .paint(rgb(0xfff3c2))
               .glow(1));
  return stickman({.skin = 0xe02448,
                   .boots = night,
                   .gloves = night,
                   .belt = hue::gold,
                   .limbs = 1.25F,
                   .trunk = 1.4F,
                   .scowl = glare,
                   .eyes = 0xffe94a},
                  detail)
      .add(worn(helm))
      .add(pauldron(0.24F, night, detail).mirror())
      .add(cloak(1.0F, 0.7F, night).move({0, 0, -0.06F}))
      .add(skirt(0.48F, 0.38F, night))
      .add(held(moon_scythe()));
}

Mesh sandman(Detail detail) {
  constexpr std::uint32_t robe = 0x14707f;
  constexpr std::uint32_t sand = 0xecd5a8;
  Mesh cap = lathe({{0.38F, 0}, {0.3F, 0.3F}, {0.2F, 0.6F}, {0.11F, 0.9F}, {0.03F, 1.2F}}, 12)
                 .paint(rgb(robe));
  cap.add(extrude(star_outline(5, 0.2F, 0.1F), 0.1F, 0.04F, 0.02F)
              .turn(yaw(pi / 2))
              .move(up * 1.3F)
              .paint(rgb(sand))
              .glow(0.8F));
  cap.bend(2.2F)
      .turn(yaw(pi / 2))
      .move(up * 0.24F)
      .add(torus(0.37F, 0.09F, 16).move(up * 0.22F).paint(rgb(sand)));
  const Mesh beard = lathe({{0, -0.72F}, {0.14F, -0.5F}, {0.3F, -0.18F}, {0.3F, 0}, {0, 0.06F}}, 10)
                         .scale({1.05F, 1, 0.6F})
                         .transform(place(body::head + Vec3{0, -0.27F, 0.27F}, pitch(-0.3F)))
                         .paint(rgb(0xd9b98a), rgb(hue::linen))
                         .bind(bone::head);
  const Mesh sandbag =
      lathe({{0, -0.4F}, {0.36F, -0.28F}, {0.4F, 0.06F}, {0.1F, 0.4F}, {0.2F, 0.54F}, {0, 0.5F}},
            10)
          .paint(rgb(0xc9a070))
          .transform(place({0.15F, 0.95F, -0.55F}, roll(-0.5F)))
          .bind(bone::chest);
  return stickman({.skin = hue::red,
                   .boots = sand,
                   .gloves = sand,
                   .belt = sand,
                   .limbs = 1.2F,
                   .trunk = 1.6F,
                   .scowl = glare,
                   .eyes = 0xb8fff0},
                  detail)
      .add(worn(cap))
      .add(beard)
      .add(sandbag)
      .add(pauldron(0.25F, robe, detail).mirror())
      .add(skirt(0.62F, 0.52F, robe))
      .add(held(hourglass_staff()));
}

}  // namespace

Mesh unit_model(Kind kind, Detail detail) {
  constexpr sim::Table<Kind, Mesh (*)(Detail)> dressers{{Kind::blue_sword, blue_sword},
                                                        {Kind::blue_bow, blue_bow},
                                                        {Kind::blue_shield, blue_shield},
                                                        {Kind::grunt, grunt},
                                                        {Kind::runner, runner},
                                                        {Kind::brute, brute},
                                                        {Kind::archer, archer},
                                                        {Kind::shield, shield_bearer},
                                                        {Kind::raider, raider},
                                                        {Kind::bomber, bomber},
                                                        {Kind::ram, ram},
                                                        {Kind::nipper, nipper},
                                                        {Kind::king, king},
                                                        {Kind::yeti, yeti},
                                                        {Kind::nightmare, nightmare},
                                                        {Kind::sandman, sandman}};
  return dressers[kind](detail);
}

}  // namespace bedwars
