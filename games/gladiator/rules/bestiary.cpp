#include "games/gladiator/rules/bestiary.hpp"

#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

constexpr Spread at_him{Origin::him, 0, 0};
constexpr Spread him_and_behind{Origin::him, -1, 0};
constexpr Spread him_and_before{Origin::him, 0, 1};
constexpr Spread all_around{Origin::around, -1, 1};
constexpr Spread front_ground{Origin::ground, far_cell + 1, near_cell};
constexpr Spread back_ground{Origin::ground, far_cell, near_cell - 1};
constexpr Spread all_ground{Origin::ground, far_cell, near_cell};

// clang-format off
constexpr sim::Table<Move, MoveFacts> moves{
    {Move::stab, {.name = "Stab", .reach = Reach::close, .share = 110, .spread = at_him}},
    {Move::flurry, {.name = "Frenzy", .reach = Reach::close, .share = 75, .hits = 2,
      .spread = him_and_before}},
    {Move::slash, {.name = "Slash", .reach = Reach::close, .share = 130, .spread = him_and_behind}},
    {Move::sweep, {.name = "Sweep", .reach = Reach::close, .share = 220, .spread = front_ground}},
    {Move::thrust, {.name = "Thrust", .reach = Reach::close, .share = 110, .spread = all_ground}},
    {Move::bash, {.name = "Shield bash", .reach = Reach::close, .share = 70, .spread = front_ground,
      .drags = -1, .breakable = true, .shields = true}},
    {Move::bite, {.name = "Bite", .reach = Reach::close, .share = 55, .hits = 2,
      .spread = front_ground, .inflicts = Status::bleed, .count = 40, .sidles = 1}},
    {Move::kick, {.name = "Kick", .reach = Reach::close, .share = 110, .spread = at_him,
      .drags = -1, .inflicts = Status::exposed, .count = 2}},
    {Move::charge, {.name = "Charge", .reach = Reach::close, .share = 170,
      .spread = {Origin::ground, near_cell, near_cell}, .drags = -2,
      .note = "Tramples friends in its way"}},
    {Move::gore, {.name = "Gore", .reach = Reach::close, .share = 100, .spread = him_and_behind,
      .inflicts = Status::bleed, .count = 50, .sidles = 1}},
    {Move::pounce, {.name = "Pounce", .reach = Reach::close, .share = 300, .spread = at_him,
      .inflicts = Status::bleed, .count = 40}},
    {Move::cleave, {.name = "Cleave", .reach = Reach::close, .share = 260,
      .spread = {Origin::self, -2, 1}}},
    {Move::smash, {.name = "Smash", .reach = Reach::close, .share = 300, .spread = all_around,
      .breakable = true}},
    {Move::shoot, {.name = "Shoot", .reach = Reach::shot, .share = 110, .spread = him_and_behind}},
    {Move::volley, {.name = "Volley", .reach = Reach::shot, .share = 80, .hits = 3,
      .spread = {Origin::around, 0, 1}, .breakable = true}},
    {Move::hook, {.name = "Hook", .reach = Reach::shot, .share = 80, .spread = back_ground,
      .drags = 2}},
    {Move::net, {.name = "Net", .reach = Reach::shot, .share = 60, .spread = at_him,
      .inflicts = Status::stun, .count = 1}},
    {Move::firepot, {.name = "Firepot", .reach = Reach::shot, .share = 90,
      .spread = {Origin::around, 0, 1}, .inflicts = Status::burn, .count = 2}},
    {Move::hex, {.name = "Hex", .reach = Reach::shot, .share = 90, .spread = all_ground,
      .inflicts = Status::weak, .count = 2}},
    {Move::drain, {.name = "Drain", .reach = Reach::shot, .share = 130, .spread = front_ground,
      .note = "Heals it"}},
    {Move::wail, {.name = "Wail", .reach = Reach::shot, .share = 100, .spread = all_ground,
      .drags = -1, .inflicts = Status::exposed, .count = 1}},
    {Move::pyre, {.name = "Pyre", .reach = Reach::shot, .share = 240, .spread = back_ground,
      .inflicts = Status::burn, .count = 2}},
    {Move::boulder, {.name = "Boulder", .reach = Reach::shot, .share = 300, .spread = all_around}},
    {Move::doom, {.name = "Doom", .reach = Reach::shot, .share = 380, .spread = all_ground}},
    {Move::blast, {.name = "Blast", .reach = Reach::shot, .share = 400,
      .spread = {Origin::self, -2, 2}, .note = "Hurts its friends too"}},
    {Move::aim, {.name = "Aim", .breakable = true, .warns = true, .note = "A volley is next"}},
    {Move::wind_up, {.name = "Wind up", .warns = true, .note = "A great blow is next"}},
    {Move::fuse, {.name = "Fuse", .sidles = -1, .warns = true, .note = "The keg is lit"}},
    {Move::guard, {.name = "Shield up", .sidles = -1, .breakable = true, .shields = true,
      .note = "Blocks Attack"}},
    {Move::riposte, {.name = "Counter", .reach = Reach::counter, .share = 200,
      .spread = {Origin::ground, near_cell, near_cell}, .note = "If struck from near"}},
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
constexpr std::array boar{M::charge, M::gore, M::charge, M::stab};
constexpr std::array trapper{M::net, M::hook, M::firepot};
constexpr std::array orc{M::slash, M::kick, M::wind_up, M::smash};
constexpr std::array shaman{M::hex, M::mend, M::firepot, M::howl};
constexpr std::array sapper{M::stab, M::fuse, M::blast};
constexpr std::array knight{M::thrust, M::riposte, M::sweep, M::kick};
constexpr std::array wraith{M::drain, M::fade, M::hex};
constexpr std::array king_at_ease{M::slash, M::kick, M::wind_up, M::smash};
constexpr std::array king_in_a_rage{M::summon, M::flurry, M::thrust, M::wind_up, M::smash, M::sweep};
constexpr std::array hunting_mother{M::bite, M::pounce, M::flurry, M::howl, M::pounce};
constexpr std::array cornered_mother{M::summon, M::pounce, M::bite, M::flurry, M::pounce, M::howl};
constexpr std::array troll_with_ram{M::sweep, M::thrust, M::wind_up, M::boulder, M::regrow};
constexpr std::array troll_with_rocks{M::howl, M::wind_up, M::boulder, M::sweep, M::regrow, M::thrust};
constexpr std::array chained_warlord{M::summon, M::hook, M::cleave, M::thrust, M::kick};
constexpr std::array raging_warlord{M::howl, M::summon, M::hook, M::cleave, M::wind_up, M::smash};
constexpr std::array shielded_king{M::bash, M::sweep, M::guard, M::wind_up, M::smash};
constexpr std::array raiser_of_bones{M::summon, M::drain, M::sweep, M::wind_up, M::doom};
constexpr std::array burning_king{M::wind_up, M::doom, M::flurry, M::hex};
constexpr std::array mourning_queen{M::wail, M::pyre, M::drain, M::fade, M::hex};
constexpr std::array calling_queen{M::summon, M::wail, M::pyre, M::drain, M::fade};
constexpr std::array shrieking_queen{M::fade, M::wail, M::pyre, M::wind_up, M::doom};
}  // namespace patterns

