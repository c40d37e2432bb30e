#include "games/reversi/view/table/table.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "engine/scene/stillness.hpp"
#include "games/reversi/sound/sounds.hpp"

namespace reversi {
namespace {

using scene::Vec2;

constexpr int settling_ticks = sim::ticks(1.25);
constexpr int finale_ticks = sim::ticks(2.5);
constexpr float board_end = table::board_reach * table::tile_depth;
constexpr Board full_board{.yellow = 0xFFFF'FFFF'FFFF'0000, .blue = 0xFFFF};
constexpr Move opening{square_at(5, 4), bit(square_at(4, 4))};

class ReversiTable : public testing::Test {
 protected:
  ReversiTable() { show_on({390, 844}, {0, 0.25F, 1, 0.5F}); }

  void show_on(const scene::Viewport& viewport, const scene::Window& window) {
    frame.viewport = viewport;
    table.fit(window);
  }

  void run(int ticks) {
    for (; ticks > 0; --ticks) table.animate();
  }

  /// Whether the picture differs from the last.
  bool draw(float blend = 1) {
    frame.clear_picture();
    table.draw(blend);
    return stillness.moved(frame);
  }

  bool is_still() {
    draw(0);
    bool moved = draw(0.37F);
    for (int tick = 0; tick < 3; ++tick) {
      run(1);
      moved = draw(0.81F) || moved;
    }
    return !moved;
  }

  /// The marbles as they are drawn. One that shows both colours is on both sides.
  Board drawn_board() {
    draw();
    Board board{.yellow = 0, .blue = 0};
    for (const scene::Batch& batch : frame.batches) {
      if (batch.finish.material != scene::Material::glass) continue;
      for (const scene::Instance& instance : batch.instances) {
        const Vec2 tile = scene::flat(instance.place.origin / table::board_stretch) + 4.0F;
        for (const Side side : {Side::yellow, Side::blue}) {
          if (glm::distance(instance.style.tint, scene::rgb(table::color_of(side))) > 0.01F)
            continue;
          (side == Side::yellow ? board.yellow : board.blue) |=
              bit(square_at(static_cast<int>(tile.x), static_cast<int>(tile.y)));
        }
      }
    }
    return board;
  }

  std::vector<float> pitches_of(Sound sound) const {
    std::vector<float> pitches;
    for (const scene::Cue& cue : frame.cues) {
      if (cue.sound == static_cast<int>(sound)) pitches.push_back(cue.pitch);
    }
    return pitches;
  }

  scene::Frame frame;
  scene::Effects effects{frame};
  Table table{effects};
  scene::Stillness stillness;
};

TEST_F(ReversiTable, EverythingComesToRest) {
  const std::function<void()> calls[] = {
      [&] { table.deal(full_board); },
      [&] { table.play(Side::blue, {63, full_board.yellow}, 30, false); },
      [&] { table.rearrange({}); },
      [&] { table.mark({.legal = 0xFF, .preview = opening, .cursor = 3, .advice = opening}); },
      [&] { table.mark({.last = 27, .played = opening, .erred = true}); },
      [&] { table.refuse(0); },
      [&] { table.pass(Side::blue, true); },
      [&] { table.fit({0.1F, 0.1F, 0.6F, 0.4F}); },
  };
  for (const auto& call : calls) {
    call();
    run(2);
    EXPECT_FALSE(is_still()) << &call - calls;
    run(settling_ticks - 5);
    EXPECT_TRUE(is_still()) << &call - calls;
  }
  table.celebrate(Side::yellow);
  run(finale_ticks);
  EXPECT_TRUE(is_still());
}

TEST_F(ReversiTable, ATapAnywhereInATilePicksIt) {
  for (const scene::Viewport& viewport : {scene::Viewport{844, 390}, {390, 844}, {1920, 1080}}) {
    show_on(viewport, {0.3F, 0.1F, 0.7F, 0.8F});
    const Vec2 before_drawing = table.pixel_of(9);
    draw();
    EXPECT_EQ(table.pixel_of(9), before_drawing);
    const scene::Lens lens(frame.camera, viewport);
    for (Square square = 0; square < square_count; ++square) {
      for (const Vec2& corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}, Vec2{0, 0}}) {
        const Vec2 pixel = lens.project(Table::place_of(square) +
                                        scene::lift(corner * 0.49F) * table::board_stretch);
        const Vec2 tile = glm::floor(table.tile_under(pixel).value_or(Vec2{-1}));
        EXPECT_EQ(tile, Vec2(column_of(square), row_of(square)));
      }
    }
  }
}

TEST_F(ReversiTable, ItFillsAPhonesWidthWithTilesThatAFingerCanHit) {
  draw();
  const scene::Lens lens(frame.camera, frame.viewport);
  EXPECT_NEAR(lens.project({-table::board_reach, 0, board_end}).x, 0, 0.5F);
  EXPECT_NEAR(lens.project({table::board_reach, 0, board_end}).x, 390, 0.5F);
  EXPECT_GE(table.pixel_of(1).x - table.pixel_of(0).x, 44);
  EXPECT_GE(table.pixel_of(8).y - table.pixel_of(0).y, 44);
}

TEST_F(ReversiTable, NoMarbleHidesTheTileBehindItOnAPhone) {
  draw();
  const scene::Lens lens(frame.camera, frame.viewport);
  const scene::Vec3 sight = scene::unit(frame.camera.target - frame.camera.eye);
  const scene::Vec3 up_the_screen = glm::cross(scene::Vec3{1, 0, 0}, sight);
  for (Square square = 0; square < square_count; ++square) {
    const scene::Vec3 crown =
        Table::place_of(square) + table::marble_rest + up_the_screen * table::marble_radius;
    EXPECT_EQ(std::floor(table.tile_under(lens.project(crown))->y), row_of(square));
  }
}

TEST_F(ReversiTable, OnlyBlueMarblesWearBands) {
  table.deal(full_board);
  run(settling_ticks);
  draw();
  Bits banded = 0;
  for (const scene::Batch& batch : frame.batches) {
    if (batch.finish.material != scene::Material::glass || batch.finish.casts_shadow) continue;
    for (const scene::Instance& bands : batch.instances) {
      const Vec2 tile = scene::flat(bands.place.origin / table::board_stretch) + 4.0F;
      banded |= bit(square_at(static_cast<int>(tile.x), static_cast<int>(tile.y)));
    }
  }
  EXPECT_EQ(banded, full_board.blue);
}

TEST_F(ReversiTable, ItFillsTheHeightOfAWindowToOneSide) {
  show_on({1920, 1080}, {0.05F, 0.2F, 0.5F, 0.7F});
  draw();
  const scene::Lens lens(frame.camera, frame.viewport);
  EXPECT_NEAR(lens.project({0, 0, -board_end}).y, 216, 1);
  EXPECT_NEAR(lens.project({0, 0, board_end}).y, 972, 1);
}

TEST_F(ReversiTable, AnyScreenGivesAFiniteCamera) {
  const float odd[] = {NAN, INFINITY, -1, 0, 1, 8000};
  for (const float width : odd) {
    for (const float height : odd) {
      for (const float share : odd) {
        show_on({width, height}, {share, share, share, share});
        run(1);
        draw();
        const Vec2 pixel = table.pixel_of(63);
        const Vec2 tile = table.tile_under({share, 0}).value_or(Vec2{});
        EXPECT_TRUE(std::isfinite(glm::length(frame.camera.eye) + frame.camera.field_of_view +
                                  pixel.x + pixel.y + tile.x + tile.y));
      }
    }
  }
}

TEST_F(ReversiTable, AFullBoardInItsFinaleKeepsToTheDrawLimits) {
  table.deal(full_board);
  run(settling_ticks);
  table.mark({.cursor = 0, .last = 1});
  table.celebrate(Side::yellow);
  run(45);
  draw();
  int calls = 0;
  std::size_t triangles = 0;
  for (const scene::Batch& batch : frame.batches) {
    const int passes = batch.finish.casts_shadow ? 2 : 1;
    calls += batch.instances.empty() ? 0 : passes;
    triangles += batch.instances.size() * batch.mesh.triangles() * passes;
  }
  EXPECT_LE(calls, 100);
  EXPECT_LE(triangles, 200'000U);
}

TEST_F(ReversiTable, HoweverItIsInterruptedItEndsAtTheRightBoard) {
  sim::Random random;
  const auto some_bits = [&] {
    Bits bits = 0;
    for (int left = 24; left > 0; --left) bits |= bit(random.below(square_count));
    return bits;
  };
  Board board{.yellow = 0, .blue = 0};
  for (int round = 0; round < 60; ++round) {
    for (int call = 0; call < 8; ++call) {
      const Move move{random.below(square_count), some_bits()};
      const int choice = random.below(6);
      if (choice == 0) table.celebrate(Side::blue);
      if (choice == 1) table.mark({.preview = move});
      if (choice == 2 || choice == 3) {
        board = {.yellow = move.flips, .blue = some_bits() & ~move.flips};
        choice == 2 ? table.deal(board) : table.rearrange(board);
      } else {
        const Side side = random.below(2) == 0 ? Side::yellow : Side::blue;
        table.play(side, move, 10, false);
        (side == Side::yellow ? board.yellow : board.blue) |= move.flips | bit(move.square);
        (side == Side::yellow ? board.blue : board.yellow) &= ~board.discs(side);
      }
      run(random.below(20));
    }
    table.mark({});
    run(settling_ticks);
    ASSERT_EQ(drawn_board(), board) << round;
    ASSERT_TRUE(is_still()) << round;
  }
}

TEST_F(ReversiTable, ACapturedMarbleShowsBothColoursAsItRolls) {
  table.deal({});
  run(settling_ticks);
  table.play(Side::yellow, opening, 0, false);
  run(18);
  const Board rolling = drawn_board();
  EXPECT_EQ(rolling.yellow & rolling.blue, opening.flips);
}

TEST_F(ReversiTable, EachFlipOfALineChimesHigherUnlessTheMoveIsQuiet) {
  table.deal({.yellow = bit(7), .blue = 0x7E});
  table.play(Side::yellow, {0, 0x7E}, 0, false);
  run(settling_ticks);
  const std::vector<float> chimes = pitches_of(Sound::flip);
  EXPECT_EQ(chimes.size(), 6U);
  EXPECT_EQ(std::adjacent_find(chimes.begin(), chimes.end(), std::greater_equal{}), chimes.end());
  EXPECT_EQ(pitches_of(Sound::place).size(), 1U);
  EXPECT_EQ(pitches_of(Sound::corner).size(), 1U);

  frame.cues.clear();
  table.play(Side::blue, {7, 0x7E}, 0, true);
  run(settling_ticks);
  EXPECT_TRUE(frame.cues.empty());
}

TEST_F(ReversiTable, WithReducedMotionNoMarbleLeavesItsPlace) {
  frame.viewport.reduced_motion = true;
  table.deal({});
  run(settling_ticks);
  table.refuse(0);
  table.pass(Side::blue, false);
  table.play(Side::yellow, opening, 0, false);
  for (int tick = 0; tick < 40; ++tick) {
    run(1);
    draw();
    for (const scene::Batch& batch : frame.batches) {
      if (batch.finish.material != scene::Material::glass || batch.finish.casts_shadow) continue;
      for (const scene::Instance& bands : batch.instances) {
        const scene::Vec3 moved = (bands.place.origin - table::marble_rest) / table::board_stretch;
        EXPECT_LT(glm::distance(glm::fract(scene::flat(moved)), Vec2{0.5F}), 0.02F);
        EXPECT_LE(moved.y, 0.001F);
      }
    }
  }
}

}  // namespace
}  // namespace reversi
