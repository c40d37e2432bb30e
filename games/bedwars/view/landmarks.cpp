#include "games/bedwars/view/landmarks.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/models/furniture.hpp"

namespace bedwars {
namespace {

constexpr float tower_size = 1.22F;
/// A tower leans back a little, to show its face to a camera above it.
constexpr float tower_pitch = 1.36F;

constexpr float wheel_radius = 0.46F;

constexpr sim::Table<Gift, Token> gift_tokens{{Gift::reinforcements, Token::recruit},
                                              {Gift::healing, Token::heart},
                                              {Gift::income, Token::coin}};

struct DoorLook {
  Token token{};
  std::uint32_t veil = 0;
};

DoorLook door_look(Kind kind) {
  if (kind == Kind::blue_bow) return {Token::bow, 0x14d9c4};
  if (kind == Kind::blue_shield) return {Token::shield, 0xa45cff};
  return {Token::sword, 0x1f8fff};
}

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

Landmarks::Landmarks(Stage& stage)
    : stage_(stage),
      effects_(stage.effects),
      home_bed_(effects_.frame.add_mesh(home_bed())),
      captured_bed_(effects_.frame.add_mesh(captured_bed(), shadowless())),
      red_bed_(effects_.frame.add_mesh(red_bed())),
      sheer_bed_(effects_.frame.add_mesh(red_bed(), {.material = Material::sheer})),
      plinth_(effects_.frame.add_mesh(bed_plinth(), shadowless())),
      gate_frame_(effects_.frame.add_mesh(gate_frame(), shadowless())),
      gate_veil_(effects_.frame.add_mesh(gate_veil(), shadowless(Material::veil, 5))),
      carriage_(effects_.frame.add_mesh(carriage(), shadowless())) {}

void Landmarks::begin(const State& state) {
  beds_.clear();
  for (const Bed& bed : state.beds) {
    const float share = bed.health / bed.max_health;
    const bool stands = beds_.empty() ? bed.health > 0 : bed.red;
    beds_.emplace_back(BedLook{bed, {share, share}}).standing.cut_to(stands ? 1 : 0);
  }
  gate_heights_.clear();
  for (const Gate& gate : state.gates) gate_heights_.push_back(gate.open ? 1 : 0);
  won_ = state.ending == Ending::victory;
  escorted_ = level_of(state.setup).quest == Quest::escort;
  home_at_.cut_to(state.home().at.position);
  home_heading_.cut_to(0);
  rolled_.cut_to(0);
}

void Landmarks::follow(const State& state, std::span<const Event> events) {
  for (std::size_t index = 0; index < beds_.size(); ++index) {
    BedLook& look = beds_[index];
    look.bed = state.beds[index];
    const Vec2 behind = state.hero.at.position - look.bed.at.position;
    const bool hides =
        look.bed.red && std::abs(behind.x) < 1.7F && behind.y < -0.5F && behind.y > -5;
    look.hiding = clamp01(look.hiding + (hides ? 0.1F : -0.1F));
  }
  for (std::size_t index = 0; index < gate_heights_.size(); ++index) {
    gate_heights_[index] =
        clamp01(gate_heights_[index] + (state.gates[index].open ? 0.06F : -0.06F));
  }
  for (const Event& event : events) {
    if (event.what != EventKind::bed_hit && event.what != EventKind::own_bed_hit) continue;
    if (beds_[event.subject].since_hit > 30) beds_[event.subject].since_hit = 0;
  }
  won_ = state.ending == Ending::victory;
  const Vec2 moved = state.home().at.position - home_at_.now;
  if (moved == Vec2{}) return;
  // It rolls head first, so that the sleeper faces the camera on the way up the screen.
  home_at_.now += moved;
  home_heading_.now += sim::wrap_angle(sim::heading_of(-moved) - home_heading_.now) * 0.04F;
  rolled_.now += sim::length(moved);
}

/// One of his smokes and then burns as it is worn down, and snores while it is left in peace.
void Landmarks::show_state(const BedLook& look) {
  const Vec3 blanket = stage_.relief.over(look.bed.at.position, 0.9F);
  if (look.gauge.fill < 0.6F && effects_.clock % 14 == 0)
    effects_.particles.emit(bursts::smoke, blanket);
  if (look.gauge.fill < 0.3F && effects_.clock % 4 == 0) {
    effects_.particles.emit(bursts::flame, blanket + lift(effects_.random.in_disc(0.7F)), {}, 1.6F);
  } else if (&look == beds_.data() && look.gauge.fill >= 0.6F && look.since_hit > sim::ticks(3) &&
             effects_.clock % 50 == 0) {
    effects_.floaters.add("z", blanket + Vec3{0.4F, 0.5F, -0.9F}, rgb(0xcfe9ff), 0.45F, 1.6F);
  }
}

void Landmarks::tick() {
  home_at_.settle();
  home_heading_.settle();
  rolled_.settle();
  for (BedLook& look : beds_) {
    const bool stands = &look == beds_.data() ? look.bed.health > 0 : look.bed.red;
    look.gauge.tick(look.bed.health / look.bed.max_health);
    look.since_hit = std::min(look.since_hit + 1, 1000);
    look.standing.settle();
    look.standing.now = clamp01(look.standing.now + (stands ? 0.03F : -0.025F));
    if (!look.bed.red && !won_) show_state(look);
  }
}

void Landmarks::draw_carriage(const Canvas& canvas, const Place& bed) const {
  const Turn turned = pitch(-rolled_.at(canvas.blend) / wheel_radius);
  const std::array bones{place({0, 0.16F, -0.85F}, turned), place({0, 0.16F, 0.85F}, turned),
                         place(up * (0.03F * sim::sin(canvas.seconds * 2)))};
  canvas.frame.draw(carriage_, bed, {.pose = canvas.frame.add_pose(bones)});
}

void Landmarks::draw_home(const Canvas& canvas, bool in_match) const {
  const BedLook& home = beds_.front();
  const Vec2 at = home_at_.at(canvas.blend);
  if (!canvas.lens.sees(lift(at), 3)) return;
  const float shake = shudder(home.since_hit, canvas.blend);
  const float wrecked = 1 - home.standing.at(canvas.blend);
  const float jolt = 0.02F * sim::sin(rolled_.at(canvas.blend) * 6);
  const Place bed =
      place(stage_.relief.over(at, (escorted_ ? 0.3F : 0) - 0.2F * wrecked),
            yaw(home_heading_.at(canvas.blend)) * roll(jolt + 0.06F * shake + 0.22F * wrecked),
            {1, 1 - 0.1F * shake - 0.4F * wrecked, 1});
  canvas.frame.draw(home_bed_, bed);
  if (escorted_) draw_carriage(canvas, bed);
  if (in_match && home.bed.health > 0) {
    draw_bar(canvas.frame, canvas.lens, bed.origin + Vec3{0, 2.75F, -1.2F}, 2.4F, home.gauge,
             rgb(0x59b8ff));
  }
}

void Landmarks::draw_outpost(const Canvas& canvas, const BedLook& look, bool in_match) const {
  Frame& frame = canvas.frame;
  const Vec2 at = look.bed.at.position;
  if (!canvas.lens.sees(lift(at, 2), 4)) return;
  const float standing = look.standing.at(canvas.blend);
  const float ground = stage_.relief.height(at);
  const float shake = shudder(look.since_hit, canvas.blend);
  // It topples red, and bounces up blue.
  const float upright = 1 - sim::square(progress(standing, 1, 0.5F));
  if (standing > 0.5F) {
    const float size = mix(1.0F, tower_size, upright);
    const Place foot =
        place(lift(at + Vec2{0, mix(bed_length / 2, -0.2F, upright)}, ground + 0.3F * upright),
              roll(0.05F * shake) * pitch((tower_pitch - 0.06F * shake) * upright), size);
    frame.draw(look.hiding > 0 ? sheer_bed_ : red_bed_, foot * place({0, 0, -bed_length / 2}),
               {.alpha = 1 - 0.65F * look.hiding,
                .flash = 0.3F * progress(static_cast<float>(look.since_hit) + canvas.blend, 7, 1)});
    frame.draw(plinth_, place(lift(at, ground + 0.5F * (upright - 1))));
  } else {
    const float landed = progress(standing, 0.5F, 0);
    frame.draw(captured_bed_,
               place(lift(at, ground + 0.8F * hump(landed)), roll(0.06F * shake),
                     0.88F * mix(0.7F, 1.0F, overshoot(landed))),
               {.flash = 1 - progress(landed, 0, 0.5F)});
  }

  const Vec3 top = lift(at + Vec2{0, -0.6F}, ground + mix(2.1F, 4.3F, upright));
  const bool barred = in_match && (look.bed.red || look.gauge.fill < 0.99F);
  const float width = look.bed.red ? 2.6F : 2;
  const Vec3 token = barred ? top - Vec3{width / 2 + 0.5F, 0, 0}
                            : top + up * (0.1F * sim::sin(canvas.seconds * 2.2F));
  stage_.draw_token(canvas, gift_tokens[look.bed.gift], token, barred ? 0.75F : 0.9F);
  if (barred)
    draw_bar(frame, canvas.lens, top, width, look.gauge, rgb(look.bed.red ? 0xff4a4a : 0x59b8ff));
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
    const DoorLook look = door_look(door.kind);
    canvas.frame.draw(gate_veil_, place(lift(at), across, {1, height, 1}),
                      {.tint = rgb(look.veil), .alpha = height});
    if (!in_match) continue;
    // The token is over the number or, on a gate that is seen edge on, beside it.
    const Vec3 sign = lift(at, 1.5F * height);
    const Place facing = canvas.lens.billboard({}, 1);
    const bool edge_on = std::abs(gate.forward.x) > 0.8F;
    const Vec3 apart = edge_on ? facing.x * -0.6F : facing.y * 0.52F;
    stage_.draw_token(canvas, look.token, sign + apart + facing.z * 1.6F, height);
    draw_words(canvas.frame, canvas.lens, sign - apart, caption_of(door, state), 0.9F,
               rgb(hue::linen), height);
  }
}

void Landmarks::draw(const Canvas& canvas, const State& state, bool in_match) const {
  draw_home(canvas, in_match);
  for (const BedLook& look : std::span(beds_).subspan(1)) draw_outpost(canvas, look, in_match);
  for (std::size_t index = 0; index < gate_heights_.size(); ++index)
    draw_gate(canvas, state, index, in_match);
}

}  // namespace bedwars
