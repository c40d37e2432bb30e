#include "apps/server/http/secrets.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>
#include <vector>

#include "engine/net/codes.hpp"

namespace server {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("the system gives no random numbers");
}

std::string as_hex(const std::vector<unsigned char>& bytes) {
  std::string hex(2 * bytes.size() + 1, '\0');
  sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
  hex.pop_back();
  return hex;
}

}  // namespace

std::uint64_t random_number() {
  // Every room draws one for each snapshot, and each draw from the system is a call into it.
  thread_local std::array<std::uint64_t, 32> drawn;
  thread_local std::size_t left = 0;
  if (left == 0) {
    start_sodium();
    randombytes_buf(drawn.data(), sizeof drawn);
    left = drawn.size();
  }
  return drawn[--left];
}

std::string random_hex(std::size_t bytes) {
  start_sodium();
  std::vector<unsigned char> drawn(bytes);
  randombytes_buf(drawn.data(), drawn.size());
  return as_hex(drawn);
}

std::string random_code(std::size_t letters) {
  start_sodium();
  std::string code(letters, ' ');
  for (char& letter : code) {
    letter = net::code_letters[randombytes_uniform(net::code_letters.size())];
  }
  return code;
}

std::string hash_secret(std::string_view secret) {
  start_sodium();
  std::vector<unsigned char> hash(crypto_generichash_BYTES);
  crypto_generichash(hash.data(), hash.size(),
                     reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), nullptr,
                     0);
  return as_hex(hash);
}

}  // namespace server
