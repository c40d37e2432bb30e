// What holds for every game as the page meets it: rules and view together, behind the cabinet.
#include "engine/cabinet/game_cabinet.hpp"
#include "engine/cabinet/tests/generated.hpp"
#include "engine/cabinet/tests/typescript.hpp"
#include "games/tests/playable.hpp"
#include "trials.hpp"

namespace games {
namespace {

using cabinet::Cabinet;
using sim::Json;

constexpr scene::Viewport phone{844, 390};
constexpr std::array<scene::Viewport, 5> viewports{
    {phone, {390, 844}, {1920, 1080, true}, {1, 1}, {8000, 1}}};

template <class Game>
struct EveryCabinet : testing::Test {
  using Machine = cabinet::GameCabinet<typename Game::Rules, typename Game::View>;

  static std::unique_ptr<Cabinet> open() { return std::make_unique<Machine>(Game::sounds()); }
};
TYPED_TEST_SUITE(EveryCabinet, Playables);

Json call(Cabinet& game, std::string_view name, const Json& arguments = Json::object()) {
  const auto answer = game.call(name, arguments);
  EXPECT_TRUE(answer) << name << ": " << answer.error().message;
  return answer ? *answer : Json();
}

void start_with_bot(Cabinet& game, const sim::Request& request, const char* skill = "expert") {
  call(game, "start", sim::to_json(request));
  call(game, "autoplay", {{"skill", skill}});
}

std::string hash_of(Cabinet& game) { return call(game, "state").at("hash").get<std::string>(); }

/// For a record made of floats alone.
template <class T>
bool floats_are_finite(const T& record) {
  std::array<float, sizeof(T) / sizeof(float)> floats{};
  std::memcpy(floats.data(), static_cast<const void*>(&record), sizeof record);
  return std::all_of(floats.begin(), floats.end(), [](float x) { return std::isfinite(x); });
}

template <class T>
bool floats_are_finite(const std::vector<T>& list) {
  return std::all_of(list.begin(), list.end(), [](const T& x) { return floats_are_finite(x); });
}

/// Finds what the stage could not draw or play. It reads a mesh only when it changes, as that does.
class Inspector {
 public:
  /// Empty when all is well.
  std::string fault_in(Cabinet& game, const scene::Viewport& viewport) {
    const scene::Frame& frame = game.draw(viewport);
    if (!floats_are_finite(frame.camera) || !floats_are_finite(frame.sky) ||
        frame.camera.eye == frame.camera.target) {
      return "the camera or the sky";
    }
    if (!floats_are_finite(frame.bones)) return "a bone";
    if (!floats_are_finite(frame.marks)) return "a mark";
    for (const scene::Label& label : frame.labels) {
      const int end = label.start + label.length;
      if (!floats_are_finite(std::array{label.at.x, label.at.y, label.size, label.alpha}) ||
          label.start < 0 || end > static_cast<int>(frame.text.size())) {
        return "a label";
      }
    }
    meshes_.resize(frame.batches.size());
    for (std::size_t index = 0; index < meshes_.size(); ++index) {
      const std::string fault = fault_in(frame.batches[index], meshes_[index], frame.bones.size());
      if (!fault.empty()) return fault + " of batch " + std::to_string(index);
    }
    return fault_in_sound(frame, game.sounds());
  }

 private:
  struct Known {
    int revision = -1;
    float last_bone = -1;
  };

  static std::string fault_in(const scene::Batch& batch, Known& known, std::size_t bones) {
    if (known.revision != batch.revision) {
      known = {.revision = batch.revision};
      const scene::Mesh& mesh = batch.mesh;
      if (!floats_are_finite(mesh.vertices)) return "a vertex";
      if (mesh.indices.size() % 3 != 0) return "a triangle";
      for (const std::uint32_t index : mesh.indices) {
        if (index >= mesh.vertices.size()) return "an index";
      }
      for (const scene::Vertex& vertex : mesh.vertices) {
        const float second = vertex.second_share > 0 ? vertex.second_bone : -1;
        known.last_bone = std::max({known.last_bone, vertex.bone, second});
      }
    }
    if (!floats_are_finite(batch.instances)) return "an instance";
    for (const scene::Instance& instance : batch.instances) {
      const float pose = instance.style.pose;
      if (known.last_bone >= 0 && (pose < 0 || pose + known.last_bone >= bones)) return "a pose";
    }
    return "";
  }

