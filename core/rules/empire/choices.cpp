#include "core/rules/empire/choices.hpp"

#include <algorithm>

#include "core/rules/empire/dice.hpp"
#include "core/rules/empire/notation.hpp"
#include "core/rules/empire/realm.hpp"

namespace acies::empire {
namespace {

constexpr Refusal wild{"Legions never enter a barbarian homeland.", "EM-3"};
constexpr Refusal blocked{"Hostile provinces block the way.", "EM-14"};

/// The other ways that the general could send a stack (EM-36).
Provinces diversions(const State& state) {
  const Provinces choice = candidates(state.stack().at, state.held);
  return choice - Provinces{route_of(choice, state.now.die)};
}

Provinces refuges(const State& state) { return links_of(state.emperor) & state.friendly; }

Bar bar_to_legions(const State& state, Action action) {
  const Province from = source_of(action);
  const Province to = target_of(action);
  const bool attack = verb_of(action) == Verb::attack;
  const RuleId rule = rule_of(verb_of(action));
  if (state.legions[from] == 0) return Refusal{"No legion stands there.", rule};
  if (action.value > state.legions[from]) return Refusal{"Fewer legions stand there.", rule};
  if (homelands.has(to)) return wild;
  if (attack && state.friendly.has(to)) return Refusal{"That province is Roman already.", rule};
  if (from == to) return Refusal{"They are there already.", rule};
  const Provinces region = state.region_of(from);
  if (region.has(to)) return std::nullopt;
  if ((links_of(to) & region).empty()) return Refusal{blocked.text, rule};
  return attack ? Bar() : Refusal{"That province is hostile: attack it instead.", rule};
}

Bar bar_to_capital(const State& state, Province seat) {
  const auto refuse = [](std::string_view why) { return Refusal{why, "EM-25"}; };
  if (state.capital == Province::none) return refuse("There is no capital to move.");
  if (state.capital_moved) return refuse("The capital moves only once in a game.");
  if (state.turn < capital_turn) return refuse("The capital cannot move before turn 7.");
  if (!seats.has(seat)) return refuse("Only Rome or Thrace can hold the capital.");
  if (seat == state.capital) return refuse("The capital is there already.");
  if (!state.roman_cities().has(seat)) return refuse("The capital needs a Roman city.");
  return std::nullopt;
}

Bar bar_to_emperor(const Setup& setup, const State& state, Verb verb, Province to) {
  const auto refuse = [](std::string_view why) { return Refusal{why, "EM-35"}; };
  if (!setup.options.emperor) return Refusal{"This game is played without the Emperor.", "EM-34"};
  if (verb == Verb::crown) {
    if (state.emperor != Province::none) return refuse("There is an Emperor already.");
    if (!state.friendly.has(to)) return refuse("He must be crowned in a Roman province.");
    return thrones(state).has(to) ? Bar() : refuse("He must be crowned in Rome or Thrace.");
  }
  if (state.emperor == Province::none) return refuse("There is no Emperor.");
  if (state.emperor == to) return refuse("He is there already.");
  if (!state.friendly.has(to)) return refuse("The Emperor never attacks.");
  return state.region_of(state.emperor).has(to) ? Bar() : blocked;
}

/// All but the price.
Bar bar_to_order(const Setup& setup, const State& state, Action action) {
  const Province target = target_of(action);
  const auto refuse = [&](std::string_view why) { return Refusal{why, rule_of(verb_of(action))}; };
  switch (verb_of(action)) {
    case Verb::raise:
      if (!state.friendly.has(target)) return refuse("Legions are raised only in Roman provinces.");
      if (!setup.lacks_emperor(state)) return std::nullopt;
      return Refusal{"No legion can be raised until there is an Emperor.", "EM-35"};
    case Verb::build:
      if (city_price(target) == 0) return Refusal{"No city can stand in such wild land.", "EM-3"};
      if (!state.friendly.has(target)) return refuse("Cities are built only in Roman provinces.");
      return state.cities.has(target) ? refuse("That province has a city already.") : Bar();
    case Verb::move:
    case Verb::attack:
      return bar_to_legions(state, action);
    case Verb::capital:
      return bar_to_capital(state, target);
    case Verb::emperor:
    case Verb::crown:
      return bar_to_emperor(setup, state, verb_of(action), target);
    case Verb::donative:
      if (!setup.options.donatives) return Refusal{"This game has no donatives.", "EM-34"};
      return state.now.donative ? refuse("The troops have had this turn's donative.") : Bar();
    case Verb::bribe:
      if (!setup.options.bribery) return Refusal{"This game has no bribery.", "EM-34"};
      if (!state.held.has(target)) return refuse("There is no army there to bribe.");
      if (!(links_of(target) & state.friendly).empty()) return std::nullopt;
      return refuse("That province does not border the empire.");
    case Verb::end:
      return std::nullopt;
    default:
      return Refusal{"Nobody is asking that now. Raise, build, march, attack or end the turn.",
                     "EM-11"};
  }
}

void list_at(Verb verb, Provinces targets, ActionList& actions) {
  for (const Province target : targets) actions.push_back(make(verb, target));
}

/// One legion's order from each province to each, as it is quicker to copy one than to make it.
constexpr ByProvince<ByProvince<Action>> legion_orders(Verb verb) {
  ByProvince<ByProvince<Action>> orders{};
  for (const Province from : all_provinces) {
    for (const Province to : all_provinces) orders[from][to] = make(verb, to, from, 1);
  }
  return orders;
}

/// The marches come last, since only they can outnumber the room in a list.
void list_legions(const State& state, ActionList& actions) {
  static constexpr auto attacks = legion_orders(Verb::attack);
  static constexpr auto marches = legion_orders(Verb::move);
  const Provinces manned = state.manned();
  const Realm realm(state, manned);
  for (const Province from : manned) {
    for (const Province to : realm.region_of(from).targets) actions.push_back(attacks[from][to]);
  }
  for (const Province from : manned) {
    if (state.legions[from] == state.now.posted[from]) continue;
    for (const Province to : realm.region_of(from).provinces - Provinces{from}) {
      if (actions.full()) return;
      actions.push_back(marches[from][to]);
    }
  }
}

void list_orders(const Setup& setup, const State& state, ActionList& actions) {
  const auto affords = [&](int price) { return state.talents >= price; };
  actions.push_back(make(Verb::end));
  if (setup.lacks_emperor(state)) {
    if (affords(emperor_price)) list_at(Verb::crown, thrones(state), actions);
  } else if (affords(legion_price)) {
    list_at(Verb::raise, state.friendly, actions);
  }
  const auto talents = std::min(static_cast<std::size_t>(state.talents), city_sites.size() - 1);
  list_at(Verb::build, (state.friendly - state.cities) & city_sites[talents], actions);
  for (const Province seat : seats& state.friendly) {
    if (seat != state.capital && !bar_to_capital(state, seat))
      actions.push_back(make(Verb::capital, seat));
  }
  if (state.emperor != Province::none && !state.now.emperor_posted) {
    list_at(Verb::emperor, state.region_of(state.emperor) - Provinces{state.emperor}, actions);
  }
  if (setup.options.donatives && !state.now.donative && affords(donative_price)) {
    actions.push_back(make(Verb::donative));
  }
  if (setup.options.bribery && affords(bribe_price)) {
    list_at(Verb::bribe, links_of(state.friendly) & state.held, actions);
  }
  list_legions(state, actions);
}

/// Why nothing but an answer to the step in hand will do.
Refusal insistence(const State& state) {
  switch (state.step) {
    case Step::general:
      return {state.now.interrupted == Step::route
                  ? "Send the invaders another of the nearest ways, or let the die stand."
                  : "First change the die, or let it stand.",
              "EM-36"};
    case Step::tribute:
      return {"First choose between tribute and a fight.", "EM-38"};
    case Step::flight:
      return {"The Emperor must flee to a neighbouring Roman province.", "EM-35"};
    case Step::over:
      return {"The game is over.", "EM-28"};
    default:
      return {"A die must be rolled first.", "EM-1"};
  }
}

}  // namespace

RuleId rule_of(Verb verb) {
  static constexpr EnumTable<Verb, RuleId, 16> rules{
      {"EM-12", "EM-13", "EM-14", "EM-15", "EM-25", "EM-35", "EM-35", "EM-37", "EM-38", "EM-11",
       "EM-36", "EM-36", "EM-36", "EM-38", "EM-38", "EM-35"}};
  return rules[verb];
}

Provinces thrones(const State& state) {
  return (seats & state.friendly).empty() ? state.friendly : seats & state.friendly;
}

void list_choices(const Setup& setup, const State& state, ActionList& actions) {
  actions.clear();
  if (state.step == Step::orders) {
    list_orders(setup, state, actions);
  } else if (state.step == Step::general) {
    if (state.now.interrupted == Step::route) {
      list_at(Verb::route, diversions(state), actions);
    } else {
      for (int face = 1; face <= die_faces; ++face) actions.push_back(set_die(face));
    }
    actions.push_back(make(Verb::keep));
  } else if (state.step == Step::tribute) {
    actions.push_back(make(Verb::tribute));
    actions.push_back(make(Verb::fight));
  } else if (state.step == Step::flight) {
    list_at(Verb::flee, refuges(state), actions);
  }
}

Bar bar_to(const Setup& setup, const State& state, Action action) {
  if (state.step != Step::orders) {
    ActionList answers;
    list_choices(setup, state, answers);
    return answers.contains(action) ? Bar() : insistence(state);
  }
  if (!well_formed(action)) return Refusal{"There is no such action.", "EM-11"};
  if (const Bar bar = bar_to_order(setup, state, action)) return bar;
  if (price_of(action) <= state.talents) return std::nullopt;
  return Refusal{state.talents == 0 ? "You have no talents left." : "You have too few talents.",
                 rule_of(verb_of(action))};
}

Bar bar_at(const Setup& setup, const State& state, Place place) {
  const Province at = province_at(place);
  if (state.step != Step::orders) {
    const Verb verb = state.step == Step::flight ? Verb::flee : Verb::route;
    return bar_to(setup, state, make(verb, at));
  }
  if (at == Province::none) return Refusal{"There is no province there.", "EM-4"};
  if (homelands.has(at)) return wild;
  if (state.legions[at] > 0 || state.emperor == at) return std::nullopt;
  for (const Verb verb :
       {Verb::raise, Verb::build, Verb::capital, Verb::emperor, Verb::crown, Verb::bribe}) {
    if (!bar_to(setup, state, make(verb, at))) return std::nullopt;
  }
  for (const Province from : state.region_of(at)) {
    if (state.legions[from] > 0) return std::nullopt;
  }
  if (state.friendly.has(at)) return bar_to(setup, state, make(Verb::raise, at));
  if ((links_of(at) & state.friendly).empty()) {
    return Refusal{"That province does not border the empire.", "EM-15"};
  }
  return Refusal{
      state.talents > 0 ? "No legion can reach it. Raise one first." : "No legion can reach it.",
      "EM-15"};
}

}  // namespace acies::empire
