// The creator's functions. The page fetches them as a module of their own when a tool is opened.
#pragma once

#include <span>

#include "engine/sim/tool.hpp"
#include "games/tubbyverse/rules/creations.hpp"

namespace tubbyverse {

/// What a sheet's words make of the fighter.
struct Design {
  Look look;
  Element element{};
  /// Only where words outside the powers decide them.
  std::optional<Shape> shape;
  std::optional<Shape> finisher_shape;
  PENTACADE_FIELDS(Design, look, element, shape, finisher_shape)
};

/// Of the RGBA pixels attached to a call.
struct PictureSize {
  int width = 0;
  int height = 0;
  PENTACADE_FIELDS(PictureSize, width, height)
};

/// A fighter to take elsewhere. Its files are Base64 text, or empty.
struct FighterFile {
  /// Its `crest` and `model` are empty, since ids belong to one save.
  Character character;
  std::string crest;
  std::string model;
  PENTACADE_FIELDS(FighterFile, character, crest, model)
};

/// | Name          | Takes                    | Gives                                   |
/// | character     | text, as bytes           | `Reading<CharacterSheet>`               |
/// | item          | text, as bytes           | `Reading<ItemSheet>`                    |
/// | design        | text, as bytes           | a fighter file's JSON                   |
/// | design_sheet  | `CharacterSheet`         | `Design`                                |
/// | palette       | `PictureSize` and pixels | `Character`, with no name, type or file |
/// | swatches      | `0xrrggbb` numbers       | the same                                |
/// | drawing       | `PictureSize` and pixels | a square of pixels, or none             |
/// | fighter       | a fighter file, as bytes | `FighterFile`                           |
/// | write_fighter | `FighterFile`            | the file's text                         |
std::span<const sim::Tool> tools();

}  // namespace tubbyverse
