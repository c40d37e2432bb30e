// Randomness that nobody can foresee, and the hashes under which secrets are stored.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace server {

std::uint64_t random_number();
/// Twice as many hex digits as `bytes`.
std::string random_hex(std::size_t bytes);
/// From `net::code_letters`.
std::string random_code(std::size_t letters);
/// BLAKE2b-256 as hex. It suits secrets that are long and random, and no password.
std::string hash_secret(std::string_view secret);

}  // namespace server
