// The map with its tokens and threats, and the prompts.
#include "core/rules/empire/views.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "core/rules/empire/threats.hpp"
#include "core/rules/empire/wording.hpp"

namespace acies::empire {
namespace {

int rounded(std::int64_t chance) {
  constexpr std::int64_t unit = certainty / Invasion::certain;
  return static_cast<int>((chance + (unit / 2)) / unit);
}

Invasion invasion_of(const State& state, const Menace& menace) {
  int fewest = 0;
  int most = 0;
  for (int armies = 1; armies <= most_armies; ++armies) {
    if (menace.sizes[static_cast<std::size_t>(armies)] == 0) continue;
    if (fewest == 0) fewest = armies;
    most = armies;
  }
  Invasion invasion{
      .from = place_of(menace.from),
      .chance = rounded(std::accumulate(menace.sizes.begin(), menace.sizes.end(), std::int64_t{0})),
      .text = fmt::format("{}{} from {}, {} {}{} cities",
                          fewest == most ? "" : fmt::format("{} to ", fewest), armies_text(most),
                          name_of(menace.from), most == 1 ? "which" : "who",
                          menace.civilised ? "spare" : "sack", most == 1 ? "s" : "")};
  const ByProvince<std::int64_t> strikes = first_strikes(state, menace, 0);
  for (const Province at : state.friendly) {
    if (rounded(strikes[at]) > 0) invasion.strikes.push_back({place_of(at), rounded(strikes[at])});
  }
  std::ranges::stable_sort(invasion.strikes, std::greater{}, &Invasion::Strike::chance);
  return invasion;
}

std::string land_text(const Setup& setup, const State& state, Province at) {
  if (homelands.has(at)) return "A barbarian homeland. Legions never enter it.";
  std::string text = state.friendly.has(at) ? "Roman." : "Hostile.";
  if (setup.scoring == Scoring::provinces) {
    return text + (old_empire.has(at) ? " It is worth a point to Rome." : " It scores nothing.");
  }
  if (state.cities.has(at)) return text + " Its city is worth a point a turn to Rome.";
  if (city_price(at) == 0) return text + " A wilderness, where no city can stand.";
  return text + fmt::format(" A city here costs {} talents.", city_price(at));
}

SiteView site_view(const Setup& setup, const State& state, Province at) {
  const bool roman = state.friendly.has(at);
  SiteView site{.summary = land_text(setup, state, at)};
  const auto add = [&](Token::Kind kind, int count, std::string summary) {
    site.tokens.push_back(
        {.kind = kind, .roman = roman, .count = count, .summary = std::move(summary)});
  };
  if (roman) site.hold = SiteView::Hold::rome;
  if (state.capital == at) {
    add(Token::Kind::capital, 1,
        fmt::format("{}, the capital. Its walls destroy an army on 1-2.", seat_name(at)));
  } else if (state.cities.has(at)) {
    add(Token::Kind::city, 1,
        roman ? "A Roman city. Its walls destroy an army on a 1."
              : "A hostile city. Take the province, and it is yours.");
  }
  if (const int legions = state.legions[at]; legions > 0) {
    add(Token::Kind::legion, legions,
        legions_text(legions) + ". Legions march freely through Roman land, and attack singly.");
  }
  if (state.emperor == at) {
    add(Token::Kind::general, 1, "The Emperor. He defends after the legions, and never attacks.");
  }
  if (state.held.has(at)) {
    site.hold = SiteView::Hold::enemy;
    add(army_token(state.civilised.has(at)), 1,
        "A settled army. It never attacks, but later invaders pass straight through.");
  }
  for (const Stack& stack : state.now.stacks) {
    if (stack.at != at || stack.armies == 0) continue;
    site.tokens.push_back(
        {.kind = army_token(stack.civilised),
         .count = stack.armies,
         .summary = fmt::format("{} on the march. They {} cities.", armies_text(stack.armies),
                                stack.civilised ? "spare" : "sack"),
         .marching = true});
  }
  return site;
}

struct Question {
  std::string_view name;
  RuleId rule;
  std::string prompt;
  std::string detail;
};

std::string orders_prompt(const Setup& setup, const State& state) {
  const bool legions = state.all_legions() > 0;
  if (state.talents == 0) {
    return legions ? "Tap legions to march or attack, or end the turn."
                   : "You have no talents and no legions left. End the turn.";
  }
  if (setup.options.emperor && state.emperor == Province::none) {
    return "Crown a new Emperor. Until then you can raise no legions.";
  }
  return legions ? "Tap a province to attack it, or one of yours to march or spend."
                 : "Tap a red province, and raise a legion there.";
}

std::string general_prompt(const State& state) {
  const int face = state.now.die;
  const Province at = state.stack().at;
  if (state.now.interrupted == Step::attack) {
    return fmt::format("A {} loses the legion in {}. Does your general change the die?", face,
                       name_of(state.now.assault.target));
  }
  if (state.now.interrupted == Step::route) {
    return fmt::format("The invaders are turning towards {}. Does your general divert them?",
                       name_of(route_of(candidates(at, state.held), face)));
  }
  return fmt::format("{} in {}{} on this {}. Does your general change the die?",
                     blow_text(blow_of(state, face)), state.friendly.has(at) ? "" : "hostile ",
                     name_of(at), face);
}

/// For whoever supplies real dice.
Question call_for_die(Step step) {
  static constexpr std::array<Refusal, 10> calls{{
      {"Roll for the column of the city table.", "EM-9"},
      {"Roll for the row of the city table.", "EM-9"},
      {"Roll for a skilled general.", "EM-36"},
      {"Roll for the legion's attack.", "EM-15"},
      {"Roll for the size of the waves.", "EM-18"},
      {"Roll the second die for the size of the waves.", "EM-18"},
      {"Roll for the second wave's homeland.", "EM-18"},
      {"Roll for the invaders' way.", "EM-20"},
      {"Roll for the tribute.", "EM-38"},
      {"Roll for the defence.", "EM-22"},
  }};
  constexpr auto first = static_cast<std::size_t>(Step::city_column);
  static_assert(first + calls.size() == static_cast<std::size_t>(Step::dawn));
  const Refusal& call = calls[static_cast<std::size_t>(step) - first];
  return {"", call.rule, std::string(call.text), ""};
}

Question question_of(const Setup& setup, const State& state) {
  switch (state.step) {
    case Step::orders:
      return {
          "orders", "EM-11", orders_prompt(setup, state),
          fmt::format("Each {} that you still hold after the barbarians come scores a point. "
                      "Talents are money, and cannot be saved.",
                      setup.scoring == Scoring::cities ? "city" : "province of the old empire")};
    case Step::general:
      return {"general", "EM-36", general_prompt(state),
              "He can do it once, and is gone when the turn ends."};
    case Step::tribute:
      return {"tribute", "EM-38",
              fmt::format("{} is invaded by {}. Pay tribute, or fight?", name_of(state.stack().at),
                          armies_text(state.stack().armies)),
              "Tribute sends home as many armies as a die shows. You can pay it once a turn."};
    case Step::flight:
      return {"flee", "EM-35", "Choose where the Emperor flees.",
              "The invaders may follow him. If he dies, half your legions are lost."};
    case Step::over:
      return {"", "EM-28", verdict(setup, state).text, ""};
    default:
      return call_for_die(state.step);
  }
}

}  // namespace

CampaignView map_view(const Setup& setup, const State& state) {
  CampaignView map;
  map.sites.reserve(province_count);
  for (const Province at : all_provinces) map.sites.push_back(site_view(setup, state, at));
  const int par = setup.par(state.turn);
  map.meters = {
      {Meter::Kind::money, state.talents, setup.income(state.turn),
       counted(state.talents, "talent"), "EM-10"},
      {Meter::Kind::score, state.points, par,
       fmt::format("{} (history: {} by this turn's end)", counted(state.points, "point"), par),
       setup.scoring == Scoring::cities ? "EM-27" : "EM-32"}};
  for (int turn = setup.first_turn; turn <= setup.last_turn; ++turn) {
    const Century& then = century(turn);
    map.years.push_back(
        {.turn = turn,
         .dates = std::string(then.dates),
         .par = setup.par(turn),
         .income = setup.income(turn),
         .threat = place_of(setup.fixed_waves() ? setup.waves[0].at : then.main_homeland),
         .history = then.history});
  }
  if (state.step != Step::orders) return map;
  for (const Menace& menace : threats_in(setup, state.turn)) {
    map.invasions.push_back(invasion_of(state, menace));
  }
  return map;
}

void ask(const Setup& setup, const State& state, View& view) {
  Question question = question_of(setup, state);
  view.question = question.name;
  view.rule = question.rule;
  view.prompt = std::move(question.prompt);
  view.detail = std::move(question.detail);
  if (state.step == Step::general) view.routine = "Leave it to him";
  if (state.step != Step::orders) return;
  view.allowance = counted(state.talents, "talent") + " left";
  if (state.general) view.allowance += ", and a general";
}

}  // namespace acies::empire
