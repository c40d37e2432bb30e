// The beach's venue and its row.
#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/arenas/ball/beach.hpp"
#include "games/dude/view/arenas/scatter.hpp"
#include "games/dude/view/bursts.hpp"

namespace dude {
namespace ball_round {
namespace {

using models::beach::team_hues;

class BeachVenue final : public Venue {
 public:
  BeachVenue(Effects& effects, const Shadows& shadows)
      : effects_(effects),
        shadows_(shadows),
        surroundings_(effects.frame, models::beach::locale),
        island_(add_prop(effects.frame, models::beach::island(), Material::cutaway)),
        court_(add_prop(effects.frame, models::beach::court())),
        buoy_(add_prop(effects.frame, models::beach::buoy(), Material::glossy)),
        ball_(add_prop(effects.frame, models::beach::beach_ball(), Material::glossy)),
        ring_(add_prop(effects.frame, models::beach::rubber_ring(), Material::glossy)) {
    for (const Team team : sim::all_of<Team>) {
      toppers_[team] = add_prop(effects.frame, models::beach::topper(team), Material::glossy);
      ends_[team] = add_prop(effects.frame, {}, Material::cutaway);
    }
  }

  void begin(const Seen& seen) override {
    middle_.cut_to(seen.get<Pitch>().ball);
    fit_goals(seen.get<Pitch>());
  }
  void tick() override {}

  void follow(const Seen& seen, std::span<const Event> /*events*/) override {
    const auto& pitch = seen.get<Pitch>();
    fit_goals(pitch);
    middle_.settle();
    middle_.now = pitch.ball;
    if (glm::distance(middle_.before, middle_.now) > 5) {
      effects_.particles.emit(bursts::poof, middle_.before, {}, 2.5F);
      effects_.speaker.play(Sound::whistle, {.variety = 0});
      middle_.settle();
    }
    const Vec2 rolled = flat(middle_.now - middle_.before);
    turn_ = glm::normalize(
        turn_about(unit(glm::cross(up, lift(rolled))), sim::length(rolled) / ball_radius) * turn_);
    if (std::exchange(rise_, pitch.velocity.y) < -4 && rise_ > 0)
      effects_.speaker.play_at(Sound::boot, pitch.ball, {.volume = 0.5F, .pitch = 0.8F});
  }

  void draw(const Canvas& canvas, const Seen& seen, int followed) override {
    Frame& frame = canvas.frame;
    surroundings_.draw(canvas, seen.players[followed]);
    frame.draw(island_, {});
    frame.draw(court_, {}, floor_style(seen));
    frame.draw(ends_[Team::hearts], {});
    frame.draw(ends_[Team::stars], place({}, yaw(pi)));
    for (const Hazard& buoy : seen.terrain.hazards) {
      frame.draw(buoy_, place(buoy.at, roll(0.08F * sim::sin(canvas.seconds * 3 + buoy.at.z))));
      shadows_.draw(canvas, seen, buoy.at, 0.95F);
    }
    frame.draw(ball_, place(middle_.at(canvas.blend), turn_, ball_radius));
    shadows_.draw(canvas, seen, middle_.at(canvas.blend) - up * ball_radius, ball_radius * 1.1F);
  }

  /// Signs turn to the camera, so that their shapes always read.
  void dress(const Canvas& canvas, const Seen& seen, int seat, const Place& head,
             const Place& hips) const override {
    const Team team = seen.get<Pitch>().teams[seat];
    const Place sign = canvas.lens.billboard(head.origin, 1);
    canvas.frame.draw(toppers_[team], sign);
    canvas.frame.draw(ring_, hips * place(up * 0.1F), {.tint = rgb(team_hues[team])});
  }

  void draw_over(const Canvas& canvas, const Seen& seen, int followed) override {
    const auto& pitch = seen.get<Pitch>();
    if (seen.phase != Phase::play || pitch.cheer > 0) return;
    draw_pointer(
        canvas.frame, canvas.lens,
        {.target = lift(flat(pitch.ball), 1), .color = rgb(hue::white), .caption = "Ball"});
    if (!seen.is_local(followed)) return;
    const Team own = pitch.teams[followed];
    const Vec3 goal{attack_of(own) * half_length, 2, 0};
    draw_pointer(
        canvas.frame, canvas.lens,
        {.target = goal, .color = rgb(team_hues[other(own)]), .size = 22, .caption = "Score"});
    if (canvas.lens.sees(goal, 0))
      draw_words(canvas.frame, canvas.lens, goal, "Score here", 0.55F, rgb(hue::white));
  }

