#include "web/battle/map.hpp"

#include <vector>

#include "web/battle/hand.hpp"
#include "web/battle/odds_card.hpp"
#include "web/ui/sheet.hpp"

namespace acies::web {
namespace {

/// What a click would choose where the mouse is, if anything.
const Choice* choice_at(Battle& battle, ImVec2 point) {
  if (!battle.choosing()) return nullptr;
  const Board& board = battle.board();
  const auto choices = battle.step().at(board.place_at(point), board.piece_at(point));
  return choices.empty() ? nullptr : choices.front();
}

const Choice* hovered_choice(const Ui& ui, Battle& battle) {
  const auto& mouse = ui.pointing().mouse;
  return mouse && ui.hovered(map_id) ? choice_at(battle, *mouse) : nullptr;
}

/// The attack whose odds are on show, if any.
const Choice* previewed_attack(const Ui& ui, Battle& battle) {
  const Choice* choice = battle.weighed();
  const Choice* hovered = hovered_choice(ui, battle);
  const auto attack = [](const Choice* each) { return each != nullptr && each->risky; };
  if (attack(hovered) && (choice == nullptr || choice->offer.place != hovered->offer.place)) {
    return hovered;
  }
  return attack(choice) ? choice : nullptr;
}

Highlights highlights_for(const Ui& ui, Battle& battle) {
  if (!battle.choosing()) return {};
  Highlights lit = battle.step().highlights();
  if (const CardView* card = previewed_card(ui, battle)) lit.reach = card->reach;
  if (const Choice* hovered = hovered_choice(ui, battle)) {
    lit.hovered = hovered->offer.place;
    if (hovered->offer.sense != Offer::Sense::select &&
        hovered->offer.sense != Offer::Sense::order) {
      lit.previewed = hovered->offer.place;
    }
  }
  if (const Choice* attack = previewed_attack(ui, battle)) lit.previewed = attack->offer.place;
  return lit;
}

void draw_hint_arrow(Ui& ui, Battle& battle) {
  const auto& hinted = battle.attention().hinted;
  const Choice* choice =
      hinted && battle.attention().remark ? battle.step().find(*hinted) : nullptr;
  if (choice == nullptr || choice->offer.via != Offer::Via::place) return;
  const Offer& offer = choice->offer;
  const Board& board = battle.board();
  const Rect rect =
      offer.place == nowhere ? board.rect_of(offer.piece) : board.rect_of(offer.place);
  const ImVec2 tip = rect.centre() - ImVec2{0, rect.height() / 6};
  const ImVec2 left = tip + ImVec2{-14, -24};
  const ImVec2 right = tip + ImVec2{14, -24};
  ui.list().AddTriangleFilled(left, right, tip, theme::gold_bright);
  ui.list().AddTriangle(left, right, tip, theme::ink, 2);
}

void set_remark(Column& column, Battle& battle, const Remark& remark) {
  column.text({theme::Face::bold, 17}, theme::ink, remark.title);
  column.text(theme::small, theme::ink, remark.text);
  if (remark.refusal.empty()) return;
  if (!remark.text.empty()) column.gap(4);
  std::vector<Run> runs{{remark.refusal, theme::strong, theme::red.body}};
  if (!remark.rule.empty()) {
    runs.push_back({" "});
    runs.push_back({.text = "Why?",
                    .colour = theme::ink,
                    .underlined = true,
                    .tap = [&battle, rule = remark.rule] { battle.shell().open_manual(rule); }});
  }
  column.runs(runs);
}

}  // namespace

void draw_map(Ui& ui, Battle& battle, Rect map) {
  Board& board = battle.board();
  if (ui.painting()) {
    ui.push_clip(map);
    board.draw(ui.list(), highlights_for(ui, battle));
    draw_hint_arrow(ui, battle);
    ui.pop_clip();
  }
  ui.add({.id = std::string(map_id),
          .rect = map,
          .tap = [&](ImVec2 at) { battle.tap_map(at); },
          .drag = [&](ImVec2 by) { board.camera().pan(by); },
          .zoom = [&](float factor, ImVec2 about) { board.camera().zoom(factor, about); },
          .part =
              [&](ImVec2 at) {
                const Choice* choice = choice_at(battle, at);
                return choice == nullptr
                           ? -1
                           : static_cast<int>(choice - battle.step().choices().data());
              }});
}

void draw_map_notes(Ui& ui, Battle& battle, Rect clear) {
  if (const Choice* attack = previewed_attack(ui, battle)) {
    // On a small screen the card may need the room of the title bar too.
    const bool cramped = clear.height() < theme::low_screen + theme::title_height;
    draw_odds_card(ui, battle, *attack, {{clear.min.x, cramped ? 0 : clear.min.y}, clear.max});
  } else if (const auto& remark = battle.attention().remark) {
    const bool high = remark->about != nowhere &&
                      battle.board().rect_of(remark->about).centre().y < clear.centre().y;
    draw_slip(ui, clear, high ? Edge::bottom : Edge::top,
              [&](Column& column) { set_remark(column, battle, *remark); });
  }
}

}  // namespace acies::web
