// What every module has: the calls by name. A game's tools module has nothing else.
#pragma once

#include "engine/sim/json.hpp"

/// `attached` is whatever bytes came with the call.
sim::Result<sim::Json> answer_call(std::string_view name, const sim::Json& arguments,
                                   std::string_view attached);
