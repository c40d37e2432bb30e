// What each deed and move does to a fight. It knows nothing of time, so bots can think with it.
#pragma once

#include "games/gladiator/rules/armory.hpp"
#include "games/gladiator/rules/events.hpp"

namespace gladiator {

/// What a deed would do to a foe as things stand, untimed. Zero for one that would miss.
int damage_dealt(const Build& build, const Fight& fight, Deed deed, int mark);
/// Whether a Heavy Strike would cancel the foe's move.
bool would_break(const Foe& foe);
/// Each hit of the move that a foe shows, through his armour.
int damage_shown(const Build& build, const Foe& foe);
/// Whether that move would reach him where he stands.
bool reaches(const Fight& fight, const Foe& foe);
int healing_of(const Build& build, const Fight& fight);

bool can_do(const Fight& fight, Deed deed);
bool can_step(const Build& build, const Fight& fight);
bool is_won(const Fight& fight);
inline bool is_lost(const Build& build, const Fight& fight) {
  return fight.wounds >= build.most_health;
}

/// Whether a foe does anything on its turn. A raised shield only waits.
bool takes_turn(const Foe& foe);

class Combat {
 public:
  /// `events` may be null.
  Combat(const Build& build, Fight& fight, Events* events)
      : build_(build), fight_(fight), events_(events) {}

  void begin(std::vector<Foe> foes);
  /// Each of these must be allowed, and `mark` must hold a living foe.
  void step(int mark);
  void perform(Deed deed, int mark, bool timed);
  void reply(int mark, bool timed);
  /// Without dice, every foe keeps to its pattern.
  void end_round(sim::Random* dice);

 private:
  void tell(const Event& event) const {
    if (events_ != nullptr) events_->push_back(event);
  }
  /// Whether he has it; if so, the player is told that it worked.
  bool uses(Relic relic) const;
  void strike(Deed deed, int mark, bool timed);
  void wound(int mark, int damage, Blow blow);
  void wound_all(int spared, int damage);
  void slay(int mark);
  void suffer(int mark, bool timed);
  void gesture(int mark);
  void summon(int mark);
  void mend(int mark, int amount);
  void heal(int amount);
  void gain_stamina(int amount);
  void please(int amount);

  const Build& build_;
  Fight& fight_;
  Events* events_;
};

}  // namespace gladiator
