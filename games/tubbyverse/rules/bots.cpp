#include "games/tubbyverse/rules/bots.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/rules/footwork.hpp"

namespace tubbyverse {
namespace {

/// CPUs leave people a moment to find themselves.
constexpr int opening_ticks = sim::ticks(0.8);
/// Nobody shoots or throws from further than this, since a foe would stroll out of the way.
constexpr float longest_shot = 5.5F;
/// How much of the way to 1 or -1 one attack moves a foe's `lean`.
constexpr float learning = 0.3F;

/// For how many ticks a fighter has been showing what it is about.
int showing(const Fighter& fighter) {
  switch (fighter.doing) {
    case Doing::free: return fighter.bracing;
    case Doing::charging: return fighter.since + hold_ticks / 2;
    case Doing::attacking:
    case Doing::guard:
    case Doing::dazed: return fighter.since;
    default: return 0;
  }
}

/// One tick's thought.
struct Mind {
  Bot& bot;
  const State& state;
  int target = nobody;
  const Personality& personality = bot.personality;
  const Fighter& self = state.fighters[bot.seat];
  const Fighter& foe = state.fighters[target];
  Impression& impression = bot.impressions[target];
  const Vec2 to_foe = toward(foe.position);
  const float distance = sim::distance(foe.position, self.position);

  Vec2 toward(Vec2 place) const { return sim::direction(place - self.position); }
  Vec2 aside(Vec2 way) const { return sim::perpendicular(way) * bot.orbit; }
  Vec2 safely(Vec2 move) const { return steer_clear(state, bot.seat, move, bot.careful); }
  float range(int seat, Attack attack) const {
    return std::min(longest_shot, range_of(state.setup, {seat, attack}));
  }
  float strike_range(int seat) const {
    return state.fighters[seat].carrying ? longest_shot : range(seat, Attack::strike);
  }

  bool is_archer() const { return state.setup.entrants[bot.seat].family == Family::ranged; }

  void make_plan() {
    float rest = personality.rest * bot.random.between(0.4F, 1.6F);
    // An archer need not walk up to its foe, and takes that time to aim.
    if (is_archer()) rest *= 1.3F;
    // Two against one take it in turns.
    if (state.seats() == 3 && bot.seat > 0 && state.fighters[3 - bot.seat].standing())
      rest = rest * 2 + 40;
    bot.resting = static_cast<int>(rest);
    bot.misjudgement = bot.random.between(-personality.slop, personality.slop);
    bot.wary = bot.random.chance(personality.punish);
    bot.flashy = bot.random.chance(personality.flair);
    bot.careful = bot.random.chance(personality.care);
    if (bot.random.chance(0.4F)) bot.orbit = -bot.orbit;
    const float guard = personality.guard + personality.reading * std::max(0.0F, impression.lean);
    bot.plan = bot.random.chance(guard)                      ? Plan::guard
               : bot.random.chance(personality.skill)        ? Plan::cast
               : bot.random.chance(personality.cunning / 16) ? Plan::smash
                                                             : Plan::strike;
  }

  /// Keeps count of how a foe opens its attacks.
  void read(int seat) {
    const Fighter& other = state.fighters[seat];
    Impression& seen = bot.impressions[seat];
    const bool strikes = is_doing(other, Attack::strike) && other.move.index == 0 &&
                         other.since >= move_of(state, seat).wind_up;
    const bool charges = other.doing == Doing::charging;
    const bool varies = is_casting(other) || other.doing == Doing::guard;
    if (!(strikes || charges || varies) || state.clock - other.since <= seen.read_at) return;
    seen.read_at = state.clock;
    seen.lean += ((strikes ? 1.0F : charges ? -1.0F : 0.0F) - seen.lean) * learning;
  }

