#include "games/tubbyverse/tools/tools.hpp"

#include <cmath>

#include "games/tubbyverse/tools/design.hpp"
#include "games/tubbyverse/tools/fighter_file.hpp"
#include "games/tubbyverse/tools/palette.hpp"
#include "games/tubbyverse/tools/paper.hpp"
#include "games/tubbyverse/tools/sheets.hpp"

namespace tubbyverse {
namespace {

using namespace creator;

using Answer = sim::Result<sim::Json>;

template <class T>
Answer answer_with(const sim::Result<T>& result) {
  if (!result) return result.error();
  return sim::to_json(*result);
}

template <class Sheet>
Answer answer_with(const sim::Result<Reading<Sheet>>& reading) {
  if (!reading) return reading.error();
  sim::Json json = sim::to_json<Sheet>(*reading);
  json["guesses"] = sim::to_json(reading->guesses);
  json["suggested_name"] = reading->suggested_name;
  return json;
}

Answer run_character(const sim::Json& /*arguments*/, std::string_view bytes) {
  return answer_with(read_character(bytes));
}

Answer run_item(const sim::Json& /*arguments*/, std::string_view bytes) {
  const auto item = read_item(bytes);
  Answer answer = answer_with(item);
  if (item && item->amount && *item->amount == std::floor(*item->amount)) {
    (*answer)["amount"] = static_cast<std::int64_t>(*item->amount);
  }
  return answer;
}

Answer run_design(const sim::Json& /*arguments*/, std::string_view bytes) {
  const auto read = read_character(bytes);
  if (!read) return read.error();
  CharacterSheet sheet = *read;
  if (sheet.name.empty()) sheet.name = read->suggested_name;
  if (sheet.type.empty()) sheet.type = sim::name_of(Alignment::neutral);
  const auto [look, element, shape, finisher_shape] = design_of(sheet);
  return fighter_json({{.sheet = sheet,
                        .look = look,
                        .element = element,
                        .shape = shape,
                        .finisher_shape = finisher_shape}});
}

Answer run_design_sheet(const sim::Json& arguments, std::string_view /*bytes*/) {
  const auto sheet = sim::from_json<CharacterSheet>(arguments);
  if (!sheet) return sheet.error();
  return sim::to_json(design_of(*sheet));
}

template <auto read>
Answer run_on_picture(const sim::Json& arguments, std::string_view bytes) {
  const auto size = sim::from_json<PictureSize>(arguments);
  if (!size) return size.error();
  const auto pixels = pixels_of(*size, bytes);
  if (!pixels) return pixels.error();
  return sim::to_json(read(*size, *pixels));
}

Answer run_swatches(const sim::Json& arguments, std::string_view /*bytes*/) {
  const auto colors = sim::from_json<std::vector<std::uint32_t>>(arguments);
  if (!colors) return colors.error();
  return sim::to_json(character_of_colors(*colors));
}

Answer run_fighter(const sim::Json& /*arguments*/, std::string_view bytes) {
  return answer_with(read_fighter(bytes));
}

Answer run_write_fighter(const sim::Json& arguments, std::string_view /*bytes*/) {
  auto fighter = sim::from_json<FighterFile>(arguments);
  if (!fighter) return fighter.error();
  return answer_with(write_fighter(std::move(*fighter)));
}

constexpr sim::Tool creator_tools[] = {
    {.name = "character",
     .summary = "Read a character sheet and print its fields as JSON",
     .most_bytes = most_text_bytes,
     .run = run_character},
    {.name = "item",
     .summary = "Read an item's description and print its fields as JSON",
     .most_bytes = most_text_bytes,
     .run = run_item},
    {.name = "design",
     .summary = "Read a character sheet and print the fighter file that it makes",
     .most_bytes = most_text_bytes,
     .run = run_design},
    {.name = "design_sheet", .run = run_design_sheet},
    {.name = "drawing", .most_bytes = most_picture_bytes, .run = run_on_picture<drawing_in>},
    {.name = "palette",
     .most_bytes = most_picture_bytes,
     .run = run_on_picture<character_of_picture>},
    {.name = "swatches", .run = run_swatches},
    {.name = "fighter",
     .summary = "Check an exported fighter and print it as JSON",
     .most_bytes = most_fighter_file_bytes,
     .run = run_fighter},
    {.name = "write_fighter", .run = run_write_fighter}};

}  // namespace

std::span<const sim::Tool> tools() { return creator_tools; }

}  // namespace tubbyverse
