// The pizza's venue and its row.
#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/arenas/scatter.hpp"
#include "games/dude/view/arenas/spinner/pizzeria.hpp"

namespace dude {
namespace spinner_round {
namespace {

class PizzaVenue final : public Venue {
 public:
  PizzaVenue(Effects& effects, const Shadows& /*shadows*/)
      : effects_(effects),
        surroundings_(effects.frame, models::pizzeria::locale),
        slice_(add_prop(effects.frame, models::pizzeria::slice())),
        mill_(add_prop(effects.frame, models::pizzeria::pepper_mill(), Material::cutaway)),
        shade_(effects.frame.add_mesh(
            models::shape(models::card({0.6, 8, 0}, {0, 0.07, 5.8}, models::trim).turned(-pi / 2)),
            shadowless(Material::veil, 2))) {
    bars_[Bar::low] = add_prop(effects.frame, models::pizzeria::sausages(), Material::glossy);
    bars_[Bar::high] = add_prop(effects.frame, models::pizzeria::spatula(), Material::glossy);
  }

  void begin(const Seen& /*seen*/) override {}
  void tick() override {}

  void follow(const Seen& seen, std::span<const Event> /*events*/) override {
    for (const Slab& slab : seen.terrain.slabs) {
      if (slab.sprung != seen.tick) continue;
      effects_.speaker.play(Sound::tiles_drop, {.volume = 0.7F});
      effects_.camera.shake(0.3F);
    }
  }

  void draw(const Canvas& canvas, const Seen& seen, int followed) override {
    const auto& spinner = seen.get<Spinner>();
    surroundings_.draw(canvas, seen.players[followed]);
    for (const Slab& slab : seen.terrain.slabs) {
      if (slab.slice >= 0) draw_slice(canvas, seen, slab);
    }
    const float age = seen.phase == Phase::play ? spinner.age - 1 + canvas.blend : spinner.age;
    canvas.frame.draw(mill_,
                      place({}, yaw(spinner.heading(0, seen.level, age) + spinner.spacing() / 2)));
    for (int bar = 0; bar < std::ssize(spinner.bars); ++bar) {
      const float heading = spinner.heading(bar, seen.level, age);
      canvas.frame.draw(bars_[spinner.bars[bar]], place({}, yaw(heading)));
      if (floor_under(seen.terrain, lift(sim::from_heading(heading) * 5.0F, 1), 0, seen.tick))
        canvas.frame.draw(shade_, place({}, yaw(heading)),
                          {.tint = {0.1F, 0.02F, 0.02F}, .alpha = 0.3F});
    }
  }

 private:
  /// One that is about to go burns, shakes and bears a warning. Then it tips off the mill.
  void draw_slice(const Canvas& canvas, const Seen& seen, const Slab& slab) const {
    const float heading = slice_angle * slab.slice;
    Place where = place({}, yaw(heading));
    Style style = floor_style(seen);
    if (slab.sprung != never) {
      const float since = (shown_tick(canvas, seen) - slab.sprung) * sim::tick_seconds;
      const float fallen = progress(since, 0, 1.2F);
      if (fallen == 1) return;
      const float shiver = canvas.frame.viewport.reduced_motion ? 0 : 0.008F * sim::sin(since * 40);
      const Vec3 middle = lift(point_in_slice(slab.slice, 6));
      where = place(middle * (0.4F * fallen) - up * (12 * fallen * fallen + 0.03F),
                    yaw(heading + shiver) * pitch(fallen), 1 - sim::square(sim::square(fallen)));
      style = {.tint =
                   mix(Color{1, 0.3F, 0.25F}, Color{0.45F, 0.08F, 0.1F}, progress(since, -3, 0))};
      if (since < 0)
        draw_words(canvas.frame, canvas.lens, middle + up * 0.5F,
                   std::to_string(1 - static_cast<int>(since)), 1.3F, rgb(hue::white));
    }
    canvas.frame.draw(slice_, where, style);
  }

  Effects& effects_;
  Surroundings surroundings_;
  MeshId slice_;
  MeshId mill_;
  MeshId shade_;
  sim::Table<Bar, MeshId> bars_;
};

Spinner::Coming coming_at(const Seen& seen, int seat) {
  return seen.get<Spinner>().next_at(flat(seen.players[seat].body.position), seen.level);
}

/// While the bars are slow it calls each, a reaction before the moment to jump or duck.
void add_bar_card(Panel& panel, const Seen& seen, int /*seat*/, int followed) {
  const auto& spinner = seen.get<Spinner>();
  const Spinner::Coming coming = coming_at(seen, followed);
  const bool teaching = spinner.age < sim::ticks(seen.level == Level::easy ? 45 : 15);
  if (teaching && !spinner.bars.empty() && coming.ticks < sim::ticks(0.65))
    panel.bar = spinner.bars[coming.bar];
}

void hear_bars(Effects& effects, const Seen& seen, int followed) {
  if (static_cast<int>(coming_at(seen, followed).ticks) == 8)
    effects.speaker.play(Sound::whoosh, {.pitch = 0.6F});
}

}  // namespace
}  // namespace spinner_round

extern const ArenaView spinner_view{
    .title = modes[Mode::spinner].title,
    .goal = "Jump the sausages, dive to duck the spatula. Last one on wins!",
    .triumph = "Last slice!",
    .music = Sound::tarantella,
    .build = make_venue<spinner_round::PizzaVenue>,
    .camera = {.usual = {.tilt = 0.62F, .height = 13, .least_width = 15, .field_of_view = 0.8F},
               .following = 0.6F,
               .ahead = -0.6F,
               .above = 0.2F,
               .flight =
                   [](const Seen&, const Shot& last, float share) {
                     return swoop(
                         {.focus = up * -3.0F, .tilt = 0.4F, .height = 24, .least_width = 26}, last,
                         share);
                   }},
    .fill_panel = spinner_round::add_bar_card,
    .hint = [](const Seen&, int) { return std::optional(Hint::duck); },
    .hides_names = true,
    .fear =
        [](const Seen& seen, int seat) {
          return seen.phase == Phase::play && spinner_round::coming_at(seen, seat).ticks < 30 ? 0.7F
                                                                                              : 0;
        },
    .open_air = [](const Seen&, Vec2 at) { return sim::direction(at) * 7.0F; },
    .react =
        [](const Moment& moment) {
          if (moment.event.what == EventKind::slice_warned) moment.sound(Sound::sizzle);
        },
    .ambience = spinner_round::hear_bars};

}  // namespace dude
