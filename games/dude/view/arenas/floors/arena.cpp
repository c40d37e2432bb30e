// The jelly tower's venue and its row.
#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/arenas/floors/sweets.hpp"
#include "games/dude/view/arenas/scatter.hpp"

namespace dude {
namespace floors_round {
namespace {

class TowerVenue final : public Venue {
 public:
  TowerVenue(Effects& effects, const Shadows& /*shadows*/)
      : effects_(effects),
        surroundings_(effects.frame, models::sweets::locale),
        jelly_(add_prop(effects.frame, models::sweets::jelly(), Material::glossy)),
        cane_(add_prop(effects.frame, models::sweets::cane(), Material::cutaway)) {}

  void begin(const Seen& seen) override { trodden_.assign(seen.terrain.slabs.size(), never); }
  void tick() override {}

  void follow(const Seen& seen, std::span<const Event> /*events*/) override {
    trodden_.resize(seen.terrain.slabs.size(), never);
    for (const Slab& tile : seen.terrain.slabs) {
      int& since = trodden_[seen.terrain.index_of(tile)];
      const bool fresh = tile.sprung != never && since == never;
      if (fresh || tile.sprung == never) since = fresh ? seen.tick : never;
      if (fresh && glm::distance(tile.top, effects_.camera.focus()) < 6)
        effects_.speaker.play_at(Sound::squelch, tile.top, {.variety = 0.2F});
    }
  }

  void draw(const Canvas& canvas, const Seen& seen, int followed) override {
    surroundings_.draw(canvas, seen.players[followed]);
    const float reach = (seen.get<Floors>().rings + 1.6F) * tile_spacing;
    const Vec2 backward =
        sim::direction(flat(canvas.frame.camera.eye - canvas.frame.camera.target));
    for (int corner = 0; corner < 6; ++corner) {
      const Vec2 at = sim::from_heading(tau * (corner + 0.5F) / 6) * reach;
      // Those on the near side would be in the way, so they thin away.
      const float girth = progress(sim::dot(at / reach, backward), 0.4F, 0.15F);
      if (girth > 0) canvas.frame.draw(cane_, place(lift(at), {}, {girth, 1, girth}));
    }
    const float eye_level =
        std::min(canvas.frame.camera.target.y, seen.players[followed].body.position.y);
    for (const Slab& tile : seen.terrain.slabs) {
      // The storeys overhead shrink away, so that the camera sees between them.
      const float size = seen.phase == Phase::intro ? 1 : progress(tile.top.y - eye_level, 4, 1);
      if (size > 0 && canvas.lens.sees(tile.top, 3)) draw_tile(canvas, seen, tile, size);
    }
  }

 private:
  /// A trodden one pales, wobbles and draws in until it drops.
  void draw_tile(const Canvas& canvas, const Seen& seen, const Slab& tile, float size) const {
    constexpr float falling_ticks = 30;
    const Color flavour = rgb(models::sweets::flavours[storey_at(tile.top.y)]);
    Style style{.tint = mix(flavour, sunlit(flavour, 2), 0.5F + 0.5F * noise(tile.top * 0.7F))};
    // The storeys below lie in shade, so that none is taken for the one underfoot.
    const float depth = progress(canvas.frame.camera.target.y - tile.top.y, 2, storey_metres);
    if (seen.phase != Phase::intro)
      style.tint = mix(style.tint, style.tint * 0.3F + Color{0.01F, 0.05F, 0.14F}, depth);
    Vec3 at = tile.top;
    Vec3 scale{size};
    const auto index = static_cast<std::size_t>(seen.terrain.index_of(tile));
    if (tile.sprung != never && index < trodden_.size()) {
      const float tick = shown_tick(canvas, seen);
      const float fallen = progress(tick - tile.sprung, 0, falling_ticks);
      if (fallen == 1) return;
      const float worn = progress(tick, std::min(trodden_[index], tile.sprung - 1), tile.sprung);
      const float wobble =
          canvas.frame.viewport.reduced_motion ? 0 : 0.06F * sim::sin(tick * 0.5F + at.x);
      style.flash = 0.3F + 0.5F * worn;
      scale *= (Vec3{1 + wobble, 1, 1 - wobble} - 0.16F * worn) * (1 - fallen * fallen);
      at.y -= 0.04F + 3.2F * fallen * fallen;
    }
    canvas.frame.draw(jelly_, place(at, {}, scale), style);
  }

  Effects& effects_;
  Surroundings surroundings_;
  MeshId jelly_;
  MeshId cane_;
  /// The tick at which each tile was first seen trodden.
  std::vector<int> trodden_;
};

void add_storeys_card(Panel& panel, const Seen& seen, int /*seat*/, int followed) {
  panel.storeys = {std::vector<int>(storeys), storey_at(seen.players[followed].body.position.y)};
  for (const Player& player : seen.players) {
    if (is_about(player)) ++panel.storeys->players[storey_at(player.body.position.y)];
  }
}

Shot fly_up_tower(const Seen& /*seen*/, const Shot& last, float share) {
  return swoop({.focus = up * -6.0F, .tilt = 0.36F, .height = 30, .least_width = 28}, last, share);
}

}  // namespace
}  // namespace floors_round

extern const ArenaView floors_view{
    .title = modes[Mode::floors].title,
    .goal = "Tiles fall once trodden: hop to make them last. Last one up wins!",
    .triumph = "Last one up!",
    .music = Sound::wobble,
    .build = make_venue<floors_round::TowerVenue>,
    .camera = {.usual = {.tilt = 0.66F, .height = 12, .least_width = 13, .field_of_view = 0.8F},
               .following = 0.8F,
               .ahead = 0,
               .above = 0.4F,
               .flight = floors_round::fly_up_tower},
    .fill_panel = floors_round::add_storeys_card,
    .hides_names = true,
    .headroom = 4.5F,
    .open_air = [](const Seen&, Vec2 at) { return sim::limit(at, 6); }};

}  // namespace dude
