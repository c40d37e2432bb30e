// The server's side: who sits in a match or the lobby, and what becomes of their entries.
#include <numeric>

#include "engine/net/series.hpp"
#include "games/dude/online/online.hpp"
#include "games/dude/rules/arenas/plaza/plaza.hpp"
#include "games/dude/rules/tuning.hpp"

namespace dude {
namespace {

/// Leaves room to count a match's gifts on top.
constexpr int most_carried = 1'000'000;

/// A client that tells of no kit has what a new player would.
Kit brought_by(const net::Person& person) {
  const auto told = sim::from_json<Kit>(person.kit);
  Kit kit = told ? *told : kit_of(fold({}));
  for (const Booster booster : sim::all_of<Booster>) {
    kit.boosters[booster] = std::clamp(kit.boosters[booster], 0, most_carried);
  }
  kit.lifelines = std::clamp(kit.lifelines, 0, most_carried);
  if (std::ssize(kit.goals) > goals_at_a_time) kit.goals.resize(goals_at_a_time);
  return kit;
}

bool stands_still(const Player& player) {
  const Body& body = player.body;
  const int ticks_left =
      std::accumulate(body.boosts.rows.begin(), body.boosts.rows.end(),
                      player.shove_rest + body.jump_wish + body.stagger + body.grace);
  return body.grounded() && body.stance == Stance::upright && body.velocity == Vec3{} &&
         ticks_left == 0;
}

/// The lobby's hazards stay where they are, or turn about that place.
bool is_within_reach(const Body& body, const Hazard& hazard) {
  const float reach = std::abs(hazard.reach) + tuning::hazards[hazard.danger].radius +
                      tuning::body::radius * tuning::body::hit_mercy;
  return sim::within(flat(body.position), flat(hazard.at), reach);
}

/// Two who touch ease apart without end, and the last millimetre does not matter.
bool are_jostling(const Body& a, const Body& b) {
  return std::abs(a.position.y - b.position.y) < tuning::body::height &&
         sim::within(flat(a.position), flat(b.position), 2 * tuning::body::radius - 0.001F);
}

}  // namespace

net::Seating Online::seating(const std::string& mode) {
  const bool show = sim::named<Mode>(mode) == Mode::show;
  return {.seats = most_seats, .fewest = show ? most_seats : fewest_seats, .bots = true};
}

std::vector<net::RoomOption> Online::options() {
  return {{std::string(net::series_key), {"3", "5", "8", "2"}},
          {std::string(net::rounds_key), {"host", "vote"}},
          {"falls", {"out", "return"}},
          {"kits", {"same", "own"}}};
}

Setup Online::setup(const net::Booking& booking) {
  const bool own_kits = net::value_of(booking.request.settings, "kits") == "own";
  Setup setup{.mode = sim::named<Mode>(booking.request.mode).value_or(Mode::disco),
              .level = sim::named<Level>(booking.request.level).value_or(Level::normal),
              .seed = booking.request.seed,
              .secret = booking.secret,
              .online = true,
              .checkpoints = net::value_of(booking.request.settings, "falls") == "return"};
  for (const net::Person& person : booking.people) {
    const Kit kit = brought_by(person);
    setup.entrants.push_back({.name = person.name, .kit = own_kits ? kit : levelled(kit)});
  }
  add_rivals(setup, booking.bots);
  return setup;
}

void Online::hold(State& state, int seat, net::Hold hold) {
  Player& player = state.seen.players[seat];
  player.away = hold == net::Hold::kept;
  player.bot = hold == net::Hold::left;
  if (!player.bot) return;
  player.kit.boosters = {};
  player.kit.lifelines = 0;
}

Setup Online::lobby() {
  return {.lobby = true, .online = true, .entrants = std::vector<Entrant>(most_seats)};
}

void Online::seat_in_lobby(State& state, int seat, const net::Person* person, Events& events) {
  Player& player = state.seen.players[seat];
  if (person == nullptr) {
    player = {.trim = seat};
    return;
  }
  player.name = person->name;
  player.kit = brought_by(*person);
  if (player.status == Status::playing) return;
  player.status = Status::playing;
  player.body.position =
      plaza_spawn + lift(sim::from_heading(2.4F * seat) * (seat > 0 ? 2.F : 0), 3);
  events.push_back({EventKind::joined, seat, player.body.position});
}

bool Online::is_at_rest(const State& state) {
  const Seen& seen = state.seen;
  for (auto player = seen.players.begin(); player != seen.players.end(); ++player) {
    if (player->status != Status::playing) continue;
    const auto threatens = [&](const Hazard& hazard) {
      return is_within_reach(player->body, hazard);
    };
    const auto jostles = [&](const Player& other) {
      return other.status == Status::playing && are_jostling(player->body, other.body);
    };
    if (!stands_still(*player) || sim::any(seen.terrain.hazards, threatens) ||
        std::any_of(seen.players.begin(), player, jostles)) {
      return false;
    }
  }
  return true;
}

/// Spins were once numbered alike on every device, and each was paid for.
std::optional<std::string> Online::second_id(const Entry& entry) {
  if (entry.kind != EntryKind::spin) return std::nullopt;
  return entry.id + ":" + sim::hash(entry);
}

}  // namespace dude
