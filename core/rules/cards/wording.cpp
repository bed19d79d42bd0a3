#include "core/rules/cards/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace acies::cards {

std::string counted(int number, std::string_view noun) {
  if (number == 1) {
    return fmt::format("1 {}", noun);
  }
  if (noun == "die") {
    return fmt::format("{} dice", number);
  }
  return fmt::format("{} {}{}", number, noun, noun.ends_with('x') ? "es" : "s");
}

std::string the(const Battle& battle, PieceId piece) {
  return (battle.is_leader(piece) ? "" : "the ") + battle.muster(piece).name;
}

std::string does(const Battle& battle, PieceId piece, std::string_view verb) {
  return fmt::format("{} {}{}", capital(the(battle, piece)), verb,
                     battle.is_leader(piece) ? "s" : "");
}

std::string the(const Battle& battle, Side side) {
  return "The " + battle.setup().words.sides[index(side)].name;
}

Event note(Side side, std::string text, RuleId rule) {
  return {.kind = Event::Kind::note, .side = side, .text = std::move(text), .rules = {rule}};
}

Event with_reasons(Event event, Reasons reasons) {
  for (const Reason& reason : reasons) {
    if (std::ranges::find(event.rules, reason.rule) == event.rules.end()) {
      event.rules.push_back(reason.rule);
    }
  }
  event.reasons = std::move(reasons);
  return event;
}

Event movement(const Battle& battle, PieceId piece, const Route& route, int steps, std::string text,
               RuleId rule) {
  std::vector<Place> path{battle.at(piece)};
  path.insert(path.end(), route.path.begin(), std::next(route.path.begin(), steps));
  return {.kind = Event::Kind::move,
          .side = battle.side(piece),
          .piece = piece,
          .other = battle.is_leader(piece) ? PieceId::none : battle[piece].partner,
          .path = std::move(path),
          .text = std::move(text),
          .rules = {rule}};
}

}  // namespace acies::cards
