#include "games/bedwars/view/hud.hpp"

#include "games/bedwars/rules/game.hpp"
#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/rewards.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/view/hud/cards.hpp"
#include "games/bedwars/view/hud/result.hpp"

namespace bedwars {
namespace {

constexpr int finale_ticks = sim::ticks(1.9);
constexpr int dawn_finale_ticks = sim::ticks(3.5);
constexpr int tally_ticks = sim::ticks(0.25);
constexpr int least_horde = 20;
constexpr int urgent_raid_seconds = 3;

/// To the nearest hundredth, so that the panel is not sent again for changes too small to see.
float share(float part, float whole = 1) {
  return std::ceil(std::clamp(part / whole, 0.0F, 1.0F) * 100) / 100;
}

int seconds_in(int ticks) {
  return (std::max(0, ticks) + sim::ticks_per_second - 1) / sim::ticks_per_second;
}

constexpr sim::Table<Arms, Kind> squad_kinds{{Arms::swords, Kind::blue_sword},
                                             {Arms::bows, Kind::blue_bow},
                                             {Arms::shields, Kind::blue_shield}};

std::vector<SquadCount> squad_counts(const State& state) {
  sim::Table<Kind, int> counts;
  for (const Unit& unit : state.units) {
    if (!is_foe(unit.kind) && is_in_squad(unit)) ++counts[unit.kind];
  }
  const bool alone = !sim::any(counts.rows, [](int count) { return count > 0; });
  std::vector<SquadCount> squad;
  for (const Arms arms : sim::all_of<Arms>) {
    const Kind kind = squad_kinds[arms];
    if (counts[kind] > 0 || (alone && arms == Arms::swords))
      squad.push_back({arms, std::string(tuning::troops[kind].name), counts[kind]});
  }
  return squad;
}

std::string escort_words(Escort escort) {
  switch (escort) {
    case Escort::left_behind: return "Go back to your bed";
    case Escort::barred: return "Break the red bed";
    case Escort::rolling: break;
  }
  return "Rolling on";
}

std::optional<QuestBar> quest_bar(const State& state) {
  const Level& level = level_of(state.setup);
  if (state.setup.mode == Mode::endless) {
    const int last = tuning::endless.last_wave;
    return QuestBar{
        QuestKind::dawn,
        "Wave " + std::to_string(std::clamp(state.wave, 1, last)) + " of " + std::to_string(last),
        share(quest_progress(state))};
  }
  if (level.quest == Quest::hold_out) {
    const int left = seconds_in(level.par_seconds * sim::ticks_per_second - state.clock);
    return QuestBar{QuestKind::hold_out, "Hold out " + clock_text(left),
                    share(quest_progress(state))};
  }
  if (level.quest != Quest::escort) return std::nullopt;
  const Escort escort = escort_of(state);
  return QuestBar{QuestKind::escort, escort_words(escort), share(quest_progress(state)),
                  escort != Escort::rolling};
}

Warning raid_warning(const Raid& raid, int seconds) {
  const bool home = raid.bed == 0;
  const Danger by_land = home ? Danger::raid_home : Danger::raid_outpost;
  return {
      .danger = raid.from ? by_land : Danger::drop,
      .text = std::string(raid.from ? "Raid on " : "Drop on ") + (home ? "home" : "a captured bed"),
      .count = seconds,
      .urgent = seconds <= urgent_raid_seconds};
}

/// No more than two, the most pressing first.
std::vector<Warning> warnings_of(const State& state, int nippers) {
  std::vector<Warning> warnings;
  if (state.ending != Ending::none) return warnings;
  const auto is_hit = [](const Bed& bed) { return !bed.red && bed.alarm > 0; };
  if (std::any_of(state.beds.begin() + 1, state.beds.end(), is_hit))
    warnings.push_back({Danger::outpost_hit, "Captured bed attacked!", std::nullopt, true});
  if (state.raid && !is_lesson_level(state, 1))
    warnings.push_back(raid_warning(*state.raid, seconds_in(state.wave_timer)));
  if (nippers >= least_horde && warnings.size() < 2)
    warnings.push_back({Danger::horde, "Horde", nippers});
  return warnings;
}

}  // namespace

void Hud::take_tally(const State& state) {
  score_ = score_of(state);
  nippers_ = state.horde + sim::count_if(state.units, [](const Unit& unit) {
               return unit.kind == Kind::nipper && unit.duty != Duty::guard;
             });
}

void Hud::begin(const State& state) {
  notices_.begin(state);
  coach_.begin(state);
  finale_.reset();
  if (state.ending != Ending::none) finale_.start(dawn_finale_ticks);
  hero_ = state.hero;
  take_tally(state);
}

void Hud::follow(const State& state, std::span<const Event> events) {
  notices_.follow(state, events);
  coach_.follow(state, events);
  hero_ = state.hero;
  const bool ended =
      sim::any(events, [](const Event& event) { return event.what == EventKind::match_ended; });
  if (ended) finale_.start();
  if (ended || state.clock % tally_ticks == 0) take_tally(state);
}

void Hud::tick() {
  finale_.tick();
  notices_.tick();
}

RecipeBook Hud::recipes() const { return recipe_book(hero_); }

Panel Hud::panel(const State& state) const {
  const Hero& hero = state.hero;
  const Bed& home = state.home();
  Panel panel{.mode = state.setup.mode,
              .level = std::to_string(state.setup.level),
              .title = std::string(level_of(state.setup).name),
              .outcome = Rules::outcome(state, 0),
              .gold = state.gold,
              .hero_level = hero.level,
              .xp = share(static_cast<float>(hero.xp), static_cast<float>(xp_needed(hero))),
              .health = static_cast<int>(std::ceil(hero.health)),
              .max_health = static_cast<int>(std::ceil(hero_max_health(state))),
              .bed = share(home.health, home.max_health),
              .bed_alarm = home.alarm > 0 && state.ending == Ending::none,
              .beds_left = red_beds(state),
              .beds_total = static_cast<int>(state.beds.size()) - 1,
              .squad = squad_counts(state),
              .seconds = state.clock / sim::ticks_per_second,
              .wave = state.wave,
              .score = state.setup.mode == Mode::endless ? score_ : 0,
              .quest = quest_bar(state),
              .warnings = warnings_of(state, nippers_),
              .shop = ware_cards(state),
              .offer = offer_card(state),
              .perks = held_perks(hero),
              .weapons = held_weapons(hero),
              .notice = notices_.showing(),
              .hint = coach_.hint()};
  if (const Unit* boss = find_boss(state)) {
    panel.boss = BossBar{std::string(tuning::troops[boss->kind].name),
                         share(boss->health, boss->max_health)};
  }
  if (finale_.ticks() >= (is_dawn(state) ? dawn_finale_ticks : finale_ticks))
    panel.result = result_card(state);
  return panel;
}

}  // namespace bedwars
