#include "games/tubbyverse/tools/palette.hpp"

#include <algorithm>
#include <map>

#include "games/tubbyverse/tools/colors.hpp"
#include "games/tubbyverse/tools/design.hpp"
#include "games/tubbyverse/tools/look_words.hpp"

namespace tubbyverse::creator {
namespace {

struct HueSkill {
  /// In degrees. A row starts where the one before it ends.
  float hue_below = 0;
  std::string_view name;
  Element element{};
  /// The picture's colours choose one of each, in words that `design_of` knows.
  std::string_view species;
  std::string_view weapons;
};

constexpr HueSkill crimson{25, "Crimson Burst", Element::fire, "fox, tiger, kitsune, bear",
                           "katana, axe, club"};
constexpr HueSkill hue_skills[] = {
    crimson,
    {70, "Golden Guard", Element::light, "lion, dog, eagle, leopard", "lantern, spear, hammer"},
    {165, "Verdant Rush", Element::nature, "frog, rabbit, dragon, bear", "staff, axe, spear"},
    {255, "Azure Wave", Element::water, "penguin, wolf, dragon, cat", "spear, katana, fan"},
    {305, "Violet Rift", Element::shadow, "bat, panther, oni, crow", "scythe, staff, katana"},
    {348, "Rose Flash", Element::charm, "rabbit, cat, pig, fox", "fan, handbell, hammer"},
    {360, crimson.name, crimson.element, crimson.species, crimson.weapons}};
constexpr HueSkill colorless_skill{.name = "Silver Gale",
                                   .element = Element::wind,
                                   .species = "wolf, owl, panda, rabbit",
                                   .weapons = "katana, fan, staff"};
constexpr std::string_view picture_hats = "headband, straw hat, helmet, pointed hat, crown, flower";
/// As `lightness_of` gives it. Anything darker runs into the ink outline.
constexpr int least_coat_lightness = 110;
constexpr int least_cloth_lightness = 70;

// Squared distances, as `color_distance` gives them.
/// Between neighbours in a background, and from its usual colour: noise, and a mild gradient.
constexpr int background_step = 55 * 55;
constexpr int background_reach = 130 * 130;
constexpr int same_swatch = 95 * 95;
/// Of the border, for it to count as a plain background.
constexpr float least_plain_share = 0.6F;
/// Of the subject, for a colour to be more than an edge's blur.
constexpr float least_swatch_share = 0.02F;

struct Pixel {
  std::uint32_t color = 0;
  bool opaque = false;
};

/// Groups like colours, commonest first.
std::vector<Swatch> swatches_of(const std::vector<std::uint32_t>& colors) {
  std::map<std::uint32_t, Swatch> cells;
  for (const std::uint32_t color : colors) cells[color & 0xf0f0f0].add(color);
  std::vector<Swatch> fine;
  fine.reserve(cells.size());
  for (const auto& cell : cells) fine.push_back(cell.second);
  const auto commoner = [](const Swatch& one, const Swatch& other) {
    return one.count > other.count;
  };
  std::stable_sort(fine.begin(), fine.end(), commoner);
  std::vector<Swatch> swatches;
  for (const Swatch& cell : fine) {
    const auto distance = [&](const Swatch& swatch) {
      return color_distance(swatch.color(), cell.color());
    };
    const auto nearest = std::min_element(
        swatches.begin(), swatches.end(),
        [&](const Swatch& one, const Swatch& other) { return distance(one) < distance(other); });
    if (nearest == swatches.end() || distance(*nearest) > same_swatch) {
      swatches.push_back(cell);
    } else {
      nearest->add(cell);
    }
  }
  std::stable_sort(swatches.begin(), swatches.end(), commoner);
  return swatches;
}

/// Marks what joins the border and has the border's colour, if the border has one.
std::vector<bool> background_of(const std::vector<Pixel>& pixels, PictureSize size) {
  std::vector<bool> background(pixels.size());
  std::vector<int> border;
  std::vector<std::uint32_t> colors;
  for (int at = 0; at < size.width * size.height; ++at) {
    const int x = at % size.width;
    const int y = at / size.width;
    if (x > 0 && y > 0 && x < size.width - 1 && y < size.height - 1) continue;
    border.push_back(at);
    if (pixels[at].opaque) colors.push_back(pixels[at].color);
  }
  if (colors.empty()) return background;
  const std::uint32_t usual = swatches_of(colors)[0].color();
  const auto plain = [&](int at) {
    return pixels[at].opaque && color_distance(pixels[at].color, usual) <= background_reach;
  };
  if (std::count_if(border.begin(), border.end(), plain) < least_plain_share * border.size())
    return background;
  std::vector<int> open;
  for (const int at : border) {
    if (!plain(at) || color_distance(pixels[at].color, usual) > background_step) continue;
    background[at] = true;
    open.push_back(at);
  }
  while (!open.empty()) {
    const int at = open.back();
    open.pop_back();
    const int x = at % size.width;
    for (const int next : {x > 0 ? at - 1 : -1, x + 1 < size.width ? at + 1 : -1, at - size.width,
                           at + size.width}) {
      if (next < 0 || next >= size.width * size.height || background[next] || !plain(next))
        continue;
      if (color_distance(pixels[at].color, pixels[next].color) > background_step) continue;
      background[next] = true;
      open.push_back(next);
    }
  }
  return background;
}

std::vector<std::uint32_t> subject_of(const std::vector<Pixel>& pixels, PictureSize size) {
  const std::vector<bool> background = background_of(pixels, size);
  std::vector<std::uint32_t> subject;
  std::vector<std::uint32_t> all;
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    if (pixels[at].opaque) all.push_back(pixels[at].color);
    if (pixels[at].opaque && !background[at]) subject.push_back(pixels[at].color);
  }
  // A few stray pixels are noise, and no subject.
  return subject.size() * 200 > all.size() ? subject : all;
}

bool is_colorful(std::uint32_t color) {
  const Hsv hsv = hsv_of(color);
  return hsv.saturation >= 0.15F && hsv.saturation * hsv.value >= 0.1F;
}

const HueSkill& skill_of(const std::vector<std::uint32_t>& colors) {
  const auto found = std::find_if(colors.begin(), colors.end(), is_colorful);
  if (found == colors.end()) return colorless_skill;
  const Hsv hsv = hsv_of(*found);
  // A pale red is pink.
  const bool pink = (hsv.hue < 10 || hsv.hue >= 348) && hsv.saturation < 0.45F && hsv.value > 0.8F;
  const float hue = pink ? 340 : hsv.hue;
  return *std::find_if(std::begin(hue_skills), std::end(hue_skills) - 1,
                       [&](const HueSkill& skill) { return hue < skill.hue_below; });
}

std::string color_name(std::uint32_t color) {
  const Hsv hsv = hsv_of(color);
  if (!is_colorful(color))
    return hsv.value < 0.25F ? "black" : hsv.value > 0.85F ? "white" : "grey";
  if (hsv.hue >= 12 && hsv.hue < 50 && hsv.value < 0.68F) return "brown";
  constexpr Meaning<float> hues_below[] = {{15, "red"},     {42, "orange"}, {70, "yellow"},
                                           {165, "green"},  {190, "teal"},  {255, "blue"},
                                           {305, "purple"}, {348, "pink"},  {360, "red"}};
  const auto* hue = std::find_if(std::begin(hues_below), std::end(hues_below) - 1,
                                 [&](const auto& row) { return hsv.hue < row.is; });
  const char* shade = hsv.value < 0.45F                           ? "dark "
                      : hsv.saturation < 0.4F && hsv.value > 0.7F ? "pale "
                                                                  : "";
  return shade + std::string(hue->words);
}

/// Only the top bits count, so that a picture saved again mostly gives the same fighter.
std::uint32_t pick_of(const std::vector<std::uint32_t>& colors) {
  std::uint32_t pick = 0;
  for (std::size_t at = 0; at < std::min<std::size_t>(colors.size(), 3); ++at) {
    pick = (pick ^ (colors[at] & 0xe0e0e0)) * 2654435761U;
    pick ^= pick >> 15;
  }
  return pick;
}

std::string chosen_from(std::string_view list, std::uint32_t pick) {
  const Texts choices = phrases_of(list);
  return choices[pick % choices.size()];
}

/// The sheet says in words what the look shows, so that it can be edited like any other.
void dress_in(const std::vector<std::uint32_t>& colors, const HueSkill& skill,
              Character& character) {
  const std::uint32_t coat = lightened(colors.empty() ? 0xd5dbe8 : colors[0], least_coat_lightness);
  std::uint32_t cloth = colors.size() > 1 ? lightened(colors[1], least_cloth_lightness) : coat;
  if (color_distance(cloth, coat) < same_swatch) cloth = cloth_for(coat, coat);
  const std::uint32_t trim =
      lightened(colors.size() > 2 ? colors[2] : trim_for(coat, cloth, 0), least_coat_lightness);
  const std::uint32_t pick = pick_of(colors);
  CharacterSheet& sheet = character.sheet;
  sheet.species = chosen_from(skill.species, pick);
  const char* covering = one_of(sheet.species, "eagle penguin crow owl") ? " feathers, "
                         : one_of(sheet.species, "frog dragon oni pig")  ? " skin, "
                                                                         : " fur, ";
  sheet.appearance = color_name(coat) + covering + color_name(cloth) + " clothes, " +
                     color_name(trim) + " trim, scarf, " + chosen_from(picture_hats, pick >> 8) +
                     ", " + chosen_from(skill.weapons, pick >> 16);
  Look& look = character.look;
  look = design_of(sheet).look;
  look.coat = hex_of(paintable(coat));
  look.cloth = hex_of(paintable(cloth));
  look.trim = hex_of(paintable(trim));
  look.eyes = hex_of(eyes_for(coat));
}

}  // namespace

