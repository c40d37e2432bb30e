#include "games/gladiator/view/scenery/rows.hpp"

#include "games/gladiator/view/scenery/ground.hpp"

namespace gladiator::land {

using namespace scene;

float half_view(const Frame& frame) {
  constexpr float widest = 11.8F;
  return std::min(widest, frame.camera.flat_height / 2 * frame.viewport.width /
                              std::max(1.0F, frame.viewport.height));
}

void draw_row(const MeshCache& store, const Canvas& canvas, const Row& row, int seed) {
  // The height of the fight's shot, for which the rows are laid out.
  constexpr float usual_height = 6.6F;
  const Camera& camera = canvas.frame.camera;
  const float height = std::clamp(camera.flat_height, 2.0F, 32.0F);
  const Vec3 back = unit(camera.eye - camera.target);
  const float slope = back.y / std::max(back.z, 0.1F);
  // As in perspective, what is far away changes size less when the camera closes in or draws back.
  const float zoom = std::pow(height / usual_height, std::abs(row.follow) * 0.45F);
  const float foot_of_screen =
      camera.target.z + (height / 2 - camera.target.y * back.z) / std::max(back.y, 0.1F);
  const float advance = row.follow < 0 ? std::max(0.0F, foot_of_screen - 9.2F) : 0;

  const float middle = camera.target.x * (1 - row.follow) - row.x - row.drift * canvas.seconds;
  const float reach = half_view(canvas.frame) / zoom + (store.reach(row.prop) + 2) * row.size.y;
  const auto number_at = [&](float x) { return static_cast<int>(std::floor(x / row.spacing)); };
  const int last = std::min<int>(row.last, number_at(middle + reach) + 1);
  const Color dye = rgb(row.dye);
  const Color other_dye = rgb(row.other_dye);
  for (int copy = std::max<int>(row.first, number_at(middle - reach)); copy <= last; ++copy) {
    sim::Random random{static_cast<std::uint64_t>(std::int64_t{copy} * 256 + seed)};
    const auto within = [&](Vec2 range) { return random.between(range.x, range.y); };
    const float along = (copy + within({-0.5F, 0.5F}) * row.disorder) * row.spacing;
    const float z = within(row.z) + advance;
    const float y = within(row.y) * zoom + std::min(0.0F, z - skyline) * slope;
    const float size = within(row.size) * zoom;
    const Vec3 at{camera.target.x + (along - middle) * zoom, y, z};
    if (std::abs(along - middle) > reach || !store.is_seen(row.prop, canvas.lens, at, size))
      continue;
    Place where = place(at, yaw(within({-0.5F, 0.5F}) * row.disorder), size);
    if (row.prop == Prop::bird) where.y *= 0.3F + sim::sin(canvas.seconds * 7 + copy) * 0.8F;
    const Color color = mix(dye, other_dye, random.fraction());
    if (row.prop == Prop::smudge) {
      store.draw_smoke(at, size, color);
    } else {
      store.draw(row.prop, where, color);
    }
  }
}

}  // namespace gladiator::land
