#include "web/play/step.hpp"

#include <algorithm>

namespace acies::web {
namespace {

using Sense = Offer::Sense;
using Via = Offer::Via;

template <typename Item, typename Test>
const Item* first(const std::vector<Item>& items, Test test) {
  const auto found = std::ranges::find_if(items, test);
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

Step::Step(const Session& session, Side viewer) : view_(session.game().view(viewer)) {
  for (const Offer& offer : view_.offers) {
    const bool risky = offer.via == Via::place && session.game().forecast(offer.action);
    choices_.push_back({.offer = offer, .risky = risky});
  }
  if (!session.just_selected()) return;
  const bool can_finish = finish() != nullptr;
  for (const Offer& offer : session.before().view(viewer).offers) {
    if (offer.sense == Sense::select || (offer.sense == Sense::finish && !can_finish)) {
      choices_.push_back({offer, true});
    }
  }
}

const PieceView* Step::actor() const { return first(view_.pieces, &PieceView::selected); }

const Choice* Step::find(Action action) const {
  return first(choices_,
               [&](const Choice& each) { return !each.earlier && each.offer.action == action; });
}

const Choice* Step::for_card(std::string_view card) const {
  return first(choices_, [&](const Choice& each) {
    return each.offer.via == Via::card && each.offer.card == card;
  });
}

const Choice* Step::finish() const {
  const bool formality =
      view_.guarded && std::ranges::count(view_.offers, Via::button, &Offer::via) == 1;
  return first(choices_, [&](const Choice& each) {
    return each.offer.via == Via::button && (formality || each.offer.sense == Sense::finish);
  });
}

bool Step::picks_reserve(const Offer& offer) const {
  return offer.place == nowhere && offer.piece != PieceId::none &&
         view_.pieces[index(offer.piece)].status == PieceView::Status::reserve;
}

std::vector<const Choice*> Step::at(Place place, PieceId piece) const {
  std::vector<const Choice*> found;
  for (const Choice& choice : choices_) {
    const Offer& offer = choice.offer;
    if (picks_reserve(offer) && offer.piece == piece) return {&choice};
    if (choice.earlier && !found.empty()) continue;
    if (offer.via == Via::place && offer.place == place && place != nowhere)
      found.push_back(&choice);
  }
  return found;
}

bool Step::wants_card() const {
  return std::ranges::find(view_.offers, Via::card, &Offer::via) != view_.offers.end();
}

Highlights Step::highlights() const {
  if (view_.attacker != PieceId::none) {
    const Place attacked = actor()->place;
    return {.targets = {attacked}, .previewed = attacked, .actor = view_.attacker};
  }
  Highlights lit;
  if (const PieceView* piece = actor()) lit.actor = piece->id;
  for (const Choice& choice : choices_) {
    const Offer& offer = choice.offer;
    if (offer.via != Via::place && !picks_reserve(offer)) continue;
    if (offer.sense == Sense::attack) {
      lit.targets.push_back(offer.place);
    } else if (offer.sense == Sense::retreat) {
      lit.retreats.push_back(offer.place);
    } else if (offer.sense == Sense::move || offer.piece == PieceId::none) {
      lit.destinations.push_back(offer.place);
    } else if (!choice.earlier || offer.piece != lit.actor) {
      lit.pickable.push_back(offer.piece);
    }
  }
  return lit;
}

std::vector<Place> Step::places() const {
  std::vector<Place> result;
  for (const Offer& offer : view_.offers) {
    if (offer.via == Via::place) result.push_back(offer.place);
  }
  for (const PieceView& piece : view_.pieces) {
    if ((piece.selected || piece.id == view_.attacker) && piece.place != nowhere)
      result.push_back(piece.place);
  }
  return result;
}

}  // namespace acies::web
