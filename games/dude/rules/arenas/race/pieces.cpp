// The designed pieces of Bridge and Hell courses, each with a route through it.
#include "games/dude/rules/arenas/race/course_builder.hpp"

namespace dude {
namespace {

void dogleg(CourseBuilder& w) {
  const float width = w.wide(2.1F);
  w.enter();
  w.strip(Surface::plank, {}, width, 6);
  w.coin({0, 3});
  w.pass({0, 5.8F});
  w.strip(Surface::plank, {1.75F, 6}, 3.5F + width, width);
  w.pass({0.3F, 6 + width / 2});
  w.coin({1.75F, 6 + width / 2});
  w.pass({3.3F, 6 + width / 2});
  w.strip(Surface::plank, {3.5F, 6 + width}, width, 6);
  w.pass({3.5F, 7.2F + width});
  w.coin({3.5F, 10});
  w.land({3.5F, 12 + width});
}

void carousel(CourseBuilder& w) {
  const float radius = 3.6F + w.wide(1);
  const float middle = 1.5F + radius;
  w.enter();
  w.strip(Surface::deck, {0, 0, -0.02F}, 3.2F, 2.2F);
  w.strip(Surface::deck, {0, 2 * middle - 2.2F, -0.02F}, 3.2F, 2.2F);
  w.disc(Surface::deck, {0, middle}, radius);
  w.hazard(HazardKind::spinner, {0, middle}, radius - 0.4F, w.every(3.6F));
  w.pass({0.4F, 2.2F});
  w.pass({2, middle});
  w.pass({0.4F, 2 * middle - 2.2F});
  for (const float across : {-3.0F, -2.0F, 2.0F}) w.coin({across, middle});
  w.land({0, 2 * middle});
}

void twin_spinners(CourseBuilder& w) {
  const float width = w.wide(4.2F);
  w.enter();
  w.strip(Surface::deck, {}, width, 18);
  w.rails();
  w.hazard(HazardKind::spinner, {0, 4.2F}, 2.9F, w.every(3));
  w.hazard(HazardKind::spinner, {0, 13.8F}, -2.9F, w.every(2.4F));
  w.pass({1.1F, 4.6F});
  w.wait({0, 9}, 1);
  w.coin({0, 9});
  w.pass({-1.1F, 14.2F});
  w.land({0, 18});
}

/// They rock from side to side.
void seesaws(CourseBuilder& w) {
  const float step = 5.2F + w.gap(1.2F);
  w.enter();
  for (int board = 0; board < 3; ++board) {
    const float start = w.gap(1.2F) + step * board;
    Slab& slab = w.strip(Surface::seesaw, {0, start}, w.wide(3.6F), 5.2F);
    slab.rhythm = w.every(3.6F, 0.5F * board);
    slab.rock = {0.4F, 0};
    w.pass_middle();
    w.coin({board % 2 == 0 ? 1.0F : -1.0F, start + 2.6F});
  }
  w.land({0, w.gap(1.2F) + step * 3});
}

/// They rock end to end, so each is boarded while its near end is low.
void drawbridges(CourseBuilder& w) {
  const float step = 7 + w.gap(1.4F);
  w.enter();
  for (int board = 0; board < 2; ++board) {
    const float start = w.gap(1.4F) + step * board;
    Slab& slab = w.strip(Surface::seesaw, {0, start}, w.wide(3), 7);
    slab.rhythm = w.every(4.2F, 0.3F * board);
    slab.rock = {0, 0.3F};
    w.pass_middle().rest = true;
    w.coin({0, start + 3.5F});
  }
  w.land({0, w.gap(1.4F) + step * 2});
}

/// A walk past three of a hazard, with room to wait between them.
void gauntlet(CourseBuilder& w, HazardKind danger, float width, float reach, float seconds) {
  constexpr float spacing = 5.6F;
  w.enter();
  w.strip(Surface::deck, {}, width, 3 * spacing);
  for (int index = 0; index < 3; ++index) {
    const float ahead = spacing * (index + 0.5F);
    w.hazard(danger, {0, ahead}, index % 2 == 0 ? reach : -reach, w.every(seconds, 0.23F * index));
    w.coin({0, ahead});
    if (index < 2) w.wait({0, ahead + spacing / 2}, width * 0.2F);
  }
  w.land({0, 3 * spacing});
}

void swinging_loads(CourseBuilder& w) { gauntlet(w, HazardKind::pendulum, w.wide(3), 4.2F, 3.4F); }
void rams(CourseBuilder& w) {
  gauntlet(w, HazardKind::ram, w.wide(3.4F), w.wide(1.7F) * 0.7F + 0.9F, 3);
}
void fireballs(CourseBuilder& w) { gauntlet(w, HazardKind::fireball, w.wide(3), 4.5F, 2.6F); }

void geysers(CourseBuilder& w) {
  w.enter();
  w.strip(Surface::deck, {}, 3.6F + w.wide(1), 17);
  w.rails();
  for (int row = 0; row < 3; ++row) {
    const float ahead = 3 + 5.5F * row;
    for (const float across : {-1.15F, 1.15F}) {
      w.hazard(HazardKind::geyser, {across, ahead}, 0,
               w.every(3, 0.3F * row + (across > 0 ? 0.15F : 0)));
    }
    w.coin({row % 2 == 0 ? 1.15F : -1.15F, ahead});
    if (row < 2) w.wait({0, ahead + 2.75F}, 1.2F);
  }
  w.land({0, 17});
}

void conveyors(CourseBuilder& w) {
  w.enter();
  for (int belt = 0; belt < 3; ++belt) {
    const float way = belt % 2 == 0 ? 1 : -1;
    w.strip(Surface::belt, {0, 5.0F * belt}, w.wide(4.4F), 5).flow = {way * w.side() * w.gap(3), 0};
    w.pass({0, 5.0F * belt + 4.2F});
    w.coin({way * 1.3F, 5.0F * belt + 2.5F});
  }
  w.land({0, 15});
}

void treadmill(CourseBuilder& w) {
  w.enter();
  w.strip(Surface::belt, {}, 4.6F + w.wide(1.4F), 14).flow = {0, w.gap(2.4F)};
  w.rails();
  for (int row = 0; row < 3; ++row) {
    const float way = row % 2 == 0 ? 1 : -1;
    w.hazard(HazardKind::bumper, {way * 0.9F, 3 + 4.0F * row});
    w.pass({way * -0.9F, 3.4F + 4.0F * row});
    w.coin({way * -1.4F, 3 + 4.0F * row});
  }
  w.land({0, 14});
}

/// Of each pair of planks, the cracked one drops.
void false_planks(CourseBuilder& w) {
  constexpr float length = 4.2F;
  constexpr float beam = 2.2F;
  const float apart = w.wide(0.95F) + 0.5F;
  for (int pair = 0; pair < 3; ++pair) {
    const float start = (length + beam) * pair;
    const float sound = w.random().chance(0.5F) ? apart : -apart;
    w.pass({sound, start - 0.7F}).decoy = -2 * sound * w.side();
    w.strip(Surface::false_plank, {-sound, start}, w.wide(1.9F), length).depth = 0.3F;
    w.strip(Surface::plank, {sound, start}, w.wide(1.9F), length).depth = 0.3F;
    w.pass({sound, start + length + 0.6F}).decoy = -2 * sound * w.side();
    if (pair == 2) break;
    w.strip(Surface::deck, {0, start + length}, 2 * apart + w.wide(2.1F), beam);
    w.coin({0, start + length + beam / 2});
  }
  w.land({0, 3 * length + 2 * beam});
}

void barrel_ramp(CourseBuilder& w) {
  constexpr float length = 13;
  constexpr float rise = 2.4F;
  const float width = 3.4F + w.wide(1);
  w.enter(1);
  w.strip(Surface::deck, {0, 0, rise / 2}, width, length).slope = {0, -rise / length};
  w.rails();
  for (const float across : {-1.0F, 1.0F}) {
    w.hazard(HazardKind::roller, {across, length / 2, rise / 2}, length / 2 - 0.6F,
             w.every(3.2F, across > 0 ? 0.5F : 0))
        .slope = -rise / length;
  }
  w.pass({1, length - 0.5F});
  w.strip(Surface::deck, {0, length, rise}, width, 3);
  w.wait({0, length + 1.8F}, 1);
  w.coin({0, length + 1.5F, rise});
  w.strip(Surface::deck, {0, length + 3, rise / 2}, width, 5).slope = {0, rise / 5};
  w.pass({0, length + 7});
  w.land({0, length + 8});
}

void ferry(CourseBuilder& w) {
  const float radius = 1.2F + w.wide(1);
  const float span = 2 * radius + 8;
  w.enter();
  Slab& raft = w.strip(Surface::raft, {0, span / 2 - radius}, 2 * radius, 2 * radius);
  raft.rhythm = w.every(6.2F);
  raft.travel = {0, 0, 3.95F};
  w.pass_middle().rest = true;
  w.pass({0, span / 2 + radius - 0.9F});
  w.coin({0, span / 2});
  w.land({0, span});
}

/// Stones of one kind, a jump apart. `shape` finishes each.
template <class Shape>
void stones(CourseBuilder& w, Surface surface, int count, float radius, float stagger,
            Shape shape) {
  const float step = 2 * radius + w.gap(1.5F);
  w.enter();
  for (int stone = 0; stone < count; ++stone) {
    const bool end = stone == 0 || stone == count - 1;
    const Local at{end ? 0 : stagger * (stone % 2 == 0 ? -1 : 1), step * (stone + 1) - radius};
    Slab& slab = w.disc(surface, at, radius);
    const bool rest = shape(slab, stone);
    const float height = slab.top.y;
    w.pass_middle().rest = rest;
    if (stone % 2 == 1) w.coin({at.across, at.ahead, height});
  }
  w.land({0, step * count + w.gap(1.5F)});
}

void hops(CourseBuilder& w) {
  stones(w, Surface::deck, 3, 0.9F + w.wide(0.9F), 1.5F, [](Slab& slab, int stone) {
    slab.top.y += stone == 1 ? 1.3F : 0.65F;
    return true;
  });
}

void stepping_stones(CourseBuilder& w) {
  stones(w, Surface::deck, 4, 0.7F + w.wide(0.8F), 1.2F, [](Slab&, int) { return true; });
}

void sinking_stones(CourseBuilder& w) {
  stones(w, Surface::sinker, 4, 0.9F + w.wide(0.8F), 1, [](Slab&, int) { return false; });
}

void crumbling_stairs(CourseBuilder& w) {
  stones(w, Surface::crumbler, 4, 0.8F + w.wide(0.8F), 0.8F, [](Slab& slab, int stone) {
    slab.top.y += stone == 1 || stone == 2 ? 1.2F : 0.6F;
    return false;
  });
}

void turntables(CourseBuilder& w) {
  stones(w, Surface::turntable, 3, 1.5F + w.wide(0.8F), 1.2F, [&](Slab& slab, int stone) {
    slab.spin = (stone % 2 == 0 ? 1 : -1) * w.gap(1.5F);
    return true;
  });
}

void drifting_rafts(CourseBuilder& w) {
  stones(w, Surface::raft, 3, 1.1F + w.wide(0.8F), 0, [&](Slab& slab, int stone) {
    slab.rhythm = w.every(4.6F, 0.3F * stone);
    slab.travel = {2, 0, 0};
    return true;
  });
}

/// Each dips under the lava in its turn.
void tide(CourseBuilder& w) {
  stones(w, Surface::raft, 3, 1.1F + w.wide(0.8F), 0.8F, [&](Slab& slab, int stone) {
    slab.rhythm = w.every(4.8F, 0.17F * stone);
    slab.top.y -= 0.6F;
    slab.travel = {0, 1.2F, 0};
    return false;
  });
}

void crumbling_causeway(CourseBuilder& w) {
  constexpr float length = 2.4F;
  const float width = w.wide(1.9F);
  w.enter();
  for (int row = 0; row < 6; ++row) {
    const float bend = row < 2 ? 0 : 0.7F * (row - 1);
    for (const float lane : {-0.5F, 0.5F}) {
      w.strip(Surface::crumbler, {bend + lane * width, length * row}, width, length);
    }
    if (row % 2 == 1) w.pass({bend, length * (row + 0.5F)}, width / 2);
    if (row % 2 == 0) w.coin({bend, length * (row + 0.5F)});
  }
  w.land({2.8F, 6 * length});
}

void trampolines(CourseBuilder& w) {
  const float radius = 1.1F + w.wide(0.8F);
  const float first = w.gap(1.5F) + radius;
  w.enter();
  for (const float ahead : {first, first + 5.6F}) {
    w.disc(Surface::trampoline, {0, ahead, -0.6F}, radius);
    w.pass_middle();
    w.coin_arc({0, ahead, 1.2F}, {0, ahead + 5.6F, 1.2F});
  }
  w.land({0, first + 9.4F});
}

// clang-format off
constexpr std::array bridge_pieces{
  CoursePiece{"dogleg", dogleg, true}, CoursePiece{"carousel", carousel, true},
  CoursePiece{"twin spinners", twin_spinners}, CoursePiece{"see-saws", seesaws},
  CoursePiece{"swinging loads", swinging_loads}, CoursePiece{"rams", rams}, CoursePiece{"steam vents", geysers, true},
  CoursePiece{"conveyors", conveyors, true}, CoursePiece{"treadmill", treadmill, true},
  CoursePiece{"false planks", false_planks}, CoursePiece{"barrel ramp", barrel_ramp}, CoursePiece{"ferry", ferry},
  CoursePiece{"hops", hops}, CoursePiece{"trampolines", trampolines}};

constexpr std::array hell_pieces{
  CoursePiece{"stepping stones", stepping_stones, true}, CoursePiece{"sinking stones", sinking_stones},
  CoursePiece{"crumbling causeway", crumbling_causeway}, CoursePiece{"crumbling stairs", crumbling_stairs},
  CoursePiece{"tide", tide}, CoursePiece{"drifting rafts", drifting_rafts},
  CoursePiece{"turntables", turntables, true}, CoursePiece{"drawbridges", drawbridges},
  CoursePiece{"geysers", geysers, true}, CoursePiece{"fireballs", fireballs},
  CoursePiece{"carousel", carousel, true}, CoursePiece{"swinging maces", swinging_loads},
  CoursePiece{"boulder ramp", barrel_ramp}};
// clang-format on

}  // namespace

std::span<const CoursePiece> pieces_of(Theme theme) {
  if (theme == Theme::hell) return hell_pieces;
  return bridge_pieces;
}

}  // namespace dude
