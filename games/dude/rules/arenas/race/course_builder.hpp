// Lays a course out piece by piece. A piece gives its parts as metres `across` and `ahead` of its
// entrance, and may be built mirrored.
#pragma once

#include <span>

#include "games/dude/rules/arenas/race/course.hpp"
#include "games/dude/rules/tuning.hpp"

namespace dude {

struct Local {
  float across = 0;
  float ahead = 0;
  float up = 0;
};

class CourseBuilder {
 public:
  CourseBuilder(Theme theme, Level level, sim::Random& random);

  /// These three scale a figure for the level.
  float wide(float metres) const {
    return metres * (theme_ == Theme::hell ? level_.hell_width : level_.width);
  }
  float gap(float metres) const { return metres * level_.gap; }
  /// `lag` is the share of a period by which it follows the piece's other parts.
  Rhythm every(float seconds, float lag = 0) const;

  /// 1, or -1 in a mirrored piece.
  float side() const { return side_; }
  sim::Random& random() { return random_; }

  /// A box whose near edge is at `start`.
  Slab& strip(Surface surface, Local start, float width, float length);
  Slab& disc(Surface surface, Local middle, float radius);
  /// Along both sides of the last strip, where the level is gentle or `always`.
  void rails(bool always = false);
  Hazard& hazard(HazardKind danger, Local at, float reach = 0, Rhythm rhythm = {});

  /// Takes the route over a point of the last slab.
  Waypoint& pass(Local at, float leeway = 0);
  Waypoint& pass_middle();
  void wait(Local at, float leeway = 0) { pass(at, leeway).rest = true; }
  /// Takes the route to the far edge of the landing before the piece.
  void enter(float across = 0) { pass({across, -0.7F}); }

  /// The points that follow are on this way, until the next landing.
  void branch(Way way) { way_ = way; }

  void coin(Local over);
  /// Three coins along the arc of a jump.
  void coin_arc(Local from, Local to);

  /// Ends a piece with a safe landing that begins at `start`, and makes ready for the next.
  void land(Local start, float width = 7);
  void lay_start();
  CoursePlan lay_finish();

 private:
  Vec3 world(Local at) const { return origin_ + Vec3{at.across * side_, at.up, -at.ahead}; }
  void next_piece(Local entrance);

  Theme theme_;
  const tuning::LevelRow& level_;
  sim::Random& random_;
  CoursePlan plan_;
  Vec3 origin_;
  float side_ = 1;
  float phase_ = 0;
  Way way_{};
  int last_slab_ = 0;
  int landings_ = 0;
};

struct CoursePiece {
  std::string_view name;
  void (*build)(CourseBuilder&) = nullptr;
  /// Gentle enough to follow the opening.
  bool gentle = false;
};

std::span<const CoursePiece> pieces_of(Theme theme);
/// Wide enough for everyone at once.
std::span<const CoursePiece> openings();
/// Each has a safe way and a risky short one.
std::span<const CoursePiece> forks();

}  // namespace dude
