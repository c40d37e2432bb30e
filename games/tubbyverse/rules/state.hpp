// A fight as it stands, what a seat may ask of it, and what it reports. It has no secrets.
#pragma once

#include "engine/sim/random.hpp"
#include "games/tubbyverse/rules/arena.hpp"
#include "games/tubbyverse/rules/setup.hpp"

namespace tubbyverse {

/// The first five are the moves of `tuning.hpp`.
PENTACADE_ENUM(Doing, strike_1, strike_2, strike_3, skill, finisher, free, dash, stunned, dazed,
               flying, down, rising, out);
PENTACADE_ENUM(Press, none, strike, skill, dash);
PENTACADE_ENUM(Status, burning, poisoned, chilled, guarded, hasted);
PENTACADE_ENUM(Phase, story, fight, over);

/// One bit a seat.
using Seats = std::uint8_t;
constexpr Seats bit_of(int seat) { return static_cast<Seats>(1U << static_cast<unsigned>(seat)); }

struct Fighter {
  Vec2 position;
  Vec2 velocity;
  float height = 0;
  float climb = 0;
  float heading = 0;
  float health = 0;
  int energy = 0;

  Doing doing = Doing::free;
  /// Ticks spent doing it, and how many a stun or a daze lasts.
  int since = 0;
  int lasts = 0;
  /// Whom this strike has met already, and whether it hurt any.
  Seats met = 0;
  bool connected = false;
  /// Hits taken without a moment's freedom.
  int flurry = 0;
  /// Ticks for which a CPU has shown that it is about to strike.
  int bracing = 0;

  /// A press waits here until it can be acted on.
  Press buffered{};
  int buffer_left = 0;
  int skill_wait = 0;
  int dash_wait = 0;
  /// Ticks left of each.
  sim::Table<Status, int> status;
  /// Points from pickups; healing has none.
  sim::Table<Stat, int> bonus;

  int last_hurt_by = nobody;
  float damage_dealt = 0;
  int knockouts = 0;
  int dodges = 0;
  /// The tick of the fight on which it was knocked out.
  int out_at = 0;

  bool standing() const { return doing != Doing::out; }
  PENTACADE_FIELDS(Fighter, position, velocity, height, climb, heading, health, energy, doing,
                   since, lasts, met, connected, flurry, bracing, buffered, buffer_left, skill_wait,
                   dash_wait, status, bonus, last_hurt_by, damage_dealt, knockouts, dodges, out_at)
};

/// The ring of a skill or a finisher.
struct Wave {
  int owner = 0;
  Doing move = Doing::skill;
  Vec2 centre;
  int age = 0;
  Seats passed = 0;
  PENTACADE_FIELDS(Wave, owner, move, centre, age, passed)
};

struct Pickup {
  /// Into `Setup::loot`.
  int loot = 0;
  Vec2 position;
  /// Ticks until it has come down.
  int falling = 0;
  PENTACADE_FIELDS(Pickup, loot, position, falling)
};

struct State {
  Setup setup;
  sim::Random random;
  Phase phase = Phase::fight;
  /// The story's line that is showing.
  int line = 0;
  /// Ticks of fighting so far.
  int clock = 0;
  std::vector<Fighter> fighters;
  std::vector<Wave> waves;
  std::vector<Pickup> pickups;
  int spawn_wait = 0;
  /// Once it is over: one bit for each team that has won or shares a draw.
  Seats leaders = 0;
  bool timed_out = false;

  int seats() const { return static_cast<int>(fighters.size()); }
  int team_of(int seat) const { return setup.entrants[seat].team; }
  bool foes(int seat, int other) const { return team_of(seat) != team_of(other); }
  PENTACADE_FIELDS(State, setup, random, phase, line, clock, fighters, waves, pickups, spawn_wait,
                   leaders, timed_out)
};

struct Input {
  Vec2 move;
  bool strike = false;
  bool skill = false;
  bool dash = false;
  /// A CPU holds this before it strikes, which shows.
  bool brace = false;
  /// Drops this item of `Setup::loot`; any other number leaves the choice to chance.
  std::optional<int> spawn;
  /// The story's line to go on to. A number past its end starts the fight.
  std::optional<int> line;
  PENTACADE_FIELDS(Input, move, strike, skill, dash, brace, spawn, line)
};

PENTACADE_ENUM(EventKind, line_told, fight_began, braced, move_began, swung, wave_loosed, dashed,
               hit, dodged, smarted, healed, charged, hit_wall, landed, knocked_out, dropped,
               picked_up, decided);

struct Event {
  EventKind what{};
  /// To whom it happened, and who did it.
  int seat = nobody;
  int by = nobody;
  Doing move{};
  /// Health lost or won, or a speed.
  float amount = 0;
  /// A side of the arena, or an item of `Setup::loot`.
  int index = 0;
};

using Events = std::vector<Event>;

}  // namespace tubbyverse
