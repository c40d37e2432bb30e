#include "games/gladiator/rules/route.hpp"

#include "games/gladiator/rules/build.hpp"
#include "games/gladiator/rules/relics.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

struct Recruit {
  Kind kind{};
  /// The act's first row in which it can be met, so that new foes come one at a time.
  int from_row = 0;
  /// It keeps behind a fighter.
  bool supports = false;
};

struct ActRoute {
  std::span<const Recruit> recruits;
  /// For each row before the boss's: a group's threats come to this, or to one less.
  std::array<int, fights_in_act - 1> threats{};
  std::array<Kind, 2> bosses{};
};

using K = Kind;
// clang-format off
constexpr std::array<Recruit, 6> forest_foes{{{K::goblin}, {K::archer, 1, true}, {K::boar, 1},
    {K::skeleton, 2}, {K::wolf, 3}, {K::trapper, 4, true}}};
constexpr std::array<Recruit, 9> camp_foes{{{K::orc}, {K::goblin}, {K::boar}, {K::wolf},
    {K::skeleton}, {K::archer, 0, true}, {K::trapper, 0, true}, {K::sapper, 1, true},
    {K::shaman, 2, true}}};
constexpr std::array<Recruit, 9> castle_foes{{{K::knight}, {K::skeleton}, {K::orc, 2}, {K::wolf, 1},
    {K::archer, 0, true}, {K::trapper, 0, true}, {K::wraith, 1, true}, {K::sapper, 2, true},
    {K::shaman, 3, true}}};
constexpr std::array<Recruit, 11> endless_foes{{{K::goblin}, {K::skeleton}, {K::wolf}, {K::boar},
    {K::orc}, {K::knight}, {K::archer, 0, true}, {K::trapper, 0, true}, {K::shaman, 0, true},
    {K::sapper, 0, true}, {K::wraith, 0, true}}};

constexpr sim::Table<Act, ActRoute> routes{
    {Act::forest, {forest_foes, {3, 7, 8, 9, 10}, {K::goblin_king, K::pack_mother}}},
    {Act::camp, {camp_foes, {10, 11, 12, 13, 13}, {K::troll, K::warlord}}},
    {Act::castle, {castle_foes, {10, 12, 13, 14, 15}, {K::bone_king, K::pale_queen}}},
};

/// Each row's three waypoints are drawn from its bag.
using P = Path;
constexpr std::array second_row{P::event, P::treasure, P::rest};
constexpr std::array third_row{P::elite, P::event, P::rest, P::treasure};
constexpr std::array fourth_row{P::event, P::merchant, P::rest, P::treasure};
constexpr std::array fifth_row{P::elite, P::event, P::treasure, P::merchant};
constexpr std::array last_row{P::rest, P::merchant, P::treasure};
constexpr std::array<std::span<const Path>, fights_in_act - 1> bags{
    second_row, third_row, fourth_row, fifth_row, last_row};
// clang-format on

/// An elite's group is this much smaller.
constexpr int elite_relief = 2;
constexpr int relics_on_offer = 3;

using Group = std::vector<Kind>;

/// Every group of up to three with a fighter in front, and supporters behind any other fighter.
std::vector<Group> groups_for(std::span<const Recruit> recruits, int row, int threat) {
  std::vector<Group> groups;
  Group group;
  const auto grow = [&](const auto& self, int left, bool supported) -> void {
    if (left <= 1 && !group.empty()) groups.push_back(group);
    if (group.size() == most_foes) return;
    for (const Recruit& recruit : recruits) {
      const int cost = facts_of(recruit.kind).threat;
      const bool fits = recruit.supports ? !group.empty() : !supported;
      if (recruit.from_row > row || cost > left || !fits) continue;
      if (recruit.supports && sim::contains(group, recruit.kind)) continue;
      group.push_back(recruit.kind);
      self(self, left - cost, recruit.supports);
      group.pop_back();
    }
  };
  grow(grow, threat, false);
  return groups;
}

int first_fight_of_act(const Run& run) { return run.won - row_of(run); }

}  // namespace