  /// Decides, once for each thing that a foe does, how to answer it.
  void notice(int seat) {
    const Fighter& other = state.fighters[seat];
    Impression& seen = bot.impressions[seat];
    const int shown = showing(other);
    const float expected =
        other.doing == Doing::charging ? personality.reading * std::max(0.0F, -seen.lean) : 0;
    // It sees at once that its own guard has made a foe recoil.
    const bool awaited = other.doing == Doing::dazed && self.doing == Doing::guard;
    if (static_cast<float>(shown) < personality.reaction * (awaited ? 0.6F : 1 - expected / 2)) {
      seen.dodges = seen.punishes = seen.outwits = false;
    } else if (std::abs(state.clock - shown - seen.noticed) > 2) {
      seen.noticed = state.clock - shown;
      seen.dodges = bot.random.chance(personality.dodge + expected);
      // Behind a guard it is ready for a recoil, and slow to give the guard up for a charge.
      const float readiness = bot.guarding == 0 ? 1 : awaited ? 1.5F : 0.45F;
      seen.punishes = bot.random.chance(personality.punish * readiness + expected);
      seen.outwits = bot.random.chance(personality.cunning);
    }
  }

  Input raise_guard(Vec2 way) {
    bot.guarding = 50 + bot.random.below(35);
    return {.move = safely(way), .dash = true, .hold_dash = true};
  }

  /// Gets out of the way of a shot, a rush or a ring.
  std::optional<Input> evade(int seat) const {
    const Fighter& other = state.fighters[seat];
    const Move& move = move_of(state, seat);
    const Vec2 way = toward(other.position);
    const float apart = sim::distance(other.position, self.position);
    const float reach = range_of(state.setup, other.move) + body_radius;
    if (move.speed == 0 && (move.ring == 0 || move.reach > 0)) return std::nullopt;
    const float travel = move.speed > 0 ? (apart - 1.2F) / move.speed * sim::ticks_per_second
                                        : wave_ticks * (apart - body_radius) / reach;
    const int due = move.wind_up + static_cast<int>(travel) - other.since;
    if (apart > reach + 0.4F || due < -2) return std::nullopt;
    const Vec2 out = move.speed > 0 ? aside(way) : -way;
    if (self.dash_wait > due || (move.speed == 0 && apart > reach - 0.6F))
      return Input{.move = out};
    // Through it, to arrive while its maker recovers.
    if (due <= 8) return Input{.move = way + (move.speed > 0 ? out * 0.5F : Vec2{}), .dash = true};
    return Input{.move = move.speed > 0 ? out : Vec2{}};
  }

  std::optional<Input> defend(int seat) {
    const Fighter& other = state.fighters[seat];
    const Impression& seen = bot.impressions[seat];
    if (!seen.dodges) return std::nullopt;
    const Vec2 way = toward(other.position);
    const float apart = sim::distance(other.position, self.position);
    if (other.doing == Doing::attacking) return evade(seat);
    if (other.doing == Doing::charging && apart < range(seat, Attack::smash) + 0.8F) {
      bot.guarding = 0;
      const bool now = other.since >= charge_ticks - 2 && self.dash_wait == 0;
      return Input{.move = safely(aside(way) - way), .dash = now};
    }
    if (other.bracing == 0 || apart > strike_range(seat) + 0.4F || bot.guarding > 0)
      return std::nullopt;
    if (seen.outwits) return raise_guard(aside(way) + way * (apart > 3.5F ? 1 : 0.2F));
    if (self.dash_wait > 0) return std::nullopt;
    return Input{.move = aside(way) + way * 0.4F, .dash = true};
  }

  std::optional<Input> punish() {
    const bool spent = foe.doing == Doing::attacking && foe.since > move_of(state, target).wind_up;
    const bool open = spent || sim::is_among(foe.doing, Doing::dazed, Doing::charging);
    const float reach = strike_range(bot.seat);
    if (!open || !impression.punishes ||
        distance > reach + (foe.doing == Doing::charging ? 1 : 2.2F))
      return std::nullopt;
    bot.guarding = 0;
    if (distance >= reach) return Input{.move = to_foe};
    make_plan();
    if (bot.plan == Plan::smash) bot.plan = Plan::strike;
    return Input{.move = to_foe, .strike = true};
  }

