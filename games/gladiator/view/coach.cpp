#include "games/gladiator/view/coach.hpp"

#include "games/gladiator/rules/forecast.hpp"
#include "games/gladiator/view/badges.hpp"
#include "games/gladiator/view/cards.hpp"
#include "games/gladiator/view/plates.hpp"

namespace gladiator {
namespace {

/// After this many runs a player needs no teaching.
constexpr int taught_runs = 2;
/// Timing is a bonus, so it is taught in the first fights alone.
constexpr int timing_fights = 2;

Lesson lesson_of(Hint hint, int way = 0) {
  static const sim::Table<Hint, std::string> lessons{
      {Hint::walk, "Walk to the right"},
      {Hint::coins, "Walk over the gold to pick it up"},
      {Hint::attack, "Attack! Each foe shows its next move"},
      {Hint::critical, "as the ring closes: a critical hit"},
      {Hint::parry, "as the ring closes to parry"},
      {Hint::marks, "to step off the red ground, where the blow will fall"},
      {Hint::step_in, "to step in, and hit harder"},
      {Hint::shove, "to shove: they change places, and their blows go astray"},
      {Hint::status, ""},
      {Hint::target, "to change your target"},
      {Hint::heavy, ""},
      {Hint::shatter, "A Heavy Strike breaks this move"},
      {Hint::defend, "A great blow! Defend stops as much as its button shows"},
      {Hint::heal, "Heal, before it is too late"},
      {Hint::stamina, "Each Attack gives back " + std::to_string(stamina_regained) + " stamina"},
      {Hint::crowd, "Kills and timing please the crowd, which pays"}};
  return {hint, lessons[hint], way};
}

/// What a step would do for him now.
struct Openings {
  /// The way that spares him most, or zero.
  int escape = 0;
  bool shove = false;
  bool advance = false;
};

Openings openings_in(const Build& build, const Fight& fight, int target) {
  const int incoming = forecast(build, fight, {}).taken;
  Openings openings;
  int least = incoming;
  for (const StepPad& pad : pads_of(build, fight, target)) {
    if (!pad.ready) continue;
    if (pad.shoves) {
      openings.shove = pad.incoming <= incoming && (pad.dealt > 0 || pad.incoming < incoming);
      continue;
    }
    openings.advance = openings.advance || (pad.way > 0 && pad.incoming <= incoming);
    if (pad.incoming >= least) continue;
    least = pad.incoming;
    openings.escape = pad.way;
  }
  return openings;
}

}  // namespace

void Coach::notice(const State& state, const Event& event) {
  const Run& run = state.run;
  if (event.what == EventKind::picked_up) learnt_[Hint::coins] = true;
  if (event.what == EventKind::broke) learnt_[Hint::shatter] = true;
  if (event.what == EventKind::shoved) learnt_[Hint::shove] = true;
  if (event.what == EventKind::stepped) {
    learnt_[Hint::marks] = true;
    if (event.amount > 0) learnt_[Hint::step_in] = true;
  }
  if (event.what == EventKind::pressed && event.amount > 0) {
    learnt_[run.scene == Phase::deed ? Hint::critical : Hint::parry] = true;
  }
  if (event.what != EventKind::entered) return;
  if (run.scene == Phase::muster) learnt_[Hint::walk] = true;
  if (run.scene != Phase::deed) return;
  // These were on the screen while he chose this deed.
  if (lesson_ && lesson_->hint == Hint::stamina) learnt_[Hint::stamina] = true;
  if (topic_) explained_[*topic_] = true;
  constexpr sim::Table<Deed, Hint> lessons{{Deed::attack, Hint::attack},
                                           {Deed::heavy, Hint::heavy},
                                           {Deed::defend, Hint::defend},
                                           {Deed::heal, Hint::heal}};
  learnt_[lessons[run.deed]] = true;
}

std::optional<Status> Coach::new_status(const Fight& fight) const {
  for (const Status status : sim::all_of<Status>) {
    const auto has_it = [&](const Foe& foe) { return foe.alive() && status_of(foe, status) > 0; };
    const bool seen = status_of(fight, status) > 0 || sim::any(fight.foes, has_it);
    if (seen && !explained_[status]) return status;
  }
  return std::nullopt;
}

std::optional<Lesson> Coach::advice(const State& state, int target) const {
  const Run& run = state.run;
  const Fight& fight = run.fight;
  const Build build = build_of(run);
  const int living = sim::count_if(fight.foes, [](const Foe& foe) { return foe.alive(); });
  const bool great = sim::any(fight.foes, [&](const Foe& foe) {
    const MoveFacts& move = facts_of(foe.move);
    return foe.alive() && reaches(fight, foe) && move.share * move.hits >= great_blow;
  });
  const Foe& foe = fight.foes[target];
  const bool heavy = may_do(state, Deed::heavy) && !facts_of(foe.kind).nimble;
  const Openings openings = openings_in(build, fight, target);
  const std::optional<Status> status = new_status(fight);
  // What has been learnt is not saved, so the first lessons belong to the first fights.
  const bool early = run.won < fights_in_act;
  const std::array<std::pair<Hint, bool>, 12> lessons{{
      {Hint::attack, run.won == 0 && fight.round == 0},
      {Hint::heal, early && may_do(state, Deed::heal) && fight.wounds * 3 > build.most_health},
      {Hint::shatter, early && heavy && would_break(foe)},
      {Hint::marks, run.won < 3 && openings.escape != 0},
      {Hint::defend, early && great},
      {Hint::status, status.has_value()},
      {Hint::shove, early && living > 1 && openings.shove},
      {Hint::target, run.won == 1 && living > 1 && fight.round < 2},
      {Hint::step_in, run.won < 2 && openings.advance},
      {Hint::heavy, run.won < 2 && heavy},
      {Hint::stamina, run.won < 3 && !may_do(state, Deed::heavy)},
      {Hint::crowd, run.won == 2 && fight.round == 2},
  }};
  for (const auto& [hint, applies] : lessons) {
    if (!applies || learnt_[hint]) continue;
    if (hint == Hint::marks) return lesson_of(hint, openings.escape);
    if (hint == Hint::heavy) return Lesson{hint, "Heavy Strike! " + virtue_of(run.weapon, build)};
    if (hint != Hint::status) {
      return lesson_of(hint, sim::is_among(hint, Hint::shove, Hint::step_in) ? 1 : 0);
    }
    const Badge badge = badge_of(build, *status);
    return Lesson{hint, badge.name + ". " + badge.text};
  }
  return std::nullopt;
}

void Coach::review(const State& state, int target) {
  const Run& run = state.run;
  lesson_.reset();
  topic_.reset();
  if (run.number > taught_runs || run.mode == Mode::endless) return;
  if (run.scene == Phase::orders) {
    lesson_ = advice(state, target);
    if (lesson_ && lesson_->hint == Hint::status) topic_ = new_status(run.fight);
    return;
  }
  std::optional<Hint> hint;
  if (run.scene == Phase::road && run.won < 2) hint = run.coins.empty() ? Hint::walk : Hint::coins;
  if (run.won < timing_fights && ticks_to_impact(state)) {
    hint = run.scene == Phase::deed ? Hint::critical : Hint::parry;
  }
  if (hint && !learnt_[*hint]) lesson_ = lesson_of(*hint);
}

}  // namespace gladiator
