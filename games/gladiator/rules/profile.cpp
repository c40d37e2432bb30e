#include "games/gladiator/rules/profile.hpp"

#include <map>

#include "games/gladiator/rules/armory.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

/// An ending stands over any step, and a win over a loss, as when two tabs played one run.
auto standing_of(const Run& run) {
  return std::tuple(is_over(run.scene), run.scene == Scene::won, run.step);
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

Profile fold(std::span<const Entry> entries) {
  Profile profile;
  std::map<std::pair<int, std::uint32_t>, const Entry*> latest;
  for (const Entry& entry : entries) {
    if (!entry.kind || !entry.run) continue;
    const Entry*& kept = latest[{entry.run->number, entry.run->seed}];
    const Entry* passed = &entry;
    if (kept == nullptr || standing_of(*entry.run) > standing_of(*kept->run))
      std::swap(kept, passed);
    if (passed != nullptr && passed->kind == EntryKind::run) profile.obsolete.push_back(passed->id);
  }
  for (const auto& [key, entry] : latest) profile.runs.push_back(repaired(*entry->run));
  return profile;
}

const Run* unfinished(const Profile& profile, Mode mode) {
  for (auto run = profile.runs.rbegin(); run != profile.runs.rend(); ++run) {
    if (run->mode != mode || is_over(run->scene)) continue;
    const std::string key = key_of(*run);
    const auto replaces = [&](const Run& other) { return other.replaces == key; };
    if (std::none_of(profile.runs.begin(), profile.runs.end(), replaces)) return &*run;
  }
  return nullptr;
}

bool has_won_campaign(const Profile& profile) {
  return std::any_of(profile.runs.begin(), profile.runs.end(),
                     [](const Run& run) { return run.scene == Scene::won; });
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
            .obsolete = profile.obsolete};
  for (const Level level : sim::all_of<Level>) menu.honours.push_back({level});
  for (const Kind kind : sim::all_of<Kind>) menu.bestiary.push_back({kind, false, is_boss(kind)});
  for (const Run& run : profile.runs) {
    Honours& honours = menu.honours[static_cast<std::size_t>(run.level)];
    honours.campaigns_won += run.scene == Scene::won ? 1 : 0;
    int& best = run.mode == Mode::endless ? honours.best_waves : honours.furthest;
    best = std::max(best, run.won);
    for (const Met& met : run.met) {
      BestiaryPage& page = menu.bestiary[static_cast<std::size_t>(met.kind)];
      if (!page.met) page = page_of(met.kind);
      page.slain = std::min(greatest, page.slain + met.slain);
    }
  }
  return menu;
}

}  // namespace gladiator
