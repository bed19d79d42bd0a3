// What taps, drags and keys mean to a `LineStage`, and what it says of them.

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "web/battle/dock.hpp"
#include "web/battle/route.hpp"
#include "web/line/chances.hpp"
#include "web/line/fighter.hpp"
#include "web/line/line_stage.hpp"

namespace acies::web {
namespace {

using Look = Button::Look;

template <typename Test>
const Choice* first_choice(const Battle& battle, Test test) {
  const auto& choices = battle.step().choices();
  const auto found = std::ranges::find_if(choices, test, &Choice::offer);
  return found == choices.end() ? nullptr : &*found;
}

bool moves(const Offer& offer) { return offer.sense == Offer::Sense::move; }

/// A space that faces the enemy is empty, while a unit waits on the bench.
bool front_wants_units(const LineView& line) {
  return !benched(line).empty() && std::ranges::any_of(line.spaces, [&](const SpaceView& space) {
    return space.contact && std::ranges::count(line.fighters, space.at, &Fighter::at) == 0;
  });
}

/// "If they fall, its risk drops from 50% to nothing, and its neighbour's from 75% to 13%."
std::string relief_words(const LineView& line, const Aim& aim) {
  std::string words;
  for (const bool own : {true, false}) {
    for (const auto& [unit, before, after] : aim.reliefs) {
      if (find_fighter(line, unit)->selected != own || before.over == after.over) continue;
      words +=
          fmt::format("{}{}{} from {} to {}", words.empty() ? "" : ", and ",
                      own ? "this unit's" : "its neighbour's", words.empty() ? " risk drops" : "",
                      percent(before), after.over == 0 ? "none" : percent(after));
    }
  }
  if (words.empty()) return "Their fall would make nobody safer this round.";
  return fmt::format("{}, {}.",
                     find_fighter(line, aim.target)->hits > 1 ? "After two hits" : "If they fall",
                     words);
}

}  // namespace

std::string piece_id(PieceId piece) { return fmt::format("piece:{}", index(piece)); }
std::string aim_id(PieceId piece) { return fmt::format("aim:{}", index(piece)); }

Rect LineStage::rect_of(PieceId piece) const {
  const Fighter* fighter = find_fighter(line(), piece);
  return fighter != nullptr ? home_of(line(), layout_, *fighter).value_or(Rect{}) : Rect{};
}

LineStage::Spot LineStage::spot_at(ImVec2 point) const {
  const float slack = std::max((layout_.pitch - layout_.counter.x) / 2, 3.F);
  for (const SpaceView& space : line().spaces) {
    const bool figures = space.at.y == 2 && layout_.chances(space.at).contains(point);
    if (!figures && !layout_.space(space.at).grown(std::min(slack, 6.F)).contains(point)) continue;
    const auto fighter = std::ranges::find(line().fighters, space.at, &Fighter::at);
    return {space.at, fighter == line().fighters.end() ? PieceId::none : fighter->id};
  }
  const std::vector<PieceId> units = benched(line());
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (layout_.seat(at, units.size()).grown(3).contains(point)) return {nowhere, units[at], true};
  }
  return {.bench =
              line().deploying && layout_.bench(units.size()).grown(theme::gap).contains(point)};
}

const Choice* LineStage::move_for(PieceId unit, Place to) const {
  if (unit == PieceId::none) return nullptr;
  return first_choice(battle_,
                      [&](const Offer& offer) { return offer.piece == unit && offer.place == to; });
}

const Choice* LineStage::choice_of(PieceId warband) const {
  return first_choice(battle_, [&](const Offer& offer) {
    return offer.piece == warband && offer.via == Offer::Via::place && !moves(offer);
  });
}

const Choice* LineStage::only_move(PieceId unit) const {
  const auto own = [&](const Offer& offer) { return moves(offer) && offer.piece == unit; };
  return std::ranges::count_if(battle_.step().view().offers, own) == 1 ? first_choice(battle_, own)
                                                                       : nullptr;
}

