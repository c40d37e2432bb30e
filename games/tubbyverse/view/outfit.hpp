// Puts together what one seat is drawn as, from its look and whatever files have come.
#pragma once

#include "games/tubbyverse/view/asset_cache.hpp"
#include "games/tubbyverse/view/messages.hpp"

namespace tubbyverse {

struct Outfit {
  Body body = Body::none;
  std::vector<BodyPart> parts;
  Puppet puppet;
  /// Its banner has the puppet's last link.
  bool has_crest = false;
};

/// What `make_outfit` would now be made from; while it is the same, so is the outfit.
struct OutfitKey {
  Body body = Body::none;
  bool crest = false;

  bool operator==(const OutfitKey&) const = default;
};

/// So many fight that each is drawn more simply, and what is said of them gives way.
inline bool is_crowd(const Setup& setup) { return setup.entrants.size() > 4; }

/// While `patient`, a fighter whose model is on its way has no body.
OutfitKey makings_of(const Entrant& entrant, AssetCache& assets, bool patient);
Outfit make_outfit(const Setup& setup, int seat, OutfitKey makings, AssetCache& assets);

}  // namespace tubbyverse
