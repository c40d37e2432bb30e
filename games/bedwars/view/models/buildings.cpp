#include "games/bedwars/view/models/buildings.hpp"

#include "games/bedwars/view/models/props.hpp"

namespace bedwars {
namespace {

constexpr std::uint32_t masonry = 0xdde2f2;

Mesh pennant(float height, std::uint32_t color) {
  return extrude({{0, -0.17F}, {0.6F, 0}, {0, 0.17F}}, 0.04F, 0.01F, 0.02F)
      .paint(rgb(color))
      .each([](Vertex& vertex) { vertex.sway = vertex.position.x * 0.15F; })
      .move(up * (height - 0.18F))
      .add(lathe({{0.04F, 0}, {0.03F, height}}, 4).paint(rgb(hue::wood)));
}

Mesh storey(int tier) {
  const auto below = static_cast<float>(tier);
  const float radius = 0.62F - 0.04F * below;
  Mesh drum = lathe({{radius + 0.05F, 0}, {radius - 0.04F, storey_height + 0.2F}}, 8)
                  .facet(0.6F)
                  .paint(rgb(masonry));
  drum.add(lathe({{radius, 0.1F}, {radius + 0.1F, 0.18F}, {radius, 0.28F}}, 8)
               .paint(rgb(tier == 2 ? hue::gold : hue::blue)));
  drum.add(sheet(symmetric({{0.1F, 0.34F}, {0.1F, 0.56F}, {0, 0.66F}}))
               .move({0, 0, radius + 0.03F})
               .paint(rgb(hue::ink)));
  return drum.move(up * (storey_height * below)).bind(tier);
}

Mesh tower_model() {
  Mesh top = lathe({{0.5F, 0}, {0.78F, 0.25F}, {0.78F, 0.42F}, {0, 0.4F}}, 8)
                 .facet(0.6F)
                 .paint(rgb(masonry));
  top.add(lathe({{0.17F, 0.4F}, {0.15F, 0.68F}, {0, 0.7F}}, 4)
              .turn(yaw(pi / 4))
              .move({0, 0, 0.64F})
              .around(6)
              .facet()
              .paint(rgb(masonry)));
  top.add(lathe({{0.3F, 0.4F}, {0.3F, 0.8F}}, 6).paint(rgb(hue::ink)));
  top.add(lathe({{0, 0.78F}, {0.58F, 0.78F}, {0.24F, 1.15F}, {0, 1.6F}}, 8)
              .facet(0.5F)
              .paint(rgb(hue::blue)));
  top.add(pennant(0.55F, hue::linen).move(up * 1.5F));
  return storey(0).add(storey(1)).add(storey(2)).add(top.bind(tower_top_bone));
}

/// Pillows as sandbags, then a palisade behind them, then stone with spikes.
Mesh wall_model() {
  const Mesh bag = rounded_box({0.56F, 0.32F, 0.5F}, 0.13F);
  Mesh bags = Mesh(bag).move({0.27F, 0.18F, 0.1F}).mirror().paint(rgb(hue::linen));
  bags.add(Mesh(bag).scale({1.5F, 1, 1}).move({0, 0.47F, 0.08F}).paint(rgb(0x62b6ff)));
  Mesh palisade;
  for (const float across : {-0.37F, 0.0F, 0.37F}) {
    palisade.add(lathe({{0.18F, 0}, {0.18F, across == 0 ? 1.0F : 0.88F}, {0, 1.25F}}, 5)
                     .move({across, 0, -0.25F})
                     .paint(rgb(hue::wood)));
  }
  Mesh stone = rounded_box({wall_piece_width - 0.04F, 0.85F, 0.75F}, 0.08F).move({0, 0.45F, 0.14F});
  stone.add(rounded_box({0.5F, 0.36F, 0.45F}, 0.06F).move({0, 0.98F, 0.25F})).paint(rgb(masonry));
  stone.add(lathe({{0.13F, 0}, {0, 0.55F}}, 4)
                .transform(place({0.28F, 0.45F, 0.48F}, pitch(1.3F)))
                .mirror()
                .paint(rgb(hue::gold)));
  return bags.scale({1, 1.35F, 1.1F}).bind(0).add(palisade.bind(1)).add(stone.bind(2));
}

/// A tent, then a second roof and a rack of spears, then a golden top with flags.
Mesh barracks_model() {
  Mesh tent =
      lathe({{0.72F, 0}, {0.7F, 0.75F}, {0.92F, 0.72F}, {0.4F, 1.2F}, {0, 1.5F}}, 10).facet(0.5F);
  paint_gores(tent, 10, rgb(hue::blue), rgb(hue::linen)).ground(0.5F);
  tent.add(sheet(symmetric({{0.28F, 0.1F}, {0.2F, 0.5F}, {0, 0.7F}}))
               .move({0, 0, 0.74F})
               .paint(rgb(hue::ink)));
  Mesh loft = lathe({{0.42F, 1.1F}, {0.42F, 1.5F}, {0.64F, 1.47F}, {0.25F, 1.85F}, {0, 2.1F}}, 10)
                  .facet(0.5F);
  paint_gores(loft, 10, rgb(hue::linen), rgb(hue::navy));
  loft.add(lathe({{0.035F, 0}, {0.035F, 1.3F}, {0.1F, 1.35F}, {0, 1.7F}}, 4)
               .paint(rgb(hue::leather), rgb(hue::steel))
               .transform(place({0.72F, 0, 0.45F}, roll(-0.15F)))
               .mirror());
  Mesh crest = ball(0.24F, 7).move(up * 2.1F).paint(rgb(hue::gold)).glow(0.3F);
  crest.add(torus(0.9F, 0.06F, 10, 3).move(up * 0.73F).paint(rgb(hue::gold)));
  crest.add(pennant(0.8F, hue::blue).move(up * 2.2F));
  return tent.bind(0).add(loft.bind(1)).add(crest.bind(2));
}

}  // namespace

Mesh building_model(Building kind) {
  if (kind == Building::tower) return tower_model();
  return kind == Building::wall ? wall_model() : barracks_model();
}

}  // namespace bedwars
