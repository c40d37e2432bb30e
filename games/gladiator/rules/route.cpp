#include "games/gladiator/rules/route.hpp"

#include "games/gladiator/rules/bestiary.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

/// From the front mark to the back.
using Group = std::array<std::optional<Kind>, most_foes>;

struct ActRoute {
  /// The seed picks one of two groups for each fight before the boss's.
  std::array<std::array<Group, 2>, fights_in_act - 1> fights;
  /// In each, the front foe is the elite.
  std::array<Group, 2> elites;
  Kind boss{};
};

using K = Kind;
// clang-format off
constexpr sim::Table<Act, ActRoute> routes{
    {Act::forest, {.fights = {{{{{K::goblin}, {K::goblin}}},
                 {{{K::goblin, K::archer}, {K::goblin, K::goblin}}},
                 {{{K::skeleton, K::goblin}, {K::skeleton, K::archer}}},
                 {{{K::wolf, K::wolf}, {K::wolf, K::goblin, K::archer}}},
                 {{{K::skeleton, K::goblin, K::archer}, {K::skeleton, K::wolf}}}}},
     .elites = {{{K::skeleton, K::goblin}, {K::wolf, K::archer}}},
     .boss = K::goblin_king}},
    {Act::camp,   {.fights = {{{{{K::orc, K::goblin}, {K::orc, K::archer}}},
                 {{{K::goblin, K::sapper, K::archer}, {K::wolf, K::sapper, K::goblin}}},
                 {{{K::orc, K::shaman}, {K::skeleton, K::goblin, K::shaman}}},
                 {{{K::orc, K::sapper, K::archer}, {K::wolf, K::wolf, K::shaman}}},
                 {{{K::orc, K::orc}, {K::orc, K::sapper, K::shaman}}}}},
     .elites = {{{K::orc, K::shaman}, {K::orc, K::sapper}}},
     .boss = K::troll}},
    {Act::castle, {.fights = {{{{{K::knight, K::archer}, {K::knight, K::skeleton}}},
                 {{{K::skeleton, K::wraith}, {K::wolf, K::wraith}}},
                 {{{K::skeleton, K::skeleton, K::archer}, {K::knight, K::sapper, K::archer}}},
                 {{{K::knight, K::wraith}, {K::skeleton, K::skeleton, K::wraith}}},
                 {{{K::knight, K::knight}, {K::knight, K::orc, K::shaman}}}}},
     .elites = {{{K::knight, K::wraith}, {K::wraith, K::skeleton, K::skeleton}}},
     .boss = K::bone_king}},
};
// clang-format on

constexpr std::size_t relics_on_offer = 3;

Act act_at(int fight) { return static_cast<Act>(fight / fights_in_act % sim::count_of<Act>); }

/// Endless mixes every kind: a fighter in front, and anyone behind.
Group random_group(sim::Random& dice) {
  constexpr std::array fighters{K::goblin, K::skeleton, K::wolf, K::orc, K::knight};
  constexpr int ordinary_kinds = static_cast<int>(K::goblin_king);
  Group group{dice.pick(fighters)};
  const int size = 2 + dice.below(2);
  for (int mark = 1; mark < size; ++mark) {
    group[mark] = static_cast<Kind>(dice.below(ordinary_kinds));
  }
  return group;
}

}  // namespace

Location whereabouts_of(const Run& run) {
  // Past a boss he is still in its land, until he reaches the gate.
  if (opens_act(run) && !run.rested) return {act_at(run.won - 1), fights_in_act * leg_length};
  return {act_at(run.won), static_cast<float>(run.won % fights_in_act) * leg_length};
}

std::vector<Foe> foes_awaiting(const Run& run, bool elite) {
  sim::Random dice = dice_for(run, Roll::foes, elite ? 1 : 0);
  const ActRoute& route = routes[act_at(run.won)];
  const int pick = dice.below(2);
  Group group{std::nullopt, route.boss};
  if (!is_boss_fight(run)) {
    group = elite ? route.elites[pick] : route.fights[run.won % fights_in_act][pick];
    if (run.mode == Mode::endless) group = random_group(dice);
  }
  std::vector<Foe> foes(most_foes);
  for (int mark = 0; mark < most_foes; ++mark) {
    if (!group[mark]) continue;
    Foe& foe = foes[mark] = make_foe(*group[mark], elite && mark == 0, growth_of(run));
    const KindFacts& kind = facts_of(foe.kind);
    const auto pattern = kind.patterns[0];
    if (!kind.punctual) foe.beat = dice.below(static_cast<int>(pattern.size())) - 1;
    // A great blow never comes before its warning.
    if (foe.beat >= 0 && facts_of(pattern[foe.beat]).warns) --foe.beat;
    show_next_move(foe);
  }
  return foes;
}

std::vector<Path> paths_at(const Run& run) {
  if (is_boss_fight(run)) return {Path::rest, Path::treasure};
  if (opens_act(run) || run.won % 2 != 0) return {};
  return {Path::elite, Path::rest, Path::treasure};
}

std::vector<Relic> relics_offered(const Run& run) {
  std::vector<Relic> lacking;
  for (const Relic relic : sim::all_of<Relic>) {
    if (!sim::contains(run.relics, relic)) lacking.push_back(relic);
  }
  dice_for(run, Roll::relics).shuffle(lacking);
  lacking.resize(std::min(lacking.size(), relics_on_offer));
  return lacking;
}

int treasure_of(const Run& run) { return percent(treasure_gold, growth_of(run).gold); }

}  // namespace gladiator
