#include "web/play/step.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/board/table.hpp"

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

Step::Step(const Session& session, Side viewer)
    : view_(session.game().view(viewer)),
      table_(session.scenario()->table_map() != nullptr),
      picked_up_(session.just_selected()),
      movers_(view_.movers) {
  for (const Offer& offer : view_.offers) {
    const bool risky = offer.via == Via::place && session.game().forecast(offer.action);
    choices_.push_back({.offer = offer, .risky = risky});
  }
  if (!picked_up_) {
    find_openings(session.game());
    return;
  }
  const bool can_finish = finish() != nullptr;
  const View before = session.before().view(viewer);
  movers_ = movers_ | before.movers;
  for (const Offer& offer : before.offers) {
    if (offer.sense == Sense::select || (offer.sense == Sense::finish && !can_finish)) {
      choices_.push_back({offer, true});
    }
  }
  find_openings(session.before());
}

Step::Step(View view) : view_(std::move(view)) { view_.offers.clear(); }

const Choice& Step::include(const Game& game, Action action) {
  if (const Choice* offered = find(action)) return *offered;
  Offer offer{.action = action, .label = "Follow the hint"};
  if (const PieceView* piece = actor(); piece != nullptr && view_.movers.has(piece->id)) {
    const auto trial = game.clone();
    trial->apply(action, nullptr);
    const PieceView moved = trial->view(view_.to_act).pieces[index(piece->id)];
    if (moved.place != nowhere &&
        (moved.place != piece->place || moved.heading != piece->heading)) {
      offer = {action, Via::place, Sense::move, "Move", piece->id, moved.place};
      offer.heading = moved.heading;
    }
  }
  return choices_.emplace_back(Choice{std::move(offer)});
}

/// `game` has no piece picked up.
void Step::find_openings(const Game& game) {
  if (!movers_.empty()) return;
  for (const Choice& choice : choices_) {
    if (choice.offer.sense != Sense::select || choice.earlier != picked_up_) continue;
    const auto trial = game.clone();
    trial->apply(choice.offer.action, nullptr);
    if (trial->to_act() != view_.to_act) continue;
    const View after = trial->view(view_.to_act);
    for (const Offer& offer : after.offers) {
      if (offer.sense == Sense::attack) openings_.push_back({choice.offer, offer});
    }
  }
}

int Step::attackers() const {
  PieceSet pieces;
  for (const Opening& opening : openings_) pieces.add(opening.select.piece);
  const bool in_hand = std::ranges::count(view_.offers, Sense::attack, &Offer::sense) > 0;
  return std::max(static_cast<int>(pieces.size()), in_hand ? 1 : 0);
}

const PieceView* Step::actor() const { return first(view_.pieces, &PieceView::selected); }

PieceId Step::mover_for(PieceId piece) const {
  if (piece == PieceId::none || movers_.has(piece)) return piece;
  const PieceView& own = view_.pieces[index(piece)];
  if (own.leader && own.partner != PieceId::none) return mover_for(own.partner);
  const Group* group = group_of(piece);
  PieceId ahead = PieceId::none;
  const auto away = [&](PieceId each) {
    return squared_distance(view_.pieces[index(each)].place, own.place);
  };
  for (const PieceId each :
       movers_&(group != nullptr && own.ordered && !own.spent ? group->members : PieceSet{})) {
    const PieceView& other = view_.pieces[index(each)];
    const Bearing way = bearing({other.place, other.heading}, own.place);
    if (-way.ahead > std::abs(way.right) && (ahead == PieceId::none || away(each) < away(ahead)))
      ahead = each;
  }
  return ahead == PieceId::none && movers_.has(own.partner) ? own.partner : ahead;
}

PieceSet Step::with_followers(PieceSet pieces) const {
  PieceSet all = pieces;
  for (const PieceView& piece : view_.pieces) {
    const PieceId mover = mover_for(piece.id);
    if (!piece.leader && pieces.has(mover) && !view_.pieces[index(mover)].leader) all.add(piece.id);
  }
  return all;
}

const Group* Step::group_of(PieceId piece) const {
  return first(view_.groups, [&](const Group& each) { return each.members.has(piece); });
}

