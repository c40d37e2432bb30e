#include "games/tubbyverse/view/pickups.hpp"

#include "engine/scene/shapes.hpp"
#include "games/tubbyverse/rules/tuning.hpp"
#include "games/tubbyverse/view/bursts.hpp"
#include "games/tubbyverse/view/models/pickups.hpp"

namespace tubbyverse {

using namespace scene;

Pickups::Pickups(Effects& effects) : effects_(effects) {
  for (const ItemType type : sim::all_of<ItemType>) {
    shapes_[type] = effects.frame.add_mesh(models::treasure(type), shadowless(Material::toon));
  }
  Mesh glow = halo({{0, 0.85F}, {0.4F, 0.5F}, {1, 0}}, 16);
  glow.each([](Vertex& vertex) { vertex.tinted = 1; });
  glow_ = effects.frame.add_mesh(std::move(glow), shadowless(Material::veil, 3));
}

void Pickups::follow(const State& state) {
  if (state.phase != Phase::fight) return;
  int turn = effects_.clock;
  for (const Pickup& pickup : state.pickups) {
    const std::uint32_t color = models::treasure_color(state.setup.loot[pickup.loot].type);
    if (pickup.falling == 1) {
      effects_.particles.emit(bursts::tinted(bursts::ripple, color), lift(pickup.position, 0.1F));
    }
    turn += 5;
    if (turn % 18 != 0 || pickup.falling > 0) continue;
    effects_.particles.emit(bursts::tinted(bursts::wisp, color), lift(pickup.position, 0.4F), {},
                            0.7F);
  }
}

void Pickups::draw(const Canvas& canvas, const State& state) const {
  // They would stand between the camera and a speaker or the winner.
  if (state.phase != Phase::fight) return;
  for (const Pickup& pickup : state.pickups) {
    const ItemType type = state.setup.loot[pickup.loot].type;
    const float time = canvas.seconds + pickup.position.x;
    const float fall = clamp01((static_cast<float>(pickup.falling) - canvas.blend) / fall_ticks);
    const Vec3 at = lift(pickup.position, 1.05F + 0.12F * sim::sin(time * 2.6F) + fall * fall * 9);
    const Style style{.tint = sunlit(rgb(models::treasure_color(type)), 2)};
    canvas.frame.draw(shapes_[type], place(at, yaw(time * 1.9F) * roll(0.2F), 1.4F));
    canvas.frame.draw(glow_, place(lift(pickup.position, 0.04F), {}, 1 - 0.5F * fall), style);
    // Behind it, so that its outline stays dark.
    const Vec3 behind = at + unit(at - canvas.frame.camera.eye) * 0.55F;
    canvas.frame.draw(glow_, canvas.lens.billboard(behind, 1.15F) * place({}, pitch(pi / 2)),
                      style);
  }
}

}  // namespace tubbyverse
