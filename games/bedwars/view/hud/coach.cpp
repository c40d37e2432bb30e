#include "games/bedwars/view/hud/coach.hpp"

#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

using Advice = std::optional<Hint>;

/// A line stays long enough to be read, though its cause be gone.
constexpr int least_hint_ticks = sim::ticks(1.2);
constexpr int lesson_ticks = sim::ticks(4.5);
/// After so many attacks he knows his hero.
constexpr int attacks_to_learn = 8;
/// Of a line whose cause keeps coming back, however well he plays.
constexpr int most_showings = 3;
constexpr int dodging_level = 3;
constexpr int raid_level = 2;
/// Evolutions are explained under the cards up to this level.
constexpr int last_evolution_level = 4;

constexpr sim::Table<Building, std::string_view> building_lessons{
    {Building::tower, "Stand on the plot to build a tower"},
    {Building::wall, "Stand on the plot to wall off the bridge"},
    {Building::barracks, "Stand on the plot for a barracks of guards"}};

constexpr sim::Table<HeroKind, std::string_view> hero_lessons{
    {HeroKind::swordsman, "Get close: you swing by yourself"},
    {HeroKind::archer, "Stand still to shoot"},
    {HeroKind::spinner, "Keep running to spin"},
    {HeroKind::commander, "Keep your distance to attack"}};

bool is_near_hero(const State& state, Vec2 point, float range) {
  return sim::within(point, state.hero.at.position, range);
}

bool has_foe_within(const State& state, float range) {
  return sim::any(state.units, [&](const Unit& unit) {
    return is_foe(unit.kind) && is_near_hero(state, unit.at.position, range);
  });
}

Advice first_steps(const State& state) {
  if (!is_lesson_level(state, 1)) return std::nullopt;
  const Hero& hero = state.hero;
  if (state.home().alarm > 0) return Hint{Topic::defend, "Run back and save your bed!"};
  if (state.foes_defeated == 0 && is_near_hero(state, state.home().at.position, 4.5F))
    return Hint{Topic::move};
  if (state.foes_defeated < 4) return Hint{Topic::fight, std::string(hero_lessons[hero.kind])};
  if (!state.gates.empty() && state.gates[0].open && is_near_hero(state, state.gates[0].centre, 8))
    return Hint{Topic::gate, "Run through a gate to grow your squad"};
  const bool has_bought = sim::any(hero.wares.rows, [](int rank) { return rank > 0; });
  if (!has_bought && state.beds_captured < 2 && can_buy(state, Ware::damage))
    return Hint{Topic::buy};
  if (state.beds_captured == 0) return Hint{Topic::attack_bed, "Smash the red bed!"};
  return std::nullopt;
}

Advice dodging_advice(const State& state) {
  const auto is_on_him = [&](const Strike& strike) {
    return strike.covers(state.hero.at.position, tuning::hero.radius);
  };
  if (!is_lesson_level(state, dodging_level) || !sim::any(state.strikes, is_on_him))
    return std::nullopt;
  return Hint{Topic::dodge, "Step out of the red mark!"};
}

Advice stance_advice(const State& state) {
  const Hero& hero = state.hero;
  if (hero.swings >= attacks_to_learn) return std::nullopt;
  const float blind_spot = tuning::heroes[hero.kind].blind_spot;
  const bool misused = is_in_stance(hero) ? blind_spot > 0 && has_foe_within(state, blind_spot)
                                          : has_foe_within(state, hero_reach(hero) + 1);
  if (!misused) return std::nullopt;
  return Hint{Topic::stance, std::string(hero_lessons[hero.kind])};
}

/// Why nothing rises from the empty plot on which he is standing.
Advice plot_refusal(const State& state) {
  if (state.hero.still < tuning::defence.dwell) return std::nullopt;
  const Plot* plot = nearest_open_plot(state);
  if (plot == nullptr || plot->tier > 0 || !is_on_plot(state.hero, *plot)) {
    return std::nullopt;
  }
  const int lacking = plot_price(state, *plot).value_or(0) - state.gold;
  if (lacking > 0) {
    return Hint{Topic::price, std::string(tuning::buildings[plot->kind].name) + ": you need " +
                                  std::to_string(lacking) + " more gold"};
  }
  if (!is_fighting(state)) return std::nullopt;
  return Hint{Topic::peace, "Clear the foes away to build"};
}

Advice level_lesson(const State& state) {
  const std::string_view lesson = level_of(state.setup).lesson;
  if (state.clock >= lesson_ticks || lesson.empty()) return std::nullopt;
  return Hint{Topic::lesson, std::string(lesson)};
}

Advice building_advice(const State& state) {
  for (const Plot& plot : state.plots) {
    if (!is_lesson_level(state, tuning::buildings[plot.kind].first_level)) continue;
    const auto price = plot_price(state, plot);
    const auto is_built = [&](const Plot& one) { return one.kind == plot.kind && one.tier > 0; };
    if (price && *price <= state.gold && is_near_hero(state, plot.pad, 6) &&
        !sim::any(state.plots, is_built) && !has_foe_within(state, 4)) {
      return Hint{Topic::build, std::string(building_lessons[plot.kind])};
    }
  }
  return std::nullopt;
}

