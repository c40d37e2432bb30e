#include "games/tubbyverse/rules/bots.hpp"

#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

constexpr sim::Table<Level, Personality> cpu_tempers{
    {Level::easy,
     {.reaction = 24,
      .warning = 36,
      .rest = 85,
      .dodge = 0.15F,
      .punish = 0.15F,
      .combo = 0.55F,
      .flail = 0.3F,
      .greed = 0.25F,
      .contest = 0.1F,
      .skill = 0.3F,
      .slop = 0.5F}},
    {Level::normal,
     {.reaction = 18,
      .warning = 24,
      .rest = 45,
      .dodge = 0.45F,
      .punish = 0.55F,
      .combo = 0.9F,
      .flail = 0.15F,
      .greed = 0.55F,
      .contest = 0.4F,
      .skill = 0.45F,
      .slop = 0.3F}},
    {Level::hard,
     {.reaction = 13,
      .warning = 15,
      .rest = 18,
      .dodge = 0.8F,
      .punish = 0.9F,
      .greed = 0.85F,
      .contest = 0.7F,
      .skill = 0.5F,
      .slop = 0.12F}},
};
constexpr Personality novice_temper{.reaction = 30,
                                    .rest = 50,
                                    .dodge = 0.1F,
                                    .combo = 0.7F,
                                    .flail = 0.6F,
                                    .greed = 0.35F,
                                    .skill = 0.4F,
                                    .slop = 0.9F};
constexpr Personality expert_temper{.reaction = 15,
                                    .rest = 16,
                                    .dodge = 0.8F,
                                    .punish = 0.85F,
                                    .greed = 0.9F,
                                    .contest = 0.5F,
                                    .skill = 0.5F,
                                    .slop = 0.2F};

/// CPUs leave people a moment to find themselves.
constexpr int opening_ticks = sim::ticks(0.8);
/// How far a strike's step carries its reach.
constexpr float striking_distance = strike_reach + 0.55F;
constexpr float circling_distance = 3.9F;

/// One tick's thought.
struct Mind {
  Bot& bot;
  const State& state;
  const Fighter& self = state.fighters[bot.seat];

  Vec2 toward(Vec2 place) const { return sim::direction(place - self.position); }
  float distance_to(const Fighter& other) const {
    return sim::distance(other.position, self.position);
  }

  void plan_attack() {
    const Personality& personality = bot.personality;
    float rest = static_cast<float>(personality.rest) * bot.random.between(0.4F, 1.6F);
    // Two against one take it in turns.
    if (state.setup.mode == Mode::survival && state.team_of(bot.seat) == 1 &&
        state.fighters[1].standing() && state.fighters[2].standing()) {
      rest = rest * 2 + 40;
    }
    bot.resting = static_cast<int>(rest);
    bot.misjudgement = bot.random.between(-personality.slop, personality.slop);
    bot.wants_skill = bot.random.chance(personality.skill);
    bot.wary = bot.random.chance(personality.punish);
    if (bot.random.chance(0.4F)) bot.orbit = -bot.orbit;
  }

  /// Decides, once for each thing that a foe does, whether to dodge it and whether to punish it.
  void notice(int seat) {
    const Fighter& foe = state.fighters[seat];
    const int showing = is_move(foe.doing) ? foe.since : foe.bracing;
    if (showing == 0) {
      bot.dodging &= ~bit_of(seat);
      bot.punishing &= ~bit_of(seat);
    }
    if (showing < bot.personality.reaction || bot.noticed[seat] == state.clock - showing) return;
    bot.noticed[seat] = state.clock - showing;
    if (bot.random.chance(bot.personality.dodge)) bot.dodging |= bit_of(seat);
    if (bot.random.chance(bot.personality.punish)) bot.punishing |= bit_of(seat);
  }

  std::optional<Input> dodge(int seat) const {
    const Fighter& foe = state.fighters[seat];
    if ((bot.dodging & bit_of(seat)) == 0) return std::nullopt;
    const float distance = distance_to(foe);
    const Vec2 to_foe = toward(foe.position);
    if (foe.bracing > 0 && distance < striking_distance + 0.3F && self.dash_wait == 0) {
      return Input{.move = sim::perpendicular(to_foe) * bot.orbit + to_foe * 0.4F, .dash = true};
    }
    if (foe.doing != Doing::skill && foe.doing != Doing::finisher) return std::nullopt;
    const float reach = wave_reach(state, seat, foe.doing) + body_radius;
    const int until_loosed = move_of(foe.doing).wind_up - foe.since;
    if (distance > reach + 0.4F || until_loosed < -wave_ticks * distance / reach)
      return std::nullopt;
    if (self.dash_wait > until_loosed || distance > reach - 0.6F) return Input{.move = -to_foe};
    // Through the ring, to arrive while its maker recovers.
    return until_loosed <= 3 ? Input{.move = to_foe, .dash = true} : Input{};
  }

  std::optional<Input> punish(int seat) {
    const Fighter& foe = state.fighters[seat];
    const bool spent = is_move(foe.doing) && (bot.punishing & bit_of(seat)) != 0 &&
                       foe.since > move_of(foe.doing).wind_up;
    const bool helpless =
        foe.doing == Doing::dazed && foe.since >= bot.personality.reaction && bot.wary;
    if (!(spent || helpless) || distance_to(foe) > 5) return std::nullopt;
    const bool strikes = distance_to(foe) < striking_distance && !is_move(self.doing);
    if (strikes) plan_attack();
    return Input{.move = toward(foe.position), .strike = strikes};
  }

