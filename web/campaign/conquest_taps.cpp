// What taps, keys and the dock's buttons mean in a campaign of stacks.
#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "web/battle/dock.hpp"
#include "web/campaign/conquest_stage.hpp"

namespace acies::web {
namespace {

using Look = Button::Look;
using Sense = Offer::Sense;

bool is_roman(const CampaignView& map, Place site) {
  return map.sites[site_of(site)].hold == SiteView::Hold::rome;
}

/// Such a label is a face and its upshot: "2: An army falls".
bool sets_die(const Offer& offer) { return offer.label.find(": ") == 1; }

/// What each run of faces would do, so that their buttons need only a figure and fit one row.
std::string faces_key(const Step& step) {
  std::vector<std::string_view> labels;
  for (const Choice& choice : step.choices()) {
    if (sets_die(choice.offer)) labels.push_back(choice.offer.label);
  }
  std::string key;
  for (std::size_t first = 0, last = 0; first < labels.size(); first = ++last) {
    while (last + 1 < labels.size() && labels[last + 1].substr(1) == labels[first].substr(1))
      ++last;
    if (last > first) key += fmt::format("{}-", labels[first].front());
    key += fmt::format("{}. ", labels[last]);
  }
  return key.empty() ? key : key + "Once only.";
}

}  // namespace

std::string count_id(int count) { return fmt::format("count:{}", count); }

bool ConquestStage::interrupted() const { return map().invasions.empty(); }

const Order* ConquestStage::order_for(Spot mover, Place to, int count) const {
  const Order* found = nullptr;
  for (const Order& order : orders_.all()) {
    if (mover.site == nowhere || order.mover != mover || order.offer.place != to) continue;
    if (order.offer.count <= count && (found == nullptr || order.offer.count > found->offer.count))
      found = &order;
  }
  return found;
}

std::vector<const Choice*> ConquestStage::purchases(Place site) const {
  std::vector<const Choice*> found;
  for (const Choice& choice : battle_.step().choices()) {
    if (site != nowhere && choice.offer.place == site && choice.offer.route.empty())
      found.push_back(&choice);
  }
  return found;
}

std::vector<Spot> ConquestStage::movers_at(Place site) const {
  std::vector<Spot> movers = orders_.movers();
  std::erase_if(movers, [site](Spot mover) { return mover.site != site; });
  std::ranges::sort(movers, {}, [this](Spot mover) { return token_at(map(), mover)->kind; });
  return movers;
}

const Order* ConquestStage::order_at_tap(Place site) const {
  const Order* own = order_for(hand_.mover, site, hand_.count);
  if (own != nullptr && (hand_.marches || own->offer.sense == Sense::attack)) return own;
  if (hand_.marches && hand_.mover.site != nowhere &&
      token_at(map(), hand_.mover)->kind == Token::Kind::legion) {
    return nullptr;
  }
  // Nobody was picked for it, so the largest stack goes, and of those the nearest.
  const auto merit = [](const Offer& offer) {
    return std::pair{offer.count, -std::ssize(offer.route)};
  };
  const Order* best = nullptr;
  for (const Order& order : orders_.all()) {
    if (order.offer.place != site || order.offer.sense != Sense::attack) continue;
    if (best == nullptr || merit(order.offer) > merit(best->offer)) best = &order;
  }
  return best;
}

void ConquestStage::begin_step() {
  CampaignStage::begin_step();
  lapse_.reset();
  pinned_ = false;
}

void ConquestStage::put_down() {
  CampaignStage::put_down();
  hand_ = {};
  blockade_.reset();
  oracle_open_ = false;
  switches_.clear();
}

bool ConquestStage::go_back() {
  if (!switches_.empty()) {
    switches_.clear();
    battle_.attention().overlay = Overlay::opening;
    return true;
  }
  if (std::exchange(oracle_open_, false)) return true;
  const bool keeps_hand = chronicle_open_ || battle_.attention().weighed || blockade_;
  const bool held = hand_.site != nowhere;
  if (!keeps_hand) hand_ = {};
  blockade_.reset();
  return CampaignStage::go_back() || held;
}

void ConquestStage::open_site(Spot spot, bool marches) {
  const std::vector<Spot> movers = movers_at(spot.site);
  hand_ = {.site = spot.site, .marches = marches};
  if (movers.empty()) return;
  hand_.mover = std::ranges::count(movers, spot) > 0 ? spot : movers.front();
  hand_.count = token_at(map(), hand_.mover)->count;
}

void ConquestStage::weigh(const Offer& offer) {
  const Spot mover = orders_.find(offer.action)->mover;
  if (mover.site != nowhere) {
    if (mover != hand_.mover) open_site(mover, false);
    hand_.count = offer.count;
  }
  battle_.attention().remark.reset();
  battle_.attention().weighed = offer.action;
}

void ConquestStage::tap(Spot spot) {
  if (battle_.story().in_suspense()) return;
  battle_.skip();
  const Place site = spot.site;
  const Choice* weighed = battle_.weighed();
  if (site == nowhere || (weighed != nullptr && weighed->offer.place == site)) {
    go_back();
    return;
  }
  const bool insists = blockade_ && blockade_->route.back() == site;
  blockade_.reset();
  Attention& attention = battle_.attention();
  attention.weighed.reset();
  attention.hinted.reset();
  attention.remark.reset();

  const Game& game = battle_.game();
  const std::vector<const Choice*> local = purchases(site);
  const bool holding = hand_.marches && hand_.mover.site != nowhere;
  if (interrupted()) return local.empty() ? describe(spot, {}) : take(*local.front());
  if (site == hand_.site) {
    const bool picks_up = hand_.mover.site != nowhere && !hand_.marches;
    return picks_up ? open_site(spot, true) : put_down();
  }
  if (const Order* order = order_at_tap(site)) {
    const Offer& offer = order->offer;
    return offer.sense == Sense::move ? take(*battle_.step().find(offer.action)) : weigh(offer);
  }
  if (!insists && (holding || (!is_roman(map(), site) && local.empty())))
    blockade_ = game.blockade(hand_.mover.site, site);
  if (blockade_) {
    attention.remark = {.title = "The way is blocked",
                        .refusal = blockade_->text,
                        .rule = blockade_->rule,
                        .about = blockade_->blockers.front()};
  } else if (is_roman(map(), site) && !(local.empty() && movers_at(site).empty())) {
    open_site(spot, true);
  } else if (!local.empty()) {
    weigh(local.front()->offer);
  } else {
    describe(spot, game.refusal_at(site));
  }
}

/// The site where something was bought or won stays open, and so does that of a beaten stack.
void ConquestStage::take(const Choice& choice) {
  const Offer offer = choice.offer;
  battle_.choose(choice);
  if (offer.place == nowhere || offer.sense == Sense::move || offer.also_button || interrupted())
    return;
  const Place site = is_roman(map(), offer.place) ? offer.place : offer.route.front();
  if (!purchases(site).empty() || !movers_at(site).empty()) open_site({site}, false);
}

void ConquestStage::amend(Words& words) {
  const View& view = battle_.step().view();
  if (interrupted()) {
    if (std::string key = faces_key(battle_.step()); !key.empty()) words.detail = std::move(key);
    return;
  }
  if (const Choice* weighed = battle_.weighed()) {
    CampaignStage::amend(words);
    if (const Odds* odds = battle_.odds(weighed->offer.action))
      words.prompt = odds->forecast.title + '?';
    return;
  }
  words = {view.prompt, capital(view.allowance) + '.'};
  if (hand_.site == nowhere) return;
  const std::string& name = name_of(hand_.site);
  const Token* token = token_at(map(), hand_.mover);
  const std::vector<const Choice*> local = purchases(hand_.site);
  if (token == nullptr) {
    words.prompt = fmt::format("{}: spend here, or tap another province.", name);
  } else if (token->kind != Token::Kind::legion) {
    words.prompt = fmt::format(
        "{}: {}", name, hand_.marches ? "spend, or tap where the Emperor goes." : "spend here.");
  } else if (hand_.marches) {
    words.prompt = fmt::format("{}: tap where to march or attack.", name);
  } else {
    words.prompt = fmt::format("Tap a target, or {} again to march.", name);
  }
  words.detail = local.size() < 2 ? map().sites[site_of(hand_.site)].summary
                                  : fmt::format("{}: {}", local[1]->offer.label,
                                                local[1]->offer.effects.front());
}

void ConquestStage::amend(Buttons& buttons) {
  if (!interrupted() || battle_.weighed() != nullptr) return CampaignStage::amend(buttons);
  std::erase_if(buttons.offers, [](const Button& button) {
    return button.id != "routine" && button.id != "remember";
  });
  std::vector<Button> answers;
  for (const Choice& choice : battle_.step().choices()) {
    if (&choice == battle_.step().finish()) continue;
    Button& answer = answers.emplace_back(button_for(battle_, choice, Look::lit));
    if (!choice.offer.cost.empty()) answer.label += ": " + choice.offer.cost;
    if (sets_die(choice.offer)) answer.label.resize(1);
  }
  buttons.offers.insert(buttons.offers.begin(), answers.begin(), answers.end());
}

/// The dock says all that there is to say of an interruption.
std::optional<Remark> ConquestStage::advice(std::string_view question) const {
  std::optional<Remark> remark = interrupted() ? std::nullopt : CampaignStage::advice(question);
  if (remark) remark->text += " Blue figures are the risk of invasion.";
  return remark;
}

void ConquestStage::show_hint(const Choice& choice) {
  if (choice.offer.via == Offer::Via::place) weigh(choice.offer);
}

void ConquestStage::add_stops(Ui& ui) {
  if (!battle_.choosing() || interrupted()) return;
  std::vector<Place> places;
  if (hand_.site != nowhere) places.push_back(hand_.site);
  for (const Spot mover : orders_.movers()) places.push_back(mover.site);
  for (const Order& order : orders_.all()) places.push_back(order.offer.place);
  std::vector<bool> added(sites_.sites.size());
  for (const Place site : places) {
    if (added[site_of(site)]) continue;
    added[site_of(site)] = true;
    const std::string id = fmt::format("site:{}", site.x);
    if (site == places.front()) ui.set_home(id);
    ui.add_stop({id, name_of(site), chart_.rect_of({site}), [this, site] { tap({site}); },
                 [this, site] { chart_.show(std::array{site}, clear_, Pace::smooth); }});
  }
}

Tap ConquestStage::next_tap(const Choice& choice, const Ui& ui) {
  const Offer& offer = choice.offer;
  const std::string id = choice_id(battle_, choice);
  const auto on_map = [this](Place site, bool commits) {
    return Tap{std::string(map_id), commits, chart_.rect_of({site}).centre()};
  };
  if (interrupted()) return {&choice == battle_.step().finish() ? std::string(main_id) : id, true};
  if (offer.via == Offer::Via::button) return CampaignStage::next_tap(choice, ui);
  const Spot mover = orders_.find(offer.action)->mover;
  if (mover.site == nowhere)
    return ui.find(id) != nullptr ? Tap{id, !offer.cost.empty()} : on_map(offer.place, false);
  if (hand_.site != mover.site) return on_map(mover.site, false);
  if (hand_.mover != mover && token_at(map(), mover)->kind != Token::Kind::legion)
    return {mover_id(mover)};
  if (hand_.mover != mover || hand_.count != offer.count) return {count_id(offer.count)};
  return on_map(offer.place, offer.sense == Sense::move);
}

}  // namespace acies::web
