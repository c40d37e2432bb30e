#include "games/gladiator/rules/bestiary.hpp"

#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

// clang-format off
constexpr sim::Table<Move, MoveFacts> moves{
    {Move::stab, {.name = "Stab", .reach = Reach::close, .share = 100}},
    {Move::flurry, {.name = "Flurry", .reach = Reach::close, .share = 75, .hits = 2}},
    {Move::slash, {.name = "Slash", .reach = Reach::close, .share = 130}},
    {Move::sweep, {.name = "Sweep", .reach = Reach::close, .share = 220}},
    {Move::thrust, {.name = "Thrust", .reach = Reach::far, .share = 110}},
    {Move::bash, {.name = "Shield bash", .reach = Reach::far, .share = 70, .breakable = true,
      .shields = true}},
    {Move::bite, {.name = "Bite", .reach = Reach::far, .share = 55, .hits = 2}},
    {Move::smash, {.name = "Smash", .reach = Reach::far, .share = 300, .breakable = true}},
    {Move::shoot, {.name = "Shoot", .reach = Reach::shot, .share = 100}},
    {Move::volley, {.name = "Volley", .reach = Reach::shot, .share = 80, .hits = 3,
      .breakable = true}},
    {Move::hex, {.name = "Hex", .reach = Reach::shot, .share = 90, .note = "Weakens you"}},
    {Move::drain, {.name = "Drain", .reach = Reach::shot, .share = 130, .note = "Heals it"}},
    {Move::boulder, {.name = "Boulder", .reach = Reach::shot, .share = 300}},
    {Move::doom, {.name = "Doom", .reach = Reach::shot, .share = 380}},
    {Move::blast, {.name = "Blast", .reach = Reach::shot, .share = 400,
      .note = "Hurts its friends too"}},
    {Move::aim, {.name = "Aim", .breakable = true, .warns = true, .note = "A volley is next"}},
    {Move::wind_up, {.name = "Wind up", .warns = true, .note = "A great blow is next"}},
    {Move::fuse, {.name = "Fuse", .warns = true, .note = "The keg is lit"}},
    {Move::guard, {.name = "Shield up", .breakable = true, .shields = true,
      .note = "Blocks Attack"}},
    {Move::riposte, {.name = "Counter", .reach = Reach::counter, .share = 200,
      .note = "If struck from near"}},
    {Move::fade, {.name = "Fade", .note = "Only magic touches it"}},
    {Move::howl, {.name = "Howl", .breakable = true, .note = "Enrages them all"}},
    {Move::mend, {.name = "Mend", .breakable = true, .note = "Heals the worst hurt"}},
    {Move::regrow, {.name = "Regrow", .breakable = true, .note = "Heals itself"}},
    {Move::summon, {.name = "Summon", .note = "Calls for help"}},
    {Move::stunned, {.name = "Stunned", .note = "Loses its turn"}},
};

namespace patterns {
using M = Move;
constexpr std::array goblin{M::stab, M::stab, M::flurry};
constexpr std::array archer{M::shoot, M::shoot, M::aim, M::volley};
constexpr std::array skeleton{M::guard, M::slash, M::bash, M::slash};
constexpr std::array wolf{M::bite, M::flurry, M::howl};
constexpr std::array orc{M::slash, M::wind_up, M::smash};
constexpr std::array shaman{M::hex, M::mend, M::hex, M::howl};
constexpr std::array sapper{M::stab, M::fuse, M::blast};
constexpr std::array knight{M::thrust, M::riposte, M::sweep};
constexpr std::array wraith{M::drain, M::fade, M::hex};
constexpr std::array king_at_ease{M::slash, M::thrust, M::wind_up, M::smash};
constexpr std::array king_in_a_rage{M::summon, M::flurry, M::thrust, M::wind_up, M::smash, M::sweep};
constexpr std::array troll_with_ram{M::sweep, M::thrust, M::wind_up, M::boulder, M::regrow};
constexpr std::array troll_with_rocks{M::howl, M::wind_up, M::boulder, M::sweep, M::regrow, M::thrust};
constexpr std::array shielded_king{M::bash, M::sweep, M::guard, M::wind_up, M::smash};
constexpr std::array raiser_of_bones{M::summon, M::drain, M::sweep, M::wind_up, M::doom};
constexpr std::array burning_king{M::wind_up, M::doom, M::flurry, M::hex};
}  // namespace patterns