const Choice* LineStage::drop_on(Spot spot) const {
  return spot.place != nowhere || spot.bench ? move_for(held_, spot.place) : nullptr;
}

bool LineStage::movable(PieceId unit) const {
  return first_choice(battle_, [&](const Offer& offer) {
           return moves(offer) && offer.piece == unit;
         }) != nullptr;
}

const Aim* LineStage::previewed(const Ui& ui) const {
  if (!ready()) return nullptr;
  const auto& mouse = ui.pointing().mouse;
  const PieceId hovered = mouse && ui.hovered(map_id) ? spot_at(*mouse).piece : PieceId::none;
  const Aim* weighed = nullptr;
  for (const Aim& aim : line().aims) {
    if (aim.target == hovered || ui.hovered(aim_id(aim.target)) || ui.focused(piece_id(aim.target)))
      return &aim;
    if (battle_.weighed() != nullptr && battle_.weighed()->offer.piece == aim.target)
      weighed = &aim;
  }
  return weighed;
}

/// A unit that is the only one that can move is in hand from the start.
void LineStage::put_down() {
  finger_.reset();
  const Choice* first = first_choice(battle_, moves);
  const auto other = [&](const Offer& offer) {
    return moves(offer) && offer.piece != first->offer.piece;
  };
  held_ = first != nullptr && first_choice(battle_, other) == nullptr ? first->offer.piece
                                                                      : PieceId::none;
}

void LineStage::tap(Spot spot) {
  Attention& attention = battle_.attention();
  const Choice* weighed = battle_.weighed();
  attention.remark.reset();
  attention.weighed.reset();
  if (const Choice* choice = choice_of(spot.piece)) {
    if (choice == weighed || !choice->risky) return battle_.choose(*choice);
    attention.weighed = choice->offer.action;
    return;
  }
  const bool swaps_for_bench = spot.bench && spot.piece != PieceId::none;
  if (const Choice* move = swaps_for_bench ? nullptr : drop_on(spot)) return battle_.choose(*move);
  if (const Choice* move = only_move(spot.piece)) return battle_.choose(*move);
  if (movable(spot.piece)) {
    held_ = held_ == spot.piece ? PieceId::none : spot.piece;
  } else if (spot.place != nowhere) {
    explain(spot);
  } else {
    put_down();
  }
}

void LineStage::explain(Spot spot) {
  Remark remark{.about = spot.place};
  if (const Fighter* fighter = find_fighter(line(), spot.piece)) {
    remark.title = fighter->name;
    remark.text = fighter->summary;
  }
  if (const auto refusal = battle_.game().refusal_at(spot.place)) {
    remark.refusal = refusal->text;
    remark.rule = refusal->rule;
  } else if (spot.piece == PieceId::none) {
    remark.refusal = "First tap the unit that is to go there.";
  }
  battle_.attention().remark = std::move(remark);
}

bool LineStage::grab(ImVec2 point) {
  if (!battle_.choosing()) return false;
  battle_.skip();
  const PieceId piece = spot_at(point).piece;
  if (!movable(piece)) return false;
  held_ = piece;
  finger_ = point;
  battle_.attention().remark.reset();
  battle_.attention().weighed.reset();
  return true;
}

void LineStage::drop(bool kept) {
  if (!finger_) return;
  const Spot spot = spot_at(*finger_);
  const Choice* move = kept ? drop_on(spot) : nullptr;
  if (move != nullptr) return battle_.choose(*move);
  const bool refused = kept && spot.place != nowhere && spot.piece != held_;
  put_down();
  if (refused) explain(spot);
}

