// What the player has open, in hand or under consideration in a battle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <string>

#include "core/scenario/refight.hpp"
#include "web/play/grip.hpp"

namespace acies::web {

/// The sheet that lies over the battle.
enum class Overlay : std::uint8_t {
  none,
  opening,
  menu,
  log,
  discards,
  take_back,
  resign,
  ending,
  review,
  answers,
};

/// The answer to a tap that made no move, or less of one than was asked for.
struct Remark {
  std::string title{};
  std::string text{};
  std::string refusal{};
  RuleId rule{};
  Place about = nowhere;          ///< The slip keeps clear of it.
  PieceId piece = PieceId::none;  ///< Its ranges and links are shown.
};

/// Other rules that the player is looking at, and what would come of them.
struct Proposal {
  const Pairing* pairing = nullptr;
  std::expected<Refight, std::string> battle;
};

/// All that taps can change short of a move. It is a value so that taps can be rehearsed.
struct Attention {
  Overlay overlay = Overlay::none;
  std::optional<std::size_t> why{};    ///< The event being explained, over any other sheet.
  std::optional<Proposal> proposal{};  ///< Over the opening card or the menu.
  std::optional<Remark> remark{};
  std::optional<Action> weighed{};  ///< A card, an attack or a move that a second tap would commit.
  std::size_t weighed_card = 0;     ///< Which of the hand, for it may hold two alike.
  std::optional<Action> hinted{};
  std::string reason{};        ///< For that hint.
  bool remember = false;       ///< The next answer is to become a standing one.
  bool hand_open = false;      ///< Asked for at a step that needs no card.
  Side holder = Side::nobody;  ///< With two people, who has lifted the curtain.
  Grip grip{};
};

}  // namespace acies::web
