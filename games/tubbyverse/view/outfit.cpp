#include "games/tubbyverse/view/outfit.hpp"

#include "engine/scene/shapes.hpp"
#include "games/tubbyverse/view/models/costume.hpp"
#include "games/tubbyverse/view/palette.hpp"

namespace tubbyverse {
namespace {

using namespace scene;

/// A character's second and later seats wear other colours and another hat.
Look look_in_seat(const Entrant& entrant, int seat) {
  constexpr std::array hats{Hat::headband, Hat::helmet, Hat::hood, Hat::crown};
  Look look = entrant.look;
  if (entrant.copy == 0) return look;
  const std::uint32_t coat = color_of(look.coat).value_or(0);
  const auto half = [](std::uint32_t color) { return (color >> 1U) & 0x7f7f7fU; };
  look.coat = css_of(half(half(coat) + half(seat_hues[seat])) + half(seat_hues[seat]));
  look.cloth = css_of(half(color_of(look.cloth).value_or(0)) + half(half(seat_hues[seat])));
  look.hat = hats[(entrant.copy - 1) % hats.size()];
  return look;
}

Mesh crest_faces() {
  const float half = models::crest_width / 2;
  Mesh face = sheet({{-half, -half}, {half, -half}, {half, half}, {-half, half}});
  face.each([&](Vertex& vertex) {
    vertex.uv = Vec2{vertex.position.x, -vertex.position.y} / models::crest_width + 0.5F;
  });
  face.glow(0.6F).move({0, 0, 0.004F});
  return face.add(Mesh(face).turn(yaw(pi))).move(models::crest_middle);
}

void raise_banner(Outfit& outfit, const Look& look, const Place& banner, int picture) {
  Puppet& puppet = outfit.puppet;
  const auto link = static_cast<int>(puppet.links.size());
  const int chest = std::max(0, puppet.node_of[models::bone::chest]);
  puppet.links.push_back({chest, inverse(puppet.at_rest[chest]) * banner});
  if (outfit.body == Body::own || outfit.parts.empty()) outfit.parts.emplace_back();
  outfit.parts.back().mesh.add(models::banner_frame(look).bind(link));
  outfit.parts.push_back({crest_faces().bind(link), {.casts_shadow = false, .picture = picture}});
  outfit.has_crest = true;
}

}  // namespace

OutfitKey makings_of(const Entrant& entrant, AssetCache& assets, bool patient) {
  OutfitKey makings;
  if (!entrant.crest.empty()) {
    makings.crest =
        assets.use(entrant.crest, FileKind::crest).loading == AssetCache::Loading::ready;
  }
  const AssetCache::File& warrior = assets.use(warrior_file, FileKind::warrior);
  bool waiting = warrior.waiting();
  makings.body = warrior.import ? Body::warrior : Body::capsule;
  if (!entrant.model.empty()) {
    const AssetCache::File& own = assets.use(entrant.model, FileKind::model);
    if (own.import) makings.body = Body::own;
    waiting = !own.import && (waiting || own.waiting());
  }
  return waiting && patient ? OutfitKey{} : makings;
}

Outfit make_outfit(const Setup& setup, int seat, OutfitKey makings, AssetCache& assets) {
  const Entrant& entrant = setup.entrants[seat];
  Outfit outfit{.body = makings.body};
  const Look look = look_in_seat(entrant, seat);
  Place banner = place({0, 1.1F, -0.55F});
  if (makings.body == Body::own) {
    const AssetCache::File& file = assets.use(entrant.model, FileKind::model);
    outfit.parts = file.import->parts;
    outfit.puppet = file.import->puppet;
    for (BodyPart& part : outfit.parts) {
      if (part.finish.picture > 0) part.finish.picture += file.wanted.picture - 1;
    }
  } else if (makings.body == Body::none) {
    outfit.puppet = puppet_of(models::warrior_bones, nullptr);
  } else {
    const auto& warrior = assets.use(warrior_file, FileKind::warrior).import;
    const bool loaded = makings.body == Body::warrior;
    models::Costume costume = loaded ? models::dress(warrior->parts[0].mesh, look, is_crowd(setup))
                                     : models::capsule_fighter(look);
    outfit.parts.push_back({std::move(costume.mesh)});
    outfit.puppet = puppet_of(costume.bones, loaded ? warrior->puppet.clip_set : nullptr);
    banner = costume.banner;
  }
  outfit.puppet.manner.family = entrant.family;
  // A player is never lost behind the others. Parts of one model would show through each other.
  if (entrant.person && outfit.parts.size() == 1) outfit.parts[0].finish.shows_through = true;
  if (makings.crest) {
    raise_banner(outfit, look, banner, assets.use(entrant.crest, FileKind::crest).wanted.picture);
  }
  return outfit;
}

}  // namespace tubbyverse