  static std::string fault_in_sound(const scene::Frame& frame,
                                    std::span<const audio::Sound> sounds) {
    const auto is = [&](int index, audio::Kind kind) {
      return index >= 0 && index < static_cast<int>(sounds.size()) && sounds[index].kind == kind;
    };
    for (const scene::Cue& cue : frame.cues) {
      const bool playable = floats_are_finite(std::array{cue.volume, cue.pitch}) &&
                            cue.volume >= 0 && cue.pitch > 0 && std::abs(cue.pan) <= 1;
      if (!playable || !is(cue.sound, audio::Kind::effect)) return "a cue";
    }
    return frame.music == -1 || is(frame.music, audio::Kind::music) ? "" : "the music";
  }

  std::vector<Known> meshes_;
};

TYPED_TEST(EveryCabinet, DrawsTheMenusBackdropAtAnyScreenSize) {
  const auto game = this->open();
  Inspector inspector;
  ASSERT_EQ(inspector.fault_in(*game, phone), "");
  call(*game, "backdrop", {{"level", TypeParam::Rules::info().levels.back()}});
  for (const scene::Viewport& viewport : viewports) {
    game->step(50);
    EXPECT_EQ(inspector.fault_in(*game, viewport), "");
  }
  EXPECT_EQ(game->changed_panel(), nullptr);
  EXPECT_TRUE(call(*game, "state").is_null());
}

TYPED_TEST(EveryCabinet, DrawsAWholeMatchWithoutChangingIt) {
  using R = typename TypeParam::Rules;
  const sim::Request request = spread<R>()[std::min<std::size_t>(2, spread<R>().size() - 1)];
  const auto game = this->open();
  start_with_bot(*game, request);
  auto unseen = sim::Match<R>::begin(*R::practice(request));
  unseen.seat_bot(0, sim::Skill::expert);
  Inspector inspector;
  while (!unseen.outcome(0)) {
    for (int tick = 0; tick < 23 && !unseen.outcome(0); ++tick) unseen.step();
    game->step(23);
    game->changed_panel();
    ASSERT_EQ(inspector.fault_in(*game, phone), "") << "tick " << unseen.tick;
  }
  for (int finale = 0; finale < 20; ++finale) {
    game->advance(0.21);
    ASSERT_EQ(inspector.fault_in(*game, phone), "");
  }
  EXPECT_EQ(hash_of(*game), unseen.hash());
  EXPECT_TRUE(call(*game, "result").is_null()) << "practice leaves nothing to save";
}

cabinet::Devices pick_devices() {
  const auto stick = [] { return sim::Vec2{pick_number<float>(), pick_number<float>()}; };
  return {stick(), stick(), stick() * 500.0F, pick_number<std::uint32_t>(),
          pick_number<std::uint32_t>()};
}

TYPED_TEST(EveryCabinet, DrawsOnlyWhatTheStageCanShowUnderAnyDevicesAndTaps) {
  const auto game = this->open();
  Inspector inspector;
  for (const sim::Request& request : spread<typename TypeParam::Rules>()) {
    SCOPED_TRACE(describe(request));
    call(*game, "start", sim::to_json(request));
    for_any(sized(25, 120), [&] {
      game->set_devices(pick(0, 3) > 0 ? 0 : pick_number<int>(), pick_devices());
      const auto command = pick_record<typename TypeParam::View::Command>();
      // JSON has no infinity or NaN, so only a command that holds one may be refused.
      RC_ASSERT(static_cast<bool>(game->call("command", sim::to_json(command))) ||
                !all_finite(command));
      game->advance(pick_number<double>());
      game->step(pick(-1, 3));
      const std::string fault = inspector.fault_in(*game, pick_from(viewports));
      if (!fault.empty()) RC_FAIL(fault);
      const std::string* panel = game->changed_panel();
      if (panel != nullptr) RC_ASSERT(Json::accept(*panel));
    });
  }
}

Json pick_json(const std::vector<std::string>& words, int depth) {
  const int shape = pick(0, depth > 0 ? 9 : 5);
  if (shape == 0) return {};
  if (shape == 1) return pick_number<bool>();
  if (shape == 2) return pick_number<double>();
  if (shape == 3) return pick_number<std::int64_t>();
  if (shape == 4) return pick_from(words);
  Json json = shape == 5 ? Json::array() : Json::object();
  for (int count = pick(0, 4); count > 0; --count) {
    const Json item = pick_json(words, depth - 1);
    if (json.is_array()) json.push_back(item);
    if (json.is_object()) json[pick_from(words)] = item;
  }
  return json;
}

template <class... Records>
std::vector<std::string> field_names() {
  std::vector<std::string> words{"", "\xff\xfe", "<b>"};
  for (std::string_view names : {Records::field_names...}) {
    while (!names.empty()) words.emplace_back(sim::pop_name(names));
  }
  return words;
}

TYPED_TEST(EveryCabinet, AnswersOrRefusesAnyCallAndARefusalLeavesTheMatchAlone) {
  using R = typename TypeParam::Rules;
  using namespace cabinet;
  const auto words =
      field_names<StartArguments, HoldArguments, ActArguments, AutoplayArguments, Suspended,
                  typename R::Entry, typename R::Action, typename TypeParam::View::Command>();
  const auto game = this->open();
  const auto try_call = [&](const char* name, const Json& arguments) {
    const Json before = call(*game, "state");
    const auto answer = game->call(name, arguments);
    RC_ASSERT(Json::accept(sim::to_text(answer ? *answer : Json(answer.error().message))));
    if (answer) return;
    RC_ASSERT(!answer.error().message.empty());
    RC_ASSERT(sim::to_text(call(*game, "state")) == sim::to_text(before));
  };
  for_any(400, [&] {
    const auto name = pick_from(std::array{"hold", "read", "begin_import", "preview", "act",
                                           "command", "autoplay", "resume", "state", "result",
                                           "checkpoint", "suspend", "about", "", "nonsense"});
    try_call(name, Json{{pick_from(words), pick_json(words, 3)}});
    try_call(name, pick_json(words, 2));
  });
  // These two build a scene whenever they succeed, which is slow under the sanitisers.
  for_any(12, [&] {
    Json arguments = pick_json(words, 1);
    if (arguments.is_object()) arguments[pick_from(words)] = pick_json(words, 2);
    try_call("backdrop", arguments);
    try_call("start", arguments);
    try_call("start", {{"level", pick_json(words, 1)}, {"seed", pick_json(words, 0)}});
    try_call("autoplay", pick_json(words, 1));
    game->step(2);
  });
}

TYPED_TEST(EveryCabinet, ResumesASuspendedMatchWhereItStopped) {
  const auto first = this->open();
  const auto second = this->open();
  Inspector inspector;
  for (const std::string& mode : TypeParam::Rules::info().modes) {
    start_with_bot(*first, {.mode = mode});
    first->step(sim::ticks(12));
    call(*second, "resume", call(*first, "suspend"));
    EXPECT_EQ(inspector.fault_in(*second, phone), "") << mode;
    first->step(sim::ticks(5));
    second->step(sim::ticks(5));
    EXPECT_EQ(hash_of(*second), hash_of(*first)) << mode;
    EXPECT_EQ(inspector.fault_in(*second, phone), "") << mode;
  }
}

TYPED_TEST(EveryCabinet, RefusesADamagedSnapshotAndPlaysOn) {
  const auto game = this->open();
  start_with_bot(*game, {});
  game->step(60);
  const Json suspended = call(*game, "suspend");
  const auto whole = suspended.at("snapshot").get<std::string>();
  game->step(1);
  const std::string hash = hash_of(*game);
  for_any(60, [&] {
    const int at = pick(0, static_cast<int>(whole.size()));
    std::string changed = whole;
    changed[at] = changed[at] == '0' ? 'f' : '0';
    // As another release's would be: with a good checksum, and of another length.
    sim::Bytes shorter = *sim::unseal(whole);
    shorter.resize(std::min<std::size_t>(at / 2, shorter.size() - 1));
    for (const auto& snapshot : {changed, whole.substr(0, at), whole + "00", sim::seal(shorter)}) {
      RC_ASSERT_FALSE(static_cast<bool>(game->call("resume", {{"snapshot", snapshot}})));
    }
  });
  EXPECT_EQ(hash_of(*game), hash);
}

TYPED_TEST(EveryCabinet, SuspendsAnOrdinaryMatchWithWhatGivingItUpWouldStore) {
  const auto game = this->open();
  const auto entry = [&] { return call(*game, "suspend").at("entry"); };
  call(*game, "start", {{"token", "given-up"}});
  EXPECT_TRUE(entry().is_null()) << "nothing has been played";
  game->step(30);
  EXPECT_NE(entry().at("id").dump().find("given-up"), std::string::npos);
  EXPECT_NE(entry().contains("in_place_of"),
            (cabinet::SavedAsItGoes<typename TypeParam::View, typename TypeParam::Rules>));

  call(*game, "start");
  game->step(30);
  EXPECT_TRUE(entry().is_null()) << "practice leaves no entry";
}

TYPED_TEST(EveryCabinet, SaysThatNothingMovedWhenNoTimeHasPassed) {
  const auto game = this->open();
  call(*game, "start");
  EXPECT_TRUE(game->draw(phone).moved);
  EXPECT_FALSE(game->draw(phone).moved);
  game->advance(0.004);
  EXPECT_TRUE(game->draw(phone).moved);
  EXPECT_TRUE(game->draw({phone.height, phone.width}).moved);
}

TYPED_TEST(EveryCabinet, SendsItsPanelOnlyWhenItChanges) {
  const auto game = this->open();
  call(*game, "start");
  EXPECT_NE(game->changed_panel(), nullptr);
  EXPECT_EQ(game->changed_panel(), nullptr);
}

TYPED_TEST(EveryCabinet, PassesOverSavedEntriesThatItCannotRead) {
  const auto game = this->open();
  const Json strange = Json::parse(R"([7, null, {"id": 3}, {"id": "a", "kind": "yet to come"}])");
  EXPECT_EQ(call(*game, "read", {{"entries", strange}}), call(*game, "read"));
}

template <class... Records>
void declare_all(cabinet::TypeScript& file, const std::tuple<Records...>& /*records*/) {
  file.types<Records...>();
}

TYPED_TEST(EveryCabinet, MatchesTheGeneratedTypesOfItsMenusAndHud) {
  using R = typename TypeParam::Rules;
  using View = typename TypeParam::View;
  using Panel = decltype(std::declval<View&>().panel(std::declval<typename R::Seen&>(), 0));
  using Probe = decltype(std::declval<View&>().probe(std::declval<typename R::Seen&>()));
  cabinet::TypeScript file;
  file.types<typename R::Menu, typename R::Action, Panel, typename View::Command, Probe>();
  if constexpr (cabinet::TakesCalls<View>) declare_all(file, typename View::Answers{});
  if constexpr (requires { View::constants(); }) {
    const sim::Json constants = View::constants();
    for (const auto& one : constants.items()) file.constant(one.key(), one.value());
  }
  cabinet::expect_generated("games/" + R::info().id + "/ui/messages.gen.ts", file.text());
}

}  // namespace
}  // namespace games
