// The codes of rooms and accounts, from whatever was typed.
#pragma once

#include <string>
#include <string_view>

namespace net {

/// Codes use these alone: no vowels, which would spell words, and nothing that passes for another.
inline constexpr std::string_view code_letters = "BCDFGHJKMNPQRSTVWXZ23456789";

/// In capitals, without the spaces, dashes and invisible marks that typing and pasting add.
std::string clean_code(std::string_view typed);

}  // namespace net
