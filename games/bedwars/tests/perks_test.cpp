// Perks, and the weapons that they evolve into.
#include <set>

#include "field.hpp"

namespace bedwars {
namespace {

Field with(Perk perk, int rank = 1) {
  Field field;
  field.state.hero.perks[perk] = rank;
  return field;
}

TEST(Perks, WhirlwindSometimesHitsWhatIsBehindHim) {
  Field field = with(Perk::whirlwind);
  const int front = field.add_dummy(close);
  const int behind = field.add_dummy({0, 1.9F});
  for (int swings = 0; swings < tuning::perks.whirl_every && field.cut(behind) == 0; ++swings) {
    field.unit(front).at.position = close;
    field.unit(front).shove = {};
    field.swing();
  }
  EXPECT_GT(field.cut(behind), hero_damage(field.state));
  EXPECT_GT(field.count(EventKind::swing), 1);
}

TEST(Perks, LongBladeReachesFarther) {
  Field field = with(Perk::long_blade);
  field.add_dummy(ahead * (hero_reach({}) + tuning::troops[Kind::grunt].radius + 0.1F));
  EXPECT_TRUE(field.run_until(EventKind::unit_hit));
}

TEST(Perks, QuickHandsSwingMoreOftenWithEachRank) {
  int fewer = 0;
  for (int rank = 0; rank <= tuning::top_perk_rank; ++rank) {
    Field field = with(Perk::quick_hands, rank);
    field.add_dummy(ahead * 2.0F, plenty, Kind::king);
    field.run(ticks(10));
    EXPECT_GT(field.count(EventKind::swing), fewer) << rank;
    fewer = field.count(EventKind::swing);
  }
}

TEST(Perks, AShockwaveHitsAFoeBeyondTheSwordOnce) {
  Field field = with(Perk::shockwave);
  field.add_dummy(close);
  const int far = field.add_dummy(ahead * (hero_reach({}) + 2.5F));
  field.swing();
  field.sheathe();
  field.run(tuning::perks.wave_life);
  EXPECT_EQ(field.cut(far), 0);
  EXPECT_EQ(std::count_if(field.events.begin(), field.events.end(),
                          [&](const Event& event) {
                            return event.source == Source::wave && event.subject == far;
                          }),
            1);
}

TEST(Perks, FireBurnsThroughAShieldAndThenGoesOut) {
  Field field = with(Perk::fire_blade);
  const int bearer = field.add_dummy(close, plenty, Kind::shield);
  field.swing();
  field.sheathe();
  field.run(tuning::perks.burn);
  EXPECT_GT(field.hurt(bearer, Source::fire), 0);
  EXPECT_EQ(field.count(EventKind::unit_blocked), 1);
  EXPECT_FALSE(field.run_until(EventKind::unit_hit, {}, ticks(3)));
}

TEST(Perks, FrostSlowsAFoe) {
  const auto gets_to = [](int rank) {
    Field field = with(Perk::frost_blade, rank);
    const int raider = field.add(Kind::raider, {0, 1.2F});
    field.swing();
    field.sheathe();
    field.run(tuning::perks.chill);
    return field.unit(raider).at.position.y;
  };
  EXPECT_LT(gets_to(1), gets_to(0) - 0.5F);
}

TEST(Perks, LightningLeapsFromFoeToFoeButNotOverAWideGap) {
  Field field = with(Perk::lightning, tuning::top_perk_rank);
  const Vec2 leap = ahead * (tuning::perks.lightning_leap - 0.2F);
  field.add_dummy(close);
  const int second = field.add_dummy(close + leap);
  const int third = field.add_dummy(close + leap * 2.0F);
  const int apart = field.add_dummy(close + leap * 4.0F);
  field.swing();
  EXPECT_GT(field.hurt(second, Source::spark), 0);
  EXPECT_GT(field.hurt(third, Source::spark), 0);
  EXPECT_EQ(field.hurt(apart, Source::spark), 0);
}

TEST(Perks, CirclingPillowsBonkWithoutASwing) {
  Field field = with(Perk::pillow_orbit);
  field.sheathe();
  const int foe = field.add_dummy(ahead * tuning::perks.orbit_radius);
  field.run(ticks(3));
  EXPECT_GT(field.hurt(foe, Source::pillow), 0);
}

TEST(Perks, AVampireHealsWithEachFoeDefeated) {
  Field field = with(Perk::vampire);
  field.state.hero.health = 10;
  field.add_dummy(close, 1);
  field.swing();
  EXPECT_FLOAT_EQ(field.state.hero.health, 10 + tuning::perks.vampire_heal);
}

TEST(Perks, PopcornRipplesAlongAFileOfWeakFoes) {
  Field field = with(Perk::popcorn);
  for (int place = 0; place < 5; ++place) {
    field.add_dummy(close + ahead * (tuning::perks.popcorn_radius * place), 0.1F);
  }
  field.swing();
  field.sheathe();
  field.run(5);
  EXPECT_EQ(field.state.foes_defeated, 5);
}

TEST(Perks, SomeOfTheDefeatedTurnCoatOnlyWithThatPerk) {
  const auto joined = [](int rank) {
    Field field = with(Perk::turncoat, rank);
    for (int foe = 0; foe < 100; ++foe) field.add_dummy({20, 0}, 0);
    field.run(1);
    return squad_size(field.state);
  };
  EXPECT_EQ(joined(0), 0);
  EXPECT_GT(joined(1), 0);
}

TEST(Perks, ThePillowCannonFiresFromHisBedsAndNotFromRedOnes) {
  Field field = with(Perk::bed_turret);
  const int by_home = field.add_dummy(field.state.home().at.position + Vec2{4, 0});
  const int by_red_bed = field.add_dummy(field.red_bed().at.position + Vec2{4, 0});
  field.run(tuning::perks.cannon_period * 2);
  EXPECT_GT(field.hurt(by_home, Source::pillow), 0);
  EXPECT_EQ(field.hurt(by_red_bed, Source::pillow), 0);
}

Field with(Evolution weapon) {
  Field field;
  for (const Perk perk : tuning::evolutions[weapon].pair) {
    field.state.hero.perks[perk] = tuning::top_perk_rank;
  }
  field.sheathe();
  return field;
}

TEST(Evolutions, EachHasAPairOfItsOwnAndEveryPerkLeadsToOne) {
  std::set<std::set<Perk>> pairs;
  std::set<Perk> used;
  for (const auto& row : tuning::evolutions.rows) {
    pairs.insert({row.pair[0], row.pair[1]});
    used.insert(row.pair.begin(), row.pair.end());
  }
  EXPECT_EQ(pairs.size(), sim::count_of<Evolution>);
  EXPECT_EQ(used.size(), sim::count_of<Perk>);
}

TEST(Evolutions, ComeWithThePickThatFillsThePair) {
  Field field = with(Evolution::glacier);
  --field.state.hero.perks[Perk::shockwave];
  EXPECT_EQ(picks_short_of(field.state.hero, Evolution::glacier), 1);
  field.add_dummy(ahead * 4.0F);
  EXPECT_FALSE(field.run_until(EventKind::spell_cast, {}, ticks(3)));
  field.state.offer = {Perk::shockwave};
  field.run(1, {.pick = Choice{0, field.state.offer_number}});
  EXPECT_EQ(field.count(EventKind::evolved), 1);
  EXPECT_TRUE(field.run_until(EventKind::spell_cast, {}, ticks(1)));
}

TEST(Evolutions, EachRestsWithNoFoeNearAndHurtsOneWhoIs) {
  for (const Evolution weapon : sim::all_of<Evolution>) {
    SCOPED_TRACE(sim::name_of(weapon));
    Field field = with(weapon);
    EXPECT_FALSE(field.run_until(EventKind::spell_cast, {}, ticks(1)));
    const int foe = field.add_dummy(ahead * tuning::spell_orbit, plenty, Kind::shield);
    field.run(ticks(4));
    EXPECT_GT(field.hurt(foe, Source::spell), hero_damage(field.state) / 2);
  }
}

TEST(Evolutions, ARingHitsEachFoeOnceAsItPasses) {
  Field field = with(Evolution::glacier);
  std::vector<int> foes;
  for (int place = 1; place <= 6; ++place) {
    foes.push_back(field.add_dummy(sim::from_heading(place) * (1.2F * place), plenty, Kind::king));
  }
  field.run(tuning::evolutions[Evolution::glacier].life + 2);
  for (const int foe : foes) {
    EXPECT_FLOAT_EQ(field.hurt(foe, Source::spell),
                    hero_damage(field.state) * tuning::evolutions[Evolution::glacier].share);
    EXPECT_GT(field.unit(foe).chill, 0);
  }
}

TEST(Evolutions, ALullabyWinsOverTheTiredButNoBoss) {
  Field field = with(Evolution::lullaby);
  field.unit(field.add_dummy(ahead * 3.0F)).health = plenty / 4;
  const int boss = field.add_dummy({4, 0}, plenty, Kind::king);
  field.unit(boss).health = plenty / 4;
  field.run(ticks(1.5));
  EXPECT_GE(squad_size(field.state), 1);
  EXPECT_EQ(foe_count(field.state), 1);
  EXPECT_NE(find_boss(field.state), nullptr);
}

}  // namespace
}  // namespace bedwars
