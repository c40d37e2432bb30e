// State as bytes, field by field: for hashes, and for snapshots that the same build reads back.
// The layout changes with the rules, so it is never a save format.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string>

#include "engine/sim/fields.hpp"
#include "engine/sim/result.hpp"

namespace sim {

using Bytes = std::vector<std::uint8_t>;

/// Makes `value` hold a new one of its types, by position. Past the last, it stays as it is.
template <class... Ts>
void emplace_at(std::variant<Ts...>& value, int index) {
  ((index-- == 0 ? void(value.template emplace<Ts>()) : void()), ...);
}

/// Walks `value` in a fixed order: `visitor.number(n)` sees each number, and
/// `visitor.count(n)` sees each container's length and returns the length that it should have.
template <class T, class Visitor>
void walk(T& value, Visitor& visitor) {
  using Plain = std::remove_const_t<T>;
  if constexpr (Record<Plain>) {
    value.with_fields([&](auto&... field) { (walk(field, visitor), ...); });
  } else if constexpr (std::is_same_v<Plain, glm::vec2> || std::is_same_v<Plain, glm::vec3>) {
    for (int axis = 0; axis < Plain::length(); ++axis) visitor.number(value[axis]);
  } else if constexpr (is_array<Plain>) {
    for (auto& item : value) walk(item, visitor);
  } else if constexpr (is_vector<Plain> || std::is_same_v<Plain, std::string>) {
    [[maybe_unused]] const auto count = visitor.count(static_cast<std::uint32_t>(value.size()));
    if constexpr (!std::is_const_v<T>) value.resize(count);
    for (auto& item : value) walk(item, visitor);
  } else if constexpr (is_optional<Plain>) {
    [[maybe_unused]] const auto count = visitor.count(value ? 1 : 0);
    if constexpr (!std::is_const_v<T>) {
      value.reset();
      if (count > 0) value.emplace();
    }
    if (value) walk(*value, visitor);
  } else if constexpr (is_variant<Plain>) {
    auto index = static_cast<std::uint8_t>(value.index());
    visitor.number(index);
    if constexpr (!std::is_const_v<T>) emplace_at(value, index);
    sim::with_held(value, [&](auto& held) { walk(held, visitor); });
  } else {
    static_assert(std::is_arithmetic_v<Plain> || std::is_enum_v<Plain>);
    visitor.number(value);
  }
}

struct ArchiveWriter {
  Bytes bytes;

  void append(const void* from, std::size_t size);
  void number(const auto& value) { append(&value, sizeof value); }

  std::uint32_t count(std::uint32_t length) {
    number(length);
    return length;
  }
};

struct ArchiveReader {
  std::span<const std::uint8_t> rest;
  bool ran_out = false;

  template <class T>
  void number(T& value) {
    ran_out = ran_out || rest.size() < sizeof value;
    if (ran_out) return;
    std::memcpy(&value, rest.data(), sizeof value);
    rest = rest.subspan(sizeof value);
  }

  std::uint32_t count(std::uint32_t length) {
    number(length);
    ran_out = ran_out || length > rest.size();
    return ran_out ? 0 : length;
  }
};

/// 64-bit FNV-1a, as 16 hex digits.
std::string hash_bytes(std::span<const std::uint8_t> bytes);

/// Hex text that opens with a checksum, and its inverse.
std::string seal(const Bytes& bytes);
Result<Bytes> unseal(std::string_view text);

template <class T>
Bytes archive(const T& value) {
  ArchiveWriter writer;
  walk(value, writer);
  return std::move(writer.bytes);
}

template <class T>
Result<T> restore(std::span<const std::uint8_t> bytes) {
  T value{};
  ArchiveReader reader{.rest = bytes};
  walk(value, reader);
  if (reader.ran_out || !reader.rest.empty()) return Error{"The snapshot is of another version."};
  return value;
}

template <class T>
Result<T> unseal_as(std::string_view text) {
  const auto bytes = unseal(text);
  if (!bytes) return bytes.error();
  return restore<T>(*bytes);
}

template <class T>
std::string hash(const T& value) {
  return hash_bytes(archive(value));
}

}  // namespace sim
