// The marbles on the board: how they drop, roll, hop and leave.
#pragma once

#include <array>

#include "engine/scene/frame.hpp"
#include "games/reversi/view/table/measures.hpp"
#include "games/reversi/view/table/timing.hpp"

namespace reversi::table {

/// A ring of hops that spreads through some of the marbles.
struct Wave {
  scene::Vec3 origin;
  Bits through = 0;
  float hop = 0;
  /// How far it pushes them outward, and how fast it spreads, in tiles.
  float push = 0;
  float ticks_per_tile = 3;
  /// It has died away this far from its origin.
  float reach = 99;
  Timer timer;
};

class Marbles {
 public:
  static constexpr int fall_ticks = 7;

  explicit Marbles(scene::Frame& frame);

  /// These three start after `delay` ticks. `note` is what `landing` or `rolling` will report.
  void drop(Square square, Side side, int delay, int note = 0);
  /// Rolls it away from `from`, unless it shows that side already.
  void roll(Square square, Side side, scene::Vec3 from, int delay, int note = 0);
  void remove(Square square);
  /// Goes to that board at once, in silence.
  void rearrange(const Board& board);
  /// Of the waves that are spreading, the oldest gives way.
  void send(const Wave& wave, int delay = 0);
  void calm() { waves_ = {}; }

  /// These marbles tilt away from that square, to show their other colour.
  void peek(Bits marbles, Square from);
  /// These marbles sink and lose their colour.
  void dim(Bits marbles) { dimmed_ = marbles; }

  void tick();
  void draw(scene::Frame& frame, float blend, scene::Vec3 shift) const;

  Bits of(Side side) const;
  /// The note of a marble that lands, or begins to turn, at this tick; or else 0.
  int landing(Square square) const;
  int rolling(Square square) const;

 private:
  struct Marble {
    bool present = false;
    Side side{};
    Timer drop;
    Timer roll;
    /// The way that its top moves as it rolls or peeks.
    scene::Vec3 way{1, 0, 0};
    /// The angle that was left to turn when the roll began.
    float roll_from = 0;
    int drop_note = 0;
    int roll_note = 0;
    Fade size;
    Fade peek;
    Fade dim;

    /// Radians along `way` from showing `side`: below zero until a roll has ended.
    float angle(float blend) const;
  };

  scene::Vec3 wave_offset(Square square, float blend) const;
  void draw_one(scene::Frame& frame, Square square, float blend, scene::Vec3 shift) const;

  scene::MeshId half_;
  scene::MeshId bands_;
  scene::MeshId contact_shadow_;
  sim::Table<Side, scene::Color> colors_;
  std::array<Marble, square_count> marbles_;
  std::array<Wave, 4> waves_;
  std::size_t waves_sent_ = 0;
  Bits peeking_ = 0;
  Square peeking_from_ = 0;
  Bits dimmed_ = 0;
};

}  // namespace reversi::table
