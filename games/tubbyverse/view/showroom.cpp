#include "games/tubbyverse/view/showroom.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/rules/match_setup.hpp"
#include "games/tubbyverse/view/director.hpp"

namespace tubbyverse {
namespace {

constexpr float shoulder_room = 1.9F;
/// Two stand level, so that one's weapon would hide the other's face.
constexpr float pair_room = 2.6F;
constexpr float line_depth = -1.5F;
/// With no foe to wait for, a mine goes off at this age.
constexpr int shown_mine_ticks = sim::ticks(0.8);

float share_within(float value, float least) {
  return value >= least ? std::min(value, 1.0F) : least;
}

}  // namespace

Showroom::Showroom() {
  Exhibit exhibit;
  for (auto& [key, character] : built_in_characters()) exhibit.characters.push_back(character);
  show(exhibit);
}

/// The first stands in the middle and to the front, and the rest to either side in turn.
Vec2 Showroom::mark_of(int seat) const {
  const int rank = (seat + 1) / 2;
  const float across =
      static_cast<float>(seat % 2 == 1 ? rank : -rank) - (state_.seats() % 2 == 0 ? 0.5F : 0);
  const float room = std::min(state_.seats() == 2 ? pair_room : shoulder_room,
                              11.0F / static_cast<float>(state_.seats()));
  return {across * room, line_depth - std::abs(across) * 0.55F};
}

void Showroom::show(const Exhibit& exhibit) {
  const std::vector<Fighter> before = state_.fighters;
  const Window& window = exhibit.window;
  window_ = {share_within(window.left, 0), share_within(window.top, 0),
             share_within(window.width, 0.15F), share_within(window.height, 0.15F)};
  turning_ = exhibit.turning && exhibit.characters.size() == 1;
  state_ = {.setup = {.arena = exhibit.arena}};
  for (const Character& character : exhibit.characters) {
    if (state_.seats() == most_fighters) break;
    state_.setup.entrants.push_back(entrant_of("", character));
    state_.fighters.push_back({.health = full_health});
  }
  for (int seat = 0; seat < state_.seats(); ++seat) {
    state_.fighters[seat].position = mark_of(seat);
    state_.fighters[seat].heading = mark_of(seat).x * -0.12F;
  }
  if (before.size() == state_.fighters.size()) state_.fighters = before;
  // Another weapon may not have the blow that was under way.
  for (Fighter& fighter : state_.fighters) {
    if (fighter.doing == Doing::attacking) begin_doing(fighter, Doing::free);
  }
  press_ = Press::none;

  const int items = std::min(most_pickups, static_cast<int>(exhibit.items.size()));
  for (int index = 0; index < items; ++index) {
    // In an arc before the fighters, who stay in view through its gaps.
    const float across = static_cast<float>(index) - static_cast<float>(items - 1) / 2;
    const Vec2 place = state_.seats() == 0
                           ? Vec2{across * 1.3F, line_depth}
                           : Vec2{across * std::min(2.4F, 9.0F / static_cast<float>(items)), -5};
    state_.setup.loot.push_back({.type = exhibit.items[index]});
    state_.pickups.push_back({.loot = index, .position = place});
  }
}

void Showroom::tick() {
  events_.clear();
  for (int seat = 0; seat < state_.seats(); ++seat) {
    Fighter& fighter = state_.fighters[seat];
    const Press press = seat == 0 ? press_ : Press::none;
    const Vec2 home = mark_of(seat) - fighter.position;
    const bool away = fighter.doing == Doing::free && sim::length(home) > 0.35F;
    fighter.energy = fighter.skill_wait = 0;
    control(state_, seat,
            {.move = away && press == Press::none ? sim::direction(home) * 0.7F : Vec2{},
             .strike = press == Press::strike,
             .skill = press == Press::skill},
            events_);
    fighter.position += fighter.velocity * sim::tick_seconds;
    if (fighter.doing != Doing::free || away) continue;
    // It turns slowly past its face, and quickly past its back.
    const float pace = 0.006F + 0.01F * std::abs(fighter.heading);
    fighter.heading = turning_ ? sim::wrap_angle(fighter.heading + pace)
                               : sim::turn_toward(fighter.heading, mark_of(seat).x * -0.12F, 0.15F);
  }
  // Strike is pressed until its combo's last blow has begun.
  if (press_ != Press::strike || state_.seats() == 0 || is_doing(state_.fighters[0], Attack::ender))
    press_ = Press::none;
  for (Trap& trap : state_.traps) trap.lasts = std::min(trap.lasts, shown_mine_ticks);
  // All are of one team, so this only moves shots, mines and rings on.
  find_blows(state_, events_);
}

scene::Shot Showroom::shot(const scene::Viewport& viewport) const {
  float half_width = 0;
  float height = state_.seats() == 0 ? 2.2F : 0;
  for (int seat = 0; seat < state_.seats(); ++seat) {
    const Entrant& entrant = state_.setup.entrants[seat];
    half_width = std::max(half_width, std::abs(mark_of(seat).x));
    height =
        std::max(height, std::max(1.0F, entrant.look.size) * (entrant.crest.empty() ? 2.7F : 3.7F));
  }
  if (state_.seats() == 0 && !state_.pickups.empty()) half_width = state_.pickups.back().position.x;
  return close_up(window_, {0, height * 0.44F, line_depth}, {2 * half_width + 2.6F, height + 0.7F},
                  0.22F, viewport);
}

}  // namespace tubbyverse
