// What taps, keys and the dock's buttons mean in a campaign.
#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "web/battle/dock.hpp"
#include "web/campaign/campaign_stage.hpp"

namespace acies::web {
namespace {

using Look = Button::Look;

constexpr std::string_view here_id = "act-here";

bool is_free_march(const Order& order) {
  const Offer& offer = order.offer;
  return offer.sense == Offer::Sense::move && offer.cost.empty() && offer.warning.empty();
}

void add_sentence(std::string& text, std::string_view sentence) {
  if (!text.contains(sentence)) text += fmt::format("{}{}", text.empty() ? "" : " ", sentence);
}

}  // namespace

std::string mover_id(Spot mover) {
  return fmt::format("mover:{},{}", mover.site.x, mover.token.value_or(0));
}

const std::string& CampaignStage::name_of(Place site) const {
  return sites_.sites[site_of(site)].name;
}

const std::string& CampaignStage::summary_of(Place site) const {
  const Token* token = asked_.site == site ? token_at(map(), asked_) : nullptr;
  return token != nullptr ? token->summary : map().sites[site_of(site)].summary;
}

std::vector<const Choice*> CampaignStage::listed() const {
  std::vector<const Choice*> found;
  if (!orders_.all().empty()) return found;
  for (const Choice& choice : battle_.step().choices()) {
    if (&choice != battle_.step().finish() || !choice.offer.cost.empty()) found.push_back(&choice);
  }
  return found;
}

void CampaignStage::begin_step() {
  orders_ = Orders(battle_.game(), battle_.step().view());
  put_down();
  framed_.clear();
  list_scroll_.go_to(0);
}

void CampaignStage::put_down() {
  held_ = asked_ = {};
  chronicle_open_ = false;
  scroll_.go_to(0);
}

bool CampaignStage::go_back() {
  Attention& attention = battle_.attention();
  const bool anything =
      chronicle_open_ || attention.weighed || attention.remark || held_.site != nowhere;
  if (!std::exchange(chronicle_open_, false) && !attention.weighed) held_ = {};
  attention.weighed.reset();
  attention.hinted.reset();
  attention.remark.reset();
  return anything;
}

void CampaignStage::hold(Spot mover) {
  battle_.attention().weighed.reset();
  battle_.attention().remark.reset();
  held_ = mover;
}

void CampaignStage::open(Spot spot, Spot mover) {
  const std::vector<Spot> able = orders_.movers(spot.site);
  const bool local = std::ranges::any_of(
      orders_.at(spot.site, {}), [](const Order* order) { return order->mover.site == nowhere; });
  if (std::ranges::count(able, mover) == 0 && !local && !able.empty()) mover = able.front();
  const std::vector<const Order*> orders = orders_.at(spot.site, mover);
  if (orders.empty()) return describe(spot, battle_.game().refusal_at(spot.site));

  // Another legion is compared at the same job, if it can do it.
  const Choice* was = battle_.weighed();
  auto first = std::ranges::find_if(orders, [&](const Order* order) {
    return was != nullptr && was->offer.place == spot.site &&
           order->offer.label == was->offer.label;
  });
  if (first == orders.end()) first = std::ranges::find(orders, mover, &Order::mover);
  if (spot.token || spot.site != asked_.site) asked_ = spot;
  hold(mover);
  battle_.attention().hinted.reset();
  battle_.attention().weighed = (first == orders.end() ? orders.front() : *first)->offer.action;
  scroll_.go_to(0);
}

void CampaignStage::send(Spot spot) {
  std::vector<const Order*> own = orders_.at(spot.site, held_);
  std::erase_if(own, [this](const Order* order) { return order->mover != held_; });
  if (own.size() == 1 && is_free_march(*own.front())) {
    take(*battle_.step().find(own.front()->offer.action));
  } else if (!own.empty()) {
    open(spot, held_);
  } else {
    const Refusal too_far{"The legion that you hold cannot act there, but another can.", {}};
    describe(spot, battle_.game().refusal_at(spot.site).value_or(too_far));
  }
}

void CampaignStage::tap(Spot spot) {
  Attention& attention = battle_.attention();
  if (battle_.story().in_suspense()) return;
  battle_.skip();
  const Choice* weighed = battle_.weighed();
  if (spot.site == nowhere || (weighed != nullptr && weighed->offer.place == spot.site)) {
    go_back();
    return;
  }
  std::vector<const Choice*> naming = listed();
  const Token* token = token_at(map(), spot);
  std::erase_if(naming, [token](const Choice* choice) {
    return token == nullptr || token->piece == PieceId::none || choice->offer.piece != token->piece;
  });
  if (naming.size() == 1 && naming.front()->offer.cost.empty()) return ask_for(*naming.front());
  if (orders_.all().empty()) return describe(spot, {});

  const Spot mover = orders_.mover_at(spot);
  const bool holding = held_.site != nowhere;
  const bool named = token != nullptr && token->piece != PieceId::none;
  if (holding && held_.site == spot.site && (spot == held_ || spot != mover)) {
    open(spot == held_ ? Spot{spot.site} : spot, held_);
  } else if (mover == spot &&
             (named || std::ranges::count(orders_.sites_of(held_), spot.site) == 0 || !holding)) {
    hold(mover);
  } else if (named && mover.site != nowhere) {
    hold(mover);
    attention.remark = {.text = token->summary, .about = spot.site};
  } else if (holding) {
    send(spot);
  } else {
    open(spot, mover);
  }
}

void CampaignStage::describe(Spot spot, Bar refusal) {
  const SiteView& site = map().sites[site_of(spot.site)];
  Remark remark{.title = name_of(spot.site), .text = site.summary, .about = spot.site};
  if (const Token* token = token_at(map(), spot)) remark.text = token->summary;
  for (const Token& token : site.tokens) add_sentence(remark.text, token.summary);
  if (refusal && battle_.choosing()) {
    remark.refusal = refusal->text;
    remark.rule = refusal->rule;
    if (held_.site != nowhere) chart_.shake(spot.site);
  }
  battle_.attention().weighed.reset();
  battle_.attention().remark = std::move(remark);
}

void CampaignStage::describe(const Meter& meter) {
  if (meter.kind == Meter::Kind::score) {
    chronicle_open_ = true;
  } else if (meter.summary.empty()) {
    battle_.shell().open_manual(meter.rule);
  } else {
    battle_.attention().weighed.reset();
    battle_.attention().remark = {.title = meter.text, .text = meter.summary, .rule = meter.rule};
  }
}

bool CampaignStage::reads_first(const Choice& choice) const {
  const Offer& offer = choice.offer;
  const bool told = orders_.all().empty() || &choice == battle_.step().finish();
  return !offer.warning.empty() || (!told && !offer.effects.empty());
}

void CampaignStage::ask_for(const Choice& choice) {
  if (!reads_first(choice)) return take(choice);
  hold({});
  battle_.attention().weighed = choice.offer.action;
  scroll_.go_to(0);
}

void CampaignStage::take(const Choice& choice) {
  const Action action = choice.offer.action;
  const Order* order = orders_.find(action);
  const bool local = order != nullptr && order->mover.site == nowhere;
  battle_.choose(choice);
  // What was bought in a place is often wanted again.
  if (local && battle_.choosing() && orders_.find(action) != nullptr)
    battle_.attention().weighed = action;
}

void CampaignStage::amend(Words& words) {
  const View& view = battle_.step().view();
  const Choice* finish = battle_.step().finish();
  words = {view.prompt, view.allowance.empty() ? "" : capital(view.allowance) + '.'};
  if (const Choice* weighed = battle_.weighed()) {
    words.prompt = weighed->offer.label + '?';
  } else if (const Token* token = token_at(map(), held_)) {
    words = {"Now tap a lit place, to see what it can do there.", token->summary};
  } else if (finish != nullptr && finish->offer.cost.empty() && !finish->offer.effects.empty()) {
    words.detail = finish->offer.effects.front();
  }
}

void CampaignStage::amend(Buttons& buttons) {
  const Choice* finish = battle_.step().finish();
  buttons.offers.clear();
  buttons.main.reset();
  if (battle_.weighed() != nullptr) return;
  const auto button = [this](const Choice& choice, Look look, std::string id) {
    return Button{choice.offer.label, [this, &choice] { ask_for(choice); }, look, std::move(id)};
  };
  // A step that ends by spending something is the player's own order, and no routine.
  const std::string_view routine =
      finish == nullptr || finish->offer.cost.empty() ? battle_.step().view().routine : "";
  if (finish != nullptr) {
    const bool urged = finish->offer.warning.empty() && routine.empty();
    buttons.main = button(*finish, urged ? Look::main : Look::plain, std::string(main_id));
  }
  if (!routine.empty()) {
    Button leave{std::string(routine), [this] { battle_.play_routine(); }, Look::main, "routine"};
    if (buttons.main) {
      buttons.tools.push_back(std::move(leave));
    } else {
      leave.id = main_id;
      buttons.main = std::move(leave);
    }
  }
  if (held_.site != nowhere) {
    if (orders_.movers(held_.site).empty() && orders_.at(held_.site, {}).empty()) return;
    buttons.tools.push_back(
        {"Act here", [this] { open({held_.site}, held_); }, Look::lit, std::string(here_id)});
    return;
  }
  for (const Choice& choice : battle_.step().choices()) {
    if (choice.offer.via != Offer::Via::button || &choice == finish || orders_.all().empty())
      continue;
    (buttons.tools.size() < 3 ? buttons.tools : buttons.offers)
        .push_back(button(choice, Look::plain, choice_id(battle_, choice)));
  }
}

std::optional<Remark> CampaignStage::advice(std::string_view /*question*/) const {
  const View& view = battle_.step().view();
  if (view.detail.empty()) return std::nullopt;
  return Remark{.title = "Good to know", .text = view.detail};
}

void CampaignStage::show_hint(const Choice& choice) {
  const Order* order = orders_.find(choice.offer.action);
  sought_ = choice.offer.action;
  if (order == nullptr) return;
  hold(order->mover);
  battle_.attention().weighed = choice.offer.action;
}

void CampaignStage::add_stops(Ui& ui) {
  if (!battle_.choosing()) return;
  std::string home;
  const auto add = [&](const std::string& id, std::string label, Spot spot, Deed press) {
    if (home.empty()) home = id;
    ui.add_stop({id, std::move(label), chart_.rect_of(spot), std::move(press),
                 [this, spot] { chart_.show(std::array{spot.site}, clear_, Pace::smooth); }});
  };
  const bool holding = held_.site != nowhere;
  for (const Spot mover : holding ? std::vector<Spot>{} : orders_.movers()) {
    const std::string& label = token_at(map(), mover)->label;
    add(mover_id(mover), label.empty() ? name_of(mover.site) : label, mover,
        [this, mover] { hold(mover); });
  }
  for (const Place site : orders_.sites_of(held_)) {
    add(fmt::format("site:{}", site.x), name_of(site), {site},
        [this, site, holding] { holding ? send({site}) : open({site}, {}); });
  }
  if (!home.empty()) ui.set_home(home);
}

void CampaignStage::reveal(const Choice& choice) {
  chart_.camera().settle();
  sought_ = choice.offer.action;
  const Place site = choice.offer.place;
  if (choice.offer.via != Offer::Via::place) return;
  // All that the taps will bring into view, so that it does not move under them.
  std::vector<Place> places = orders_.sites_of(orders_.mover_at({site}));
  for (const Order& order : orders_.all()) {
    if (order.offer.place == site)
      places.insert(places.end(), order.offer.route.begin(), order.offer.route.end());
  }
  chart_.show(places, chart_area_, Pace::instant);
  chart_.show(std::array{site}, clear_, Pace::instant);
  framed_ = wanted_places();
}

Tap CampaignStage::next_tap(const Choice& choice, const Ui& ui) {
  const Offer& offer = choice.offer;
  const std::string id = choice_id(battle_, choice);
  if (offer.via == Offer::Via::button) {
    const bool finishes = &choice == battle_.step().finish();
    return {finishes ? std::string(main_id) : id, !reads_first(choice)};
  }
  if (ui.find(id) != nullptr) return {id};
  if (battle_.weighed() != nullptr) return {mover_id(orders_.find(offer.action)->mover)};
  if (held_.site == offer.place) return {std::string(here_id)};
  return {std::string(map_id), false, chart_.rect_of({offer.place}).centre()};
}

}  // namespace acies::web
