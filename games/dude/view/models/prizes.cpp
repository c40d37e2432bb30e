#include "games/dude/view/models/prizes.hpp"

namespace dude {
namespace models::prizes {
namespace {

using clips::Clip;

// Hats belong to outfits, so these keep clear of the head.
constexpr std::array bow_tie{
    cone({0.26, 0.24, 0.1}, {0.25, 0.87, 0.37}, hue::red).rolled(pi / 2).twin(),  // wings
    egg({0.12, 0.12, 0.12}, {0, 0.87, 0.39}, hue::yellow),                        // knot
};
constexpr std::array floatie{
    ring({1.12, 0.24, 1.12}, {0, 0.44, 0}, hue::yellow).sides(16),       // tube
    egg({0.18, 0.3, 0.18}, {0, 0.58, 0.52}, hue::yellow),                // neck
    egg({0.28, 0.26, 0.28}, {0, 0.76, 0.58}, hue::yellow),               // head
    egg({0.18, 0.07, 0.18}, {0, 0.73, 0.74}, hue::orange),               // bill
    egg({0.05, 0.06, 0.05}, {0.08, 0.81, 0.69}, hue::ink).twin(),        // eyes
    cone({0.2, 0.24, 0.12}, {0, 0.5, -0.52}, hue::yellow).turned(-0.7),  // tail
};
constexpr std::array balloon{
    rod({-0.2, 0.55, -0.28}, {-0.66, 1.72, -0.42}, 0.012, hue::white),     // string
    cone({0.1, 0.09, 0.1}, {-0.66, 1.68, -0.42}, hue::red),                // knot
    egg({0.48, 0.56, 0.48}, {-0.69, 2.02, -0.42}, hue::red).sides(12),     // balloon
    egg({0.09, 0.14, 0.05}, {-0.6, 2.13, -0.23}, hue::rose).glowing(0.5),  // gleam
};
constexpr std::array gloves{
    egg({0.34, 0.36, 0.34}, {0.55, 0.43, 0.02}, hue::red).twin(),              // mitts
    egg({0.14, 0.18, 0.14}, {0.47, 0.47, 0.16}, hue::red).twin(),              // thumbs
    drum({0.25, 0.1, 0.25}, {0.478, 0.6, 0}, hue::white).rolled(0.42).twin(),  // cuffs
};
constexpr std::array tutu{
    egg({0.36, 0.08, 0.44}, {0, 0.45, 0.44}, hue::pink).turned(0.2).around(10),  // lower frill
    egg({0.32, 0.08, 0.34}, {0, 0.52, 0.39}, hue::rose).turned(-0.1).around(9),  // upper frill
    ring({0.8, 0.08, 0.74}, {0, 0.56, 0}, hue::white),                           // waistband
};
constexpr std::array wings{
    egg({0.9, 0.26, 0.08}, {0.56, 1.08, -0.44}, hue::white).rolled(0.55).twin(),  // long feathers
    egg({0.76, 0.22, 0.07}, {0.54, 0.88, -0.45}, hue::cream).rolled(0.2).twin(),  // middle ones
    egg({0.56, 0.2, 0.06}, {0.42, 0.72, -0.44}, hue::gold).rolled(-0.2).twin(),   // short ones
};

struct Look {
  Pieces pieces;
  int carrier = bone::chest;
  std::optional<Clip> clip;
  std::string_view cry;
};

constexpr sim::Table<Prize, Look> looks{
    {Prize::bow_tie, {.pieces = bow_tie}},
    {Prize::bow, {.clip = Clip::take_bow, .cry = "Thank you!"}},
    {Prize::star_jumps, {.clip = Clip::star_dance}},
    {Prize::floatie, {.pieces = floatie, .carrier = bone::hips}},
    {Prize::flex, {.clip = Clip::flex, .cry = "Too easy!"}},
    {Prize::balloon, {.pieces = balloon, .carrier = bone::hips}},
    {Prize::robot, {.clip = Clip::robot_dance}},
    {Prize::gloves, {.pieces = gloves, .carrier = bone::left_forearm}},
    {Prize::belly_laugh, {.clip = Clip::belly_laugh, .cry = "Bwa ha ha!"}},
    {Prize::tutu, {.pieces = tutu, .carrier = bone::hips}},
    {Prize::floss, {.clip = Clip::floss_dance}},
    {Prize::tantrum, {.clip = Clip::tantrum, .cry = "Not fair!"}},
    {Prize::wings, {.pieces = wings}},
    {Prize::kicks, {.clip = Clip::kick_dance}}};

}  // namespace
}  // namespace models::prizes

Mesh extra_model(Prize prize) {
  const auto& look = models::prizes::looks[prize];
  return models::worn(look.pieces, look.carrier);
}

std::optional<clips::Clip> clip_of(std::optional<Prize> prize) {
  return prize ? models::prizes::looks[*prize].clip : std::nullopt;
}

std::string_view cry_of(Prize prize) { return models::prizes::looks[prize].cry; }

}  // namespace dude
