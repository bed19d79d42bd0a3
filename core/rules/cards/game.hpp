// The cards system behind the common interface.
#pragma once

#include "core/game/assessor.hpp"
#include "core/game/forgetful.hpp"
#include "core/game/game.hpp"
#include "core/game/portrait.hpp"
#include "core/rules/cards/battle.hpp"

namespace acies::cards {

class CardsGame final : public Game, public Assessor, public Sitter, public Forgetful {
 public:
  CardsGame(const Setup& setup, Events* events);

  /// The battle of a game that is known to be of this system.
  static const Battle& battle_of(const Game& game);

  [[nodiscard]] const Scenario& scenario() const override { return battle_.setup(); }
  [[nodiscard]] std::unique_ptr<Game> clone() const override;
  void assign(const Game& other) override { battle_ = battle_of(other); }
  [[nodiscard]] std::uint64_t hash() const override;
  [[nodiscard]] std::optional<std::string> flaw() const override;

  [[nodiscard]] Side to_act() const override;
  [[nodiscard]] int turn() const override { return battle_.turn_number; }
  [[nodiscard]] bool at_turn_start() const override {
    return battle_.phase == Phase::card && battle_.depth == 0;
  }
  [[nodiscard]] std::optional<Result> result() const override;
  [[nodiscard]] View view(Side viewer) const override;

  void legal(ActionList& actions) const override;
  [[nodiscard]] std::optional<Refusal> refusal(Action action) const override;
  [[nodiscard]] std::optional<Refusal> refusal_at(Place place) const override;
  void apply(Action action, Events* events) override;
  [[nodiscard]] std::string write(Action action) const override;
  [[nodiscard]] std::expected<Action, std::string> read(std::string_view text) const override;

  [[nodiscard]] Plan plan(const Wish& wish) const override;
  [[nodiscard]] std::vector<Region> regions(PieceId piece) const override;

  [[nodiscard]] Chance chance() const override;
  void resolve(std::uint8_t value, Events* events) override;

  [[nodiscard]] int estimate(Side side) const override;
  [[nodiscard]] int lead(Side side) const override;
  [[nodiscard]] int score(Action action) const override;
  void score_all(Choices& choices) const override;
  [[nodiscard]] const School& school() const override;
  Work advise(const Doctrine& doctrine, Choices& choices) const override;
  [[nodiscard]] Effort effort(Work whole) const override;
  [[nodiscard]] std::string reason(std::span<const Action> plan) const override;
  void redeal(Side viewer, Random& random) override;

  [[nodiscard]] Verdict judge(Side side) const override;
  [[nodiscard]] int luck(std::uint8_t value) const override;
  [[nodiscard]] int leverage() const override;

  [[nodiscard]] std::string_view genre() const override;
  [[nodiscard]] bool manoeuvring() const override;
  Work portray(Side viewer, Portrait& portrait) const override;
  [[nodiscard]] Doctrine broadened(const Doctrine& doctrine) const override;
  [[nodiscard]] bool drags() const override;

  [[nodiscard]] std::optional<Forecast> forecast(Action action) const override;
  [[nodiscard]] bool settling() const override;
  std::uint64_t tally(std::uint8_t value) override;
  bool follow_up() override;
  [[nodiscard]] Action assumed(const Stance& stance) const override;
  [[nodiscard]] std::optional<std::uint8_t> sparing(const Game& before,
                                                    Action action) const override;
  [[nodiscard]] Upshot upshot(const Game& before, Action action) const override;
  std::size_t forget(const Game& before, Action action) override;
  [[nodiscard]] Digest digest() const override;

 private:
  /// Runs on to the next choice, after a step whose events start at `first`.
  void run_on(Events* events, std::size_t first);

  Battle battle_;
};

}  // namespace acies::cards
