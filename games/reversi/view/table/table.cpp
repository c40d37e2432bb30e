#include "games/reversi/view/table/table.hpp"

#include "games/reversi/sound/sounds.hpp"
#include "games/reversi/view/table/slab.hpp"

namespace reversi {

using namespace scene;
using namespace table;

namespace {

/// A dropped marble's note.
constexpr int seen_landing = 1;
constexpr int heard_landing = 2;

/// A move's rolls start this many ticks apart, or closer if that would outlast the longest ripple.
constexpr int ripple_step_ticks = 4;
constexpr int longest_ripple_ticks = 32;
/// The chimes of a ripple climb a pentatonic scale.
constexpr float chime_pitches[] = {1, 1.1225F, 1.26F, 1.4983F, 1.6818F, 2, 2.245F, 2.52F, 2.9966F};

constexpr float shake_ticks = 20;
constexpr float award_ticks = 54;
constexpr float confetti_ticks = 50;
constexpr int refusal_haptic_ms = 45;

constexpr Burst landing_ring{.mote = Mote::ring, .color = 0x6fb3ea, .size = 1.15F, .seconds = 0.4F};
constexpr Burst corner_ring{.mote = Mote::ring, .color = 0xffb300, .size = 2.4F, .seconds = 0.6F};
constexpr Burst corner_sparks{.mote = Mote::spark,
                              .count = 14,
                              .color = 0xffa000,
                              .other_color = 0xfff3b0,
                              .size = 0.2F,
                              .seconds = 0.6F,
                              .scatter = 0.3F,
                              .speed = 5.5F};
constexpr Burst confetti{.mote = Mote::leaf,
                         .count = 4,
                         .size = 0.21F,
                         .seconds = 1.1F,
                         .scatter = 0.3F,
                         .speed = 9,
                         .rise = 9,
                         .gravity = 3,
                         .drag = 2.2F};
constexpr std::uint32_t confetti_colors[] = {0xffd21f, 0xff6b8b, 0x3ddc97, 0x42a5f5, 0xb388ff};

/// Panned by its column, and as loud wherever the board lies on the screen.
void sound_at(Effects& effects, Sound sound, Square square, const SoundOptions& playing) {
  effects.speaker.play_at(sound, effects.camera.focus() + Vec3{middle_of(square).x * 1.5F, 0, 0},
                          playing);
}

int steps_between(Square from, Square to) {
  return std::max(std::abs(column_of(from) - column_of(to)), std::abs(row_of(from) - row_of(to)));
}

}  // namespace

Table::Table(Effects& effects)
    : effects_(effects),
      desk_(effects.frame),
      slab_(effects.frame.add_mesh(slab_mesh())),
      overlay_(effects.frame),
      marbles_(effects.frame) {}

void Table::deal(const Board& board) {
  end_finale();
  awards_ = {};
  const Bits dealt = board.yellow | board.blue;
  int order = 0;
  for (Square square = 0; square < square_count; ++square) {
    marbles_.remove(square);
    if (!has(dealt, square)) continue;
    const int delay = order++ * std::min(5 * count(dealt), longest_ripple_ticks) / count(dealt);
    marbles_.drop(square, has(board.yellow, square) ? Side::yellow : Side::blue, delay,
                  count(dealt) > 8 ? 0 : seen_landing);
  }
}

void Table::play(Side side, Move move, int points, bool quiet) {
  if (!is_square(move.square)) return;
  end_finale();
  const Vec3 at = middle_of(move.square);
  const Bits flips = move.flips & ~bit(move.square);
  marbles_.drop(move.square, side, 0, quiet ? seen_landing : heard_landing);
  marbles_.send(
      {.origin = at, .through = ~bit(move.square), .hop = 0.07F, .push = 0.07F, .reach = 3},
      Marbles::fall_ticks - 2);
  const int ripple_ticks = std::min(ripple_step_ticks * count(flips), longest_ripple_ticks);
  int order = 0;
  for (int steps = 1; steps < 8; ++steps) {
    for (Bits left = flips; left != 0;) {
      const Square flip = pop(left);
      if (steps_between(move.square, flip) != steps) continue;
      const int delay = order++ * ripple_ticks / count(flips);
      marbles_.roll(flip, side, at, Marbles::fall_ticks - 1 + delay,
                    quiet ? 0 : 1 + delay / ripple_step_ticks);
    }
  }
  const bool flips_above = flips != 0 && row_of(first_of(flips)) < row_of(move.square);
  awards_[side] = {.square = move.square, .points = points, .way = flips_above ? 0.6F : -1};
  awards_[side].timer.start(Marbles::fall_ticks);
}

void Table::rearrange(const Board& board) {
  end_finale();
  awards_ = {};
  marbles_.rearrange(board);
}

void Table::refuse(Square square) {
  overlay_.flash(square);
  shake_.start();
  effects_.speaker.play(Sound::invalid, {.variety = 0.02F});
  effects_.speaker.buzz(refusal_haptic_ms);
}

void Table::pass(Side side, bool welcome) {
  marbles_.send({.through = marbles_.of(side), .hop = 0.5F, .push = 0.14F, .ticks_per_tile = 5});
  effects_.speaker.play(welcome ? Sound::pass : Sound::stuck, {.variety = 0});
  overlay_.shock(deep_color_of(rival_of(side)));
}

void Table::celebrate(std::optional<Side> winner) {
  const Bits all = marbles_.of(Side::yellow) | marbles_.of(Side::blue);
  const Bits hopping = winner ? marbles_.of(*winner) : all;
  marbles_.dim(all & ~hopping);
  marbles_.send({.origin = middle_of(0), .through = hopping, .hop = 0.7F, .ticks_per_tile = 5}, 10);
  marbles_.send({.through = hopping, .hop = 0.9F, .ticks_per_tile = 6}, 70);
  winners_ = winner ? hopping : 0;
  finale_.start();
}

void Table::end_finale() {
  if (finale_.age(0) < 3 * sim::ticks_per_second) {
    effects_.particles.clear();
    marbles_.calm();
  }
  finale_.stop();
  marbles_.dim(0);
}

void Table::mark(const Markers& markers) {
  overlay_.mark(markers);
  marbles_.peek(markers.preview.flips, markers.preview.square);
}

void Table::fit(const Window& window) { framing_.fit(window, effects_.frame.viewport); }

void Table::animate() {
  effects_.tick();
  framing_.tick();
  overlay_.tick();
  marbles_.tick();
  shake_.tick();
  finale_.tick();
  for (const Side side : {Side::yellow, Side::blue}) awards_[side].timer.tick();
  for (Square square = 0; square < square_count; ++square) {
    if (const int note = marbles_.landing(square)) land(square, note == heard_landing);
    if (const int note = marbles_.rolling(square)) {
      sound_at(effects_, Sound::flip, square,
               {.pitch = chime_pitches[note - 1], .variety = 0.003F});
    }
  }
  if (finale_.age(0) < confetti_ticks) throw_confetti();
}

void Table::land(Square square, bool is_heard) {
  const Vec3 at = middle_of(square) + up * 0.05F;
  effects_.particles.emit(landing_ring, at);
  if (is_heard) sound_at(effects_, Sound::place, square, {});
  if (!has(corners, square)) return;
  effects_.particles.emit(corner_ring, at);
  effects_.particles.emit(corner_sparks, at + up * 0.7F);
  if (is_heard) sound_at(effects_, Sound::corner, square, {.variety = 0});
}

void Table::throw_confetti() {
  if (winners_ == 0 || effects_.frame.viewport.reduced_motion) return;
  Bits left = winners_;
  for (auto skip = effects_.random.below(count(left)); skip > 0; --skip) pop(left);
  Burst burst = confetti;
  burst.color = burst.other_color = confetti_colors[effects_.clock % std::size(confetti_colors)];
  effects_.particles.emit(burst, middle_of(first_of(left)) + up);
}

void Table::draw(float blend) {
  Frame& frame = effects_.frame;
  last_blend_ = blend;
  effects_.camera.cut_to(framing_.shot(blend, frame.viewport));
  const Canvas canvas = effects_.begin_picture(blend);
  const float shake = wobble(shake_.share(blend, 0, shake_ticks), 3);
  const Vec3 shift{frame.viewport.reduced_motion ? 0 : 0.11F * shake, 0, 0};
  desk_.draw(frame);
  frame.draw(slab_, place(shift, {}, board_stretch));
  overlay_.draw(frame, blend, shift);
  marbles_.draw(frame, blend, shift);
  for (const Side side : {Side::yellow, Side::blue}) draw_award(canvas, awards_[side]);
}

void Table::draw_award(const Canvas& canvas, const Award& award) const {
  const float life = award.timer.share(canvas.blend, 0, award_ticks);
  if (award.points == 0 || life == 0 || life == 1) return;
  Vec3 at = middle_of(award.square) * Vec3{0.94F, 1, 1};
  at.z += award.way * (0.3F + 0.5F * ease_out(life));
  draw_words(canvas.frame, canvas.lens, at,
             (award.points > 0 ? "+" : "") + std::to_string(award.points),
             0.46F * overshoot(progress(life, 0, 0.2F)),
             rgb(award.points > 0 ? 0xffffff : 0xff9d9d), progress(life, 1, 0.7F));
}

std::optional<Vec2> Table::tile_under(Vec2 pixel) const {
  const auto point = framing_.lens(last_blend_, effects_.frame.viewport).pick(pixel, 0);
  if (!point || !std::isfinite(point->x + point->z)) return std::nullopt;
  return flat(*point / board_stretch) + 4.0F;
}

Vec2 Table::pixel_of(Square square) const {
  return framing_.lens(last_blend_, effects_.frame.viewport).project(middle_of(square));
}

Vec3 Table::place_of(Square square) { return middle_of(square); }

}  // namespace reversi
