// A textbook opponent to measure the levels against: four plies, on mobility and corners.
#pragma once

#include "games/reversi/rules/question.hpp"

namespace reversi {

/// The side to move has a move. The question's seed decides between equal ones.
Move sparring_move(const Question& question);

}  // namespace reversi
