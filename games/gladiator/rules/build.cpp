#include "games/gladiator/rules/build.hpp"

#include "games/gladiator/rules/relics.hpp"
#include "games/gladiator/rules/renown.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

constexpr int bare_stamina = 3;

void add_trait(Build& build, const Trait& trait, std::optional<Relic> relic = {}) {
  for (const Effect& effect : trait.effects) {
    if (effect.when == When::always) {
      build.always[effect.does] += effect.amount;
    } else if (effect.when != When::never) {
      const auto index = static_cast<std::size_t>(effect.when);
      build.triggers.insert(build.triggers.begin() + build.first_trigger[index + 1],
                            {effect, relic});
      for (std::size_t later = index + 1; later < build.first_trigger.size(); ++later) {
        ++build.first_trigger[later];
      }
    }
  }
}

}  // namespace

const Trait& trait_of(Omen omen) {
  // clang-format off
  static constexpr sim::Table<Omen, Trait> omens{
      {Omen::scouted, {"Scouted", "The next foes begin with {0} Exposed.",
        {{{When::fight_begins, Does::expose, 4, Whom::all}}}}},
      {Omen::oiled, {"Oiled Ground", "The next foes begin with {0} Burn.",
        {{{When::fight_begins, Does::burn, 5, Whom::all}}}}},
      {Omen::cursed, {"Cursed", "You begin the next fight with {0} Weak.",
        {{{When::fight_begins, Does::weaken, 5, Whom::self}}}}},
      {Omen::drowsy, {"Drowsy", "You begin the next fight with {0} Exposed.",
        {{{When::fight_begins, Does::expose, 2, Whom::self}}}}},
  };
  // clang-format on
  return omens[omen];
}

int twist_total(const Run& run, Does does) {
  int total = 0;
  for (int rank = 1; rank <= run.rank; ++rank) {
    for (const Effect& effect : twist_of(rank).effects) {
      if (effect.when == When::always && effect.does == does) total += effect.amount;
    }
  }
  return total;
}

Build build_of(const Run& run) {
  const Ware weapon = worn(run, run.weapon);
  const Ware armour = worn(run, run.armour);
  Build build{.handling = facts_of(run.weapon).handling,
              .damage = weapon.strength,
              .enchanted = weapon.enchanted,
              .untimed = run.untimed,
              .growth = growth_of(run)};
  for (const Trait* trait :
       {&facts_of(run.weapon).trait, &weapon.trait, &facts_of(run.armour).trait, &armour.trait,
        &facts_of(run.champion).trait}) {
    add_trait(build, *trait);
  }
  for (int rank = 1; rank <= run.rank; ++rank) add_trait(build, twist_of(rank));
  if (run.omen) add_trait(build, trait_of(*run.omen));
  for (const Relic relic : run.relics) add_trait(build, facts_of(relic).trait, relic);

  const auto& always = build.always;
  build.most_health = percent(armour.strength, 100 + always[Does::most_health]);
  build.most_stamina = bare_stamina + always[Does::most_stamina];
  build.first_stamina = std::min(build.most_stamina, heavy_stamina + always[Does::first_stamina]);
  build.step_stamina = always[Does::step_cost];
  build.shove_stamina = std::max(0, shove_stamina + always[Does::shove_cost]);
  build.steps = 1 + always[Does::steps];
  build.flask_rounds = flask_rounds + always[Does::flask_wait];
  build.defended_share = defended_share - always[Does::guard];
  return build;
}

int amount_of(const Effect& effect, const Build& build) {
  const bool of_weapon = sim::is_among(effect.does, Does::harm, Does::riposte) ||
                         (effect.does == Does::bleed && effect.whom != Whom::self);
  if (of_weapon) return std::max(1, percent(build.damage, effect.amount));
  if (!sim::is_among(effect.does, Does::heal, Does::revive)) return effect.amount;
  return std::max(1, percent(build.most_health, effect.amount));
}

std::string describe(const Trait& trait, const Build& build) {
  std::string text(trait.text);
  for (std::size_t open = 0; (open = text.find('{')) != std::string::npos;) {
    const Effect& effect = trait.effects[text[open + 1] - '0'];
    text.replace(open, 3, std::to_string(std::abs(amount_of(effect, build))));
  }
  return text;
}

int health_of(const Run& run) {
  const int health = build_of(run).most_health - run.fight.wounds;
  return std::max(health, is_fighting(run.scene) || run.scene == Phase::lost ? 0 : 1);
}

}  // namespace gladiator
