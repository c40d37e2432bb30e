// What a blow would come to as a fight stands. Combat and the HUD both take their numbers from
// here.
#pragma once

#include "games/gladiator/rules/build.hpp"

namespace gladiator {

/// One hit of a deed on a foe, untimed. Zero for one that would miss.
int damage_dealt(const Build& build, const Fight& fight, Deed deed, int mark);
/// Whether a Heavy Strike would cancel the foe's move, with any weapon.
bool would_break(const Foe& foe);
/// Nothing but an enchanted weapon, a bleed or a burn touches it.
bool is_faded(const Build& build, const Foe& foe);
/// Each hit of the move that a foe shows, on him as he stands, and before Defend.
int damage_shown(const Build& build, const Fight& fight, const Foe& foe);
/// What is left of a blow's damage after Defend.
int through_defence(const Build& build, int damage);
/// The whole of that move on another foe.
int damage_to_friend(const Build& build, const Foe& foe, const Foe& other);
/// The count of the status that its move inflicts.
int count_inflicted(const Foe& foe);
/// Whether that move would hit him where he stands.
bool reaches(const Fight& fight, const Foe& foe);
/// Whether it does anything on its turn. A raised shield only waits, unless it can cover a friend.
bool takes_turn(const Fight& fight, const Foe& foe);

/// What a round of a status takes from a foe, or from him. Zero for one that does no damage.
int toll_of(const Build& build, const Foe& foe, Status status);
int toll_of(const Build& build, const Fight& fight, Status status);
int healing_of(const Build& build, const Fight& fight);

/// `mark` is the foe concerned, or -1.
bool applies(const Effect& effect, const Build& build, const Fight& fight, int mark,
             std::optional<Deed> deed = {});

bool can_do(const Fight& fight, Deed deed);
/// `way` is -1 for back and 1 for in. From the near cell, a step in is a shove.
inline bool is_shove(const Fight& fight, int way) { return way > 0 && fight.cell == near_cell; }
int stamina_for_step(const Build& build, const Fight& fight, int way);
bool can_step(const Build& build, const Fight& fight, int way);

/// The mark of whoever has the cell, living or not.
int mark_at(const Fight& fight, int cell);
/// The nearest living foe beyond a cell, or with a `way` of -1 before it. -1 if there is none.
int next_foe(const Fight& fight, int cell, int way = 1);
/// The foe that replies next, which is the foremost that has not. -1 when all have.
int next_to_reply(const Fight& fight);

inline bool is_won(const Fight& fight) { return next_foe(fight, near_cell) < 0; }
inline bool is_lost(const Build& build, const Fight& fight) {
  return fight.wounds >= build.most_health;
}

}  // namespace gladiator
