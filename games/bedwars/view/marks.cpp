// A mark is a red fill on the ground, under whoever stands in it, and an edge over everything. The
// edge is white as well as red, since red alone is lost on a red crowd.
#include "games/bedwars/view/marks.hpp"

#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

constexpr std::uint32_t mark_wash = 0xff5c78;
constexpr float white_edge = 0.12F;
constexpr float red_edge = 0.17F;

struct Marker {
  const Decals& decals;
  /// Edges keep their width on the screen as the camera draws back.
  float bold = 1;
  /// How much of the wash goes over the crowd.
  float veil = 0;

  /// `inward` is the sign of the way from the edge into the mark.
  void round_edge(Vec2 centre, float radius, float inward, float alpha) const {
    const auto stripe = [&](float from, float to, std::uint32_t color) {
      const float one = radius + inward * from * bold;
      const float other = radius + inward * to * bold;
      decals.band(centre, std::min(one, other), std::max(one, other), {color, alpha, true});
    };
    stripe(-white_edge, 0, hue::linen);
    stripe(0, red_edge, hue::danger);
  }

  void round_fill(const Strike& strike, float burnt, float alpha) const {
    decals.band(strike.from, strike.hole, strike.radius, {mark_wash, 0.5F * alpha});
    const float filled = mix(strike.hole, strike.radius, burnt);
    decals.band(strike.from, strike.hole, filled, {hue::danger, 0.7F});
    decals.band(strike.from, strike.hole, strike.radius, {0xffa8b8, veil * alpha, true});
    decals.band(strike.from, strike.hole, filled, {hue::danger, veil, true});
  }

  void lane(Vec2 from, Vec2 to, float half_width, float burnt, float alpha) const {
    decals.line(from, to, half_width, {mark_wash, 0.5F * alpha});
    decals.line(from, mix(from, to, burnt), half_width, {hue::danger, 0.7F * alpha});
    decals.line(from, to, half_width, {0xffa8b8, veil * alpha, true});
    lane_edge(from, to, half_width, alpha);
  }

  void lane_edge(Vec2 from, Vec2 to, float half_width, float alpha) const {
    const Vec2 along = sim::direction(to - from);
    const Vec2 aside = sim::perpendicular(along);
    const auto frame = [&](float inset, float width, std::uint32_t color) {
      const Dye dye{color, alpha, true};
      const Vec2 across = aside * (half_width - inset);
      const Vec2 start = from + along * inset;
      const Vec2 end = to - along * inset;
      const Vec2 corner = along * (width / 2);
      for (const Vec2& side : {across, -across})
        decals.line(start + side - corner, end + side + corner, width / 2, dye);
      for (const Vec2& tip : {start, end}) decals.line(tip - across, tip + across, width / 2, dye);
    };
    frame(-white_edge * bold / 2, white_edge * bold, hue::linen);
    frame(red_edge * bold / 2, red_edge * bold, hue::danger);
  }

  /// It turns solid once the aim is fixed.
  void aim(const Unit& archer) const {
    const Vec2 from = archer.at.position;
    const Vec2 to = from + sim::direction(archer.aim - from) * 9.0F;
    if (archer.timer > tuning::foes.aim_lock)
      return decals.line(from, to, 0.05F, {hue::danger, 0.55F});
    decals.line(from, to, 0.095F * bold, {hue::linen, 0.85F, true});
    decals.line(from, to, 0.045F * bold, {hue::danger, 1, true});
  }
};

}  // namespace

void draw_marks(const Stage& stage, const State& state, float lag) {
  if (state.ending != Ending::none) return;
  const Camera& camera = stage.effects.frame.camera;
  const Marker marker{stage.alerts, std::max(1.0F, glm::distance(camera.eye, camera.target) / 20),
                      mix(0.12F, 0.34F, stage.throng)};
  const auto alpha_of = [&](const Strike& strike) {
    return progress(burnt_share(strike, lag), -0.05F, 0.08F);
  };
  for (const Strike& strike : state.strikes) {
    const float burnt = burnt_share(strike, lag);
    if (strike.kind == StrikeKind::lane) {
      const Vec2 cap = sim::direction(strike.to - strike.from) * strike.radius;
      marker.lane(strike.from - cap, strike.to + cap, strike.radius, burnt, alpha_of(strike));
    } else {
      marker.round_fill(strike, burnt, alpha_of(strike));
    }
  }
  // After every fill, so that no mark hides another's edge.
  for (const Strike& strike : state.strikes) {
    if (strike.kind == StrikeKind::lane) continue;
    marker.round_edge(strike.from, strike.radius, -1, alpha_of(strike));
    if (strike.hole > 0) marker.round_edge(strike.from, strike.hole, 1, alpha_of(strike));
  }
  for (const Bridge& bridge : state.terrain.bridges) {
    if (bridge.fire == Fire::kindling) {
      const float burnt =
          1 - (static_cast<float>(bridge.fire_timer) + lag) / tuning::ground.kindling;
      marker.lane(bridge.from, bridge.to, bridge.half_width(), clamp01(burnt), 1);
    } else if (bridge.fire == Fire::burning) {
      stage.floor.line(bridge.from, bridge.to, bridge.half_width(), {0x7a0c1c, 0.9F});
      marker.lane_edge(bridge.from, bridge.to, bridge.half_width(), 1);
    }
  }
  for (const Unit& unit : state.units) {
    if (unit.kind == Kind::archer && unit.phase == Phase::windup) marker.aim(unit);
  }
}

}  // namespace bedwars