/// The first level with a door that gives this kind, or 0.
int first_level_giving(Kind kind) {
  const auto gives = [&](const IslandPlan& plan) {
    return plan.gate && (plan.gate->left.kind == kind || plan.gate->right.kind == kind);
  };
  for (int level = 1; level <= level_count; ++level) {
    if (sim::any(campaign_level(level).islands, gives)) return level;
  }
  return 0;
}

Advice door_advice(const State& state) {
  for (const Gate& gate : state.gates) {
    if (!gate.open || !is_near_hero(state, gate.centre, 7)) continue;
    for (const Kind kind : {gate.left.kind, gate.right.kind}) {
      if (kind == Kind::blue_sword || !is_lesson_level(state, first_level_giving(kind))) continue;
      return Hint{Topic::squad_kind, kind == Kind::blue_bow
                                         ? "Pick a door: bows shoot from afar, but are frail"
                                         : "Pick a door: shields draw the blows off you"};
    }
  }
  return std::nullopt;
}

Advice raid_advice(const State& state) {
  const bool just_planned = state.wave_timer > tuning::raids.warning - lesson_ticks;
  if (!is_lesson_level(state, raid_level) || !state.raid || state.wave > 1 || !just_planned)
    return std::nullopt;
  return Hint{Topic::raid, "Arrows on the ground show the next raid's way"};
}

Advice escort_advice(const State& state) {
  if (state.setup.mode != Mode::campaign || level_of(state.setup).quest != Quest::escort ||
      quest_progress(state) > 0.15F || escort_of(state) != Escort::left_behind) {
    return std::nullopt;
  }
  return Hint{Topic::escort, "Your bed rolls only while you are near it"};
}

Advice reroll_advice(const State& state) {
  if (!is_lesson_level(state, tuning::rerolls_from) || state.hero.rerolls == 0) return std::nullopt;
  return Hint{Topic::reroll};
}

Advice evolution_advice(const State& state) {
  if (state.setup.mode != Mode::campaign || state.setup.level > last_evolution_level ||
      state.offer_number < 2) {
    return std::nullopt;
  }
  return Hint{Topic::evolve, "Take both perks of a pair to rank " +
                                 std::to_string(tuning::top_perk_rank) + " to evolve"};
}

}  // namespace

bool is_lesson_level(const State& state, int level) {
  return state.setup.mode == Mode::campaign && state.setup.level == level;
}

const Plot* nearest_open_plot(const State& state) {
  const Plot* nearest = nullptr;
  const auto gap = [&](const Plot& plot) {
    return sim::length_squared(plot.pad - state.hero.at.position);
  };
  for (const Plot& plot : state.plots) {
    if (plot_price(state, plot) && (nearest == nullptr || gap(plot) < gap(*nearest)))
      nearest = &plot;
  }
  return nearest;
}

bool Coach::is_stale(Topic topic) const {
  return sim::is_among(topic, Topic::dodge, Topic::reroll, Topic::evolve) &&
         showings_[topic] >= most_showings && !(hint_ && hint_->topic == topic);
}

std::optional<Hint> Coach::wanted(const State& state) const {
  if (state.ending != Ending::none) return std::nullopt;
  // The most pressing first.
  static constexpr std::array in_play{dodging_advice, stance_advice, first_steps,
                                      plot_refusal,   level_lesson,  building_advice,
                                      door_advice,    escort_advice, raid_advice};
  static constexpr std::array under_cards{reroll_advice, evolution_advice};
  // The bubble would cover a mark, so only its own lesson is shown while one is near.
  const bool marked = state.offer.empty() && sim::any(state.strikes, [&](const Strike& strike) {
                        return strike.covers(state.hero.at.position, 5);
                      });
  using Advisers = std::span<Advice (*const)(const State&)>;
  for (const auto advise : state.offer.empty() ? Advisers(in_play) : Advisers(under_cards)) {
    Advice advice = advise(state);
    if (advice && !is_stale(advice->topic) && (!marked || advice->topic == Topic::dodge))
      return advice;
  }
  return std::nullopt;
}

void Coach::begin(const State& state) {
  *this = {};
  follow(state, {});
}

void Coach::follow(const State& state, std::span<const Event> events) {
  if (sim::any(events, [](const Event& event) { return event.what == EventKind::rerolled; })) {
    showings_[Topic::reroll] = most_showings;
    hint_.reset();
  }
  const bool picking = !state.offer.empty();
  const bool interrupted =
      std::exchange(picking_, picking) != picking || state.ending != Ending::none;
  Advice next = wanted(state);
  const bool same = hint_ && next && hint_->topic == next->topic;
  const bool pressing = next && next->topic == Topic::dodge;
  if (hint_ && ++age_ < least_hint_ticks && !same && !interrupted && !pressing) return;
  if (next && !same) {
    age_ = 0;
    ++showings_[next->topic];
  }
  hint_ = std::move(next);
}

}  // namespace bedwars
