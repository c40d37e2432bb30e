// The rows of the lobby and the podium.
#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/arenas/plaza/venue.hpp"

namespace dude {

extern const ArenaView lobby_view{
    .music = Sound::elevator,
    .build = make_venue<PlazaVenue>,
    .camera = {.usual = {.tilt = 0.42F, .height = 9, .least_width = 8, .field_of_view = 0.9F}}};
extern const ArenaView podium_view{
    .music = Sound::funk,
    .build = make_venue<PlazaVenue>,
    .camera = {.usual = {.focus = {0, 2.3F, -3}, .tilt = 0.16F, .height = 8.2F, .least_width = 9}}};

}  // namespace dude
