// The calls about a game's save, which need neither a match nor a view.
#pragma once

#include "engine/cabinet/messages.hpp"
#include "engine/sim/stored.hpp"

namespace cabinet {

/// The menu, as it is once the save holds the entries that mend it.
template <sim::KeepsProfile R>
sim::Result<sim::Json> read_save(const ReadArguments& arguments) {
  const auto fold = [&](std::span<const typename R::Entry> entries) {
    auto profile = R::fold(entries);
    if constexpr (sim::KnowsTheDate<R>) profile.today = arguments.today.value_or("");
    return profile;
  };
  auto entries = sim::entries_in<R>(arguments.entries);
  auto profile = fold(entries);
  Reading reading;
  if constexpr (sim::Mends<R>) {
    for (auto& mend : R::mends(profile)) {
      reading.mends.push_back(sim::stored_form(mend));
      entries.push_back(std::move(mend));
    }
    if (!reading.mends.empty()) profile = fold(sim::merged(std::move(entries)));
  }
  reading.menu = sim::to_json(R::menu(profile));
  return sim::to_json(reading);
}

template <sim::KeepsProfile R>
sim::Result<sim::Json> act_on_save(const ActArguments& arguments) {
  const auto action = sim::from_json<typename R::Action>(arguments.action);
  if (!action) return action.error();
  const auto entry = R::act(sim::profile_of<R>(arguments.entries), *action);
  if (!entry) return entry.error();
  return sim::stored_form(*entry);
}

template <sim::KeepsProfile R>
sim::Result<sim::Json> preview_import([[maybe_unused]] const ImportArguments& arguments) {
  Previewed previewed;
  if constexpr (sim::PreviewsImports<R>) {
    const auto preview =
        R::preview(sim::entries_in<R>(arguments.entries), sim::entries_in<R>(arguments.fresh));
    previewed = {preview.left_out, preview.notes};
    for (const auto& entry : preview.safeguards)
      previewed.safeguards.push_back(sim::stored_form(entry));
    for (const auto& entry : preview.revivals)
      previewed.revivals.push_back(sim::stored_form(entry));
  }
  return sim::to_json(previewed);
}

}  // namespace cabinet
