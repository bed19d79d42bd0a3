#include "core/rules/odds/game.hpp"

#include <bit>
#include <cassert>
#include <cstring>
#include <span>

#include "core/rules/odds/doctrine/doctrine.hpp"
#include "core/rules/odds/fight.hpp"
#include "core/rules/odds/forecasts.hpp"
#include "core/rules/odds/invariants.hpp"
#include "core/rules/odds/notation.hpp"
#include "core/rules/odds/planning/planning.hpp"
#include "core/rules/odds/steps.hpp"
#include "core/rules/odds/tactics/tactics.hpp"
#include "core/rules/odds/turn.hpp"
#include "core/rules/odds/views.hpp"

namespace acies::odds {

OddsGame::OddsGame(const Setup& setup, Events* events) : battle_(setup) {
  announce_turn(battle_, events);
  settle(battle_, events);
}

const Battle& OddsGame::battle_of(const Game& game) {
  return dynamic_cast<const OddsGame&>(game).battle_;
}

std::unique_ptr<Game> OddsGame::clone() const { return std::make_unique<OddsGame>(*this); }

std::uint64_t OddsGame::hash() const {
  static_assert(std::endian::native == std::endian::little);
  static_assert(sizeof(Piece) == sizeof(std::uint64_t) && sizeof(State) % sizeof(Piece) == 0);
  // The pieces come last in the state, and those beyond the muster never change.
  std::array<std::uint64_t, sizeof(State) / sizeof(std::uint64_t)> words{};
  std::memcpy(words.data(), static_cast<const State*>(&battle_), sizeof(State));
  std::uint64_t hash = battle_.setup().fingerprint;
  for (const std::uint64_t word :
       std::span(words).first(words.size() - max_pieces + battle_.setup().muster.size())) {
    hash = mix(hash, word);
  }
  return hash;
}

std::optional<std::string> OddsGame::flaw() const { return find_flaw(battle_); }

Side OddsGame::to_act() const { return side_to_act(battle_); }

std::optional<Result> OddsGame::result() const {
  if (battle_.phase != Phase::over) return std::nullopt;
  return Result{winner_of(battle_), verdict(battle_)};
}

View OddsGame::view(Side /*viewer*/) const { return view_of(battle_); }

void OddsGame::legal(ActionList& actions) const { list_actions(battle_, actions); }

std::optional<Refusal> OddsGame::refusal(Action action) const {
  return refusal_of(battle_, action);
}

std::optional<Refusal> OddsGame::refusal_at(Place place) const {
  return refusal_of_tap(battle_, place);
}

void OddsGame::apply(Action action, Events* events) { act(battle_, action, events); }

std::string OddsGame::write(Action action) const { return write_action(battle_, action); }

std::expected<Action, std::string> OddsGame::read(std::string_view text) const {
  return read_action(battle_, text);
}

Plan OddsGame::plan(const Wish& wish) const { return plan_of(battle_, wish); }

std::vector<Region> OddsGame::regions(PieceId piece) const { return regions_of(battle_, piece); }

Chance OddsGame::chance() const {
  assert(to_act() == Side::chance);
  Chance chance;
  chance.purpose = static_cast<std::uint8_t>(battle_.fight.die);
  chance.subject = static_cast<std::uint8_t>(roller(battle_));
  for (std::size_t face = 0; face < face_names.size(); ++face) {
    chance.outcomes.push_back({static_cast<std::uint8_t>(face + 1), 1, face_names[face]});
  }
  return chance;
}

void OddsGame::resolve(std::uint8_t value, Events* events) {
  roll_die(battle_, value, events);
  aftermath_ = {battle_.present, battle_.disordered};
  settle(battle_, events);
}

int OddsGame::estimate(Side side) const { return estimate_of(battle_, side); }

int OddsGame::lead(Side side) const { return lead_of(battle_, side); }

Assessor::Verdict OddsGame::judge(Side side) const { return {.worth = estimate(side)}; }

int OddsGame::luck(std::uint8_t value) const { return luck_of(battle_, value); }

int OddsGame::leverage() const { return leverage_in(battle_); }

const School& OddsGame::school() const { return school_of(battle_.setup()); }

Work OddsGame::advise(const Doctrine& doctrine, Choices& choices) const {
  return advice_on(battle_, doctrine, choices);
}

Effort OddsGame::effort(Work whole) const { return effort_on(battle_, whole); }

std::string OddsGame::reason(std::span<const Action> plan) const {
  return reason_for(battle_, plan);
}

int OddsGame::score(Action action) const { return score_of(battle_, action); }

void OddsGame::score_all(Choices& choices) const { score_best(battle_, choices); }

std::optional<Forecast> OddsGame::forecast(Action action) const {
  return forecast_of(battle_, action);
}

Upshot OddsGame::upshot(const Game& before, Action action) const {
  return upshot_of(battle_of(before), action, aftermath_);
}

}  // namespace acies::odds
