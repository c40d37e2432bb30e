#include "games/gladiator/view/board.hpp"

#include <utility>

#include "games/gladiator/rules/reckoning.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/view/bursts.hpp"
#include "games/gladiator/view/emblem.hpp"

namespace gladiator {
namespace {

/// Half a cell's width and depth. It is deep because the camera is low.
constexpr Vec2 half_cell{0.93F, 1.35F};
/// A blow of this share of his health has the strongest mark.
constexpr float gravest_share = 0.2F;
constexpr std::uint32_t cell_shade = 0x241628, faint_threat = 0xff5238, grave_threat = 0xf00c1c;

std::vector<Vec2> cell_outline(Vec2 half) {
  constexpr Vec2 corner{0.16F, 0.42F};
  constexpr std::array<Vec2, 4> quarters{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  std::vector<Vec2> outline;
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (int step = 0; step <= 3; ++step) {
      const float angle = scene::pi / 2 * scene::ratio(3 * quarter + step, 3);
      outline.push_back(quarters[quarter] * (half - corner) +
                        Vec2{sim::cos(angle), sim::sin(angle)} * corner);
    }
  }
  return outline;
}

scene::Mesh laid_flat(scene::Mesh mesh) {
  mesh.each([](scene::Vertex& vertex) { vertex.tinted = 1; });
  return mesh.turn(scene::pitch(-scene::pi / 2));
}

scene::Mesh cell_border() {
  scene::Mesh mesh;
  for (const Vec2& half : {half_cell, half_cell - Vec2{0.055F, 0.17F}}) {
    for (const Vec2& point : cell_outline(half)) mesh.vertices.push_back({.position = {point, 0}});
  }
  return laid_flat(mesh.stitch(0, static_cast<int>(mesh.vertices.size()) / 2, true));
}

/// So that a mark is not told by its colour alone.
scene::Mesh cell_stripes() {
  constexpr float width = 0.16F;
  constexpr float slant = 0.42F;
  constexpr float depth = half_cell.y - 0.17F;
  scene::Mesh mesh;
  for (const float left : {-0.8F, -0.46F, -0.12F, 0.22F}) {
    mesh.add(scene::sheet({{left, -depth},
                           {left + width, -depth},
                           {left + width + slant, depth},
                           {left + slant, depth}}));
  }
  return laid_flat(mesh);
}

scene::Mesh push_arrow() {
  const std::vector<Vec2> outline{{-0.3F, -0.08F}, {0.02F, -0.08F}, {0.02F, -0.2F}, {0.3F, 0},
                                  {0.02F, 0.2F},   {0.02F, 0.08F},  {-0.3F, 0.08F}};
  return emblem(outline, 0.04F);
}

/// A unit square.
scene::Mesh line_stroke() {
  return scene::sheet(scene::symmetric({{0.5F, -0.5F}, {0.5F, 0.5F}}))
      .each([](scene::Vertex& vertex) { vertex.tinted = 1; });
}

/// The middle of a cell, or of a place `lag` cells from it.
Vec3 middle_of(float site, int cell, float lag = 0) {
  const float pitch = cell_centres[1].x - cell_centres[0].x;
  return {site + cell_centres[cell].x + lag * pitch, 0.04F, 0};
}

scene::Finish on_layer(int layer) { return scene::shadowless(scene::Material::veil, layer); }

}  // namespace

Board::Board(scene::Frame& frame, const Cast& cast)
    : cast_(cast),
      tile_(frame.add_mesh(laid_flat(scene::sheet(cell_outline(half_cell))), on_layer(1))),
      stripes_(frame.add_mesh(cell_stripes(), on_layer(2))),
      border_(frame.add_mesh(cell_border(), on_layer(3))),
      arrow_(frame.add_mesh(push_arrow(), on_layer(9))),
      line_(frame.add_mesh(line_stroke(), on_layer(8))) {}

void Board::begin(const Run& run) {
  threats_ = {};
  step_ = -1;
  follow(run);
  presence_ = fighting_ ? 1 : 0;
  for (Threat& threat : threats_) threat.presence = threat.pending ? 1 : 0;
}

void Board::follow(const Run& run) {
  if (std::exchange(step_, run.step) == run.step) return;
  fighting_ = is_fighting(run.scene);
  if (!fighting_) {
    for (Threat& threat : threats_) threat.pending = false;
    return;
  }
  const Build build = build_of(run);
  for (int mark = 0; mark < most_foes; ++mark) {
    const Foe& foe = run.fight.foes[mark];
    Threat& threat = threats_[mark];
    const bool was_pending = threat.pending;
    threat.pending = foe.alive() && !foe.acted && foe.aim != 0;
    if (!threat.pending) continue;
    if (!was_pending) threat.presence = 0;
    if (was_pending && foe.aim != threat.aim) {
      threat.lag.cut_to(static_cast<float>(threat.cell - foe.cell));
    }
    const MoveFacts& move = facts_of(foe.move);
    const int damage = damage_shown(build, run.fight, foe) * move.hits;
    threat.aim = foe.aim;
    threat.cell = foe.cell;
    threat.weight = scene::clamp01(scene::ratio(damage, build.most_health) / gravest_share);
    threat.drags = build.always[Does::footing] > 0 ? 0 : move.drags;
    threat.dormant = move.reach == Reach::counter && !foe.provoked;
  }
}

void Board::tick() {
  presence_ = scene::clamp01(presence_ + (fighting_ ? 0.06F : -0.06F));
  for (Threat& threat : threats_) {
    threat.presence = scene::clamp01(threat.presence + (threat.pending ? 0.1F : -0.07F));
    threat.lag.settle();
    threat.lag.now *= 0.86F;
  }
}

float Board::weight_on(int cell) const {
  float weight = 0;
  for (const Threat& threat : threats_) {
    if (covers(threat.aim, cell) && !threat.dormant) weight += threat.weight * threat.presence;
  }
  return std::min(1.0F, weight);
}

void Board::draw_threat(const scene::Canvas& canvas, float site, const Threat& threat,
                        bool singled_out) const {
  scene::Frame& frame = canvas.frame;
  const float beat = frame.viewport.reduced_motion ? 0 : sim::sin(canvas.seconds * 4);
  const float strength = threat.dormant ? 0.35F : scene::mix(0.68F, 0.95F, threat.weight);
  const float shown = threat.presence;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (!covers(threat.aim, cell)) continue;
    const float weight = weight_on(cell);
    const scene::Color color =
        threat.dormant ? scene::rgb(hue::ember)
                       : scene::mix(scene::rgb(faint_threat), scene::rgb(grave_threat), weight);
    const Vec3 at = middle_of(site, cell, threat.lag.at(canvas.blend));
    // It closes in as it appears, and spreads as the blow falls.
    const scene::Place place = scene::place(at, {}, 1 + 0.25F * (1 - shown));
    frame.draw(tile_, place, {.tint = color, .alpha = strength * shown * (0.94F + 0.06F * beat)});
    frame.draw(stripes_, place, {.tint = scene::rgb(0x5c0614), .alpha = 0.45F * strength * shown});
    frame.draw(border_, place,
               {.tint = scene::rgb(singled_out ? hue::gold : hue::blood), .alpha = shown});
    if (cell > near_cell) continue;
    // An arrow over each line that it would carry him across.
    const int way = threat.drags > 0 ? 1 : -1;
    const int end = std::clamp(cell + threat.drags, far_cell, near_cell);
    for (int from = cell; from != end; from += way) {
      const float along = static_cast<float>(way) * (1 + 0.07F * beat);
      const Vec3 over =
          middle_of(site, from) + Vec3{along, way > 0 ? 0.62F : 0.24F, half_cell.y * 0.5F};
      frame.draw(arrow_, canvas.lens.billboard(over, 1.05F, way > 0 ? 0 : scene::pi),
                 {.tint = scene::rgb(hue::paper), .alpha = shown});
    }
  }
}

