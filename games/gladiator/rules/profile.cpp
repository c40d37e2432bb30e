#include "games/gladiator/rules/profile.hpp"

#include "engine/sim/profile.hpp"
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
  if (run.scene == Phase::won && run.level == Level::hard) profile.ranks_won[run.rank] += sign;
  profile.renown += sign * renown_of(run);
  auto& runs = level.runs_by_fights[run.mode];
  runs[run.won] += sign;
  if (runs[run.won] == 0) runs.erase(run.won);
  for (const Met& met : run.met) {
    profile.foes[met.kind].runs_met += sign;
    profile.foes[met.kind].slain += sign * met.slain;
  }
}

bool is_given_up(const Profile& profile, const Run& run) {
  const auto found = profile.given_up.find(key_of(run));
  return found != profile.given_up.end() && run.won <= found->second;
}

void give_up(Profile& profile, const std::string& name, int won) {
  int& latest = profile.given_up[name];
  latest = std::max(latest, won);
  const auto open = profile.open.find(name);
  if (open != profile.open.end() && is_given_up(profile, *profile.runs.at(open->second).run)) {
    profile.open.erase(open);
  }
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
  give_up(profile, passed.run->replaces, passed.run->replaced_at.value_or(greatest));
  Entry& kept = profile.runs[key];
  if (!kept.run || sim::supersedes(passed, kept, rank_of_step)) {
    std::swap(kept, passed);
    if (passed.run) tally(profile, *passed.run, -1);
    tally(profile, *kept.run, 1);
  }
  if (passed.kind == EntryKind::run) profile.obsolete.insert(passed.id);
  const std::string name = key_of(*kept.run);
  if (is_over(kept.run->scene) || is_given_up(profile, *kept.run)) {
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

int renown_of(const Profile& profile) {
  return static_cast<int>(std::min<std::int64_t>(greatest, profile.renown));
}

bool is_rank_open(const Profile& profile, int rank) {
  return std::any_of(profile.ranks_won.begin() + rank - 1, profile.ranks_won.end(),
                     [](int wins) { return wins > 0; });
}

}  // namespace gladiator
