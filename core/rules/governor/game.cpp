#include "core/rules/governor/game.hpp"

#include <fmt/format.h>

#include "core/rules/governor/doctrine/doctrine.hpp"
#include "core/rules/governor/notation.hpp"
#include "core/rules/governor/play.hpp"
#include "core/rules/governor/tactics/tactics.hpp"
#include "core/rules/governor/views.hpp"
#include "core/rules/line/line.hpp"

namespace acies::governor {
namespace {

constexpr Action delegation = make(Verb::delegate);

}  // namespace

std::unique_ptr<Game> Setup::start(Events* events) const {
  tell(events, [&] {
    if (opening.step() == Step::action) return new_year(*this, opening);
    Event event = note(Side::first, "Agricola is governor of Britain.", "GV-1");
    event.on_map = true;
    return event;
  });
  return std::make_unique<GovernorGame>(*this, opening, events);
}

std::string Setup::goal() const {
  return fmt::format(
      "Meet Rome's demand every year, up to {} in year {}. Beat Calgacus, and never lose a battle.",
      counted(seasons.back().demand, "point"), turns());
}

GovernorGame::GovernorGame(const Setup& setup, const State& state, Events* events)
    : setup_(&setup), state_(state) {
  Play play(setup, state_, events);
  run(play);
}

std::uint64_t GovernorGame::hash() const {
  std::uint64_t seed = 0;
  for (const int number :
       std::bit_cast<std::array<int, sizeof(Numbers) / sizeof(int)>>(setup_->numbers)) {
    seed = mix(seed, static_cast<std::uint64_t>(number));
  }
  for (const Season& season : setup_->seasons) {
    seed = mix(mix(seed, static_cast<std::uint64_t>(season.demand)),
               static_cast<std::uint64_t>(season.unrest));
  }
  return hash_of(state_, seed);
}

Side GovernorGame::to_act() const {
  if (in_battle()) return line::to_act(state_.battle);
  if (state_.step() == Step::over) return Side::nobody;
  return is_choice(state_.step()) ? Side::first : Side::chance;
}

std::optional<Result> GovernorGame::result() const {
  if (state_.ending == Ending::none) return std::nullopt;
  return verdict(*setup_, state_);
}

View GovernorGame::view(Side /*viewer*/) const {
  View view;
  if (in_battle()) {
    view = line::view(state_.battle);
    if (view.to_act == Side::first) {
      view.offers.push_back({.action = delegation,
                             .label = "Let the computer fight",
                             .effects = {"It makes every choice until this battle ends."},
                             .rule = "LN-11",
                             .listed = false});
    }
  } else {
    view.active = Side::first;
    view.to_act = to_act();
    ask(*setup_, state_, view);
    ActionList actions;
    legal(actions);
    for (const Action action : actions) {
      Offer& offer = view.offers.emplace_back(offer_of(*setup_, state_, action));
      if (offer.rule.empty()) offer.rule = view.rule;
    }
  }
  const Season& season = setup_->season(state_.turn);
  view.turn = state_.turn;
  view.clock = fmt::format("Year {} of {}", state_.turn, setup_->turns());
  if (state_.step() == Step::action) view.allowance = counted(state_.actions, "action") + " left";
  view.sides = {{.score = state_.points,
                 .target = season.demand,
                 .gauge = fmt::format("Points: {} of {}", state_.points, season.demand)}};
  view.campaign = map_view(*setup_, state_);
  return view;
}

void GovernorGame::legal(ActionList& actions) const {
  if (in_battle()) {
    line::legal(state_.battle, actions);
  } else {
    list_choices(*setup_, state_, actions);
  }
}

Bar GovernorGame::refusal(Action action) const {
  if (!in_battle()) return bar_to(*setup_, state_, action);
  if (action == delegation && to_act() == Side::first) return std::nullopt;
  return line::refusal(state_.battle, action);
}

Bar GovernorGame::refusal_at(Place place) const {
  return in_battle() ? line::refusal_at(state_.battle, place) : bar_at(*setup_, state_, place);
}

void GovernorGame::apply(Action action, Events* events) {
  Play play(*setup_, state_, events);
  act(play, action);
  run(play);
}

std::string GovernorGame::write(Action action) const {
  return verb_of(action) < Verb::march ? line::write(state_.battle, action) : word_for(action);
}

std::expected<Action, std::string> GovernorGame::read(std::string_view text) const {
  auto action = action_for(text);
  return !in_battle() || action == delegation ? action : line::read(state_.battle, text);
}

Chance GovernorGame::chance() const { return chance_of(state_); }

void GovernorGame::resolve(std::uint8_t value, Events* events) {
  Play play(*setup_, state_, events);
  take_chance(play, value);
  run(play);
}

int GovernorGame::estimate(Side side) const {
  return governor::estimate(*setup_, state_) * (side == Side::first ? 1 : -1);
}

int GovernorGame::lead(Side side) const {
  return governor::lead(*setup_, state_) * (side == Side::first ? 1 : -1);
}

const School& GovernorGame::school() const { return governor::school(); }

Work GovernorGame::advise(const Doctrine& doctrine, Choices& choices) const {
  return governor::advise(*setup_, state_, doctrine, choices);
}

Effort GovernorGame::effort(Work whole) const { return governor::effort(*setup_, state_, whole); }

std::string GovernorGame::reason(std::span<const Action> plan) const {
  return governor::reason(*setup_, state_, plan);
}

int GovernorGame::score(Action action) const {
  if (action == delegation) return 0;
  return in_battle() ? line::score(state_.battle, action) : merit(*setup_, state_, action);
}

void GovernorGame::redeal(Side viewer, Random& random) {
  // Nothing is secret until the set-up is over.
  if (viewer == Side::everyone || state_.agenda.holds(Step::command)) return;
  // Only Calgacus can be in either of two cups, so the other leaders stay.
  Table<Cup, int, 3> room{};
  Chits loose;
  for (const Cup cup : all_cups) {
    const Chits taken = state_.cups[cup] - Chits{Chit::druid, Chit::heir};
    room[cup] = taken.size();
    loose |= taken;
    state_.cups[cup] = state_.cups[cup] - taken;
  }
  const auto deal = [&](Chit chit, std::span<const Cup> cups) {
    int total = 0;
    for (const Cup cup : cups) total += room[cup];
    auto ticket = static_cast<int>(random.below(static_cast<std::uint32_t>(total)));
    std::size_t at = 0;
    for (; ticket >= room[cups[at]]; ++at) ticket -= room[cups[at]];
    --room[cups[at]];
    state_.cups[cups[at]].add(chit);
  };
  if (loose.has(Chit::calgacus)) deal(Chit::calgacus, std::span(all_cups).subspan(1));
  for (const Chit unit : loose - leaders) deal(unit, all_cups);
}

std::optional<Forecast> GovernorGame::forecast(Action action) const {
  if (action == delegation) return std::nullopt;
  return in_battle() ? line::forecast(state_.battle, action) : forecast_of(state_, action);
}

bool GovernorGame::settling() const {
  if (in_battle()) return line::settling(state_.battle);
  return state_.step() == Step::suppress || state_.step() == Step::negotiate;
}

Upshot GovernorGame::upshot(const Game& before, Action action) const {
  const State& earlier = of(before).state_;
  if (of(before).in_battle()) {
    // A battle that has ended is put away, and of two targets both would stand after a miss.
    line::Battle after = state_.battle;
    if (!in_battle()) after.blow = line::Blow::hit;
    return line::upshot(earlier.battle, action, after);
  }
  Upshot upshot;
  const int left = state_.units_in(space_of(action));
  upshot.target.losses = earlier.units_in(space_of(action)) - left;
  if (upshot.target.losses > 0) {
    const bool whole = left == 0 || verb_of(action) == Verb::negotiate;
    upshot.target.harm = whole ? Fate::Harm::destroyed : Fate::Harm::hurt;
  }
  return upshot;
}

}  // namespace acies::governor
