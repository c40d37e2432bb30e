#include "games/gladiator/rules/profile.hpp"

#include "engine/sim/profile.hpp"
#include "games/gladiator/rules/armory.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

/// An ending stands over any step, and a win over a loss, as when two tabs played one run.
auto rank_of_step(const Entry& entry) {
  const Run& run = *entry.run;
  return std::tuple(is_over(run.scene), run.scene == Phase::won, run.step);
}

/// `sign` is 1 to count the run, and -1 to take it out again.
void tally(Profile& profile, const Run& run, int sign) {
  LevelTally& level = profile.levels[run.level];
  if (run.scene == Phase::won) level.campaigns_won += sign;
  auto& runs = level.runs_by_fights[run.mode];
  runs[run.won] += sign;
  if (runs[run.won] == 0) runs.erase(run.won);
  for (const Met& met : run.met) {
    profile.foes[met.kind].runs_met += sign;
    profile.foes[met.kind].slain += sign * met.slain;
  }
}

int most_fights(const LevelTally& level, Mode mode) {
  const auto& runs = level.runs_by_fights[mode];
  return runs.empty() ? 0 : runs.rbegin()->first;
}

std::optional<Unfinished> summary_of(const Run* run) {
  if (run == nullptr) return std::nullopt;
  return Unfinished{.level = run->level,
                    .act = static_cast<Act>(run->won / fights_in_act % sim::count_of<Act>),
                    .fight = 1 + (run->mode == Mode::endless ? run->won : run->won % fights_in_act),
                    .health = health_of(*run),
                    .most_health = build_of(*run).most_health,
                    .gold = run->gold,
                    .weapon = worn(*run, run->weapon).gear,
                    .armour = worn(*run, run->armour).gear};
}

}  // namespace

std::string key_of(const Run& run) {
  return std::to_string(run.number) + "-" + std::to_string(run.seed);
}

Entry entry_of(const Run& run, const std::string& token) {
  if (is_over(run.scene)) return {"match:" + token, EntryKind::match, run};
  return {"run:" + token + ":" + std::to_string(run.step), EntryKind::run, run};
}

void add_entry(Profile& profile, const Entry& entry) {
  if (!entry.kind || !entry.run) return;
  Entry passed{entry.id, entry.kind, repaired(*entry.run)};
  const RunKey key{passed.run->number, passed.run->seed};
  profile.given_up.insert(passed.run->replaces);
  profile.open.erase(passed.run->replaces);
  Entry& kept = profile.runs[key];
  if (!kept.run || sim::supersedes(passed, kept, rank_of_step)) {
    std::swap(kept, passed);
    if (passed.run) tally(profile, *passed.run, -1);
    tally(profile, *kept.run, 1);
  }
  if (passed.kind == EntryKind::run) profile.obsolete.insert(passed.id);
  const std::string name = key_of(*kept.run);
  if (is_over(kept.run->scene) || profile.given_up.contains(name)) {
    profile.open.erase(name);
  } else {
    profile.open[name] = key;
  }
}

bool forget_entry(Profile& profile, const std::string& id) {
  return profile.obsolete.erase(id) > 0;
}

Profile fold(std::span<const Entry> entries) {
  Profile profile;
  for (const Entry& entry : entries) add_entry(profile, entry);
  return profile;
}

const Run* unfinished(const Profile& profile, Mode mode) {
  const Run* newest = nullptr;
  for (const auto& [name, key] : profile.open) {
    const Run& run = *profile.runs.at(key).run;
    if (run.mode != mode) continue;
    if (newest == nullptr || key > RunKey(newest->number, newest->seed)) newest = &run;
  }
  return newest;
}

bool has_won_campaign(const Profile& profile) {
  return sim::any(profile.levels.rows, [](const LevelTally& of) { return of.campaigns_won > 0; });
}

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
  return menu;
}

}  // namespace gladiator
