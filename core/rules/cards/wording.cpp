#include "core/rules/cards/wording.hpp"

#include <fmt/format.h>

namespace acies::cards {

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
