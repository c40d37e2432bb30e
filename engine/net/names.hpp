// Players' names and codes, from whatever was typed.
#pragma once

#include <string>
#include <string_view>

namespace net {

/// Valid UTF-8 of at most `longest_name` letters, with single spaces and nothing invisible.
/// "Guest" stands in for a name of which nothing is left.
std::string clean_name(std::string_view typed);

/// Codes use these alone: no vowels, which would spell words, and nothing that passes for another.
inline constexpr std::string_view code_letters = "BCDFGHJKMNPQRSTVWXZ23456789";

/// In capitals, without the spaces, dashes and invisible marks that typing and pasting add.
std::string clean_code(std::string_view typed);

}  // namespace net
