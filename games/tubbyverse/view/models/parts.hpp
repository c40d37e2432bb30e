// The engine's pieces, and the further shapes that fighters and scenery need, as rows of one table.
#pragma once

#include "engine/scene/pieces.hpp"
#include "games/tubbyverse/view/models/costume.hpp"

namespace tubbyverse::models::parts {

using namespace scene;
using namespace scene::pieces;

/// `shade` is multiplied by the look's colour.
constexpr std::uint32_t dye(Dye which, std::uint32_t shade = 0xffffff) {
  return static_cast<std::uint32_t>(which) << 24U | shade;
}

inline constexpr std::uint32_t fur = dye(Dye::coat);
inline constexpr std::uint32_t dark_fur = dye(Dye::coat, 0x8c8496);
inline constexpr std::uint32_t belly = dye(Dye::belly);
inline constexpr std::uint32_t cloth = dye(Dye::cloth);
inline constexpr std::uint32_t dark_cloth = dye(Dye::cloth, 0xa4a0b8);
inline constexpr std::uint32_t trim = dye(Dye::trim);
inline constexpr std::uint32_t locks = dye(Dye::hair);
inline constexpr std::uint32_t iris = dye(Dye::eyes);
inline constexpr std::uint32_t ink = 0x261c33;
inline constexpr std::uint32_t paper = 0xfff8ea;
inline constexpr std::uint32_t ivory = 0xf7e7c0;
inline constexpr std::uint32_t straw = 0xe9c271;
inline constexpr std::uint32_t wood = 0x9c6238;
inline constexpr std::uint32_t dark_wood = 0x5e3b30;
inline constexpr std::uint32_t gold = 0xffc531;
inline constexpr std::uint32_t steel = 0xd5e2f0;
inline constexpr std::uint32_t iron = 0x5b6079;
inline constexpr std::uint32_t vermilion = 0xe8492f;
inline constexpr std::uint32_t blush = 0xff9fae;
inline constexpr std::uint32_t leaf = 0x59b04a;
inline constexpr std::uint32_t stone = 0xaeb0b8;

inline constexpr Vec3 head_middle{0, 1.5F, 0};

enum class Cut : std::uint8_t { stock, spun, plate, strand, cap, spot };

using Points = std::span<const Vec2>;

struct Part {
  Piece piece;
  Cut cut{};
  Points points;
  /// The two points that pull a strand, and its radius halfway and at its end.
  Vec3 pull;
  Vec3 last_pull;
  Vec2 radii;
  /// Of a spun part: the angle that it spans about +z, or 0 for all round.
  float arc = 0;
  /// Every other column stands out by this share of its radius, and up by the second.
  Vec2 pleat;
  /// One bit for each band, from the first, that takes the accent.
  std::uint32_t bands = 0;
  std::uint32_t accent = 0;

  constexpr Part(const Piece& piece, Cut cut = Cut::stock, Points points = {})
      : piece(piece), cut(cut), points(points) {}

  constexpr Part banded(std::uint32_t which, std::uint32_t color) const {
    return with(with(*this, &Part::bands, which), &Part::accent, color);
  }
  constexpr Part spanning(float radians) const { return with(*this, &Part::arc, radians); }
  constexpr Part pleated(float out, float rise = 0) const {
    return with(*this, &Part::pleat, Vec2{out, rise});
  }
};

using Parts = std::span<const Part>;

/// Places, scales and colours one of the shapes below.
constexpr Piece at(Vec3 where, std::uint32_t color, Vec3 scale = {1, 1, 1}) {
  return box(scale, where, color);
}
/// A profile of {radius, height}, from the foot up, spun about y.
constexpr Part spun(Points profile, const Piece& piece) { return {piece, Cut::spun, profile}; }
/// An anticlockwise outline, as thick as its scale in z. With `rounded`, its rim is an edge.
constexpr Part plate(Points outline, const Piece& piece) { return {piece, Cut::plate, outline}; }
/// A rod that curves toward two points, and swells or narrows.
constexpr Part strand(const Piece& rod, Vec3 pull, Vec3 last_pull, float middle, float end) {
  Part part{rod, Cut::strand};
  part.pull = pull;
  part.last_pull = last_pull;
  part.radii = {middle, end};
  return part;
}
/// Covers the head above a line of {heading, climb}, listed from the brow round to the nape.
constexpr Part cap(Points line, float thickness, std::uint32_t color) {
  return {at({}, color).rounded(thickness), Cut::cap, line};
}
/// An oval painted on the head. `where` is metres across and up from the nose, and its height off.
constexpr Piece oval(Vec2 size, Vec3 where, std::uint32_t color) {
  return at(where, color, {size.x, size.y, 1}).on_face().sides(10);
}
constexpr Part spot(const Piece& piece) { return {piece, Cut::spot}; }

/// A part with no bone of its own follows `carrier`, and a twin follows the other side's bone.
/// `detail` multiplies the sides of round parts.
void attach(Mesh& mesh, Parts parts, int carrier = -1, float detail = 1);
Mesh model(Parts parts, int carrier = -1, float detail = 1);
/// Drops the vertices that no triangle uses.
void prune(Mesh& mesh);
/// Multiplies the width of its outline, which is the length of its normals.
void thicken_ink(Mesh& mesh, float times);

}  // namespace tubbyverse::models::parts
