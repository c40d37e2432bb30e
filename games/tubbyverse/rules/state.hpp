// A fight as it stands, what a seat may ask of it, and what it reports. It has no secrets.
#pragma once

#include "engine/sim/random.hpp"
#include "games/tubbyverse/rules/setup.hpp"

namespace tubbyverse {

PENTACADE_ENUM(Doing, free, attacking, charging, dash, guard, stunned, dazed, flying, down, rising,
               out);
/// An `ender` is the last strike of a combo, and a `smash` a charged one.
PENTACADE_ENUM(Attack, strike, ender, smash, skill, finisher, thrown, hazard);
/// What can be picked up and thrown.
PENTACADE_ENUM(Toy, jar, bomb, snowball);
PENTACADE_ENUM(Press, none, strike, skill, dash);
PENTACADE_ENUM(Status, burning, poisoned, chilled, guarded, hasted);
PENTACADE_ENUM(Phase, story, fight, over);

/// One bit a seat.
using Seats = std::uint8_t;
constexpr Seats bit_of(int seat) { return static_cast<Seats>(1U << static_cast<unsigned>(seat)); }

/// Names one row of moves.hpp, and who made it.
struct Cause {
  /// `nobody` for a hazard.
  int by = nobody;
  Attack attack{};
  /// A strike's place in its combo, or a thrown `Toy`.
  int index = 0;
  PENTACADE_FIELDS(Cause, by, attack, index)
};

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
  /// Its latest attack.
  Cause move;
  /// Ticks for which Strike has been held since it opened a combo.
  int held = 0;
  std::optional<Toy> carrying;
  /// A boss is roused once, at half its health.
  bool roused = false;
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
  /// With the blows that its guard stopped.
  int dodges = 0;
  /// The tick of the fight on which it was knocked out.
  int out_at = 0;

  bool standing() const { return doing != Doing::out; }
  PENTACADE_FIELDS(Fighter, position, velocity, height, climb, heading, health, energy, doing,
                   since, lasts, move, held, carrying, roused, met, connected, flurry, bracing,
                   buffered, buffer_left, skill_wait, dash_wait, status, bonus, last_hurt_by,
                   damage_dealt, knockouts, dodges, out_at)
};

/// A ring that spreads from where something has landed.
struct Wave {
  Cause cause;
  Vec2 centre;
  int age = 0;
  Seats passed = 0;
  PENTACADE_FIELDS(Wave, cause, centre, age, passed)
};

/// An arrow, a bolt, a thrown toy or a rolling boulder.
struct Missile {
  Cause cause;
  Vec2 position;
  Vec2 velocity;
  /// Ticks in flight, which are negative while a hazard gives its warning, and when it lands.
  int age = 0;
  int lasts = 0;
  Seats met = 0;
  PENTACADE_FIELDS(Missile, cause, position, velocity, age, lasts, met)
};

/// A mine, or a vent that is about to erupt. It goes off at the age of `lasts`, if not before.
struct Trap {
  Cause cause;
  Vec2 position;
  int age = 0;
  int lasts = 0;
  PENTACADE_FIELDS(Trap, cause, position, age, lasts)
};

/// A toy on the ground.
struct Prop {
  Toy toy{};
  Vec2 position;
  /// Ticks until it has come down.
  int falling = 0;
  PENTACADE_FIELDS(Prop, toy, position, falling)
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
  std::vector<Missile> shots;
  std::vector<Trap> traps;
  std::vector<Pickup> pickups;
  std::vector<Prop> props;
  int spawn_wait = 0;
  /// Once it is over: one bit for each team that has won or shares a draw.
  Seats leaders = 0;
  bool timed_out = false;

  int seats() const { return static_cast<int>(fighters.size()); }
  int team_of(int seat) const { return setup.entrants[seat].team; }
  /// A hazard, which is `nobody`'s, is everyone's foe.
  bool foes(int seat, int other) const { return seat == nobody || team_of(seat) != team_of(other); }
  PENTACADE_FIELDS(State, setup, random, phase, line, clock, fighters, waves, shots, traps, pickups,
                   props, spawn_wait, leaders, timed_out)
};

struct Input {
  Vec2 move;
  bool strike = false;
  bool skill = false;
  bool dash = false;
  /// Whether those buttons are still down: Strike then charges, and Dash ends in a guard.
  bool hold_strike = false;
  bool hold_dash = false;
  /// A CPU holds this before it strikes, which shows.
  bool brace = false;
  /// Drops this item of `Setup::loot`; any other number leaves the choice to chance.
  std::optional<int> spawn;
  /// The story's line to go on to. A number past its end starts the fight.
  std::optional<int> line;
  PENTACADE_FIELDS(Input, move, strike, skill, dash, hold_strike, hold_dash, brace, spawn, line)
};

/// `charged` is of energy, and `smash_ready` of a held Strike. `loosed` is the moment at which an
/// attack's wind-up ends, whatever it is.
PENTACADE_ENUM(EventKind, line_told, fight_began, braced, move_began, loosed, wave_began,
               shot_ended, dashed, guard_raised, charge_began, smash_ready, hit, dodged, blocked,
               guard_broken, interrupted, smarted, healed, charged, roused, hit_wall, landed,
               knocked_out, dropped, picked_up, toy_dropped, toy_taken, hazard_warned, ring_closing,
               decided);

struct Event {
  EventKind what{};
  /// To whom it happened, and the attack that did it.
  int seat = nobody;
  Cause cause;
  /// Health lost or won, or a speed.
  float amount = 0;
  /// A side of the arena, an item of `Setup::loot`, or a `Toy`.
  int index = 0;
  /// Where a wave began, a shot ended or a hazard waits.
  Vec2 place;
};

using Events = std::vector<Event>;

}  // namespace tubbyverse
