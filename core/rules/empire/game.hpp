// The campaign behind the common interface.
#pragma once

#include "core/game/game.hpp"
#include "core/rules/empire/setup.hpp"

namespace acies::empire {

class EmpireGame final : public Game {
 public:
  /// Runs on from `state` to its first die or choice.
  EmpireGame(const Setup& setup, const State& state, Events* events);

  /// A game that is known to be of this system.
  static const EmpireGame& of(const Game& game) { return dynamic_cast<const EmpireGame&>(game); }
  [[nodiscard]] const State& state() const { return state_; }

  [[nodiscard]] const Setup& scenario() const override { return *setup_; }
  [[nodiscard]] std::unique_ptr<Game> clone() const override {
    return std::make_unique<EmpireGame>(*this);
  }
  void assign(const Game& other) override { *this = of(other); }
  [[nodiscard]] std::uint64_t hash() const override;
  [[nodiscard]] std::optional<std::string> flaw() const override { return empire::flaw(state_); }

  [[nodiscard]] Side to_act() const override;
  [[nodiscard]] int turn() const override { return state_.turn; }
  /// The first decision of a Roman phase, after the random city and the income.
  [[nodiscard]] bool at_turn_start() const override {
    return state_.step == Step::orders && !state_.now.decided;
  }
  [[nodiscard]] std::optional<Result> result() const override;
  [[nodiscard]] View view(Side viewer) const override;

  void legal(ActionList& actions) const override;
  [[nodiscard]] Bar refusal(Action action) const override;
  [[nodiscard]] Bar refusal_at(Place place) const override;
  [[nodiscard]] std::string particulars(Action refused) const override;
  [[nodiscard]] std::optional<Blockade> blockade(Place from, Place to) const override;
  void apply(Action action, Events* events) override;
  [[nodiscard]] std::string write(Action action) const override;
  [[nodiscard]] std::expected<Action, std::string> read(std::string_view text) const override;

  [[nodiscard]] Chance chance() const override;
  void resolve(std::uint8_t value, Events* events) override;

  [[nodiscard]] int estimate(Side side) const override;
  [[nodiscard]] int lead(Side side) const override;
  [[nodiscard]] int score(Action action) const override;
  void score_all(Choices& choices) const override;
  [[nodiscard]] const School& school() const override;
  Work advise(const Doctrine& doctrine, Choices& choices) const override;
  [[nodiscard]] Effort effort(Work whole) const override;
  Work learnt_course(Course& course, std::vector<Weighing>* weighed) const override;
  [[nodiscard]] std::string reason(std::span<const Action> plan) const override;
  void redeal(Side /*viewer*/, Random& /*random*/) override {}  // Nothing is hidden (EM-1).

  [[nodiscard]] std::optional<Forecast> forecast(Action action) const override;
  [[nodiscard]] bool settling() const override { return state_.now.assault.legions > 0; }
  [[nodiscard]] Action assumed(const Stance& stance) const override { return stance.answer; }
  [[nodiscard]] std::optional<std::uint8_t> sparing(const Game& /*before*/,
                                                    Action /*action*/) const override {
    return std::nullopt;
  }
  [[nodiscard]] Upshot upshot(const Game& before, Action action) const override;

 private:
  const Setup* setup_;
  State state_;
};

}  // namespace acies::empire
