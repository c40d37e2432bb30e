#include "games/tubbyverse/view/sparring.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/rules/match_setup.hpp"
#include "games/tubbyverse/view/commentary.hpp"
#include "games/tubbyverse/view/hud.hpp"

namespace tubbyverse {
namespace {

constexpr float sparring_gap = 4;
/// The dummy walks back from further out than this.
constexpr float dummy_range = 3;
/// Hits this close together are counted as one run.
constexpr int run_ticks = sim::ticks(1.5);
/// How often the dummy attacks, and for how long it shows that first.
constexpr int drill_period = sim::ticks(2.5);
constexpr int drill_warning = sim::ticks(0.7);

Entrant straw_dummy() {
  const Character dummy{.sheet = {.name = "Dummy"},
                        .look = {.markings = Markings::patches,
                                 .hat = Hat::straw,
                                 .weapon = Weapon::katana,
                                 .coat = "#e3c070",
                                 .cloth = "#a8794a",
                                 .trim = "#d9432f"}};
  Entrant entrant = entrant_of("dummy", dummy);
  entrant.team = 1;
  return entrant;
}

}  // namespace

Input input_of(const cabinet::Devices& devices) {
  const auto pressed = [&](Button button) { return devices.was_pressed(static_cast<int>(button)); };
  const auto held = [&](Button button) {
    return ((devices.held >> static_cast<unsigned>(button)) & 1U) != 0;
  };
  const Vec2 stick = sim::clean_stick(devices.move);
  return {.move = {stick.x, -stick.y},
          .strike = pressed(Button::strike),
          .skill = pressed(Button::skill),
          .dash = pressed(Button::dash),
          .hold_strike = held(Button::strike),
          .hold_dash = held(Button::dash)};
}

Sparring::Sparring(const Character& character)
    : state_(start({.entrants = {entrant_of("", character), straw_dummy()}, .sparring = true})) {
  state_.setup.entrants[0].person = true;
  state_.fighters[0].position = {-sparring_gap / 2, 0};
  state_.fighters[1].position = {sparring_gap / 2, 0};
}

void Sparring::steer(const SparringDevices& devices) {
  devices_.move = {devices.x, devices.y};
  devices_.held = devices.held;
  devices_.pressed |= devices.pressed;
}

Input Sparring::dummy_input() const {
  const Fighter& dummy = state_.fighters[1];
  const Vec2 to_player = state_.fighters[0].position - dummy.position;
  if (drill_ == Drill::guards) return {.hold_dash = true};
  if (drill_ == Drill::stands) {
    return {.move = sim::length(dummy.position) > dummy_range ? sim::direction(-dummy.position)
                                                              : Vec2{}};
  }
  const bool near = sim::length(to_player) < range_of(state_.setup, {1, Attack::strike});
  const int beat = age_ % drill_period;
  return {.move = sim::direction(to_player) * (near ? 0.0F : 0.6F),
          .strike = near && beat == drill_warning,
          .hold_strike = drill_ == Drill::charges,
          .brace = near && beat < drill_warning};
}

void Sparring::tally(const Event& event) {
  if (event.what == EventKind::hit && event.seat == 1) {
    if (std::exchange(unhurt_, 0) > run_ticks) {
      hits_ = 0;
      damage_ = 0;
    }
    ++hits_;
    damage_ += event.amount;
  }
  if (auto message = message_on(state_, event)) news_ = std::move(message);
}

bool Sparring::tick() {
  held_up_ = pace_.advance(1.0 / sim::ticks_per_second) == 0;
  if (held_up_) return false;
  if (devices_.was_pressed(static_cast<int>(Button::spawn))) {
    drill_ = sim::all_of<Drill>[(static_cast<int>(drill_) + 1) % sim::count_of<Drill>];
    age_ = 0;
  }
  const std::array inputs{input_of(devices_), dummy_input()};
  devices_.pressed = 0;
  events_.clear();
  step(state_, inputs, events_);
  ++age_;
  ++unhurt_;
  for (const Event& event : events_) tally(event);
  Fighter& player = state_.fighters[0];
  player.skill_wait = 0;
  if (is_doing(player, Attack::skill) && player.since + 1 == move_of(state_, 0).length())
    gain_energy(state_, 0, full_energy, events_);
  return true;
}

SparringPanel Sparring::panel() const {
  return {.fighter = fighter_panel(state_, 0, 0),
          .drill = drill_,
          .hits = hits_,
          .damage = static_cast<int>(std::lround(damage_)),
          .news = news_};
}

}  // namespace tubbyverse
