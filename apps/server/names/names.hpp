// Players' names, from whatever was typed. The page tidies them alike (web/online/names.ts).
#pragma once

#include <string>
#include <string_view>

namespace server {

/// In characters as a reader counts them: a flag or a syllable with its marks is one.
inline constexpr int longest_name = 16;

/// Valid UTF-8 of at most `longest_name` characters, with single spaces and nothing invisible but
/// what joins or shapes a visible character. It is empty if nothing could be seen.
std::string clean_name(std::string_view typed);

inline constexpr const char* unseen_name = "A name needs at least one visible character.";

}  // namespace server
