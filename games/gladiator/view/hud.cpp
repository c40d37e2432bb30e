#include "games/gladiator/view/hud.hpp"

#include <utility>

#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/view/badges.hpp"
#include "games/gladiator/view/cards.hpp"
#include "games/gladiator/view/offers.hpp"
#include "games/gladiator/view/plates.hpp"

namespace gladiator {
namespace {

constexpr int announcement_ticks = 120;
/// For one with a sentence to read.
constexpr int long_announcement_ticks = 300;
constexpr int defeat_ticks = 90;
constexpr int triumph_ticks = 200;

Spot spot_of(Vec3 ground, float height, const scene::Lens& lens) {
  const auto pixels = [](float length) { return static_cast<int>(std::lround(length)); };
  const scene::Vec2 feet = lens.project(ground);
  return {pixels(feet.x), pixels(lens.project(ground + scene::up * height).y), pixels(feet.y),
          pixels(lens.pixels_per_metre(ground) * (cell_centres[1].x - cell_centres[0].x))};
}

Spot spot_of(const Figure& figure, const scene::Lens& lens) {
  return spot_of(figure.home(), figure.height(), lens);
}

/// Of a cell's middle, on the ground.
Spot spot_on(const Run& run, int cell, const scene::Lens& lens) {
  return spot_of(spot_at(run, cell_centres[cell].x), 0, lens);
}

bool is_at_dice(const Run& run) {
  return run.scene == Phase::stop &&
         sim::any(stop_of(run).deals, [](const Deal& deal) { return deal.prize > 0; });
}

/// All of the panel that changes only with a step of the run.
Panel still_panel(const Run& run, int target, bool reading) {
  const Build build = build_of(run);
  Panel panel{.checkpoint = run.step,
              .mode = run.mode,
              .level = run.level,
              .rank = run.rank,
              .champion = run.champion,
              .act = whereabouts_of(run).act,
              .fights_won = run.won,
              .fights_in_act = fights_in_act,
              .scene = run.scene,
              .gold = run.gold,
              .favour = run.fight.favour,
              .hero = {.health = health_of(run),
                       .most_health = build.most_health,
                       .stamina = build.first_stamina,
                       .most_stamina = build.most_stamina}};
  for (const Relic relic : run.relics) {
    RelicCard& card = panel.relics.emplace_back(card_of(relic, build));
    card.spent = relic == Relic::phoenix_feather && run.fight.feather_spent;
  }
  if (run.scene == Phase::spoils) {
    for (const Relic relic : run.offer) panel.offer.push_back(card_of(relic, build));
  }
  if (run.scene == Phase::stop) panel.stop = stop_card(run);
  if (run.scene == Phase::armory) {
    panel.wares = wares_of(run);
    panel.next = busts_of(foes_awaiting(run));
  }
  if (is_fighting(run.scene)) show_fight(panel, run, build, target);
  if (reading) panel.traits = traits_of(run);
  if (reading || sim::is_among(run.scene, Phase::spoils, Phase::fork, Phase::stop, Phase::armory)) {
    if (!is_over(run.scene)) panel.map = map_of(run);
    for (const Status status : sim::all_of<Status>) {
      panel.glossary.push_back(badge_of(build, status));
    }
  }
  return panel;
}

}  // namespace

void Hud::begin(const State& state) {
  target_ = announcement_left_ = 0;
  finale_.reset();
  relic_uses_ = {};
  warned_of_fury_ = false;
  reading_ = false;
  still_at_.reset();
  at_dice_ = is_at_dice(state.run);
  coach_.review(state, target(state.run.fight));
  if (state.run.step == 0 && state.run.scene == Phase::road) announce_scene(state.run);
}

void Hud::announce(std::string text, std::string detail, Tone tone) {
  announcement_ = {announcement_.id + 1, std::move(text), std::move(detail), tone};
  announcement_left_ = announcement_ticks;
}

void Hud::announce_scene(const Run& run) {
  if (run.scene == Phase::road && run.rested && opens_act(run)) {
    const KindFacts& boss = facts_of(boss_of(run));
    announce(name_of(whereabouts_of(run).act),
             "The " + std::string(boss.name) + " waits at its end. " + std::string(boss.tactic),
             Tone::plain);
    announcement_left_ = long_announcement_ticks;
  } else if (run.scene == Phase::muster && is_boss_fight(run)) {
    announce(std::string(facts_of(boss_of(run)).name), "", Tone::danger);
  } else if (run.scene == Phase::muster) {
    announce(run.mode == Mode::endless ? "Wave " + std::to_string(run.won + 1) : "Fight!", "",
             Tone::plain);
    announcement_left_ = muster_ticks;
  } else if (run.scene == Phase::won) {
    announce("The castle is yours", "", Tone::good);
  }
}

void Hud::announce_dice(std::span<const Event> events) {
  int stake = 0;
  int prize = 0;
  for (const Event& event : events) {
    if (event.what == EventKind::paid) stake = event.amount;
    if (event.what == EventKind::picked_up) prize = event.amount;
  }
  if (stake == 0) return;
  if (prize > 0) {
    announce("Sixes!", "You win " + std::to_string(prize) + " gold", Tone::good);
  } else {
    announce("Ones", "You lose your " + std::to_string(stake) + " gold", Tone::danger);
  }
}

void Hud::follow(const State& state, std::span<const Event> events) {
  const Run& run = state.run;
  if (is_over(run.scene)) finale_.start();
  if (at_dice_) announce_dice(events);
  if (!events.empty()) at_dice_ = is_at_dice(run);
  for (const Event& event : events) {
    coach_.notice(state, event);
    const std::string gold = std::to_string(event.amount);
    if (event.what == EventKind::entered) announce_scene(run);
    if (event.what == EventKind::relic_worked) ++relic_uses_[event.relic];
    if (event.what == EventKind::tipped) {
      announce("Victory!", event.amount > 0 ? "The crowd throws " + gold + " gold" : "",
               Tone::good);
      target_ = 0;
      warned_of_fury_ = false;
    } else if (event.what == EventKind::ovation) {
      announce("Ovation!", "+" + gold + " gold, full stamina", Tone::good);
    } else if (event.what == EventKind::new_phase) {
      announce("Phase " + std::to_string(run.fight.foes[event.who].phase + 1), "", Tone::danger);
    } else if (event.what == EventKind::relic_worked && event.relic == Relic::phoenix_feather) {
      announce("Risen!", "The Phoenix Feather burns", Tone::good);
    } else if (event.what == EventKind::enraged && run.scene == Phase::orders &&
               !std::exchange(warned_of_fury_, true)) {
      announce("Fury", "They now hit harder every turn", Tone::danger);
    }
  }
  if (!events.empty() || std::exchange(retargeted_, false)) coach_.review(state, target(run.fight));
}

void Hud::tick() {
  announcement_left_ = std::max(0, announcement_left_ - 1);
  finale_.tick();
}

void Hud::aim_at(int mark) {
  target_ = mark;
  retargeted_ = true;
  coach_.notice_targeting();
}

void Hud::aim_next(const Fight& fight, int way) {
  if (is_won(fight)) return;
  const int next = next_foe(fight, fight.foes[target(fight)].cell, way);
  aim_at(next >= 0 ? next : next_foe(fight, way > 0 ? near_cell : cell_count, way));
}

Panel Hud::panel(const State& state, const Cast& cast, const scene::Lens& lens) const {
  const Run& run = state.run;
  const Moment moment{run.step, target(run.fight), run.untimed, reading_};
  if (std::exchange(still_at_, moment) != moment) {
    still_ = still_panel(run, moment.target, reading_);
  }
  Panel panel = still_;
  panel.outcome = outcome_of(state);
  panel.decision = state.decision;
  panel.asking = is_asking(state);
  panel.timing = ticks_to_impact(state).has_value();
  panel.hero.weapon = cast.weapon();
  panel.hero.armour = cast.armour();
  panel.lesson = coach_.lesson();
  if (over() >= (run.scene == Phase::won ? triumph_ticks : defeat_ticks)) {
    panel.result = result_of(run);
  }
  if (announcement_left_ > 0) panel.announcement = announcement_;
  for (RelicCard& card : panel.relics) card.uses = relic_uses_[card.relic];
  if (!is_fighting(run.scene)) return panel;

  panel.hero.spot = spot_of(cast[hero], lens);
  for (FoePlate& plate : panel.foes) plate.spot = spot_of(cast[plate.mark], lens);
  for (StepPad& pad : panel.pads) pad.spot = spot_on(run, run.fight.cell + pad.way, lens);
  return panel;
}

}  // namespace gladiator
