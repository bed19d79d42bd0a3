// How pieces and sides are named in sentences, and the events that several rules share.
#pragma once

#include <string>
#include <string_view>

#include "core/game/telling.hpp"
#include "core/game/text.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

/// "the Skutatoi", "Belisarius".
inline std::string the(const Battle& battle, PieceId piece) {
  return (battle.is_leader(piece) ? "" : "the ") + battle.muster(piece).name;
}

/// "the Persians".
inline std::string the(const Battle& battle, Side side) {
  return "the " + battle.setup().words.sides[index(side)].name;
}

/// "Persian losses: 8 of 21", and past the level of panic the losses alone.
inline std::string losses_text(const Battle& battle, Side side) {
  const int lost = battle.losses(side);
  const int level = battle.panic_level(side);
  return battle.setup().words.sides[index(side)].adjective + " losses: " + std::to_string(lost) +
         (lost > level ? "" : " of " + std::to_string(level));
}

/// Something that befalls a piece. `what` follows its name in the log; if empty, nothing is logged.
inline Event befalls(const Battle& battle, Event::Kind kind, PieceId piece, std::string_view what,
                     RuleId rule) {
  const bool rated = kind == Event::Kind::disorder || kind == Event::Kind::recover;
  return {.kind = kind,
          .side = battle.side(piece),
          .piece = piece,
          .amount = rated ? battle.strength(piece) : 0,
          .text = what.empty() ? "" : capital(the(battle, piece)).append(" ").append(what) + '.',
          .rules = {rule}};
}

/// A piece has just been put on the board.
inline Event entrance(const Battle& battle, PieceId piece, std::string_view what, RuleId rule) {
  Event event = befalls(battle, Event::Kind::move, piece, what, rule);
  event.path = {nowhere, battle.at(piece)};
  event.headings.assign(2, battle[piece].heading);
  return event;
}

}  // namespace acies::odds
