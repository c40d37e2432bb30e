// The haunted house, whose walls sink out of the camera's way and whose furniture opens.
#pragma once

#include "games/dude/view/arenas/house/mansion.hpp"
#include "games/dude/view/arenas/house/villain.hpp"
#include "games/dude/view/arenas/scatter.hpp"
#include "games/dude/view/arenas/venue.hpp"

namespace dude {

class HouseVenue final : public Venue {
 public:
  HouseVenue(Effects& effects, const Shadows& shadows);

  void begin(const Seen& seen) override;
  void follow(const Seen& seen, std::span<const Event> events) override;
  void tick() override;
  void draw(const Canvas& canvas, const Seen& seen, int followed) override;
  void draw_over(const Canvas& canvas, const Seen& seen, int followed) override;
  std::optional<MeshId> carried(const Seen& seen, int seat) const override {
    return seen.get<House>().guests[seat].has_key ? std::optional(key_) : std::nullopt;
  }

 private:
  /// Eases toward `wanted`, from 0 to 1.
  struct Travel {
    float wanted = 0;
    Tween<float> value;

    void tick(float step);
    float at(float blend) const { return smooth(value.at(blend)); }
  };

  struct Fitting {
    Travel open;
    /// Ticks for which it goes on shaking, and for which a hiding place stays open.
    int rattle = 0;
    int ajar = 0;
  };

  void react(const Event& event);
  void aim(Travel& travel, bool open) const;
  void draw_walls(const Canvas& canvas, Vec2 subject);
  void draw_furniture(const Canvas& canvas, const Guest& guest);
  void draw_signs(const Canvas& canvas, const Seen& seen, const Guest& guest) const;
  void draw_mist(const Canvas& canvas) const;
  void draw_doors(const Canvas& canvas, const Guest& guest) const;

  Effects& effects_;
  VillainFigure villain_;
  MeshId key_;
  Scatter graveyard_;
  models::mansion::Built built_;
  MeshId floors_{};
  MeshId walls_{};
  MeshId furniture_{};
  MeshId grounds_{};
  MeshId leaf_;
  MeshId shutter_;
  MeshId bar_;
  MeshId padlock_;
  MeshId moon_;
  MeshId eyes_;
  MeshId glow_;
  MeshId glint_;
  MeshId mist_;
  std::vector<Travel> sunk_;
  std::vector<Fitting> fittings_;
  Travel front_door_;
  Travel shut_;
  int front_door_ticks_ = 0;
  int battered_ticks_ = 0;
  /// Walls and lids are aimed as they are drawn, so after a gap they start where they belong.
  int undrawn_ticks_ = 0;
};

}  // namespace dude
