// Hair, hats and worn things. Hats sit far back, so that the face shows from above.
// tools/coloring.cpp sends a named colour to the dye that each takes here.
#include "games/tubbyverse/view/models/wardrobe.hpp"

namespace tubbyverse::models::parts {
namespace {

constexpr Vec2 widows_peak[]{{0, 0.6},    {0.3, 0.76},   {0.7, 0.72}, {1.05, 0.45},   {1.2, -0.1},
                             {1.5, 0.15}, {1.95, -0.35}, {2.5, -0.6}, {3.1416, -0.65}};
constexpr Vec2 fringe[]{{0, 0.48},     {0.22, 0.76}, {0.5, 0.58},   {0.72, 0.72}, {1.02, 0.2},
                        {1.15, -0.35}, {1.5, 0.05},  {1.95, -0.55}, {2.5, -0.7},  {3.1416, -0.8}};
constexpr Vec2 hood_line[]{{0, 0.66},    {0.4, 0.72}, {0.8, 0.55},   {1.02, 0.1},    {1.08, -0.85},
                           {1.5, -0.95}, {2, -0.95},  {2.55, -0.95}, {3.1416, -0.95}};
constexpr Vec2 helmet_line[]{{0, 0.68},   {0.4, 0.68}, {0.8, 0.6}, {1.2, 0.4},
                             {1.7, 0.25}, {2.2, 0.2},  {2.7, 0.2}, {3.1416, 0.2}};

constexpr Vec2 kasa[]{{0, 0.05},    {0.58, -0.02}, {0.6, 0.01}, {0.52, 0.06},
                      {0.26, 0.19}, {0.19, 0.225}, {0.05, 0.3}, {0, 0.34}};
constexpr Vec2 neck_guard[]{{0.46, 0.2},   {0.6, -0.12}, {0.64, -0.11},
                            {0.62, -0.05}, {0.57, 0.07}, {0.49, 0.22}};
constexpr Vec2 helmet_crest[]{{0, -0.06}, {0.2, 0.02},   {0.34, 0.2},   {0.33, 0.48}, {0.22, 0.22},
                              {0, 0.11},  {-0.22, 0.22}, {-0.33, 0.48}, {-0.34, 0.2}, {-0.2, 0.02}};
constexpr Vec2 coronet[]{{0.25, 0}, {0.28, 0.07}, {0.31, 0.16}, {0.26, 0.15}, {0, 0.1}};
constexpr Vec2 wizard_brim[]{{0, 0},       {0.6, -0.02}, {0.61, 0.02},
                             {0.37, 0.08}, {0.33, 0.19}, {0, 0.2}};
constexpr Vec2 stovepipe[]{{0, 0},        {0.46, 0.01}, {0.46, 0.05}, {0.28, 0.06},
                           {0.285, 0.19}, {0.33, 0.54}, {0.29, 0.57}, {0, 0.57}};
constexpr Vec2 band[]{{0.4, -0.06}, {0.465, -0.055}, {0.43, 0.06}, {0.36, 0.07}};
constexpr Vec2 ribbon[]{{-0.3, -1}, {0.05, -0.85}, {0.5, -0.98},  {0.4, -0.4},
                        {0.2, 0},   {-0.2, 0},     {-0.45, -0.45}};

constexpr Vec2 cloak[]{{0.2, 1.1},   {0.34, 0.95}, {0.5, 0.3}, {0.54, 0.28},
                       {0.52, 0.37}, {0.44, 0.75}, {0.37, 1},  {0.2, 1.15}};
constexpr Vec2 cuirass[]{{0.31, 0.7},  {0.36, 0.72}, {0.37, 0.8}, {0.375, 0.83},
                         {0.37, 0.93}, {0.345, 1},   {0.3, 1.02}};
constexpr Vec2 lames[]{{0.3, 0},      {0.42, -0.26},  {0.46, -0.25}, {0.445, -0.2},
                       {0.41, -0.12}, {0.425, -0.11}, {0.34, 0.03}};
constexpr Vec2 gown[]{{0, 0.36},    {0.44, 0.24}, {0.46, 0.26},
                      {0.44, 0.33}, {0.38, 0.5},  {0.31, 0.6}};
constexpr Vec2 long_sleeve[]{{0, -0.25},     {0.2, -0.37},  {0.22, -0.35},
                             {0.205, -0.29}, {0.14, -0.04}, {0.1, 0.04}};
constexpr Vec2 sleigh_bell[]{{0, -0.5},   {0.32, -0.38}, {0.48, -0.1}, {0.54, -0.02},
                             {0.48, 0.1}, {0.32, 0.38},  {0, 0.5}};
constexpr Vec2 carapace[]{{0, 0},       {0.48, 0},   {0.5, 0.06}, {0.42, 0.1},
                          {0.35, 0.24}, {0.2, 0.33}, {0, 0.36}};
constexpr Vec2 buckler[]{{0, 0},       {0.32, 0},    {0.33, 0.05}, {0.26, 0.06},
                         {0.11, 0.09}, {0.08, 0.14}, {0, 0.16}};
constexpr Vec2 veil[]{{0.22, 1.08}, {0.38, 1.18}, {0.47, 1.3}, {0.495, 1.4}, {0.44, 1.41}};

constexpr Part slick_hair[]{cap(widows_peak, 0.04, locks)};
constexpr Part topknot[]{strand(rod({0, 1.88, -0.08}, {0, 2.08, -0.4}, 0.07, locks).sides(7),
                                {0, 2.14, -0.1}, {0, 2.24, -0.26}, 0.115, 0.03),
                         drum({0.21, 0.08, 0.21}, {0, 1.98, -0.09}, trim).sides(7)};
constexpr Part mane[]{
    cap(fringe, 0.05, locks),
    cone({0.34, 0.42, 0.3}, {0.33, 1.6, -0.16}, locks).sides(5).turned(0, 0.5, -1.35).twin(),
    cone({0.34, 0.42, 0.3}, {0.32, 1.38, -0.16}, locks).sides(5).turned(0, 0.5, -2).twin(),
    cone({0.4, 0.48, 0.34}, {0.15, 1.56, -0.3}, locks).sides(5).turned(-1.9, -0.35).twin(),
    cone({0.46, 0.55, 0.3}, {0, 1.4, -0.32}, locks).sides(5).turned(-2.5)};
constexpr Part mane_crown[]{
    cone({0.3, 0.36, 0.3}, {0, 1.84, 0.12}, locks).sides(5).bent(-0.9),
    cone({0.38, 0.5, 0.34}, {0, 1.78, -0.14}, locks).sides(5).bent(-0.7).turned(-0.5),
    cone({0.34, 0.44, 0.3}, {0.24, 1.74, -0.16}, locks).sides(5).turned(-0.7, 0, -0.7).twin()};
constexpr Part flowing_hair[]{cap(fringe, 0.045, locks),
                              egg({0.84, 0.95, 0.4}, {0, 1.3, -0.3}, locks).sides(10).turned(0.1),
                              strand(rod({0.42, 1.62, 0.17}, {0.42, 1.1, 0.22}, 0.07, locks).twin(),
                                     {0.5, 1.45, 0.2}, {0.48, 1.25, 0.2}, 0.08, 0.02)};
constexpr Part short_hair[]{cap(fringe, 0.045, locks)};
constexpr Part spikes[]{
    cone({0.32, 0.46, 0.32}, {0, 1.84, 0}, locks).sides(5),
    cone({0.28, 0.4, 0.28}, {0, 1.78, -0.2}, locks).sides(5).turned(-0.7).around(7)};

constexpr Part straw_hat[]{
    spun(kasa, at({0, 1.88, -0.12}, straw, {1, 1.1, 1}).sides(18).turned(-0.3))
        .banded(0b10010, 0xb9823f)
        .pleated(0, 0.03)};
constexpr Part helmet[]{
    cap(helmet_line, 0.075, trim),
    spun(neck_guard, at({0, 1.48, 0}, trim, {1, 1, 0.92}).sides(10).turned(0, pi))
        .spanning(3.9)
        .banded(0b110, cloth),
    plate(helmet_crest, at({0, 1.84, 0.37}, gold, {1, 1, 0.06}).turned(-0.4)),
    egg({0.13, 0.13, 0.09}, {0, 1.87, 0.4}, vermilion).sides(6)};
constexpr Part crown[]{spun(coronet, at({0, 1.87, -0.02}, trim)).banded(0b1000, vermilion),
                       cone({0.17, 0.22, 0.08}, {0, 2, 0.27}, trim).sides(4).turned(0.25).around(6),
                       egg({0.1, 0.12, 0.07}, {0, 1.97, 0.28}, 0x4fd6ff).sides(6).glowing(0.5)};
constexpr Part hood[]{cap(hood_line, 0.08, trim),
                      cone({0.5, 0.5, 0.46}, {0, 1.72, -0.24}, trim).bent(-1.1).turned(-0.7),
                      ring({0.66, 0.14, 0.62}, {0, 1.12, 0}, trim)};
constexpr Part headband[]{
    spun(band, at({0, 1.72, -0.02}, trim, {1.1, 1, 1.05}).sides(14).turned(-0.2)),
    spot(at({0, 1.822, 0.447}, vermilion, {0.1, 0.1, 1}).turned(-0.5)),
    plate(ribbon, at({0, 1.64, -0.46}, trim, {0.16, 0.45, 0.04}).turned(0.7, 0, 0.5).twin())};
constexpr Part wizard_hat[]{
    spun(wizard_brim, at({0, 1.8, -0.1}, trim).sides(14).turned(-0.36)).banded(0b1000, gold),
    cone({0.66, 0.72, 0.66}, {0, 1.96, -0.16}, trim).sides(10).bent(-0.9).turned(-0.25),
    star({0.2, 0.2, 0.05}, {0, 2.14, 0.12}, gold).sides(5).turned(-0.6)};
constexpr Part top_hat[]{
    spun(stovepipe, at({0, 1.85, -0.06}, trim).turned(-0.22)).banded(0b1000, cloth)};
constexpr Part halo_ring[]{
    ring({0.62, 0.075, 0.62}, {0, 2.18, -0.08}, 0xffe873).sides(12).turned(-0.2).glowing()};
constexpr Part flower[]{egg({0.17, 0.17, 0.08}, {0.31, 1.95, 0.15}, blush)
                            .sides(6)
                            .turned(-0.6)
                            .row(2, {0.08, -0.19, 0.13}),
                        egg({0.17, 0.17, 0.08}, {0.22, 1.87, 0.22}, blush)
                            .sides(6)
                            .turned(-0.6)
                            .row(2, {0.22, 0.03, -0.02}),
                        egg({0.17, 0.17, 0.08}, {0.26, 1.77, 0.29}, blush).sides(6).turned(-0.6),
                        egg({0.11, 0.11, 0.1}, {0.325, 1.865, 0.26}, gold).sides(6)};

constexpr Part scarf[]{
    ring({0.68, 0.15, 0.64}, {0, 1.1, 0.01}, trim).sides(10).turned(0.12),
    plate(ribbon,
          at({0.1, 1.1, -0.28}, trim, {0.26, 0.6, 0.07}).turned(0.5, 0, 0.6).on(bone::cape)),
    plate(ribbon,
          at({0.08, 1.08, -0.28}, trim, {0.22, 0.44, 0.07}).turned(0.45, 0, 0.1).on(bone::cape))};
constexpr Part cape[]{spun(cloak, at({0, 0, -0.02}, cloth).sides(9).turned(0, pi).on(bone::cape))
                          .spanning(2.3)
                          .pleated(-0.08, 0.05)
                          .banded(0b1100, trim),
                      egg({0.11, 0.11, 0.08}, {0.2, 1.05, 0.22}, gold).sides(6).twin()};
constexpr Part armor[]{
    spun(cuirass, at({}, dark_cloth, {1, 1, 0.95})).banded(0b100101, trim),
    spun(lames, at({0.27, 1.17, 0}, cloth, {0.58, 1, 0.58})
                    .sides(6)
                    .turned(-0.55, pi / 2)
                    .twin()
                    .on(bone::left_arm))
        .spanning(2.6)
        .banded(0b10110, trim),
    dome({0.32, 0.12, 0.36}, {0.35, 1.08, 0}, cloth).rolled(-0.3).twin().on(bone::left_arm),
    spun(lames,
         at({0, 0.6, 0}, cloth, {1, 0.85, 0.95}).sides(5).turned(0, 1.2).twin().on(bone::hips))
        .spanning(1.6)
        .banded(0b10110, trim)};
constexpr Part robe[]{
    spun(gown, at({}, cloth, {1.05, 1, 0.98}).sides(14).on(bone::hips))
        .banded(0b110, trim)
        .pleated(-0.05),
    spun(long_sleeve,
         at({0.32, 1.01, 0}, cloth, {0.9, 1, 1.1}).sides(9).rolled(0.5).twin().on(bone::left_arm))
        .banded(0b110, trim),
    egg({0.3, 0.24, 0.12}, {0.15, 0.74, -0.32}, trim)
        .sides(7)
        .rolled(0.4)
        .twin()
        .on(bone::hips)};  // bow
constexpr Part mask[]{spun(veil, at({}, cloth, {1, 1, 0.93}).sides(14).on(bone::head))};
constexpr Part glasses[]{
    ring({0.33, 0.035, 0.33}, {0.19, 0.025, 0.05}, gold)
        .sides(8)
        .upright()
        .on_face()
        .twin()
        .on(bone::head),
    rod({0.33, 1.55, 0.35}, {0.49, 1.56, 0.02}, 0.016, gold).sides(4).twin().on(bone::head)};
constexpr Part eyepatch[]{
    spot(oval({0.27, 0.3}, {0.19, 0.025, 0.04}, ink).on(bone::head)),
    spot(oval({0.34, 0.045}, {-0.03, 0.21, 0.036}, ink)
             .rolled(-0.6)
             .row(2, {0.47, -0.28, 0})
             .on(bone::head)),
    star({0.12, 0.12, 0}, {0.19, 0.025, 0.046}, trim).sides(4).on_face().on(bone::head)};
constexpr Part beard[]{
    strand(rod({0, 1.16, 0.29}, {0, 0.86, 0.48}, 0.14, locks).sides(7).on(bone::head),
           {0, 1.1, 0.38}, {0, 0.98, 0.42}, 0.14, 0.025),
    strand(rod({0.43, 1.42, 0.14}, {0.08, 1.14, 0.31}, 0.05, locks).twin().on(bone::head),
           {0.42, 1.25, 0.22}, {0.25, 1.16, 0.3}, 0.085, 0.1)};
constexpr Part beads[]{egg({0.14, 0.14, 0.14}, {0.12, 0.93, 0.36}, ivory)
                           .sides(6)
                           .row(3, {0.075, 0.065, -0.075})
                           .twin(),
                       egg({0.17, 0.17, 0.17}, {0, 0.88, 0.39}, vermilion).sides(7)};
constexpr Part collar_bell[]{
    ring({0.6, 0.09, 0.58}, {0, 1.09, 0.02}, vermilion).turned(0.18),
    spun(sleigh_bell, at({0, 0.95, 0.36}, gold, {0.22, 0.22, 0.22}).sides(8)),
    spot(at({0, 0.905, 0.465}, ink, {0.04, 0.07, 1}).sides(6).turned(0.4))};
constexpr Part backpack[]{
    box({0.5, 0.46, 0.3}, {0, 0.85, -0.44}, wood), box({0.53, 0.18, 0.34}, {0, 1, -0.45}, straw),
    rod({-0.28, 1.12, -0.56}, {0.28, 1.12, -0.56}, 0.1, trim),
    strand(rod({0.22, 1.08, -0.2}, {0.24, 0.74, 0.2}, 0.03, wood).sides(4).twin(),
           {0.22, 1.15, 0.2}, {0.22, 0.95, 0.28}, 0.03, 0.03)};
constexpr Part shell[]{
    spun(carapace, at({0, 0.8, -0.22}, 0x4f9150, {0.95, 1, 0.95}).turned(-pi / 2))
        .banded(0b111, straw)
        .pleated(0.03),
    drum({0.3, 0.07, 0.3}, {0, 0.8, -0.57}, 0x86bf5e).sides(6).upright(),
    drum({0.18, 0.06, 0.18}, {0.235, 0.93, -0.49}, 0x86bf5e).sides(5).turned(2, -0.65).twin(),
    drum({0.18, 0.06, 0.18}, {0.235, 0.67, -0.49}, 0x86bf5e).sides(5).turned(1.15, -0.65).twin()};
constexpr Part shield[]{
    spun(buckler, at({0.62, 0.68, 0}, cloth).rolled(-1.07).on(bone::left_forearm))
        .banded(0b110110, trim)};

// The ladder's prizes keep their own colours, so that they are known on anyone.
constexpr std::uint32_t saffron = 0xffa51f;
constexpr std::uint32_t crimson = 0xc4262e;
constexpr std::uint32_t foxfire = 0x5fe6ff;
constexpr Vec2 broad_band[]{{0.36, -0.11}, {0.42, -0.1}, {0.43, -0.06},
                            {0.43, 0.06},  {0.42, 0.1},  {0.36, 0.11}};
constexpr Vec2 flame[]{{0, -0.16}, {0.13, -0.1}, {0.16, 0.02}, {0.08, 0.19}, {0, 0.42}};
constexpr Vec2 pennant[]{{0, -0.95}, {0.24, -0.72}, {0.5, -0.95}, {0.5, 0}, {0, 0}};

constexpr Part monks_sash[]{
    spun(broad_band, at({0, 0.86, 0}, saffron, {1.04, 1, 0.86}).sides(10).rolled(0.62))
        .banded(0b1010, crimson),
    egg({0.2, 0.2, 0.1}, {0.12, 0.93, 0.38}, 0x3fd6a0).sides(6).glowing(0.5),
    plate(ribbon, at({-0.26, 0.72, -0.26}, saffron, {0.26, 0.58, 0.06})
                      .turned(0.7, 0, -0.5)
                      .swaying(0.05)
                      .on(bone::hips))};
constexpr Part wisps[]{
    spun(flame,
         at({0.88, 1.72, -0.3}, foxfire).sides(6).glowing().swaying(0.13).twin().on(bone::root))
        .banded(0b11, 0xe6ffff),
    spun(flame, at({0, 2.12, -0.8}, 0xb9a0ff, {1.2, 1.2, 1.2})
                    .sides(6)
                    .glowing()
                    .swaying(0.16)
                    .on(bone::root))
        .banded(0b11, 0xf6ecff)};
constexpr Part war_banner[]{
    rod({0.2, 0.7, -0.4}, {0.42, 2.6, -0.68}, 0.035, dark_wood).sides(4),
    rod({0.41, 2.52, -0.67}, {0.98, 2.52, -0.67}, 0.028, gold).sides(4),
    plate(pennant, at({0.45, 2.5, -0.67}, crimson, {1, 1, 0.05}).swaying(0.03)),
    star({0.38, 0.38, 0}, {0.7, 2.18, -0.61}, gold).sides(5).glowing(0.5),
    star({0.38, 0.38, 0}, {0.7, 2.18, -0.73}, gold).sides(5).turned(0, pi).glowing(0.5)};
constexpr Part champions_belt[]{
    spun(broad_band, at({0, 0.64, 0}, crimson, {0.93, 1.15, 0.88}).sides(10).on(bone::hips))
        .banded(0b11011, gold),
    drum({0.4, 0.07, 0.36}, {0, 0.65, 0.39}, gold).sides(8).upright().glowing(0.5).on(bone::hips),
    egg({0.2, 0.24, 0.12}, {0, 0.65, 0.43}, foxfire).sides(4).glowing().on(bone::hips)};

constexpr sim::Table<Hair, Parts> hairs{{Hair::none, Parts{}},
                                        {Hair::topknot, slick_hair},
                                        {Hair::mane, mane},
                                        {Hair::flowing, flowing_hair},
                                        {Hair::spiky, short_hair}};
constexpr sim::Table<Hair, Parts> hair_crowns{{Hair::none, Parts{}},
                                              {Hair::topknot, topknot},
                                              {Hair::mane, mane_crown},
                                              {Hair::flowing, Parts{}},
                                              {Hair::spiky, spikes}};
constexpr sim::Table<Hat, Parts> hats{{Hat::none, Parts{}},      {Hat::straw, straw_hat},
                                      {Hat::helmet, helmet},     {Hat::crown, crown},
                                      {Hat::hood, hood},         {Hat::headband, headband},
                                      {Hat::wizard, wizard_hat}, {Hat::top_hat, top_hat},
                                      {Hat::halo, halo_ring},    {Hat::flower, flower}};
constexpr sim::Table<Wear, Parts> worn_things{
    {Wear::scarf, scarf},       {Wear::cape, cape},          {Wear::armor, armor},
    {Wear::robe, robe},         {Wear::mask, mask},          {Wear::glasses, glasses},
    {Wear::eyepatch, eyepatch}, {Wear::beard, beard},        {Wear::beads, beads},
    {Wear::bell, collar_bell},  {Wear::backpack, backpack},  {Wear::shell, shell},
    {Wear::shield, shield},     {Wear::sash, monks_sash},    {Wear::wisps, wisps},
    {Wear::banner, war_banner}, {Wear::belt, champions_belt}};

}  // namespace

Parts parts_of(Hair hair) { return hairs[hair]; }
Parts crown_of(Hair hair) { return hair_crowns[hair]; }
Parts parts_of(Hat hat) { return hats[hat]; }
Parts parts_of(Wear wear) { return worn_things[wear]; }

}  // namespace tubbyverse::models::parts
