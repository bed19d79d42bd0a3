// A step's offers on a campaign's map, sorted by who carries them out and where.
#pragma once

#include <span>
#include <vector>

#include "core/game/game.hpp"
#include "web/chart/marks.hpp"

namespace acies::web {

struct Order {
  Offer offer;
  Spot mover;  ///< The token that carries it out. Its site is `nowhere` if none does.
};

class Orders {
 public:
  Orders() = default;
  Orders(const Game& game, const View& view);

  /// Those that are asked for on the map, the computer's favourite first.
  [[nodiscard]] std::span<const Order> all() const { return orders_; }
  [[nodiscard]] const Order* find(Action action) const;
  /// What `mover` can do at a site, and what takes no march to get there, the best first.
  [[nodiscard]] std::vector<const Order*> at(Place site, Spot mover) const;
  /// Every token that has an order, or that has one at `site`, the best first.
  [[nodiscard]] std::vector<Spot> movers(Place site = nowhere) const;
  /// The sites where `mover` can act.
  [[nodiscard]] std::vector<Place> sites_of(Spot mover) const;
  /// The mover that a tap on a spot picks up: that token, or else another at its site.
  [[nodiscard]] Spot mover_at(Spot spot) const;

 private:
  std::vector<Order> orders_;
};

/// Where the token of a piece stands.
Spot spot_of(const CampaignView& view, PieceId piece);
/// Null if the spot is a bare site, or no site.
const Token* token_at(const CampaignView& view, Spot spot);

}  // namespace acies::web
