// What the menu shows of a profile: runs to go on with, honours, what is unlocked, and past runs.
#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/rules/profile.hpp"
#include "games/gladiator/rules/route.hpp"

namespace gladiator {
namespace {

int most_fights(const LevelTally& level, Mode mode) {
  const auto& runs = level.runs_by_fights[mode];
  return runs.empty() ? 0 : runs.rbegin()->first;
}

std::optional<Unfinished> summary_of(const Run* run) {
  if (run == nullptr) return std::nullopt;
  return Unfinished{.level = run->level,
                    .rank = run->rank,
                    .champion = run->champion,
                    .act = act_at(run->won),
                    .fight = 1 + (run->mode == Mode::endless ? run->won : run->won % fights_in_act),
                    .health = health_of(*run),
                    .most_health = build_of(*run).most_health,
                    .gold = run->gold,
                    .weapon = worn(*run, run->weapon).gear,
                    .armour = worn(*run, run->armour).gear};
}

PastRun memory_of(const Run& run) {
  PastRun past{.number = run.number,
               .mode = run.mode,
               .level = run.level,
               .rank = run.rank,
               .champion = run.champion,
               .ending = run.scene == Phase::won    ? Ending::won
                         : run.scene == Phase::lost ? Ending::lost
                                                    : Ending::given_up,
               .fights_won = run.won,
               .renown = renown_of(run),
               .seconds = run.ticks / sim::ticks_per_second,
               .weapon = worn(run, run.weapon).gear,
               .armour = worn(run, run.armour).gear,
               .relics = run.relics};
  if (run.scene == Phase::lost && !run.bane && !run.fight.foes.empty()) {
    past.slayer = run.fight.foes[run.mark].kind;
  }
  return past;
}

void list_unlocks(const Profile& profile, Menu& menu) {
  menu.renown = renown_of(profile);
  for (const Unlock& unlock : unlocks()) {
    if (!menu.next_unlock && unlock.renown > menu.renown) menu.next_unlock = unlock;
  }
  const Build bare = build_of(new_run({}));
  for (const Champion champion : sim::all_of<Champion>) {
    const ChampionFacts& facts = facts_of(champion);
    const Run run = new_run({.champion = champion});
    menu.champions.push_back({champion, std::string(facts.trait.name), describe(facts.trait, bare),
                              worn(run, run.weapon).gear, worn(run, run.armour).gear, facts.renown,
                              facts.renown <= menu.renown});
  }
  for (int rank = 1; rank <= highest_twist; ++rank) {
    const Trait& twist = twist_of(rank);
    menu.ranks.push_back({rank, std::string(twist.name), describe(twist, bare),
                          is_rank_open(profile, rank), profile.ranks_won[rank]});
  }
  for (const Relic relic : sim::all_of<Relic>) {
    const RelicFacts& facts = facts_of(relic);
    menu.relics.push_back({relic, facts.family, std::string(facts.trait.name),
                           describe(facts.trait, bare), facts.renown, facts.renown <= menu.renown});
  }
}

}  // namespace

BestiaryPage page_of(Kind kind) {
  const KindFacts& facts = facts_of(kind);
  BestiaryPage page{kind, true, is_boss(kind), std::string(facts.name), std::string(facts.tactic)};
  for (int phase = 0; phase < phases_of(kind); ++phase) {
    std::string& line = page.patterns.emplace_back();
    for (const Move move : facts.patterns[phase]) {
      line.append(line.empty() ? "" : ", ").append(facts_of(move).name);
    }
  }
  return page;
}

Menu menu_of(const Profile& profile) {
  Menu menu{.campaign = summary_of(unfinished(profile, Mode::campaign)),
            .endless = summary_of(unfinished(profile, Mode::endless)),
            .endless_open = has_won_campaign(profile),
            .obsolete = {profile.obsolete.begin(), profile.obsolete.end()}};
  for (const Level level : sim::all_of<Level>) {
    const LevelTally& runs = profile.levels[level];
    menu.honours.push_back({.level = level,
                            .campaigns_won = runs.campaigns_won,
                            .furthest = most_fights(runs, Mode::campaign),
                            .best_waves = most_fights(runs, Mode::endless)});
  }
  for (const Kind kind : sim::all_of<Kind>) {
    const FoeTally& foe = profile.foes[kind];
    menu.bestiary.push_back(foe.runs_met > 0 ? page_of(kind)
                                             : BestiaryPage{kind, false, is_boss(kind)});
    menu.bestiary.back().slain = static_cast<int>(std::min<std::int64_t>(greatest, foe.slain));
  }
  list_unlocks(profile, menu);
  for (auto entry = profile.runs.rbegin();
       entry != profile.runs.rend() && menu.history.size() < longest_history; ++entry) {
    const Run& run = *entry->second.run;
    if (!profile.open.contains(key_of(run))) menu.history.push_back(memory_of(run));
  }
  return menu;
}

}  // namespace gladiator
