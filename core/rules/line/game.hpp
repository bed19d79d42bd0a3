// A battle with no campaign around it (LN-47), behind the common interface.
#pragma once

#include "core/game/game.hpp"
#include "core/rules/line/line.hpp"

namespace acies::line {

struct Setup final : Scenario {
  ScenarioInfo words;
  Battle opening;
  int par = 0;
  bool night = false;  ///< It is drawn as a camp by night. No rule reads this.

  [[nodiscard]] const ScenarioInfo& info() const override { return words; }
  [[nodiscard]] const HexMap* hex_map() const override { return nullptr; }
  [[nodiscard]] std::unique_ptr<Game> start(Events* events) const override;
  /// For `SideInfo::goal`.
  [[nodiscard]] std::string goal() const;
};

class LineGame final : public Game {
 public:
  LineGame(const Setup& setup, Events* events);

  /// A game that is known to be of this system.
  static const LineGame& of(const Game& game) { return dynamic_cast<const LineGame&>(game); }
  [[nodiscard]] const Battle& battle() const { return battle_; }
  [[nodiscard]] bool triumph() const {
    return battle_.step == Step::victory && battle_.losses() <= setup_->par;
  }

  [[nodiscard]] const Setup& scenario() const override { return *setup_; }
  [[nodiscard]] std::unique_ptr<Game> clone() const override {
    return std::make_unique<LineGame>(*this);
  }
  void assign(const Game& other) override { *this = of(other); }
  [[nodiscard]] std::uint64_t hash() const override {
    return hash_of(battle_, static_cast<std::uint64_t>(setup_->par));
  }
  [[nodiscard]] std::optional<std::string> flaw() const override { return line::flaw(battle_); }

  [[nodiscard]] Side to_act() const override { return line::to_act(battle_); }
  [[nodiscard]] int turn() const override { return battle_.round == 0 ? 1 : battle_.round; }
  [[nodiscard]] bool at_turn_start() const override {
    return to_act() == Side::first && !battle_.decided;
  }
  [[nodiscard]] std::optional<Result> result() const override;
  [[nodiscard]] View view(Side viewer) const override;

  void legal(ActionList& actions) const override { line::legal(battle_, actions); }
  [[nodiscard]] Bar refusal(Action action) const override { return line::refusal(battle_, action); }
  [[nodiscard]] Bar refusal_at(Place place) const override {
    return line::refusal_at(battle_, place);
  }
  void apply(Action action, Events* events) override;
  [[nodiscard]] std::string write(Action action) const override {
    return line::write(battle_, action);
  }
  [[nodiscard]] std::expected<Action, std::string> read(std::string_view text) const override {
    return line::read(battle_, text);
  }

  [[nodiscard]] Chance chance() const override { return line::chance(battle_); }
  void resolve(std::uint8_t value, Events* events) override;

  [[nodiscard]] int estimate(Side side) const override;
  [[nodiscard]] int lead(Side side) const override;
  [[nodiscard]] const School& school() const override;
  Work advise(const Doctrine& doctrine, Choices& choices) const override;
  [[nodiscard]] Effort effort(Work whole) const override;
  [[nodiscard]] std::string reason(std::span<const Action> plan) const override;
  [[nodiscard]] int score(Action action) const override { return line::score(battle_, action); }
  /// Nothing is hidden: a warband is not chosen until it is drawn.
  void redeal(Side /*viewer*/, Random& /*random*/) override {}

  [[nodiscard]] std::optional<Forecast> forecast(Action action) const override {
    return line::forecast(battle_, action);
  }
  [[nodiscard]] bool settling() const override { return line::settling(battle_); }
  [[nodiscard]] Action assumed(const Stance& stance) const override { return stance.answer; }
  [[nodiscard]] std::optional<std::uint8_t> sparing(const Game& /*before*/,
                                                    Action /*action*/) const override {
    return std::nullopt;
  }
  [[nodiscard]] Upshot upshot(const Game& before, Action action) const override {
    return line::upshot(of(before).battle_, action, battle_);
  }

 private:
  void tell_end(Events* events) const;

  const Setup* setup_;
  Battle battle_;
};

}  // namespace acies::line
