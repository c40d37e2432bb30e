#include "games/dude/view/arenas/house/mansion.hpp"

#include "games/dude/view/arenas/house/furnishings.hpp"

namespace dude::models::mansion {
namespace {

using namespace hue;

struct Decor {
  /// The floor is laid in boards or tiles of this size, in two colours.
  Vec2 board;
  std::uint32_t floor = 0;
  std::uint32_t other_floor = 0;
  std::uint32_t wallpaper = 0;
  /// With none, the room has no rug.
  std::uint32_t rug = 0;
  std::uint32_t lamplight = 0xffb060;
};

// clang-format off
constexpr sim::Table<Room, Decor> decors{
  {Room::library, {.board = {2, 0.5}, .floor = 0x8c7c54, .other_floor = 0x746848,
    .wallpaper = 0x3f8f6a, .rug = 0x2f8f6f}},
  {Room::bedroom, {.board = {0.5, 2}, .floor = 0x9c88b0, .other_floor = 0x84709c,
    .wallpaper = 0x8a5cc0, .rug = 0x6a48b0}},
  {Room::panic_room, {.board = {2, 2}, .floor = 0x8f9cb8, .other_floor = 0x7c88a8,
    .wallpaper = 0x8794b4, .lamplight = 0x9cffd0}},
  {Room::kitchen, {.board = {1, 1}, .floor = 0xc8d0c0, .other_floor = 0x5f9088,
    .wallpaper = 0xc4b468, .lamplight = 0xd0e070}},
  {Room::parlour, {.board = {2, 0.5}, .floor = 0xb88458, .other_floor = 0xa06f4c,
    .wallpaper = 0xb83c58, .rug = 0xa82f4f}},
  {Room::nursery, {.board = {2, 2}, .floor = 0xc898b8, .other_floor = 0x98a4d4,
    .wallpaper = 0xe08cb0, .rug = 0x58c8c0, .lamplight = 0xffa0b8}},
  {Room::dining_room, {.board = {0.5, 2}, .floor = 0x8f5448, .other_floor = 0x7a4640,
    .wallpaper = 0x4468c0, .rug = 0x3854a8}},
  {Room::foyer, {.board = {1, 1}, .floor = 0xc4bcd0, .other_floor = 0x54486f, .wallpaper = 0x7848a0,
    .rug = 0xb8304c}},
  {Room::workshop, {.board = {1.5, 1}, .floor = 0x8c8898, .other_floor = 0x747084,
    .wallpaper = 0xa86448, .lamplight = 0xff9048}},
};
// clang-format on

constexpr std::uint32_t timber = 0x6a4048;
constexpr std::uint32_t masonry = 0x8c90b8;
constexpr std::uint32_t moonlight = 0x86b4ff;
constexpr float dado = 1;

/// What hangs on a wall, about the point of the floor below it.
constexpr std::array window{
    box({1.6, 1.8, 0.14}, {0, 2, 0}, timber),  // frame
    // panes
    card({0.56, 0.68, 0}, {0.33, 1.62, 0.08}, moonlight).row(2, {0, 0.76, 0}).glowing().twin(),
    cone({0.7, 2.1, 0.24}, {0.85, 3, 0.1}, wine).sides(5).rolled(pi).twin(),  // curtains
};
constexpr std::array moon_patch{
    card({0.62, 0.95, 0}, {0.36, 0.05, 1.3}, 0x5c70b8)
        .turned(-pi / 2)
        .row(2, {0, 0, 1.05})
        .glowing(0.75)
        .twin(),
};
constexpr std::array portrait{
    box({1.15, 1.4, 0.12}, {0, 2.1, 0}, gold),                     // frame
    card({0.9, 1.15, 0}, {0, 2.1, 0.07}, ink),                     // canvas
    lens({0.48, 0.56, 0.03}, {0, 2.25, 0.07}, 0xcfeccb).sides(6),  // sitter
    dome({0.76, 0.46, 0.05}, {0, 1.53, 0.08}, wine).sides(6),
    card({0.1, 0.08, 0}, {0.1, 2.28, 0.11}, red).rolled(0.3).glowing().twin(),  // eyes
};
constexpr std::array monitors{
    box({0.9, 0.7, 0.24}, {0.5, 1.7, 0.08}, charcoal).row(2, {0, 0.8, 0}).twin(),         // cases
    card({0.7, 0.5, 0}, {0.5, 1.7, 0.21}, mint).row(2, {0, 0.8, 0}).glowing(0.8).twin(),  // screens
};
constexpr std::array sconce{box({0.3, 0.5, 0.3}, {0, 1.7, 0.08}, gold).tapered(1.5)};
constexpr std::array post{
    box({0.56, wall_height, 0.56}, {0, wall_height / 2, 0}, timber),
    cone({1, 0.34, 1}, {0, wall_height, 0}, brown).sides(4).turned(0, pi / 4),  // capital
};

constexpr std::array rug_pieces{
    dome({6.4, 0.02, 4.6}, {}, 0xd8b070).sides(26),                         // fringe
    dome({5.9, 0.02, 4.1}, {0, 0.012, 0}, trim).sides(26),                  // pile
    star({3.4, 3.4, 0}, {0, 0.04, 0}, dark_trim).sides(8).turned(-pi / 2),  // medallion
};
constexpr std::array corner_stand{cone({0.45, 1.3, 0.45}, {}, gold).sides(6)};
constexpr std::array cobweb{
    card({0.03, 1.5, 0}, {0, 0.03, 0.75}, white).turned(-pi / 2).around(10),   // spokes
    card({0.72, 0.03, 0}, {0, 0.03, 1.15}, white).turned(-pi / 2).around(10),  // threads
    card({0.42, 0.03, 0}, {0, 0.03, 0.68}, white).turned(-pi / 2).around(10),
};
constexpr std::array hazard_stripes{
    card({3.4, 1.5, 0}, {0, 0.02, 0}, yellow).turned(-pi / 2).glowing(0.3),
    card({0.28, 1.4, 0}, {-1.25, 0.03, 0}, ink).turned(-pi / 2, 0.4).row(5, {0.62, 0, 0}),
};
/// Flat things that tell a room's story, and that no one can trip on.
constexpr std::array bones_and_slime{
    dome({1.5, 0.04, 1.1}, {}, lime).sides(8).glowing(0.3),  // puddle
    dome({0.6, 0.04, 0.5}, {1, 0, 0.5}, lime).sides(6).glowing(0.3),
    rod({-1.3, 0.06, 0.6}, {-0.8, 0.06, 1}, 0.06, cream).sides(4),  // bone
    egg({0.2, 0.14, 0.2}, {-1.3, 0.07, 0.6}, cream).sides(4).row(2, {0.5, 0, 0.4}),
};
constexpr std::array toys{
    box({0.3, 0.3, 0.3}, {0, 0.15, 0}, red).turned(0, 0.4),  // bricks
    box({0.3, 0.3, 0.3}, {0.5, 0.15, 0.3}, yellow),
    egg({0.4, 0.4, 0.4}, {-0.7, 0.2, 0.5}, cyan).sides(7),  // ball
};
constexpr std::array fallen_books{
    box({0.45, 0.1, 0.6}, {0, 0.05, 0}, red).turned(0, 0.4),
    box({0.45, 0.1, 0.6}, {0.05, 0.15, 0}, gold),
    card({0.36, 0.46, 0}, {0.7, 0.03, 0.4}, cream).turned(-pi / 2, 0.7).row(2, {-1.5, 0, 0.3}),
};
constexpr sim::Table<Room, Pieces> clutter{
    {Room::library, fallen_books},        {Room::bedroom, toys},
    {Room::panic_room, fallen_books},     {Room::kitchen, bones_and_slime},
    {Room::parlour, fallen_books},        {Room::nursery, toys},
    {Room::dining_room, bones_and_slime}, {Room::foyer, fallen_books},
    {Room::workshop, bones_and_slime}};

bool indoors(Vec2 point) {
  return std::abs(point.x) < house_half.x && std::abs(point.y) < house_half.y;
}

/// The room that a point is in, or -1 for the garden.
int zone_of(Vec2 point) { return indoors(point) ? static_cast<int>(room_at(point)) : -1; }

/// Multiplies a mesh's colours by the light that reaches it, were it at `where`.
void bake(Mesh& mesh, std::span<const Lamp> lamps, const Place& where = {}) {
  constexpr Color gloom{0.2F, 0.21F, 0.42F};
  constexpr Color brightest{1.25F, 1.05F, 1.2F};
  std::vector<int> zones;
  zones.reserve(lamps.size());
  for (const Lamp& lamp : lamps) zones.push_back(zone_of(flat(lamp.at)));
  mesh.each([&](Vertex& vertex) {
    const Vec3 at = where * vertex.position;
    const int zone = zone_of(flat(at));
    Color light = gloom;
    for (std::size_t index = 0; index < lamps.size(); ++index) {
      if (zones[index] != zone) continue;
      const Lamp& lamp = lamps[index];
      light += lamp.color * sim::square(progress(glm::distance(lamp.at, at), lamp.reach, 0));
    }
    vertex.color *= mix(glm::min(light, brightest), Color{1}, vertex.glow);
  });
}

/// Darkens the floor beside whatever stands on it.
float openness(Vec2 point) {
  float open = 1;
  for (const Furniture& piece : house_furniture()) {
    if (!sim::within(piece.at, point, 3.5F)) continue;
    const Footprint print = piece.footprint();
    const float gap = sim::length(glm::max(glm::abs(point - print.centre) - print.half, Vec2{}));
    open *= mix(0.4F, 1.0F, progress(gap, 0, 0.8F));
  }
  return open;
}

Mesh floor_of(Room room) {
  constexpr float joint = 0.025F;
  const Decor& decor = decors[room];
  const Vec2 middle = centre_of(room);
  const Vec2 half = room_size * 0.5F;
  const bool tiled = decor.board.x == decor.board.y;
  const Color one = rgb(decor.floor);
  const Color other = rgb(decor.other_floor);
  // Laid in half-metre cells, so that pools of light have vertices to fall on.
  constexpr float cell = 0.5F;
  const auto along_x = static_cast<int>(decor.board.x / cell);
  const auto along_z = static_cast<int>(decor.board.y / cell);
  Mesh mesh;
  for (int row = 0; row < static_cast<int>(room_size.y / cell); ++row) {
    for (int column = 0; column < static_cast<int>(room_size.x / cell); ++column) {
      const int x = column + (along_x > along_z ? row / along_z * 5 / 2 : 0);
      const int z = row + (along_z > along_x ? column / along_x * 5 / 2 : 0);
      const float grain = noise({x / along_x, z / along_z, 0});
      const float share =
          tiled ? static_cast<float>((x / along_x + z / along_z) % 2) : grain * 0.5F + 0.5F;
      const Vec2 gap = Vec2{x % along_x == 0, z % along_z == 0} * (2 * joint);
      const Vec2 corner = middle - half + Vec2{column, row} * cell + gap;
      add_quad(mesh, lift(corner), {0, 0, cell - gap.y}, {cell - gap.x, 0, 0},
               mix(one, other, share) * (1 + grain * 0.1F));
    }
  }
  if (decor.rug != 0)
    put(mesh, dyed(assemble(rug_pieces), decor.rug), lift(middle),
        room == Room::foyer ? pi / 2 : 0);
  const float side = static_cast<int>(room) % 2 == 0 ? 1 : -1;
  put(mesh, assemble(clutter[room]), lift(middle + Vec2{3.6F * side, 3}), middle.x);
  put(mesh, assemble(cobweb), lift(middle + (half - 1.3F) * Vec2{-side, 1}), 0, 0.8F);
  return mesh.each([&](Vertex& vertex) {
    const Vec2 to_wall = half - glm::abs(flat(vertex.position) - middle);
    vertex.color *= openness(flat(vertex.position)) *
                    mix(0.45F, 1.0F, progress(std::min(to_wall.x, to_wall.y), 0.2F, 1.2F));
  });
}

bool is_behind_furniture(Vec2 point) {
  const auto all = house_furniture();
  return sim::any(all, [&](const Furniture& piece) {
    return size_of(piece.kind).y > 1.4F &&
           sim::within(piece.at, point, size_of(piece.kind).x / 2 + 0.8F);
  });
}

/// One upright strip of the outer wall. A stone is two strips wide, and its courses are staggered.
void lay_stones(Mesh& mesh, Vec3 foot, Vec3 across, int strip) {
  constexpr int courses = 6;
  constexpr float course = wall_height / courses;
  for (int row = 0; row < courses; ++row) {
    const int stone = (strip + row) / 2;
    const float tone = 0.9F + 0.5F * noise({stone, row, 0});
    add_quad(mesh, foot + up * (course * static_cast<float>(row)), across, up * course,
             rgb(masonry) * tone);
  }
}

/// One side of a wall, with what hangs on it and the light that it gives. `face` has its origin at
/// the middle of its foot.
Mesh wall_face(const Place& face, float length, Built& built) {
  std::vector<Lamp>& lamps = built.lamps;
  const Vec2 before = flat(face.origin + face.z);
  const bool inside = indoors(before);
  const bool outer = !inside || !indoors(flat(face.origin - face.z));
  const Decor& decor = decors[room_at(before)];
  const Color paper = rgb(decor.wallpaper);
  const Color panel = rgb(brown);
  const int stripes = static_cast<int>(length * 1.6F);
  const Vec3 across{length / static_cast<float>(stripes), 0, 0};
  Mesh mesh;
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const Vec3 foot = across * (static_cast<float>(stripe) - static_cast<float>(stripes) / 2);
    const float tone = stripe % 2 == 0 ? 1 : 0.74F;
    const Vec3 half_up = up * ((wall_height - dado) / 2);
    if (!inside) {
      lay_stones(mesh, foot, across, stripe);
      continue;
    }
    add_quad(mesh, foot, across, up * dado, panel * (0.6F + tone * 0.4F));
    add_quad(mesh, foot + up * dado, across, half_up, paper * tone);
    add_quad(mesh, foot + up * dado + half_up, across, half_up, paper * tone);
    add_quad(mesh, foot + Vec3{0, dado - 0.06F, 0.02F}, across, up * 0.14F, rgb(wood));
  }
  const int hangings = static_cast<int>(length / 2.8F);
  for (int hanging = 0; hanging < hangings; ++hanging) {
    const Vec3 spot{
        length * ((static_cast<float>(hanging) + 0.5F) / static_cast<float>(hangings) - 0.5F), 0,
        0};
    const Vec3 at = face * spot;
    if (inside && is_behind_furniture(flat(at))) continue;
    if (inside && room_at(before) == Room::panic_room) {
      put(mesh, assemble(monitors), spot);
      lamps.push_back({at + face.z + up, rgb(decor.lamplight) * 0.5F, 3});
    } else if (outer && hanging % 3 == 0 && hangings > 1) {
      put(mesh, assemble(window), spot);
      if (inside) built.floors.add(assemble(moon_patch).transform(face * place(spot)));
      lamps.push_back({at + face.z * 1.9F + up * 0.6F, rgb(moonlight) * 1.3F, 3.6F});
    } else if (inside && (hangings > 1 ? hanging % 3 == 2 : noise(at) > 0.25F)) {
      put(mesh, assemble(portrait), spot);
    } else if (inside || hangings == 1) {
      put(mesh, assemble(sconce), spot);
      put(mesh, assemble(candles), spot + Vec3{0, 1.95F, 0.16F}, 0, 0.8F);
      lamps.push_back({at + face.z * 0.9F + up * 1.5F, rgb(decor.lamplight) * 1.7F, 5});
    }
  }
  return mesh.transform(face);
}

Mesh wall_of(const Footprint& wall, Built& built) {
  const bool along_x = wall.half.x > wall.half.y;
  const float length = 2 * std::max(wall.half.x, wall.half.y) - wall_thickness;
  const Place middle = place(lift(wall.centre), yaw(along_x ? 0 : pi / 2));
  Mesh mesh = assemble(post).move({length / 2, 0, 0}).mirror();
  mesh.add(shape(box({length, 0.2, wall_thickness + 0.12F}, up * (wall_height - 0.05F), brown)));
  mesh.transform(middle).glow(0.3F);
  for (const float side : {0.0F, pi}) {
    mesh.add(wall_face(middle * place({}, yaw(side)) * place({0, 0, wall_thickness / 2}), length,
                       built));
  }
  return mesh;
}

void add_room(Built& built, Room room) {
  built.floors.add(floor_of(room));
  built.lamps.push_back({lift(centre_of(room), 2.4F), rgb(decors[room].lamplight) * 0.7F, 8});
  const Vec2 side{static_cast<int>(room) % 2 == 0 ? 1 : -1, -1};
  const Vec3 corner = lift(centre_of(room) + (room_size * 0.5F - 0.62F) * side);
  put(built.floors, assemble(corner_stand), corner);
  put(built.floors, assemble(candles), corner + up * 1.2F, 0, 1.2F);
  built.lamps.push_back({corner + up * 1.7F, rgb(decors[room].lamplight) * 1.5F, 4.6F, true});
}

void add_furniture(Built& built, const Furniture& piece, int first_bone) {
  Mesh mesh = furniture_model(piece.kind).each([&](Vertex& vertex) {
    // Brighter than the room, since it is what one looks for.
    vertex.glow = std::max(vertex.glow, 0.16F);
    vertex.bone += static_cast<float>(first_bone);
  });
  bake(mesh, built.lamps, place_of(piece));
  built.furniture.add(mesh);
}

}  // namespace

