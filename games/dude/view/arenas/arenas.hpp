// What the view asks of an arena. Each arena's folder defines its row, which `arenas.cpp` lists.
#pragma once

#include <memory>

#include "games/dude/rules/arenas/arenas.hpp"
#include "games/dude/view/acting.hpp"
#include "games/dude/view/arenas/venue.hpp"
#include "games/dude/view/messages.hpp"
#include "games/dude/view/reactions.hpp"
#include "games/dude/view/shadows.hpp"

namespace dude {

template <class V>
std::unique_ptr<Venue> make_venue(Effects& effects, const Shadows& shadows) {
  return std::make_unique<V>(effects, shadows);
}

struct ArenaCamera {
  Shot usual;
  /// The focus keeps this share of the subject's way from the middle, and lies `ahead` of that and
  /// `above` his floor, in metres.
  float following = 1;
  float ahead = 1.9F;
  float above = 1.2F;
  /// Moves the focus toward what else the subject must see.
  Vec2 (*lean)(const Seen&, Vec2 subject) = nothing;
  /// The fly-through before a round. `share` runs from 0 to 1, where it meets `last`.
  Shot (*flight)(const Seen&, const Shot& last, float share) = nothing;
  /// Another tilt for the close-up of one whose round has ended.
  std::optional<float> (*close_up_tilt)(const Player&, float closeness) = nothing;
};

struct ArenaView {
  std::string_view title;
  std::string_view goal;
  std::string_view triumph;
  Sound music{};
  /// Arenas with the same function share one venue.
  std::unique_ptr<Venue> (*build)(Effects&, const Shadows&) = nullptr;
  ArenaCamera camera;

  /// What the intro card adds to the goal for one seat.
  std::string (*briefing)(const Seen&, int seat) = nothing;
  /// In play, adds its cards to the panel of a seat that watches `followed`.
  void (*fill_panel)(Panel&, const Seen&, int seat, int followed) = nothing;
  std::optional<Notice> (*notice)(const Seen&, const Event&, bool mine) = nothing;
  /// What it has to teach first, and whether there is no time now for any hint.
  std::optional<Hint> (*hint)(const Seen&, int seat) = nothing;
  bool (*is_urgent)(const Seen&) = nothing;
  /// Names over the players would hide what they must see.
  bool hides_names = false;
  /// What is this many metres over the followed player is left out, as it would hide him.
  float headroom = 1000;

  /// What a player acts here, in place of running or standing, and his fear, 0..1.
  std::optional<Act> (*act)(const Seen&, int seat, bool still) = nothing;
  float (*fear)(const Seen&, int seat) = nothing;
  /// Where a long fall from `at` can be watched.
  Vec2 (*open_air)(const Seen&, Vec2 at) = nothing;

  /// Feedback for its own events, and on each tick for a followed player who is in play.
  void (*react)(const Moment&) = nothing;
  void (*ambience)(Effects&, const Seen&, int followed) = nothing;
};

const ArenaView& view_of(Arena arena);

/// A fly-through that swings in from a view of the whole arena.
inline Shot swoop(Shot overview, const Shot& last, float share) {
  overview.swing = last.swing + 0.9F;
  overview.field_of_view = last.field_of_view;
  return between(last, overview, 1 - smooth(share));
}

}  // namespace dude
