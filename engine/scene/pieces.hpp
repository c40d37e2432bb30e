// Models as tables of pieces, which download at a fraction of the size of the same calls as code.
// A size is a piece's full extent in metres, and an angle is in radians.
#pragma once

#include <span>

#include "engine/scene/dials.hpp"
#include "engine/scene/shapes.hpp"

namespace scene::pieces {

/// A colour's top byte becomes its vertices' `tinted`: with this one, they take the instance's
/// tint.
inline constexpr std::uint32_t takes_tint = 1U << 24U;

/// A `custom` form is a game's own. The game tells them apart by `variant`, and builds the mesh.
enum class Form : std::uint8_t {
  box,
  egg,
  dome,
  drum,
  cone,
  ring,
  rod,
  lens,
  card,
  star,
  heart,
  custom
};

struct Piece {
  Form form{};
  std::uint8_t variant = 0;
  /// With none, it gets as many as its size calls for.
  std::uint8_t side_count = 0;
  std::int8_t bone = -1;
  std::uint8_t row_count = 1;
  std::uint8_t round_count = 1;
  bool has_twin = false;
  bool is_rough = false;
  bool is_on_face = false;
  std::uint32_t color = 0;
  /// A rod runs from `at` to `size`.
  Vec3 size;
  Vec3 at;
  /// Pitch, yaw and roll; roll is applied first and yaw last.
  Vec3 angles;
  Vec3 row_step;
  /// A box's or a drum's bevel, or a rod's radius.
  float radius = 0;
  float narrowing = 0;
  float curl = 0;
  float glow = 0;
  float sway = 0;

  constexpr Piece sides(int count) const { return with(*this, &Piece::side_count, count); }
  constexpr Piece on(int carrier) const { return with(*this, &Piece::bone, carrier); }
  constexpr Piece turned(float pitch, float yaw = 0, float roll = 0) const {
    return with(*this, &Piece::angles, Vec3{pitch, yaw, roll});
  }
  constexpr Piece rolled(float roll) const { return turned(0, 0, roll); }
  /// Lays its y axis along z.
  constexpr Piece upright() const { return turned(pi / 2); }
  constexpr Piece rounded(float bevel) const { return with(*this, &Piece::radius, bevel); }
  /// `top` is the share of its width that is left at its head.
  constexpr Piece tapered(float top) const { return with(*this, &Piece::narrowing, 1 - top); }
  /// Curls a cone toward +z.
  constexpr Piece bent(float radians) const { return with(*this, &Piece::curl, radians); }
  constexpr Piece glowing(float amount = 1) const { return with(*this, &Piece::glow, amount); }
  constexpr Piece swaying(float metres) const { return with(*this, &Piece::sway, metres); }
  /// Lumpy and faceted, as rock is.
  constexpr Piece rough() const { return with(*this, &Piece::is_rough, true); }
  /// Drawn flat with z as its height, and then laid on the face.
  constexpr Piece on_face() const { return with(*this, &Piece::is_on_face, true); }
  /// Copies are made in this order: a row, a twin across x = 0, then round the y axis.
  constexpr Piece row(int count, Vec3 step) const {
    return with(with(*this, &Piece::row_count, count), &Piece::row_step, step);
  }
  constexpr Piece twin() const { return with(*this, &Piece::has_twin, true); }
  constexpr Piece around(int count) const { return with(*this, &Piece::round_count, count); }
  /// Without its copies.
  constexpr Piece single() const { return with(row(1, {}).around(1), &Piece::has_twin, false); }

  Place placement() const { return place(at, yaw(angles.y) * pitch(angles.x) * roll(angles.z)); }
};

using Pieces = std::span<const Piece>;

template <Form Shape>
constexpr Piece piece_of(Vec3 size, Vec3 at, std::uint32_t color) {
  return {.form = Shape, .color = color, .size = size, .at = at};
}

/// These are centred on `at`. A ring lies flat, and its height is its thickness.
inline constexpr auto box = piece_of<Form::box>;
inline constexpr auto egg = piece_of<Form::egg>;
inline constexpr auto drum = piece_of<Form::drum>;
inline constexpr auto ring = piece_of<Form::ring>;
/// These stand on `at`.
inline constexpr auto dome = piece_of<Form::dome>;
inline constexpr auto cone = piece_of<Form::cone>;
/// These face +z. A lens is a dome on its side, and a card is two triangles.
inline constexpr auto lens = piece_of<Form::lens>;
inline constexpr auto card = piece_of<Form::card>;
inline constexpr auto star = piece_of<Form::star>;
inline constexpr auto heart = piece_of<Form::heart>;

constexpr Piece rod(Vec3 from, Vec3 to, float radius, std::uint32_t color) {
  return piece_of<Form::rod>(to, from, color).rounded(radius);
}

/// Paints with a gradient, and marks the mesh as tinted if the colour says so.
Mesh& coat(Mesh& mesh, std::uint32_t color);
Mesh shape(const Piece& piece);
Mesh assemble(Pieces pieces);
/// Gives the tinted parts a colour for good, so that the mesh can be part of a larger one.
Mesh dyed(Mesh mesh, std::uint32_t color);
/// Adds a copy of `prop`, standing at `at`.
void put(Mesh& scene, const Mesh& prop, Vec3 at, float heading = 0, float size = 1);

}  // namespace scene::pieces
