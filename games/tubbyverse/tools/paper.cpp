#include "games/tubbyverse/tools/paper.hpp"

#include <algorithm>
#include <cmath>

#include "games/tubbyverse/tools/colors.hpp"

namespace tubbyverse::creator {
namespace {

/// Squared distances: between neighbours on paper, and between its tints in light and in shadow.
constexpr int paper_step = 21 * 21;
constexpr int paper_tints = 90 * 90;
/// In pixels. Paper goes on beyond a thinner line, such as a ruled one.
constexpr int line_hop = 3;
/// The light is measured in this many cells a side.
constexpr int light_cells = 12;
/// How far below white a pixel's darkest channel is where it starts to show, and where it is solid.
constexpr int faint_ink = 24;
constexpr int solid_ink = 52;

struct Patch : Swatch {
  std::vector<int> places;
};

/// The colour at full brightness, which a shadow leaves alone.
std::uint32_t tint_of(std::uint32_t color) { return lit(color, 0); }

/// The stretches of one tint without an edge that cover 3% of the picture, the lightest first.
std::vector<Patch> patches_of(int width, const std::vector<std::uint32_t>& pixels) {
  const int area = static_cast<int>(pixels.size());
  std::vector<bool> taken(area);
  std::vector<Patch> patches;
  for (int seed = 0; seed < area; ++seed) {
    if (taken[seed] || pixels[seed] >> 24 < 255) continue;
    Patch patch{.places = {seed}};
    while (patch.count < std::ssize(patch.places)) {
      const int at = patch.places[patch.count];
      patch.add(pixels[at]);
      for (const int step : {1, -1, line_hop, -line_hop}) {
        const bool in_row = at % width + step >= 0 && at % width + step < width;
        for (const int next : {in_row ? at + step : -1, at + step * width}) {
          if (next <= seed || next >= area || taken[next] || pixels[next] >> 24 < 255 ||
              color_distance(pixels[at], pixels[next]) > paper_step ||
              color_distance(tint_of(patch.color()), tint_of(pixels[next])) > paper_tints)
            continue;
          taken[next] = true;
          patch.places.push_back(next);
        }
      }
    }
    if (patch.count * 33 > area) patches.push_back(std::move(patch));
  }
  std::stable_sort(patches.begin(), patches.end(), [](const Patch& one, const Patch& other) {
    return lightness_of(one.color()) > lightness_of(other.color());
  });
  return patches;
}

/// Paper, and all that lies between two of its pixels.
struct Page {
  explicit Page(PictureSize size)
      : width(size.width), rows(size.height, {size.width, -1}), columns(width, {size.height, -1}) {}

  void add(const Patch& patch) {
    for (const int at : patch.places) {
      const int x = at % width;
      const int y = at / width;
      rows[y] = {std::min(rows[y].first, x), std::max(rows[y].second, x)};
      columns[x] = {std::min(columns[x].first, y), std::max(columns[x].second, y)};
      paper.push_back(at);
    }
  }
  /// 1 with paper on both sides in its row or its column, and 2 in both.
  int around(int at) const {
    const int x = at % width;
    const int y = at / width;
    return (x >= rows[y].first && x <= rows[y].second) +
           (y >= columns[x].first && y <= columns[x].second);
  }
  /// Of the largest quadrilateral between its farthest points: half the diagonals' cross product.
  int cornered_area() const {
    const auto diagonal = [&](int across, int down) {
      const auto along = [&](int at) { return at % width * across + at / width * down; };
      const auto [from, to] =
          std::minmax_element(paper.begin(), paper.end(),
                              [&](int one, int other) { return along(one) < along(other); });
      return std::pair(*to % width - *from % width, *to / width - *from / width);
    };
    const auto area = [](auto a, auto b) {
      return std::abs(a.first * b.second - a.second * b.first);
    };
    return std::max(area(diagonal(1, 1), diagonal(1, -1)), area(diagonal(1, 0), diagonal(0, 1))) /
           2;
  }

