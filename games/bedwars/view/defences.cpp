#include "games/bedwars/view/defences.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/view/models/buildings.hpp"

namespace bedwars {
namespace {

constexpr float rising_ticks = 26;
/// A pad shows its price within the first of these, and its token within the second.
constexpr float priced_within = 6.5F;
constexpr float token_within = 10;

constexpr sim::Table<Building, Token> building_tokens{{Building::tower, Token::tower},
                                                      {Building::wall, Token::wall},
                                                      {Building::barracks, Token::barracks}};

}  // namespace

Defences::Defences(Stage& stage) : stage_(stage) {
  for (const Building kind : sim::all_of<Building>)
    meshes_[kind] = stage.effects.frame.add_mesh(building_model(kind),
                                                 {.casts_shadow = kind == Building::tower});
}

void Defences::begin(const State& state) {
  looks_.assign(state.plots.size(), {});
  follow(state, {});
}

void Defences::follow(const State& state, std::span<const Event> events) {
  for (std::size_t index = 0; index < looks_.size(); ++index) {
    looks_[index].tier = state.plots[index].tier;
    looks_[index].health = state.plots[index].health;
  }
  for (const Event& event : events) {
    if (event.what == EventKind::built) looks_[event.subject].since_built = 0;
    if (event.what == EventKind::wall_hit && looks_[event.subject].since_hit > 20)
      looks_[event.subject].since_hit = 0;
  }
}

void Defences::tick() {
  for (PlotLook& look : looks_) {
    look.since_built = std::min(look.since_built + 1, 1000);
    look.since_hit = std::min(look.since_hit + 1, 1000);
    look.gauge.tick(look.health);
  }
}

void Defences::draw_pad(const Canvas& canvas, const State& state, const Plot& plot) const {
  const std::optional<int> price = plot_price(state, plot);
  if (!price || !canvas.lens.sees(lift(plot.pad), 2)) return;
  const float radius = tuning::defence.pad_radius;
  const float gap = sim::distance(plot.pad, state.hero.at.position);
  const float calm = progress(stage_.throng, 0.6F, 0.25F);
  const float near = progress(gap, token_within, token_within - 1.5F) * calm;
  const bool affordable = state.gold >= *price;
  const float strength = mix(0.35F, 1.0F, near) * (affordable ? 1 : 0.6F);
  stage_.floor.disc(plot.pad, radius, {hue::navy, 0.4F * strength});
  stage_.floor.dashes(plot.pad, radius, {.count = 12, .cover = 0.62F}, {hue::linen, strength});
  if (plot.kind == Building::wall && plot.tier == 0) {
    const Vec2 across = sim::perpendicular(plot.facing) * plot.half_width;
    stage_.floor.line(plot.site - across, plot.site + across, 0.3F, {hue::navy, 0.35F * strength});
  }
  if (plot.dwell > 0) {
    constexpr int steps = 28;
    const float outer = radius + 0.4F;
    stage_.alerts.band(plot.pad, outer - 0.2F, outer + 0.2F, {hue::ink, 0.7F, true});
    stage_.alerts.dashes(plot.pad, outer,
                         {.count = steps,
                          .shown = std::min(steps, steps * plot.dwell / tuning::defence.dwell + 1),
                          .half_width = 0.14F,
                          .cover = 1.1F},
                         {hue::heal, 1, true});
  }
  // The token makes way as he steps onto the pad, and goes to where the building will rise.
  const float aside = progress(gap, radius + 0.8F, radius);
  const float bob = affordable ? 0.08F * sim::sin(canvas.seconds * 3) : 0;
  const Vec3 token =
      stage_.relief.over(plot.pad + (plot.site - plot.pad) * aside, 0.6F + bob + aside);
  stage_.draw_token(canvas, building_tokens[plot.kind], token, near, Color{affordable ? 1 : 0.45F});
  const float priced = progress(gap, priced_within, priced_within - 1) * calm;
  if (priced <= 0) return;
  const Vec3 foot = stage_.relief.over(plot.pad + Vec2{0.2F, radius + 0.1F}, 0.3F);
  stage_.draw_token(canvas, Token::coin, foot - Vec3{0.55F, 0, 0}, 0.4F * priced,
                    Color{affordable ? 1 : 0.45F});
  draw_words(canvas.frame, canvas.lens, foot, std::to_string(*price), 0.55F,
             rgb(affordable ? 0xffe98a : 0xb9b4cc), priced * (affordable ? 1 : 0.75F));
}

/// Its pieces sag and lean one by one as it is worn down.
void Defences::draw_wall(const Canvas& canvas, const Plot& plot, const PlotLook& look,
                         float pose) const {
  const int pieces =
      std::max(1, static_cast<int>(std::lround(2 * plot.half_width / wall_piece_width)));
  const float stretch = 2 * plot.half_width / wall_piece_width / static_cast<float>(pieces);
  const float since_hit = static_cast<float>(look.since_hit) + canvas.blend;
  const float shake = 0.1F * sim::sin(since_hit) * progress(since_hit, 16, 0);
  for (int piece = 0; piece < pieces; ++piece) {
    const float across = plot.half_width * (ratio(2 * piece + 1, pieces) - 1);
    const float gives_at = piece % 2 == 0 ? 0.6F : 0.95F;
    const float worn = progress(look.gauge.fill, gives_at, gives_at - 0.55F);
    const Turn lean = pitch(shake - 0.3F * worn) * roll(0.3F * worn * (across > 0 ? 1.0F : -1.0F));
    canvas.frame.draw(
        meshes_[Building::wall],
        place(stage_.relief.over(plot.site + sim::perpendicular(plot.facing) * across),
              yaw(sim::heading_of(plot.facing)) * lean, {stretch, 1 - 0.45F * worn, 1}),
        {.flash = 0.4F * progress(since_hit, 6, 0), .pose = pose});
  }
  if (look.gauge.fill < 0.99F)
    draw_bar(canvas.frame, canvas.lens, stage_.relief.over(plot.site, 1.9F), 1.6F, look.gauge,
             rgb(0x59b8ff));
}

void Defences::draw_building(const Canvas& canvas, const Plot& plot, const PlotLook& look) const {
  if (look.tier == 0 || !canvas.lens.sees(lift(plot.site, 1.5F), 3.5F)) return;
  const float risen =
      progress(static_cast<float>(look.since_built) + canvas.blend, 0, rising_ticks);
  const float grown = std::max(0.01F, overshoot(risen));
  std::array<Place, tower_top_bone + 1> bones;
  for (int tier = 1; tier <= tuning::top_tier; ++tier) {
    if (tier >= look.tier)
      bones[tier - 1] = tier == look.tier ? place({}, {}, {1, grown, 1}) : place({}, {}, 1e-4F);
  }
  bones[tower_top_bone] =
      place(up * (storey_height * static_cast<float>(look.tier) * grown + 0.1F));
  const float pose = canvas.frame.add_pose(bones);
  if (plot.kind == Building::wall) return draw_wall(canvas, plot, look, pose);
  const float size = look.tier == 1 ? grown : 1 + 0.15F * hump(risen);
  canvas.frame.draw(meshes_[plot.kind],
                    place(stage_.relief.over(plot.site, 0.1F), yaw(tau * ease_out(risen)), size),
                    {.flash = 0.8F * progress(risen, 0.6F, 0), .pose = pose});
}

void Defences::draw(const Canvas& canvas, const State& state, bool in_match) const {
  for (std::size_t index = 0; index < looks_.size(); ++index) {
    draw_building(canvas, state.plots[index], looks_[index]);
    if (in_match && state.ending == Ending::none) draw_pad(canvas, state, state.plots[index]);
  }
}

}  // namespace bedwars
