#include "web/battle/dock.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "web/battle/hand.hpp"
#include "web/battle/prompt.hpp"
#include "web/by_link/turns.hpp"
#include "web/render/fonts.hpp"
#include "web/ui/button.hpp"
#include "web/ui/column.hpp"

namespace acies::web {
namespace {

using Look = Button::Look;

constexpr float dock_padding = 12;
constexpr std::string_view remember_id = "remember";

Button speed_button(Battle& battle) {
  float& speed = battle.shell().speed;
  return {speed > 1 ? "Slower" : "Faster", [&speed] { speed = speed > 1 ? 1 : 3; }, Look::plain,
          "speed"};
}

Button undo_button(Battle& battle) {
  if (battle.match().undo_cost() == Undo::impossible) return {"Undo", {}};
  return {"Undo", [&] { battle.ask_undo(); }};
}

Button hand_button(Battle& battle) {
  Button button{.label = "Cards", .id = std::string(hand_id)};
  if (battle.attention().hand_open) button.label = "Hide";
  button.deed = [&] { battle.toggle_hand(); };
  return button;
}

Button remember_button(Battle& battle) {
  bool& remember = battle.attention().remember;
  return {remember ? "Won't ask again" : "Don't ask again", [&remember] { remember = !remember; },
          remember ? Look::lit : Look::plain, std::string(remember_id)};
}

/// True if the last of `offers` is that button, and would add a row to them, lit or not.
bool remember_adds_row(Ui& ui, float width, std::vector<Button> offers) {
  if (offers.size() < 2 || offers.back().id != remember_id) return false;
  const auto height = [&] {
    return height_of(ui, width, [&](Column& column) { set_buttons(column, offers); });
  };
  offers.back() = {"Won't ask again", {}, Look::lit};
  const float with = height();
  offers.pop_back();
  return with > height();
}

/// The same button in two short lines.
void draw_small_remember(Ui& ui, const Button& button, Rect rect) {
  if (!ui.visible(rect)) return;
  const bool lit = button.look == Look::lit;
  ui.fill(rect, ui.hovered(button.id) ? theme::hovered : theme::raised, theme::corner);
  if (lit) ui.outline(rect.grown(-0.5F), theme::gold, theme::corner, 1.5F);
  const std::string_view label = button.label;
  const std::size_t cut = label.rfind(' ');
  const ImU32 ink = lit ? theme::gold_bright : theme::paper;
  ui.centred_text(theme::small, rect.centre() - ImVec2{0, 8}, ink, label.substr(0, cut));
  ui.centred_text(theme::small, rect.centre() + ImVec2{0, 8}, ink, label.substr(cut + 1));
  ui.add_button(button.id, button.label, rect, button.deed);
}

void add_offers(Battle& battle, Buttons& buttons) {
  const Step& step = battle.step();
  const Choice* finish = step.finish();
  // A player's own attacks are the heart of the game: handing them over is never urged or kept.
  const bool attacking = step.attackers() > 0 && step.view().active == step.view().to_act;
  bool standing = !step.view().routine.empty() && !attacking;
  if (standing || (!step.view().routine.empty() && step.attackers() > 1)) {
    buttons.offers.push_back({std::string(step.view().routine), [&] { battle.play_routine(); },
                              standing && battle.weighed() == nullptr ? Look::main : Look::lit,
                              "routine"});
  }
  for (const Choice& choice : step.choices()) {
    // There may be one of these for every piece, so the stage shows them as it sees fit.
    if (!choice.offer.listed && choice.offer.piece != PieceId::none) continue;
    standing |= !choice.offer.standing.empty();
    if (choice.offer.via == Offer::Via::button && &choice != finish) {
      // Picking or moving a piece by button is the rare case, and must not outshine the map.
      const bool picks = choice.offer.piece != PieceId::none || !step.movers().empty();
      buttons.offers.push_back(
          button_for(battle, choice, picks || !choice.offer.listed ? Look::plain : Look::lit));
    } else if (choice.offer.also_button && !choice.risky) {
      buttons.offers.push_back(button_for(battle, choice, Look::lit));
      buttons.offers.back().id = "twin";
    }
  }
  if (standing && !(step.view().guarded && battle.match().seats().two_people())) {
    buttons.offers.push_back(remember_button(battle));
  }
  if (const Choice* main = battle.weighed() != nullptr ? battle.weighed() : finish) {
    buttons.main = button_for(battle, *main, Look::main);
    if (step.walks(main->offer)) buttons.main->label = "Move";
    // Gold would tempt a newcomer to throw the turn away.
    if (main == finish &&
        (main->offer.forgoes != Offer::Forgoes::nothing || !buttons.offers.empty())) {
      buttons.main->look = Look::plain;
    }
  }
}

Buttons buttons_for(Battle& battle, Layout::Shape shape) {
  Buttons buttons;
  const Match& match = battle.match();
  if (battle.watching()) {
    buttons.tools = {speed_button(battle)};
    if (match.computer_to_act() || battle.story().holds_computers_turn())
      buttons.tools.push_back(undo_button(battle));
    // A wide dock sets them from the right, and "Undo" is to keep its place.
    if (shape == Layout::Shape::wide) std::swap(buttons.tools.front(), buttons.tools.back());
    buttons.main = {"Skip", [&] { battle.skip_turn(); }, Look::plain, std::string(main_id)};
    return buttons;
  }
  const bool two_people = match.seats().two_people();
  const bool over = !is_player(match.game().to_act());
  const bool forced =
      !battle.attention().hand_open && (battle.curtained() || battle.step().wants_card());
  if (!over && !forced && battle.card_slots() > 0 && (shape != Layout::Shape::wide || two_people)) {
    buttons.tools.push_back(hand_button(battle));
  }
  buttons.tools.push_back(undo_button(battle));

  if (battle.curtained()) {
    // Away from the main button's place, or a double tap on "End turn" would lift the curtain.
    buttons.offers = {main_button("Show my cards", [&] { battle.lift_curtain(); })};
  } else if (match.waiting()) {
    add_waiting_buttons(battle, buttons);
  } else if (over) {
    buttons.main =
        main_button("See the result", [&] { battle.attention().overlay = Overlay::ending; });
  } else {
    // A hint is drawn from the hand, so it waits until the other person has looked away.
    const bool betrays =
        two_people && battle.step().view().guarded && battle.attention().holder == Side::nobody;
    buttons.tools.push_back({std::string(hint_id), betrays ? Deed{} : [&] { battle.hint(); },
                             battle.thinking() ? Look::lit : Look::plain});
    add_offers(battle, buttons);
    battle.stage().amend(buttons);
  }
  return buttons;
}

void set_words(Column& column, const Words& words, bool roomy) {
  column.text(roomy ? theme::prompt : theme::Type{theme::Face::bold, 17}, theme::paper,
              words.prompt);
  column.text(roomy ? theme::body : theme::small, words.warning ? theme::gold_bright : theme::muted,
              words.detail);
}

constexpr float least_sides = 10;

float label_width(const Button& button) {
  return measure_text(button.look == Look::plain ? theme::body : theme::strong, button.label).x;
}

/// The largest print in which the tools and the main button share one row.
float print_in_row(const Buttons& buttons, float width) {
  float words = 0;
  std::vector<Button> all = buttons.tools;
  if (buttons.main) all.push_back(*buttons.main);
  for (const Button& button : all) {
    words += label_width(button);
    width -= least_sides + theme::gap;
  }
  return (width + theme::gap) / std::max(words, 1.F);
}

/// The tools at their own widths from the left, and the main button in what is left.
void draw_tool_row(Ui& ui, const Buttons& buttons, Rect row) {
  const LargePrint large(ui);
  const float print = std::min(ui.print(), print_in_row(buttons, row.width()));
  float needed = buttons.main ? button_width(*buttons.main) : 0;
  for (const Button& tool : buttons.tools) needed += button_width(tool) + theme::gap;
  const float squeeze =
      std::max(needed - row.width(), 0.F) / static_cast<float>(buttons.tools.size() + 1);
  for (const Button& tool : buttons.tools) {
    const float width = std::max(button_width(tool) - squeeze,
                                 print > 1 ? (label_width(tool) * print) + least_sides : 0);
    const float right = row.min.x + std::max(width, theme::touch_target);
    draw_button(ui, tool, {row.min, {right, row.max.y}});
    row.min.x = right + theme::gap;
  }
  row.min.x = std::max(row.min.x, row.max.x - 260);
  if (buttons.main) draw_button(ui, *buttons.main, row);
}

bool hand_is_out(const Battle& battle) {
  if (battle.watching() || battle.curtained()) return false;
  return battle.attention().hand_open || battle.step().wants_card();
}

/// A panel that stands on the foot of `area` and is as tall as `content` needs. Returns its top.
float draw_rising(Ui& ui, const char* id, Rect area, float least, const Content& content) {
  const float width = area.width() - (2 * dock_padding);
  const float needed = height_of(ui, width, content) + (2 * dock_padding);
  const Rect panel{{area.min.x, area.max.y - std::max(needed, least)}, area.max};
  ui.fill(panel, theme::panel);
  ui.add_backdrop(id, panel);
  Column column(ui, {area.min.x + dock_padding, area.max.y - needed + dock_padding}, width);
  content(column);
  return panel.min.y;
}

float draw_stacked(Ui& ui, Battle& battle, Rect dock, const Words& words, const Buttons& buttons) {
  const bool roomy = !ui.cramped();
  const bool aside = remember_adds_row(ui, dock.width() - (2 * dock_padding), buttons.offers);
  const auto offers = std::span(buttons.offers).first(buttons.offers.size() - (aside ? 1 : 0));
  bool all_large = true;
  bool may_wrap = true;
  const auto set_lesser = [&](const Deed& set) {
    if (!all_large) return set();
    const LargePrint large(ui);
    set();
  };
  const Content content = [&](Column& column) {
    constexpr float small_width = 76;
    const float top = column.at().y;
    column.gap(-4);
    Column beside = column.inset(0, aside ? small_width + theme::gap : 0);
    {
      const LargePrint large(ui);
      set_words(beside, {words.prompt, ""}, roomy);
    }
    set_lesser([&] { set_words(beside, {"", words.detail, words.warning}, roomy); });
    if (aside) {
      Column corner = column.inset(column.width() - small_width);
      draw_small_remember(ui, buttons.offers.back(), corner.take(theme::touch_target));
      column.follow(corner);
    }
    column.follow(beside);
    column.gap(std::max(
        top + dock.height() - theme::touch_target - (2 * dock_padding) - column.at().y, 6.F));
    if (offers.size() == 1 && !all_large) {
      const LargePrint large(ui);
      draw_button(ui, offers.front(), column.take(theme::touch_target));
    } else {
      set_lesser([&] { set_buttons(column, offers); });
    }
    if (!offers.empty()) column.gap();
    if (hand_is_out(battle)) {
      column.gap(4);
      set_hand(column, battle, roomy);
      column.gap(dock_padding);
    }
    const LargePrint large(ui);
    const bool cramped =
        ui.print() > 1 && print_in_row(buttons, column.width()) < 0.8F * ui.print();
    if (!may_wrap || !cramped || !buttons.main)
      return draw_tool_row(ui, buttons, column.take(theme::touch_target));
    Buttons tools;
    tools.tools = buttons.tools;
    Rect upper = column.take(theme::touch_target);
    column.gap();
    Rect lower = column.take(theme::touch_target);
    // As on the card that a hint lays over the dock, or a second tap on "Hint" would make the move.
    if (battle.shown().campaign) std::swap(upper, lower);
    draw_tool_row(ui, tools, upper);
    draw_button(ui, *buttons.main, lower);
  };
  // Only the prompt has large print if the rest would take the map's half of the screen, or would
  // cover two lines, which cannot be panned.
  const auto within = [&](float share) {
    return !battle.shown().line &&
           height_of(ui, dock.width() - (2 * dock_padding), content) < ui.screen().height() * share;
  };
  may_wrap = within(0.42F);
  all_large = within(0.5F);
  return draw_rising(ui, "dock", dock, dock.height(), content);
}

/// Moves that do not fit in the dock, and the hand, lie over the foot of the map.
float draw_tray(Ui& ui, Battle& battle, Rect map, std::span<const Button> offers, bool hand) {
  if (offers.empty() && !hand) return map.max.y;
  return draw_rising(ui, "tray", map, 0, [&](Column& column) {
    set_buttons(column, offers);
    if (hand && !offers.empty()) column.gap(dock_padding);
    if (hand) set_hand(column, battle, false);
  });
}

float draw_low(Ui& ui, Battle& battle, const Layout& layout, const Words& words,
               const Buttons& buttons) {
  const Content foot = [&](Column& column) {
    set_buttons(column, buttons.tools);
    column.gap();
    const Rect row = column.take(theme::touch_target);
    if (buttons.main) draw_button(ui, *buttons.main, row);
  };
  draw_rising(ui, "dock", layout.dock, layout.dock.height(), foot);
  const Rect inner = layout.dock.grown(-dock_padding);
  ui.push_clip({layout.dock.min, inner.max - ImVec2{0, height_of(ui, inner.width(), foot)}});
  Column column(ui, {inner.min.x, layout.dock.min.y}, inner.width());
  set_words(column, words, false);
  ui.pop_clip();
  return draw_tray(ui, battle, layout.map, buttons.offers, hand_is_out(battle));
}

float draw_wide(Ui& ui, Battle& battle, const Layout& layout, const Words& words,
                const Buttons& buttons) {
  ui.fill(layout.dock, theme::panel);
  ui.add_backdrop("dock", layout.dock);
  Rect rest = Rect::around(layout.dock.centre(),
                           {layout.dock.width() - (2 * theme::margin),
                            std::min(theme::card_size.y, layout.dock.height() - theme::margin)});
  const Rect hand{rest.min, rest.max - ImVec2{theme::least_prompt_width - (2 * theme::margin), 0}};
  if (battle.card_slots() > 0) {
    rest.min.x = draw_hand_in_row(ui, battle, hand, battle.card_slots()) + theme::margin;
  }

  Rect row{{rest.min.x, rest.max.y - theme::touch_target}, rest.max};
  set_midway(ui, {rest.min, {rest.max.x, row.min.y - 4}},
             [&](Column& column) { set_words(column, words, true); });
  const float main_width = std::max(buttons.main ? button_width(*buttons.main) : 0, 150.F);
  if (buttons.main) draw_button(ui, *buttons.main, {{row.max.x - main_width, row.min.y}, row.max});
  // Its place stays empty unless the moves need it, or a late click on "Skip" would find "Undo".
  if (buttons.main || buttons.offers.empty()) row.max.x -= main_width + theme::gap;
  std::for_each(buttons.tools.rbegin(), buttons.tools.rend(),
                [&](const Button& tool) { draw_button_at_right(ui, tool, row); });

  std::span<const Button> offers = buttons.offers;
  for (; !offers.empty() && button_width(offers.front()) <= row.width();
       offers = offers.subspan(1)) {
    const float right = row.min.x + button_width(offers.front());
    draw_button(ui, offers.front(), {row.min, {right, row.max.y}});
    row.min.x = right + theme::gap;
  }
  return draw_tray(ui, battle, layout.map, offers, false);
}

}  // namespace

std::string choice_id(const Battle& battle, const Choice& choice) {
  return fmt::format("choice:{}", &choice - battle.step().choices().data());
}

Button button_for(Battle& battle, const Choice& choice, Button::Look look) {
  const Offer& offer = choice.offer;
  return {offer.via == Offer::Via::card ? verb_of(offer) + " this card" : offer.label,
          [&battle, choice] { battle.press(choice); }, look,
          look == Look::main ? std::string(main_id) : choice_id(battle, choice)};
}

Rect draw_dock(Ui& ui, Battle& battle, const Layout& layout) {
  const Words words = words_for(battle);
  const Buttons buttons = buttons_for(battle, layout.shape);
  Rect clear = layout.map;
  switch (layout.shape) {
    case Layout::Shape::wide:
      clear.max.y = draw_wide(ui, battle, layout, words, buttons);
      break;
    case Layout::Shape::stacked:
      clear.max.y = draw_stacked(ui, battle, layout.dock, words, buttons);
      break;
    case Layout::Shape::low:
      clear.max.y = draw_low(ui, battle, layout, words, buttons);
      break;
  }
  return clear;
}

}  // namespace acies::web
