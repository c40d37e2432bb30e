// What a fighter is born with: its head, face, ears, horns, markings, tail and wings.
#include "games/tubbyverse/view/models/wardrobe.hpp"

namespace tubbyverse::models::parts {
namespace {

constexpr float chin = -1.57F;
constexpr Vec2 whole_head[]{{0, chin},    {0.3, chin}, {0.6, chin},   {0.9, chin},
                            {1.2, chin},  {1.5, chin}, {1.8, chin},   {2.12, chin},
                            {2.45, chin}, {2.8, chin}, {3.1416, chin}};
constexpr Vec2 grin[]{{-0.5, 0.1},  {-0.42, -0.45}, {-0.2, -0.88}, {0, -1},
                      {0.2, -0.88}, {0.42, -0.45},  {0.5, 0.1},    {0, -0.04}};
constexpr Vec2 brow[]{{-0.5, -0.4}, {0.02, -0.15}, {0.5, -0.45}, {0.1, 0.55}, {-0.44, 0.4}};
constexpr Vec2 shut_eye[]{{-0.5, 0.5},  {-0.3, -0.35}, {0, -0.6},
                          {0.3, -0.35}, {0.5, 0.5},    {0, 0.2}};
constexpr Vec2 wedge[]{{-0.5, 0}, {0, -1}, {0.5, 0}};
constexpr Vec2 petal[]{{-0.36, 0}, {0.36, 0},     {0.5, 0.3}, {0.32, 0.68},
                       {0, 1},     {-0.32, 0.68}, {-0.5, 0.3}};
constexpr Vec2 fin[]{{-0.15, 0}, {0.15, 0},    {0.55, 0.7}, {0.2, 0.62},
                     {0, 1},     {-0.2, 0.62}, {-0.55, 0.7}};
constexpr Vec2 fluke[]{{0, -0.1}, {0.4, 0.3}, {0.55, 1}, {0, 0.55}, {-0.55, 1}, {-0.4, 0.3}};
constexpr Vec2 bird_wing[]{{0, -0.1},    {0.3, -0.3},  {0.4, -0.12}, {0.66, -0.2},
                           {0.66, 0.03}, {0.95, 0.08}, {0.86, 0.27}, {1.12, 0.58},
                           {0.6, 0.52},  {0.3, 0.4},   {0, 0.1}};
constexpr Vec2 bat_wing[]{{0, -0.12},   {0.2, -0.08}, {0.4, -0.3},  {0.52, -0.02}, {0.8, -0.14},
                          {0.82, 0.14}, {1.15, 0.2},  {0.58, 0.56}, {0, 0.08}};

constexpr Part head[]{
    cap(whole_head, 0, fur),
    plate(shut_eye, at({0.19, 0.01, 0.0135}, ink, {0.2, 0.055, 0}).on_face().twin()),
    spot(oval({0.225, 0.265}, {0.19, 0.028, 0.019}, ink).sides(14).twin().on(bone::eyes)),
    spot(oval({0.19, 0.215}, {0.188, 0.017, 0.022}, paper).sides(14).twin().on(bone::eyes)),
    spot(oval({0.15, 0.195}, {0.172, 0.02, 0.025}, iris).sides(12).twin().on(bone::eyes)),
    spot(oval({0.1, 0.14}, {0.168, 0.028, 0.028}, ink).twin().on(bone::eyes)),
    spot(oval({0.06, 0.065}, {-0.195, 0.068, 0.031}, paper)
             .sides(8)
             .row(2, {0.34, 0, 0})
             .on(bone::eyes)),
    plate(brow, at({0.2, 0.215, 0.03}, dye(Dye::hair, 0xb0a8b8), {0.18, 0.06, 0})
                    .on_face()
                    .twin()
                    .on(bone::brows)),
    plate(grin, at({0, -0.145, 0.026}, 0x5a1f33, {0.19, 0.095, 0}).on_face().on(bone::mouth)),
    spot(oval({0.09, 0.04}, {0, -0.208, 0.03}, 0xff7f8e).sides(8).on(bone::mouth))};

constexpr Part cheeks =
    spot(oval({0.13, 0.075}, {0.31, -0.14, 0.012}, dye(Dye::coat, 0xffb4b0)).twin());
constexpr Part muzzle = spot(oval({0.46, 0.3}, {0, -0.17, 0.011}, belly).sides(14));

constexpr Part plain_face[]{
    cheeks, lens({0.085, 0.07, 0.05}, {0, -0.075, 0}, dye(Dye::coat, 0xffe0d8)).sides(6).on_face()};
constexpr Part whiskers[]{muzzle,
                          plate(wedge, at({0, -0.06, 0.03}, 0xff7f9a, {0.095, 0.06, 0}).on_face()),
                          plate(wedge, at({0.43, -0.09, 0.016}, ink, {0.028, 0.16, 0})
                                           .rolled(-1.45)
                                           .row(2, {-0.01, -0.065, 0})
                                           .on_face()
                                           .twin()),
                          cone({0.2, 0.2, 0.16}, {0.4, 1.42, 0.1}, fur)
                              .sides(5)
                              .rolled(-1.6)
                              .row(2, {-0.04, -0.1, 0})
                              .twin()};  // ruff
constexpr Part snout[]{spot(oval({0.38, 0.34}, {0.225, -0.005, 0.009}, dye(Dye::coat, 0xb0b0b8))
                                .rolled(-0.5)
                                .sides(12)
                                .twin()),
                       spot(oval({0.5, 0.3}, {0, -0.2, 0.013}, belly).sides(14)),
                       egg({0.28, 0.15, 0.2}, {0, 1.405, 0.41}, belly).sides(10),
                       egg({0.115, 0.08, 0.08}, {0, 1.45, 0.5}, ink),
                       egg({0.26, 0.24, 0.26}, {0.37, 1.34, 0.12}, fur).twin()};
constexpr Part beak[]{cheeks,
                      strand(rod({0, 1.42, 0.38}, {0, 1.35, 0.7}, 0.11, 0xffa826).sides(7),
                             {0, 1.44, 0.5}, {0, 1.43, 0.64}, 0.085, 0.015),
                      egg({0.17, 0.1, 0.28}, {0, 1.3, 0.43}, 0xe9821f).sides(6)};
constexpr Part tusks[]{
    lens({0.14, 0.085, 0.06}, {0, -0.07, 0}, dye(Dye::coat, 0xe0d0d0)).sides(6).on_face(),
    strand(rod({0.12, 1.27, 0.35}, {0.19, 1.43, 0.47}, 0.042, paper).twin(), {0.14, 1.28, 0.44},
           {0.18, 1.34, 0.47}, 0.038, 0.01),
    plate(wedge, at({0.43, -0.1, 0.016}, ink, {0.07, 0.15, 0}).rolled(-1.7).on_face().twin())};
constexpr Part frog[]{spot(oval({0.66, 0.3}, {0, -0.25, 0.014}, belly).sides(14)), cheeks,
                      egg({0.4, 0.42, 0.4}, {0.26, 1.82, 0.2}, fur).sides(10).twin(),
                      plate(shut_eye, at({0.26, 1.81, 0.402}, ink, {0.2, 0.055, 0}).twin()),
                      spot(oval({0.025, 0.035}, {0.045, -0.02, 0.014}, ink).sides(5).twin())};
constexpr Part pig[]{cheeks, drum({0.25, 0.14, 0.17}, {0, 1.41, 0.45}, blush).sides(10).upright(),
                     spot(at({0.05, 1.41, 0.525}, 0x8a3550, {0.05, 0.08, 1}).twin())};
constexpr Part skull[]{
    spot(oval({0.46, 0.6}, {0.18, -0.02, 0.012}, ivory).sides(14).twin()),
    spot(oval({0.29, 0.31}, {0.195, 0.02, 0.016}, ink).sides(12).twin()),
    plate(wedge, at({0, -0.125, 0.022}, ink, {0.08, 0.08, 0}).rolled(pi).on_face()),
    box({0.075, 0.12, 0.07}, {-0.12, 1.22, 0.36}, paper).row(4, {0.08, 0, 0})};
constexpr Part robot[]{
    spot(oval({0.31, 0.31}, {0.19, 0.025, 0.009}, 0x7df3ff).glowing().twin()),
    spot(oval({0.44, 0.2}, {0, -0.21, 0.011}, steel).sides(6)),
    drum({0.26, 0.12, 0.26}, {0.47, 1.47, 0}, iron).rolled(pi / 2).twin(),
    lens({0.07, 0.07, 0.04}, {-0.12, 0.33, 0}, steel).sides(4).row(3, {0.12, 0, 0}).on_face()};

constexpr Piece ear(const Piece& piece) { return piece.twin().on(bone::left_ear); }
constexpr Part small_ears[]{egg({0.14, 0.2, 0.12}, {0.48, 1.48, 0.02}, fur).twin()};
constexpr Part round_ears[]{
    ear(egg({0.36, 0.36, 0.17}, {0.46, 1.8, 0.08}, fur).sides(10).turned(-0.3)),
    spot(ear(at({0.475, 1.84, 0.162}, belly, {0.19, 0.19, 1}).turned(-0.3)))};
constexpr Part cat_ears[]{
    plate(petal, ear(at({0.25, 1.74, 0.06}, fur, {0.37, 0.47, 0.15}).turned(-0.1, 0, -0.42))),
    plate(petal, ear(at({0.285, 1.83, 0.133}, blush, {0.19, 0.27, 0}).turned(-0.1, 0, -0.42)))};
constexpr Part fox_ears[]{
    plate(petal, ear(at({0.24, 1.72, 0.05}, fur, {0.42, 0.66, 0.15}).turned(-0.1, 0, -0.45))),
    plate(petal, ear(at({0.285, 1.82, 0.122}, belly, {0.23, 0.36, 0}).turned(-0.1, 0, -0.45))),
    plate(petal, ear(at({0.44, 2.13, 0.01}, dark_fur, {0.25, 0.23, 0.17}).turned(-0.1, 0, -0.45)))};
constexpr Part rabbit_ears[]{
    ear(egg({0.26, 0.82, 0.14}, {0.28, 2.16, 0}, fur).sides(9).turned(-0.12, 0, -0.2)),
    spot(ear(at({0.285, 2.19, 0.072}, blush, {0.12, 0.5, 1}).turned(-0.12, 0, -0.2)))};
constexpr Part floppy_ears[]{
    strand(ear(rod({0.33, 1.8, 0.02}, {0.6, 1.38, 0.04}, 0.07, dark_fur).sides(8)),
           {0.55, 1.9, 0.02}, {0.62, 1.62, 0.03}, 0.115, 0.11)};
constexpr Part pointed_ears[]{
    plate(petal, at({0.41, 1.48, 0.06}, fur, {0.22, 0.38, 0.09}).turned(0, 0.25, -1.15).twin())};
constexpr Part fin_ears[]{
    plate(fin, at({0.4, 1.5, 0.03}, trim, {0.42, 0.42, 0.06}).turned(0, 0.4, -1.25).twin())};

constexpr Part oni_horns[]{
    strand(rod({0.2, 1.78, 0.19}, {0.33, 2.25, 0.2}, 0.1, ivory).sides(7).twin(),
           {0.31, 1.92, 0.26}, {0.37, 2.08, 0.26}, 0.075, 0.015)
        .banded(0b100, trim)};
constexpr Part bull_horns[]{
    strand(rod({0.35, 1.72, 0.12}, {0.66, 2.13, 0.22}, 0.1, ivory).sides(7).twin(),
           {0.66, 1.7, 0.12}, {0.78, 1.88, 0.16}, 0.085, 0.018)};
constexpr Part ram_horns[]{
    strand(rod({0.24, 1.8, 0.16}, {0.56, 1.4, 0.22}, 0.115, straw).sides(7).twin(),
           {0.6, 2.15, -0.15}, {0.72, 1.3, -0.38}, 0.115, 0.035)
        .banded(0b10101010, 0xc99a55)};
constexpr Part antlers[]{
    strand(rod({0.17, 1.82, 0.12}, {0.5, 2.45, 0}, 0.055, straw).sides(5).twin(), {0.25, 2.05, 0.1},
           {0.58, 2.1, 0}, 0.05, 0.028),
    rod({0.28, 2.01, 0.08}, {0.2, 2.28, 0.14}, 0.042, straw).sides(5).tapered(0.6).twin(),
    rod({0.44, 2.16, 0.03}, {0.72, 2.25, 0.05}, 0.042, straw).sides(5).tapered(0.6).twin()};
constexpr Part dragon_horns[]{
    strand(rod({0.18, 1.8, 0.16}, {0.36, 2.3, -0.35}, 0.085, gold).twin(), {0.24, 2.08, 0.1},
           {0.32, 2.02, -0.25}, 0.07, 0.016),
    rod({0.24, 2, 0.04}, {0.42, 2.17, 0.12}, 0.045, gold).sides(5).tapered(0.3).twin()};
constexpr Part unicorn_horn[]{strand(rod({0, 1.78, 0.26}, {0, 2.35, 0.5}, 0.095, paper).sides(7),
                                     {0, 1.97, 0.34}, {0, 2.16, 0.42}, 0.06, 0.012)
                                  .banded(0b101010, gold)};
constexpr Part antennae[]{
    strand(rod({0.13, 1.84, 0.14}, {0.36, 2.26, 0.28}, 0.025, dark_fur).sides(4).twin(),
           {0.13, 2.1, 0.1}, {0.22, 2.26, 0.16}, 0.02, 0.02),
    egg({0.16, 0.16, 0.16}, {0.38, 2.26, 0.29}, trim).glowing(0.6).twin()};

constexpr std::uint32_t marking = dye(Dye::coat, 0x665a70);
constexpr Part stripes[]{
    plate(wedge, at({-0.13, 0.43, 0.018}, marking, {0.1, 0.19, 0}).row(3, {0.13, 0, 0}).on_face()),
    plate(wedge, at({0.58, 0.14, 0.018}, marking, {0.09, 0.22, 0})
                     .rolled(-1.57)
                     .row(3, {0, -0.11, 0})
                     .on_face()
                     .twin()),
    spot(oval({0.42, 0.08}, {1.35, 0, 0.012}, marking).row(4, {0, 0.17, 0})),
    spot(oval({0.3, 0.07}, {0.85, 0.1, 0.012}, marking).row(2, {0, 0.18, 0}).twin())};
constexpr Part spots[]{
    spot(oval({0.12, 0.11}, {0.08, 0.37, 0.01}, marking).sides(7).row(6, {0.44, -0.02, 0})),
    spot(oval({0.09, 0.085}, {0.41, 0.06, 0.01}, marking).sides(7).row(4, {0.24, 0.015, 0}).twin()),
    spot(oval({0.14, 0.13}, {-0.3, 0.48, 0.01}, marking).sides(7).row(3, {0.8, 0.02, 0}))};
constexpr Part patches[]{
    spot(oval({0.36, 0.4}, {0.23, 0.06, 0.0105}, marking).sides(12).rolled(-0.4)),
    spot(oval({0.3, 0.26}, {-0.33, 0.38, 0.012}, belly).sides(12)),
    spot(oval({0.4, 0.36}, {1.1, 0.25, 0.016}, marking).sides(12))};

constexpr Part cat_tail[]{strand(rod({}, {0, 0.78, -0.72}, 0.055, fur).sides(7), {0, -0.1, -0.75},
                                 {0, 0.62, -0.3}, 0.07, 0.085)
                              .banded(0b1110000000, belly)};
constexpr Part brush_tail[]{strand(rod({}, {0, 0.8, -0.8}, 0.08, fur).sides(7), {0, 0, -0.5},
                                   {0, 0.35, -0.65}, 0.225, 0.055)
                                .banded(0b1110000000, belly)};
constexpr Part puff_tail[]{egg({0.34, 0.34, 0.34}, {0, 0.06, -0.17}, belly)};
constexpr Part ringed_tail[]{strand(rod({}, {0, 0.62, -0.78}, 0.07, fur).sides(9),
                                    {0, -0.08, -0.45}, {0, 0.2, -0.75}, 0.25, 0.15)
                                 .banded(0b110101000, belly)};
constexpr Part reptile_tail[]{strand(rod({0, 0, 0.05}, {0, 0.12, -1.05}, 0.17, fur).sides(7),
                                     {0, -0.25, -0.35}, {0, -0.3, -0.8}, 0.115, 0.02),
                              cone({0.09, 0.2, 0.18}, {0, -0.02, -0.24}, trim)
                                  .sides(4)
                                  .turned(-0.3)
                                  .row(3, {0, -0.05, -0.21})};
constexpr Part thin_tail[]{strand(rod({}, {0, 0.45, -0.85}, 0.04, fur).sides(5), {0, -0.25, -0.6},
                                  {0, 0.55, -0.4}, 0.035, 0.03),
                           egg({0.14, 0.14, 0.26}, {0, 0.43, -0.92}, dark_fur).sides(6)};
constexpr Part tail_feathers[]{
    plate(petal, at({}, fur, {0.26, 0.85, 0.06}).turned(-1.05)),
    plate(petal, at({0, -0.03, 0}, belly, {0.22, 0.68, 0.06}).turned(-1.15, 0, 0.45).twin())};
constexpr Part devil_tail[]{
    strand(rod({}, {0, 0.45, -0.68}, 0.045, fur).sides(5), {0, -0.25, -0.6}, {0, 0.15, -0.55}, 0.04,
           0.03),
    heart({0.28, 0.32, 0.08}, {0, 0.55, -0.73}, dark_fur).turned(-0.45, 0, pi)};
constexpr Part fish_tail[]{strand(rod({0, 0, 0.05}, {0, 0.12, -0.62}, 0.17, fur).sides(7),
                                  {0, -0.14, -0.25}, {0, -0.08, -0.5}, 0.13, 0.05),
                           plate(fluke, at({0, 0.1, -0.6}, trim, {0.6, 0.42, 0.06}).turned(-0.6))};

constexpr Piece wing(Vec3 scale, std::uint32_t color, float forward = 0) {
  return at({0.1, 0.98, forward - 0.3F}, color, scale * Vec3{1.25, 1.25, 1})
      .turned(-0.4, 0.2, 0.1)
      .twin()
      .on(bone::left_wing);
}
constexpr Part feathered_wings[]{plate(bird_wing, wing({1, 1, 0.06}, belly)),
                                 plate(bird_wing, wing({0.62, 0.72, 0.11}, fur))};
constexpr Part bat_wings[]{
    plate(bat_wing, wing({1, 1, 0.045}, dark_fur)),
    rod({0.1, 1.05, -0.33}, {0.68, 1.69, -0.73}, 0.045, fur).sides(5).twin().on(bone::left_wing),
    rod({0.68, 1.69, -0.73}, {1.45, 1.34, -0.73}, 0.04, fur)
        .sides(5)
        .tapered(0.4)
        .twin()
        .on(bone::left_wing)};
constexpr Part insect_wings[]{egg({1.2, 0.52, 0.05}, {0.68, 1.3, -0.58}, 0xcdf3ff)
                                  .turned(-0.4, 0.3, 0.5)
                                  .glowing(0.3)
                                  .twin()
                                  .on(bone::left_wing),
                              egg({0.8, 0.38, 0.05}, {0.52, 0.84, -0.42}, trim)
                                  .turned(-0.4, 0.3, -0.3)
                                  .glowing(0.3)
                                  .twin()
                                  .on(bone::left_wing)};

constexpr sim::Table<Face, Parts> faces{
    {Face::plain, plain_face}, {Face::whiskers, whiskers}, {Face::snout, snout},
    {Face::beak, beak},        {Face::tusks, tusks},       {Face::frog, frog},
    {Face::pig, pig},          {Face::skull, skull},       {Face::robot, robot}};
constexpr sim::Table<Ears, Parts> all_ears{
    {Ears::none, Parts{}},       {Ears::small, small_ears},     {Ears::round, round_ears},
    {Ears::cat, cat_ears},       {Ears::fox, fox_ears},         {Ears::rabbit, rabbit_ears},
    {Ears::floppy, floppy_ears}, {Ears::pointed, pointed_ears}, {Ears::fins, fin_ears}};
constexpr sim::Table<Horns, Parts> all_horns{
    {Horns::none, Parts{}},         {Horns::oni, oni_horns},    {Horns::bull, bull_horns},
    {Horns::ram, ram_horns},        {Horns::antlers, antlers},  {Horns::dragon, dragon_horns},
    {Horns::unicorn, unicorn_horn}, {Horns::antennae, antennae}};
constexpr sim::Table<Markings, Parts> all_markings{{Markings::none, Parts{}},
                                                   {Markings::stripes, stripes},
                                                   {Markings::spots, spots},
                                                   {Markings::patches, patches}};
constexpr sim::Table<Tail, Parts> tails{
    {Tail::none, Parts{}},   {Tail::cat, cat_tail},           {Tail::brush, brush_tail},
    {Tail::puff, puff_tail}, {Tail::ringed, ringed_tail},     {Tail::reptile, reptile_tail},
    {Tail::thin, thin_tail}, {Tail::feathers, tail_feathers}, {Tail::devil, devil_tail},
    {Tail::fish, fish_tail}};
constexpr sim::Table<Wings, Parts> all_wings{{Wings::none, Parts{}},
                                             {Wings::feathered, feathered_wings},
                                             {Wings::bat, bat_wings},
                                             {Wings::insect, insect_wings}};

}  // namespace

Parts head_parts() { return head; }
Parts parts_of(Face face) { return faces[face]; }
Parts parts_of(Ears ears) { return all_ears[ears]; }
Parts parts_of(Horns horns) { return all_horns[horns]; }
Parts parts_of(Markings markings) { return all_markings[markings]; }
Parts parts_of(Tail tail) { return tails[tail]; }
Parts parts_of(Wings wings) { return all_wings[wings]; }

}  // namespace tubbyverse::models::parts
