#include "games/gladiator/view/bone_pile.hpp"

#include <bit>

namespace gladiator {
namespace {

/// Bones have come to rest by then, and the world need not be stepped.
constexpr int tumble_ticks = 260;

/// The capsule that lies along a shard's longest side.
ragdoll::Part part_of(const models::Shard& shard) {
  const Vec3 size = shard.size;
  const int longest = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
  Vec3 half;
  half[longest] = size[longest] / 2;
  const float girth = std::min(size[(longest + 1) % 3], size[(longest + 2) % 3]);
  return {.bone = std::countr_zero(shard.bones),
          .carries = shard.bones,
          .from = shard.centre - half,
          .to = shard.centre + half,
          .radius = std::max(0.05F, girth / 2)};
}

}  // namespace

void BonePile::shatter(Figure& figure, float force, sim::Random& random) {
  if (heaps_.empty()) {
    world_.clear();
    world_.add_disc(sim::flat(figure.position()), 40);
  }
  Heap& heap = heaps_.emplace_back(Heap{&figure});
  for (const models::Shard& shard : figure.character().shards) {
    const float height = shard.centre.y / figure.character().height;
    const Vec3 scatter = sim::lift(random.in_disc(1.3F), random.between(0.5F, 4.5F) * height);
    const Vec3 spin = sim::lift(random.in_disc(11), random.between(-4, 4));
    const ragdoll::Throw thrown{figure.place(1), figure.skin(1),
                                scatter + Vec3{force * height, 0, 0}, spin};
    heap.bones.push_back({world_.add(std::array{part_of(shard)}, thrown), shard.bones});
  }
  figure.vanish();
}

void BonePile::sweep(const Figure& figure) {
  std::erase_if(heaps_, [&](const Heap& heap) {
    if (heap.figure != &figure) return false;
    for (const Bone& bone : heap.bones) world_.remove(bone.body);
    return true;
  });
}

void BonePile::tick() {
  if (heaps_.empty() || heaps_.back().age >= tumble_ticks) return;
  ++heaps_.back().age;
  world_.tick();
}

void BonePile::draw(const scene::Canvas& canvas) const {
  const float blend = !heaps_.empty() && heaps_.back().age < tumble_ticks ? canvas.blend : 1;
  for (const Heap& heap : heaps_) {
    if (!canvas.lens.sees(heap.figure->position(), 7)) continue;
    scene::Skin skin;
    for (const Bone& bone : heap.bones) {
      const scene::Skin piece = world_.skin(bone.body, blend);
      skin.count = piece.count;
      for (unsigned index = 0; index < piece.count; ++index) {
        if (((bone.carries >> index) & 1U) != 0) skin.bones[index] = piece.bones[index];
      }
    }
    heap.figure->draw_loose(canvas, skin);
  }
}

int BonePile::loose_bones() const {
  std::size_t count = 0;
  for (const Heap& heap : heaps_) count += heap.bones.size();
  return static_cast<int>(count);
}

}  // namespace gladiator
