// The one thing in which the games' modules differ. The build writes it from open.cpp.in.
#pragma once

#include "engine/cabinet/cabinet.hpp"

std::unique_ptr<cabinet::Cabinet> open_cabinet();