Place place_of(const Furniture& piece) {
  return place(lift(piece.at), yaw(sim::heading_of(piece.front())));
}

std::vector<Job> jobs(Built& built) {
  std::vector<Job> jobs;
  for (const Furniture& piece : house_furniture()) {
    const std::optional<Vec3> flame = furnished(piece.kind).flame;
    if (!flame) continue;
    built.lamps.push_back(
        {place_of(piece) * *flame + up * 0.45F, rgb(0xffb868) * 1.7F, 5.2F, true});
  }
  for (int bone = 0; const Footprint& wall : house_walls()) {
    jobs.emplace_back([&, bone = bone++] { built.walls.add(wall_of(wall, built).bind(bone)); });
  }
  for (const Room room : sim::all_of<Room>) jobs.emplace_back([&, room] { add_room(built, room); });
  jobs.emplace_back([&] {
    put(built.floors, assemble(hazard_stripes), lift(panic_door));
    built.grounds = grounds(built.lamps);
  });
  for (int index = 0; const Furniture& piece : house_furniture()) {
    jobs.emplace_back([&, bone = joinery::count * index++] { add_furniture(built, piece, bone); });
  }
  for (Mesh* mesh : {&built.floors, &built.walls, &built.grounds}) {
    jobs.emplace_back([&, mesh] { bake(*mesh, built.lamps); });
  }
  return jobs;
}

}  // namespace dude::models::mansion
