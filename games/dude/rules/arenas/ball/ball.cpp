// The ball's round: teams, goals, and a golden goal when it ends level.
#include "games/dude/rules/arenas/arenas.hpp"
#include "games/dude/rules/arenas/ball/flight.hpp"

namespace dude {
namespace ball_round {
namespace {

const Pen walls{.half = Vec2{half_length, half_width} - tuning::body::radius};

/// None, two on the halfway line, or one in each quarter.
std::vector<Hazard> draw_buoys(sim::Random& random) {
  const int layout = random.below(3);
  std::vector<Hazard> buoys;
  for (const float z : {-5.3F, 5.3F}) {
    if (layout == 1) buoys.push_back({HazardKind::bumper, {0, 0, z}});
    if (layout != 2) continue;
    for (const float x : {-9.0F, 9.0F}) buoys.push_back({HazardKind::bumper, {x, 0, z}});
  }
  return buoys;
}

void open(const Tick& now) {
  Seen& seen = now.seen;
  sim::Random& random = now.state.layouts;
  auto& pitch = seen.get<Pitch>();
  seen.time_limit = round_ticks;
  seen.terrain = {
      .slabs = {{.half = {half_length + 1, half_width + 1}}},
      .pen = walls,
      .twist = random.pick(std::array{Twist::none, Twist::none, Twist::ice, Twist::low_gravity})};
  seen.terrain.hazards = draw_buoys(random);
  // People have the first seats, so taking turns shares them out.
  sim::Table<Team, int> sizes;
  auto team = random.pick<Team>();
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (now.player(seat).status == Status::out) continue;
    pitch.teams[seat] = team;
    pitch.last_touch[team] = seat;
    ++sizes[team];
    team = other(team);
  }
  for (const Team side : sim::all_of<Team>) {
    pitch.mouths[side] =
        half_mouth * std::min(1.0F, (sizes[side] + 0.5F) / (sizes[other(side)] + 0.5F));
    for (const float z : {-7.5F, 7.5F}) {
      for (const float x : {5.0F, 13.0F}) seen.pickups.push_back({{x * attack_of(side), 0.9F, z}});
    }
  }
}

void take_sides(const Tick& now) {
  constexpr std::array across{0.0F, -3.5F, 3.5F, 7.0F, -7.0F};
  sim::Table<Team, int> ranks;
  for (int seat = 0; seat < now.seen.seats(); ++seat) {
    if (now.player(seat).status != Status::playing) continue;
    const Team team = now.seen.get<Pitch>().teams[seat];
    const int rank = ranks[team]++;
    const float back = rank == 0 ? 5 : rank < 5 ? 7 : 11;
    now.player(seat).body = {.position = {-attack_of(team) * back, 0, across[rank % 5]},
                             .heading = attack_of(team) * sim::pi / 2};
  }
}

void score(const Tick& now, Team team) {
  constexpr int merit_of_goal = 100;
  auto& pitch = now.seen.get<Pitch>();
  ++pitch.goals[team];
  pitch.merits[pitch.last_touch[team]] += merit_of_goal;
  pitch.cheer = cheer_ticks;
  now.tell_at(EventKind::goal, pitch.ball, static_cast<int>(team));
  if (pitch.golden) now.seen.time_limit = now.seen.phase_age();
}

/// The winners go through by merit. The last of them is left to the round's close, which puts out
/// those who are behind him.
void place_winners(const Tick& now, Team winners) {
  const auto& pitch = now.seen.get<Pitch>();
  Ranking ranking;
  for (int seat = 0; seat < now.seen.seats(); ++seat) {
    if (now.player(seat).status == Status::playing && pitch.teams[seat] == winners)
      ranking.emplace(-pitch.merits[seat], seat);
  }
  for (; ranking.size() > 1; ranking.erase(ranking.begin()))
    get_through(now, ranking.begin()->second);
}

/// Level, it goes on with goals as wide as the pitch. Level still, the half that the ball is in
/// loses.
void blow_for_time(const Tick& now) {
  auto& pitch = now.seen.get<Pitch>();
  if (pitch.goals[Team::stars] == pitch.goals[Team::hearts]) {
    if (!std::exchange(pitch.golden, true)) {
      for (float& mouth : pitch.mouths.rows) mouth *= (half_width - 1) / half_mouth;
      now.seen.time_limit += golden_ticks;
      return now.tell(EventKind::golden_goal);
    }
    score(now, pitch.ball.x > 0 ? Team::stars : Team::hearts);
  }
  place_winners(now,
                pitch.goals[Team::stars] > pitch.goals[Team::hearts] ? Team::stars : Team::hearts);
}

void play_on(const Tick& now) {
  auto& pitch = now.seen.get<Pitch>();
  now.seen.terrain.pen = walls;
  move_ball(now);
  if (pitch.cheer == 0 || --pitch.cheer > 0) return;
  pitch.ball = {0, drop_height, 0};
  pitch.velocity = {};
}

void run(const Tick& now) {
  const Seen& seen = now.seen;
  if (seen.phase == Phase::intro) return;
  if (seen.phase != Phase::play) return move_ball(now);
  play_on(now);
  const auto& pitch = seen.get<Pitch>();
  if (pitch.cheer == 0 && std::abs(pitch.ball.x) > half_length)
    score(now, pitch.ball.x > 0 ? Team::stars : Team::hearts);
  if (seen.phase_age() >= seen.time_limit) blow_for_time(now);
}

/// The losers are told apart by merit, which is worth less than a goal.
float progress(const Seen& seen, int seat) {
  const auto& pitch = seen.get<Pitch>();
  const float own = pitch.goals[pitch.teams[seat]];
  const float theirs = pitch.goals[other(pitch.teams[seat])];
  const float merit = own < theirs ? pitch.merits[seat] / (2.0F * pitch.merits[seat] + 1) : 0;
  return (own + merit) / (own + theirs + 1);
}

/// It is shown where it is predicted, so that it answers the player's own touch at once.
void interpolate(Seen& shown, const Seen& /*older*/, const Seen& /*newer*/, float /*share*/,
                 Smoother& smoother) {
  auto& pitch = shown.get<Pitch>();
  const bool rolling = shown.phase == Phase::play;
  pitch.ball = smoother.glide(pitch.ball, rolling ? pitch.velocity : Vec3{}, shown.tick);
  pitch.ball.y = std::max(pitch.ball.y, ball_radius);
}

}  // namespace

Input think(Bot& bot, const Seen& seen);

}  // namespace ball_round

extern const ArenaRules ball_rules{.blank_state = blank<Pitch>,
                                   .open = ball_round::open,
                                   .take_places = ball_round::take_sides,
                                   .run = ball_round::run,
                                   .predict = ball_round::play_on,
                                   .think = ball_round::think,
                                   .contest = Contest::teams,
                                   .fewest = 6,
                                   .most = most_seats,
                                   .progress = ball_round::progress,
                                   .interpolate = ball_round::interpolate};

}  // namespace dude
