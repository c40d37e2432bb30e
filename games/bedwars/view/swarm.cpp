#include "games/bedwars/view/swarm.hpp"

#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/cost.hpp"

namespace bedwars {
namespace {

constexpr float hop_metres = 1.1F;
constexpr int climb_ticks = sim::ticks(0.6);
/// So many of those within this distance of the hero are drawn in full.
constexpr float fine_within = 4;
constexpr int most_fine = 30;
/// In a horde of more than this, those beyond that distance are drawn plain.
constexpr std::size_t large_horde = 250;
constexpr float plain_beyond = 5;
/// No more than this many vanish in a puff each tick.
constexpr int most_puffs = 2;

}  // namespace

void Swarm::begin(const State& state) {
  nippers_.clear();
  beaten_.reset();
  follow(state, {});
  for (Nipper& nipper : nippers_) nipper.climb = 0;
}

std::optional<std::size_t> Swarm::index_of(int id) const {
  const auto found =
      std::lower_bound(nippers_.begin(), nippers_.end(), id,
                       [](const Nipper& nipper, int wanted) { return nipper.id < wanted; });
  if (found == nippers_.end() || found->id != id) return std::nullopt;
  return found - nippers_.begin();
}

void Swarm::take_leave(const Nipper& nipper, const Event& event) {
  fallen_.toss({.mesh = wardrobe_.unit(Kind::nipper, Detail::plain),
                .place = place_of(nipper, 1),
                .shove = event.toward},
               event.what == EventKind::unit_fell ? Toss::over_edge : Toss::aside, false);
}

void Swarm::follow(const State& state, std::span<const Event> events) {
  int puffs = 0;
  int fell = 0;
  for (const Event& event : events) {
    if (!sim::is_among(event.what, EventKind::unit_hit, EventKind::unit_fell,
                       EventKind::unit_defeated))
      continue;
    const auto index = index_of(event.subject);
    if (!index || event.subject == fell) continue;
    Nipper& nipper = nippers_[*index];
    if (event.what == EventKind::unit_hit) {
      if (nipper.since_hit > sim::ticks(0.5)) nipper.since_hit = 0;
      continue;
    }
    if (event.what == EventKind::unit_fell) fell = event.subject;
    take_leave(nipper, event);
    if (++puffs <= most_puffs)
      stage_.effects.particles.emit(bursts::impact, stage_.relief.over(event.at, 0.5F), {}, 0.6F);
  }
  // Units only leave the list or join its end, so one pass pairs them with their nippers.
  std::size_t kept = 0;
  std::size_t old = 0;
  const std::size_t known = nippers_.size();
  for (const Unit& unit : state.units) {
    if (unit.kind != Kind::nipper) continue;
    while (old < known && nippers_[old].id < unit.id) ++old;
    const Vec2 at = unit.at.position;
    Nipper nipper = old < known ? nippers_[old++]
                                : Nipper{.id = unit.id,
                                         .position = {at, at},
                                         .gait = {ratio(unit.id % 8, 8), ratio(unit.id % 8, 8)},
                                         .climb = unit.phase == Phase::recovery ? 1.0F : 0};
    nipper.gait.now += std::min(sim::distance(nipper.position.now, at) / hop_metres, 0.07F) + 0.01F;
    nipper.position.now = at;
    nipper.front = sim::from_heading(unit.heading);
    nipper.biting = unit.phase == Phase::windup;
    if (kept == nippers_.size()) nippers_.emplace_back();
    nippers_[kept++] = nipper;
  }
  nippers_.resize(kept);
  hero_ = state.hero.at.position;
  if (state.ending == Ending::victory) beaten_.start();
}

void Swarm::tick() {
  beaten_.tick();
  for (Nipper& nipper : nippers_) {
    nipper.position.settle();
    nipper.gait.settle();
    nipper.climb = std::max(0.0F, nipper.climb - 1.0F / climb_ticks);
    ++nipper.since_hit;
  }
  if (beaten_.ticks() < sim::ticks(1) || beaten_.ticks() % 14 != 0 || nippers_.empty()) return;
  const Vec2 sleeper = stage_.effects.random.pick(nippers_).position.now;
  stage_.effects.floaters.add("z", stage_.relief.over(sleeper, 0.8F), rgb(hue::linen), 0.6F, 1.6F);
}

Place Swarm::place_of(const Nipper& nipper, float blend) const {
  const float size = statures[Kind::nipper] * (0.9F + 0.05F * static_cast<float>(nipper.id % 5));
  const float gait = nipper.gait.at(blend);
  const float hop = hump(gait - std::floor(gait));
  // He scrambles up the cliff behind him, and over its lip.
  const Vec2 at = nipper.position.at(blend) - nipper.front * (2.2F * nipper.climb);
  const float climbing = 1.4F * hump(nipper.climb) - 2.2F * nipper.climb;
  const Vec3 front = lift(nipper.front) * size;
  const Vec3 side{front.z, 0, -front.x};
  if (!beaten_.is_running()) {
    return {side, up * (size * (0.88F + 0.2F * hop)) + front * (nipper.biting ? 0.45F : 0.1F * hop),
            front, stage_.relief.over(at, 0.24F * hop + climbing)};
  }
  const float asleep =
      smooth(progress(static_cast<float>(beaten_.ticks() - nipper.id % 50), 10, 35));
  const Place standing{side, up * size, front, stage_.relief.over(at, 0.25F * asleep)};
  return standing * place({}, roll(1.5F * asleep), {1 - 0.2F * asleep, 1, 1});
}

void Swarm::thin_out(Frame& frame) const {
  if (nippers_.size() <= large_horde) return;
  const MeshId id = wardrobe_.unit(Kind::nipper, Detail::plain);
  Batch& far = frame.batches[static_cast<std::size_t>(id)];
  const int excess = drawing_cost(frame).triangles - triangle_ceiling;
  if (excess <= 0) return;
  const std::size_t spared = excess / triangles_of(far) + 1;
  far.instances.resize(far.instances.size() - std::min(spared, far.instances.size()));
}

void Swarm::draw(const Canvas& canvas) const {
  if (nippers_.empty()) return;
  // Neighbours differ in shade, so that a horde is seen as many and not as one red blot.
  constexpr std::array shades{Color{1}, Color{0.72F, 0.6F, 1}, Color{0.9F, 1.15F, 1.3F},
                              Color{0.85F, 0.8F, 0.9F}};
  const bool large = nippers_.size() > large_horde;
  int fine = 0;
  for (const Nipper& nipper : nippers_) {
    if (!canvas.lens.sees(lift(nipper.position.now), 1.5F)) continue;
    const bool near = sim::within(nipper.position.now, hero_, large ? plain_beyond : fine_within);
    const Detail detail = large                         ? (near ? Detail::crowd : Detail::plain)
                          : near && ++fine <= most_fine ? Detail::fine
                                                        : Detail::crowd;
    canvas.frame.draw(wardrobe_.unit(Kind::nipper, detail), place_of(nipper, canvas.blend),
                      {.tint = shades[nipper.id % shades.size()],
                       .flash = 0.33F * progress(static_cast<float>(nipper.since_hit), 7, 2)});
  }
}

}  // namespace bedwars
