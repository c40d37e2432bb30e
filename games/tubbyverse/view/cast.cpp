#include "games/tubbyverse/view/cast.hpp"

#include "engine/sim/archive.hpp"
#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/view/bursts.hpp"
#include "games/tubbyverse/view/director.hpp"

namespace tubbyverse {
namespace {

using models::Act;

/// After this, a fighter whose model has not come appears as what there is.
constexpr int patience_ticks = sim::ticks(0.7);
constexpr int lying_ticks = sim::ticks(3);
constexpr int last_lying_ticks = sim::ticks(1.7);
constexpr int ticks_before_cheering = sim::ticks(0.7);

}  // namespace

Cast::Cast(scene::Effects& effects) : effects_(effects) {
  for (int seat = 0; seat < most_fighters; ++seat) figures_.emplace_back(effects.frame, world_);
}

void Cast::begin(const State& state, bool in_place) {
  const int kept = in_place && seats_ == state.seats() ? seats_ : 0;
  seats_ = state.seats();
  age_ = 0;
  finale_.reset();
  lining_up_ = {};
  if (!in_place) assets_.forgive();
  for (int seat = 0; seat < most_fighters; ++seat) {
    const bool seated = seat < seats_;
    const float size = seated ? state.setup.entrants[seat].look.size : 1;
    if (seat < kept) {
      figures_[seat].resize(size);
    } else {
      figures_[seat].begin(seated ? state.fighters[seat] : Fighter{}, size, seat);
    }
    if (!seated) continue;
    const Entrant& entrant = state.setup.entrants[seat];
    const std::string hash = sim::hash(entrant.look) + entrant.crest + "/" + entrant.model + "/" +
                             std::to_string(entrant.copy) +
                             (entrant.person ? "/person of " : "/CPU of ") + std::to_string(seats_);
    if (worn_[seat].hash == hash) continue;
    worn_[seat] = {hash, {}};
    figures_[seat].wear(make_outfit(state.setup, seat, {}, assets_));
  }
  fit(state);
  for (int seat = 0; seat < seats_; ++seat) pose(state, seat);
}

void Cast::fit(const State& state) {
  for (int seat = 0; seat < seats_; ++seat) {
    const Entrant& entrant = state.setup.entrants[seat];
    const bool patient = age_ < patience_ticks && worn_[seat].makings.body == Body::none;
    const OutfitKey makings = makings_of(entrant, assets_, patient);
    if (std::exchange(worn_[seat].makings, makings) == makings) continue;
    figures_[seat].wear(make_outfit(state.setup, seat, makings, assets_));
    pose(state, seat);
  }
}

void Cast::line_up(const State& state, int seat) {
  const auto mark = podium_mark(state, seat);
  std::optional<Fighter>& walker = lining_up_[seat];
  if (!mark || (!walker && state.fighters[seat].doing != Doing::free)) return;
  if (!walker) walker = state.fighters[seat];
  walker->velocity = sim::limit((*mark - walker->position) * 9.0F, run_speed);
  walker->position += walker->velocity * sim::tick_seconds;
  walker->heading = sim::heading_of(walker->velocity);
}

void Cast::pose(const State& state, int seat) {
  const Fighter& fighter = lining_up_[seat] ? *lining_up_[seat] : state.fighters[seat];
  Act at_ease = Act::idle;
  std::optional<float> facing;
  if (state.phase == Phase::story) {
    if (state.setup.story->lines[state.line].seat == seat) at_ease = Act::talk;
    facing = fighter.heading * 0.55F;
  } else if (finale_.ticks() > ticks_before_cheering && sim::length(fighter.velocity) < 0.6F) {
    at_ease = outcome_of(state, seat) == sim::Outcome::win ? Act::cheer : Act::sulk;
    facing = 0;
  }
  figures_[seat].follow(state.setup, fighter, at_ease, facing);
}

void Cast::follow(const State& state, std::span<const Event> events) {
  ++age_;
  if (state.phase == Phase::over) finale_.start();
  finale_.tick();
  for (const Event& event : events) {
    if (sim::is_among(event.what, EventKind::hit, EventKind::smash_ready, EventKind::roused))
      figures_[event.seat].flash();
    if (event.what == EventKind::blocked) figures_[event.seat].squash(0.14F);
    if (event.what == EventKind::hit_wall) figures_[event.seat].squash(-0.2F);
    if (event.what == EventKind::landed || event.what == EventKind::picked_up) {
      figures_[event.seat].squash(0.22F);
    }
  }
  world_.tick();
  for (int seat = 0; seat < seats_; ++seat) {
    const Fighter& fighter = state.fighters[seat];
    if (finale_.ticks() > ticks_before_cheering) line_up(state, seat);
    pose(state, seat);
    // The fallen are gone before the camera comes down to the winner.
    const int lies = state.phase == Phase::fight ? lying_ticks : last_lying_ticks;
    if (fighter.standing() || fighter.since < lies || !figures_[seat].vanish()) continue;
    effects_.particles.emit(bursts::poof, sim::lift(fighter.position, 0.4F));
  }
}

void Cast::draw(const scene::Canvas& canvas) const {
  for (int seat = 0; seat < seats_; ++seat) figures_[seat].draw(canvas);
}

}  // namespace tubbyverse
