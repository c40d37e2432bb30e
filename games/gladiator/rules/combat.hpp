// What each deed and move does to a fight. It knows nothing of time, so bots can think with it.
#pragma once

#include "games/gladiator/rules/events.hpp"
#include "games/gladiator/rules/reckoning.hpp"

namespace gladiator {

/// A whole turn of his. `steps` are negative for back. With no deed he only stands there.
struct Order {
  int steps = 0;
  std::optional<Deed> deed;
  int target = 0;
  PENTACADE_FIELDS(Order, steps, deed, target)
};

/// `wanted` if a foe is alive there, or else the foremost that is.
int living_target(const Fight& fight, int wanted);

class Combat {
 public:
  /// `events` may be null.
  Combat(const Build& build, Fight& fight, Events* events)
      : build_(build), fight_(fight), events_(events) {}

  void begin(std::vector<Foe> foes);
  /// Each of these must be allowed, and `mark` must hold a living foe.
  void step(int way, int mark);
  void perform(Deed deed, int mark, bool timed);
  void reply(int mark, bool timed);
  /// Without dice, every foe keeps to its pattern.
  void end_round(sim::Random* dice);
  /// Once the last foe is down.
  void celebrate() { fire(When::fight_won, -1); }

  /// The steps and the deed, and then all of the replies, with no well timed press.
  void play_order(const Order& order);
  void play_replies();

 private:
  void tell(const Event& event) const {
    if (events_ != nullptr) events_->push_back(event);
  }

  // His turn.
  void shove();
  void strike(Deed deed, int mark, bool timed);
  /// False for a miss.
  bool hit(Deed deed, int mark, bool timed);
  void please(int amount);

  // The foes' turn.
  void assail(int mark, bool timed);
  void suffer(int mark, bool timed);
  void strike_friends(const Foe& striker, int mark);
  void gesture(int mark);
  void summon(int mark);
  void mend(int mark, int amount);
  void sidle(int mark);
  void pay_tolls();
  void close_ranks();

  // What either may bring about.
  /// Works the build's effects. `mark` is the foe concerned, or -1.
  void fire(When when, int mark);
  void work(const Effect& effect, int mark);
  void afflict(int who, Status status, int count);
  void stun(int mark);
  void wound(int mark, int damage, Blow blow, int by = hero);
  void slay(int mark);
  void hurt(int damage, Blow blow, int by);
  void heal(int amount);
  void gain_stamina(int amount);
  void change_places(int mark, int other);
  /// Whoever bleeds does so again on being moved.
  void reopen_wound(int who);

  const Build& build_;
  Fight& fight_;
  Events* events_;
};

}  // namespace gladiator
