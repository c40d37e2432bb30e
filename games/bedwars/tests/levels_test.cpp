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
}

TEST(Levels, ComeInThreeBiomesThatEachEndWithABoss) {
  const Menu menu = menu_of({});
  ASSERT_EQ(menu.biomes.size(), 3U);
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

TEST(Levels, HaveSkyBetweenEveryTwoIslands) {
  each_layout([](const State& state) {
    const Terrain& islands = state.terrain;
    for (std::size_t a = 0; a < islands.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        EXPECT_GT(sim::distance(islands[a].centre, islands[b].centre),
                  islands[a].radius + islands[b].radius + 2)
            << "islands " << b << " and " << a;
      }
    }
  });
}

TEST(Levels, HaveNoBridgeThatCrossesAThirdIsland) {
  each_layout([](const State& state) {
    const Terrain& islands = state.terrain;
    for (std::size_t from = 0; from < islands.size(); ++from) {
      for (const std::size_t to : islands[from].neighbours) {
        const Span span = span_between(islands[from], islands[to]);
        for (std::size_t third = 0; third < islands.size(); ++third) {
          if (third == from || third == to) continue;
          const Vec2 centre = islands[third].centre;
          EXPECT_GT(sim::distance(centre, sim::nearest_on_segment(centre, span.from, span.to)),
                    islands[third].radius + bridge_half_width)
              << "bridge " << from << " to " << to << ", island " << third;
        }
      }
    }
  });
}

bool can_walk(const Terrain& terrain, const Footing& from, const Footing& to, float radius) {
  constexpr float stride = 0.1F;
  Footing walker = footing_at(terrain, from.position, radius);
  for (int strides = walk_length(terrain, from, to) * 2 / stride; strides > 0; --strides) {
    walker.position += way_to(terrain, walker, to) * stride;
    confine(terrain, walker, radius);
    if (sim::within(walker.position, to.position, tuning::beds.radius + radius + 0.3F)) return true;
  }
  return false;
}

TEST(Levels, LetTheSmallestAndTheLargestWalkFromAnyBedToAnyOther) {
  each_layout([](const State& state) {
    std::vector<Bed> beds = state.beds;
    beds.push_back(state.home);
    const bool has_boss = level_of(state.setup).boss || state.setup.mode == Mode::endless;
    const float widest = has_boss ? tuning::widest_boss : tuning::widest_troop;
    for (const Bed& from : beds) {
      for (const Bed& to : beds) {
        if (&from == &to) continue;
        for (const float radius : {tuning::troops[Kind::ally].radius, widest}) {
          EXPECT_TRUE(can_walk(state.terrain, from.at, to.at, radius))
              << "island " << from.at.island << " to " << to.at.island << ", radius " << radius;
        }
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
      cost += buy_upgrade(profile, {upgrade, rank})->price.value();
    }
  }
  return cost;
}

TEST(Levels, ArePractisedWithNoMoreUpgradesThanWinningThoseBeforeWouldBuy) {
  constexpr double tolerance = 1.1;
  int earned = 0;
  for (int level = 1; level < level_count; ++level) {
    State end;
    for (std::uint32_t seed = 1; seed <= 8 && end.ending != Ending::victory; ++seed) {
      const auto setup = Rules::practice({"campaign", std::to_string(level), seed});
      end = sim::play_out<Rules>(*setup, sim::Skill::expert).state;
    }
    ASSERT_EQ(end.ending, Ending::victory) << "level " << level;
    earned += gold_carried_home(end);
    EXPECT_LE(cost_of(typical_upgrades(level + 1)), earned * tolerance) << "after level " << level;
  }
  EXPECT_GE(cost_of(typical_upgrades(level_count)), earned / 2);
}

}  // namespace
}  // namespace bedwars
