// The names that saves, menus and the rules share.
#pragma once

#include "games/reversi/rules/board.hpp"

namespace reversi {

PENTACADE_ENUM(Level, beginner, intermediate, advanced);
/// What the computer can notice: taking edges, flipping the most, and repeating an opening.
PENTACADE_ENUM(Habit, edges, greed, opening);

}  // namespace reversi
