// The gladiator and his foes as figures: it keeps them dressed and placed as the run has them.
#pragma once

#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/view/bone_pile.hpp"
#include "games/gladiator/view/messages.hpp"

namespace gladiator {

/// A place of the run, in the scene.
Vec3 spot_at(const Run& run, float x, float z = 0);

class Cast {
 public:
  explicit Cast(scene::Effects& effects);

  /// Puts everyone where the run has them, with no animation.
  void begin(const Run& run);
  void follow(const Run& run);
  /// Shows one figure alone, for the menu.
  void exhibit(const Exhibit& exhibit, Vec3 at);
  /// Brings a summoned foe onto its mark.
  void summon(const Run& run, int mark);
  void slay(int who, float force);

  void tick();
  void draw(const scene::Canvas& canvas) const;

  /// `who` is a mark, or `hero`.
  Figure& operator[](int who) { return figures_[who + 1]; }
  const Figure& operator[](int who) const { return figures_[who + 1]; }
  Gear weapon() const { return weapon_; }
  Gear armour() const { return armour_; }
  int loose_bones() const { return bone_pile_.loose_bones(); }

 private:
  struct Role {
    Kind kind{};
    int phase = 0;
    bool elite = false;
    models::Fate fate{};

    bool operator==(const Role&) const = default;
  };

  /// What decides who waits at a fight. At a fork he has no lane yet.
  struct Billing {
    int fight = -1;
    std::optional<int> lane;
    bool elite = false;

    bool operator==(const Billing&) const = default;
  };

  static Billing billing_of(const Run& run);
  void dress(Champion champion, Gear weapon, Gear armour, models::Fate fate = {});
  void dress(const Run& run);
  void fit(int mark, const Role& role);
  void stage(const Run& run);

  scene::Effects& effects_;
  std::array<Figure, 1 + most_foes> figures_;
  BonePile bone_pile_;
  Champion champion_{};
  Gear weapon_{};
  Gear armour_{};
  models::Fate fate_{};
  std::array<std::optional<Role>, most_foes> roles_;
  Billing staged_;
};

}  // namespace gladiator
