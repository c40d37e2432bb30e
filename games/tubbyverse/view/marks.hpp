// What is written over the fight. Players' marks come first, then warnings, then bars and the name
// of a pickup, and each fades where it would cover what came before.
#pragma once

#include "games/tubbyverse/view/cast.hpp"

namespace tubbyverse {

class Marks {
 public:
  explicit Marks(const Cast& cast) : cast_(cast) {}

  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void draw(const scene::Canvas& canvas, const State& state);

 private:
  /// On the screen, in pixels.
  struct Box {
    Vec2 middle;
    Vec2 half;
  };

  /// From 1 where a box is clear of all that is claimed, to 0 where it touches any of it.
  float clearance(const Box& box) const;
  Box body_of(const scene::Canvas& canvas, const State& state, int seat) const;
  void draw_bar(const scene::Canvas& canvas, const State& state, int seat);
  void draw_player(const scene::Canvas& canvas, const State& state, int seat);
  void draw_alarm(const scene::Canvas& canvas, const State& state, int seat);
  void draw_pickup_name(const scene::Canvas& canvas, const State& state) const;

  struct Seat {
    scene::Gauge gauge;
    /// In a crowd, a CPU's bar shows for this many more ticks.
    int noticed = 0;
    /// Ticks for which it has been about to strike a player.
    int threatening = 0;
  };

  const Cast& cast_;
  std::array<Seat, most_fighters> seats_;
  std::vector<Box> claimed_;
};

}  // namespace tubbyverse
