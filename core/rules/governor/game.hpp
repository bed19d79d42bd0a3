// The campaign behind the common interface.
#pragma once

#include "core/game/game.hpp"
#include "core/rules/governor/setup.hpp"

namespace acies::governor {

class GovernorGame final : public Game {
 public:
  /// Runs on from `state` to its first chance step or choice.
  GovernorGame(const Setup& setup, const State& state, Events* events);

  /// A game that is known to be of this system.
  static const GovernorGame& of(const Game& game) {
    return dynamic_cast<const GovernorGame&>(game);
  }
  [[nodiscard]] const State& state() const { return state_; }

  [[nodiscard]] const Setup& scenario() const override { return *setup_; }
  [[nodiscard]] std::unique_ptr<Game> clone() const override {
    return std::make_unique<GovernorGame>(*this);
  }
  void assign(const Game& other) override { *this = of(other); }
  [[nodiscard]] std::uint64_t hash() const override;
  [[nodiscard]] std::optional<std::string> flaw() const override { return governor::flaw(state_); }

  [[nodiscard]] Side to_act() const override;
  [[nodiscard]] int turn() const override { return state_.turn; }
  /// The first decision of an Action Phase.
  [[nodiscard]] bool at_turn_start() const override {
    return state_.step() == Step::action && !state_.decided;
  }
  [[nodiscard]] std::optional<Result> result() const override;
  [[nodiscard]] View view(Side viewer) const override;

  void legal(ActionList& actions) const override;
  [[nodiscard]] Bar refusal(Action action) const override;
  [[nodiscard]] Bar refusal_at(Place place) const override;
  void apply(Action action, Events* events) override;
  [[nodiscard]] std::string write(Action action) const override;
  [[nodiscard]] std::expected<Action, std::string> read(std::string_view text) const override;

  [[nodiscard]] Chance chance() const override;
  void resolve(std::uint8_t value, Events* events) override;

  [[nodiscard]] int estimate(Side side) const override;
  [[nodiscard]] int lead(Side side) const override;
  [[nodiscard]] const School& school() const override;
  Work advise(const Doctrine& doctrine, Choices& choices) const override;
  [[nodiscard]] Effort effort(Work whole) const override;
  [[nodiscard]] std::string reason(std::span<const Action> plan) const override;
  [[nodiscard]] int score(Action action) const override;
  void redeal(Side viewer, Random& random) override;

  [[nodiscard]] std::optional<Forecast> forecast(Action action) const override;
  [[nodiscard]] bool settling() const override;
  [[nodiscard]] Action assumed(const Stance& stance) const override { return stance.answer; }
  [[nodiscard]] std::optional<std::uint8_t> sparing(const Game& /*before*/,
                                                    Action /*action*/) const override {
    return std::nullopt;
  }
  [[nodiscard]] Upshot upshot(const Game& before, Action action) const override;

 private:
  [[nodiscard]] bool in_battle() const { return state_.step() == Step::battle; }

  const Setup* setup_;
  State state_;
};

}  // namespace acies::governor