  Input keep_guard() {
    const bool besieged = foe.doing == Doing::attacking && is_quick(foe.move.attack);
    if (--bot.guarding == 0 && (besieged || foe.bracing > 0)) bot.guarding = 1;
    if (bot.guarding == 0) make_plan();
    return {.move = distance > std::min(strike_range(bot.seat), 2.8F) ? safely(to_foe) : Vec2{},
            .hold_dash = true};
  }

  Input follow_through() {
    if (self.held > 0) return {.move = to_foe, .hold_strike = bot.plan == Plan::smash};
    const Move& move = move_of(state, bot.seat);
    if (!is_doing(self, Attack::strike) || self.since != move.wind_up + move.active) return {};
    // A foe who reels from the last but one cannot escape a skill.
    if (self.connected &&
        self.move.index + 2 == families[state.setup.entrants[bot.seat].family].length &&
        self.skill_wait == 0 && !is_charged(self) && bot.flashy)
      return {.skill = true};
    const bool landing =
        self.connected || (move.speed > 0 && foe.doing != Doing::guard && distance > 2.5F);
    return {.strike = bot.random.chance(landing ? personality.combo : personality.flail)};
  }

  Input charge() {
    const bool lands = distance + bot.misjudgement < range(bot.seat, Attack::smash) &&
                       !is_floored(foe) && !is_dodging(foe);
    const bool due = self.since >= charge_ticks && (lands || self.since + 1 >= longest_charge);
    if (due) make_plan();
    return {.move = lands ? Vec2{} : to_foe, .hold_strike = !due};
  }

  Input circle() const {
    const float wanted = std::max(3.9F, strike_range(bot.seat) - 0.3F);
    const float approach = std::clamp(distance - wanted, -0.75F, 1.0F);
    const float edge = std::max(0.0F, sim::length(self.position) - (arena_reach - 2));
    return {.move = safely(to_foe * approach + aside(to_foe) * 0.5F + toward({}) * (edge * 0.5F))};
  }

  /// Against a bow it comes in at a slant.
  Vec2 closing() const {
    const bool shot_at = strike_range(target) == longest_shot && distance > 3.5F;
    return safely(to_foe + aside(to_foe) * (shot_at ? 0.7F : 0));
  }

  Input strike(float judged) {
    const float reach = strike_range(bot.seat);
    // Drawing a bow is much of the warning.
    const float warning = personality.warning * (is_archer() && !self.carrying ? 0.6F : 1);
    if (judged < reach && static_cast<float>(self.bracing) >= warning) {
      make_plan();
      if (bot.plan == Plan::smash) bot.plan = Plan::strike;
      return {.move = to_foe, .strike = true};
    }
    // It gives up a chase that is getting nowhere.
    if (static_cast<float>(self.bracing) > personality.warning + 45) make_plan();
    const bool warns = self.bracing > 0 || judged < reach + 0.6F + personality.warning / 16;
    return {.move = judged > reach - 0.4F ? closing() : to_foe * 0.15F,
            .brace = personality.warning > 0 && warns};
  }

  Input attack() {
    const float judged = distance + bot.misjudgement;
    const Attack cast = is_charged(self) ? Attack::finisher : Attack::skill;
    const bool can_cast = is_charged(self) || (bot.plan == Plan::cast && self.skill_wait == 0);
    if (can_cast && self.bracing == 0) {
      if (judged > 0.85F * range(bot.seat, cast)) return {.move = closing()};
      make_plan();
      return {.move = to_foe, .skill = true};
    }
    // One that has shown a strike goes through with it.
    const bool walled = foe.doing == Doing::guard && impression.outwits;
    if (walled && self.bracing == 0) bot.plan = Plan::smash;
    if (bot.plan != Plan::smash || self.carrying) return strike(judged);
    const bool near = judged < range(bot.seat, Attack::smash) + 1.3F;
    return {.move = closing(), .strike = near, .hold_strike = near};
  }

