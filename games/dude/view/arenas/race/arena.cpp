// The rows of Dangerous Bridge and Hell Escape.
#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/arenas/race/venue.hpp"
#include "games/dude/view/wording.hpp"

namespace dude {
namespace {

Shot fly_down_course(const Seen& seen, const Shot& last, float share) {
  Shot shot = last;
  shot.focus.z += (1 - smooth(share)) * (seen.get<Course>().finish_z - last.focus.z);
  const float aloft = smooth(progress(share, 1, 0.7F));
  shot.height += 10 * aloft;
  shot.least_width += 8 * aloft;
  shot.tilt += 0.16F * aloft;
  shot.swing += 0.55F * aloft * (1.2F - share);
  return shot;
}

void add_race_card(Panel& panel, const Seen& seen, int /*seat*/, int followed) {
  const float own = progress_of(seen, followed);
  RaceCard& card = panel.race.emplace(RaceCard{.place = 1, .progress = coarse(own)});
  for (int other = 0; other < seen.seats(); ++other) {
    if (other == followed || seen.players[other].status == Status::out) continue;
    card.place += progress_of(seen, other) > own ? 1 : 0;
    card.rivals.push_back(coarse(progress_of(seen, other)));
  }
  if (seen.players[followed].status == Status::through) card.place = seen.players[followed].place;
  const auto& course = seen.get<Course>();
  if (course.fire_z) card.fire = coarse(course.share_run(*course.fire_z));
}

Vec2 beside_a_landing(const Seen& seen, Vec2 at) {
  constexpr float clear_of_the_city = 9.4F;
  const Slab* nearest = &seen.terrain.slabs.front();
  for (const Slab& slab : seen.terrain.slabs) {
    const bool nearer = std::abs(slab.top.z - at.y) < std::abs(nearest->top.z - at.y);
    if (slab.surface == Surface::landing && nearer) nearest = &slab;
  }
  const float aside = (at.x < nearest->top.x ? -1 : 1) * (nearest->half.x + 2.8F);
  const bool fits = std::abs(nearest->top.x + aside) < clear_of_the_city;
  return {nearest->top.x + (fits ? aside : -aside), at.y};
}

ArenaView race_view(ArenaView row, float tilt) {
  row.music = Sound::howling_wind;
  row.build = make_venue<RaceVenue>;
  row.camera = {.usual = {.tilt = tilt, .height = 9.2F, .least_width = 7, .field_of_view = 0.95F},
                .flight = fly_down_course};
  row.fill_panel = add_race_card;
  row.open_air = beside_a_landing;
  return row;
}

}  // namespace

extern const ArenaView bridge_view =
    race_view({.title = modes[Mode::bridge].title,
               .goal = "Watch the rhythm, and reach the finish. Don't fall!",
               .triumph = "Made it across!"},
              0.5F);
extern const ArenaView hell_view = race_view({.title = modes[Mode::hell].title,
                                              .goal = "Outrun the fire, and keep out of the lava!",
                                              .triumph = "Out of Hell!"},
                                             0.54F);

}  // namespace dude
