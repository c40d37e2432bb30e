// A match of Mr. Dude: what every seat may see, and apart from it what none may.
#pragma once

#include <cassert>
#include <string>

#include "engine/sim/random.hpp"
#include "games/dude/rules/arenas/ball/ball.hpp"
#include "games/dude/rules/arenas/crown/crown.hpp"
#include "games/dude/rules/arenas/disco/disco.hpp"
#include "games/dude/rules/arenas/floors/floors.hpp"
#include "games/dude/rules/arenas/house/house.hpp"
#include "games/dude/rules/arenas/plaza/plaza.hpp"
#include "games/dude/rules/arenas/race/course.hpp"
#include "games/dude/rules/arenas/spinner/spinner.hpp"
#include "games/dude/rules/movement.hpp"

namespace dude {

struct Entrant {
  std::string name;
  bool bot = false;
  Kit kit;
  PENTACADE_FIELDS(Entrant, name, bot, kit)
};

struct Setup {
  Mode mode{};
  Level level{};
  /// Chooses the arenas, the courses and the bots' tempers, all of which anyone may know.
  std::uint32_t seed = 1;
  /// Seeds the secrets.
  std::uint64_t secret = 0;
  bool lobby = false;
  /// Its lobby then waits for a room, and not for the clock.
  bool online = false;
  /// Fixes where a bridge stands.
  std::optional<Site> site;
  /// Tosses everyone about without a rest, which is the most that ragdolls can be asked to do.
  bool quake = false;
  /// A fall in a race returns one to the last landing. In a show it always does.
  bool checkpoints = false;
  std::vector<Entrant> entrants;
  PENTACADE_FIELDS(Setup, mode, level, seed, secret, lobby, online, site, quake, checkpoints,
                   entrants)
};

/// `offered` is out with a lifeline on offer, and `through` has won the round.
PENTACADE_ENUM(Status, queueing, playing, offered, returning, through, out);
PENTACADE_ENUM(Cause, fall, water, lava, fire, floor, villain, time, outrun, outscored);
/// The arena has taken his body. Otherwise it stays, caught or merely beaten.
constexpr bool is_swallowed(Cause cause) {
  return sim::is_among(cause, Cause::fall, Cause::water, Cause::lava, Cause::fire, Cause::floor);
}
constexpr bool is_unhurt(Cause cause) {
  return sim::is_among(cause, Cause::time, Cause::outrun, Cause::outscored);
}

/// Whom one who is out has backed to win.
struct Backing {
  int trim = 0;
  /// `State::number`, under which it is paid.
  int match = 0;
  PENTACADE_FIELDS(Backing, trim, match)
};

struct Player {
  std::string name;
  bool bot = false;
  /// A person whose seat a bot is holding.
  bool away = false;
  /// Picks his colour, whichever seat a client shows him in.
  int trim = 0;
  /// What is left of what was brought, with what has been found.
  Kit kit;
  Body body;
  Status status{};
  /// The tick at which the status was set, and for one who is out, the round and the cause.
  int status_tick = 0;
  int status_round = 0;
  Cause cause{};
  /// From 1, once through or out.
  int place = 0;
  int coins = 0;
  Boosters boosters_gained;
  bool lifeline_used = false;
  /// Ticks until the next shove.
  int shove_rest = 0;
  /// In play, but out of everyone's sight and reach.
  bool hidden = false;
  Feats feats;
  std::optional<Backing> backing;
  /// The tick from which he may cheer again.
  int cheers_at = 0;
  PENTACADE_FIELDS(Player, name, bot, away, trim, kit, body, status, status_tick, status_round,
                   cause, place, coins, boosters_gained, lifeline_used, shove_rest, hidden, feats,
                   backing, cheers_at)
};

/// An `intro` counts down to `play`. A show has an `interlude` after each round.
PENTACADE_ENUM(Phase, queue, intro, play, interlude, over);

/// What an arena has beside its terrain. Each derives from `ArenaPart`.
using ArenaState = std::variant<Plaza, Course, Disco, House, Floors, Spinner, Crown, Pitch>;

/// So many get through a round, and it stops before it leaves fewer than `least`.
struct Stakes {
  int quota = 0;
  int least = 0;
  PENTACADE_FIELDS(Stakes, quota, least)
};

struct Seen {
  Mode mode{};
  Level level{};
  bool online = false;
  bool checkpoints = false;
  /// On a client that only watches, where the first seat is a stranger's like the rest.
  bool onlooking = false;
  int tick = 0;
  Arena arena{};
  /// From 0. Only a show has more than one.
  int round = 0;
  Stakes stakes;
  Phase phase{};
  int phase_tick = 0;
  /// Ticks of play that the round allows, or 0 for no limit.
  int time_limit = 0;
  std::vector<Player> players;
  Terrain terrain;
  std::vector<Pickup> pickups;
  ArenaState arena_state;

  /// For the current arena's own code.
  template <class Part>
  Part& get() {
    assert(std::holds_alternative<Part>(arena_state));
    return *std::get_if<Part>(&arena_state);
  }
  template <class Part>
  const Part& get() const {
    assert(std::holds_alternative<Part>(arena_state));
    return *std::get_if<Part>(&arena_state);
  }

  int phase_age() const { return tick - phase_tick; }
  /// Whether the seat is played at this screen. A client's own seat is its first.
  bool is_local(int seat) const {
    return online ? seat == 0 && !onlooking : seat >= 0 && seat < seats() && !players[seat].bot;
  }
  /// A show is over, and everyone stands at its podium.
  bool is_ceremony() const { return mode == Mode::show && phase == Phase::over; }
  int seats() const { return static_cast<int>(players.size()); }
  PENTACADE_FIELDS(Seen, mode, level, online, checkpoints, onlooking, tick, arena, round, stakes,
                   phase, phase_tick, time_limit, players, terrain, pickups, arena_state)
};

struct State {
  Seen seen;
  /// The arenas so far.
  std::vector<Arena> programme;
  std::optional<Site> site;
  bool quake = false;
  /// Draws the arenas and their layouts.
  sim::Random layouts;
  /// Draws each safe colour as it is called, and the villain's whims.
  sim::Random secrets;
  /// For each seat, the furniture that holds its key.
  std::vector<int> keys;
  /// Tells this match from others, wherever it is played or resumed.
  int number = 0;
  /// The people are waiting for the bots' result.
  bool skipping = false;
  PENTACADE_FIELDS(State, seen, programme, site, quake, layouts, secrets, keys, number, skipping)
};

// clang-format off
PENTACADE_ENUM(EventKind,
               joined, arena_opened, started, round_closed,
               jumped, dived, landed, bounced, pushed, floored, shoved,
               coin, gift, boosted, slab_sprung,
               put_out, came_back, got_through, cheered,
               color_called, tiles_dropped, floor_restored, bouncer_hurled,
               searched, key_found, hid, unhid, door_barred, door_opened, door_battered,
               slice_warned, crown_taken, crown_dropped, ball_kicked, goal, golden_goal,
               villain_entered, villain_spotted);
// clang-format on

struct Event {
  EventKind what{};
  /// The seat to whom it happened, or -1.
  int seat = -1;
  Vec3 at;
  /// The slab, furniture, booster or landing speed, where there is one.
  int detail = 0;
};

using Events = std::vector<Event>;

}  // namespace dude