  Input fight() {
    for (int seat = 0; seat < state.seats(); ++seat) {
      if (!state.foes(bot.seat, seat)) continue;
      read(seat);
      notice(seat);
    }
    const bool shaken = is_floored(self) || is_reeling(self);
    if (shaken && !bot.shaken) make_plan();
    bot.shaken = shaken;
    if (shaken) {
      bot.guarding = 0;
      const bool rising = self.doing == Doing::rising && self.since > rising_ticks - 6;
      if (!rising || bot.plan != Plan::guard || distance > strike_range(target) + 1) return {};
      return raise_guard(aside(to_foe));
    }
    if (self.doing == Doing::attacking) return follow_through();
    if (self.doing == Doing::charging) return charge();
    if (bot.careful && is_on_a_mine(state, bot.seat, finisher_mine_ticks - 15))
      return {.move = safely({}), .dash = is_on_a_mine(state, bot.seat, 2)};
    if (const auto input = foe.doing == Doing::charging ? punish() : std::nullopt) return *input;
    for (int seat = 0; seat < state.seats(); ++seat) {
      if (const auto input = defend(seat)) return *input;
    }
    if (const auto input = foe.doing == Doing::dazed || bot.guarding == 0 ? punish() : std::nullopt)
      return *input;
    if (bot.guarding > 0) return keep_guard();
    if (self.doing == Doing::dash) return {};

    const bool approaching = sim::dot(foe.velocity, to_foe) < -1 || foe.doing == Doing::attacking;
    if (bot.plan == Plan::guard && approaching && !is_floored(foe) &&
        distance < strike_range(target) + 1.2F)
      return raise_guard(aside(to_foe) + to_foe * (distance > 4.5F ? 1 : -0.2F));
    --bot.resting;
    muse_on_errands(bot, state, foe);
    const bool crowded = distance < 2.8F && !is_floored(foe);
    if (bot.errand && self.bracing == 0 && !crowded) return {.move = safely(toward(*bot.errand))};
    if (foe.doing == Doing::guard && impression.outwits) bot.resting = 0;
    if (crowded && is_archer() && bot.flashy && self.dash_wait == 0 && self.bracing == 0) {
      bot.resting = 0;
      return {.move = safely(aside(to_foe) - to_foe * 0.5F + toward({}) * 0.7F), .dash = true};
    }
    if (crowded) bot.resting -= 2;
    const bool swinging = bot.wary && foe.doing == Doing::attacking && is_quick(foe.move.attack) &&
                          !foe.connected && move_of(state, target).speed == 0;
    const bool waiting =
        bot.resting > (bot.plan == Plan::guard && foe.doing != Doing::guard ? -30 : 0);
    return waiting || is_floored(foe) || swinging ? circle() : attack();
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
  const int resting = random.below(static_cast<int>(personality.rest));
  const float orbit = random.chance(0.5F) ? 1 : -1;
  return {.seat = seat,
          .personality = personality,
          .random = random,
          .resting = resting,
          .musing = musing,
          .orbit = orbit};
}

}  // namespace

Bot cpu(const Setup& setup, int seat) { return seated(setup, seat, cpu_personality(setup)); }

Bot stand_in(const Setup& setup, sim::Skill skill) {
  if (setup.cpu_pilot) return cpu(setup, 0);
  Bot bot = seated(setup, 0, player_personality(skill));
  bot.skill = skill;
  return bot;
}

Input think(Bot& bot, const State& state) {
  if (state.phase == Phase::story && bot.seat == 0) return {.line = state.line + 1};
  if (state.phase != Phase::fight || bot.skill == sim::Skill::idle) return {};
  if (bot.skill == sim::Skill::random) return mash(bot);
  const int target = nearest_foe(state, bot.seat);
  if (state.clock < opening_ticks || target == nobody) return {};
  return Mind{bot, state, target}.fight();
}

}  // namespace tubbyverse
