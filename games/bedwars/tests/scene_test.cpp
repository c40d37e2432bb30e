// The scene keeps within its limits, shows the ground truly and keeps the hero and marks in sight.
#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/view/cost.hpp"
#include "games/bedwars/view/director.hpp"
#include "games/bedwars/view/models/island.hpp"
#include "screen.hpp"

namespace bedwars {
namespace {

/// Adds the sky's draw, and those of the bars and the letters with their two triangles each.
void expect_within_limits(const Frame& frame) {
  const Cost cost = drawing_cost(frame);
  EXPECT_LE(cost.calls + 3, 100);
  EXPECT_LE(cost.triangles + 2 * (1 + frame.marks.size() + frame.text.size()), 200'000U);
}

/// Every building at its top tier, every weapon evolved, a full squad, a boss and all other foes.
void fill_the_field(Screen& screen, Vec2 middle, int nippers) {
  State& state = screen.state;
  sim::Random random;
  state.hero.at = footing_at(state.terrain, middle + Vec2{0, 2.5F}, 0.5F);
  state.hero.health = plenty;
  for (Plot& plot : state.plots) {
    plot.tier = tuning::top_tier;
    plot.health = 1;
  }
  for (const Perk perk : sim::all_of<Perk>) state.hero.perks[perk] = tuning::top_perk_rank;
  const auto add = [&](Kind kind) {
    Unit unit = make_foe(state, kind, middle + random.in_disc(nippers > 0 ? 10.5F : 6), Duty::hunt);
    unit.health = unit.max_health = plenty;
    state.units.push_back(unit);
  };
  add(Kind::sandman);
  constexpr std::array foes{Kind::grunt,  Kind::runner, Kind::brute,  Kind::archer,
                            Kind::shield, Kind::raider, Kind::bomber, Kind::ram};
  constexpr std::array friends{Kind::blue_sword, Kind::blue_bow, Kind::blue_shield};
  for (int foe = 0; foe < tuning::foes.most_at_once; ++foe) add(foes[foe % foes.size()]);
  for (int ally = 0; ally < tuning::squad.most; ++ally) add(friends[ally % friends.size()]);
  for (int nipper = 0; nipper < nippers; ++nipper) add(Kind::nipper);
}

/// The instances of the meshes that pass a test, nearest to the eye first.
std::vector<Instance> drawn(const Frame& frame, auto wanted) {
  std::vector<Instance> found;
  for (const Batch& batch : frame.batches) {
    if (wanted(batch)) found.insert(found.end(), batch.instances.begin(), batch.instances.end());
  }
  std::sort(found.begin(), found.end(), [&](const Instance& a, const Instance& b) {
    return glm::distance(a.place.origin, frame.camera.eye) <
           glm::distance(b.place.origin, frame.camera.eye);
  });
  return found;
}

TEST(Scene, TheLargestHordeIsOnAPhonesScreenWithinTheLimits) {
  Screen screen({.mode = Mode::endless});
  fill_the_field(screen, {}, tuning::foes.largest_horde);
  screen.begin();
  screen.play(12);
  for (const Viewport& viewport : {Viewport{844, 390}, Viewport{640, 360}, Viewport{390, 844}}) {
    screen.frame.viewport = viewport;
    screen.draw();
    expect_within_limits(screen.frame);
    const Lens lens(screen.frame.camera, viewport);
    // Nothing else has so many copies.
    const auto nippers = drawn(screen.frame, [](const Batch& batch) {
      return batch.finish.material == Material::lambert && batch.instances.size() > 100;
    });
    EXPECT_GE(sim::count_if(nippers, [&](auto& one) { return lens.sees(one.place.origin, 0); }),
              500);
  }
}

TEST(Scene, TheBusiestFightOfTheLastLevelIsWithinTheLimits) {
  Screen screen({.level = level_count});
  fill_the_field(screen, screen.state.home().at.position, 0);
  screen.begin();
  for (int look = 0; look < 4; ++look) {
    screen.play(10);
    expect_within_limits(screen.frame);
  }
}

TEST(Scene, TheMenusLowCameraKeepsWithinTheLimitsOnEveryLevel) {
  Screen screen;
  for (int level = 1; level <= level_count; ++level) {
    SCOPED_TRACE(level);
    screen.view.backdrop(std::to_string(level) + " commander crowned");
    screen.frame.clear_picture();
    screen.view.draw(nullptr, 1);
    expect_within_limits(screen.frame);
  }
}

TEST(Scene, InACrowdTheHeroIsInFrontOfEverythingAndAMarkOfAllButHim) {
  Screen screen;
  fill_the_field(screen, {}, 0);
  const Vec2 spot{3, -3};
  screen.state.strikes = {{.from = spot, .to = spot, .radius = 2, .fuse = 30, .fuse_length = 60}};
  screen.begin();
  screen.draw();
  const Frame& frame = screen.frame;
  const Lens lens(frame.camera, frame.viewport);
  const auto is_over = [&](const Instance& one, Vec2 ground) {
    return sim::within(lens.project(one.place.origin), lens.project(lift(ground)), 3);
  };
  const auto depth = [&](const Instance& one) {
    return glm::distance(one.place.origin, frame.camera.eye);
  };
  const auto figures =
      drawn(frame, [](const Batch& batch) { return batch.finish.material == Material::toon; });
  ASSERT_GT(figures.size(), 2U);
  EXPECT_TRUE(is_over(figures[0], screen.state.hero.at.position));
  const auto decals =
      drawn(frame, [](const Batch& batch) { return batch.finish.material == Material::veil; });
  const Instance* mark = sim::find_if(decals, [&](const Instance& one) {
    return one.style.tint == rgb(hue::danger) && is_over(one, spot);
  });
  ASSERT_NE(mark, nullptr);
  EXPECT_LT(depth(figures[0]), depth(*mark));
  EXPECT_LT(depth(*mark) + 3, depth(figures[1])) << "with room for the other figure's height";
}

TEST(Scene, AnOpenEdgeIsDrawnWhereTheWalkingEnds) {
  for (const Shape shape : sim::all_of<Shape>) {
    const Terrain terrain{.islands = {{.radius = 7, .shape = shape, .open_edge = true}}};
    float farthest = -1;
    for (const Vertex& vertex : island_model(terrain, 0, Biome::meadow).ground.vertices) {
      if (vertex.position.y >= 0)
        farthest = std::max(farthest, offshore(terrain.islands[0], flat(vertex.position)));
    }
    EXPECT_NEAR(farthest, 0.15F, 0.15F) << sim::name_of(shape);
  }
}

TEST(Scene, AFoeOnAHillStandsOnItsTop) {
  Screen screen;
  screen.state.terrain.islands[0].ground = Ground::hill;
  screen.add_dummy({2.5F, 0});
  screen.begin();
  screen.draw();
  const auto figures = drawn(
      screen.frame, [](const Batch& batch) { return batch.finish.material == Material::toon; });
  EXPECT_FLOAT_EQ(figures.back().place.origin.y, hill.height);
}

TEST(Scene, APadShowsItsPriceOnlyWhileHeIsNear) {
  Screen screen({.level = 2});
  const Plot& plot = screen.state.plots.front();
  const std::string price = std::to_string(plot_price(screen.state, plot).value());
  screen.state.plots.resize(1);
  for (const float metres : {2.5F, 8.0F}) {
    screen.state.hero.at.position = plot.pad + Vec2{metres, 0};
    screen.begin();
    screen.draw();
    EXPECT_EQ(screen.reads(price), metres < 3);
  }
}

TEST(Scene, FellingNippersThrowsNoRagdollsOrNumbersAndDoesNotPausePlay) {
  Screen screen;
  for (int foe = 0; foe < 3; ++foe) screen.add_dummy({1.5F, 3}, 1, Kind::nipper);
  screen.begin();
  screen.play(tuning::hero.swing_windup + 1);
  ASSERT_EQ(foe_count(screen.state), 0);
  EXPECT_EQ(screen.heard(Sound::pip), 1);
  EXPECT_EQ(screen.view.probe(screen.state).ragdolls, 0);
  EXPECT_TRUE(screen.frame.labels.empty());
  EXPECT_EQ(screen.pace.advance(sim::tick_seconds * 1.01), 1);
}

TEST(Scene, TheNightDarkensAndDawnBringsLightAReveilleAndSleep) {
  Screen screen({.mode = Mode::endless});
  const auto sky_at = [&](int wave) {
    screen.state.wave = wave;
    screen.state.wave_timer = 1;
    screen.begin();
    screen.draw();
    return glm::length(screen.frame.sky.middle);
  };
  const float dusk = sky_at(0);
  EXPECT_LT(sky_at(tuning::endless.last_wave / 2), dusk / 2);
  screen.add_dummy({-4, 3});
  sky_at(tuning::endless.last_wave);
  screen.play(ticks(3));
  ASSERT_TRUE(is_dawn(screen.state));
  EXPECT_GT(glm::length(screen.frame.sky.middle), dusk);
  EXPECT_EQ(screen.heard(Sound::dawn), 1);
  EXPECT_EQ(screen.view.probe(screen.state).ragdolls, 0);
}

TEST(Scene, TheMenuShowsTheChosenHeroOnTheChosenLevel) {
  const State chosen = menu_tableau("7 archer crowned");
  EXPECT_EQ(chosen.setup.level, 7);
  EXPECT_EQ(chosen.hero.kind, HeroKind::archer);
  EXPECT_TRUE(chosen.setup.crowned);
  EXPECT_FALSE(menu_tableau("7 spinner").setup.crowned);
  EXPECT_EQ(menu_tableau("7").hero.kind, HeroKind::swordsman);
}

}  // namespace
}  // namespace bedwars
