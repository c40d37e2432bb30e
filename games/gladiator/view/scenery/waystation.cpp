#include "games/gladiator/view/scenery/waystation.hpp"

#include "games/gladiator/view/scenery/crowd.hpp"

namespace gladiator::land {
namespace {

using namespace scene;

/// Larger things stand back from the road, with their keeper beside them.
constexpr Vec3 stall_spot{2.4F, 0, -1.2F};
constexpr Vec3 keeper_spot{4, 0, -0.2F};

struct Tableau {
  Prop prop{};
  /// The head and the clothes of whoever waits there.
  std::optional<Prop> keeper;
  std::uint32_t cloth = 0;
};

constexpr Tableau merchant{Prop::cart, Prop::cap, 0x9a4a9c};
constexpr sim::Table<Tale, Tableau> tableaux{
    {Tale::shrine, {Prop::shrine}},
    {Tale::smith, {Prop::forge, Prop::braids, 0x8f5530}},
    {Tale::dice, {Prop::dice, Prop::helmet, 0x6a8a48}},
    {Tale::challenge, {Prop::war_banner, Prop::helmet, 0xc22f35}},
    {Tale::scout, {Prop::logs, Prop::straw_hat, 0x3f7d3a}},
    {Tale::collector, {Prop::cart, Prop::garland, 0x2f9a9a}},
    {Tale::spring, {Prop::pool}},
    {Tale::tomb, {Prop::tomb}},
    {Tale::oil_cart, {Prop::spilt_cart}},
    {Tale::trainer, {Prop::dummy, Prop::greybeard, 0xd8c8a0}},
    {Tale::toll, {Prop::toll_gate, Prop::helmet, 0x4870c0}},
    {Tale::feast, {Prop::banquet, Prop::greybeard, 0x8e2aa0}},
};

void draw_prop(MeshCache& store, Prop prop, Vec3 at, float seconds) {
  const float reveal = progress(seconds, 0.35F, 0.75F);
  const Place base = place(at, yaw(-0.3F), overshoot(progress(seconds, 0, 0.35F)));
  store.prepare(prop);
  store.draw(prop, prop == Prop::war_banner ? base * place(up * 1.75F) : base);
  if (prop == Prop::chest) {
    store.draw(Prop::lid, base * place({0, 0.45F, -0.28F}, pitch(-1.8F * overshoot(reveal))));
  }
  if (reveal == 0) return;
  if (prop == Prop::logs)
    store.draw_fire(at + up * 0.12F, overshoot(reveal) * 0.85F, reveal * 1.3F);
  if (prop == Prop::pool) store.draw_smoke(at + up * 0.3F, 1, Color{1});
  if (prop == Prop::chest) {
    store.draw(Prop::hoard, base * place(up * mix(0.2F, 0.44F, overshoot(reveal))));
    store.draw_fire(at + up * 0.6F, 0, reveal * 0.9F);
  }
}

void draw_tableau(MeshCache& store, const Canvas& canvas, const Tableau& tableau, Vec3 station,
                  float seconds) {
  draw_prop(store, tableau.prop, station + stall_spot, seconds);
  if (!tableau.keeper) return;
  const Spectator keeper{.seat = station + keeper_spot,
                         .head = *tableau.keeper,
                         .cloth = rgb(tableau.cloth),
                         .skin = rgb(0xf0b890),
                         .size = 1.7F * overshoot(progress(seconds, 0, 0.35F)),
                         .tempo = 3,
                         .bias = -0.4F};
  draw_spectator(store, canvas, keeper, {.excitement = 0.3F});
}

}  // namespace

void draw_path(MeshCache& store, const Canvas& canvas, const SceneryState& sights) {
  const Vec3 station{sights.station, 0, 0};
  const float seconds = sights.path_seconds;
  if (!sights.path || seconds == 0) return;
  switch (*sights.path) {
    case Path::rest: draw_prop(store, Prop::logs, station + path_spot, seconds); break;
    case Path::treasure: draw_prop(store, Prop::chest, station + path_spot, seconds); break;
    case Path::elite: draw_prop(store, Prop::war_banner, station + path_spot, seconds); break;
    case Path::merchant: draw_tableau(store, canvas, merchant, station, seconds); break;
    case Path::event:
      if (sights.tale) draw_tableau(store, canvas, tableaux[*sights.tale], station, seconds);
      break;
  }
}

}  // namespace gladiator::land
