// The files that fighters need. The view asks for one by name, and the page decodes and hands it
// in.
#pragma once

#include "engine/sim/json.hpp"
#include "games/tubbyverse/view/imports.hpp"

namespace tubbyverse {

inline constexpr std::string_view warrior_file = "warrior";

PENTACADE_ENUM(FileKind, warrior, model, crest);

struct Wanted {
  std::string name;
  FileKind kind{};
  /// The stage's number for its picture, or for the first of a model's.
  int picture = 0;
  PENTACADE_FIELDS(Wanted, name, kind, picture)
};

class AssetCache {
 public:
  /// Eight fighters' crests and models, and the warrior. Past this the least lately used goes.
  static constexpr std::size_t most = 17;
  /// A surface names its picture in a byte.
  static constexpr int pictures_each = 256;

  enum class Loading : std::uint8_t { wanted, asked, ready, failed };

  struct File {
    Wanted wanted;
    Loading loading = Loading::wanted;
    std::optional<Import> import;
    int last_used = 0;

    bool waiting() const { return sim::is_among(loading, Loading::wanted, Loading::asked); }
  };

  AssetCache() { files_.reserve(most); }

  /// The reference holds until other files have taken its place.
  const File& use(std::string_view name, FileKind kind);
  /// Lets files that failed be asked for again.
  void forgive();

  /// `wanted` lists what has not been asked for yet. `supply` takes `{name, failed}` with a
  /// model's packet attached. `inspect` takes a packet, and gives an `ImportReport` or refuses.
  std::optional<sim::Result<sim::Json>> call(std::string_view name, const sim::Json& arguments,
                                             std::string_view attached);

 private:
  sim::Result<sim::Json> supply(const sim::Json& arguments, std::string_view packet);

  std::vector<File> files_;
  int uses_ = 0;
};

}  // namespace tubbyverse