void LineStage::add_controls(Ui& ui, Rect area) {
  const auto tap_at = [this](ImVec2 at) {
    // What lies under the finger may be gone by the end of the story, so such a tap only ends it.
    const bool watching = battle_.story().in_suspense();
    battle_.skip();
    if (!watching) tap(spot_at(at));
  };
  const auto part = [this](ImVec2 at) {
    const Spot spot = spot_at(at);
    const bool live = ready() && (movable(spot.piece) || choice_of(spot.piece) != nullptr ||
                                  drop_on(spot) != nullptr);
    return live ? static_cast<int>(index(spot.piece)) : -1;
  };
  ui.add({.id = std::string(map_id),
          .rect = area,
          .tap = tap_at,
          .drag = [](ImVec2) {},
          .part = part,
          .grab = [this](ImVec2 start) { return grab(start); },
          .carry = [this](ImVec2 to) { finger_ = finger_.transform([&](ImVec2) { return to; }); },
          .drop = [this](bool kept) { drop(kept); }});
  if (!ready()) return;
  for (std::size_t at = 0; at < line().aims.size(); ++at) {
    const PieceId target = line().aims[at].target;
    ui.add({.id = aim_id(target),
            .rect = aim_card_rect(layout_, at),
            .tap = [this, target](ImVec2) { tap({.piece = target}); },
            .part = [](ImVec2) { return 0; }});
  }
  if (ui.pointing().keys) add_stops(ui);
}

void LineStage::add_stops(Ui& ui) {
  std::string home;
  const auto add = [&](std::string id, std::string label, Rect rect, Spot spot, bool rests) {
    if (rests && home.empty()) home = id;
    ui.add_stop({std::move(id), std::move(label), rect, [this, spot] { tap(spot); }});
  };
  const Choice* weighed = battle_.weighed();
  for (const SpaceView& space : line().spaces) {
    const Rect rect = layout_.space(space.at);
    const Spot spot = spot_at(rect.centre());
    const Choice* choice = choice_of(spot.piece);
    if (choice != nullptr || movable(spot.piece)) {
      const bool rests =
          weighed != nullptr ? choice == weighed : !line().deploying && held_ == PieceId::none;
      add(piece_id(spot.piece), find_fighter(line(), spot.piece)->name, rect, spot, rests);
    } else if (const Choice* move = drop_on(spot)) {
      add("space:" + space.name, move->offer.label, rect, spot, weighed == nullptr);
    }
  }
  for (const PieceId unit : benched(line())) {
    add(piece_id(unit), find_fighter(line(), unit)->name, rect_of(unit), {nowhere, unit, true},
        false);
  }
  if (!home.empty()) ui.set_home(home);
}

bool LineStage::go_back() {
  if (!line().deploying && battle_.weighed() == nullptr) put_down();
  if (!line().deploying || held_ == PieceId::none) return false;
  put_down();
  return battle_.weighed() == nullptr && !battle_.attention().remark;
}

void LineStage::amend(Words& words) {
  const View& view = battle_.step().view();
  const LineView& now = *view.line;
  const Choice* weighed = battle_.weighed();
  const Choice* finish = battle_.step().finish();
  if (weighed != nullptr && weighed->risky) {
    const Aim& aim = *std::ranges::find(now.aims, weighed->offer.piece, &Aim::target);
    words = {fmt::format("Tap again to attack the {}.", find_fighter(now, aim.target)->name),
             relief_words(now, aim)};
  } else if (const Fighter* held = find_fighter(now, held_)) {
    words = {fmt::format("{}: tap a {}.", held->name, now.deploying ? "space" : "gap"),
             held->summary};
  } else if (finish != nullptr && !finish->offer.warning.empty()) {
    words.detail = finish->offer.warning;
    words.warning = true;
  } else if (!now.deploying) {
    // A unit's name can take a second line, and the dock would then hide the cards.
    if (!now.aims.empty() && layout_.area.width() < theme::narrow_screen)
      words.prompt = "Pick a target for the unit lit in gold.";
    if (!view.allowance.empty()) {
      words.detail = fmt::format(
          "{} {}.", now.aims.empty() ? "Tap a lit unit." : "Tap a lit warband, or its card.",
          view.allowance);
    }
  }
}

