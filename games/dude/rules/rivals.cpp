// Who the bots are: their names, costumes and tempers.
#include "games/dude/rules/bots.hpp"

namespace dude {
namespace {

constexpr Personality careful{
    .reaction = 34, .haste = 0.03F, .sloppiness = 0.35F, .greed = 0.1F, .pace = 0.86F};
constexpr Personality reckless{
    .reaction = 24, .haste = 0.4F, .sloppiness = 0.4F, .malice = 0.3F, .greed = 0.2F};
constexpr Personality bully{
    .reaction = 30, .haste = 0.15F, .sloppiness = 0.4F, .malice = 1, .pace = 0.95F};
constexpr Personality greedy{
    .reaction = 32, .haste = 0.15F, .sloppiness = 0.4F, .greed = 1, .pace = 0.94F};
constexpr Personality dreamer{
    .reaction = 44, .haste = 0.12F, .sloppiness = 0.65F, .greed = 0.4F, .pace = 0.88F};
constexpr Personality ace{
    .reaction = 22, .haste = 0.05F, .sloppiness = 0.25F, .malice = 0.2F, .pace = 0.97F};

constexpr Personality novice{
    .reaction = 36, .haste = 0.25F, .sloppiness = 0.55F, .greed = 0.4F, .pace = 0.92F};
/// A quarter of a second is a practised player's reaction.
constexpr Personality expert{.reaction = 15, .haste = 0.02F, .sloppiness = 0.15F, .malice = 0.4F};

struct Persona {
  std::string_view name;
  Outfit outfit{};
  Personality personality;
};

/// The first three are in every match that has room for them.
constexpr std::array<Persona, most_seats - 1> personas{{
    {"Digger Doug", Outfit::miner, greedy},
    {"Guard 404", Outfit::guard, bully},
    {"Boo Radish", Outfit::ghost, careful},
    {"Top Banana", Outfit::banana, reckless},
    {"Major Oops", Outfit::astronaut, dreamer},
    {"Nugget", Outfit::chicken, reckless},
    {"Bolt Bucket", Outfit::robot, careful},
    {"Sneaky Pete", Outfit::ninja, ace},
    {"Tiny Arms", Outfit::dino, bully},
    {"Old Fizzle", Outfit::wizard, dreamer},
    {"Cap'n Clumsy", Outfit::pirate, greedy},
    {"Guard 500", Outfit::guard, ace},
    {"Split", Outfit::banana, dreamer},
    {"Drumstick", Outfit::chicken, careful},
    {"Cobble", Outfit::miner, reckless},
}};
constexpr int regulars = 3;

/// How skill changes a rival's temper.
struct Handicap {
  float reaction = 1;
  float errors = 1;
  float malice = 1;
  float pace = 1;
  /// Offline it has Nimble Fingers, and at Hard Racers too, as a player by then does.
  bool kitted = false;
};

/// From the worst to the best.
constexpr std::array<Handicap, 5> handicaps{
    {{.reaction = 2, .errors = 1.6F, .malice = 0.2F, .pace = 0.8F},
     {.reaction = 1.5F, .errors = 1.3F, .malice = 0.4F, .pace = 0.88F},
     {.reaction = 1.1F, .errors = 1, .malice = 0.8F, .pace = 0.96F},
     {.reaction = 0.8F, .errors = 0.6F, .malice = 1.2F, .pace = 1.05F, .kitted = true},
     {.reaction = 0.55F, .errors = 0.35F, .malice = 1.5F, .pace = 1.15F, .kitted = true}}};

/// Each level has rivals of three handicaps, so that a player of any pace has company.
const Handicap& handicap_of(const Setup& setup, int seat) {
  constexpr std::array<std::size_t, 5> mix{1, 0, 2, 1, 0};
  return handicaps[static_cast<std::size_t>(setup.level) + mix[(setup.seed + seat) % mix.size()]];
}

sim::Random dice_of(const Setup& setup, int seat) {
  return {(std::uint64_t{setup.seed} << 16U) + 977U * static_cast<std::uint64_t>(seat + 1)};
}

}  // namespace

void add_rivals(Setup& setup, int count) {
  std::vector<Persona> others(personas.begin() + regulars, personas.end());
  dice_of(setup, most_seats).shuffle(others);
  others.insert(others.begin(), personas.begin(), personas.begin() + regulars);
  for (int index = 0; index < count; ++index) {
    Kit kit{.outfit = others[index].outfit};
    const auto seat = static_cast<int>(setup.entrants.size());
    const bool kitted = !setup.online && handicap_of(setup, seat).kitted;
    kit.abilities[Ability::nimble_fingers] = kitted;
    if (kitted && setup.level == Level::hard) kit.shoes = Shoes::racers;
    setup.entrants.push_back({std::string(others[index].name), true, kit});
  }
}

Bot rival(const Setup& setup, int seat) {
  Personality personality = careful;
  for (const Persona& persona : personas) {
    if (persona.name == setup.entrants[seat].name) personality = persona.personality;
  }
  const Handicap& handicap = handicap_of(setup, seat);
  personality.reaction = static_cast<int>(personality.reaction * handicap.reaction);
  personality.haste *= handicap.errors;
  personality.sloppiness = std::min(1.0F, personality.sloppiness * handicap.errors);
  personality.malice *= handicap.malice;
  personality.pace = std::min(1.0F, personality.pace * handicap.pace);
  return {seat, sim::Skill::novice, personality, dice_of(setup, seat)};
}

Bot stand_in(const Setup& setup, sim::Skill skill) {
  return {0, skill, skill == sim::Skill::expert ? expert : novice, dice_of(setup, 0)};
}

}  // namespace dude
