// The ladder: eight fights that any fighter can climb, and what winning them brings.
#pragma once

#include "games/tubbyverse/rules/library.hpp"

namespace tubbyverse {

struct Rung {
  std::string_view title;
  /// A key of `built_in_rivals()`, or empty for somebody from the roster.
  std::string_view rival;
  /// The rival is the climber's own double.
  bool mirror = false;
  Arena arena{};
  Twist twist{};
  /// Of its CPUs at normal, on a scale on which easy is 0 and hard is 2.
  float sharpness = 0;
  /// Sets the scene and says what is different; then the rival speaks.
  std::string_view scene;
  std::string_view taunt;
  /// What a win unlocks, and its name.
  std::optional<Wear> prize;
  std::string_view prize_name;
};

inline constexpr int rung_count = 8;
extern const std::array<Rung, rung_count> rungs;

/// The one after the highest that this fighter has won, and after the last the first again.
int next_rung(const Profile& profile, const std::string& fighter);

/// Gives the set-up that rung's place, twist and story. Its first entrant is the climber, and the
/// others, who come from the roster, give way to the rung's rival if it has one.
void stage_rung(Setup& setup, const Profile& profile, int rung);

/// What becomes of a fighter who has won the last rung, from its own lore and goal.
Texts ending_of(const CharacterSheet& sheet);

}  // namespace tubbyverse
