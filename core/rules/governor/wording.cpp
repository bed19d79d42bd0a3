#include "core/rules/governor/wording.hpp"

#include <map>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/rules/governor/choices.hpp"
#include "core/rules/line/wording.hpp"

namespace acies::governor {
namespace {

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    text += (at == 0 ? "" : at + 1 < items.size() ? ", " : " and ") + items[at];
  }
  return text;
}

std::string grade(const Numbers& numbers, int points) {
  if (points >= numbers.mastery) return "You are Master of Britain.";
  if (points >= numbers.triumph) {
    return fmt::format("You earn the ornaments of a triumph. A Master of Britain needs {}.",
                       numbers.mastery);
  }
  return fmt::format("You earn an honourable recall. A triumph needs {}.", numbers.triumph);
}

std::string defeat(const Setup& setup, const State& state) {
  const Season& season = setup.season(state.turn);
  switch (state.ending) {
    case Ending::disaster:
      return fmt::format("Military disaster in {}: your battle line was destroyed {}.",
                         season.dates, among(state.legions[state.party.front()].at));
    case Ending::eagle_lost:
      return fmt::format("An eagle is lost in {}: no cohort of {} is left to carry it.",
                         season.dates, the(eagleless(state).front()));
    case Ending::bankrupt:
      return fmt::format("Bankrupt in {}: revolt has left the treasury {} short.", season.dates,
                         counted(-state.coins, "coin"));
    case Ending::recalled:
      return fmt::format("Recalled in {}: Rome demanded {}, and you had {}.", season.dates,
                         counted(season.demand, "point"), state.points);
    default:
      return fmt::format("Caledonia is unconquered: you have {}, but never beat Calgacus.",
                         counted(state.points, "point"));
  }
}

}  // namespace

std::string the(Legion legion) {
  return fmt::format("the {}", line::legion_names[static_cast<std::size_t>(legion)]);
}

std::string the(Legions legions) {
  std::vector<std::string> names;
  for (const Legion legion : legions) names.push_back(the(legion));
  return listed(names);
}

std::string the(Space space) {
  return fmt::format("{}{}", camps.has(space) ? "" : "the ", name_of(space));
}

std::string among(Space space) { return (camps.has(space) ? "at " : "among ") + the(space); }

std::string name_of(Member member) {
  const line::Unit unit = battle_unit(Legion::second, member);
  std::string name = unit.rank == 0 ? line::name_of(unit) : fold(line::rank_names[unit.rank]);
  std::ranges::replace(name, '-', ' ');
  return fmt::format("{} ({}-{})", name, unit.values.attack, unit.values.defence);
}

std::string name_of(Chit chit) {
  if (leaders.has(chit)) return std::string(leader_of(chit).name);
  return "a unit of " + the(unit_of(chit).box);
}

std::string roster(const Force& force) {
  std::vector<std::string> items;
  for (int rank = top_rank; rank >= 1; --rank) {
    if (force.of_rank(rank) == 0) continue;
    items.push_back(
        fmt::format("{} of {}", counted(force.of_rank(rank), "cohort"), name_of(cohort(rank))));
  }
  std::map<std::string, int> alike;
  for (const Chit unit : force.auxiliaries) ++alike[name_of(auxiliary(unit))];
  for (const auto& [name, count] : alike)
    items.push_back(count == 1 ? name : fmt::format("{} units of {}", count, name));
  return items.empty() ? "no units" : listed(items);
}

std::string shift_text(Shift shift) {
  const Passage& passage = passage_of(shift);
  return fmt::format("one chit moves from {} to {}", cup_names[passage.from],
                     cup_names[passage.to]);
}

std::string price_text(const Price& price) {
  std::vector<std::string> items;
  if (price.actions > 0) items.push_back(counted(price.actions, "action"));
  if (price.coins > 0) items.push_back(counted(price.coins, "coin"));
  return listed(items);
}

std::string chance_text(int over, int under) {
  return fmt::format("{}%", ((200 * over) + under) / (2 * under));
}

RuleId reorganising_rule(const State& state) {
  return state.agenda.holds(Step::clear) ? "LN-32" : "GV-23";
}

Event new_year(const Setup& setup, const State& state) {
  const Season& season = setup.season(state.turn);
  return {.kind = Event::Kind::turn,
          .side = Side::first,
          .amount = state.turn,
          .text = fmt::format("{}: you have {}, and Rome demands {} by winter.", season.dates,
                              counted(state.actions, "action"), counted(season.demand, "point")),
          .rules = {"GV-13", "GV-12"},
          .on_map = true};
}

Result verdict(const Setup& setup, const State& state) {
  if (state.ending != Ending::victory) return {Side::second, defeat(setup, state)};
  return {Side::first, fmt::format("Victory, with {}. {}", counted(state.points, "point"),
                                   grade(setup.numbers, state.points))};
}

}  // namespace acies::governor
