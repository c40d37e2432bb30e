#include "games/bedwars/view/models/costumes.hpp"

#include "games/bedwars/view/models/weapons.hpp"

namespace bedwars {
namespace {

constexpr float glare = 0.5F;

Mesh held(Mesh weapon) {
  return weapon.turn(pitch(pi / 2)).move(body::right(body::hand)).bind(bone::weapon);
}

/// Headwear is modelled about the head's centre, and tipped back to leave the face clear.
Mesh worn(Mesh headwear, float tipped = 0.42F) {
  return headwear.turn(pitch(-tipped)).move(body::head).bind(bone::head);
}

Mesh headband(std::uint32_t color, Detail detail) {
  return lathe({{0.385F, 0.13F}, {0.415F, 0.21F}, {0.31F, 0.29F}}, sides(detail, 11))
      .paint(rgb(color));
}

Mesh skullcap(std::uint32_t color, Detail detail) {
  return lathe({{0.4F, 0.14F}, {0.435F, 0.19F}, {0.3F, 0.38F}, {0, 0.47F}}, sides(detail, 10))
      .paint(rgb(color));
}

Mesh horns(float length, float girth, std::uint32_t color, Detail detail) {
  return tube({{{0.3F, 0.22F, 0}, girth},
               {{0.3F + length * 0.6F, 0.22F + length * 0.3F, 0}, girth * 0.75F},
               {{0.3F + length * 0.62F, 0.22F + length, 0.04F}, girth * 0.12F}},
              sides(detail, 5))
      .mirror()
      .paint(rgb(color));
}

Mesh nightcap(std::uint32_t color, Detail detail) {
  return lathe({{0.36F, 0}, {0.26F, 0.24F}, {0.13F, 0.5F}, {0.03F, 0.72F}}, sides(detail, 8))
      .paint(rgb(color))
      .add(ball(0.12F, sides(detail, 5)).move(up * 0.74F).paint(rgb(hue::linen)))
      .bend(-1.2F)
      .move(up * 0.24F)
      .add(headband(hue::linen, detail));
}

Mesh cloak(float length, float width, std::uint32_t color) {
  return extrude(symmetric({{0, -length},
                            {width * 0.55F, 0.03F - length},
                            {width, 0.1F - length},
                            {width * 0.75F, -length * 0.4F},
                            {0.17F, 0}}),
                 0.05F, 0.03F, 0.02F)
      .each([](Vertex& vertex) { vertex.position.z += 0.7F * sim::square(vertex.position.x); })
      .paint(rgb(color))
      .move(body::neck + Vec3{0, -0.02F, -0.21F})
      .bind(bone::cape);
}

Mesh collar(float radius, float thickness, std::uint32_t color, Detail detail) {
  return torus(radius, thickness, sides(detail, 7), sides(detail, 3))
      .move(body::neck - up * 0.03F)
      .paint(rgb(color))
      .bind(bone::chest);
}

Mesh buckle(float girth) {
  return rounded_box({0.15F, 0.14F, 0.06F}, 0.025F)
      .move({0, 0.68F, 0.2F * girth})
      .paint(rgb(hue::gold))
      .bind(bone::hips);
}

Mesh pauldron(float radius, std::uint32_t color, Detail detail) {
  return lathe({{radius, -0.2F * radius}, {radius * 0.8F, radius * 0.5F}, {0, radius * 0.8F}},
               sides(detail, 7))
      .turn(roll(-0.6F))
      .move(body::shoulder + Vec3{0.08F, 0, 0})
      .paint(rgb(color))
      .bind(bone::chest);
}

Mesh ally(Detail detail) {
  return stickman({.skin = hue::blue, .boots = hue::navy, .gloves = hue::linen, .belt = hue::linen},
                  detail)
      .add(worn(nightcap(0x62b6ff, detail)))
      .add(held(toy_sword(detail)));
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
      .add(lathe({{0, 0}, {0.09F, 0.04F}, {0.11F, 0.5F}, {0, 0.7F}}, sides(detail, 5))
               .turn(roll(0.5F))
               .move({0.12F, 0.62F, -0.25F})
               .paint(rgb(hue::leather), rgb(hue::wood))
               .bind(bone::chest))
      .add(held(bow(detail)));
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
      .add(lathe({{0.42F, 0.3F}, {0.3F, 0.55F}, {0.25F, 0.68F}}, 12)
               .paint(rgb(night))
               .bind(bone::hips))
      .add(held(moon_scythe()));
}

}  // namespace

Mesh hero_model() {
  constexpr Detail fine = Detail::fine;
  Mesh band = lathe({{0.39F, 0.15F}, {0.4F, 0.21F}, {0.335F, 0.26F}}, 22).paint(rgb(hue::blue));
  band.add(ball(0.07F, 8).move({0, 0.21F, -0.42F}).paint(rgb(hue::blue)));
  band.add(tube({{{0, 0.21F, -0.42F}, 0.035F},
                 {{0.13F, 0.27F, -0.6F}, 0.06F},
                 {{0.24F, 0.24F, -0.78F}, 0.02F}},
                6)
               .mirror()
               .paint(rgb(hue::blue))
               .each([](Vertex& vertex) { vertex.sway = (-0.42F - vertex.position.z) * 0.15F; }));
  return stickman({.skin = hue::hero,
                   .boots = hue::leather,
                   .gloves = hue::linen,
                   .limbs = 1.1F,
                   .scowl = 0.22F},
                  fine)
      .add(worn(band, 0.5F))
      .add(collar(0.15F, 0.065F, 0xffa21f, fine))
      .add(cloak(0.58F, 0.3F, 0xffa21f))
      .add(pauldron(0.16F, hue::steel, fine))
      .add(buckle(1))
      .add(held(great_sword()));
}

Mesh unit_model(Kind kind, Detail detail) {
  constexpr sim::Table<Kind, Mesh (*)(Detail)> dressers{
      {Kind::blue_sword, ally},          {Kind::grunt, grunt},   {Kind::runner, runner},
      {Kind::brute, brute},        {Kind::archer, archer}, {Kind::shield, shield_bearer},
      {Kind::raider, raider},      {Kind::king, king},     {Kind::yeti, yeti},
      {Kind::nightmare, nightmare}, {Kind::blue_bow, ally}, {Kind::blue_shield, ally}, {Kind::bomber, raider}, {Kind::ram, brute}, {Kind::nipper, runner}, {Kind::sandman, king}};
  return dressers[kind](detail);
}

}  // namespace bedwars
