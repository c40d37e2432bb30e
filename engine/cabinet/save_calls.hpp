// The calls about a game's save, which need neither a match nor a view.
#pragma once

#include "engine/cabinet/calls.hpp"
#include "engine/cabinet/messages.hpp"
#include "engine/sim/running_fold.hpp"

namespace cabinet {

/// Holds the fold of the save between calls, so that the page hands each entry over once.
template <sim::KeepsProfile R>
class SaveCalls : Part {
 public:
  explicit SaveCalls(Calls& calls) {
    calls.add<&SaveCalls::hold>("hold", this);
    calls.add<&SaveCalls::read>("read", this);
    calls.add<&SaveCalls::act>("act", this);
    calls.add<&SaveCalls::begin_import>("begin_import", this);
    calls.add<&SaveCalls::preview>("preview", this);
  }

  const typename R::Profile& profile() { return held_.profile(); }

 private:
  /// Answers false if an entry could not be taken out. The page then gives all of them anew.
  Answer hold(const HoldArguments& arguments) {
    if (arguments.anew) held_ = {};
    for (const sim::Json& entry : arguments.entries) held_.add(entry);
    for (const std::string& id : arguments.dropped) {
      if (!held_.forget(id)) return sim::Json(false);
    }
    return sim::Json(true);
  }

  /// The menu, as it is once the save holds the entries that mend it.
  Answer read(const ReadArguments& arguments) {
    sim::RunningFold<R> apart;
    if (arguments.entries) {
      for (const sim::Json& entry : *arguments.entries) apart.add(entry);
    }
    sim::RunningFold<R>& fold = arguments.entries ? apart : held_;
    const auto dated = [&]() -> const typename R::Profile& {
      auto& folded = fold.profile();
      if constexpr (sim::KnowsTheDate<R>) folded.today = arguments.today.value_or("");
      return folded;
    };
    Reading reading;
    if constexpr (sim::Mends<R>) {
      for (const auto& mend : R::mends(dated())) {
        fold.add(reading.mends.emplace_back(sim::stored_form(mend)));
      }
    }
    reading.menu = sim::to_json(R::menu(dated()));
    return sim::to_json(reading);
  }

  Answer act(const ActArguments& arguments) {
    const auto action = sim::from_json<typename R::Action>(arguments.action);
    if (!action) return action.error();
    const auto entry = R::act(profile(), *action);
    if (!entry) return entry.error();
    return sim::stored_form(*entry);
  }

  /// What is held from now on is a file's, for `preview`.
  Answer begin_import() {
    if constexpr (sim::PreviewsImports<R>) before_import_ = profile();
    return sim::Json();
  }

  Answer preview() {
    Previewed previewed;
    if constexpr (sim::PreviewsImports<R>) {
      if (!before_import_) return sim::Error{"No import has begun."};
      const auto preview = R::preview(*before_import_, profile());
      if (!preview.refusal.empty()) return sim::Error{preview.refusal};
      previewed = {preview.left_out, preview.notes};
      for (const auto& entry : preview.safeguards)
        previewed.safeguards.push_back(sim::stored_form(entry));
      for (const auto& entry : preview.revivals)
        previewed.revivals.push_back(sim::stored_form(entry));
    }
    return sim::to_json(previewed);
  }

  sim::RunningFold<R> held_;
  std::optional<typename R::Profile> before_import_;
};

}  // namespace cabinet
