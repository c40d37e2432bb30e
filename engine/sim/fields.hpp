// A struct lists its fields once; its archive, hash, JSON and TypeScript type follow from the list.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdlib>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "engine/sim/lists.hpp"

/// Goes last in a struct: `PENTACADE_FIELDS(Coin, position, worth)`.
/// `with_fields(f)` calls `f` with them all. A tuple would cost each file seconds to compile.
#define PENTACADE_FIELDS(Type, ...)                             \
  static constexpr std::string_view type_name = #Type;          \
  static constexpr std::string_view field_names = #__VA_ARGS__; \
  auto with_fields(auto&& use_) { return use_(__VA_ARGS__); }   \
  auto with_fields(auto&& use_) const { return use_(__VA_ARGS__); }

/// Declares an enum whose values are written by name: `PENTACADE_ENUM(Team, red, blue);`.
#define PENTACADE_ENUM(Type, ...) PENTACADE_NAMED(enum class, Type, __VA_ARGS__)
/// The same for values that index an array, such as bones, and so convert to numbers.
#define PENTACADE_INDICES(Type, ...) PENTACADE_NAMED(enum, Type, __VA_ARGS__)
#define PENTACADE_NAMED(keyword, Type, ...)                             \
  keyword Type : unsigned char{__VA_ARGS__};                            \
  constexpr std::string_view value_names(Type) { return #__VA_ARGS__; } \
  constexpr std::string_view enum_name(Type) { return #Type; }          \
  static_assert(std::is_enum_v<Type>)

namespace sim {

template <class T>
concept Record = requires { std::remove_const_t<T>::field_names; };

template <class T>
concept NamedEnum = requires(T value) { value_names(value); };

template <class T>
inline constexpr bool is_vector = false;
template <class T>
inline constexpr bool is_vector<std::vector<T>> = true;
template <class T>
inline constexpr bool is_array = false;
template <class T, std::size_t N>
inline constexpr bool is_array<std::array<T, N>> = true;
template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;
template <class T>
inline constexpr bool is_variant = false;
template <class... Ts>
inline constexpr bool is_variant<std::variant<Ts...>> = true;

/// As `std::visit`, whose tables of functions make a larger download.
template <class... Ts>
void with_held(const std::variant<Ts...>& value, auto use) {
  ((std::holds_alternative<Ts>(value) ? use(*std::get_if<Ts>(&value)) : void()), ...);
}
template <class... Ts>
void with_held(std::variant<Ts...>& value, auto use) {
  ((std::holds_alternative<Ts>(value) ? use(*std::get_if<Ts>(&value)) : void()), ...);
}

/// Removes the first name from a list such as "a, b, c" and returns it.
constexpr std::string_view pop_name(std::string_view& list) {
  const auto comma = list.find(',');
  const auto name = list.substr(0, comma);
  list.remove_prefix(comma == std::string_view::npos ? list.size() : comma + 1);
  while (!list.empty() && list.front() == ' ') list.remove_prefix(1);
  return name;
}

/// Calls `visit(name, field)` for each field, in the order listed.
template <Record T, class Visit>
void each_field(T& record, Visit&& visit) {
  std::string_view names = T::field_names;
  record.with_fields([&](auto&... field) { (visit(pop_name(names), field), ...); });
}

template <NamedEnum E>
inline constexpr int count_of = [] {
  int count = 0;
  for (auto names = value_names(E{}); !names.empty(); pop_name(names)) ++count;
  return count;
}();

template <NamedEnum E>
inline constexpr auto all_of = [] {
  std::array<E, count_of<E>> values{};
  for (int i = 0; i < count_of<E>; ++i) values[i] = static_cast<E>(i);
  return values;
}();

template <NamedEnum E>
constexpr std::string_view name_of(E value) {
  assert(static_cast<int>(value) < count_of<E>);
  auto names = value_names(value);
  for (int i = 0; i < static_cast<int>(value); ++i) pop_name(names);
  return pop_name(names);
}

template <NamedEnum E>
constexpr std::optional<E> named(std::string_view name) {
  const E* found = find_if(all_of<E>, [&](E value) { return name_of(value) == name; });
  return found ? std::optional(*found) : std::nullopt;
}

/// For a trait of an enum. A comparison with `<` would change its meaning when a value is added.
template <class E, class... Options>
constexpr bool is_among(E value, Options... options) {
  return ((value == options) || ...);
}

/// One `T` for each value of the enum `E`. Its rows are written with their keys, in any order.
template <NamedEnum E, class T>
struct Table {
  struct Row {
    E key;
    T value;
  };

  std::array<T, count_of<E>> rows{};

  constexpr Table() = default;
  /// A constant table with a row missing or repeated does not compile.
  constexpr Table(std::initializer_list<Row> given) {
    std::array<bool, count_of<E>> filled{};
    if (given.size() != filled.size()) std::abort();
    for (const Row& row : given) {
      bool& done = filled[static_cast<std::size_t>(row.key)];
      if (done) std::abort();
      done = true;
      (*this)[row.key] = row.value;
    }
  }

  constexpr T& operator[](E key) { return rows[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](E key) const { return rows[static_cast<std::size_t>(key)]; }
  PENTACADE_FIELDS(Table, rows)
};

}  // namespace sim
