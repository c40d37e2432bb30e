#include "games/tubbyverse/rules/personality.hpp"

#include "games/tubbyverse/rules/ladder.hpp"

namespace tubbyverse {
namespace {

struct Trait {
  float Personality::* field = nullptr;
  /// Of CPUs at easy, normal and hard.
  std::array<float, 3> levels{};
  float novice = 0;
  float expert = 0;
};

// clang-format off
constexpr Trait traits[] = {
  {&Personality::reaction, {24,    16,    12},    30,    15},
  {&Personality::warning,  {34,    19,    13},    0,     0},
  {&Personality::rest,     {75,    36,    20},    50,    16},
  {&Personality::dodge,    {0.15F, 0.5F,  0.8F},  0.1F,  0.8F},
  {&Personality::guard,    {0.05F, 0.15F, 0.2F},  0.03F, 0.15F},
  {&Personality::punish,   {0.15F, 0.65F, 0.9F},  0.15F, 0.9F},
  {&Personality::cunning,  {0.15F, 0.55F, 0.85F}, 0.2F,  0.9F},
  {&Personality::reading,  {0.1F,  0.42F, 0.6F},  0,     0.3F},
  {&Personality::care,     {0.15F, 0.6F,  1},     0.3F,  0.9F},
  {&Personality::combo,    {0.8F,  0.9F,  1},     0.7F,  1},
  {&Personality::flail,    {0.3F,  0.15F, 0},     0.6F,  0},
  {&Personality::flair,    {0,     0.2F,  0.85F},  0,     0.4F},
  {&Personality::greed,    {0.25F, 0.55F, 0.85F}, 0.35F, 0.9F},
  {&Personality::contest,  {0.1F,  0.4F,  0.7F},  0,     0.5F},
  {&Personality::skill,    {0.3F,  0.45F, 0.5F},  0.4F,  0.5F},
  {&Personality::slop,     {0.5F,  0.3F,  0.12F}, 0.9F,  0.2F}};
// clang-format on

/// On a scale on which easy is 0 and hard is 2.
float sharpness_of(const Setup& setup) {
  using Levels = std::array<float, 3>;
  constexpr Levels usual{0, 1, 2};
  // Against many at once a little sharpness goes a long way.
  constexpr sim::Table<Mode, Levels> modes{{Mode::duel, usual},
                                           {Mode::team, usual},
                                           {Mode::survival, {0.2F, 0.85F, 1.15F}},
                                           {Mode::ffa, {0.1F, 0.85F, 1.5F}},
                                           {Mode::chaos, {0.1F, 0.8F, 1.24F}},
                                           {Mode::mission, usual},
                                           {Mode::ladder, {-0.6F, 0, 0.6F}}};
  return modes[setup.mode][static_cast<std::size_t>(setup.level)] +
         (setup.climb ? rungs[setup.climb->rung - 1].sharpness : 0);
}

}  // namespace

Personality cpu_personality(const Setup& setup) {
  const float sharpness = std::clamp(sharpness_of(setup), 0.0F, 2.0F);
  const int below = sharpness < 1 ? 0 : 1;
  Personality personality;
  for (const auto& [field, levels, novice, expert] : traits) {
    personality.*field = levels[below] + (levels[below + 1] - levels[below]) *
                                             (sharpness - static_cast<float>(below));
  }
  return personality;
}

Personality player_personality(sim::Skill skill) {
  Personality personality;
  for (const Trait& trait : traits)
    personality.*trait.field = skill == sim::Skill::novice ? trait.novice : trait.expert;
  return personality;
}

}  // namespace tubbyverse
