#include "tests/rules/cards/table/fights.hpp"

#include <utility>

namespace acies::trial {

Trial on_table(Position position) {
  position.table = true;
  return Trial(position);
}

bool loads_on_table(Position position) {
  position.table = true;
  return read_scenario(scenario_text(position)).has_value();
}

namespace {

/// Puts a place after the troop's name, unless the piece has one.
std::string placed(std::string piece, const std::string& place) {
  const std::vector<std::string> words = split(piece);
  if (words.size() > 1 && words[1].contains('x')) return piece;
  return piece.insert(words.at(0).size(), " " + place);
}

}  // namespace

Trial face_to_face(const std::string& roman, const std::string& briton, Position rest) {
  rest.south = placed(roman, "^72x36") + "," + rest.south;
  rest.north = placed(briton, "^72x36") + "," + rest.north;
  return on_table(std::move(rest));
}

Trial melee(const std::string& attacker, const std::string& defender, const Position& rest) {
  return face_to_face(attacker, defender, rest).attack("S1", "N1");
}

Trial shot(const std::string& shooter, const std::string& target, Position rest) {
  return face_to_face(placed(shooter, "^72x30"), target, std::move(rest)).fire("S1", "N1");
}

Trial fall_back(Trial game, const std::string& way) {
  if (!game.options("retreat").empty()) game.act("retreat:" + way);
  return game;
}

Trial order_all(Trial game) {
  while (!game.options("order").empty()) game.act("order:" + split(game.options("order"))[0]);
  return game;
}

std::string fighters(Trial game) {
  PieceSet fought;
  for (const std::string& piece : split(game.ordered())) {
    if (const auto near = split(game.options("attack", piece)); !near.empty()) {
      game.attack(piece, near[0]);
    } else if (const auto far = split(game.options("fire", piece)); !far.empty()) {
      game.fire(piece, far[0]);
    } else {
      continue;
    }
    fought.add(game.unit(piece).id);
    while (game.dice() > 0) game.miss();
  }
  return game.names(fought);
}

std::string bodies(const Trial& game, Side side) {
  const View view = game.view();
  std::string text;
  for (const PieceView& piece : view.pieces) {
    if (piece.side != side || piece.leader || piece.status != PieceView::Status::present) continue;
    PieceSet body;
    body.add(piece.id);
    for (const Group& group : view.groups) {
      if (group.members.has(piece.id)) body = group.members;
    }
    if (body.front() == piece.id) text += (text.empty() ? "" : ", ") + game.names(body);
  }
  return text;
}

}  // namespace acies::trial
