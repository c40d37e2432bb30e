#include "games/gladiator/view/coach.hpp"

#include "games/gladiator/rules/combat.hpp"

namespace gladiator {
namespace {

/// After this many runs a player needs no teaching.
constexpr int taught_runs = 2;
/// Timing is a bonus, so it is taught in the first fights alone.
constexpr int timing_fights = 2;

}  // namespace

std::string lesson_of(Hint hint) {
  static const sim::Table<Hint, std::string> lessons{
      {Hint::walk, "Walk to the right"},
      {Hint::coins, "Walk over the gold to pick it up"},
      {Hint::attack, "Attack! Each foe shows its next move"},
      {Hint::critical, "as the ring closes: a critical hit"},
      {Hint::parry, "as the ring closes to parry"},
      {Hint::step_back, "Step back, and a close blow misses"},
      {Hint::step_in, "Step in to hit harder"},
      {Hint::target, "to change your target"},
      {Hint::heavy,
       "Heavy Strike: a great blow for " + std::to_string(heavy_stamina) + " stamina"},
      {Hint::shatter, "A Heavy Strike breaks this move"},
      {Hint::defend, "A great blow is coming. Defend!"},
      {Hint::heal, "Heal, before it is too late"},
      {Hint::stamina,
       "Attack and Defend each give back " + std::to_string(stamina_regained) + " stamina"},
      {Hint::crowd, "Kills and timing please the crowd, which pays"}};
  return lessons[hint];
}

void Coach::notice(const State& state, const Event& event) {
  const Run& run = state.run;
  if (event.what == EventKind::picked_up) learnt_[Hint::coins] = true;
  if (event.what == EventKind::broke) learnt_[Hint::shatter] = true;
  if (event.what == EventKind::stepped) {
    learnt_[event.amount > 0 ? Hint::step_in : Hint::step_back] = true;
  }
  if (event.what == EventKind::pressed && event.amount > 0) {
    learnt_[run.scene == Phase::deed ? Hint::critical : Hint::parry] = true;
  }
  if (event.what != EventKind::entered) return;
  // It was on the screen while he chose this deed.
  if (run.scene == Phase::deed && run.fight.stamina < heavy_stamina) learnt_[Hint::stamina] = true;
  if (run.scene == Phase::muster) learnt_[Hint::walk] = true;
  constexpr sim::Table<Deed, Hint> lessons{{Deed::attack, Hint::attack},
                                           {Deed::heavy, Hint::heavy},
                                           {Deed::defend, Hint::defend},
                                           {Deed::heal, Hint::heal}};
  if (run.scene == Phase::deed) learnt_[lessons[run.deed]] = true;
}

std::optional<Hint> Coach::advice(const State& state, int target) const {
  const Run& run = state.run;
  const Fight& fight = run.fight;
  const Build build = build_of(run);
  int living = 0;
  bool escapable = false;
  bool great = false;
  for (const Foe& foe : fight.foes) {
    if (!foe.alive()) continue;
    const MoveFacts& move = facts_of(foe.move);
    ++living;
    escapable = escapable || (move.reach == Reach::close && !foe.eager);
    great = great || (reaches(fight, foe) && move.share * move.hits >= great_blow);
  }
  const Foe& foe = fight.foes[target];
  const bool heavy = may_do(state, Deed::heavy) && !facts_of(foe.kind).nimble;
  const bool steps = can_step(build, fight, -1);
  // What has been learnt is not saved, so the first lessons belong to the first fights.
  const std::array<std::pair<Hint, bool>, 10> lessons{{
      {Hint::attack, run.won == 0 && fight.round == 0},
      {Hint::heal, may_do(state, Deed::heal) && fight.wounds * 3 > build.most_health},
      {Hint::shatter, heavy && would_break(foe)},
      {Hint::defend, great},
      {Hint::target, run.won == 1 && living > 1 && fight.round < 2},
      {Hint::step_in, run.won < 2 && steps && fight.cell < near_cell && !escapable},
      {Hint::step_back, run.won < 2 && steps && fight.cell == near_cell && escapable},
      {Hint::heavy, run.won < 2 && heavy},
      {Hint::stamina, run.won < 3 && !may_do(state, Deed::heavy)},
      {Hint::crowd, run.won == 2 && fight.round == 2},
  }};
  for (const auto& [lesson, applies] : lessons) {
    if (applies && !learnt_[lesson]) return lesson;
  }
  return std::nullopt;
}

std::optional<Hint> Coach::hint(const State& state, int target) const {
  const Run& run = state.run;
  if (run.number > taught_runs || run.mode == Mode::endless || run.won >= fights_in_act) {
    return std::nullopt;
  }
  if (run.scene == Phase::orders) return advice(state, target);
  std::optional<Hint> lesson;
  if (run.scene == Phase::road && run.won < 2)
    lesson = run.coins.empty() ? Hint::walk : Hint::coins;
  if (run.won < timing_fights && ticks_to_impact(state)) {
    lesson = run.scene == Phase::deed ? Hint::critical : Hint::parry;
  }
  return lesson && !learnt_[*lesson] ? lesson : std::nullopt;
}

}  // namespace gladiator
