#include "apps/server/http/request_text.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <vector>

namespace server {
namespace {

/// Leaves out blanks around the pieces, and pieces that are empty.
std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    piece.remove_prefix(std::min(piece.find_first_not_of(" \t"), piece.size()));
    if (!piece.empty()) pieces.push_back(piece.substr(0, piece.find_last_not_of(" \t") + 1));
  }
  return pieces;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower;
  for (const unsigned char letter : text) lower += static_cast<char>(std::tolower(letter));
  return lower;
}

std::optional<double> preference_for(std::string_view coding, std::string_view accept_encoding) {
  const std::string header = lower_case(accept_encoding);
  std::optional<double> for_any;
  for (const std::string_view entry : split(header, ',')) {
    const std::vector<std::string_view> fields = split(entry, ';');
    if (fields.empty()) continue;
    double quality = 1;
    if (fields.size() > 1 && fields[1].starts_with("q=")) {
      const double written = std::strtod(std::string(fields[1].substr(2)).c_str(), nullptr);
      quality = written > 0 ? std::min(written, 1.0) : 0;
    }
    if (fields[0] == coding) return quality;
    if (fields[0] == "*") for_any = quality;
  }
  return for_any;
}

bool names_etag(std::string_view if_none_match, std::string_view etag) {
  const std::vector<std::string_view> tags = split(if_none_match, ',');
  return sim::any(tags, [&](std::string_view tag) {
    // A proxy that compresses for us marks the tag as weak.
    return tag == "*" || tag.substr(tag.starts_with("W/") ? 2 : 0) == etag;
  });
}

}  // namespace server
