// The pieces in which a runner picks a line: the wide openings, and the forks.
#include "games/dude/rules/arenas/race/course_builder.hpp"

namespace dude {
namespace {

constexpr float yard_width = 15;
constexpr float yard_length = 21;

void lay_yard(CourseBuilder& w) {
  w.strip(Surface::deck, {}, yard_width, yard_length);
  w.rails(true);
  for (const float ahead : {3.0F, 10.0F, 18.0F}) w.pass({0, ahead}, 4.5F);
  for (const float across : {-5.5F, 0.0F, 5.5F}) w.coin({across, yard_length - 2});
}

void bumper_yard(CourseBuilder& w) {
  lay_yard(w);
  for (int row = 0; row < 3; ++row) {
    for (int post = row % 2; post < 7; post += 2)
      w.hazard(HazardKind::bumper, {1.7F * (post - 3), 5.5F + 4.5F * row});
  }
  w.land({0, yard_length}, yard_width);
}

void spinner_yard(CourseBuilder& w) {
  lay_yard(w);
  for (const float side : {-1.0F, 1.0F})
    w.hazard(HazardKind::spinner, {3.4F * side, 6}, -2.9F * side, w.every(3.8F));
  w.hazard(HazardKind::spinner, {0, 14.5F}, 4.4F, w.every(4.4F));
  w.land({0, yard_length}, yard_width);
}

void geyser_yard(CourseBuilder& w) {
  lay_yard(w);
  for (int row = 0; row < 3; ++row) {
    for (int vent = row % 2; vent < 7; vent += 2) {
      w.hazard(HazardKind::geyser, {1.6F * (vent - 3), 5 + 4.5F * row}, 0,
               w.every(3.2F, 0.13F * vent + 0.3F * row));
    }
  }
  w.land({0, yard_length}, yard_width);
}

constexpr float fork_length = 19.2F;
constexpr float short_side = -2.3F;

/// Out to the side, along a belt that runs against the runner, and back.
void winding_way(CourseBuilder& w) {
  constexpr float width = 3.2F;
  constexpr float near = 1.9F;
  constexpr float far = 7.2F;
  w.branch(Way::safe);
  w.enter(near);
  w.strip(Surface::deck, {near, 0}, width, width);
  w.pass({near, width - 0.6F});
  for (const float start : {width, 4 * width}) {
    const bool out = start == width;
    w.strip(Surface::deck, {(near + far) / 2, start}, far - near + width, width);
    w.pass({out ? near + 0.5F : far - 0.5F, start + width / 2});
    w.pass({out ? far - 0.3F : near + 0.3F, start + width / 2 + 0.3F});
    Slab& link = w.strip(out ? Surface::belt : Surface::deck, {out ? far : near, start + width},
                         width, (out ? 2 : 1) * width);
    if (out) link.flow = {0, 3.7F};
    if (out) w.rails(true);
    w.pass({out ? far : near, start + (out ? 2.8F : 1.8F) * width});
  }
}

/// A belt that runs against the runner.
void slow_way(CourseBuilder& w) {
  constexpr float across = 2.1F;
  w.branch(Way::safe);
  w.enter(across);
  w.strip(Surface::belt, {across, 0}, 3.8F, fork_length).flow = {0, 2.8F};
  w.rails(true);
  for (const float ahead : {6.0F, 12.0F, fork_length - 0.5F}) w.pass({across, ahead});
}

/// Two narrow planks, a jump apart.
void tightrope(CourseBuilder& w) {
  const float length = (fork_length - w.gap(1.8F)) / 2;
  w.branch(Way::risky);
  w.enter(short_side);
  for (const float start : {0.0F, fork_length - length}) {
    w.strip(Surface::plank, {short_side, start}, w.wide(1), length);
    for (const float share : {0.3F, 0.6F, 0.85F}) w.pass({short_side, start + length * share});
    w.coin({short_side, start + length / 2});
  }
  w.coin_arc({short_side, length - 1}, {short_side, fork_length - length + 1});
}

/// Small stones, with no time to stand on them.
void pebbles(CourseBuilder& w) {
  constexpr int count = 4;
  const float radius = 0.55F + w.wide(0.6F);
  w.branch(Way::risky);
  w.enter(short_side);
  for (int stone = 1; stone <= count; ++stone) {
    const float ahead = (fork_length + 2 * radius) * stone / (count + 1) - radius;
    w.disc(Surface::crumbler, {short_side, ahead}, radius);
    w.pass_middle();
    w.coin({short_side, ahead});
  }
}

template <auto safe, auto risky>
void fork_of(CourseBuilder& w) {
  safe(w);
  risky(w);
  w.land({0, fork_length}, 8);
}

constexpr std::array opening_pieces{CoursePiece{"bumper yard", bumper_yard},
                                    CoursePiece{"spinner yard", spinner_yard},
                                    CoursePiece{"geyser yard", geyser_yard}};
constexpr std::array fork_pieces{CoursePiece{"bends or tightrope", fork_of<winding_way, tightrope>},
                                 CoursePiece{"bends or pebbles", fork_of<winding_way, pebbles>},
                                 CoursePiece{"belt or tightrope", fork_of<slow_way, tightrope>},
                                 CoursePiece{"belt or pebbles", fork_of<slow_way, pebbles>}};

}  // namespace

std::span<const CoursePiece> openings() { return opening_pieces; }
std::span<const CoursePiece> forks() { return fork_pieces; }

}  // namespace dude
