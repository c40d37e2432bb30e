#include "games/bedwars/view/models/spells.hpp"

#include "games/bedwars/view/models/props.hpp"

namespace bedwars {

Mesh twister_model() {
  constexpr int steps = 26;
  constexpr float turns = 1.7F;
  Mesh ribbon;
  for (const float edge : {0.0F, 0.17F}) {
    for (int step = 0; step <= steps; ++step) {
      const float height = ratio(step, steps);
      const float radius = mix(0.14F, 1.0F, height * height * 0.6F + height * 0.4F);
      ribbon.vertices.push_back({.position = lift(sim::from_heading(height * turns * tau) * radius,
                                                  height * 0.87F + edge),
                                 .color = edge > 0 ? rgb(0xffe0a0) : rgb(0xf07800),
                                 .alpha = 0.9F * progress(height, 1, 0.8F)});
    }
  }
  return ribbon.stitch(0, steps + 1, false).around(3);
}

Mesh ice_spikes() {
  const Mesh one = lathe({{0.2F, 0}, {0.24F, 0.55F}, {0, 1.3F}}, 4).facet();
  return Mesh(one)
      .turn(pitch(0.4F))
      .add(Mesh(one).transform(place({0.3F, 0, 0}, roll(-0.5F), 0.6F)).mirror())
      .paint(rgb(0x2fa0f0), rgb(0xf0fdff))
      .glow(0.5F);
}

Mesh storm_cloud() {
  return ball(0.6F, 7)
      .add(ball(0.42F, 6).move({0.62F, -0.1F, 0}).mirror())
      .scale({1, 0.7F, 0.8F})
      .paint(rgb(0x4a4f94), rgb(0xd0d6f5));
}

Mesh cleaver_model() {
  const Mesh blade = sheet(crescent_outline()).turn(roll(pi / 2)).turn(pitch(pi / 2));
  return Mesh(blade)
      .paint(rgb(0x6a5cf0), rgb(0x6a5cf0))
      .scale(1.06F)
      .add(Mesh(blade).scale(0.97F).move({0, 0, 0.03F}).each([](Vertex& vertex) {
        vertex.color =
            mix(rgb(0xa8c4ff), rgb(0xffffff), progress(glm::length(vertex.position), 0.5F, 1));
      }));
}

Mesh bolster_model() {
  Mesh half =
      lathe({{0.4F, 0}, {0.38F, 0.5F}, {0.26F, 0.72F}, {0.08F, 0.8F}, {0.2F, 0.96F}, {0, 1}}, 10)
          .facet(0.2F);
  paint_gores(half, 10, rgb(hue::linen), rgb(0x62b6ff));
  half.add(torus(0.11F, 0.05F, 6, 3).move(up * 0.8F).paint(rgb(hue::gold)));
  return half.turn(roll(-pi / 2)).mirror().glow(0.3F);
}

Mesh bat_model() {
  Mesh wing = extrude({{0.1F, -0.15F},
                       {0.35F, -0.05F},
                       {0.5F, -0.3F},
                       {0.68F, -0.06F},
                       {1, -0.2F},
                       {0.62F, 0.32F},
                       {0.1F, 0.16F}},
                      0.04F, 0.01F, 0)
                  .turn(roll(0.45F) * pitch(pi / 2))
                  .paint(rgb(0x8a4af0), rgb(0xe0b8ff))
                  .glow(0.6F);
  wing.add(lathe({{0.09F, 0}, {0, 0.28F}}, 3).move({0.12F, 0.12F, 0.14F}).paint(rgb(0x4a2a9a)));
  wing.add(ball(0.06F, 4).move({0.09F, 0.12F, 0.27F}).paint(rgb(0xb8fff0)).glow(1));
  return wing.mirror().add(ball(0.22F, 6).scale({1, 0.9F, 1.4F}).paint(rgb(0x3a2278)));
}

Mesh kernel_model() {
  return ball(0.5F, 7)
      .move({0, 0.1F, 0.48F})
      .around(4)
      .add(ball(0.55F, 7).move(up * 0.55F))
      .paint(rgb(0xffdf8a), rgb(0xfffdf0))
      .add(ball(0.45F, 6).move(up * -0.35F).paint(rgb(0xf0a020)))
      .glow(0.45F);
}

Mesh note_model() {
  Mesh note = sheet(star_outline(4, 0.3F, 0.3F)).scale({1.1F, 0.85F, 1}).move({-0.2F, -0.4F, 0});
  note.add(sheet({{0, -0.4F},
                  {0.13F, -0.4F},
                  {0.13F, 0.3F},
                  {0.48F, 0.05F},
                  {0.44F, 0.38F},
                  {0.13F, 0.65F},
                  {0, 0.65F}}));
  return Mesh(note).move({0.06F, -0.06F, 0}).paint(rgb(hue::ink)).add(note.tinted());
}

}  // namespace bedwars
