#include "games/dude/view/arenas/arenas.hpp"

namespace dude {

extern const ArenaView lobby_view, podium_view, disco_view, bridge_view, hell_view, house_view,
    floors_view, spinner_view, crown_view, ball_view;

const ArenaView& view_of(Arena arena) {
  static constexpr sim::Table<Arena, const ArenaView*> rows{
      {Arena::lobby, &lobby_view},   {Arena::podium, &podium_view},   {Arena::disco, &disco_view},
      {Arena::bridge, &bridge_view}, {Arena::hell, &hell_view},       {Arena::horror, &house_view},
      {Arena::floors, &floors_view}, {Arena::spinner, &spinner_view}, {Arena::crown, &crown_view},
      {Arena::ball, &ball_view}};
  return *rows[arena];
}

}  // namespace dude
