// Writes the TypeScript for C++ records, so that each message and layout is declared once.
#pragma once

#include <set>
#include <string>

#include "engine/sim/json.hpp"

namespace cabinet {

class TypeScript {
 public:
  /// Declares the JSON form of each type, and of those that it holds. An enum also gets the list
  /// of its names, in the order of its values.
  template <class... T>
  TypeScript& types() {
    (type_of<T>(), ...);
    return *this;
  }

  /// Declares where each field of each record lies in memory, in 32-bit words.
  template <class... T>
  TypeScript& layouts() {
    (layout_of<T>(), ...);
    return *this;
  }

  TypeScript& constant(const std::string& name, const sim::Json& value) {
    text_ += "\nexport const " + name + " = " + sim::to_text(value) + ";\n";
    return *this;
  }

  const std::string& text() const { return text_; }

 private:
  template <sim::NamedEnum E>
  static std::string quoted() {
    std::string list;
    for (const E value : sim::all_of<E>) {
      list += (list.empty() ? "\"" : ", \"") + std::string(sim::name_of(value)) + '"';
    }
    return list;
  }

  template <class T>
  std::string type_of() {
    if constexpr (sim::Record<T>) {
      return declare_record<T>();
    } else if constexpr (sim::NamedEnum<T>) {
      std::string name(enum_name(T{}));
      if (declared_.insert(name).second) {
        text_ += "\nexport const " + name + "Values = [" + quoted<T>() + "] as const;\n";
        text_ += "export type " + name + " = (typeof " + name + "Values)[number];\n";
      }
      return name;
    } else if constexpr (sim::is_optional<T>) {
      return type_of<typename T::value_type>() + " | null";
    } else if constexpr (sim::is_vector<T> || sim::is_array<T>) {
      // A union or a list has a space in it, and would bind more loosely than the brackets.
      const std::string item = type_of<typename T::value_type>();
      return "readonly " + (item.find(' ') == std::string::npos ? item : "(" + item + ")") + "[]";
    } else if constexpr (std::is_same_v<T, sim::Json>) {
      return "unknown";
    } else if constexpr (std::is_same_v<T, std::string>) {
      return "string";
    } else {
      return std::is_same_v<T, bool> ? "boolean" : "number";
    }
  }

  template <class T>
  std::string declare_record() {
    std::string name(T::type_name);
    if (!declared_.insert(name).second) return name;
    std::string body;
    T sample{};
    sim::each_field(sample, [&]<class Field>(std::string_view field, const Field&) {
      body += "  readonly " + std::string(field) + ": " + type_of<Field>() + ";\n";
    });
    text_ += "\nexport interface " + name + " {\n" + body + "}\n";
    return name;
  }

  template <class T>
  void layout_of() {
    T sample{};
    text_ += "\nexport const " + std::string(T::type_name) + "Layout = {\n";
    sim::each_field(sample, [&](std::string_view name, const auto& field) {
      const auto bytes =
          reinterpret_cast<const char*>(&field) - reinterpret_cast<const char*>(&sample);
      text_ += "  " + std::string(name) + ": " + std::to_string(bytes / 4) + ",\n";
    });
    text_ += "  words: " + std::to_string(sizeof(T) / 4) + ",\n} as const;\n";
  }

  std::set<std::string> declared_;
  std::string text_ = "// Generated from the C++ declarations by `./arcade regenerate`.\n";
};

}  // namespace cabinet
