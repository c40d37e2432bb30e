#include "apps/server/http/request_text.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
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

/// A client that takes us for a proxy puts the scheme and host in front of the path.
std::string_view without_origin(std::string_view target) {
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (lower_case(target.substr(0, scheme.size())) != scheme) continue;
    const std::size_t slash = target.find('/', scheme.size());
    return slash == std::string_view::npos ? "/" : target.substr(slash);
  }
  return target;
}

}  // namespace

bool names_loopback(std::string_view host) {
  const std::string name = lower_case(host.substr(0, host.find_first_of(":/")));
  const bool numeric = name.find_first_not_of("0123456789.") == std::string::npos;
  return name == "localhost" || name.ends_with(".localhost") || host.starts_with("[::1]") ||
         (numeric && (name.starts_with("127.") || name == "0.0.0.0"));
}

std::string lower_case(std::string_view text) {
  std::string lower;
  for (const unsigned char letter : text) lower += static_cast<char>(std::tolower(letter));
  return lower;
}

std::optional<std::string> path_of(std::string_view target) {
  target = without_origin(target.substr(0, target.find_first_of("?#")));
  if (!target.starts_with('/')) return std::nullopt;

  std::string path;
  for (std::size_t at = 0; at < target.size(); ++at) {
    auto byte = static_cast<unsigned char>(target[at]);
    if (byte == '%') {
      const std::string_view digits = target.substr(at + 1, 2);
      const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
      if (read.ptr - digits.data() != 2 || byte == '/') return std::nullopt;
      at += 2;
    }
    if (byte < ' ' || byte == 0x7F || byte == '\\') return std::nullopt;
    path += static_cast<char>(byte);
  }
  for (const std::string_view segment : split(path, '/')) {
    if (segment == "." || segment == "..") return std::nullopt;
  }
  return path;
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
  return std::any_of(tags.begin(), tags.end(), [&](std::string_view tag) {
    // A proxy that compresses for us marks the tag as weak.
    return tag == "*" || tag.substr(tag.starts_with("W/") ? 2 : 0) == etag;
  });
}

}  // namespace server
