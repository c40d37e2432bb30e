// A guest searches the furniture that its clues allow, runs or hides when the villain comes near,
// and makes for the front door with the key.
#include "games/dude/rules/arenas/house/pathfinding.hpp"
#include "games/dude/rules/bots.hpp"
#include "games/dude/rules/queries.hpp"

namespace dude {
namespace {

/// About as far as the screen shows.
constexpr float noticed_reach = 11;
/// A rival dithers before each errand for this many of its reaction times. Luck finds the key, so
/// without this the best rival of one level would be out as soon as that of the next.
constexpr sim::Table<Level, int> dithering{{Level::easy, 7}, {Level::normal, 4}, {Level::hard, 0}};

bool fits_the_clues(const Guest& guest, int candidate) {
  const auto furniture = house_furniture();
  for (int index = 0; index < static_cast<int>(furniture.size()); ++index) {
    if (!guest.has_searched(index)) continue;
    const bool near =
        sim::within(furniture[index].at, furniture[candidate].at, tuning::house::warm_reach);
    if (near != guest.felt_warm(index)) return false;
  }
  return true;
}

bool is_hunting(const Villain& villain) {
  return villain.state != VillainState::absent && villain.state != VillainState::stunned;
}

void choose_errand(Bot& bot, const Seen& seen) {
  const Guest& guest = seen.get<House>().guests[bot.seat];
  const Vec2 at = flat(seen.players[bot.seat].body.position);
  const Villain& villain = seen.get<House>().villain;
  const bool reasons = !bot.random.chance(bot.personality.sloppiness);
  // They scatter at the start, or all would crowd the same dresser.
  const float whim = guest.searched == 0 ? 80 : 10;
  const auto furniture = house_furniture();
  float least = 1e9F;
  for (int index = 0; index < static_cast<int>(furniture.size()); ++index) {
    if (!furniture[index].is_searched() || guest.has_searched(index)) continue;
    if (reasons && !fits_the_clues(guest, index)) continue;
    const Vec2 spot = furniture[index].approach();
    float cost =
        walking_distance(at, spot) + bot.random.between(0, 3 + whim * bot.personality.sloppiness);
    if (is_hunting(villain) && sim::within(at, villain.position, noticed_reach + 4)) {
      cost += 2 * std::max(0.0F, 14 - walking_distance(villain.position, spot));
    }
    if (cost >= least) continue;
    least = cost;
    bot.intent.mark = index;
    bot.intent.goal = spot;
  }
}

/// Somewhere that it reaches well before he does. A hiding place is best if he will not see it
/// used.
void choose_refuge(Bot& bot, const Seen& seen) {
  const Vec2 at = flat(seen.players[bot.seat].body.position);
  const Vec2 villain = seen.get<House>().villain.position;
  float best = -1e9F;
  const auto weigh = [&](Vec2 spot, float bonus) {
    const float mine = walking_distance(at, spot);
    const float lead = walking_distance(villain, spot) - mine;
    const float toward = sim::dot(direction_toward(at, spot), sim::direction(villain - at));
    float worth = 2 * lead + std::min(mine, 12.0F) * 0.5F - 5 * std::max(0.0F, toward) + bonus;
    worth += bot.random.fraction() * bot.personality.sloppiness * 8;
    if (spot == bot.intent.goal) worth += 3;
    if (worth <= best) return;
    best = worth;
    bot.intent.goal = spot;
  };
  for (const Room room : sim::all_of<Room>) {
    weigh(open_floor(room), room == Room::panic_room ? -2 : 0);
  }
  for (const Furniture& piece : house_furniture()) {
    if (!piece.is_hiding_place() || in_sight(villain, piece.approach())) continue;
    if (walking_distance(at, piece.approach()) < 7) weigh(piece.approach(), 7);
  }
}

bool is_in_danger(const Bot& bot, const Seen& seen) {
  const Villain& villain = seen.get<House>().villain;
  const Vec2 at = flat(seen.players[bot.seat].body.position);
  if (!is_hunting(villain) || !sim::within(at, villain.position, noticed_reach)) return false;
  const float berth = (bot.intent.fleeing ? 13.0F : 10.0F) - 5 * bot.personality.haste;
  return villain.quarry == bot.seat || walking_distance(at, villain.position) < berth;
}

Input flee(Bot& bot, const Seen& seen, const std::optional<Usable>& thing) {
  const Player& player = seen.players[bot.seat];
  const Villain& villain = seen.get<House>().villain;
  const Vec2 at = flat(player.body.position);
  if (--bot.intent.wait <= 0) {
    bot.intent.wait = 12 + bot.personality.reaction;
    choose_refuge(bot, seen);
  }
  const bool chased = villain.quarry == bot.seat;
  Input input{.move = direction_toward(at, bot.intent.goal)};
  if (sim::within(at, villain.position, 3) && in_sight(at, villain.position)) {
    input.move = sim::direction(input.move + sim::direction(at - villain.position) * 0.8F);
  }
  input.move *= bot.personality.pace;
  if (thing && thing->use == Use::hide) input.use = !chased || bot.personality.sloppiness > 0.6F;
  if (thing && thing->use == Use::bar_door) input.use = room_at(villain.position) != room_at(at);
  const bool cornered = chased && sim::within(at, villain.position, 2.6F);
  if (cornered && bot.random.chance(0.12F * (1 - bot.personality.sloppiness))) {
    for (const Booster booster : {Booster::turbo, Booster::bubble, Booster::horn}) {
      if (can_boost(seen, player, booster)) input.booster = booster;
    }
  }
  return input;
}

}  // namespace

Input think_in_house(Bot& bot, const Seen& seen) {
  Intent& intent = bot.intent;
  const Player& player = seen.players[bot.seat];
  const Vec2 at = flat(player.body.position);
  const Guest& guest = seen.get<House>().guests[bot.seat];
  const auto thing = usable(seen, bot.seat);

  // `count` runs up for as long as the truth differs from what it believes.
  intent.count = is_in_danger(bot, seen) == intent.fleeing ? 0 : intent.count + 1;
  if (intent.count > bot.personality.reaction) {
    intent = {.since = intent.since, .fleeing = !intent.fleeing};
  }
  if (player.hidden) return {.use = !intent.fleeing};
  const bool nearly_done =
      guest.task != Task::none && guest.task_length(player.kit, seen.level) - guest.task_ticks < 20;
  if (intent.fleeing && !nearly_done) return flee(bot, seen, thing);
  if (guest.task != Task::none) {
    if (!intent.fleeing) {
      intent.wait = bot.personality.reaction * (player.bot ? dithering[seen.level] : 1);
    }
    return {};
  }
  if (--intent.wait > 0) return {};

  if (guest.has_key) {
    intent.goal = front_door - Vec2{0, 1.2F};
  } else if (intent.mark < 0 || guest.has_searched(intent.mark)) {
    choose_errand(bot, seen);
  }
  const bool there = sim::within(at, intent.goal, 1.1F);
  const bool wanted =
      thing && (thing->use == Use::lift_bar ||
                (there && (thing->use == Use::search || thing->use == Use::unlock)));
  return {.move = direction_toward(at, intent.goal) * bot.personality.pace, .use = wanted};
}

}  // namespace dude
