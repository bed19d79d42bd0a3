#include "web/campaign/orders.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/board/site_map.hpp"

namespace acies::web {
namespace {

Spot mover_of(const CampaignView& view, const Offer& offer) {
  if (offer.piece != PieceId::none) return spot_of(view, offer.piece);
  if (offer.route.empty()) return {};
  const std::vector<Token>& tokens = view.sites[site_of(offer.route.front())].tokens;
  const auto legion = std::ranges::find(tokens, Token::Kind::legion, &Token::kind);
  if (legion == tokens.end()) return {};
  return {offer.route.front(), static_cast<std::size_t>(legion - tokens.begin())};
}

template <typename Item>
void add_once(std::vector<Item>& items, const Item& item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

}  // namespace

Spot spot_of(const CampaignView& view, PieceId piece) {
  for (std::size_t site = 0; piece != PieceId::none && site < view.sites.size(); ++site) {
    const std::vector<Token>& tokens = view.sites[site].tokens;
    const auto token = std::ranges::find(tokens, piece, &Token::piece);
    if (token != tokens.end())
      return {site_place(site), static_cast<std::size_t>(token - tokens.begin())};
  }
  return {};
}

const Token* token_at(const CampaignView& view, Spot spot) {
  if (!spot.token || site_of(spot.site) >= view.sites.size()) return nullptr;
  const std::vector<Token>& tokens = view.sites[site_of(spot.site)].tokens;
  return *spot.token < tokens.size() ? &tokens[*spot.token] : nullptr;
}

Orders::Orders(const Game& game, const View& view) {
  if (!view.campaign || view.line) return;
  std::vector<std::pair<int, const Offer*>> ranked;
  for (const Offer& offer : view.offers) {
    if (offer.via == Offer::Via::place) ranked.emplace_back(game.score(offer.action), &offer);
  }
  std::ranges::stable_sort(ranked, std::greater{}, [](const auto& each) { return each.first; });
  for (const auto& [score, offer] : ranked)
    orders_.push_back({*offer, mover_of(*view.campaign, *offer)});
}

const Order* Orders::find(Action action) const {
  const auto found =
      std::ranges::find(orders_, action, [](const Order& each) { return each.offer.action; });
  return found == orders_.end() ? nullptr : &*found;
}

std::vector<const Order*> Orders::at(Place site, Spot mover) const {
  std::vector<const Order*> found;
  for (const Order& order : orders_) {
    if (order.offer.place == site && (order.mover == mover || order.offer.route.empty()))
      found.push_back(&order);
  }
  return found;
}

std::vector<Spot> Orders::movers(Place site) const {
  std::vector<Spot> found;
  for (const Order& order : orders_) {
    if (order.mover.site != nowhere && (site == nowhere || order.offer.place == site))
      add_once(found, order.mover);
  }
  return found;
}

std::vector<Place> Orders::sites_of(Spot mover) const {
  std::vector<Place> found;
  for (const Order& order : orders_) {
    if (order.mover == mover) add_once(found, order.offer.place);
  }
  return found;
}

Spot Orders::mover_at(Spot spot) const {
  const std::vector<Spot> all = movers();
  auto found = std::ranges::find(all, spot);
  if (found == all.end()) found = std::ranges::find(all, spot.site, &Spot::site);
  return found == all.end() ? Spot{} : *found;
}

}  // namespace acies::web
