// One character on the screen: where it stands, the sorties that it makes, and its blended pose.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/gladiator/view/models/poses.hpp"

namespace gladiator {

using models::Motion;
using scene::Vec3;

/// Where a figure belongs when nothing is happening to it, and how it waits there.
struct Station {
  Vec3 at;
  float heading = 0;
  Motion motion = Motion::idle;
  /// The rules move it each tick, so it keeps up exactly. If it falls, it stays lying there.
  bool driven = false;
};

/// A motion timed to land on a tick. With a place to strike from, the figure runs there and back.
struct Lunge {
  Motion motion{};
  /// Ticks from its start to the moment of contact, and for how many it then holds still.
  int contact = 0;
  int hold = 0;
  std::optional<Vec3> from;
  /// It winds up at home and gets there at the last moment, in a leap of this many metres.
  std::optional<float> rush;
  int age = 0;
  /// Ticks into the run back.
  int returning = 0;
};

/// A timed move to its post: on foot, or carried along in a gesture.
struct Slide {
  int ticks = 0;
  /// How far it is from the straight line at its middle.
  Vec3 bulge;
  Vec3 from;
  int age = 0;
};

/// The blade at one moment of a swing.
struct TrailPoint {
  Vec3 hilt;
  Vec3 tip;
  /// In ticks.
  float age = 0;
};

class Figure {
 public:
  explicit Figure(scene::Effects& effects);

  /// Takes another body and keeps its place and pose.
  void become(models::Character character, bool elite = false);
  /// Stands at its post at once, whole and doing nothing.
  void appear(const Station& post);
  void vanish() { shown_ = false; }
  void keep_to(const Station& post) { post_ = post; }

  void sally(const Lunge& lunge);
  /// Plays a motion that lasts `ticks`, from `share` of the way through.
  void gesture(Motion motion, int ticks, float share = 0);
  void slide(int ticks, Vec3 bulge);
  bool is_sallying() const { return lunge_.has_value(); }
  /// Flashes, and is pushed `metres` along x.
  void recoil(float metres, float flash = 1);
  void fall();
  void grow_in() { size_ = 0; }

  void tick();
  void draw(const scene::Canvas& canvas) const;
  /// Draws its mesh with bones that are already in the world.
  void draw_loose(const scene::Canvas& canvas, const scene::Skin& skin) const;

  bool shown() const { return shown_; }
  const models::Character& character() const { return character_; }
  float scale() const { return elite_ ? 1.15F : 1; }
  float height() const { return character_.height * scale(); }
  Vec3 home() const { return post_.at; }
  Vec3 position() const { return position_.now; }
  Vec3 chest() const { return position() + scene::up * (height() * 0.55F); }
  Vec3 tip() const { return stroke_at(1).tip; }
  scene::Place place(float blend) const;
  scene::Skin skin(float blend) const;
  /// Oldest first.
  const std::vector<TrailPoint>& strokes() const { return strokes_; }

 private:
  struct Acting {
    Motion motion{};
    float share = 0;
  };

  Acting follow_sortie();
  Acting follow_slide();
  Acting follow_post();
  Vec3 on_the_way(const Lunge& lunge, int start) const;
  Acting run_to(Vec3 to);
  void pose_as(const Acting& acting);
  void trace(const Acting& acting);
  TrailPoint stroke_at(float blend) const;
  scene::Style style(const scene::Canvas& canvas, const scene::Skin& skin) const;

  scene::Effects& effects_;
  scene::MeshId mesh_;
  models::Character character_;
  bool elite_ = false;
  bool shown_ = false;

  Station post_;
  std::optional<Lunge> lunge_;
  Vec3 sortie_start_;
  std::optional<Lunge> gesture_;
  std::optional<Slide> slide_;
  std::optional<int> fallen_;

  scene::Tween<Vec3> position_;
  scene::Tween<float> heading_;
  float wanted_heading_ = 0;
  scene::Tween<float> push_;
  float push_speed_ = 0;
  float flash_ = 0;
  float size_ = 1;
  float stride_ = 0;
  /// Sets it apart from others in the same loop.
  float offset_ = 0;

  Motion motion_{};
  float faded_ = 1;
  scene::Pose fading_{};
  scene::Pose before_{};
  scene::Pose pose_{};
  std::vector<TrailPoint> strokes_;
};

/// How long a stroke stays in the trail, in ticks.
inline constexpr float stroke_life = 12;

}  // namespace gladiator
