// Horror Movie's row.
#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/arenas/house/venue.hpp"
#include "games/dude/view/bursts.hpp"
#include "games/dude/view/wording.hpp"

namespace dude {
namespace {

/// Toward the villain when he is near, so that he is seen coming.
Vec2 lean_to_villain(const Seen& seen, Vec2 subject) {
  const Villain& villain = seen.get<House>().villain;
  const Vec2 gap = villain.position - subject;
  return villain.state == VillainState::absent ? Vec2{}
                                               : gap * (0.33F * progress(sim::length(gap), 12, 7));
}

Shot fly_over_house(const Seen& /*seen*/, const Shot& last, float share) {
  return swoop({.tilt = 0.95F, .height = 34, .least_width = 36}, last, share);
}

std::optional<float> tilt_indoors(const Player& player, float /*closeness*/) {
  return player.status == Status::through ? std::nullopt : std::optional(0.8F);
}

bool is_chased(const Seen& seen, int seat) { return seen.get<House>().villain.quarry == seat; }

std::string task_of(const Seen& seen, int seat) {
  const Guest& guest = seen.get<House>().guests[seat];
  if (seen.players[seat].hidden) return is_chased(seen, seat) ? "He saw you!" : "Keep quiet";
  if (guest.has_key) return "Unlock the front door";
  return guest.warm != 0 ? "Your key is near a warm spot" : "Search for your key";
}

void add_hunt_card(Panel& panel, const Seen& seen, int seat, int /*followed*/) {
  if (!panel.in_control) return;
  const Player& player = seen.players[seat];
  const Guest& guest = seen.get<House>().guests[seat];
  panel.hunt = {.task = task_of(seen, seat),
                .has_key = guest.has_key,
                .hiding = player.hidden,
                .chased = is_chased(seen, seat)};
  if (seen.get<House>().villain.state == VillainState::absent) {
    panel.hunt->safe_seconds = whole_seconds(safe_ticks - seen.phase_age());
  }
  if (panel.use && guest.task != Task::none) {
    panel.use->progress =
        coarse(ratio(guest.task_ticks, guest.task_length(player.kit, seen.level)));
  }
}

std::optional<Notice> house_notice(const Seen& /*seen*/, const Event& event, bool mine) {
  if (event.what == EventKind::villain_entered)
    return Notice{.text = "He's here!", .tone = Tone::bad, .big = true};
  if (event.what != EventKind::key_found || !mine) return std::nullopt;
  return Notice{.text = "The key!", .tone = Tone::good, .big = true};
}

std::optional<Hint> house_hint(const Seen& seen, int seat) {
  return seen.get<House>().guests[seat].searched == 0 ? std::optional(Hint::search) : std::nullopt;
}

std::optional<Act> guest_act(const Seen& seen, int seat, bool still) {
  const bool busy = seen.get<House>().guests[seat].task != Task::none;
  if (busy || seen.players[seat].hidden) return Act::search;
  return still && is_chased(seen, seat) ? std::optional(Act::cower) : std::nullopt;
}

void react_in_house(const Moment& moment) {
  const Event& event = moment.event;
  if (event.what == EventKind::villain_entered) {
    moment.effects.speaker.play(Sound::sting, {.variety = 0});
    moment.effects.camera.shake(0.6F);
  }
  if (!moment.mine()) return;
  if (event.what == EventKind::villain_spotted) {
    moment.effects.speaker.play(Sound::sting, {.rest = sim::ticks(4)});
  } else if (event.what == EventKind::searched) {
    const bool warm = moment.seen.get<House>().guests[event.seat].felt_warm(event.detail);
    moment.sound(warm ? Sound::gift : Sound::creak, 0.6F, warm ? 0.8F : 1.3F);
    moment.say(warm ? "Warm!" : "Cold", warm ? hue::orange : hue::cyan, 0.7F, 1.4F);
  } else if (event.what == EventKind::key_found) {
    moment.burst(bursts::glitter, event.at, 1.8F);
    moment.sound(Sound::key);
  }
}

/// The count to the villain's entrance, a heartbeat as he nears, and the noise of a search.
void house_ambience(Effects& effects, const Seen& seen, int followed) {
  const Body& body = seen.players[followed].body;
  const Villain& villain = seen.get<House>().villain;
  count_down(effects, safe_ticks - seen.phase_age(), 3);
  const float nearness = progress(sim::distance(villain.position, flat(body.position)), 13, 3);
  if (villain.state != VillainState::absent && nearness > 0) {
    effects.speaker.play(Sound::heartbeat, {.volume = mix(0.4F, 1.0F, nearness),
                                            .variety = 0,
                                            .rest = static_cast<int>(mix(64.0F, 28.0F, nearness))});
  }
  const Task task = seen.get<House>().guests[followed].task;
  if (task == Task::none) return;
  effects.speaker.play(task == Task::searching ? Sound::rummage : Sound::ratchet, {.rest = 26});
  const Vec3 hands = body.position + lift(sim::from_heading(body.heading) * 0.8F, 1);
  if (seen.tick % 8 == 0) effects.particles.emit(bursts::dust, hands, up * 2.0F, 1.4F);
}

}  // namespace

extern const ArenaView house_view{
    .title = modes[Mode::horror].title,
    .goal = "Search the furniture for your key, then leave by the front door!",
    .triumph = "Escaped!",
    .music = Sound::drone,
    .build = make_venue<HouseVenue>,
    .camera = {.usual = {.tilt = 0.8F, .height = 10, .least_width = 11, .field_of_view = 0.75F},
               .ahead = 0.6F,
               .lean = lean_to_villain,
               .flight = fly_over_house,
               .close_up_tilt = tilt_indoors},
    .fill_panel = add_hunt_card,
    .notice = house_notice,
    .hint = house_hint,
    .act = guest_act,
    .fear = [](const Seen& seen, int seat) { return is_chased(seen, seat) ? 1.0F : 0; },
    .react = react_in_house,
    .ambience = house_ambience};

}  // namespace dude