PieceSet Step::company(PieceId piece, Scope scope) const {
  if (scope == Scope::one || view_.pieces[index(piece)].leader) return {};
  const Group* group = group_of(piece);
  PieceSet others;
  for (const PieceId each : movers_) {
    const bool along = scope == Scope::all || (group != nullptr && group->members.has(each));
    if (along && each != piece && !view_.pieces[index(each)].leader) others.add(each);
  }
  return others;
}

bool Step::walks(const Offer& offer) const {
  return actor() != nullptr &&
         (offer.via == Via::heading || (table_ && offer.via == Via::place && !names_piece(offer)));
}

bool Step::names_piece(const Offer& offer) const {
  return offer.via == Via::place && offer.piece != PieceId::none && offer.sense != Sense::move &&
         offer.sense != Sense::retreat;
}

const Choice* Step::for_turn(Heading heading) const {
  return first(choices_, [&](const Choice& each) {
    return each.offer.via == Via::heading && each.offer.heading == heading;
  });
}

const Choice* Step::nearest(Sense sense, Place point, int distance) const {
  const Choice* best = nullptr;
  Wide least = squared(distance) + 1;
  for (const Choice& choice : choices_) {
    if (choice.offer.via != Via::place || choice.offer.sense != sense || names_piece(choice.offer))
      continue;
    if (const Wide away = squared_distance(choice.offer.place, point); away < least) {
      least = away;
      best = &choice;
    }
  }
  return best;
}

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

std::vector<const Choice*> Step::naming(PieceId piece) const {
  std::vector<const Choice*> found;
  for (const Choice& choice : choices_) {
    const Offer& offer = choice.offer;
    if (choice.earlier && !found.empty()) continue;
    if ((names_piece(offer) || picks_reserve(offer)) && offer.piece == piece)
      found.push_back(&choice);
  }
  const Choice* order = first(choices_, [&](const Choice& each) {
    return each.offer.via == Via::place && each.offer.group.has(piece);
  });
  if (found.empty() && order != nullptr) found.push_back(order);
  return found;
}

std::vector<const Choice*> Step::at(Place place, PieceId piece) const {
  if (table_ && piece != PieceId::none) {
    for (const PieceId meant : {piece, mover_for(piece), view_.pieces[index(piece)].partner}) {
      if (auto found = naming(meant); !found.empty()) return found;
    }
    return {};
  }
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
  for (const Opening& opening : openings_) {
    if (!picked_up_ && std::ranges::count(lit.targets, opening.attack.place) == 0)
      lit.targets.push_back(opening.attack.place);
  }
  for (const Choice& choice : choices_) {
    const Offer& offer = choice.offer;
    if (offer.via == Via::heading) lit.turns.push_back(offer.heading);
    if (offer.via != Via::place && !picks_reserve(offer)) continue;
    if (offer.sense == Sense::attack) {
      lit.targets.push_back(offer.place);
    } else if (offer.sense == Sense::retreat) {
      lit.retreats.push_back(offer.place);
    } else if (offer.sense == Sense::move || offer.piece == PieceId::none) {
      lit.destinations.push_back(offer.place);
    } else if (!choice.earlier || offer.piece != lit.actor) {
      lit.pickable.push_back(offer.piece);
      for (const PieceId member : offer.group) lit.pickable.push_back(member);
    }
  }
  return lit;
}

PieceSet Step::pieces() const {
  const bool in_hand = actor() != nullptr;
  PieceSet result = in_hand ? PieceSet{} : view_.movers;
  for (const Offer& offer : view_.offers) {
    if (!names_piece(offer) || (in_hand && offer.sense == Sense::select)) continue;
    result = result | offer.group;
    result.add(offer.piece);
  }
  for (const Opening& opening : openings_) {
    if (!in_hand && opening.attack.piece != PieceId::none) result.add(opening.attack.piece);
  }
  for (const PieceView& piece : view_.pieces) {
    if (piece.selected || piece.id == view_.attacker) result.add(piece.id);
  }
  return result;
}

std::vector<Place> Step::places() const {
  std::vector<Place> result;
  for (const Offer& offer : view_.offers) {
    // Where any point of a table can be reached, the listed ones are nothing special.
    const bool listed = table_ && !movers_.empty();
    if (offer.via == Via::place && !names_piece(offer) && !listed) result.push_back(offer.place);
  }
  for (const PieceId id : pieces()) {
    const Place place = view_.pieces[index(id)].place;
    if (place != nowhere) result.push_back(place);
  }
  return result;
}

}  // namespace acies::web
