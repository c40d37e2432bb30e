#include "games/bedwars/view/models/tokens.hpp"

namespace bedwars {
namespace {

using Outline = std::vector<Vec2>;

Outline circle_outline(float radius, Vec2 centre = {}, int corners = 12) {
  Outline outline = star_outline(corners / 2, radius, radius);
  for (Vec2& point : outline) point += centre;
  return outline;
}

Outline box_outline(Vec2 low, Vec2 high) { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

struct Patch {
  Outline outline;
  std::uint32_t color = 0;
};

/// Patches laid one over another, on a round plate with a dark rim.
Mesh badge(std::uint32_t plate, std::initializer_list<Patch> patches, float tilt = 0) {
  Mesh mesh = sheet(circle_outline(0.56F, {}, 16)).paint(rgb(hue::ink), rgb(hue::ink));
  mesh.add(sheet(circle_outline(0.5F, {}, 16)).move({0, 0, 0.02F}).paint(rgb(plate)));
  float depth = 0.02F;
  for (const Patch& patch : patches) {
    depth += 0.02F;
    mesh.add(sheet(patch.outline).turn(roll(tilt)).move({0, 0, depth}).paint(rgb(patch.color)));
  }
  return mesh;
}

Mesh token_model(Token token) {
  constexpr std::uint32_t pale = 0xe6f4ff;
  switch (token) {
    case Token::recruit:
      return badge(pale, {{symmetric({{0.27F, -0.32F}, {0.22F, -0.1F}, {0, 0.02F}}), hue::blue},
                          {circle_outline(0.19F, {0, 0.17F}, 10), hue::blue}});
    case Token::heart:
      return badge(pale, {{symmetric({{0, -0.36F},
                                      {0.33F, 0},
                                      {0.35F, 0.17F},
                                      {0.22F, 0.29F},
                                      {0.09F, 0.27F},
                                      {0, 0.15F}}),
                           hue::heart}});
    case Token::coin:
      return badge(hue::gold,
                   {{circle_outline(0.36F), 0xf59a12}, {star_outline(5, 0.29F, 0.14F), 0xfff3a8}});
    case Token::tower:
      return badge(pale, {{symmetric({{0.2F, -0.37F}, {0.14F, 0.08F}}), hue::iron},
                          {symmetric({{0.28F, 0.06F}, {0, 0.44F}}), hue::blue},
                          {box_outline({-0.05F, -0.17F}, {0.05F, -0.01F}), hue::gold}});
    case Token::wall:
      return badge(pale, {{symmetric({{0.36F, -0.24F},
                                      {0.36F, 0.25F},
                                      {0.19F, 0.25F},
                                      {0.19F, 0.09F},
                                      {0.08F, 0.09F},
                                      {0.08F, 0.25F}}),
                           hue::iron},
                          {box_outline({-0.36F, -0.1F}, {0.36F, -0.03F}), hue::blue}});
    case Token::barracks:
      return badge(pale, {{symmetric({{0.38F, -0.26F}, {0.3F, 0}, {0, 0.38F}}), hue::blue},
                          {symmetric({{0.15F, -0.26F}, {0, 0.12F}}), hue::ink}});
    case Token::sword:
      return badge(
          hue::navy,
          {{symmetric(
                {{0.04F, -0.42F}, {0.04F, -0.16F}, {0.1F, -0.16F}, {0.11F, 0.28F}, {0, 0.46F}}),
            hue::linen},
           {box_outline({-0.22F, -0.23F}, {0.22F, -0.13F}), hue::gold}},
          -0.7F);
    case Token::bow:
      return badge(0x0c8f8a,
                   {{symmetric({{0, 0.08F},
                                {0.22F, 0.02F},
                                {0.37F, -0.17F},
                                {0.44F, -0.13F},
                                {0.28F, 0.11F},
                                {0, 0.2F}}),
                     hue::gold},
                    {box_outline({-0.39F, -0.17F}, {0.39F, -0.13F}), hue::linen},
                    {symmetric({{0.035F, -0.38F}, {0.035F, 0.24F}, {0.12F, 0.24F}, {0, 0.46F}}),
                     hue::linen}},
                   -0.7F);
    case Token::shield:
      return badge(0x7a45d6, {{symmetric({{0, -0.41F}, {0.25F, -0.2F}, {0.31F, 0.25F}, {0, 0.37F}}),
                               hue::linen},
                              {star_outline(4, 0.23F, 0.09F), hue::blue}});
    case Token::parachute:
      return badge(hue::raid,
                   {{symmetric({{0, -0.3F}, {0.33F, 0.06F}, {0.26F, 0.06F}, {0, -0.21F}}), pale},
                    {symmetric({{0.37F, 0.06F}, {0.3F, 0.26F}, {0.15F, 0.37F}, {0, 0.4F}}), pale},
                    {circle_outline(0.11F, {0, -0.3F}, 8), hue::red}});
  }
  return {};
}

}  // namespace

Mesh all_tokens() {
  Mesh mesh;
  for (const Token token : sim::all_of<Token>)
    mesh.add(token_model(token).bind(static_cast<int>(token)));
  return mesh.glow(1).each([](Vertex& vertex) {
    vertex.tinted = 1;
    vertex.color *= 0.85F;
  });
}

}  // namespace bedwars
