#include "games/gladiator/view/sights.hpp"

#include <utility>

#include "games/gladiator/rules/bestiary.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

bool is_great_blow_coming(const Run& run) {
  if (run.landed) return false;
  if (run.scene == Phase::deed) return run.deed == Deed::heavy;
  if (run.scene != Phase::reply) return false;
  const MoveFacts& move = facts_of(run.fight.foes[run.mark].move);
  return move.share * move.hits >= great_blow;
}

}  // namespace

void survey_station(SceneryState& sights, const Run& run) {
  sights.station = whereabouts_of(run).site + waystation;
  sights.has_fork = !opens_act(run);
  if (std::exchange(sights.path, run.path) == run.path) return;
  sights.path_seconds = 0;
  sights.tale = run.path == Path::event ? stop_of(run).tale : std::nullopt;
}

void stir_crowd(land::Mood& mood, const Run& run, std::span<const Event> events) {
  const float wanted =
      run.scene == Phase::cheer ? 1 : 0.3F + 0.6F * scene::ratio(run.fight.favour, favour.full);
  mood.excitement = scene::mix(mood.excitement, wanted, 0.04F);
  mood.suspense = scene::mix(mood.suspense, is_great_blow_coming(run) ? 1 : 0, 0.14F);
  for (const Event& event : events) {
    if (event.what == EventKind::ovation) mood.since_ovation = 0;
    if (event.what == EventKind::booed) mood.since_boo = 0;
    const bool thrills = event.what == EventKind::slain || event.blow == Blow::friendly;
    if (thrills) mood.excitement = 1;
  }
  if (!is_over(run.scene)) return;
  mood.excitement = run.scene == Phase::won ? 1 : 0;
  mood.suspense = 0;
}

}  // namespace gladiator
