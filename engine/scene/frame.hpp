// Everything that the page draws and plays for one frame, as flat arrays that it reads in place.
// The records below hold only 32-bit numbers; their TypeScript layouts are generated from them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/scene/color.hpp"
#include "engine/scene/mesh.hpp"
#include "engine/sim/fields.hpp"

namespace scene {

/// `glow` adds light and `veil` blends; neither is lit. `toon` has an ink outline.
/// `water` and `lava` are for small falls, and `sea` and `magma` for wide, level planes.
/// `mirror` is a floor at y = 0. `cutaway` opens where it would hide the frame's subject.
/// `glass` is `glossy` with a room reflected in it. `sheer` is `toon` blended, with no outline.
PENTACADE_ENUM(Material, lambert, toon, glossy, glow, veil, water, lava, sea, magma, mirror,
               cutaway, glass, sheer);
PENTACADE_ENUM(MarkShape, bar, arrow);

struct Camera {
  Vec3 eye{0, 5, 10};
  Vec3 target;
  /// Vertical, in radians.
  float field_of_view = 0.7F;
  /// Above zero, the camera is orthographic and sees this many metres up the screen.
  float flat_height = 0;
  PENTACADE_FIELDS(Camera, eye, target, field_of_view, flat_height)
};

struct Sky {
  /// The backdrop, from the top of the screen to its foot. Fog takes the colour behind it.
  Color top;
  Color middle;
  Color bottom;
  float fog_start = 30;
  float fog_end = 90;
  Vec3 toward_sun = up;
  Color sunlight;
  Color ambient;
  /// Shadows are cast within this distance of the camera's target.
  float shadow_reach = 16;
  /// Multiplies the ambient light that comes from below.
  Color ground{1};
  PENTACADE_FIELDS(Sky, top, middle, bottom, fog_start, fog_end, toward_sun, sunlight, ambient,
                   shadow_reach, ground)
};

/// How one instance differs from the others of its mesh.
struct Style {
  /// Multiplies the parts that the model marks as tinted.
  Color tint{1};
  float alpha = 1;
  /// Toward white, from 0 to 1.
  float flash = 0;
  /// For a skinned mesh, what `Frame::add_pose` returned.
  float pose = 0;
  PENTACADE_FIELDS(Style, tint, alpha, flash, pose)
};

struct Instance {
  Place place;
  Style style;
  PENTACADE_FIELDS(Instance, place, style)
};

/// Text on the screen. Positions are CSS pixels from the top left corner.
struct Label {
  Vec2 at;
  float size = 20;
  Color color{1};
  float alpha = 1;
  /// Bytes of UTF-8 within `Frame::text`.
  std::int32_t start = 0;
  std::int32_t length = 0;
  PENTACADE_FIELDS(Label, at, size, color, alpha, start, length)
};

/// A health bar or an arrow on the screen, in CSS pixels.
struct Mark {
  /// A `MarkShape`.
  float shape = 0;
  Vec2 at;
  Vec2 size;
  /// Clockwise from pointing right.
  float angle = 0;
  Color color{1};
  float alpha = 1;
  /// A bar's filled share, and the share to which a paler trail reaches.
  float fill = 1;
  float trail = 0;
  PENTACADE_FIELDS(Mark, shape, at, size, angle, color, alpha, fill, trail)
};

struct Cue {
  std::int32_t sound = 0;
  float volume = 1;
  float pitch = 1;
  /// From -1 at the left to 1 at the right.
  float pan = 0;
  PENTACADE_FIELDS(Cue, sound, volume, pitch, pan)
};

struct Finish {
  Material material = Material::lambert;
  bool casts_shadow = true;
  /// Among blended meshes, higher layers are drawn later.
  int layer = 0;
  /// Where something solid hides it, its silhouette shows through.
  bool shows_through = false;
  /// It shows upside down in a `mirror`, for one more draw while a mirror is drawn.
  bool reflected = false;
  /// The number of a picture that the page has given the stage, or 0 for none.
  int picture = 0;
  /// It is open where its alpha, with its picture's, is under a half.
  bool cut_out = false;
  /// The backs of its faces are drawn and lit too.
  bool two_sided = false;

  bool operator==(const Finish&) const = default;
};

constexpr Finish shadowless(Material material = Material::lambert, int layer = 0) {
  return {material, false, layer};
}

/// A mesh and where it is drawn this frame: one draw call a pass.
struct Batch {
  Mesh mesh;
  Finish finish;
  /// Changes whenever the mesh does, which is when the page copies it.
  int revision = 0;
  std::vector<Instance> instances;
};

enum class MeshId : std::int32_t {};

/// A part of the screen, in shares of its width and height from the top left corner.
struct Window {
  float left = 0;
  float top = 0;
  float width = 1;
  float height = 1;

  Vec2 middle() const { return {left + width / 2, top + height / 2}; }
  /// The height of a view in which a box of this width and height just fits it.
  float view_height(Vec2 size, float aspect) const {
    return std::max(size.y / height, size.x / width / aspect);
  }

  bool operator==(const Window&) const = default;
  PENTACADE_FIELDS(Window, left, top, width, height)
};

struct Viewport {
  float width = 1;
  float height = 1;
  bool reduced_motion = false;
  /// What the page's result card will leave free.
  Window beside_result;

  bool operator==(const Viewport&) const = default;
};

struct Frame {
  Viewport viewport;
  Camera camera;
  Sky sky;
  /// What `cutaway` keeps in view, where that is not the camera's target.
  std::optional<Vec3> subject;
  /// The scene's own clock, which moves water and leaves.
  float seconds = 0;
  /// False when the picture is the same as the last.
  bool moved = true;
  std::vector<Batch> batches;
  std::vector<Place> bones;
  std::vector<Label> labels;
  std::string text;
  std::vector<Mark> marks;

  /// These gather between frames, as ticks run.
  std::vector<Cue> cues;
  int haptic_ms = 0;
  /// The index of the music that should be playing, or -1.
  int music = -1;

  MeshId add_mesh(Mesh mesh, Finish finish = {});
  void replace_mesh(MeshId id, Mesh mesh);
  void replace_mesh(MeshId id, Mesh mesh, Finish finish) {
    batches[static_cast<std::size_t>(id)].finish = finish;
    replace_mesh(id, std::move(mesh));
  }
  /// Empties a mesh to be built again in the memory that it has.
  Mesh& rebuild_mesh(MeshId id);
  void draw(MeshId id, const Place& place, const Style& style = {}) {
    batches[static_cast<std::size_t>(id)].instances.push_back({place, style});
  }
  /// Keeps a skin's bone placements for this frame; any number of instances may share them.
  float add_pose(std::span<const Place> skin);
  void add_label(std::string_view words, Label label);
  /// Empties the picture and keeps the meshes and the capacity.
  void clear_picture();
};

}  // namespace scene
