#include "engine/sim/command.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

namespace sim {

std::optional<Error> write_when_made(const std::string& path,
                                     const std::function<std::string()>& make) {
  std::ofstream file(path, std::ios::app);
  if (file) {
    const std::string bytes = make();
    file = std::ofstream(path, std::ios::binary);
    file << bytes;
    file.close();
  }
  if (file) return std::nullopt;
  return Error{"Cannot write " + path + ": " + std::strerror(errno) + "."};
}

}  // namespace sim
