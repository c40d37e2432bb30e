#include "games/bedwars/view/landmarks.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/models/furniture.hpp"

namespace bedwars {
namespace {

constexpr float tower_size = 1.22F;
/// A tower leans back a little, to show its face to a camera above it.
constexpr float tower_pitch = 1.36F;

bool stands(const Bed& bed) { return bed.health > 0 && (bed.red || !bed.ever_captured); }

/// A shudder that dies away after a hit.
float shudder(int since_hit, float blend) {
  const float ticks = static_cast<float>(since_hit) + blend;
  return sim::sin(ticks * 0.9F) * progress(ticks, 20, 0);
}

std::string caption_of(const Door& door, const State& state) {
  if (door.times > 1) return "×" + std::to_string(door.times);
  return "+" + std::to_string(door.plus + state.setup.upgrades[Upgrade::banner]);
}

}  // namespace

Landmarks::Landmarks(Effects& effects)
    : effects_(effects),
      home_bed_(effects.frame.add_mesh(home_bed())),
      captured_bed_(effects.frame.add_mesh(captured_bed())),
      red_bed_(effects.frame.add_mesh(red_bed())),
      plinth_(effects.frame.add_mesh(bed_plinth(), shadowless())),
      gate_frame_(effects.frame.add_mesh(gate_frame())),
      gate_veil_(effects.frame.add_mesh(gate_veil(), shadowless(Material::veil, 5))) {
  for (const Gift gift : sim::all_of<Gift>) {
    tokens_[gift] = effects.frame.add_mesh(gift_token(gift), shadowless(Material::glossy));
  }
}

void Landmarks::begin(const State& state) {
  const auto look_of = [](const Bed& bed) {
    const float share = bed.health / bed.max_health;
    BedLook look{bed, {share, share}};
    look.standing.cut_to(stands(bed) ? 1 : 0);
    return look;
  };
  home_ = look_of(state.home());
  outposts_.clear();
  for (const Bed& bed : std::span(state.beds).subspan(1)) outposts_.push_back(look_of(bed));
  gate_heights_.clear();
  for (const Gate& gate : state.gates) gate_heights_.push_back(gate.open ? 1 : 0);
}

void Landmarks::follow(const State& state, std::span<const Event> events) {
  home_.bed = state.home();
  for (std::size_t index = 0; index < outposts_.size(); ++index)
    outposts_[index].bed = state.beds[index + 1];
  for (std::size_t index = 0; index < gate_heights_.size(); ++index) {
    gate_heights_[index] =
        clamp01(gate_heights_[index] + (state.gates[index].open ? 0.06F : -0.06F));
  }
  for (const Event& event : events) {
    if (event.what != EventKind::bed_hit && event.what != EventKind::own_bed_hit) continue;
    BedLook& look = event.subject == 0 ? home_ : outposts_[event.subject - 1];
    if (look.since_hit > 30) look.since_hit = 0;
  }
}

void Landmarks::tick_bed(BedLook& look) {
  look.gauge.tick(look.bed.health / look.bed.max_health);
  look.since_hit = std::min(look.since_hit + 1, 1000);
  look.standing.settle();
  look.standing.now = clamp01(look.standing.now + (stands(look.bed) ? 0.03F : -0.025F));
}

void Landmarks::tick() {
  tick_bed(home_);
  for (BedLook& look : outposts_) tick_bed(look);
  const Vec3 blanket = lift(home_.bed.at.position, 0.9F);
  if (home_.gauge.fill < 0.6F && effects_.clock % 14 == 0)
    effects_.particles.emit(bursts::smoke, blanket);
  if (home_.gauge.fill < 0.3F && effects_.clock % 4 == 0) {
    effects_.particles.emit(bursts::flame, blanket + lift(effects_.random.in_disc(0.7F)), {}, 1.6F);
  } else if (home_.gauge.fill >= 0.6F && home_.since_hit > sim::ticks(3) &&
             effects_.clock % 50 == 0) {
    effects_.floaters.add("z", blanket + Vec3{0.4F, 0.5F, -0.9F}, rgb(0xcfe9ff), 0.45F, 1.6F);
  }
}

void Landmarks::draw_home(const Canvas& canvas, bool in_match) const {
  const Vec2 at = home_.bed.at.position;
  if (!canvas.lens.sees(lift(at), 3)) return;
  const float shake = shudder(home_.since_hit, canvas.blend);
  const float wrecked = 1 - home_.standing.at(canvas.blend);
  canvas.frame.draw(home_bed_,
                    place(lift(at, -0.2F * wrecked), roll(0.06F * shake + 0.22F * wrecked),
                          {1, 1 - 0.1F * shake - 0.4F * wrecked, 1}));
  if (in_match && stands(home_.bed))
    draw_bar(canvas.frame, canvas.lens, lift(at + Vec2{0, -1.2F}, 2.75F), 2.4F, home_.gauge,
             rgb(0x59b8ff));
}

void Landmarks::draw_outpost(const Canvas& canvas, const BedLook& look, bool in_match) const {
  Frame& frame = canvas.frame;
  const Vec2 at = look.bed.at.position;
  if (!canvas.lens.sees(lift(at, 2), 4)) return;
  const float standing = look.standing.at(canvas.blend);
  // It topples red, and bounces up blue.
  const float upright = 1 - sim::square(progress(standing, 1, 0.5F));
  if (standing > 0.5F) {
    const float shake = shudder(look.since_hit, canvas.blend);
    const float size = mix(1.0F, tower_size, upright);
    const Place foot =
        place(lift(at + Vec2{0, mix(bed_length / 2, -0.2F, upright)}, 0.3F * upright),
              roll(0.05F * shake) * pitch((tower_pitch - 0.06F * shake) * upright), size);
    frame.draw(red_bed_, foot * place({0, 0, -bed_length / 2}),
               {.flash = 0.3F * progress(static_cast<float>(look.since_hit) + canvas.blend, 7, 1)});
    frame.draw(plinth_, place(lift(at, 0.5F * (upright - 1))));
  } else {
    const float landed = progress(standing, 0.5F, 0);
    frame.draw(captured_bed_,
               place(lift(at, 0.8F * hump(landed)), {}, 0.88F * mix(0.7F, 1.0F, overshoot(landed))),
               {.flash = 1 - progress(landed, 0, 0.5F)});
  }

  const Vec3 top = lift(at + Vec2{0, -0.6F}, mix(1.9F, 4.3F, upright));
  const float bob = 0.1F * sim::sin(canvas.seconds * 2.2F);
  const Vec3 token = stands(look.bed) ? top + Vec3{-1.75F, 0, 0} : top + up * (0.3F + bob);
  frame.draw(tokens_[look.bed.gift],
             place(token, pitch(-0.5F) * yaw(0.5F * sim::sin(canvas.seconds * 1.7F)),
                   stands(look.bed) ? 0.75F : 1.1F));
  if (in_match && stands(look.bed))
    draw_bar(frame, canvas.lens, top, 2.6F, look.gauge, rgb(0xff4a4a));
}

void Landmarks::draw_gate(const Canvas& canvas, const State& state, std::size_t index,
                          bool in_match) const {
  const Gate& gate = state.gates[index];
  const float height = smooth(gate_heights_[index]);
  if (height == 0 || !canvas.lens.sees(lift(gate.centre, 1), 3)) return;
  const Turn across = yaw(sim::heading_of(gate.forward));
  canvas.frame.draw(gate_frame_, place(lift(gate.centre), across, {1, height, 1}));
  for (const bool right : {false, true}) {
    const Door& door = right ? gate.right : gate.left;
    const Vec2 at = door_position(gate, right);
    canvas.frame.draw(gate_veil_, place(lift(at), across, {1, height, 1}),
                      {.tint = rgb(door.times > 1 ? 0xa45cff
                                   : right        ? 0x1fa8ff
                                                  : 0x14cfd9),
                       .alpha = height});
    if (!in_match) continue;
    draw_words(canvas.frame, canvas.lens, lift(at, 1.2F * height), caption_of(door, state), 1.0F,
               rgb(hue::linen), height);
  }
}

void Landmarks::draw(const Canvas& canvas, const State& state, bool in_match) const {
  draw_home(canvas, in_match);
  for (const BedLook& look : outposts_) draw_outpost(canvas, look, in_match);
  for (std::size_t index = 0; index < gate_heights_.size(); ++index)
    draw_gate(canvas, state, index, in_match);
}

}  // namespace bedwars
