#include "games/reversi/view/table/marbles.hpp"

#include "games/reversi/view/table/marble_meshes.hpp"

namespace reversi::table {

using namespace scene;

namespace {

/// A roll, in ticks: it rocks back, turns over in the air, and settles.
constexpr float wind_up_ends = 5;
constexpr float turn_ends = 21;
constexpr float settle_ends = 31;
constexpr float roll_hop = 0.62F;
constexpr float peek_radians = 1.1F;

constexpr float drop_height = 1.5F;
constexpr float bounce_ticks = 16;
constexpr float hop_ticks = 16;
/// Seen from above, height hardly shows. So a marble also grows with it.
constexpr float growth_per_metre = 0.2F;
constexpr std::uint32_t shade_color = 0x14305c;

}  // namespace

Marbles::Marbles(Frame& frame)
    : half_(frame.add_mesh(half_marble_mesh(), {.material = Material::glass})),
      bands_(frame.add_mesh(bands_mesh(), shadowless(Material::glass))),
      contact_shadow_(frame.add_mesh(contact_shadow_mesh(), shadowless(Material::veil, -1))) {
  for (const Side side : {Side::yellow, Side::blue}) colors_[side] = rgb(color_of(side));
}

float Marbles::Marble::angle(float blend) const {
  const float turned = smooth(roll.share(blend, wind_up_ends - 1, turn_ends));
  return roll_from * (turned - 1) - 0.3F * hump(roll.share(blend, 0, wind_up_ends + 3)) +
         0.3F * wobble(roll.share(blend, turn_ends - 3, settle_ends), 1) +
         peek_radians * peek.at(blend);
}

void Marbles::drop(Square square, Side side, int delay, int note) {
  Marble& marble = marbles_[square];
  marble = {.present = true, .side = side, .drop_note = note};
  marble.drop.start(delay);
  marble.size.tick(true, 1);
  marble.size.tick(true, 1);
}

void Marbles::roll(Square square, Side side, Vec3 from, int delay, int note) {
  Marble& marble = marbles_[square];
  if (!marble.present) drop(square, side, delay);
  if (marble.side == side) return;
  const float angle = marble.angle(0);
  // In mid-roll it turns back the way it came.
  if (angle < -0.4F) marble.way = -marble.way;
  if (std::abs(angle) <= 0.4F && from != middle_of(square)) {
    marble.way = unit(middle_of(square) - from);
  }
  marble.roll_from = pi - std::abs(angle);
  marble.side = side;
  marble.peek = {};
  marble.roll_note = note;
  marble.roll.start(delay);
  peeking_ &= ~bit(square);
}

void Marbles::remove(Square square) {
  Marble& marble = marbles_[square];
  marble.present = false;
  marble.drop_note = marble.roll_note = 0;
}

void Marbles::rearrange(const Board& board) {
  for (Square square = 0; square < square_count; ++square) {
    Marble& marble = marbles_[square];
    const Side side = has(board.yellow, square) ? Side::yellow : Side::blue;
    marble.drop_note = marble.roll_note = 0;
    if (!has(board.discs(side), square)) {
      remove(square);
    } else if (marble.present) {
      roll(square, side, middle_of(square) + marble.way, 1 - static_cast<int>(wind_up_ends));
    } else {
      marble = {.present = true, .side = side, .size = marble.size};
    }
  }
}

void Marbles::send(const Wave& wave, int delay) {
  (waves_[waves_sent_++ % waves_.size()] = wave).timer.start(delay);
}

void Marbles::peek(Bits marbles, Square from) {
  peeking_ = is_square(from) ? marbles & ~bit(from) : 0;
  peeking_from_ = from;
}

void Marbles::tick() {
  for (Wave& wave : waves_) wave.timer.tick();
  for (Square square = 0; square < square_count; ++square) {
    Marble& marble = marbles_[square];
    marble.drop.tick();
    marble.roll.tick();
    marble.size.tick(marble.present, 0.11F);
    marble.dim.tick(has(dimmed_, square), has(dimmed_, square) ? 0.03F : 0.12F);
    bool peeks = has(peeking_, square) && marble.roll.age(0) > settle_ends;
    if (peeks) {
      // It comes upright before it tilts another way.
      const Vec3 way = unit(middle_of(square) - middle_of(peeking_from_));
      if (marble.peek.at(1) == 0) marble.way = way;
      peeks = marble.way == way;
    }
    marble.peek.tick(peeks, 0.14F);
  }
}

Bits Marbles::of(Side side) const {
  Bits found = 0;
  for (Square square = 0; square < square_count; ++square) {
    if (marbles_[square].present && marbles_[square].side == side) found |= bit(square);
  }
  return found;
}

int Marbles::landing(Square square) const {
  const Marble& marble = marbles_[square];
  return marble.drop.is_at(fall_ticks) ? marble.drop_note : 0;
}

int Marbles::rolling(Square square) const {
  const Marble& marble = marbles_[square];
  return marble.roll.is_at(static_cast<int>(wind_up_ends)) ? marble.roll_note : 0;
}

Vec3 Marbles::wave_offset(Square square, float blend) const {
  Vec3 offset{};
  for (const Wave& wave : waves_) {
    if (!has(wave.through, square)) continue;
    const Vec3 outward = middle_of(square) - wave.origin;
    const float distance = glm::length(outward);
    const float arrives = distance * wave.ticks_per_tile;
    const float share = wave.timer.share(blend, arrives, arrives + hop_ticks);
    offset += (up * (wave.hop * hump(share)) + unit(outward) * (wave.push * wobble(share, 1))) *
              progress(distance, wave.reach, 1);
  }
  return offset;
}

void Marbles::draw_one(Frame& frame, Square square, float blend, Vec3 shift) const {
  const Marble& marble = marbles_[square];
  const float size = marble.size.at(blend) * ease_out(marble.drop.share(blend, 0, 4));
  if (size == 0) return;
  const Vec3 home = middle_of(square) + shift;

  Vec3 offset{};
  float squash = 0;
  if (!frame.viewport.reduced_motion) {
    const float fallen = marble.drop.share(blend, 0, fall_ticks);
    const float landed = marble.drop.share(blend, fall_ticks, fall_ticks + bounce_ticks);
    const float hop = hump(marble.roll.share(blend, wind_up_ends, turn_ends));
    offset = wave_offset(square, blend) + marble.way * (0.1F * hop);
    offset.y += drop_height * (1 - fallen * fallen) + roll_hop * hop +
                0.12F * hump(progress(landed, 0.3F, 0.9F)) + 0.1F * marble.peek.at(blend);
    squash = 0.2F * wobble(landed, 1.5F) + 0.07F * hump(marble.roll.share(blend, 0, wind_up_ends)) +
             0.1F * wobble(marble.roll.share(blend, turn_ends, settle_ends), 1);
  }
  const float dim = marble.dim.at(blend);
  const float rest_scale = size * (1 - 0.1F * dim);
  const Vec3 foot = home + lift(flat(marble_rest + offset));
  frame.draw(contact_shadow_, place(foot, {}, rest_scale * (1 + offset.y * 0.3F)),
             {.tint = rgb(shade_color), .alpha = progress(offset.y, 0.7F, 0)});
  const Place body = place(
      foot + up * (offset.y + marble_radius * rest_scale * (1 - squash)), {},
      Vec3{1 + squash, 1 - squash, 1 + squash} * rest_scale * (1 + offset.y * growth_per_metre));

  // Its pole points at the camera, so that a peek shows alike every way.
  const Turn facing = aim_up(unit(frame.camera.eye - home));
  // No two neighbours lie quite alike.
  const Turn lie = yaw(0.55F + 0.13F * static_cast<float>(square * 3 % 7 - 3));
  const Vec3 axis = glm::cross(up, marble.way);
  const float angle = marble.angle(blend);
  for (const bool is_own : {true, false}) {
    const Side side = is_own ? marble.side : rival_of(marble.side);
    const float turn = is_own ? angle : angle + pi;
    // The half that lies underneath takes the other's colour, so that no sliver of it shows.
    const float sunk = progress(std::abs(sim::wrap_angle(turn)), pi - 0.55F, pi - 0.32F);
    const Color color = mix(colors_[side], colors_[rival_of(side)], sunk);
    const Place half = body * place({}, facing * turn_about(axis, turn));
    frame.draw(half_, half, {.tint = mix(color, color * 0.4F + Color{0.24F, 0.27F, 0.33F}, dim)});
    if (side == Side::blue && sunk < 1) {
      frame.draw(bands_, half * place({}, lie), {.tint = Color{1 - 0.25F * dim}});
    }
  }
}

void Marbles::draw(Frame& frame, float blend, Vec3 shift) const {
  for (Square square = 0; square < square_count; ++square) draw_one(frame, square, blend, shift);
}

}  // namespace reversi::table