  Input follow_through() {
    const Move& move = move_of(self.doing);
    if (!chains_on(self.doing) || self.since != move.wind_up + move.active) return {};
    return {.strike =
                bot.random.chance(self.connected ? bot.personality.combo : bot.personality.flail)};
  }

  void muse_on_pickups(const Fighter& foe) {
    const auto is_there = [&](const Pickup& pickup) { return pickup.position == bot.errand; };
    if (!sim::any(state.pickups, is_there)) bot.errand.reset();
    if (--bot.musing > 0) return;
    bot.musing = sim::ticks(1.2);
    bot.errand.reset();
    float least = 8;
    for (const Pickup& pickup : state.pickups) {
      if (state.setup.loot[pickup.loot].amount < 0) continue;
      const bool heals = state.setup.loot[pickup.loot].stat == Stat::healing;
      const float mine = sim::distance(pickup.position, self.position);
      const float theirs = sim::distance(pickup.position, foe.position);
      if (mine >= least || mine > theirs + 2.5F || (heals && self.health > 85)) continue;
      if (!bot.random.chance(mine < theirs ? bot.personality.greed : bot.personality.contest))
        continue;
      least = mine;
      bot.errand = pickup.position;
    }
  }

  Input circle(const Fighter& foe) const {
    const Vec2 to_foe = toward(foe.position);
    const float approach = std::clamp(distance_to(foe) - circling_distance, -0.75F, 1.0F);
    const float edge = std::max(0.0F, sim::length(self.position) - (arena_reach - 2));
    return {.move = to_foe * approach + sim::perpendicular(to_foe) * (bot.orbit * 0.5F) +
                    toward({}) * (edge * 0.5F)};
  }

  Input attack(const Fighter& foe) {
    const float distance = distance_to(foe) + bot.misjudgement;
    const Vec2 to_foe = toward(foe.position);
    const bool can_cast = is_charged(self) || (bot.wants_skill && self.skill_wait == 0);
    const Doing cast = is_charged(self) ? Doing::finisher : Doing::skill;
    if (can_cast && distance < wave_reach(state, bot.seat, cast) * 0.85F) {
      plan_attack();
      return {.skill = true};
    }
    if (can_cast) return {.move = to_foe};
    if (distance < striking_distance && self.bracing >= bot.personality.warning) {
      plan_attack();
      return {.move = to_foe, .strike = true};
    }
    // It gives up a chase that is getting nowhere.
    if (self.bracing > bot.personality.warning + 45) plan_attack();
    const float warned_from =
        striking_distance + 0.6F + static_cast<float>(bot.personality.warning) / 16;
    return {.move = distance > striking_distance - 0.4F ? to_foe : to_foe * 0.15F,
            .brace = bot.personality.warning > 0 && (self.bracing > 0 || distance < warned_from)};
  }

  Input fight() {
    const int target = nearest_foe(state, bot.seat);
    if (target == nobody) return {};
    const Fighter& foe = state.fighters[target];
    for (int seat = 0; seat < state.seats(); ++seat) {
      if (state.foes(bot.seat, seat)) notice(seat);
    }
    if (is_strike(self.doing)) return follow_through();
    if (self.doing != Doing::free && self.doing != Doing::dash) return {};
    for (int seat = 0; seat < state.seats(); ++seat) {
      if (const auto input = dodge(seat)) return *input;
    }
    if (const auto input = punish(target)) return *input;
    if (self.doing == Doing::dash) return {};

    --bot.resting;
    muse_on_pickups(foe);
    const bool crowded = distance_to(foe) < striking_distance && !is_floored(foe);
    if (bot.errand && self.bracing == 0 && !crowded) return {.move = toward(*bot.errand)};
    const bool swinging = bot.wary && is_strike(foe.doing) && !foe.connected;
    if (crowded) bot.resting -= 2;
    if (bot.resting > 0 || is_floored(foe) || swinging) return circle(foe);
    return attack(foe);
  }
};

Input mash(Bot& bot) {
  if (bot.random.chance(0.06F)) bot.stick = bot.random.on_circle();
  const int button = bot.random.below(45);
  return {.move = bot.stick, .strike = button == 0, .skill = button == 1, .dash = button == 2};
}

Bot seated(const Setup& setup, int seat, const Personality& personality) {
  sim::Random random{setup.seed * 1009ULL + static_cast<std::uint64_t>(seat) + 0x7AB};
  const int musing = random.below(sim::ticks(1));
  const int resting = random.below(personality.rest);
  const float orbit = random.chance(0.5F) ? 1 : -1;
  return {.seat = seat,
          .personality = personality,
          .random = random,
          .resting = resting,
          .musing = musing,
          .orbit = orbit};
}

}  // namespace

Bot cpu(const Setup& setup, int seat) { return seated(setup, seat, cpu_tempers[setup.level]); }

Bot stand_in(const Setup& setup, sim::Skill skill) {
  if (setup.cpu_pilot) return cpu(setup, 0);
  Bot bot = seated(setup, 0, skill == sim::Skill::novice ? novice_temper : expert_temper);
  bot.skill = skill;
  return bot;
}

Input think(Bot& bot, const State& state) {
  if (state.phase == Phase::story && bot.seat == 0) return {.line = state.line + 1};
  if (state.phase != Phase::fight || bot.skill == sim::Skill::idle) return {};
  if (bot.skill == sim::Skill::random) return mash(bot);
  if (state.clock < opening_ticks) return {};
  return Mind{bot, state}.fight();
}

}  // namespace tubbyverse
