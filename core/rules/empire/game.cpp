#include "core/rules/empire/game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/game/stir.hpp"
#include "core/rules/empire/choices.hpp"
#include "core/rules/empire/doctrine/doctrine.hpp"
#include "core/rules/empire/learnt/counsel.hpp"
#include "core/rules/empire/notation.hpp"
#include "core/rules/empire/play.hpp"
#include "core/rules/empire/routes.hpp"
#include "core/rules/empire/tactics/tactics.hpp"
#include "core/rules/empire/views.hpp"
#include "core/rules/empire/wording.hpp"

namespace acies::empire {

std::unique_ptr<Game> Setup::start(Events* events) const {
  return std::make_unique<EmpireGame>(*this, opening, events);
}

EmpireGame::EmpireGame(const Setup& setup, const State& state, Events* events)
    : setup_(&setup), state_(state) {
  const Play play{setup, state_, events};
  if (at_turn_start()) announce_turn(play);
  run(play);
}

std::uint64_t EmpireGame::hash() const {
  return hash_of(state_, stirred(0, setup_->first_turn, setup_->last_turn, setup_->scoring,
                                 setup_->grades, setup_->options, setup_->waves));
}

Side EmpireGame::to_act() const {
  if (state_.step == Step::over) return Side::nobody;
  return is_choice(state_.step) ? romans : Side::chance;
}

std::optional<Result> EmpireGame::result() const {
  if (state_.step != Step::over) return std::nullopt;
  return verdict(*setup_, state_);
}

View EmpireGame::view(Side /*viewer*/) const {
  View view;
  view.turn = state_.turn;
  view.active = romans;
  view.to_act = to_act();
  ask(*setup_, state_, view);
  view.offers = offers_of(*setup_, state_);
  view.clock = setup_->first_turn == setup_->last_turn
                   ? "The only turn"
                   : fmt::format("Turn {} of {}", state_.turn, setup_->last_turn);
  view.sides = {
      {.score = state_.points,
       .target = setup_->benchmark() + 1,
       .gauge = fmt::format("Points: {}, with {} to beat", state_.points, setup_->benchmark())}};
  view.campaign = map_view(*setup_, state_);
  return view;
}

void EmpireGame::legal(ActionList& actions) const { list_choices(*setup_, state_, actions); }

Bar EmpireGame::refusal(Action action) const { return bar_to(*setup_, state_, action); }

Bar EmpireGame::refusal_at(Place place) const { return bar_at(*setup_, state_, place); }

std::string EmpireGame::particulars(Action refused) const {
  if (!well_formed(refused)) return "";
  const Province from = verb_of(refused) == Verb::emperor ? state_.emperor : source_of(refused);
  const auto found = blockade(place_of(from), refused.place);
  return found ? found->text : "";
}

std::optional<Blockade> EmpireGame::blockade(Place from, Place to) const {
  if (state_.step != Step::orders) return std::nullopt;
  return empire::blockade(state_, province_at(from), province_at(to));
}

void EmpireGame::apply(Action action, Events* events) {
  const Play play{*setup_, state_, events};
  act(play, action);
  run(play);
}

std::string EmpireGame::write(Action action) const { return word_for(action); }

std::expected<Action, std::string> EmpireGame::read(std::string_view text) const {
  return action_for(text);
}

Chance EmpireGame::chance() const { return chance_of(state_); }

void EmpireGame::resolve(std::uint8_t value, Events* events) {
  const Play play{*setup_, state_, events};
  take_die(play, value);
  run(play);
}

int EmpireGame::estimate(Side side) const {
  return outlook(*setup_, state_) * (side == romans ? 1 : -1);
}

int EmpireGame::lead(Side side) const {
  return lead_on_history(*setup_, state_) * (side == romans ? 1 : -1);
}

int EmpireGame::score(Action action) const {
  return Counsel(*setup_, state_).merit(state_, action);
}

void EmpireGame::score_all(Choices& choices) const {
  const Counsel counsel(*setup_, state_);
  ActionList actions;
  legal(actions);
  choices.clear();
  for (const Action action : actions) choices.push_back({action, counsel.merit(state_, action)});
}

const School& EmpireGame::school() const { return school_of(*setup_); }

Work EmpireGame::advise(const Doctrine& doctrine, Choices& choices) const {
  return advise_rome(*setup_, state_, doctrine, choices);
}

Effort EmpireGame::effort(Work whole) const {
  Effort effort = effort_for(*setup_, state_, whole);
  // A step with no work is taken on the page's own thread, which must not wait for a network.
  if (learnt::describable(*setup_)) effort.work = std::max<Work>(effort.work, 1);
  return effort;
}

Work EmpireGame::learnt_course(Course& course, std::vector<Weighing>* weighed) const {
  // Asked here, so that no other campaign waits for that part of the site.
  if (!learnt::describable(*setup_)) return 0;
  const learnt::WholeNetwork* network = learnt::network_for(*setup_);
  return network == nullptr ? 0 : learnt::counsel(*setup_, *network, state_, course, weighed);
}

std::string EmpireGame::reason(std::span<const Action> plan) const {
  return reason_for(*setup_, state_, plan);
}

std::optional<Forecast> EmpireGame::forecast(Action action) const {
  return forecast_of(state_, action);
}

Upshot EmpireGame::upshot(const Game& before, Action action) const {
  const State& earlier = of(before).state_;
  const Province target = target_of(action);
  Upshot upshot;
  if (state_.friendly.has(target)) {
    upshot.target.harm = Fate::Harm::destroyed;
  } else if (earlier.held != state_.held) {
    upshot.target.harm = Fate::Harm::hurt;
  }
  upshot.own.losses = earlier.all_legions() - state_.all_legions();
  if (upshot.own.losses > 0) {
    upshot.own.harm = upshot.own.losses == action.value ? Fate::Harm::destroyed : Fate::Harm::hurt;
  }
  return upshot;
}

}  // namespace acies::empire
