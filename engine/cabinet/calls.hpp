// The calls that a module answers, by name. Each part of a cabinet adds its own.
#pragma once

#include "engine/sim/json.hpp"

namespace cabinet {

using Answer = sim::Result<sim::Json>;

class Calls {
 public:
  /// `method` takes nothing, the call's arguments as a record, or the bytes that came with it.
  template <auto method, class Owner>
  void add(std::string_view name, Owner* owner) {
    const auto run = [](void* of, const sim::Json& arguments, std::string_view attached) {
      return invoke(*static_cast<Owner*>(of), method, arguments, attached);
    };
    rows_.push_back({name, owner, run});
  }

  /// Nothing for a name that no part has added.
  std::optional<Answer> answer(std::string_view name, const sim::Json& arguments,
                               std::string_view attached) const {
    for (const Row& row : rows_) {
      if (row.name == name) return row.run(row.owner, arguments, attached);
    }
    return std::nullopt;
  }

 private:
  struct Row {
    std::string_view name;
    void* owner;
    Answer (*run)(void*, const sim::Json&, std::string_view);
  };

  template <class Owner, class Arguments>
  static Answer invoke(Owner& owner, Answer (Owner::*method)(const Arguments&),
                       const sim::Json& json, std::string_view /*attached*/) {
    const auto arguments = sim::from_json<Arguments>(json);
    if (!arguments) return arguments.error();
    return (owner.*method)(*arguments);
  }

  template <class Owner, class... Bytes>
  static Answer invoke(Owner& owner, Answer (Owner::*method)(Bytes...), const sim::Json& /*json*/,
                       [[maybe_unused]] std::string_view attached) {
    return (owner.*method)(Bytes{attached}...);
  }

  std::vector<Row> rows_;
};

/// A part stays where it was made, since the calls that it has added point to it.
struct Part {
  Part() = default;
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;
};

}  // namespace cabinet
