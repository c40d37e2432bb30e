#include "apps/server/http/site.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <chrono>
#include <optional>
#include <stdexcept>

#include "apps/server/http/media_type.hpp"
#include "apps/server/http/request_text.hpp"
#include "apps/server/http/url.hpp"

namespace server {
namespace {

namespace fs = std::filesystem;

struct Coding {
  const char* name;
  const char* suffix;
};

/// The smaller comes first and wins a tie.
constexpr std::array codings{Coding{"br", ".br"}, Coding{"gzip", ".gz"}};

/// A compressed sibling older than its file is out of date, unless by so little that copying the
/// folder explains it.
constexpr std::chrono::seconds copying_time{2};

struct File {
  fs::path path;
  std::uintmax_t size = 0;
  fs::file_time_type written;
};

/// Finds a regular file that is still inside `folder` once every link is followed.
std::optional<File> find_file(const fs::path& folder, const std::string& path) {
  std::error_code error;
  const fs::path root = fs::canonical(folder, error);
  if (error) return std::nullopt;
  File file{.path = fs::canonical(root.string() + path, error)};
  if (error) return std::nullopt;
  for (const fs::path& segment : file.path.lexically_relative(root)) {
    // This refuses `..` and hidden files such as .git alike.
    if (segment.string().starts_with('.')) return std::nullopt;
  }
  if (!fs::is_regular_file(file.path, error)) return std::nullopt;
  file.size = fs::file_size(file.path, error);
  if (!error) file.written = fs::last_write_time(file.path, error);
  if (error) return std::nullopt;
  return file;
}

/// The bundler names a file assets/NAME-HASH.EXT, with a hash of eight characters.
bool has_hashed_name(const std::string& path) {
  constexpr std::size_t hash_size = 8;
  const std::string stem = fs::path(path).stem().string();
  if (!path.starts_with("/assets/") || stem.size() <= hash_size) return false;
  const auto hash = stem.end() - hash_size;
  return hash[-1] == '-' && std::all_of(hash, stem.end(), [](unsigned char letter) {
           return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
         });
}

Reply file_reply(const fs::path& folder, const std::string& path, const File& plain,
                 const Request& request) {
  File chosen = plain;
  std::string coding;
  const double plain_preference = preference_for("identity", request.accept_encoding).value_or(0);
  double best = 0;
  for (const Coding& offer : codings) {
    const double preference = preference_for(offer.name, request.accept_encoding).value_or(0);
    if (preference <= best || preference < plain_preference) continue;
    const std::optional<File> sibling = find_file(folder, path + offer.suffix);
    if (!sibling || sibling->written + copying_time < plain.written) continue;
    chosen = *sibling;
    coding = offer.name;
    best = preference;
  }

  const auto written = static_cast<std::uint64_t>(chosen.written.time_since_epoch().count());
  const std::string etag =
      '"' + std::to_string(written) + '-' + std::to_string(chosen.size) + coding + '"';
  const char* caching = has_hashed_name(path) ? "public, max-age=31536000, immutable" : "no-cache";
  Reply reply{.headers = {{"ETag", etag}, {"Cache-Control", caching}, {"Vary", "Accept-Encoding"}}};
  if (names_etag(request.if_none_match, etag)) {
    reply.status = Status::not_modified;
    return reply;
  }
  reply.headers.emplace_back("Content-Type", media_type_of(path));
  if (!coding.empty()) reply.headers.emplace_back("Content-Encoding", coding);
  reply.file = chosen.path;
  return reply;
}

/// A folder's page needs the slash for its relative links. The new address is relative too, so it
/// holds behind a proxy and cannot name another host.
Reply add_slash(const std::string& target) {
  const std::size_t query = std::min(target.find('?'), target.size());
  const std::size_t name = target.rfind('/', query);
  Reply reply = plain_reply(Status::moved, "This is a folder.");
  reply.headers.emplace_back("Location",
                             '.' + target.substr(name, query - name) + '/' + target.substr(query));
  return reply;
}

Reply answer(const fs::path& folder, const Request& request) {
  if (request.method != "GET" && request.method != "HEAD") {
    Reply reply = plain_reply(Status::method_not_allowed, "Only GET and HEAD are allowed.");
    reply.headers.emplace_back("Allow", "GET, HEAD");
    return reply;
  }
  std::optional<std::string> path = path_of(request.target);
  if (!path) return plain_reply(Status::bad_request, "The path is malformed.");
  if (*path == "/healthz") return plain_reply(Status::ok, "ok");

  if (path->ends_with('/')) *path += "index.html";
  if (const auto file = find_file(folder, *path)) return file_reply(folder, *path, *file, request);
  if (find_file(folder, *path + "/index.html")) return add_slash(request.target);
  return plain_reply(Status::not_found, "There is no such file.");
}

}  // namespace

Routes site_routes(const fs::path& folder) {
  if (folder.empty() || !find_file(folder, "/index.html")) {
    throw std::runtime_error("there is no site in '" + folder.string() +
                             "' (no index.html): run ./arcade build, or name one with --site");
  }
  return [folder](const Request& request) { return answer(folder, request); };
}

}  // namespace server
