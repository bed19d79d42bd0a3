#include "core/rules/cards/bodies.hpp"

#include <bit>

#include <fmt/format.h>

#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/targets.hpp"

namespace acies::cards {
namespace {

/// Units that share a number of battles (TR-17).
struct Share {
  PieceSet units;
  int battles = 0;
};

Share section_share(const Battle& battle, std::size_t section) {
  const auto in_it = [&](PieceId piece) { return battle.muster(piece).prefix == 1U << section; };
  return {those(battle.turn.ordered, in_it), facts(battle.turn.effect).sections[section]};
}

Share share_of(const Battle& battle, PieceId unit) {
  if (battle.under(Card::rally)) {
    return {only(unit), battle.turn.orders.has(unit) ? 1 : 0};
  }
  if (battle.under(Card::seize)) {
    const auto same = [&](PieceId other) { return battle[other].order == battle[unit].order; };
    return {those(battle.turn.ordered, same), 1};
  }
  if (is_section_card(battle.turn.effect) && !battle.turn.one_unit) {
    return section_share(battle,
                         static_cast<std::size_t>(std::countr_zero(battle.muster(unit).prefix)));
  }
  return {battle.turn.ordered, order_limit(battle)};
}

int unspent(const Battle& battle, const Share& share) {
  return share.battles - (share.units & battle.turn.fought).size();
}

}  // namespace

PieceSet command_of(const Battle& battle, PieceId piece) {
  const int command = battle.muster(piece).command;
  return command < 0
             ? only(piece)
             : battle.setup().commands[static_cast<std::size_t>(command)].units & battle.present;
}

PieceSet links_of(const Battle& battle, PieceId unit) {
  if (battle.muster(unit).command < 0) {
    return {};
  }
  PieceSet links = battle.field().adjacent(battle, unit, command_of(battle, unit));
  if (const Column* column = battle.column_of(unit)) {  // TR-36
    const PieceId second = column->units[1];
    links = links | (unit == second ? column->members() - only(unit) : only(second));
  }
  return links;
}

PieceSet body_of(const Battle& battle, PieceId piece) {
  if (battle.muster(piece).command < 0 || !battle.present.has(piece)) {
    return only(piece);
  }
  const PieceSet command = command_of(battle, piece);
  PieceSet body = battle.file_of(piece);
  for (PieceSet open = body; !open.empty() && body != command;) {
    const PieceId unit = open.front();
    open.remove(unit);
    for (const PieceId linked : battle.field().adjacent(battle, unit, command - body)) {
      open = open | battle.file_of(linked);
      body = body | battle.file_of(linked);
    }
  }
  return body;
}

int battles_open(const Battle& battle, PieceId unit) {
  if (battle.muster(unit).command < 0) {
    return 1;  // Its order is its own, and so is the battle that comes with it.
  }
  const Share share = share_of(battle, unit);
  int open = unspent(battle, share);
  const PieceSet waiting =
      (battle.turn.chargers & share.units & battle.present) - battle.turn.fought;
  if (!waiting.has(unit)) {
    for (const PieceId charger : waiting) {
      open -= has_target(battle, charger) ? 1 : 0;
    }
  }
  return open;
}

std::string allowance_words(const Battle& battle) {
  const Turn& turn = battle.turn;
  int battles = order_limit(battle);
  if (battle.setup().commands.empty() || battles == 0 || battles == no_limit ||
      battle.phase == Phase::move_again || battle.phase == Phase::over) {
    return {};
  }
  if (battle.under(Card::rally) || battle.under(Card::seize)) {
    if (battle.phase == Phase::rally || battle.phase == Phase::order) {
      return {};  // It depends on the dice that are used.
    }
    battles = (turn.orders - battle.setup().leaders).size();
  }
  std::string words =
      counted(battles - turn.fought.size(), turn.fought.empty() ? "unit" : "more unit") +
      " may fight";
  if (battle.under(Card::outflank) || battle.under(Card::general_advance)) {
    constexpr std::array<std::string_view, 3> names{"on the left", "in the centre", "on the right"};
    char joint = ':';
    for (std::size_t section = 0; section < names.size(); ++section) {
      if (const int left = unspent(battle, section_share(battle, section)); left > 0) {
        words += fmt::format("{} {} {}", std::exchange(joint, ','), left, names[section]);
      }
    }
  }
  return words;
}

}  // namespace acies::cards