void Board::draw_lines(const scene::Canvas& canvas, float site, int mark) const {
  constexpr float drop = 0.15F;
  constexpr float thickness = 0.055F;
  const Threat& threat = threats_[mark];
  const Vec3 edge{0, 0, half_cell.y};
  const Vec3 source = Vec3{cast_[mark].home().x, 0.04F, 0} + edge;
  // They lie along the board's front edge, where the ground is plain. `low` is metres down the
  // screen.
  const auto over = [&](float x, float low, float size, float spin = 0) {
    scene::Place place = canvas.lens.billboard({x, source.y, source.z}, 1);
    place.origin += place.z * 3.0F - place.y * low;
    return place * scene::place({}, scene::roll(spin), size);
  };
  const auto style = [&](std::uint32_t color) {
    return scene::Style{.tint = scene::rgb(color), .alpha = threat.presence};
  };
  float left = source.x;
  float right = source.x;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (!covers(threat.aim, cell)) continue;
    const float x =
        middle_of(site, cell, threat.lag.at(canvas.blend)).x + (cell < threat.cell ? 0.6F : -0.6F);
    left = std::min(left, x);
    right = std::max(right, x);
    canvas.frame.draw(arrow_, over(x, drop - 0.2F, 0.72F, scene::pi / 2), style(hue::gold));
  }
  for (const auto& [color, rim] : {std::pair{cell_shade, 0.06F}, std::pair{hue::gold, 0.0F}}) {
    const auto stroke = [&, color = color, rim = rim](float x, float low, Vec2 size) {
      canvas.frame.draw(line_,
                        over(x, low, 1) * scene::place({}, {}, Vec3{size + thickness + rim, 1}),
                        style(color));
    };
    stroke((left + right) / 2, drop, {right - left, 0});
    stroke(source.x, drop / 2 - 0.04F, {0, drop + 0.08F});
  }
}

void Board::draw(const scene::Canvas& canvas, const Run& run, int target) const {
  if (presence_ == 0) return;
  const Location where = whereabouts_of(run);
  const float site = where.site;
  // The hall's carpet is red itself.
  const float shade = where.act == Act::castle ? 0.8F : 0.32F;
  for (int cell = 0; cell < cell_count; ++cell) {
    const bool his = cell <= near_cell;
    const scene::Place place = scene::place(middle_of(site, cell));
    canvas.frame.draw(
        tile_, place,
        {.tint = scene::rgb(cell_shade), .alpha = presence_ * shade * (his ? 1 : 0.6F)});
    canvas.frame.draw(border_, place,
                      {.tint = scene::rgb(his ? hue::paper : cell_shade),
                       .alpha = presence_ * (his ? 0.8F : 0.3F)});
  }
  const int singled_out = run.scene == Phase::reply ? run.mark : target;
  for (int mark = 0; mark < most_foes; ++mark) {
    if (mark != singled_out && threats_[mark].presence > 0) {
      draw_threat(canvas, site, threats_[mark], false);
    }
  }
  if (threats_[singled_out].presence == 0) return;
  draw_threat(canvas, site, threats_[singled_out], true);
  if (sim::is_among(run.scene, Phase::orders, Phase::reply)) draw_lines(canvas, site, singled_out);
}

}  // namespace gladiator
