#include "games/reversi/view/hand.hpp"

#include <algorithm>
#include <utility>

#include "games/reversi/rules/moves.hpp"

namespace reversi {
namespace {

using scene::Vec2;

/// In tiles: a shorter drag is a wobble of the finger.
constexpr float least_drag = 0.35F;
/// The cosine of the widest angle by which a drag may miss the disc that it means.
constexpr float least_agreement = 0.7F;
constexpr int ticks_before_repeat = 24;
constexpr int ticks_a_repeat = 7;

Square square_under(const std::optional<Vec2>& at) {
  const bool on_board = at && at->x >= 0 && at->x < 8 && at->y >= 0 && at->y < 8;
  return on_board ? square_at(static_cast<int>(at->x), static_cast<int>(at->y)) : no_square;
}

Vec2 tile_of(Square square) { return Vec2(column_of(square), row_of(square)); }

int notch(float tilt) { return tilt > 0.45F ? 1 : tilt < -0.45F ? -1 : 0; }

}  // namespace

void Hand::face(Mode mode, std::optional<Position> position) {
  mode_ = mode;
  position_ = position;
  favoured_ = {};
  pressed_at_.reset();
  withdrawn_ = false;
  aim(std::exchange(aimed_, no_square));
}

void Hand::favour(Move move) {
  favoured_ = move;
  if (pressed_at_) return;
  const Square aimed = std::exchange(aimed_, no_square);
  aim(shows_cursor_ ? move.square : aimed);
}

void Hand::aim(Square square) {
  if (square == aimed_ && square != no_square) return;
  aimed_ = square;
  choices_ = position_ ? moves_at(mode_, *position_, square) : std::vector<Move>{};
  std::stable_partition(choices_.begin(), choices_.end(),
                        [&](Move move) { return move == favoured_; });
  choice_ = 0;
}

std::optional<Move> Hand::preview() const {
  if (choices_.empty() || withdrawn_) return std::nullopt;
  return choices_[choice_];
}

void Hand::drag(Vec2 at) {
  const Vec2 way = at - *pressed_at_;
  const bool strayed = glm::length(way) > least_drag;
  withdrawn_ = strayed && square_under(at) != aimed_;
  choice_ = 0;
  if (!strayed || mode_ != Mode::fight) return;
  float best = least_agreement;
  for (std::size_t choice = 0; choice < choices_.size(); ++choice) {
    const Vec2 toward = tile_of(first_of(choices_[choice].flips)) - tile_of(aimed_);
    const float agreement = glm::dot(glm::normalize(way), glm::normalize(toward));
    if (agreement < best) continue;
    best = agreement;
    choice_ = choice;
    withdrawn_ = false;
  }
}

void Hand::point(const std::optional<Vec2>& at) {
  if (pressed_at_) {
    if (at) drag(*at);
    return;
  }
  if (square_under(at) == no_square && shows_cursor_) return;
  shows_cursor_ = false;
  aim(square_under(at));
}

void Hand::press(const std::optional<Vec2>& at) {
  leave();
  point(at);
  if (position_ && square_under(at) != no_square) pressed_at_ = at;
}

std::optional<Tap> Hand::release(const std::optional<Vec2>& at) {
  if (!pressed_at_) return std::nullopt;
  point(at);
  const auto tapped = withdrawn_ ? std::nullopt : tap(aimed_);
  leave();
  return tapped;
}

void Hand::leave() {
  pressed_at_.reset();
  withdrawn_ = false;
  if (!shows_cursor_) aim(no_square);
}

void Hand::put_cursor(Square square) {
  if (!is_square(square) || pressed_at_) return;
  shows_cursor_ = true;
  aim(square);
}

void Hand::show_cursor() {
  const Bits legal = position_ ? legal_squares(*position_) : 0;
  const Square first = legal != 0 ? first_of(legal) : square_at(3, 3);
  const Square advised = favoured_.square != no_square ? favoured_.square : first;
  put_cursor(aimed_ != no_square ? aimed_ : advised);
}

void Hand::steer(Vec2 stick) {
  const glm::ivec2 push{notch(stick.x), -notch(stick.y)};
  // Letting go of one of two keys is no new step.
  const glm::ivec2 fresh{push.x != pushed_.x ? push.x : 0, push.y != pushed_.y ? push.y : 0};
  pushed_ticks_ = push == pushed_ ? pushed_ticks_ + 1 : 0;
  pushed_ = push;
  const bool repeats = pushed_ticks_ == ticks_before_repeat;
  if (repeats) pushed_ticks_ -= ticks_a_repeat;
  const glm::ivec2 step = repeats ? push : fresh;
  if (step == glm::ivec2{}) return;
  if (!shows_cursor_) return show_cursor();
  put_cursor(square_at(std::clamp(column_of(aimed_) + step.x, 0, 7),
                       std::clamp(row_of(aimed_) + step.y, 0, 7)));
}

void Hand::next_flip() {
  if (!choices_.empty()) choice_ = (choice_ + 1) % choices_.size();
}

std::optional<Tap> Hand::tap_cursor() {
  if (aimed_ != no_square) return tap(aimed_);
  show_cursor();
  return std::nullopt;
}

std::optional<Tap> Hand::tap(Square square) {
  if (!position_ || !is_square(square)) return std::nullopt;
  aim(square);
  return Tap{square, preview()};
}

}  // namespace reversi