  int width;
  std::vector<std::pair<int, int>> rows;
  std::vector<std::pair<int, int>> columns;
  std::vector<int> paper;
};

/// Divides out the paper's colour, which under the drawing is weighed from the cells nearby.
/// Gives nothing for what is no drawing: a wall or a sky behind a thing, or a flat backdrop.
std::vector<std::uint32_t> ink_on(const Page& page, const std::vector<std::uint32_t>& pixels) {
  const int width = page.width;
  const int area = static_cast<int>(pixels.size());
  const int cell = std::max(width, area / width) / light_cells + 1;
  std::array<Swatch, light_cells * light_cells> cells{};
  const auto cell_of = [&](int at) { return at / width / cell * light_cells + at % width / cell; };
  for (const int at : page.paper) cells[cell_of(at)].add(pixels[at]);
  std::vector<bool> bare(area);
  int plain = 0, mottled = 0;
  for (const int at : page.paper) {
    bare[at] = true;
    mottled += color_distance(pixels[at], cells[cell_of(at)].color()) > paper_step * 2;
    plain += color_distance(pixels[at], pixels[page.paper[0]]) < 36;
  }
  std::vector<std::uint32_t> ink(area);
  int sheet = 0, marks = 0, enclosed = 0, lighter = 0;
  for (int at = 0; at < area; ++at) {
    sheet += page.around(at) > 0;
    if (bare[at] || page.around(at) == 0) continue;
    std::array<float, 4> sums{};
    for (int index = 0; index < std::ssize(cells); ++index) {
      const int x = index % light_cells * cell + cell / 2 - at % width;
      const int y = index / light_cells * cell + cell / 2 - at / width;
      const float square = x * x + y * y + cell * cell / 4.0F;
      const float weight = 1 / (square * square * square);
      for (int i = 0; i < 3; ++i) sums[i] += cells[index].sums[i] * weight;
      sums[3] += cells[index].count * weight;
    }
    const auto level = [&](int i) { return static_cast<std::uint32_t>(sums[i] / sums[3]); };
    const std::uint32_t light = level(0) << 16 | level(1) << 8 | level(2);
    const std::uint32_t color = lit(pixels[at], light);
    const int depth =
        255 - std::min({channel_of(color, 0), channel_of(color, 1), channel_of(color, 2)});
    const std::uint32_t alpha =
        std::clamp((depth - faint_ink) * 255 / (solid_ink - faint_ink), 0, 255);
    ink[at] = alpha << 24 | color;
    marks += alpha > 127;
    enclosed += alpha > 127 && page.around(at) == 2;
    lighter += lightness_of(pixels[at]) > lightness_of(light) * 1.15F;
  }
  const bool backdrop = sheet > area * 0.97F && plain > page.paper.size() * 0.9F;
  const bool cornered = std::abs(sheet - page.cornered_area()) < sheet * 0.22F;
  // Paper is even, it lies all round a drawing, and no ink is lighter than it.
  const float doubt = 1.0F * mottled / page.paper.size() +
                      (0.55F * (marks - enclosed) + 2.0F * lighter) / std::max(marks, 1);
  const bool drawn = marks * 1000 > sheet && doubt < 0.47F;
  const bool central = page.around(area / width / 2 * width + width / 2) > 0 && sheet * 7 > area;
  return !backdrop && cornered && drawn && central ? ink : std::vector<std::uint32_t>();
}

/// The square round all but the outermost specks, with a margin.
std::vector<std::uint32_t> cropped(int width, const std::vector<std::uint32_t>& ink) {
  const int height = static_cast<int>(ink.size()) / width;
  std::vector<int> xs, ys;
  for (int at = 0; at < std::ssize(ink); ++at) {
    if (ink[at] >> 24 > 127) xs.push_back(at % width), ys.push_back(at / width);
  }
  std::sort(xs.begin(), xs.end());
  const std::size_t first = xs.size() / 300, last = xs.size() - 1 - first;
  const int side = std::max(xs[last] - xs[first], ys[last] - ys[first]) * 9 / 8 + 2;
  std::vector<std::uint32_t> square;
  for (int at = 0; at < side * side; ++at) {
    const int x = (xs[first] + xs[last] - side) / 2 + at % side;
    const int y = (ys[first] + ys[last] - side) / 2 + at / side;
    square.push_back(x >= 0 && x < width && y >= 0 && y < height ? ink[y * width + x] : 0);
  }
  return square;
}

}  // namespace

std::vector<std::uint32_t> drawing_in(PictureSize size, const std::vector<std::uint32_t>& pixels) {
  const std::vector<Patch> patches = patches_of(size.width, pixels);
  for (const Patch& paper : patches) {
    // Lamps and brown paper are warm, so a warm tint may be stronger.
    const auto [hue, saturation, value] = hsv_of(paper.color());
    if (value < 0.33F || saturation > (hue > 20 && hue < 65 ? 0.58F : 0.38F)) continue;
    Page page(size);
    page.add(paper);
    // A hard shadow parts the paper, and unlike a grey in the drawing it is not enclosed.
    for (const Patch& other : patches) {
      const int enclosed =
          sim::count_if(other.places, [&](int at) { return page.around(at) == 2; });
      if (enclosed * 2 < other.count && hsv_of(other.color()).value > value * 0.45F &&
          color_distance(tint_of(other.color()), tint_of(paper.color())) < paper_tints)
        page.add(other);
    }
    if (const auto ink = ink_on(page, pixels); !ink.empty()) return cropped(size.width, ink);
  }
  return {};
}

}  // namespace tubbyverse::creator