void LineStage::amend(Buttons& buttons) {
  const Step& step = battle_.step();
  buttons.offers.clear();
  // Gold on "Fight" would tempt a newcomer to give battle with one unit.
  const bool thin = step.finish() != nullptr && front_wants_units(*step.view().line);
  if (thin) buttons.main.reset();
  if (const Choice* back = move_for(held_, nowhere))
    buttons.offers.push_back(button_for(battle_, *back, Look::lit));
  if (!step.view().routine.empty()) {
    buttons.offers.push_back(
        {std::string(step.view().routine), [this] { battle_.play_routine(); }});
  }
  for (const Choice& choice : step.choices()) {
    const Offer& offer = choice.offer;
    if (offer.via != Offer::Via::button || offer.piece != PieceId::none || &choice == step.finish())
      continue;
    if ((offer.listed || thin) && !buttons.main) {
      buttons.main = button_for(battle_, choice, Look::main);
    } else if (move_for(held_, nowhere) == nullptr) {
      buttons.offers.push_back(button_for(battle_, choice, Look::plain));
    }
  }
  if (thin) {
    const Button fight =
        button_for(battle_, *step.finish(), buttons.main ? Look::plain : Look::main);
    if (buttons.main) {
      buttons.offers.push_back(fight);
    } else {
      buttons.main = fight;
    }
  }
  if (buttons.main) buttons.main->look = Look::main;
  // A row of buttons over the foot of a low screen would hide the back line.
  if (layout_.beside) {
    buttons.tools.insert(buttons.tools.end(), buttons.offers.begin(), buttons.offers.end());
    buttons.offers.clear();
  }
}

std::optional<Remark> LineStage::advice(std::string_view question) const {
  if (question == "deploy") {
    return Remark{.text =
                      "A counter shows Attack, then Defence. Drag yours to the gold spaces, or "
                      "press \"Deploy for me\"."};
  }
  if (question == "target") {
    return Remark{.text =
                      "A warband threatens both units that it touches, so one kill can save two. "
                      "Compare their cards."};
  }
  if (question == "hole") {
    return Remark{.text =
                      "Your line has a gap, and a unit that touches no enemy must fill it. High "
                      "Defence lasts longest."};
  }
  return std::nullopt;
}

void LineStage::show_hint(const Choice& choice) {
  const Offer& offer = choice.offer;
  if (offer.via != Offer::Via::place) return;
  Attention& attention = battle_.attention();
  attention.weighed = offer.action;
  attention.remark.reset();
  if (moves(offer)) held_ = offer.piece;
}

Tap LineStage::next_tap(const Choice& choice, const Ui& ui) {
  const Offer& offer = choice.offer;
  const std::string map(map_id);
  if (offer.via == Offer::Via::button) {
    if (offer.piece != PieceId::none && offer.piece != held_)
      return {map, false, rect_of(offer.piece).centre()};
    const std::string own = choice_id(battle_, choice);
    return {ui.find(own) != nullptr ? own : std::string(main_id), true};
  }
  if (!moves(offer)) return {map, !choice.risky, layout_.space(offer.place).centre()};
  if (held_ == offer.piece) return {map, true, layout_.space(offer.place).centre()};
  return {map, only_move(offer.piece) != nullptr, rect_of(offer.piece).centre()};
}

std::vector<std::optional<ImVec2>> LineStage::piece_points() {
  std::vector<std::optional<ImVec2>> points;
  for (const Fighter& fighter : line().fighters) {
    points.resize(std::max(points.size(), index(fighter.id) + 1));
    if (const auto home = home_of(line(), layout_, fighter))
      points[index(fighter.id)] = home->centre();
  }
  return points;
}

}  // namespace acies::web
