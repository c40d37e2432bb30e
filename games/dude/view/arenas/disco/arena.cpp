// The disco's row.
#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/arenas/disco/venue.hpp"

namespace dude {
namespace {

Shot fly_over_floor(const Seen& /*seen*/, const Shot& last, float share) {
  return swoop({.tilt = 0.4F, .height = 19, .least_width = 22}, last, share);
}

/// From below, the dance goes on over his head.
std::optional<float> tilt_in_pit(const Player& player, float closeness) {
  if (player.body.stance != Stance::floored) return std::nullopt;
  return mix(0.42F, -0.6F, closeness);
}

void add_call_card(Panel& panel, const Seen& seen, int /*seat*/, int followed) {
  const auto& disco = seen.get<Disco>();
  if (disco.beat == Beat::dance) return;
  const Vec3 at = seen.players[followed].body.position;
  const int count = disco.beat == Beat::call ? 3 - 3 * disco.age / std::max(1, disco.length) : 0;
  panel.call = {disco.calls, disco.safe, count, disco.is_safe(flat(at)) && at.y > -0.5F};
}

std::optional<Notice> disco_notice(const Seen& seen, const Event& event, bool /*mine*/) {
  const bool last = seen.get<Disco>().calls == tuning::disco::last_call;
  if (event.what != EventKind::color_called || !last) return std::nullopt;
  return Notice{.text = "Last dance: the last to fall wins!", .tone = Tone::plain};
}

std::optional<Act> dancer_act(const Seen& seen, int /*seat*/, bool still) {
  return still && seen.get<Disco>().beat != Beat::call ? std::optional(Act::dance) : std::nullopt;
}

float dancer_fear(const Seen& seen, int seat) {
  const auto& disco = seen.get<Disco>();
  return disco.beat == Beat::call && !disco.is_safe(flat(seen.players[seat].body.position)) ? 0.7F
                                                                                            : 0;
}

void react_in_disco(const Moment& moment) {
  if (moment.event.what == EventKind::bouncer_hurled) moment.sound(Sound::whoosh, 1, 0.6F);
}

void count_call(Effects& effects, const Seen& seen, int /*followed*/) {
  const auto& disco = seen.get<Disco>();
  if (disco.beat == Beat::call) count_down(effects, disco.length - disco.age, 2, disco.length / 3);
}

}  // namespace

extern const ArenaView disco_view{
    .title = modes[Mode::disco].title,
    .goal = "Stand on the colour that is called. Last one dancing wins!",
    .triumph = "Last one dancing!",
    .music = Sound::funk,
    .build = make_venue<DiscoVenue>,
    .camera = {.usual = {.tilt = 0.72F, .height = 12, .least_width = 15, .field_of_view = 0.8F},
               .following = 0.62F,
               .ahead = -0.8F,
               .above = 0.2F,
               .flight = fly_over_floor,
               .close_up_tilt = tilt_in_pit},
    .fill_panel = add_call_card,
    .notice = disco_notice,
    .is_urgent = [](const Seen& seen) { return seen.get<Disco>().beat != Beat::dance; },
    .hides_names = true,
    .act = dancer_act,
    .fear = dancer_fear,
    .open_air = [](const Seen&, Vec2 at) { return sim::limit(at, 4); },
    .react = react_in_disco,
    .ambience = count_call};

}  // namespace dude
