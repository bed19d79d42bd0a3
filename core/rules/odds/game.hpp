// The odds system behind the common interface.
#pragma once

#include "core/game/assessor.hpp"
#include "core/game/game.hpp"
#include "core/game/portrait.hpp"
#include "core/rules/odds/battle.hpp"
#include "core/rules/odds/forecasts.hpp"

namespace acies::odds {

class OddsGame final : public Game, public Assessor, public Sitter {
 public:
  OddsGame(const Setup& setup, Events* events);
  explicit OddsGame(const Battle& battle) : battle_(battle) {}

  /// The battle of a game that is known to be of this system.
  static const Battle& battle_of(const Game& game);

  [[nodiscard]] const Scenario& scenario() const override { return battle_.setup(); }
  [[nodiscard]] std::unique_ptr<Game> clone() const override;
  void assign(const Game& other) override { *this = dynamic_cast<const OddsGame&>(other); }
  [[nodiscard]] std::uint64_t hash() const override;
  [[nodiscard]] std::optional<std::string> flaw() const override;

  [[nodiscard]] Side to_act() const override;
  [[nodiscard]] int turn() const override { return battle_.turn_number; }
  [[nodiscard]] bool at_turn_start() const override {
    return battle_.phase == Phase::move && battle_.selected == PieceId::none &&
           battle_.acted.empty();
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
  [[nodiscard]] const School& school() const override;
  Work advise(const Doctrine& doctrine, Choices& choices) const override;
  [[nodiscard]] Effort effort(Work whole) const override;
  [[nodiscard]] std::string reason(std::span<const Action> plan) const override;
  [[nodiscard]] int score(Action action) const override;
  void score_all(Choices& choices) const override;
  /// Nothing is hidden (OD-1).
  void redeal(Side /*viewer*/, Random& /*random*/) override {}

  [[nodiscard]] Verdict judge(Side side) const override;
  [[nodiscard]] int luck(std::uint8_t value) const override;
  [[nodiscard]] int leverage() const override;

  [[nodiscard]] std::string_view genre() const override;
  [[nodiscard]] bool manoeuvring() const override;
  Work portray(Side viewer, Portrait& portrait) const override;
  [[nodiscard]] Doctrine broadened(const Doctrine& doctrine) const override;

  [[nodiscard]] std::optional<Forecast> forecast(Action action) const override;
  [[nodiscard]] bool settling() const override { return battle_.fight.die != Purpose::none; }
  /// Nobody has a choice while a fight is settled.
  [[nodiscard]] Action assumed(const Stance& stance) const override { return stance.answer; }
  /// No die is rolled for a bystander.
  [[nodiscard]] std::optional<std::uint8_t> sparing(const Game& /*before*/,
                                                    Action /*action*/) const override {
    return std::nullopt;
  }
  [[nodiscard]] Upshot upshot(const Game& before, Action action) const override;

 private:
  Battle battle_;
  Aftermath aftermath_;  ///< Only for `upshot`; no rule reads it, so it is not hashed.
};

}  // namespace acies::odds
