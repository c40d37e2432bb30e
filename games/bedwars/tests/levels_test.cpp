#include "../../tests/soak.hpp"
#include "engine/sim/trial.hpp"
#include "field.hpp"

namespace bedwars {
namespace {

template <class Check>
void each_layout(Check check) {
  for (int level = 0; level <= level_count; ++level) {
    const Setup setup = level == 0 ? Setup{.mode = Mode::endless} : Setup{.level = level};
    SCOPED_TRACE(level_of(setup).name);
    check(Rules::start(setup));
  }
  // These have more plots in a nightmare.
  for (int level = 1; level < tuning::buildings[Building::barracks].first_level; ++level) {
    SCOPED_TRACE("nightmare " + std::to_string(level));
    check(Rules::start({.mode = Mode::nightmare, .level = level}));
  }
}

TEST(Levels, ComeInFourBiomesThatEachEndWithABoss) {
  const Menu menu = menu_of({});
  ASSERT_EQ(menu.biomes.size(), 4U);
  for (const BiomeCard& biome : menu.biomes) {
    for (const LevelCard& level : biome.levels) {
      EXPECT_EQ(level.boss, &level == &biome.levels.back()) << level.name;
    }
  }
}

TEST(Levels, NeverGetLessCunning) {
  for (int level = 2; level <= level_count; ++level) {
    EXPECT_GE(campaign_level(level).cunning, campaign_level(level - 1).cunning) << level;
  }
}

TEST(Levels, StartHimAloneAndOutOfEveryGuardsSight) {
  each_layout([](const State& state) {
    EXPECT_EQ(squad_size(state), 0);
    for (const Unit& guard : state.units) {
      EXPECT_GT(sim::distance(guard.at.position, state.hero.at.position), tuning::foes.sight);
    }
  });
}

/// Points all round an island, this far inland.
std::vector<Vec2> round_the_shore(const Island& island, int count, float inland) {
  std::vector<Vec2> points;
  for (int step = 0; step < count; ++step) {
    const Vec2 way = sim::from_heading(sim::tau * step / count);
    points.push_back(island.centre + way * (shore_toward(island, way) - inland));
  }
  return points;
}

TEST(Levels, HaveSkyBetweenEveryTwoIslandsAndNoBridgeOverAThird) {
  each_layout([](const State& state) {
    const auto& islands = state.terrain.islands;
    for (int index = 0; index < static_cast<int>(islands.size()); ++index) {
      for (const Vec2& point : round_the_shore(islands[index], 36, -1.5F)) {
        for (const Island& other : islands) {
          EXPECT_TRUE(&other == &islands[index] || offshore(other, point) > 0) << index;
        }
        for (const Bridge& bridge : state.terrain.bridges) {
          EXPECT_TRUE(bridge.near == index || bridge.far == index || !bridge.carries(point))
              << index;
        }
      }
    }
  });
}

TEST(Levels, HaveEveryPlotOnClearLandAndEveryPlannedBoulderAndPool) {
  each_layout([](const State& state) {
    for (const Plot& plot : state.plots) {
      EXPECT_EQ(footing_at(state.terrain, plot.pad, tuning::hero.radius).position, plot.pad);
      EXPECT_GT(sim::distance(plot.pad, state.hero.at.position), tuning::defence.pad_radius);
      for (const Plot& other : state.plots) {
        EXPECT_TRUE(&other == &plot ||
                    !sim::within(plot.pad, other.pad, 2 * tuning::defence.pad_radius));
      }
    }
    for (std::size_t index = 0; index < state.terrain.islands.size(); ++index) {
      const IslandPlan& plan = level_of(state.setup).islands[index];
      EXPECT_EQ(sim::count_if(state.terrain.islands[index].obstacles,
                              [](const Obstacle& one) {
                                return sim::is_among(one.kind, ObstacleKind::boulder,
                                                     ObstacleKind::pool);
                              }),
                plan.boulders + plan.pools);
    }
  });
}

TEST(Levels, BringEachBuildingInAtItsLevel) {
  for (const Building kind : sim::all_of<Building>) {
    const auto has_it = [&](int level) {
      return sim::any(Rules::start({.level = level}).plots,
                      [&](const Plot& plot) { return plot.kind == kind; });
    };
    EXPECT_FALSE(has_it(tuning::buildings[kind].first_level - 1));
    EXPECT_TRUE(has_it(tuning::buildings[kind].first_level));
  }
}

/// Ferries ply meanwhile, and carry him.
bool can_walk(State state, Vec2 from, const Footing& to, float radius) {
  constexpr float stride = 0.1F;
  state.units.clear();
  Events events;
  Battle battle(state, events);
  Footing& walker = state.hero.at = footing_at(state.terrain, from, radius);
  const bool ferries = sim::any(
      state.terrain.bridges, [](const Bridge& bridge) { return bridge.kind == Crossing::ferry; });
  for (int strides = walk_length(state.terrain, walker, to) * 2 / stride + ticks(12); strides > 0;
       --strides) {
    ++state.clock;
    if (ferries) run_crossings(battle);
    walker.position += way_to(state.terrain, walker, to, radius) * stride;
    confine(state.terrain, walker, radius);
    if (sim::within(walker.position, to.position, tuning::beds.radius + radius + 0.3F)) return true;
  }
  return false;
}

TEST(Levels, LetAnyFoeWalkFromAnyShoreToTheFirstAndTheLastBed) {
  each_layout([](const State& state) {
    for (const Island& island : state.terrain.islands) {
      for (const Vec2& from : round_the_shore(island, games::sized(3, 40), 0.7F)) {
        for (const Bed& to : {state.home(), state.beds.back()}) {
          for (const float radius : {tuning::troops[Kind::nipper].radius, tuning::widest_troop}) {
            EXPECT_TRUE(can_walk(state, from, to.at, radius))
                << from.x << ", " << from.y << " to island " << to.at.island << ", radius "
                << radius;
          }
        }
      }
    }
  });
}

TEST(Levels, LetABossWalkFromAnyBedToAnyOther) {
  each_layout([](const State& state) {
    if (!level_of(state.setup).boss && state.setup.mode != Mode::endless) return;
    for (const Bed& from : state.beds) {
      for (const Bed& to : state.beds) {
        EXPECT_TRUE(can_walk(state, from.at.position, to.at, tuning::widest_boss))
            << "island " << from.at.island << " to " << to.at.island;
      }
    }
  });
}

TEST(Levels, HoldNoFoeWiderThanTheSearchForFoesAllows) {
  for (const Kind kind : sim::all_of<Kind>) {
    EXPECT_LE(tuning::troops[kind].radius,
              is_boss(kind) ? tuning::widest_boss : tuning::widest_troop);
  }
}

int cost_of(const Upgrades& upgrades) {
  Profile profile;
  profile.gold.add(never);
  int cost = 0;
  for (const Upgrade upgrade : sim::all_of<Upgrade>) {
    for (int& rank = profile.upgrades[upgrade]; rank < upgrades[upgrade]; ++rank) {
      cost += buy_upgrade(profile, upgrade, rank)->price.value();
    }
  }
  return cost;
}

TEST(Levels, ArePractisedWithNoMoreUpgradesThanWinningThoseBeforeWouldBuy) {
  constexpr double tolerance = 1.1;
  int earned = 0;
  const int last = games::sized(4, level_count);
  for (int level = 1; level < last; ++level) {
    State end;
    for (std::uint32_t seed = 1; seed <= 8 && end.ending != Ending::victory; ++seed) {
      const auto setup = Rules::practice({"campaign", std::to_string(level), seed});
      end = sim::play_out<Rules>(*setup, sim::Skill::expert).state;
    }
    ASSERT_EQ(end.ending, Ending::victory) << "level " << level;
    earned += gold_carried_home(end);
    EXPECT_LE(cost_of(typical_upgrades(level + 1)), earned * tolerance) << "after level " << level;
  }
  EXPECT_GE(cost_of(typical_upgrades(last)), earned / 2);
}

}  // namespace
}  // namespace bedwars
