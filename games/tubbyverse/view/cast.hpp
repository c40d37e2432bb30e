// Every fighter's figure, dressed as its files arrive.
#pragma once

#include <deque>

#include "games/tubbyverse/view/figure.hpp"

namespace tubbyverse {

class Cast {
 public:
  explicit Cast(scene::Effects& effects);

  /// With `in_place`, those who were there go on as they stood, and only change clothes.
  void begin(const State& state, bool in_place = false);
  void follow(const State& state, std::span<const Event> events);
  /// Dresses anew those whose files have come.
  void fit(const State& state);
  void draw(const scene::Canvas& canvas) const;

  const Figure& figure(int seat) const { return figures_[seat]; }
  AssetCache& assets() { return assets_; }

 private:
  void line_up(const State& state, int seat);
  void pose(const State& state, int seat);

  struct Worn {
    /// Of what in the entrant shows.
    std::string hash;
    OutfitKey makings;
  };

  scene::Effects& effects_;
  AssetCache assets_;
  ragdoll::World world_;
  std::deque<Figure> figures_;
  std::array<Worn, most_fighters> worn_;
  /// After the fight, these stand in for the rules' fighters and walk to their marks.
  std::array<std::optional<Fighter>, most_fighters> lining_up_;
  int seats_ = 0;
  /// Ticks since the start, and since the fight was decided.
  int age_ = 0;
  scene::Stopwatch finale_;
};

}  // namespace tubbyverse
