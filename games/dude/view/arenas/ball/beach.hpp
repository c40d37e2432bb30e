// The ball's beach: a pitch walled with rubber rings, on an island with a crowd.
#pragma once

#include "games/dude/rules/arenas/ball/ball.hpp"
#include "games/dude/view/arenas/scenery.hpp"

namespace dude::models::beach {

extern const Locale locale;
inline constexpr sim::Table<Team, std::uint32_t> team_hues{{Team::stars, 0xffc41f},
                                                           {Team::hearts, 0xff2f92}};

/// The ground of the pitch, which takes the instance's tint.
Mesh court();
/// The sand, and the walls along the sides.
Mesh island();
/// The wall at +x, with a goal this wide each way.
Mesh goal_end(Team team, float half_mouth);
Mesh buoy();
/// A unit in radius.
Mesh beach_ball();
/// What a team wears: its sign on the head, and a rubber ring round the waist.
Mesh topper(Team team);
Mesh rubber_ring();

}  // namespace dude::models::beach
