#include "games/dude/rules/arenas/race/course.hpp"

#include "games/dude/rules/arenas/race/course_builder.hpp"

namespace dude {
namespace {

constexpr float lava_height = -1.5F;
constexpr float sea_height = -6;
constexpr float long_fall_height = -11;
/// Behind the start, so that it takes some seconds to get there.
constexpr float fire_start_z = 24;

}  // namespace

CoursePlan plan_course(Theme theme, Level level, sim::Random& random) {
  const auto all = pieces_of(theme);
  std::vector<CoursePiece> deck(all.begin(), all.end());
  random.shuffle(deck);
  std::iter_swap(deck.begin(), std::find_if(deck.begin(), deck.end(),
                                            [](const CoursePiece& p) { return p.gentle; }));
  std::vector<CoursePiece> choices(forks().begin(), forks().end());
  random.shuffle(choices);
  const int count = tuning::levels[level].pieces;
  deck.insert(deck.begin(), random.pick(openings()));
  deck.insert(deck.begin() + count / 3, choices[0]);
  deck.insert(deck.begin() + count - 2, choices[1]);
  deck.resize(count);

  CourseBuilder builder(theme, level, random);
  builder.lay_start();
  for (const CoursePiece& piece : deck) piece.build(builder);
  CoursePlan plan = builder.lay_finish();
  for (const CoursePiece& piece : deck) plan.pieces.push_back(piece.name);

  plan.course.theme = theme;
  plan.course.doom_height = theme == Theme::sea ? sea_height : long_fall_height;
  if (theme == Theme::hell) {
    plan.course.doom_height = lava_height;
    plan.course.fire_z = fire_start_z;
  }
  return plan;
}

Vec3 point_of(const Waypoint& waypoint, const Terrain& terrain, float tick) {
  const SlabPose pose = pose_of(terrain.slabs[waypoint.slab], tick);
  const Vec2 ground = flat(pose.top) + waypoint.offset;
  return lift(ground, pose.height_at(ground));
}

}  // namespace dude