sim::Result<std::vector<std::uint32_t>> pixels_of(PictureSize size, std::string_view bytes) {
  if (std::min(size.width, size.height) < 1 ||
      std::max(size.width, size.height) > most_picture_side) {
    return sim::Error{"The picture must be from 1 to 384 pixels wide and high."};
  }
  const std::size_t needed = static_cast<std::size_t>(size.width) * size.height * 4;
  if (bytes.size() != needed) {
    return sim::Error{"The picture's size needs " + std::to_string(needed) +
                      " bytes of pixels, but it has " + std::to_string(bytes.size()) + "."};
  }
  const auto byte = [&](std::size_t at) -> std::uint32_t {
    return static_cast<unsigned char>(bytes[at]);
  };
  std::vector<std::uint32_t> pixels;
  for (std::size_t at = 0; at < needed; at += 4)
    pixels.push_back(byte(at + 3) << 24 | byte(at) << 16 | byte(at + 1) << 8 | byte(at + 2));
  return pixels;
}

Character character_of_picture(PictureSize size, const std::vector<std::uint32_t>& picture) {
  // A picture that is faint all over is read by its strongest pixels.
  const std::uint32_t strongest = *std::max_element(picture.begin(), picture.end()) >> 24;
  std::vector<Pixel> pixels;
  pixels.reserve(picture.size());
  for (const std::uint32_t pixel : picture)
    pixels.push_back({pixel & 0xffffff, pixel >> 24 > strongest / 2});
  const std::vector<std::uint32_t> subject = subject_of(pixels, size);
  std::vector<std::uint32_t> colors;
  for (const Swatch& swatch : swatches_of(subject)) {
    const bool counts = colors.empty() || swatch.count >= least_swatch_share * subject.size();
    if (counts && colors.size() < most_swatches) colors.push_back(swatch.color());
  }
  return character_of_colors(colors);
}

Character character_of_colors(const std::vector<std::uint32_t>& colors) {
  Character character;
  for (const std::uint32_t color : colors) character.swatches.push_back(hex_of(color));
  const HueSkill& skill = skill_of(colors);
  character.sheet.powers.emplace_back(skill.name);
  character.element = skill.element;
  dress_in(colors, skill, character);
  return character;
}

}  // namespace tubbyverse::creator
