#include "games/dude/view/view.hpp"

#include "games/dude/rules/arenas/plaza/plaza.hpp"
#include "games/dude/view/flair.hpp"

namespace dude {
namespace {

constexpr int hammering_ticks = sim::ticks(0.4);

struct Gesture {
  std::string_view words;
  Act act{};
  std::uint32_t color = 0;
};

constexpr float gesture_seconds = 2;
constexpr sim::Table<net::Emote, Gesture> gestures{
    {net::Emote::hello, {"Hi!", Act::wave, hue::white}},
    {net::Emote::well_played, {"Well played!", Act::cheer, hue::lime}},
    {net::Emote::laugh, {"Ha ha!", Act::dance, hue::yellow}},
    {net::Emote::oops, {"Oops!", Act::sulk, hue::pink}},
    {net::Emote::wow, {"Wow!", Act::cheer, hue::cyan}},
    {net::Emote::hurry, {"Hurry up!", Act::wave, hue::orange}}};

}  // namespace

Subject View::subject() const { return {watched(), cast_.figure(watched()).middle(1)}; }

std::unique_ptr<Venue>& View::venue_of(Arena arena) {
  const auto shares = [&](Arena other) { return view_of(other).build == view_of(arena).build; };
  return venues_[*std::find_if(sim::all_of<Arena>.begin(), sim::all_of<Arena>.end(), shares)];
}

void View::build_ahead(Mode mode) {
  const auto only = sim::named<Arena>(sim::name_of(mode));
  for (const Arena arena : sim::all_of<Arena>) {
    if (arena != only.value_or(arena)) continue;
    auto& venue = venue_of(arena);
    if (!venue) return void(venue = view_of(arena).build(effects_, shadows_));
    if (venue->build_ahead()) return;
  }
}

void View::open_arena(const Seen& seen) {
  arena_ = seen.arena;
  auto& venue = venue_of(arena_);
  if (!venue) venue = view_of(arena_).build(effects_, shadows_);
  venue_ = venue.get();
  while (venue_->build_ahead()) continue;
  effects_.particles.clear();
  effects_.floaters.clear();
  venue_->begin(seen);
  cast_.begin(seen, *venue_);
  loot_.begin();
  director_.begin(seen, subject());
}

void View::begin(const Seen& seen) {
  effects_.clear();
  showroom_.reset();
  adviser_.reset();
  advice_ = {};
  for (int seat = 0; seat < seen.seats(); ++seat) {
    seats_[seat] = {.hud = std::move(seats_[seat].hud)};
    seats_[seat].hud.begin(seen, seat);
  }
  open_arena(seen);
}

void View::backdrop(const std::string& /*level*/) {
  Showroom showroom;
  begin(showroom.seen());
  showroom_ = std::move(showroom);
  framed_for_.reset();
}

void View::command(int seat, const Command& command) {
  if (showroom_) return showroom_->command(command, effects_, cast_);
  Command& tapped = seats_[seat].tapped;
  if (command.lifeline) tapped.lifeline = command.lifeline;
  if (command.watch) tapped.watch = command.watch;
  if (command.cheer) tapped.cheer = command.cheer;
  if (command.back) tapped.back = command.back;
  if (command.skip) tapped.skip = command.skip;
}

Input View::controls(int seat, const cabinet::Devices& devices, const Seen& seen) {
  Seat& own = seats_[seat];
  const auto pressed = [&](Button button, int after = 0) {
    return devices.was_pressed(static_cast<int>(button) + after);
  };
  const Vec2 stick = sim::clean_stick(devices.move);
  director_.steer(seat == camera_seat ? devices.look : Vec2{}, stick != Vec2{});
  const Vec3 move = yaw(director_.swing()) * Vec3{stick.x, 0, -stick.y};
  const Command tapped = std::exchange(own.tapped, {});
  Input input{.move = flat(move),
              .jump = pressed(Button::jump),
              .dive = pressed(Button::dive),
              .shove = pressed(Button::shove),
              .use = pressed(Button::use),
              .lifeline = tapped.lifeline};
  for (const Booster booster : sim::all_of<Booster>) {
    if (pressed(Button::first_booster, static_cast<int>(booster))) input.booster = booster;
  }
  if (seen.players[seat].status == Status::offered) {
    // These keys also search and shove, so one that is being hammered answers nothing.
    const bool deliberate = effects_.clock - own.last_press > hammering_ticks;
    if (input.shove && deliberate) input.lifeline = false;
    input.use = input.use && deliberate;
  }
  if (pressed(Button::use) || input.shove) own.last_press = effects_.clock;
  const int watched_trim = seen.players[own.hud.followed()].trim;
  if (tapped.cheer || pressed(Button::cheer)) input.cheer = watched_trim;
  if (tapped.back) input.back = watched_trim;
  input.skip = tapped.skip || (input.use && own.hud.followed() != seat && !outcome_of(seen, seat));
  if (tapped.watch) own.hud.watch(seen, *tapped.watch);
  if (input.jump && (seen.onlooking || own.hud.followed() != seat)) own.hud.watch(seen, 1);
  own.hud.note_controls(input, devices.look);
  return input;
}

void View::follow(const Seen& seen, std::span<const Event> events, cabinet::Pace& pace) {
  const int followed = watched();
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (seat == camera_seat || seen.is_local(seat)) seats_[seat].hud.follow(seen, events);
  }
  const auto opening = std::find_if(events.rbegin(), events.rend(), [](const Event& event) {
    return event.what == EventKind::arena_opened;
  });
  if (opening != events.rend() || seen.arena != arena_) open_arena(seen);
  // What came before it happened in the arena that has gone.
  if (opening != events.rend()) events = events.last(opening - events.rbegin() + 1);
  venue_->follow(seen, events);
  cast_.follow(seen, events);
  loot_.follow(events, followed);
  for (const Event& event : events) react(effects_, seen, event, pace);
  for (const Event& event : events) show_cheer(effects_, cast_, seen, event);
  keep_atmosphere(effects_, seen, followed);
  director_.follow(seen, subject());
  if (sim::is_among(seen.phase, Phase::queue, Phase::interlude)) build_ahead(seen.mode);
  if (adviser_) advice_ = think(*adviser_, seen);
}

