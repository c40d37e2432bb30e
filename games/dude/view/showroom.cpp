#include "games/dude/view/showroom.hpp"

#include "games/dude/rules/arenas/plaza/plaza.hpp"
#include "games/dude/rules/game.hpp"
#include "games/dude/view/bursts.hpp"
#include "games/dude/view/models/prizes.hpp"

namespace dude {
namespace {

constexpr int extras = 4;
constexpr std::array routine{Act::wave, Act::move, Act::dance, Act::move, Act::cheer, Act::dance};

/// Round the spinner, clear of its arm.
Vec3 jogger_at(int seat, int tick) {
  const float bearing = 0.013F * static_cast<float>(tick) + 1.7F * static_cast<float>(seat);
  return lift(Vec2{0.5F, -3} + sim::from_heading(bearing) * 4.6F);
}

}  // namespace

Showroom::Showroom() {
  Setup setup{.lobby = true, .entrants = {{}}};
  add_rivals(setup, extras);
  seen_ = Rules::start(setup).seen;
  for (int seat = 1; seat < seen_.seats(); ++seat) {
    seen_.players[seat].status = Status::playing;
    seen_.players[seat].body.position = jogger_at(seat, 0);
  }
  seen_.players[0].body.heading = 0;
}

void Showroom::command(const Command& command, Effects& effects, Cast& cast) {
  Kit& kit = seen_.players[0].kit;
  const Kit before = kit;
  kit.outfit = command.outfit.value_or(kit.outfit);
  kit.shoes = command.shoes.value_or(kit.shoes);
  kit.looks = command.looks.value_or(kit.looks);
  framing_ = command.framing.value_or(framing_);
  if (framing_ != Framing::wardrobe ||
      (kit.outfit == before.outfit && kit.shoes == before.shoes && kit.looks == before.looks))
    return;
  turned_ = -0.5F;
  cast.figure(0).flash();
  effects.particles.emit(bursts::glitter,
                         plaza_spawn + up * (kit.outfit == before.outfit ? 0.2F : 1), {}, 0.7F);
}

void Showroom::tick(Cast& cast) {
  const int tick = ++seen_.tick;
  const bool turning = framing_ == Framing::wardrobe;
  const Looks& looks = seen_.players[0].kit.looks;
  const Act act = turning ? Act::move : routine[tick / sim::ticks(2.6) % routine.size()];
  const auto clip = turning             ? clip_of(looks.emote ? looks.emote : looks.dance)
                    : act == Act::dance ? clip_of(looks.dance)
                                        : std::nullopt;
  turned_ = turning && !clip ? turned_ + 0.016F : 0.3F;
  cast.figure(0).pose_at(plaza_spawn, turned_, clip ? Act::dance : act, clip);
  for (int seat = 1; seat < seen_.seats(); ++seat) {
    const Vec3 at = jogger_at(seat, tick);
    cast.figure(seat).pose_at(at, sim::heading_of(flat(jogger_at(seat, tick + 8) - at)), Act::move);
  }
}

}  // namespace dude