constexpr sim::Table<Kind, KindFacts> kinds{
    {Kind::goblin, {.name = "Goblin", .health = 20, .power = 4, .gold = 14, .threat = 3,
      .patterns = {patterns::goblin},
      .tactic = "It stabs where you stand: step off the mark. Then it lunges wider."}},
    {Kind::archer, {.name = "Goblin Archer", .health = 15, .power = 4, .gold = 14, .threat = 3,
      .patterns = {patterns::archer},
      .tactic = "Step in under its arrows. Draw its volley from near, onto its own front."}},
    {Kind::skeleton, {.name = "Skeleton", .health = 26, .power = 4, .gold = 18, .threat = 4,
      .hide = BodyType::bones, .patterns = {patterns::skeleton},
      .tactic = "A Heavy Strike breaks its shield, and a mace crushes its bones."}},
    {Kind::wolf, {.name = "Dire Wolf", .health = 22, .power = 4, .gold = 16, .threat = 4,
      .nimble = true, .patterns = {patterns::wolf},
      .tactic = "It bites and slinks back. It slips a Heavy Strike, except when it howls."}},
    {Kind::boar, {.name = "Wild Boar", .health = 28, .power = 4, .gold = 18, .threat = 4,
      .patterns = {patterns::boar},
      .tactic = "Step back, and let it run over its own side."}},
    {Kind::trapper, {.name = "Goblin Trapper", .health = 18, .power = 4, .gold = 16, .threat = 3,
      .patterns = {patterns::trapper},
      .tactic = "Its net pins you and its hook drags you in. Defend stops both."}},
    {Kind::orc, {.name = "Orc", .health = 36, .power = 5, .gold = 24, .threat = 6,
      .patterns = {patterns::orc},
      .tactic = "It winds up, then smashes. Break the blow, Defend, or shove a friend under it."}},
    {Kind::shaman, {.name = "Shaman", .health = 20, .power = 4, .gold = 20, .threat = 4,
      .patterns = {patterns::shaman},
      .tactic = "It hexes you and mends its friends. A burning foe cannot be mended."}},
    {Kind::sapper, {.name = "Sapper", .health = 28, .power = 4, .gold = 16, .threat = 3,
      .punctual = true, .patterns = {patterns::sapper},
      .tactic = "Its keg blows on the third turn. Get clear, and let it blast its own side."}},
    {Kind::knight, {.name = "Black Knight", .health = 28, .power = 5, .gold = 26, .threat = 6,
      .hide = BodyType::armoured, .patterns = {patterns::knight},
      .tactic = "Only a mace or a Heavy Strike dents its plate. Step back to strike its counter."}},
    {Kind::wraith, {.name = "Wraith", .health = 20, .power = 5, .gold = 24, .threat = 5,
      .hide = BodyType::spirit, .patterns = {patterns::wraith},
      .tactic = "Plain weapons barely cut it, and not at all when it fades. Magic and fire do."}},
    {Kind::goblin_king, {.name = "Goblin King", .health = 90, .power = 6, .gold = 80,
      .punctual = true, .patterns = {patterns::king_at_ease, patterns::king_in_a_rage},
      .minion = Kind::goblin, .tactic = "Keep the stamina to break his smash."}},
    {Kind::pack_mother, {.name = "Pack Mother", .health = 75, .power = 5, .gold = 80,
      .punctual = true, .patterns = {patterns::hunting_mother, patterns::cornered_mother},
      .minion = Kind::wolf, .tactic = "Keep moving: her pounce falls where you stand."}},
    {Kind::troll, {.name = "Siege Troll", .health = 88, .power = 5, .gold = 90, .punctual = true,
      .patterns = {patterns::troll_with_ram, patterns::troll_with_rocks},
      .tactic = "Defend against boulders, and break or burn him as he regrows."}},
    {Kind::warlord, {.name = "Orc Warlord", .health = 140, .power = 6, .gold = 90, .punctual = true,
      .patterns = {patterns::chained_warlord, patterns::raging_warlord}, .minion = Kind::sapper,
      .tactic = "Keep clear of his cleave, and let his sappers blow up beside him."}},
    {Kind::bone_king, {.name = "Bone King", .health = 98, .power = 4, .gold = 120,
      .hide = BodyType::bones, .punctual = true,
      .patterns = {patterns::shielded_king, patterns::raiser_of_bones, patterns::burning_king},
      .minion = Kind::skeleton, .tactic = "Break his shield. Nothing breaks Doom: Defend."}},
    {Kind::pale_queen, {.name = "Pale Queen", .health = 76, .power = 4, .gold = 120,
      .hide = BodyType::spirit, .punctual = true,
      .patterns = {patterns::mourning_queen, patterns::calling_queen, patterns::shrieking_queen},
      .minion = Kind::wraith,
      .tactic = "Bring an enchanted weapon, and stay near: her pyre burns the back ground."}},
};
// clang-format on

}  // namespace

