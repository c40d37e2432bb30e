#include "games/dude/view/arenas/disco/venue.hpp"

#include "games/dude/rules/queries.hpp"
#include "games/dude/sound/sounds.hpp"
#include "games/dude/view/arenas/disco/club.hpp"
#include "games/dude/view/models/outfits.hpp"

namespace dude {
namespace {

constexpr std::array<std::uint32_t, 4> neon_hues{0xff3fc8, hue::cyan, 0xa86bff, hue::orange};

/// 1 on each beat of the music, dying away before the next.
float thump_at(float seconds) {
  return sim::square(1 - std::fmod(seconds * models::beats_a_second, 1.0F));
}

}  // namespace

DiscoVenue::DiscoVenue(Effects& effects, const Shadows& shadows)
    : effects_(effects),
      bouncers_(effects, shadows),
      crowd_(effects.frame, models::club::crowd()),
      hall_(add_prop(effects.frame, models::club::hall(), Material::cutaway)),
      rig_(add_prop(effects.frame, models::club::rig(), Material::cutaway)),
      plasma_(add_prop(effects.frame, models::club::plasma(), Material::sea)),
      speaker_(add_prop(effects.frame, models::club::speaker(), Material::cutaway)),
      ball_(add_prop(effects.frame, models::club::mirror_ball(), Material::cutaway, true)),
      deejay_(add_prop(effects.frame, outfit_model(Outfit::robot))),
      cell_(add_prop(effects.frame, models::club::screen_cell(), Material::lambert, true)),
      beam_(add_prop(effects.frame, models::club::beam(), Material::glow)),
      spot_(add_prop(effects.frame, models::pool(1, models::trim, 1), Material::glow)) {
  for (const TileColor color : sim::all_of<TileColor>) {
    tile_meshes_[color] = add_prop(effects.frame, models::club::tile(color), Material::mirror);
  }
  crowd_.place_round({}, {});
}

void DiscoVenue::begin(const Seen& seen) {
  world_.clear();
  bouncers_.begin(seen.get<Disco>());
  for (int index = 0; index < tile_count; ++index) {
    tiles_[index] = {.color = seen.get<Disco>().colors[index],
                     .solid = pose_of(seen.terrain.slabs[index], seen.tick).solid};
  }
}

void DiscoVenue::follow_tile(const Seen& seen, int index) {
  using models::club::tile_depth;
  const Disco& disco = seen.get<Disco>();
  const Slab& slab = seen.terrain.slabs[index];
  const bool solid = pose_of(slab, seen.tick).solid;
  Tile& tile = tiles_[index];
  if (tile.solid && !solid) {
    // Smaller than the tile, so that neighbours part before they knock together.
    constexpr float width = tile_metres * 0.8F;
    sim::Random& random = effects_.random;
    tile.block = world_.add_block({.size = {width, tile_depth, width},
                                   .position = slab.top - up * (tile_depth / 2),
                                   .velocity = lift(random.in_disc(0.5F), random.between(-3, 0)),
                                   .spin = lift(random.in_disc(2.4F))});
  }
  if (solid && !tile.solid) tile.growth.cut_to(0);
  if (tile.block && (solid || world_.position(*tile.block).y < models::club::pit_floor - 1)) {
    world_.remove(*tile.block);
    tile.block.reset();
  }
  tile.solid = solid;
  if (solid) tile.color = disco.colors[index];

  const bool called = disco.beat != Beat::dance;
  const bool doomed = called && (tile.color != disco.safe || slab.sprung != never);
  const float lateness = disco.beat == Beat::call ? ratio(disco.age, std::max(1, disco.length)) : 1;
  tile.dread = doomed ? lateness * lateness : 0;
  tile.brightness = mix(tile.brightness,
                        doomed   ? mix(0.42F, 0.16F, lateness)
                        : called ? 1.15F
                                 : 0.92F,
                        0.12F);
}

void DiscoVenue::follow(const Seen& seen, std::span<const Event> events) {
  for (int index = 0; index < tile_count; ++index) follow_tile(seen, index);
  for (const Event& event : events) {
    if (event.what == EventKind::color_called) effects_.speaker.play(Sound::call, {.variety = 0});
    if (event.what == EventKind::floor_restored)
      effects_.speaker.play(Sound::whoosh, {.pitch = 0.7F});
    if (event.what != EventKind::tiles_dropped) continue;
    effects_.speaker.play(Sound::tiles_drop);
    effects_.camera.shake(0.4F);
  }
  bouncers_.follow(seen);
}

void DiscoVenue::tick() {
  constexpr float regrowth_a_tick = 0.07F;
  world_.tick();
  deejay_actor_.tick({.act = Act::dance});
  for (Tile& tile : tiles_) {
    tile.growth.settle();
    tile.growth.now = std::min(1.0F, tile.growth.now + regrowth_a_tick);
  }
}

bool DiscoVenue::is_floor(Vec2 point) const {
  const std::optional<int> tile = tile_at(point);
  return tile && tiles_[*tile].solid;
}

void DiscoVenue::draw_tiles(const Canvas& canvas) const {
  for (int index = 0; index < tile_count; ++index) {
    const Tile& tile = tiles_[index];
    if (!tile.solid && !tile.block) continue;
    const float shiver = canvas.seconds * 31 + static_cast<float>(index * index);
    const float dread = canvas.frame.viewport.reduced_motion ? 0 : tile.dread;
    const float width =
        mix(0.3F, 1.0F, ease_out(tile.growth.at(canvas.blend))) - 0.05F * tile.dread;
    const Place where = tile.block
                            ? world_.place(*tile.block, canvas.blend)
                            : place(lift(tile_centre(index), -models::club::tile_depth / 2),
                                    yaw(sim::sin(shiver) * 0.035F * dread), {width, 1, width});
    canvas.frame.draw(
        tile_meshes_[tile.color], where,
        {.tint = tile.brightness < 1 ? mix(Color{0.04F, 0, 0.16F}, Color{1}, tile.brightness)
                                     : Color{tile.brightness}});
  }
}

void DiscoVenue::draw_lights(const Canvas& canvas) const {
  constexpr float beam_radius = 1.9F;
  constexpr int specks = 70;
  constexpr int rim_balls = 12;
  constexpr float just_above = 0.03F;
  Frame& frame = canvas.frame;
  const float seconds = canvas.seconds;
  frame.draw(ball_, place(up * 12.0F, yaw(seconds * 0.5F), 2.2F));
  // Low over the rim, since the camera looks down. Those on its own side would be in the way.
  for (int index = 0; index < rim_balls; ++index) {
    const Vec2 out = sim::from_heading(tau * ratio(index, rim_balls));
    const Vec2 at = out * (11.2F / std::max(std::abs(out.x), std::abs(out.y)));
    const float size = progress(sim::distance(at, flat(frame.camera.eye)), 7, 10);
    if (size > 0)
      frame.draw(ball_, place(lift(at, index % 2 == 0 ? 2.1F : 1.5F), yaw(seconds * -0.7F), size));
  }
  for (int corner = 0; corner < 4; ++corner) {
    const Turn quarter = yaw(tau * ratio(corner, 4));
    for (const int head : {0, 1}) {
      const float time =
          seconds * (0.5F + 0.13F * head) + static_cast<float>(corner * 2 + head * 3);
      const Vec3 lamp = quarter * models::club::spotlight;
      const Vec3 aim =
          quarter * Vec3{1.5F + 6.5F * sim::sin(time), 0, 1.5F + 6.5F * sim::cos(time * 1.3F)};
      const Color color = rgb(neon_hues[(corner + head) % 4]);
      const Vec3 sideways = unit(glm::cross(lamp - aim, frame.camera.eye - lamp));
      frame.draw(beam_,
                 {sideways * beam_radius, lamp - aim, glm::cross(sideways, unit(lamp - aim)), lamp},
                 {.tint = color});
      if (!is_floor(flat(aim))) continue;
      frame.draw(spot_, place(aim + up * just_above, {}, beam_radius),
                 {.tint = color, .alpha = 0.4F});
    }
  }
  for (int speck = 0; speck < specks; ++speck) {
    constexpr float golden_angle = 2.4F;
    const Vec2 at = sim::from_heading(static_cast<float>(speck) * golden_angle + seconds * 0.16F) *
                    (std::sqrt(ratio(speck, specks)) * floor_half * 1.3F);
    if (is_floor(at)) frame.draw(spot_, place(lift(at, just_above), {}, 0.17F), {.alpha = 0.45F});
  }
}

void DiscoVenue::draw_stage(const Canvas& canvas, const Disco& disco) const {
  namespace club = models::club;
  constexpr int columns = 16;
  constexpr int rows = 9;
  constexpr float cell_width = club::screen_width / columns;
  constexpr float cell_height = 0.5F;
  Frame& frame = canvas.frame;
  const float thump = thump_at(canvas.seconds);
  const bool called = disco.beat != Beat::dance;
  const Color safe = rgb(tile_hues[disco.safe]);
  for (int column = 0; column < columns; ++column) {
    const float level = 0.55F + 0.15F * thump + 0.45F * noise({column, canvas.seconds * 1.6F, 0});
    for (int row = 0; ratio(row, rows) < std::min(level, 1.0F); ++row) {
      const Vec3 at{(column - (columns - 1) / 2.0F) * cell_width, (row + 0.5F) * cell_height, 0};
      frame.draw(
          cell_, place(club::screen_foot + at, {}, {cell_width * 0.84F, cell_height * 0.8F, 1}),
          {.tint = called ? safe
                          : mix(rgb(hue::cyan), rgb(neon_hues[0]), clamp01(ratio(row, rows - 3)))});
    }
  }
  for (const Vec3& left : club::speaker_spots) {
    for (const Vec3& at : {left, body::right(left)}) {
      frame.draw(speaker_, place(at, yaw(sim::heading_of(-flat(at))), 1 + 0.05F * thump),
                 {.tint = called ? safe : rgb(hue::cyan)});
    }
  }
  const Skin posed = skin(dude_skeleton(), deejay_actor_.pose(canvas.blend));
  frame.draw(deejay_, place(club::deejay_spot, {}, 1.7F),
             {.tint = rgb(hue::pink), .pose = frame.add_pose(posed.used())});
}

void DiscoVenue::draw(const Canvas& canvas, const Seen& seen, int followed) {
  canvas.frame.sky = sky_of(models::club::air);
  canvas.frame.subject = subject_of(seen.players[followed]);
  for (const MeshId mesh : {hall_, rig_, plasma_}) canvas.frame.draw(mesh, {});
  draw_tiles(canvas);
  draw_lights(canvas);
  draw_stage(canvas, seen.get<Disco>());
  crowd_.draw(canvas);
}

void DiscoVenue::draw_over(const Canvas& canvas, const Seen& seen, int followed) {
  const auto& disco = seen.get<Disco>();
  for (int post = 0; post < std::ssize(disco.bouncers); ++post) bouncers_.draw(canvas, seen, post);
  const Player& player = seen.players[followed];
  if (disco.beat != Beat::call || !seen.is_local(followed) || !is_about(player)) return;
  const Vec2 tile = nearest_safe_tile(disco, flat(player.body.position));
  draw_pointer(canvas.frame, canvas.lens,
               {.target = lift(tile), .color = rgb(tile_hues[disco.safe])});
}

}  // namespace dude
