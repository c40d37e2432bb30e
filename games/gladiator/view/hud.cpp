#include "games/gladiator/view/hud.hpp"

#include <utility>

#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/relics.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/view/cards.hpp"

namespace gladiator {
namespace {

constexpr int announcement_ticks = 120;
constexpr int defeat_ticks = 90;
constexpr int triumph_ticks = 200;

constexpr sim::Table<Act, std::string_view> act_names{{Act::forest, "The Forest Arena"},
                                                      {Act::camp, "The Siege Camp"},
                                                      {Act::castle, "The Castle Hall"}};

Spot spot_of(const Figure& figure, const scene::Lens& lens) {
  const auto pixels = [](float length) { return static_cast<int>(std::lround(length)); };
  const scene::Vec2 feet = lens.project(figure.home());
  return {pixels(feet.x), pixels(lens.project(figure.home() + scene::up * figure.height()).y),
          pixels(feet.y),
          pixels(lens.pixels_per_metre(figure.home()) * (cell_centres[1].x - cell_centres[0].x))};
}

bool is_yet_to_move(const Run& run, int mark) {
  return run.scene != Phase::reply || mark > run.mark || (mark == run.mark && !run.landed);
}

Intent intent_of(const Build& build, const Fight& fight, const Foe& foe) {
  const MoveFacts& move = facts_of(foe.move);
  const bool lunges = move.reach == Reach::close && foe.eager;
  return {.move = foe.move,
          .name = std::string(lunges ? "Lunge" : move.name),
          .reach = move.reach,
          .damage = damage_shown(build, fight, foe),
          .hits = move.hits,
          .reaches = reaches(fight, foe),
          .breakable = would_break(foe),
          .shields = move.shields,
          .note = std::string(move.note)};
}

std::vector<DeedButton> buttons_of(const State& state, const Build& build, int target,
                                   int incoming) {
  const Fight& fight = state.run.fight;
  const Foe& foe = fight.foes[target];
  std::vector<DeedButton> buttons;
  for (const Deed deed : sim::all_of<Deed>) {
    DeedButton button{deed, can_do(fight, deed)};
    button.stamina = deed == Deed::heavy ? -heavy_stamina : deed == Deed::heal ? 0 : 1;
    if (deed == Deed::defend) {
      for (const Foe& other : fight.foes) {
        if (!other.alive() || !reaches(fight, other)) continue;
        const int blow = damage_shown(build, fight, other) * facts_of(other.move).hits;
        button.amount += blow - percent(blow, defended_share);
      }
      button.amount = std::min(button.amount, incoming);
    } else if (deed == Deed::heal) {
      button.amount = healing_of(build, fight);
      button.longest_wait = build.flask_rounds;
      button.wait = std::min(fight.flask_wait, button.longest_wait);
    } else if (foe.alive()) {
      button.amount = damage_dealt(build, fight, deed, target);
      button.misses = button.amount == 0;
      button.kills = button.amount >= foe.health;
      if (foe.move == Move::riposte && covers(foe.aim, fight.cell) && !button.kills) {
        button.provokes = damage_shown(build, fight, foe);
      }
      button.breaks = deed == Deed::heavy && would_break(foe);
    }
    buttons.push_back(button);
  }
  return buttons;
}

}  // namespace

void Hud::begin(const State& state) {
  target_ = announcement_left_ = 0;
  finale_.reset();
  relic_uses_ = {};
  warned_of_fury_ = false;
  if (state.run.step == 0 && state.run.scene == Phase::road) announce_scene(state.run);
}

void Hud::announce(std::string text, std::string detail, Tone tone) {
  announcement_ = {announcement_.id + 1, std::move(text), std::move(detail), tone};
  announcement_left_ = announcement_ticks;
}

void Hud::announce_scene(const Run& run) {
  if (run.scene == Phase::road && run.rested && opens_act(run)) {
    const bool endless = run.mode == Mode::endless;
    announce(std::string(act_names[whereabouts_of(run).act]),
             endless ? "Endless" : "Act " + std::to_string(run.won / fights_in_act + 1),
             Tone::plain);
  } else if (run.scene == Phase::muster && is_boss_fight(run)) {
    announce(name_of(run.fight.foes[1]), "", Tone::danger);
  } else if (run.scene == Phase::muster) {
    announce(run.mode == Mode::endless ? "Wave " + std::to_string(run.won + 1) : "Fight!", "",
             Tone::plain);
    announcement_left_ = muster_ticks;
  } else if (run.scene == Phase::won) {
    announce("The castle is yours", "", Tone::good);
  }
}

void Hud::follow(const State& state, std::span<const Event> events) {
  const Run& run = state.run;
  if (is_over(run.scene)) finale_.start();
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
}

void Hud::tick() {
  announcement_left_ = std::max(0, announcement_left_ - 1);
  finale_.tick();
}

void Hud::aim_at(int mark) {
  target_ = mark;
  coach_.notice_targeting();
}

void Hud::aim_next(const Fight& fight, int way) {
  int mark = target(fight);
  for (std::size_t tried = 0; tried < fight.foes.size(); ++tried) {
    mark = (mark + way + most_foes) % most_foes;
    if (!fight.foes[mark].alive()) continue;
    aim_at(mark);
    return;
  }
}

Panel Hud::panel(const State& state, const Cast& cast, const scene::Lens& lens) const {
  const Run& run = state.run;
  const Fight& fight = run.fight;
  const Build build = build_of(run);
  const bool fighting = is_fighting(run.scene);
  Panel panel{.outcome = outcome_of(state),
              .checkpoint = run.step,
              .mode = run.mode,
              .level = run.level,
              .act = whereabouts_of(run).act,
              .fights_won = run.won,
              .fights_in_act = fights_in_act,
              .scene = run.scene,
              .decision = state.decision,
              .asking = is_asking(state),
              .timing = ticks_to_impact(state).has_value(),
              .gold = run.gold,
              .favour = fight.favour,
              .hero = {.health = health_of(run),
                       .most_health = build.most_health,
                       .stamina = fighting ? fight.stamina : build.first_stamina,
                       .most_stamina = build.most_stamina,
                       .near = fight.cell == near_cell,
                       .can_step = can_step(build, fight, -1),
                       .step_stamina = build.step_stamina,
                       .defending = fighting && fight.defending,
                       .weakened = fighting && fight.weakened > 0,
                       .primed = fighting ? fight.primed : 0,
                       .weapon = cast.weapon(),
                       .armour = cast.armour()},
              .hint = coach_.hint(state, target(fight))};
  if (panel.hint) panel.lesson = lesson_of(*panel.hint);
  if (over() >= (run.scene == Phase::won ? triumph_ticks : defeat_ticks))
    panel.result = result_of(run);
  if (announcement_left_ > 0) panel.announcement = announcement_;
  for (const Relic relic : run.relics) {
    RelicCard& card = panel.relics.emplace_back(card_of(relic, build));
    card.uses = relic_uses_[relic];
    card.spent = relic == Relic::phoenix_feather && fight.feather_spent;
  }
  for (const Relic relic : run.offer) panel.offer.push_back(card_of(relic, build));
  if (run.scene == Phase::fork) panel.paths = path_cards(run);
  if (run.scene == Phase::armory) {
    panel.stalls = stalls_of(run);
    panel.next = next_foes(run, run.path == Path::elite);
  }
  if (!fighting) return panel;

  panel.hero.spot = spot_of(cast[hero], lens);
  for (int mark = 0; mark < most_foes; ++mark) {
    const Foe& foe = fight.foes[mark];
    if (!foe.alive()) continue;
    FoePlate plate{.mark = mark,
                   .kind = foe.kind,
                   .name = name_of(foe),
                   .elite = foe.elite,
                   .boss = is_boss(foe.kind),
                   .health = foe.health,
                   .most_health = foe.most_health,
                   .phase = foe.phase,
                   .phases = phases_of(foe.kind),
                   .targeted = mark == target(fight),
                   .acting = run.scene == Phase::reply && run.mark == mark,
                   .burning = foe.burning > 0,
                   .enraged = foe.fury > 0,
                   .tactic = std::string(facts_of(foe.kind).tactic),
                   .spot = spot_of(cast[mark], lens)};
    if (is_yet_to_move(run, mark)) plate.intent = intent_of(build, fight, foe);
    if (plate.intent && plate.intent->reaches) {
      panel.hero.incoming += plate.intent->damage * plate.intent->hits;
    }
    panel.foes.push_back(std::move(plate));
  }
  panel.buttons = buttons_of(state, build, target(fight), panel.hero.incoming);
  return panel;
}

}  // namespace gladiator
