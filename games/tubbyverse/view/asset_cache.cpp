#include "games/tubbyverse/view/asset_cache.hpp"

namespace tubbyverse {
namespace {

struct Supplied {
  std::string name;
  bool failed = false;
  PENTACADE_FIELDS(Supplied, name, failed)
};

sim::Result<Import> unpack(std::string_view packet, FileKind kind) {
  auto model = scene::read_model(packet);
  if (!model) return model.error();
  return kind == FileKind::warrior ? import_warrior(std::move(*model))
                                   : import_stranger(std::move(*model));
}

}  // namespace

const AssetCache::File& AssetCache::use(std::string_view name, FileKind kind) {
  auto file = std::find_if(files_.begin(), files_.end(), [&](const File& held) {
    return held.wanted.name == name && held.wanted.kind == kind;
  });
  if (file == files_.end()) {
    file = files_.size() < most
               ? files_.emplace(files_.end())
               : std::min_element(
                     files_.begin(), files_.end(),
                     [](const File& a, const File& b) { return a.last_used < b.last_used; });
    const int picture = static_cast<int>(file - files_.begin()) * pictures_each + 1;
    *file = {.wanted = {std::string(name), kind, picture}};
  }
  file->last_used = ++uses_;
  return *file;
}

void AssetCache::forgive() {
  for (File& file : files_) {
    if (file.loading == Loading::failed) file.loading = Loading::wanted;
  }
}

std::optional<sim::Result<sim::Json>> AssetCache::call(std::string_view name,
                                                       const sim::Json& arguments,
                                                       std::string_view attached) {
  if (name == "supply") return supply(arguments, attached);
  if (name == "inspect") {
    const auto import = unpack(attached, FileKind::model);
    if (!import) return import.error();
    return sim::to_json(import->report);
  }
  if (name != "wanted") return std::nullopt;
  std::vector<Wanted> wanted;
  for (File& file : files_) {
    if (file.loading != Loading::wanted) continue;
    file.loading = Loading::asked;
    wanted.push_back(file.wanted);
  }
  return sim::to_json(wanted);
}

sim::Result<sim::Json> AssetCache::supply(const sim::Json& arguments, std::string_view packet) {
  const auto supplied = sim::from_json<Supplied>(arguments);
  if (!supplied) return supplied.error();
  for (File& file : files_) {
    if (file.wanted.name != supplied->name || file.loading != Loading::asked) continue;
    file.loading = Loading::failed;
    if (supplied->failed) break;
    if (file.wanted.kind != FileKind::crest) {
      auto import = unpack(packet, file.wanted.kind);
      if (!import) return import.error();
      file.import = std::move(*import);
    }
    file.loading = Loading::ready;
    break;
  }
  return sim::Json();
}

}  // namespace tubbyverse
