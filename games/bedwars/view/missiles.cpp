#include "games/bedwars/view/missiles.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/view/marks.hpp"
#include "games/bedwars/view/models/furniture.hpp"

namespace bedwars {
namespace {

constexpr int spark_ticks = 12;
constexpr std::size_t most_sparks = 16;
/// The newest coins are the ones drawn when there are more than this.
constexpr std::size_t most_coins = 40;

constexpr sim::Table<Biome, std::uint32_t> shard_colors{{Biome::meadow, hue::ice},
                                                        {Biome::frost, hue::ice},
                                                        {Biome::ember, hue::flame},
                                                        {Biome::starlight, 0xecd5a8}};

}  // namespace

void draw_lightning(const Stage& stage, Vec3 from, Vec3 to, float half_width, int seed) {
  constexpr int kinks = 6;
  const Vec3 aside = unit(glm::cross(to - from, Vec3{0, 1, 1})) * (0.11F * glm::distance(from, to));
  std::array<Vec3, kinks + 1> path{from};
  sim::Random random{static_cast<std::uint64_t>(seed)};
  for (int kink = 1; kink <= kinks; ++kink) {
    const float jag = kink == kinks ? 0 : random.between(0.3F, 1) * (kink % 2 == 0 ? 1.0F : -1.0F);
    path[kink] = mix(from, to, ratio(kink, kinks)) + aside * jag;
  }
  for (int kink = 0; kink < kinks; ++kink)
    stage.floor.beam(path[kink], path[kink + 1], half_width, {0x4fb8ff, 0.85F});
  for (int kink = 0; kink < kinks; ++kink)
    stage.floor.beam(path[kink], path[kink + 1], half_width / 2, {0xf8ffff});
}

Missiles::Missiles(Stage& stage)
    : stage_(stage),
      coin_(stage.effects.frame.add_mesh(coin(), shadowless(Material::glossy))),
      arrow_(stage.effects.frame.add_mesh(arrow(), shadowless())),
      pillow_(stage.effects.frame.add_mesh(pillow(), shadowless())),
      shard_(stage.effects.frame.add_mesh(shard(), shadowless())),
      wave_(stage.effects.frame.add_mesh(slash().mirror(), shadowless(Material::veil, 6))) {}

void Missiles::follow(std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.what == EventKind::lightning && sparks_.size() < most_sparks)
      sparks_.push_back({event.at, event.toward});
  }
}

void Missiles::tick() {
  for (Spark& spark : sparks_) ++spark.age;
  std::erase_if(sparks_, [](const Spark& spark) { return spark.age >= spark_ticks; });
}

void Missiles::draw_strike(const Canvas& canvas, const Strike& strike, Biome biome,
                           float lag) const {
  const float left = static_cast<float>(strike.fuse) + lag;
  const Vec3 target = stage_.relief.over(strike.from);
  if (strike.kind == StrikeKind::lob) {
    const float burnt = burnt_share(strike, lag);
    const Vec3 hand = stage_.relief.over(strike.origin, strike.owner_kind ? 1.8F : 3.5F);
    canvas.frame.draw(pillow_,
                      place(mix(hand, target, burnt) + up * (4 * hump(burnt)),
                            pitch(left * 0.12F) * roll(0.5F), 1.3F),
                      {.tint = rgb(hue::red)});
  } else if (strike.kind == StrikeKind::falling && left < 24) {
    canvas.frame.draw(shard_, place(target + up * (left * 0.5F)),
                      {.tint = rgb(shard_colors[biome])});
  }
}

void Missiles::draw_missile(const Canvas& canvas, const Missile& missile, float lag) const {
  const Vec2 over = missile.position - missile.velocity * (lag * sim::tick_seconds);
  const Vec3 at = stage_.relief.over(over, 0.95F);
  if (!canvas.lens.sees(at, 2)) return;
  const Turn heading = yaw(sim::heading_of(missile.velocity));
  const float life = static_cast<float>(missile.life) + lag;
  const auto trail = [&](float metres, float half_width, const Dye& dye) {
    stage_.floor.beam(at - lift(sim::limit(over - missile.origin, metres)), at, half_width, dye);
  };
  switch (missile.kind) {
    case MissileKind::arrow:
      canvas.frame.draw(arrow_, place(at, heading, 1.3F), {.tint = rgb(hue::danger)});
      break;
    case MissileKind::bolt:
      canvas.frame.draw(arrow_, place(at, heading, 1.7F), {.tint = rgb(hue::hero)});
      trail(3.2F, 0.16F, {hue::hero, 0.35F});
      trail(2, 0.07F, {hue::linen, 0.8F});
      break;
    case MissileKind::dart:
      canvas.frame.draw(arrow_, place(at, heading, 0.8F), {.tint = rgb(0x62d6ff)});
      trail(1.3F, 0.04F, {hue::ice, 0.5F});
      break;
    case MissileKind::pillow:
      canvas.frame.draw(pillow_, place(at, heading * pitch(life * -0.4F)), {.tint = rgb(0xbfe2ff)});
      break;
    case MissileKind::wave:
      canvas.frame.draw(
          wave_, place(at, heading, {1.25F, 1, 0.9F}),
          {.tint = rgb(0xa8ecff), .alpha = progress(life, 0, 10) * (1 - 0.4F * stage_.throng)});
      break;
  }
}

void Missiles::draw(const Canvas& canvas, const State& state, float lag) const {
  // The rules stop at the end, and nothing is left hanging in the air.
  if (state.ending != Ending::none) return;
  const Biome biome = biome_of(state.setup);
  for (const Strike& strike : state.strikes) draw_strike(canvas, strike, biome, lag);
  for (const Missile& missile : state.missiles) draw_missile(canvas, missile, lag);
  for (const Spark& spark : sparks_) {
    draw_lightning(stage_, stage_.relief.over(spark.from, 1.1F),
                   stage_.relief.over(spark.from + spark.along, 1.1F),
                   0.12F * (1 - ratio(spark.age, spark_ticks)), 0);
  }
  for (const Coin& coin : std::span(state.coins).last(std::min(most_coins, state.coins.size()))) {
    const float age = static_cast<float>(coin.age) - lag;
    const float height = 0.6F + 1.5F * hump(progress(age, 0, tuning::coins.hop + 6));
    const Vec3 at =
        stage_.relief.over(coin.position - coin.velocity * (lag * sim::tick_seconds), height);
    // Smaller in a throng, where nothing but the hero should be large and yellow.
    const float size = progress(age, -2, 5) * (1 - 0.25F * stage_.throng);
    canvas.frame.draw(coin_, place(at, pitch(-0.5F) * yaw(age * 0.22F), size));
  }
}

}  // namespace bedwars