Location whereabouts_of(const Run& run) {
  // Past a boss he is still in its land, until he reaches the gate.
  if (opens_act(run) && !run.rested) return {act_at(run.won - 1), fights_in_act * leg_length};
  return {act_at(run.won), static_cast<float>(row_of(run)) * leg_length};
}

Waypoint waypoint_at(const Run& run, int row, int lane) {
  Waypoint point;
  if (row == 0) return point;
  sim::Random dice = dice_at(run, first_fight_of_act(run) + row, Roll::map);
  std::vector<Path> paths(bags[row - 1].begin(), bags[row - 1].end());
  dice.shuffle(paths);
  point.path = paths[lane];
  point.from[row == 1 ? middle_lane : lane] = true;
  // Between two lanes one way crosses, so that no two ways do.
  for (int upper = 0; upper + 1 < lane_count && row > 1; ++upper) {
    const bool down = dice.below(2) == 0;
    if (lane == (down ? upper + 1 : upper)) point.from[down ? upper : upper + 1] = true;
  }
  return point;
}

std::vector<int> ways_on(const Run& run) {
  const int row = row_of(run);
  if (row == 0) return {middle_lane};
  std::vector<int> ways;
  for (int lane = 0; lane < lane_count; ++lane) {
    if (waypoint_at(run, row, lane).from[run.lanes[row - 1]]) ways.push_back(lane);
  }
  return ways;
}

Kind boss_of(const Run& run) {
  return dice_at(run, first_fight_of_act(run), Roll::map).pick(routes[act_at(run.won)].bosses);
}

std::vector<Foe> foes_at(const Run& run, int row, int lane, bool elite) {
  const int fight = first_fight_of_act(run) + row;
  const bool last = row == fights_in_act - 1;
  sim::Random dice = dice_at(run, fight, Roll::foes, last ? 0 : lane);
  Group group{boss_of(run)};
  if (!last) {
    const bool endless = run.mode == Mode::endless;
    const ActRoute& route = routes[endless ? Act::camp : act_at(fight)];
    const int relief = waypoint_at(run, row, lane).path == Path::elite ? elite_relief : 0;
    // No group is of one foe, but the very first.
    const int threat =
        fight == 0 && !endless ? route.threats[row] : std::max(7, route.threats[row] - relief);
    group = dice.pick(
        groups_for(endless ? std::span<const Recruit>(endless_foes) : route.recruits, row, threat));
  }
  std::vector<Foe> foes(most_foes);
  for (int mark = 0; mark < most_foes; ++mark) foes[mark].cell = front_cell + mark;
  Growth growth = growth_at(run, fight);
  if (last) growth.health = percent(growth.health, 100 + twist_total(run, Does::boss_health));
  // A boss leaves room in front for a minion.
  int mark = last ? 1 : 0;
  for (const Kind kind : group) {
    Foe& foe = foes[mark] = make_foe(kind, front_cell + mark, elite && mark == 0, growth);
    ++mark;
    const KindFacts& facts = facts_of(kind);
    const auto pattern = facts.patterns[0];
    if (!facts.punctual) foe.beat = dice.below(static_cast<int>(pattern.size())) - 1;
    // A great blow never comes before its warning, and the very first is one to step from.
    if (foe.beat >= 0 && facts_of(pattern[foe.beat]).warns) --foe.beat;
    if (fight == 0) foe.beat = -1;
    show_next_move(foe);
  }
  return foes;
}

std::vector<Relic> relics_offered(const Run& run, int count, int salt) {
  std::vector<Relic> lacking;
  for (const Relic relic : sim::all_of<Relic>) {
    const bool open = facts_of(relic).renown <= run.renown;
    if (open && !sim::contains(run.relics, relic)) lacking.push_back(relic);
  }
  dice_for(run, Roll::relics, salt).shuffle(lacking);
  lacking.resize(std::min(lacking.size(), static_cast<std::size_t>(count)));
  return lacking;
}

std::vector<Relic> spoils_of(const Run& run) {
  return relics_offered(run, relics_on_offer + twist_total(run, Does::offers));
}

}  // namespace gladiator
