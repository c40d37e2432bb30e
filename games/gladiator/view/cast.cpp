#include "games/gladiator/view/cast.hpp"

#include <utility>

#include "games/gladiator/rules/armory.hpp"
#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/view/bursts.hpp"

namespace gladiator {
namespace {

/// Toward the foes, and about thirty degrees toward the viewer.
constexpr float facing = 1.05F;
constexpr float posing = 0.5F;

constexpr scene::Burst coronation{.mote = scene::Mote::spark,
                                  .count = 30,
                                  .color = hue::gold,
                                  .other_color = hue::paper,
                                  .size = 0.2F,
                                  .seconds = 1.1F,
                                  .scatter = 0.3F,
                                  .speed = 4.5F,
                                  .rise = 5,
                                  .gravity = 2};

models::Fate fate_of(const Run& run) {
  if (run.scene == Phase::won) return models::Fate::crowned;
  return health_of(run) == 0 ? models::Fate::beaten : models::Fate::fighting;
}

Station hero_post(const Run& run) {
  Station post{spot_at(run, run.x, run.z), facing, Motion::idle, true};
  if (run.fight.defending && is_fighting(run.scene)) post.motion = Motion::guard;
  if (run.scene == Phase::cheer || run.scene == Phase::won) post.motion = Motion::cheer;
  if (sim::is_among(run.scene, Phase::halt, Phase::stop) && run.path == Path::rest)
    post.motion = Motion::rest;
  if (post.motion == Motion::cheer || run.scene == Phase::armory) post.heading = posing;
  return post;
}

Station foe_post(const Run& run, const Foe& foe) {
  Station post{spot_at(run, cell_centres[foe.cell].x, cell_centres[foe.cell].y), -facing};
  const MoveFacts& move = facts_of(foe.move);
  const bool is_coiled =
      move.warns ? foe.acted : !foe.acted && move.share * move.hits >= great_blow;
  if (is_coiled) post.motion = Motion::coiled;
  if (move.shields || foe.move == Move::riposte) post.motion = Motion::guard;
  if (foe.move == Move::stunned && foe.beat >= 0) post.motion = Motion::dazed;
  if (run.scene == Phase::lost) post.motion = Motion::cheer;
  if (run.fight.foes.empty()) post.motion = Motion::idle;
  return post;
}

}  // namespace

Vec3 spot_at(const Run& run, float x, float z) { return {whereabouts_of(run).site + x, 0, z}; }

Cast::Cast(scene::Effects& effects)
    : effects_(effects),
      figures_{Figure(effects), Figure(effects), Figure(effects), Figure(effects)} {}

void Cast::dress(Champion champion, Gear weapon, Gear armour, models::Fate fate) {
  if (champion == champion_ && weapon == weapon_ && armour == armour_ && fate == fate_) return;
  champion_ = champion;
  fate_ = fate;
  weapon_ = weapon;
  armour_ = armour;
  (*this)[hero].become(models::gladiator_in(champion, weapon, armour, fate));
}

void Cast::dress(const Run& run) {
  dress(run.champion, worn(run, run.weapon).gear, worn(run, run.armour).gear, fate_of(run));
}

void Cast::fit(int mark, const Role& role) {
  if (std::exchange(roles_[mark], role) == role) return;
  (*this)[mark].become(models::foe(role.kind, role.phase, role.fate), role.elite);
}

Cast::Billing Cast::billing_of(const Run& run) {
  if (run.scene == Phase::fork) return {run.won};
  return {run.won, run.lanes[row_of(run)], run.path == Path::elite};
}

void Cast::stage(const Run& run) {
  staged_ = billing_of(run);
  const bool waiting = run.rested && staged_.lane && run.fight.foes.empty();
  const std::vector<Foe> foes = waiting ? foes_awaiting(run) : run.fight.foes;
  for (int mark = 0; mark < most_foes; ++mark) {
    Figure& figure = (*this)[mark];
    bone_pile_.sweep(figure);
    figure.vanish();
    if (foes.empty() || !foes[mark].alive()) continue;
    fit(mark, {foes[mark].kind, foes[mark].phase, foes[mark].elite});
    figure.appear(foe_post(run, foes[mark]));
  }
}

void Cast::begin(const Run& run) {
  dress(run);
  (*this)[hero].appear(hero_post(run));
  if (fate_ == models::Fate::beaten) (*this)[hero].fall();
  stage(run);
  if (!run.rested) staged_ = {};
}

void Cast::follow(const Run& run) {
  const models::Fate before = fate_;
  dress(run);
  const Station post = hero_post(run);
  Figure& gladiator = (*this)[hero];
  // Through an act's gate he is in another land.
  if (std::abs(post.at.x - gladiator.home().x) > leg_length) gladiator.appear(post);
  gladiator.keep_to(post);
  if (fate_ == models::Fate::crowned && before != fate_) {
    const Vec3 crown = gladiator.position() + Vec3{0, gladiator.height(), -0.3F};
    effects_.particles.emit(bursts::glare, crown);
    effects_.particles.emit(coronation, crown);
  }
  if (run.rested && staged_ != billing_of(run)) stage(run);
  for (int mark = 0; mark < static_cast<int>(run.fight.foes.size()); ++mark) {
    const Foe& foe = run.fight.foes[mark];
    if (!foe.alive()) continue;
    fit(mark, {foe.kind, foe.phase, foe.elite});
    (*this)[mark].keep_to(foe_post(run, foe));
  }
}

void Cast::exhibit(const Exhibit& exhibit, Vec3 at) {
  for (Figure& figure : figures_) {
    bone_pile_.sweep(figure);
    figure.vanish();
  }
  if (exhibit.foe) {
    fit(0, {*exhibit.foe});
    (*this)[0].appear({at, -posing});
    (*this)[0].gesture(Motion::roar, 60);
    return;
  }
  dress(exhibit.champion, is_armour(exhibit.weapon) ? Gear::wooden_sword : exhibit.weapon,
        is_armour(exhibit.armour) ? exhibit.armour : Gear::tunic);
  (*this)[hero].appear({at, posing});
}

void Cast::summon(const Run& run, int mark) {
  const Foe& foe = run.fight.foes[mark];
  Figure& figure = (*this)[mark];
  bone_pile_.sweep(figure);
  fit(mark, {foe.kind, foe.phase, foe.elite});
  figure.appear(foe_post(run, foe));
  figure.grow_in();
}

void Cast::slay(int who, float force) {
  Figure& figure = (*this)[who];
  if (figure.character().shards.empty()) {
    if (std::optional<Role> role = who == hero ? std::nullopt : roles_[who]) {
      role->fate = models::Fate::beaten;
      fit(who, *role);
    }
    figure.fall();
  } else {
    bone_pile_.shatter(figure, force, effects_.random);
  }
}

void Cast::tick() {
  for (Figure& figure : figures_) figure.tick();
  if (fate_ == models::Fate::crowned && effects_.clock % 24 == 0) {
    const Figure& champion = (*this)[hero];
    effects_.particles.emit(bursts::glint, champion.position() + scene::up * champion.height());
  }
  bone_pile_.tick();
}

void Cast::draw(const scene::Canvas& canvas) const {
  for (const Figure& figure : figures_) figure.draw(canvas);
  bone_pile_.draw(canvas);
}

}  // namespace gladiator
