#include "games/tubbyverse/view/coach.hpp"

#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

/// A lesson stays long enough to be read, and then for as long as it matters, up to the most.
constexpr int shortest_lesson = sim::ticks(3.5);
constexpr int longest_lesson = sim::ticks(6);
constexpr int rest_between_lessons = sim::ticks(2.5);
constexpr int rest_between_answers = sim::ticks(12);
/// In one visit. Whoever has ignored it this often is left in peace.
constexpr int most_repeats = 3;
/// A foe's guard or charge matters from this near, and the ring's edge from this.
constexpr float near_foe = 4.5F;
constexpr float near_ring = 1.5F;

/// The first that is due is given.
constexpr std::array lesson_order{Hint::ring,     Hint::toy,    Hint::move,      Hint::strike,
                                  Hint::finisher, Hint::charge, Hint::interrupt, Hint::dash,
                                  Hint::guard,    Hint::skill};

/// These cannot wait for another lesson to end.
bool is_urgent(Hint hint) { return sim::is_among(hint, Hint::ring, Hint::toy); }
/// What answers a foe's move.
bool is_answer(Hint hint) {
  return sim::is_among(hint, Hint::guard, Hint::charge, Hint::interrupt);
}

/// Whether that foe shows that it is about to strike the seat, from near or with a shot.
bool threatens(const State& state, int foe, int seat) {
  const Fighter& fighter = state.fighters[foe];
  const float reach = range_of(state.setup, {foe, Attack::strike}) + 1;
  return (fighter.bracing > 0 || is_doing(fighter, Attack::strike)) &&
         sim::within(fighter.position, state.fighters[seat].position, reach);
}

bool matters(const State& state, int seat, Hint hint) {
  const Fighter& player = state.fighters[seat];
  const auto any_foe = [&](auto test) {
    for (int foe = 0; foe < state.seats(); ++foe) {
      if (state.foes(seat, foe) && test(foe)) return true;
    }
    return false;
  };
  const auto near_foe_does = [&](Doing doing) {
    return any_foe([&](int foe) {
      const Fighter& fighter = state.fighters[foe];
      return fighter.doing == doing && sim::within(fighter.position, player.position, near_foe);
    });
  };
  switch (hint) {
    case Hint::move:
    case Hint::strike: return true;
    case Hint::dash:
    case Hint::guard: return any_foe([&](int foe) { return threatens(state, foe, seat); });
    case Hint::skill: return player.skill_wait == 0 && !is_charged(player);
    case Hint::finisher: return is_charged(player);
    case Hint::charge: return near_foe_does(Doing::guard);
    case Hint::interrupt: return near_foe_does(Doing::charging);
    case Hint::toy: return player.carrying.has_value();
    case Hint::ring: {
      const auto radius = ring_radius(state);
      return radius && sim::length(player.position) > *radius - near_ring;
    }
  }
  return false;
}

}  // namespace

void Coach::notice(const State& state, int seat, std::span<const Event> events) {
  const Fighter& player = state.fighters[seat];
  if (player.doing == Doing::free && sim::length(player.velocity) > 4) learn(Hint::move);
  if (player.doing == Doing::dash) learn(Hint::dash);
  if (is_doing(player, Attack::skill)) learn(Hint::skill);
  if (is_doing(player, Attack::finisher)) learn(Hint::finisher);
  if (is_doing(player, Attack::thrown)) learn(Hint::toy);
  if (match_.hint == Hint::ring && state.clock - match_.since >= shortest_lesson &&
      !matters(state, seat, Hint::ring)) {
    learn(Hint::ring);
  }
  for (const Event& event : events) {
    if (event.what == EventKind::blocked && event.seat == seat) learn(Hint::guard);
    if (event.cause.by != seat) continue;
    if (event.what == EventKind::hit && event.cause.attack == Attack::ender) learn(Hint::strike);
    if (event.what == EventKind::guard_broken) learn(Hint::charge);
    // A blow that happened to land on a charge has taught nothing.
    if (event.what == EventKind::interrupted && times_given_[Hint::interrupt] > 0)
      learn(Hint::interrupt);
  }
}

bool Coach::is_over(const State& state, int seat) const {
  const Hint hint = *match_.hint;
  const int age = state.clock - match_.since;
  if (learnt_[hint] || age >= longest_lesson) return true;
  // With empty hands or spent energy, these would be untrue.
  const bool lingers = !sim::is_among(hint, Hint::toy, Hint::finisher);
  return (!lingers || age >= shortest_lesson) && !matters(state, seat, hint);
}

bool Coach::is_due(const State& state, int seat, Hint hint) const {
  if (learnt_[hint] || match_.given[hint] || times_given_[hint] >= most_repeats) return false;
  if (match_.hint && (is_urgent(*match_.hint) || !is_urgent(hint))) return false;
  if (!is_urgent(hint) && state.clock < match_.rests_until) return false;
  if (is_answer(hint) && state.clock < match_.next_answer) return false;
  return matters(state, seat, hint);
}

void Coach::follow(const State& state, int seat, std::span<const Event> events) {
  notice(state, seat, events);
  if (state.phase != Phase::fight || !state.fighters[seat].standing()) return match_.hint.reset();
  if (match_.hint && is_over(state, seat)) {
    // Striking is taught at once, since the foe is on its way.
    match_.rests_until = state.clock + (match_.hint == Hint::move ? 0 : rest_between_lessons);
    if (is_answer(*match_.hint)) match_.next_answer = state.clock + rest_between_answers;
    match_.hint.reset();
  }
  for (const Hint hint : lesson_order) {
    if (!is_due(state, seat, hint)) continue;
    match_.hint = hint;
    match_.since = state.clock;
    match_.given[hint] = true;
    ++times_given_[hint];
    return;
  }
}

std::vector<Hint> Coach::learnt() const {
  std::vector<Hint> hints;
  for (const Hint hint : sim::all_of<Hint>) {
    if (learnt_[hint]) hints.push_back(hint);
  }
  return hints;
}

}  // namespace tubbyverse
