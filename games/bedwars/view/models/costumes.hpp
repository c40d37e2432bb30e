// Every kind of friend and foe, dressed and armed so that each has its own silhouette.
#pragma once

#include "games/bedwars/view/models/stickman.hpp"

namespace bedwars {

Mesh unit_model(Kind kind, Detail detail);

/// Each kind's size, against the 1.9 m of the model.
inline constexpr sim::Table<Kind, float> statures{
    {Kind::blue_sword, 0.68F}, {Kind::grunt, 0.88F},    {Kind::runner, 0.78F},
    {Kind::brute, 1.38F},      {Kind::archer, 0.86F},   {Kind::shield, 0.95F},
    {Kind::raider, 0.84F},     {Kind::king, 2.65F},     {Kind::yeti, 2.75F},
    {Kind::nightmare, 2.8F},   {Kind::blue_bow, 0.68F}, {Kind::blue_shield, 0.72F},
    {Kind::bomber, 0.95F},     {Kind::ram, 1.12F},      {Kind::nipper, 0.52F},
    {Kind::sandman, 2.8F}};

}  // namespace bedwars