void View::emote(int seat, net::Emote emote) {
  Figure& figure = cast_.figure(seat);
  const Gesture& gesture = gestures[emote];
  figure.gesture(gesture.act, sim::ticks(gesture_seconds));
  if (!figure.shown()) return;
  effects_.floaters.add(std::string(gesture.words), figure.middle(1) + up * 1.7F,
                        rgb(gesture.color), 0.6F, gesture_seconds, 0.5F);
}

void View::animate() {
  effects_.tick();
  venue_->tick();
  if (!showroom_) return;
  showroom_->tick(cast_);
  director_.frame_menu(plaza_spawn, showroom_->framing(), false);
}

void View::draw(const Seen* seen, float blend) {
  const Seen& shown = seen != nullptr ? *seen : showroom_->seen();
  // A tick may have framed the menu before the screen's shape was known.
  if (seen == nullptr &&
      std::exchange(framed_for_, effects_.frame.viewport) != effects_.frame.viewport)
    director_.frame_menu(plaza_spawn, showroom_->framing(), true);
  effects_.frame.music = static_cast<int>(view_of(shown.arena).music);
  const Canvas canvas = effects_.begin_picture(blend);
  const int followed = watched();
  venue_->draw(canvas, shown, followed);
  // A ragdoll that is out drifts away from where the rules left the body.
  if (cast_.figure(followed).limp()) canvas.frame.subject = cast_.figure(followed).middle(blend);
  cast_.draw(canvas, shown, seen != nullptr ? std::optional(followed) : std::nullopt);
  venue_->draw_over(canvas, shown, followed);
  loot_.draw(canvas, shown, followed, cast_.figure(followed).middle(blend));
}

Probe View::probe(const Seen& seen) {
  if (!adviser_) adviser_ = Bot{.skill = sim::Skill::expert, .personality = {.reaction = 6}};
  const Player& player = seen.players[camera_seat];
  const Vec2 goal = flat(player.body.position) + advice_.move * 2.0F;
  return {.arena = seen.arena,
          .playing = seen.phase == Phase::play,
          .camera_swing = director_.swing(),
          .grounded = player.body.grounded(),
          .diving = player.body.stance == Stance::diving,
          .out = player.status == Status::out || player.status == Status::offered,
          .ragdolls = cast_.ragdolls(),
          .coins = player.coins,
          .boosters = player.kit.boosters,
          .goal = {goal.x, goal.y},
          .should_jump = advice_.jump,
          .should_use = advice_.use};
}

}  // namespace dude
