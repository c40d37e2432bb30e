// The castle's venue and its row.
#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/arenas/crown/castle.hpp"
#include "games/dude/view/arenas/scatter.hpp"
#include "games/dude/view/bursts.hpp"
#include "games/dude/view/models/trinkets.hpp"

namespace dude {
namespace crown_round {
namespace {

class CastleVenue final : public Venue {
 public:
  CastleVenue(Effects& effects, const Shadows& shadows)
      : effects_(effects),
        shadows_(shadows),
        surroundings_(effects.frame, models::castle::locale),
        keep_(add_prop(effects.frame, models::castle::keep(), Material::cutaway)),
        paving_(add_prop(effects.frame, models::castle::paving())),
        carousel_(add_prop(effects.frame, models::castle::carousel())),
        guardsman_(add_prop(effects.frame, models::castle::guardsman(), Material::glossy)),
        trampoline_(add_prop(effects.frame, models::castle::drum_trampoline())),
        crown_(add_prop(effects.frame, crown_model().glow(0.35F), Material::glossy)),
        halo_(effects.frame.add_mesh(
            halo({{0, 0.25F}, {0.8F, 0.35F}, {0.88F, 1}, {1, 1}, {1.04F, 0}}, 24),
            shadowless(Material::veil, 5))) {}

  void begin(const Seen& /*seen*/) override {}
  void tick() override {}

  void follow(const Seen& seen, std::span<const Event> /*events*/) override {
    if (seen.tick % 14 != 0) return;
    effects_.particles.emit(bursts::glitter, seen.get<Crown>().place(seen.players) + up * 2.0F, {},
                            0.6F);
  }

  void draw(const Canvas& canvas, const Seen& seen, int followed) override {
    Frame& frame = canvas.frame;
    surroundings_.draw(canvas, seen.players[followed]);
    frame.draw(keep_, {});
    frame.draw(paving_, {}, floor_style(seen));
    for (const Slab& slab : seen.terrain.slabs) {
      if (slab.surface == Surface::trampoline) frame.draw(trampoline_, place(slab.top));
      if (slab.surface != Surface::turntable) continue;
      const float turn = slab.spin * shown_tick(canvas, seen) * sim::tick_seconds;
      frame.draw(carousel_, place(slab.top, yaw(turn), {slab.half.x, 1, slab.half.x}),
                 floor_style(seen));
    }
    const Vec3 prize = seen.get<Crown>().place(seen.players);
    for (const Hazard& bumper : seen.terrain.hazards) {
      const float rock = 0.1F * sim::sin(canvas.seconds * 4 + bumper.at.x);
      frame.draw(guardsman_,
                 place(bumper.at, yaw(sim::heading_of(flat(prize - bumper.at))) * roll(rock)));
      shadows_.draw(canvas, seen, bumper.at, 0.9F);
    }
  }

  /// While it cannot be taken it glows, and a wide ring round it closes in.
  void dress(const Canvas& canvas, const Seen& seen, int seat, const Place& head,
             const Place& hips) const override {
    if (seen.get<Crown>().wearer != seat) return;
    canvas.frame.draw(crown_, head * place(up * -0.12F, roll(0.12F), 2.4F),
                      {.flash = seen.get<Crown>().guard > 0 ? 0.4F : 0});
    draw_halo(canvas, seen, hips.origin);
  }

  void draw_over(const Canvas& canvas, const Seen& seen, int followed) override {
    const auto& crown = seen.get<Crown>();
    if (crown.wearer < 0) {
      const float height = 0.8F + 4 * sim::square(ratio(crown.guard, guard_ticks)) +
                           0.12F * sim::sin(canvas.seconds * 4);
      canvas.frame.draw(crown_, place(crown.at + up * height, yaw(canvas.seconds * 2), 2.4F));
      draw_halo(canvas, seen, crown.at + up);
    }
    if (crown.wearer == followed || seen.phase != Phase::play) return;
    draw_pointer(
        canvas.frame, canvas.lens,
        {.target = crown.place(seen.players) + up, .color = rgb(hue::gold), .caption = "Crown"});
  }

 private:
  void draw_halo(const Canvas& canvas, const Seen& seen, Vec3 over) const {
    const auto floor = floor_under(seen.terrain, over + up * 0.3F, 0, seen.tick);
    if (!floor) return;
    const int guard = seen.get<Crown>().guard;
    canvas.frame.draw(halo_,
                      place(lift(flat(over), floor->height + 0.07F), {},
                            mix(touch_reach, blast_reach, ratio(guard, guard_ticks))),
                      {.tint = rgb(guard > 0 ? hue::white : hue::yellow)});
  }

  Effects& effects_;
  const Shadows& shadows_;
  Surroundings surroundings_;
  MeshId keep_;
  MeshId paving_;
  MeshId carousel_;
  MeshId guardsman_;
  MeshId trampoline_;
  MeshId crown_;
  MeshId halo_;
};

void add_wearers(Panel& panel, const Seen& seen, int /*seat*/, int followed) {
  const auto& crown = seen.get<Crown>();
  const int leaders = std::max(3, seen.stakes.quota);
  Ranking ranking;
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (seen.players[seat].status != Status::out) ranking.emplace(-crown.worn[seat], seat);
  }
  int place = 0;
  for (const auto& [merit, seat] : ranking) {
    if (++place > leaders && seat != followed && seat != crown.wearer) continue;
    panel.wearers.push_back({place, seen.players[seat].name,
                             crown.worn[seat] / sim::ticks_per_second, seat == followed,
                             seat == crown.wearer});
  }
  panel.tally = seen.stakes.quota > 1 ? "The best " + std::to_string(seen.stakes.quota) + " qualify"
                                      : "Seconds worn";
}

void react_at_court(const Moment& moment) {
  if (moment.event.what == EventKind::crown_dropped) moment.sound(Sound::key, 0.7F, 0.7F);
  if (moment.event.what != EventKind::crown_taken) return;
  moment.sound(Sound::snatch);
  moment.burst(bursts::stars, moment.chest() + up);
  moment.burst(bursts::ripple, moment.event.at + up * 0.1F, blast_reach / bursts::ripple.size);
  moment.jolt(0.3F, 3);
  moment.say("Mine! Run!", hue::yellow, 0.6F);
}

Vec2 lean_to_crown(const Seen& seen, Vec2 subject) {
  return sim::limit((flat(seen.get<Crown>().place(seen.players)) - subject) * 0.15F, 1.5F);
}

}  // namespace
}  // namespace crown_round

extern const ArenaView crown_view{
    .title = modes[Mode::crown].title,
    .goal = "Touch, shove or dive to take the crown. Wear it the longest!",
    .triumph = "Long may you reign!",
    .music = Sound::gallop,
    .build = make_venue<crown_round::CastleVenue>,
    .camera = {.usual = {.tilt = 0.66F, .height = 13, .least_width = 15, .field_of_view = 0.8F},
               .following = 0.75F,
               .ahead = -0.5F,
               .above = 0.2F,
               .lean = crown_round::lean_to_crown,
               .flight =
                   [](const Seen&, const Shot& last, float share) {
                     return swoop({.tilt = 0.45F, .height = 25, .least_width = 28}, last, share);
                   }},
    .fill_panel = crown_round::add_wearers,
    .hides_names = true,
    .fear = [](const Seen& seen, int seat) { return seen.get<Crown>().wearer == seat ? 0.6F : 0; },
    .open_air = [](const Seen&, Vec2 at) { return sim::direction(at) * 15.0F; },
    .react = crown_round::react_at_court};

}  // namespace dude