const MoveFacts& facts_of(Move move) { return moves[move]; }
const KindFacts& facts_of(Kind kind) { return kinds[kind]; }

int phases_of(Kind kind) {
  const auto& all = kinds[kind].patterns;
  return sim::count_if(all, [](auto pattern) { return !pattern.empty(); });
}

Growth growth_at(const Run& run, int fight) {
  const bool endless = run.mode == Mode::endless;
  const int depth = fight + (endless ? endless_head_start : 0);
  int steeper = 100;
  for (int wave = 0; endless && wave < fight && steeper < greatest; ++wave) {
    steeper = percent(steeper, 100 + endless_growth);
  }
  const Difficulty& level = difficulties[run.level];
  const int late = std::max(0, depth - fights_in_act + 1);
  const int health = 100 + health_growth * depth + late_health_growth * late;
  const int full = damage_by_fight[std::min(fight, campaign_fights - 1)] +
                   endless_damage_growth * std::max(0, fight - campaign_fights + 1);
  // Even an easy endless run must end.
  const int steepness = endless ? (100 + level.steepness) / 2 : level.steepness;
  const int damage = std::min(full, 100 + percent(std::max(0, full - 100), steepness));
  return {.health = percent(percent(health, level.foe_health), steeper),
          .damage = percent(percent(damage, level.foe_damage), steeper),
          .gold = 100 + gold_growth * depth};
}

Foe make_foe(Kind kind, int cell, bool elite, const Growth& growth) {
  const KindFacts& facts = kinds[kind];
  const int health = percent(facts.health, percent(growth.health, elite ? elite_health : 100));
  const int power = percent(facts.power, percent(growth.damage, elite ? elite_damage : 100));
  return {.kind = kind,
          .elite = elite,
          .health = health,
          .most_health = health,
          .power = power,
          .beat = -1,
          .cell = cell};
}

void show_next_move(Foe& foe) {
  const auto pattern = kinds[foe.kind].patterns[foe.phase];
  foe.beat = (foe.beat + 1) % static_cast<int>(pattern.size());
  foe.move = pattern[foe.beat];
  foe.provoked = false;
}

bool lunges(const Foe& foe) {
  return foe.eager && sim::is_among(moves[foe.move].reach, Reach::close, Reach::shot) &&
         moves[foe.move].share * moves[foe.move].hits < great_blow;
}

void take_aim(Foe& foe, int his_cell) {
  const Spread& spread = moves[foe.move].spread;
  const int from = spread.origin == Origin::ground ? 0
                   : spread.origin == Origin::self ? foe.cell
                                                   : his_cell;
  const int first = from + spread.first;
  int last = from + spread.last;
  if (spread.origin == Origin::him) last = std::min(near_cell, last);
  // A charge runs forward, over those in its way.
  if (foe.move == Move::charge) last = foe.cell;
  foe.aim = cells_between(first, last) & ~cells_between(foe.cell, foe.cell);
  if (lunges(foe)) foe.aim |= cells_between(far_cell, near_cell);
}

}  // namespace gladiator