constexpr sim::Table<Kind, KindFacts> kinds{
    {Kind::goblin, {.name = "Goblin", .health = 20, .power = 4, .gold = 14,
      .patterns = {patterns::goblin},
      .tactic = "Its dagger is short: step back and it misses. Then it lunges."}},
    {Kind::archer, {.name = "Goblin Archer", .health = 15, .power = 4, .gold = 14,
      .patterns = {patterns::archer},
      .tactic = "Arrows find you anywhere. It is frail, so cut it down first."}},
    {Kind::skeleton, {.name = "Skeleton", .health = 26, .power = 4, .gold = 18,
      .hide = BodyType::bones, .patterns = {patterns::skeleton},
      .tactic = "A Heavy Strike breaks its shield, and a mace crushes its bones."}},
    {Kind::wolf, {.name = "Dire Wolf", .health = 22, .power = 4, .gold = 16, .nimble = true,
      .patterns = {patterns::wolf},
      .tactic = "It slips a Heavy Strike, except when it stops to howl."}},
    {Kind::orc, {.name = "Orc", .health = 36, .power = 5, .gold = 24, .patterns = {patterns::orc},
      .tactic = "It winds up, then smashes. Keep the stamina to break the blow, or Defend."}},
    {Kind::shaman, {.name = "Shaman", .health = 20, .power = 4, .gold = 20,
      .patterns = {patterns::shaman},
      .tactic = "It hexes you and mends its friends. Nothing dies until it does."}},
    {Kind::sapper, {.name = "Sapper", .health = 28, .power = 4, .gold = 16, .punctual = true,
      .patterns = {patterns::sapper},
      .tactic = "Its keg blows on the third turn. Defend, and let it blast its own side."}},
    {Kind::knight, {.name = "Black Knight", .health = 28, .power = 5, .gold = 26,
      .hide = BodyType::armoured, .patterns = {patterns::knight},
      .tactic = "Only a mace or a Heavy Strike dents its plate. Strike its counter from far."}},
    {Kind::wraith, {.name = "Wraith", .health = 20, .power = 5, .gold = 24,
      .hide = BodyType::spirit, .patterns = {patterns::wraith},
      .tactic = "Plain weapons barely cut it, and not at all when it fades. "
                "Defend against its hex."}},
    {Kind::goblin_king, {.name = "Goblin King", .health = 74, .power = 5, .gold = 80,
      .punctual = true, .patterns = {patterns::king_at_ease, patterns::king_in_a_rage},
      .minion = Kind::goblin, .tactic = "Break his smash. At half health he calls his guards."}},
    {Kind::troll, {.name = "Siege Troll", .health = 110, .power = 6, .gold = 90, .punctual = true,
      .patterns = {patterns::troll_with_ram, patterns::troll_with_rocks},
      .tactic = "Defend against boulders, step out of sweeps, and break him as he regrows."}},
    {Kind::bone_king, {.name = "Bone King", .health = 160, .power = 6, .gold = 120,
      .hide = BodyType::bones, .punctual = true,
      .patterns = {patterns::shielded_king, patterns::raiser_of_bones, patterns::burning_king},
      .minion = Kind::skeleton,
      .tactic = "First a shield, then the risen dead, then fire. Nothing breaks Doom: Defend."}},
};
// clang-format on

}  // namespace

const MoveFacts& facts_of(Move move) { return moves[move]; }
const KindFacts& facts_of(Kind kind) { return kinds[kind]; }

int phases_of(Kind kind) {
  const auto& all = kinds[kind].patterns;
  return sim::count_if(all, [](auto pattern) { return !pattern.empty(); });
}

Growth growth_of(const Run& run) {
  const bool endless = run.mode == Mode::endless;
  const int depth = run.won + (endless ? endless_head_start : 0);
  int steeper = 100;
  for (int wave = 0; endless && wave < run.won && steeper < greatest; ++wave) {
    steeper = percent(steeper, 100 + endless_growth);
  }
  const Difficulty& level = difficulties[run.level];
  const int late = std::max(0, depth - fights_in_act + 1);
  const int health =
      100 + health_growth * depth + percent(late_health_growth * late, level.steepness);
  const int damage =
      100 + damage_growth * depth + percent(late_damage_growth * late, level.steepness);
  return {.health = percent(percent(health, level.foe_health), steeper),
          .damage = percent(percent(damage, level.foe_damage), steeper),
          .gold = 100 + gold_growth * depth};
}

Foe make_foe(Kind kind, bool elite, const Growth& growth) {
  const KindFacts& facts = kinds[kind];
  const int health = percent(facts.health, percent(growth.health, elite ? elite_health : 100));
  const int power = percent(facts.power, percent(growth.damage, elite ? elite_damage : 100));
  return {.kind = kind,
          .elite = elite,
          .health = health,
          .most_health = health,
          .power = power,
          .beat = -1};
}

void show_next_move(Foe& foe) {
  const auto pattern = kinds[foe.kind].patterns[foe.phase];
  foe.beat = (foe.beat + 1) % static_cast<int>(pattern.size());
  foe.move = pattern[foe.beat];
  foe.provoked = false;
}

}  // namespace gladiator
