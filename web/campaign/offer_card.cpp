#include "web/campaign/offer_card.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "web/battle/dock.hpp"
#include "web/render/fonts.hpp"
#include "web/render/shapes.hpp"
#include "web/ui/share_fill.hpp"
#include "web/ui/text_size.hpp"

namespace acies::web {
namespace {

using Look = Button::Look;

constexpr float padding = 12;
constexpr float card_width = 380;
constexpr float tail = 10;

void set_point(Column& column, std::string_view text) {
  const ImVec2 dot = column.at() + ImVec2{4, 10 * column.ui().print()};
  column.ui().fill(Rect::around(dot, {5, 5}), theme::gold_dark, 2.5F);
  Column words = column.inset(14);
  words.tighten();
  words.text(theme::small, theme::ink, text);
  column.follow(words);
  column.gap(3);
}

void set_odds(Column& column, const Odds& odds) {
  struct Share {
    double probability;
    Fate::Harm harm;
    std::string_view usual;
    ImU32 colour;
  };
  const Forecast& forecast = odds.forecast;
  const Risk& risk = odds.stances.front().target;
  const std::array<Share, 4> shares{{
      {risk.destroyed, Fate::Harm::destroyed, "success", theme::good},
      {risk.hurt, Fate::Harm::hurt, "some success", theme::fair},
      {risk.driven_back, Fate::Harm::driven_back, "driven back", theme::gold},
      {risk.unharmed, Fate::Harm::none, "failure", theme::neutral},
  }};
  Ui& ui = column.ui();
  Rect part = column.take(12);
  for (const Share& share : shares) {
    part.max.x = part.min.x + (column.width() * static_cast<float>(share.probability));
    fill_share(ui, part, share.colour, static_cast<std::size_t>(&share - shares.data()));
    part.min.x = part.max.x;
  }
  column.gap(3);
  Rect row;
  for (const Share& share : shares) {
    if (share.probability <= 0) continue;
    const std::string_view fate = forecast.fates[static_cast<std::size_t>(share.harm)];
    const std::string words =
        fmt::format("{} {}", percent(share.probability), fate.empty() ? share.usual : fate);
    const theme::Type type = &share == shares.data() ? theme::token_type : theme::small;
    if (ui.print() > 1) {
      fill_share(ui, Rect::around(column.at() + ImVec2{5, 10 * ui.print()}, {10, 10}), share.colour,
                 static_cast<std::size_t>(&share - shares.data()));
      Column line = column.inset(14);
      line.text(type, theme::ink, words);
      column.follow(line);
      continue;
    }
    const float width = 14 + measure_text(type, words).x;
    if (width > row.width()) row = column.take(line_height(type));
    fill_share(ui, Rect::around({row.min.x + 5, row.centre().y}, {10, 10}), share.colour,
               static_cast<std::size_t>(&share - shares.data()));
    ui.text(type, row.min + ImVec2{14, 0}, theme::ink, words);
    row.min.x += width + 10;
  }
  std::string sum;
  for (const Reason& reason : forecast.reasons) {
    const bool sentence = !reason.text.empty() && reason.text[0] >= 'A' && reason.text[0] <= 'Z';
    sum += (sum.empty() ? "" : (sentence ? ". " : ", ")) + reason.text;
  }
  Column words = column.inset(0);
  words.tighten();
  words.text(theme::small, theme::ink_muted, sum.empty() ? sum : capital(sum) + '.');
  column.follow(words);
  column.gap(6);
}

void set_warning(Column& column, const Offer& offer) {
  if (offer.warning.empty()) return;
  column.gap(5);
  column.text(theme::strong, theme::red.body, offer.warning);
}

void set_details(Column& column, Battle& battle, const Offer& offer) {
  const Odds* odds = battle.odds(offer.action);
  if (odds != nullptr) set_odds(column, *odds);
  for (const std::string& effect : offer.effects) {
    // The bar has given the chances already.
    if (odds == nullptr || !effect.contains('%')) set_point(column, effect);
  }
  set_cup_changes(column, battle.step().view().campaign->cups, offer.cups);
  set_warning(column, offer);
}

/// The site's name, and a button for each named legion that could act there.
void set_head(Column& column, CampaignStage& stage, const Offer& offer) {
  Ui& ui = column.ui();
  if (offer.via != Offer::Via::place) {
    column.text(theme::heading, theme::ink, offer.label + "?");
    column.gap(6);
    return;
  }
  std::vector<Spot> movers = stage.orders().movers(offer.place);
  std::erase_if(movers, [&](Spot each) { return token_at(stage.map(), each)->label.empty(); });
  std::ranges::sort(movers, std::greater{},
                    [&](Spot each) { return token_at(stage.map(), each)->piece; });
  const bool large = ui.print() > 1;
  if (large) column.text(theme::heading, theme::ink, stage.name_of(offer.place));
  const float bare = large ? 0 : 28;
  Rect row = column.take(movers.empty() ? bare : theme::touch_target);
  for (const Spot mover : movers) {
    const Button chip{token_at(stage.map(), mover)->label,
                      [&stage, mover, site = offer.place] { stage.open({site}, mover); },
                      mover == stage.held() ? Look::lit : Look::on_paper, mover_id(mover)};
    const Rect rect{{row.max.x - theme::touch_target, row.min.y}, row.max};
    draw_button(ui, chip, rect);
    row.max.x = rect.min.x - 4;
  }
  if (!movers.empty()) {
    const theme::Type type{theme::small.face, theme::small.size * ui.print()};
    row.max.x -= measure_text(type, "with").x + 4;
    ui.text(type, {row.max.x, row.centre().y - (10 * ui.print())}, theme::ink_muted, "with");
  }
  if (!large) {
    ui.text(theme::heading, {row.min.x, row.centre().y - (line_height(theme::heading) / 2)},
            theme::ink, shortened(theme::heading, stage.name_of(offer.place), row.width() - 4));
  }
  Column words = column.inset(0);
  words.tighten();
  words.text(theme::small, theme::ink_muted, stage.summary_of(offer.place));
  column.follow(words);
  column.gap();
}

void set_rivals(Column& column, Battle& battle, std::span<const Offer* const> rivals,
                const Offer& weighed) {
  if (rivals.size() < 2) return;
  std::vector<Button> buttons;
  for (const Offer* rival : rivals) {
    buttons.push_back({rival->label,
                       [&battle, action = rival->action] { battle.attention().weighed = action; },
                       rival->action == weighed.action ? Look::lit : Look::on_paper,
                       choice_id(battle, *battle.step().find(rival->action))});
  }
  set_buttons(column, buttons);
  column.gap(10);
}

Button hint_button(Battle& battle, std::string label) {
  return {std::move(label), [&battle] { battle.hint(); }, Look::on_paper, std::string(hint_id)};
}

Button rule_button(Battle& battle, const Offer& offer) {
  return {"Why?", [&battle, rule = offer.rule] { battle.shell().open_manual(rule); },
          Look::on_paper, "offer-rule"};
}

/// On a phone the card lies over the dock, so its foot has the hint's button where the dock had it.
bool hints_from_foot(const Ui& ui) { return ui.narrow() || ui.print() > 1; }

void set_reason(Column& column, Battle& battle, const Offer& offer) {
  if (battle.weighed_reason().empty()) return;
  const std::string words = fmt::format("Hint: {}", battle.weighed_reason());
  const Content content = [&](Column& inner) {
    inner.tighten();
    inner.text(theme::small, theme::ink, words);
  };
  Ui& ui = column.ui();
  const bool swapped = hints_from_foot(ui);
  const Button button = swapped ? rule_button(battle, offer) : hint_button(battle, "Another");
  // In large print both are in the card's foot.
  const bool beside = ui.print() <= 1 && !(swapped && offer.rule.empty());
  const float width = column.width() - (beside ? button_width(button) + theme::gap : 0) - 20;
  Rect row = column.take(std::max(height_of(ui, width, content) + 10, theme::touch_target));
  column.gap();
  if (!ui.visible(row)) return;
  if (beside) draw_button_at_right(ui, button, row);
  ui.fill(row, theme::blend(theme::paper, theme::gold, 0.45F), theme::corner);
  set_midway(ui, {row.min + ImVec2{10, 0}, row.max - ImVec2{10, 0}}, content);
}

/// In large print the main button has a row to itself, above the others.
void set_foot(Column& column, CampaignStage& stage, const Choice& choice) {
  Ui& ui = column.ui();
  const Offer& offer = choice.offer;
  const bool large = ui.print() > 1;
  const Button main = main_button(offer.label + (offer.warning.empty() ? "" : " anyway"),
                                  [&stage, &choice] { stage.take(choice); });
  if (large) {
    set_buttons(column, std::array{main});
    column.gap(6);
  }
  Rect row = column.take(theme::touch_target);
  const auto add = [&](const Button& button) {
    const float more = measure_text(theme::body, button.label).x * (ui.print() - 1);
    const float right = std::min(row.min.x + button_width(button) - 8 + more, row.max.x);
    draw_button(ui, button, {row.min, {right, row.max.y}});
    row.min.x = right + 6;
  };
  add({"Back", [&] { stage.go_back(); }, Look::on_paper});
  const bool hinted = !stage.battle().weighed_reason().empty();
  const Button hint = hint_button(stage.battle(), hinted ? "Another" : "Hint");
  const Button why = rule_button(stage.battle(), offer);
  const bool fits = button_width(hint) + button_width(why) + button_width(main) - 18 <= row.width();
  const bool hints = hints_from_foot(ui) && (large || hinted || fits);
  if (hints) add(hint);
  if (!offer.rule.empty() && (large || !hints || !hinted)) add(why);
  if (!large) draw_button(ui, main, row);
}

/// Beside the site, on the side where it hides less of those who could go there.
Rect place_beside(CampaignStage& stage, Place site, ImVec2 size, Rect room) {
  const Rect target = stage.chart().rect_of({site});
  Rect best;
  float least = std::numeric_limits<float>::max();
  for (const float x : {target.max.x + 70, target.min.x - 70 - size.x}) {
    const ImVec2 corner{std::floor(x), std::floor(target.centre().y - 110)};
    const Rect rect = Rect{corner, corner + size}.pushed_into(room);
    float cost = 100 * rect.within(target).area();
    for (const Spot mover : stage.orders().movers(site))
      cost += rect.within(stage.chart().rect_of({mover.site})).area();
    if (cost < least) {
      least = cost;
      best = rect;
    }
  }
  return best;
}

void draw_tail(Ui& ui, Rect card, ImVec2 aim) {
  const float side = aim.x < card.centre().x ? -1 : 1;
  const ImVec2 root{card.centre().x + (side * ((card.width() / 2) - 1)),
                    std::clamp(aim.y, card.min.y + (2 * tail), card.max.y - (2 * tail))};
  ui.list().AddTriangleFilled(root - ImVec2{0, side * tail}, root + ImVec2{side * tail * 1.3F, 0},
                              root + ImVec2{0, side * tail}, theme::paper);
}

}  // namespace

void draw_paper(Ui& ui, Rect rect, const char* id) {
  constexpr float rounding = 12;
  draw_shadow(ui.list(), rect, rounding, 8);
  ui.fill(rect, theme::paper, rounding);
  ui.add_backdrop(id, rect);
}

Rect draw_weighed_card(Ui& ui, CampaignStage& stage, Scroll& scroll, Rect clear,
                       const Content& instead) {
  const LargePrint large(ui);
  Battle& battle = stage.battle();
  const Choice& choice = *battle.weighed();
  const Offer& offer = choice.offer;
  const bool at_site = offer.via == Offer::Via::place;
  std::vector<const Offer*> rivals;
  for (const Order* order : stage.orders().at(offer.place, stage.held()))
    rivals.push_back(&order->offer);
  if (rivals.empty() || instead) rivals = {&offer};
  const auto body = [&](const Offer& shown) -> Content {
    return [&](Column& column) {
      set_reason(column, battle, shown);
      if (instead) return instead(column);
      set_head(column, stage, shown);
      set_rivals(column, battle, rivals, shown);
      column.text(theme::strong, theme::ink, shown.cost.empty() ? "" : "Costs " + shown.cost);
      column.gap(3);
      set_details(column, battle, shown);
    };
  };

  const bool at_foot = ui.narrow();
  const Rect screen = ui.screen();
  const Rect room = at_foot ? Rect{{4, clear.min.y + 110}, screen.max - ImVec2{4, 4}}
                            : (clear.height() < theme::low_screen ? screen : clear).grown(-8);
  const float width = at_foot ? room.width() : std::min(card_width, room.width());
  // As tall as the tallest of the rivals, so that their buttons keep still.
  float height = 0;
  for (const Offer* rival : rivals)
    height = std::max(height, height_of(ui, width - (2 * padding), body(*rival)));
  const Content buttons = [&](Column& column) { set_foot(column, stage, choice); };
  const float foot = height_of(ui, width - (2 * padding), buttons) + padding + theme::gap;
  const ImVec2 size{width, std::ceil(std::min(height + foot + padding, room.height()))};
  Rect rect{room.max - size, room.max};
  if (at_site && !at_foot) rect = place_beside(stage, offer.place, size, room);

  ui.cover_stops();
  if (at_foot) {
    const Rect dock{{0, std::min(clear.max.y, screen.max.y)}, screen.max};
    ui.fill(dock, theme::panel);
    ui.add_backdrop("dock", dock);
  }
  draw_paper(ui, rect, "offer-card");
  if (at_site && !at_foot) draw_tail(ui, rect, stage.chart().rect_of({offer.place}).centre());
  scroll.draw(ui, "offer-body", {rect.min + ImVec2{0, padding}, rect.max - ImVec2{0, foot - 1}},
              padding, body(offer));
  Column column(ui, {rect.min.x + padding, rect.max.y - foot + theme::gap}, width - (2 * padding));
  buttons(column);
  if (at_foot) clear.max.y = std::min(clear.max.y, rect.min.y);
  return clear;
}

}  // namespace acies::web
