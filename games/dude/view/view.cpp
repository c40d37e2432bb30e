#include "games/dude/view/view.hpp"

#include "games/dude/rules/lobby.hpp"
#include "games/dude/view/places/course_place.hpp"
#include "games/dude/view/places/disco_place.hpp"
#include "games/dude/view/places/house_place.hpp"
#include "games/dude/view/places/lobby_place.hpp"
#include "games/dude/view/reactions.hpp"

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

std::unique_ptr<Venue> build_venue(Arena arena, Effects& effects, const Shadows& shadows) {
  if (arena == Arena::disco) return std::make_unique<DiscoPlace>(effects);
  if (arena == Arena::horror) return std::make_unique<HousePlace>(effects);
  if (arena == Arena::bridge) return std::make_unique<CoursePlace>(effects, shadows);
  return std::make_unique<LobbyPlace>(effects);
}

/// To the front door for one who has his key, and to a safe tile when the nearest is out of view.
void point_the_way(const Canvas& canvas, const Seen& seen) {
  const Player& player = seen.players[0];
  if (player.has_key) {
    draw_pointer(canvas.frame, canvas.lens,
                 {.target = lift(front_door, 1), .color = rgb(hue::yellow), .caption = "Door"});
  } else if (seen.disco.beat == Beat::call) {
    const Vec2 tile = nearest_safe_tile(seen.disco, flat(player.body.position));
    draw_pointer(canvas.frame, canvas.lens,
                 {.target = lift(tile), .color = rgb(tile_hues[seen.disco.safe])});
  }
}

}  // namespace

Subject View::subject() const { return {hud_.followed(), cast_.figure(hud_.followed()).middle(1)}; }

void View::open_arena(const Seen& seen) {
  const Arena home = seen.arena == Arena::podium ? Arena::lobby
                     : is_race(seen.arena)       ? Arena::bridge
                                                 : seen.arena;
  if (!venues_[home]) venues_[home] = build_venue(home, effects_, shadows_);
  venue_ = venues_[home].get();
  effects_.particles.clear();
  effects_.floaters.clear();
  venue_->begin(seen);
  cast_.begin(seen);
  menaces_.begin(seen);
  loot_.begin();
  director_.begin(seen, subject());
}

void View::begin(const Seen& seen) {
  effects_.clear();
  showroom_.reset();
  tapped_ = {};
  last_press_ = never;
  adviser_.reset();
  advice_ = {};
  hud_.begin(seen);
  open_arena(seen);
}

void View::backdrop(const std::string& /*level*/) {
  Showroom showroom;
  begin(showroom.seen());
  showroom_ = std::move(showroom);
  framed_for_.reset();
}

void View::command(const Command& command) {
  if (showroom_) return showroom_->dress(command, effects_, cast_);
  if (command.lifeline) tapped_.lifeline = command.lifeline;
  if (command.watch) tapped_.watch = command.watch;
}

Input View::controls(const cabinet::Devices& devices, const Seen& seen) {
  const auto pressed = [&](Button button, int after = 0) {
    return devices.was_pressed(static_cast<int>(button) + after);
  };
  const Vec2 stick = sim::clean_stick(devices.move);
  director_.steer(devices.look, stick != Vec2{});
  const Vec3 move = yaw(director_.swing()) * Vec3{stick.x, 0, -stick.y};
  const Command tapped = std::exchange(tapped_, {});
  Input input{.move = flat(move),
              .jump = pressed(Button::jump),
              .dive = pressed(Button::dive),
              .shove = pressed(Button::shove),
              .use = pressed(Button::use),
              .lifeline = tapped.lifeline};
  for (const Booster booster : sim::all_of<Booster>) {
    if (pressed(Button::first_booster, static_cast<int>(booster))) input.booster = booster;
  }
  if (seen.players[0].fate == Fate::offered) {
    // These keys also search and shove, so one that is being hammered answers nothing.
    const bool deliberate = effects_.clock - last_press_ > hammering_ticks;
    if (input.shove && deliberate) input.lifeline = false;
    input.use = input.use && deliberate;
  }
  if (pressed(Button::use) || input.shove) last_press_ = effects_.clock;
  if (tapped.watch) hud_.watch(seen, *tapped.watch);
  if (input.jump && !seen.is_own(hud_.followed())) hud_.watch(seen, 1);
  hud_.note_controls(input, devices.look);
  return input;
}

void View::follow(const Seen& seen, std::span<const Event> events, cabinet::Pace& pace) {
  const int followed = hud_.followed();
  hud_.follow(seen, events);
  const auto opening = std::find_if(events.rbegin(), events.rend(), [](const Event& event) {
    return event.what == Happening::arena_opened;
  });
  if (opening != events.rend()) {
    open_arena(seen);
    // What came before it happened in the arena that has gone.
    events = events.last(opening - events.rbegin() + 1);
  }
  venue_->follow(seen, events);
  cast_.follow(seen, events);
  menaces_.follow(seen);
  loot_.follow(events, followed);
  for (const Event& event : events) react(effects_, seen, event, pace);
  keep_atmosphere(effects_, seen, followed);
  director_.follow(seen, subject());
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
  effects_.frame.music = music_for(shown);
  const Canvas canvas = effects_.begin_picture(blend);
  const int followed = hud_.followed();
  venue_->draw(canvas, shown, followed);
  // A ragdoll that is out drifts away from where the rules left the body.
  if (cast_.figure(followed).limp()) canvas.frame.subject = cast_.figure(followed).middle(blend);
  cast_.draw(canvas, shown, seen != nullptr ? std::optional(followed) : std::nullopt);
  menaces_.draw(canvas, shown, followed);
  loot_.draw(canvas, shown, followed, cast_.figure(followed).middle(blend));
  if (!shown.onlooking && is_about(shown.players[0])) point_the_way(canvas, shown);
}

Probe View::probe(const Seen& seen) {
  if (!adviser_) adviser_ = Bot{.skill = sim::Skill::expert, .temper = {.reaction = 6}};
  const Player& player = seen.players[0];
  const Vec2 goal = flat(player.body.position) + advice_.move * 2.0F;
  return {.arena = seen.arena,
          .playing = seen.phase == Phase::play,
          .camera_swing = director_.swing(),
          .grounded = player.body.grounded(),
          .diving = player.body.stance == Stance::diving,
          .out = player.fate == Fate::out || player.fate == Fate::offered,
          .ragdolls = cast_.ragdolls(),
          .coins = player.coins,
          .boosters = player.kit.boosters,
          .goal = {goal.x, goal.y},
          .should_jump = advice_.jump,
          .should_use = advice_.use};
}

}  // namespace dude
