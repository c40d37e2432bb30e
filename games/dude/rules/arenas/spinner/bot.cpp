// A player on the spinner keeps to a sound slice, and stands to jump or duck each bar as it comes.
#include "games/dude/rules/bots.hpp"
#include "games/dude/rules/queries.hpp"

namespace dude::spinner_round {
namespace {

/// Ticks before a bar at which a jump or a duck is best begun.
constexpr int best_lead = 21;
/// A rival's presses stray by this many ticks however careful it is, as a person's do.
constexpr sim::Table<Level, float> rivals_slip{
    {Level::easy, 4}, {Level::normal, 3.5F}, {Level::hard, 3.4F}};

void choose_spot(Bot& bot, const Seen& seen) {
  const Vec2 at = flat(seen.players[bot.seat].body.position);
  const auto is_gone = [&](int slice) {
    return seen.terrain.slabs[slice % slice_count].sprung != never;
  };
  float least = 1e9F;
  for (int slice = 0; slice < slice_count; ++slice) {
    const float across = bot.random.between(0.3F, 0.7F);
    const Vec2 spot = point_in_slice(slice, bot.random.between(4.2F, 6.8F), across);
    const bool edge = is_gone(slice + 1) || is_gone(slice + slice_count - 1);
    const float cost = sim::distance(at, spot) + (edge ? 6 * (1 - bot.personality.sloppiness) : 0);
    if (is_gone(slice) || cost >= least) continue;
    least = cost;
    bot.intent.goal = spot;
  }
}

/// The way to the goal, round the hub and over what is left of the floor.
Vec2 way_round(const Bot& bot, const Seen& seen) {
  const Body& body = seen.players[bot.seat].body;
  const Vec2 at = flat(body.position);
  const float turn = sim::wrap_angle(sim::heading_of(bot.intent.goal) - sim::heading_of(at));
  const Vec2 step = sim::from_heading(sim::heading_of(at) + std::clamp(turn, -0.5F, 0.5F)) *
                    sim::length(bot.intent.goal);
  if (sim::within(step, at, 0.6F)) return {};
  if (!floor_under(seen.terrain, lift(at + sim::direction(step - at), 0.1F), 0, seen.tick)) {
    return arrive(body, point_in_slice(slice_at(at), 5.5F), bot.personality.pace);
  }
  return arrive(body, step, bot.personality.pace);
}

/// Its timing strays more as the bars quicken, and it may mistake one kind for the other.
void size_up(Bot& bot, const Seen& seen, int bar) {
  const auto& spinner = seen.get<Spinner>();
  const float tempo = spinner.speed(seen.level) / spinner.spacing();
  const float sloppiness = bot.personality.sloppiness;
  const float slip = seen.players[bot.seat].bot ? rivals_slip[seen.level] : 0;
  bot.intent.mark = bar;
  bot.intent.decided = false;
  bot.intent.style.hazard_look =
      best_lead + static_cast<int>(bot.random.normal() * (slip + sloppiness * (5 + 16 * tempo)));
  bot.intent.style.fooled = bot.random.chance(0.2F * tempo * sim::square(sloppiness));
}

}  // namespace

Input think(Bot& bot, const Seen& seen) {
  Intent& intent = bot.intent;
  const auto& spinner = seen.get<Spinner>();
  const Body& body = seen.players[bot.seat].body;
  const Vec2 at = flat(body.position);
  const int doom = seen.terrain.slabs[slice_at(intent.goal)].sprung;
  const bool alarmed = doom != never && seen.tick > doom - warning_ticks + bot.personality.reaction;
  if (alarmed || intent.goal == Vec2{}) choose_spot(bot, seen);

  const Spinner::Coming coming = spinner.next_at(at, seen.level);
  if (coming.bar != intent.mark) size_up(bot, seen, coming.bar);
  if (intent.decided || !body.grounded()) return {.move = way_round(bot, seen)};
  const bool high = (spinner.bars[coming.bar] == Bar::high) != intent.style.fooled;
  if (coming.ticks > intent.style.hazard_look) {
    const bool unsafe = seen.terrain.slabs[slice_at(at)].sprung != never;
    const bool time = coming.ticks > intent.style.hazard_look + (unsafe ? 6 : 16);
    return {.move = time ? way_round(bot, seen) : Vec2{}};
  }
  intent.decided = body.stance == Stance::upright && (!high || body.stagger == 0);
  return {.jump = intent.decided && !high, .dive = intent.decided && high};
}

}  // namespace dude::spinner_round
