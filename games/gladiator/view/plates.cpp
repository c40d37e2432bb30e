#include "games/gladiator/view/plates.hpp"

#include "games/gladiator/rules/forecast.hpp"
#include "games/gladiator/rules/tuning.hpp"
#include "games/gladiator/view/badges.hpp"
#include "games/gladiator/view/cards.hpp"

namespace gladiator {
namespace {

std::string note_on(const Intent& intent, const Foe& foe) {
  std::string note(facts_of(foe.move).note);
  const auto add = [&](const std::string& words) { note += (note.empty() ? "" : ". ") + words; };
  if (lunges(foe)) add("Wider, since it missed");
  if (intent.drags != 0) add(intent.drags < 0 ? "Pushes you back" : "Pulls you in");
  if (intent.inflicts) add("Inflicts " + intent.inflicts->count + " " + intent.inflicts->name);
  if (intent.sidles != 0) add(intent.sidles < 0 ? "Then moves up" : "Then falls back");
  return note;
}

Intent intent_of(const Build& build, const Fight& fight, int mark, const Forecast& seen) {
  const Foe& foe = fight.foes[mark];
  const MoveFacts& move = facts_of(foe.move);
  const std::optional<int> blow = seen.foes[mark].blow;
  const std::string_view lunge = move.reach == Reach::close ? "Lunge" : "Wide shot";
  Intent intent{.move = foe.move,
                .name = std::string(lunges(foe) ? lunge : move.name),
                .reach = move.reach,
                .damage = blow.value_or(damage_shown(build, fight, foe) * move.hits),
                // A forecast stops at the blow that fells him.
                .reaches = blow || (seen.fatal && reaches(fight, foe)),
                .breakable = would_break(foe),
                .shields = move.shields};
  if (!fight.defending) {
    if (build.always[Does::footing] == 0) intent.drags = std::clamp(move.drags, -1, 1);
    if (move.inflicts) intent.inflicts = badge_of(build, *move.inflicts, count_inflicted(foe));
  }
  const int other = move.sidles == 0 ? -1 : next_foe(fight, foe.cell, move.sidles);
  if (other >= 0 && !is_boss(foe.kind) && !is_boss(fight.foes[other].kind)) {
    intent.sidles = move.sidles;
  }
  intent.note = note_on(intent, foe);
  return intent;
}

FoePlate plate_of(const Run& run, const Build& build, int mark, const Forecast& seen) {
  const Foe& foe = run.fight.foes[mark];
  FoePlate plate{.mark = mark,
                 .cell = foe.cell,
                 .kind = foe.kind,
                 .name = name_of(foe),
                 .elite = foe.elite,
                 .boss = is_boss(foe.kind),
                 .health = foe.health,
                 .most_health = foe.most_health,
                 .phase = foe.phase,
                 .phases = phases_of(foe.kind),
                 .from_friends = seen.foes[mark].from_friends,
                 .acting = run.scene == Phase::reply && run.mark == mark,
                 .badges = badges_on(build, foe),
                 .tactic = std::string(facts_of(foe.kind).tactic)};
  if (!foe.acted) plate.intent = intent_of(build, run.fight, mark, seen);
  return plate;
}

DeedButton button_of(const Run& run, const Build& build, Deed deed, int target, int incoming) {
  constexpr sim::Table<Deed, std::string_view> names{{Deed::attack, "Attack"},
                                                     {Deed::heavy, "Heavy"},
                                                     {Deed::defend, "Defend"},
                                                     {Deed::heal, "Heal"}};
  const bool heavy = deed == Deed::heavy;
  DeedButton button{.deed = deed,
                    .name = std::string(names[deed]),
                    .ready = can_do(run.fight, deed),
                    .cost = heavy ? heavy_stamina : 0};
  if (deed == Deed::heal) {
    button.longest_wait = build.flask_rounds;
    button.wait = std::min(run.fight.flask_wait, button.longest_wait);
  }
  if (!button.ready || run.scene != Phase::orders) return button;

  const Forecast seen = forecast(build, run.fight, {0, deed, target});
  button.taken = seen.taken;
  for (int mark = 0; mark < most_foes; ++mark) {
    const FoeForecast& fate = seen.foes[mark];
    button.kills += fate.killed ? 1 : 0;
    (is_blow(deed) && mark == target ? button.amount : button.beyond) += fate.dealt;
  }
  if (deed == Deed::defend) button.amount = std::max(0, incoming - seen.taken);
  // Holding his ground can leave him under a blow that a push would have spared him.
  if (deed == Deed::defend && seen.taken > incoming) button.provokes = seen.taken;
  if (deed == Deed::heal) button.amount = seen.healed;
  if (!is_blow(deed)) return button;

  const FoeForecast& fate = seen.foes[target];
  const int each = damage_dealt(build, run.fight, deed, target);
  const int hits = heavy ? build.handling.heavy_hits : 1;
  button.hits = each > 0 && each * hits == button.amount ? hits : 1;
  button.misses = each == 0;
  button.stuns = fate.stunned && !fate.killed;
  if (run.fight.foes[target].move == Move::riposte) button.provokes = fate.blow.value_or(0);
  return button;
}

}  // namespace

std::vector<StepPad> pads_of(const Build& build, const Fight& fight, int target) {
  std::vector<StepPad> pads;
  for (const int way : {-1, 1}) {
    Fight rested = fight;
    rested.stamina = greatest;
    if (!can_step(build, rested, way)) continue;
    StepPad& pad =
        pads.emplace_back(StepPad{way, is_shove(fight, way), stamina_for_step(build, fight, way),
                                  can_step(build, fight, way)});
    if (!pad.ready) continue;
    const Forecast seen = forecast(build, fight, {way, std::nullopt, target});
    pad.incoming = seen.taken;
    for (const FoeForecast& fate : seen.foes) {
      pad.dealt += fate.dealt + (pad.shoves ? fate.from_friends : 0);
    }
    Fight after = fight;
    Combat(build, after, nullptr).step(way, target);
    const int struck = living_target(after, target);
    pad.attack = forecast(build, after, {0, Deed::attack, struck}).foes[struck].dealt;
  }
  return pads;
}

void show_fight(Panel& panel, const Run& run, const Build& build, int target) {
  const Fight& fight = run.fight;
  const Forecast seen = forecast(build, fight, {});
  panel.hero.stamina = fight.stamina;
  panel.hero.defending = fight.defending;
  panel.hero.badges = badges_on(build, fight);
  panel.hero.incoming = seen.taken;
  for (int mark = next_foe(fight, near_cell); mark >= 0;
       mark = next_foe(fight, fight.foes[mark].cell)) {
    panel.foes.push_back(plate_of(run, build, mark, seen));
    panel.foes.back().targeted = mark == target;
  }
  for (const Deed deed : sim::all_of<Deed>) {
    panel.buttons.push_back(button_of(run, build, deed, target, seen.taken));
  }
  if (run.scene != Phase::orders) return;
  panel.pads = pads_of(build, fight, target);
  // A new player's first foe stands alone, and has nobody to be shoved into.
  if (run.number <= 1 && run.won == 0 && panel.foes.size() == 1) {
    std::erase_if(panel.pads, [](const StepPad& pad) { return pad.shoves; });
  }
}

}  // namespace gladiator
