// What the rules report as they act: the source of the log, the animation and "Why?".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/campaign_view.hpp"
#include "core/game/types.hpp"

namespace acies {

/// One term of the sum behind a number: "5 for heavy foot", "cut to 3 in the surf".
struct Reason {
  std::string text;
  RuleId rule;
};

/// One die of a roll, and what it did.
struct Die {
  enum class Effect : std::uint8_t {
    miss,
    hit,      ///< Removes a block, or counts against a leader.
    flag,     ///< Calls for a retreat.
    ignored,  ///< Would have hit, but the target shrugs it off.
    again,    ///< Only earns another die.
    gain,     ///< Gives the roller something, such as an order.
  };

  std::string_view face;  ///< As in `Outcome::name`.
  Effect effect = Effect::miss;
};

struct Event {
  enum class Kind : std::uint8_t {
    turn,      ///< `side` starts turn `amount`.
    card,      ///< `side` plays or discards `card`.
    draw,      ///< `side` draws `card`.
    order,     ///< `piece` is ordered.
    move,      ///< `piece` goes along `path`, with its leader `other` if it has one.
    fire,      ///< `piece` shoots at `other`. A roll follows.
    attack,    ///< `piece` strikes at `other` hand to hand. A roll follows.
    roll,      ///< `dice` are rolled against `other`, by `piece`. Either may be none.
    loss,      ///< `piece` loses `amount` of its strength.
    gain,      ///< `piece` regains `amount` of its strength.
    remove,    ///< `piece` leaves the board.
    score,     ///< `side` gains `amount` towards victory.
    note,      ///< Something with words and no picture.
    end,       ///< The game is over; `side` has won, or is nobody.
    disorder,  ///< `piece` falls into disorder, and its strength is now `amount`.
    recover,   ///< `piece` is in good order again, and its strength is now `amount`.
  };

  Kind kind = Kind::note;
  Side side = Side::nobody;  ///< Whose doing it is, or whose piece it befalls.
  PieceId piece = PieceId::none;
  PieceId other = PieceId::none;
  int amount = 0;
  /// Starts with the place left, which is `nowhere` for a piece that enters the board.
  std::vector<Place> path{};
  /// Where pieces have a facing, its heading at each point of `path`.
  std::vector<Heading> headings{};
  std::string_view card{};  ///< As in `CardView::id`.
  std::vector<Die> dice{};
  /// A sentence for the log, without coordinates. It is empty when another event tells the story.
  std::string text{};
  std::vector<Reason> reasons{};
  std::vector<RuleId> rules{};  ///< The deciding rule comes first. Never empty.
  Side secret_of = Side::nobody;
  /// On a campaign's map, where `path` holds sites: what moves, is gained, lost or removed.
  /// `amount` says how many, and `side` whose.
  std::optional<Token::Kind> token{};
  std::optional<Meter::Kind> meter{};  ///< The meter that changes by `amount`.
  std::vector<int> cups{};             ///< The change to each of `CampaignView::cups`, or empty.
  bool on_map = false;  ///< In a campaign that has battles: it is not one of a battle's events.

  [[nodiscard]] bool visible_to(Side viewer) const {
    return secret_of == Side::nobody || viewer == secret_of || viewer == Side::everyone;
  }
};

/// The sink for events. Each die is added to the `roll` event that is last in the list, so pass the
/// same list for the whole of a roll. Search passes none.
using Events = std::vector<Event>;

}  // namespace acies
