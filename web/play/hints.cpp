#include "web/play/hints.hpp"

#include <algorithm>
#include <climits>
#include <functional>
#include <span>
#include <utility>

namespace acies::web {
namespace {

std::vector<Action> others_than(Action best, const Game& game, const View& view) {
  std::vector<std::pair<int, const Offer*>> scored;
  for (const Offer& offer : view.offers) {
    if (offer.action == best) {
      scored.emplace_back(INT_MAX, &offer);
    } else if (offer.listed) {
      scored.emplace_back(game.score(offer.action), &offer);
    }
  }
  std::ranges::stable_sort(scored, std::greater{}, [](const auto& each) { return each.first; });
  std::vector<Action> others;
  for (auto each = scored.begin(); each != scored.end(); ++each) {
    const Offer& offer = *each->second;
    // The same deed at the same site, by another legion, is no other idea.
    const auto repeats = [&](const auto& better) {
      return view.campaign && offer.via == Offer::Via::place &&
             better.second->place == offer.place && better.second->label == offer.label;
    };
    if (offer.action != best && std::none_of(scored.begin(), each, repeats))
      others.push_back(offer.action);
  }
  return others;
}

}  // namespace

void Hints::keep(const Game& game, const Course& course) {
  course_.assign(course.begin(), course.end());
  positions_.clear();
  const auto ahead = game.clone();
  for (const Action action : course) {
    positions_.push_back(ahead->hash());
    ahead->apply(action, nullptr);
  }
}

bool Hints::cover(const Game& game) const {
  return std::ranges::find(positions_, game.hash()) != positions_.end();
}

Hint Hints::next(const Game& game, const View& view, std::optional<Action> last) {
  const auto done = std::ranges::find(positions_, game.hash()) - positions_.begin();
  const std::span<const Action> plan(course_.begin() + done, course_.end());
  auto other = others_.end();
  if (last == plan.front()) {
    others_ = others_than(plan.front(), game, view);
    other = others_.begin();
  } else if (last) {
    other = std::ranges::find(others_, *last);
    if (other != others_.end()) ++other;
  }
  if (other == others_.end()) return {plan.front(), game.reason(plan), true};
  return {*other, game.reason({other, 1})};
}

}  // namespace acies::web
