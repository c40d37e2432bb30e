#include "engine/audio/catalogue.hpp"

#include <algorithm>

namespace audio {

Clip Sound::render() const {
  if (recipe->song == nullptr) return render_effect(recipe->finish, recipe->hits);
  return kind == Kind::music ? render_loop(*recipe->song) : render_once(*recipe->song);
}

std::vector<Sound> list_sounds(std::string_view names, std::span<const Recipe> recipes) {
  std::vector<Sound> sounds;
  for (const Recipe& recipe : recipes) {
    std::string name(sim::pop_name(names));
    std::replace(name.begin(), name.end(), '_', '-');
    sounds.push_back({std::move(name), recipe.kind, &recipe});
  }
  return sounds;
}

}  // namespace audio
