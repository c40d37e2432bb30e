// Puts together what one seat is drawn as, from its look and whatever files have come.
#pragma once

#include "games/tubbyverse/view/messages.hpp"
#include "games/tubbyverse/view/shelf.hpp"

namespace tubbyverse {

struct Outfit {
  Body body = Body::none;
  scene::Mesh mesh;
  Puppet puppet;
  /// The stage's picture for the body, or 0.
  int texture = 0;
  /// The two faces of the crest, and their picture or 0. Its banner has the puppet's last link.
  scene::Mesh crest;
  int crest_picture = 0;
};

/// What `make_outfit` would now be made from; while it is the same, so is the outfit.
struct Makings {
  Body body = Body::none;
  bool crest = false;

  bool operator==(const Makings&) const = default;
};

/// While `patient`, a fighter whose model is on its way has no body.
Makings makings_of(const Entrant& entrant, Shelf& shelf, bool patient);
Outfit make_outfit(const Entrant& entrant, int seat, Makings makings, Shelf& shelf);

}  // namespace tubbyverse