 private:
  void fit_goals(const Pitch& pitch) {
    for (const Team team : sim::all_of<Team>) {
      const float mouth = std::clamp(pitch.mouths[team], 1.0F, half_width);
      if (std::exchange(mouths_[team], mouth) != mouth)
        effects_.frame.replace_mesh(ends_[team], models::beach::goal_end(team, mouth));
    }
  }

  Effects& effects_;
  const Shadows& shadows_;
  Surroundings surroundings_;
  MeshId island_;
  MeshId court_;
  MeshId buoy_;
  MeshId ball_;
  MeshId ring_;
  sim::Table<Team, MeshId> toppers_;
  sim::Table<Team, MeshId> ends_;
  sim::Table<Team, float> mouths_;
  /// The ball's place, how it has rolled, and its last upward speed.
  Tween<Vec3> middle_;
  Turn turn_{roll(0.6F)};
  float rise_ = 0;
};

std::string name_team(const Seen& seen, int seat) {
  if (seen.onlooking || seen.players[seat].status == Status::out) return "";
  return seen.get<Pitch>().teams[seat] == Team::stars ? " You are a Star: shoot right."
                                                      : " You are a Heart: shoot left.";
}

void add_goals_card(Panel& panel, const Seen& seen, int seat, int /*followed*/) {
  const auto& pitch = seen.get<Pitch>();
  const Player& player = seen.players[seat];
  panel.tally.clear();
  panel.goals = {.stars = pitch.goals[Team::stars],
                 .hearts = pitch.goals[Team::hearts],
                 .golden = pitch.golden};
  if (seen.onlooking || !is_about(player)) return;
  panel.goals->own = pitch.teams[seat];
  // Well before he is in reach, so that a thumb has time to find the button.
  panel.can_shove |= sim::within(flat(pitch.ball), flat(player.body.position), 3 * kick_reach);
}

std::optional<Notice> goal_notice(const Seen& /*seen*/, const Event& event, bool /*mine*/) {
  if (event.what == EventKind::golden_goal)
    return Notice{.text = "Golden goal!", .tone = Tone::plain, .big = true};
  if (event.what != EventKind::goal) return std::nullopt;
  return Notice{
      .text = event.detail == static_cast<int>(Team::stars) ? "Stars score!" : "Hearts score!",
      .tone = Tone::plain,
      .big = true};
}

void react_on_beach(const Moment& moment) {
  const Event& event = moment.event;
  if (event.what == EventKind::ball_kicked) {
    const bool hard = event.detail >= kick_speed;
    moment.sound(Sound::boot, hard ? 1 : 0.6F, hard ? 1.2F : 1);
    if (!hard) return;
    moment.burst(bursts::smack, mix(moment.chest(), moment.seen.get<Pitch>().ball, 0.4F));
    moment.jolt(0.25F, 3);
  } else if (event.what == EventKind::goal) {
    moment.effects.speaker.play(Sound::roar);
    moment.effects.camera.shake(0.4F);
    moment.burst(bursts::popper, event.at, 1.8F);
  } else if (event.what == EventKind::golden_goal || event.what == EventKind::round_closed) {
    moment.effects.speaker.play(Sound::whistle, {.variety = 0});
  }
}

Vec2 lean_to_ball(const Seen& seen, Vec2 subject) {
  return sim::limit((flat(seen.get<Pitch>().ball) - subject) * 0.3F, 3);
}

}  // namespace
}  // namespace ball_round

extern const ArenaView ball_view{
    .title = modes[Mode::ball].title,
    .goal = "Push or kick the ball into their goal.",
    .triumph = "Your team wins!",
    .music = Sound::calypso,
    .build = make_venue<ball_round::BeachVenue>,
    .camera = {.usual = {.tilt = 0.66F, .height = 14, .least_width = 17, .field_of_view = 0.8F},
               .following = 0.9F,
               .ahead = 0,
               .above = 0.4F,
               .lean = ball_round::lean_to_ball,
               .flight =
                   [](const Seen&, const Shot& last, float share) {
                     return swoop({.tilt = 0.42F, .height = 27, .least_width = 34}, last, share);
                   }},
    .briefing = ball_round::name_team,
    .fill_panel = ball_round::add_goals_card,
    .notice = ball_round::goal_notice,
    .hint = [](const Seen&, int) { return std::optional(Hint::kick); },
    .hides_names = true,
    .react = ball_round::react_on_beach};

}  // namespace dude
