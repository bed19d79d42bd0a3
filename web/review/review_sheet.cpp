#include "web/review/review_sheet.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "core/review/wording.hpp"
#include "web/battle/sheets.hpp"
#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"
#include "web/review/lead_chart.hpp"
#include "web/review/plot.hpp"
#include "web/ui/button.hpp"

namespace acies::web {
namespace {

constexpr std::int64_t steps_in_a_frame = 2000;
constexpr float card_padding = 12;
/// A column this wide sets the turning points side by side.
constexpr float least_abreast = 660;

bool is_wide(const Column& column) { return column.width() >= least_abreast; }

struct Cause {
  std::string_view name;
  std::string_view icon;
};

constexpr Cause by_dice{"Dice", "dice"};
constexpr Cause by_cards{"Cards", "cards"};
constexpr Cause by_choice{"Choice", "banner"};

Cause cause_of(const Review::Turning& turning) {
  if (!turning.lucky()) return by_choice;
  return turning.dealt() ? by_cards : by_dice;
}

/// Bars to one scale, each in the colour of the side that it favoured.
void set_totals(Column& column, const Reading& reading) {
  Ui& ui = column.ui();
  const Review::Shift& whole = reading.review.whole;
  const std::array<std::pair<Cause, int>, 3> bars{{{by_dice, whole.dice()},
                                                   {by_cards, whole.cards},
                                                   {{"Choices", by_choice.icon}, whole.chosen()}}};
  float longest = 400;
  float words = 0;
  for (const auto& [cause, total] : bars) {
    longest = std::max(longest, static_cast<float>(std::abs(total)));
    words = std::max(words, measure_text(theme::small, reading.amount(total)).x);
  }
  for (const auto& [cause, total] : bars) {
    if (cause.name == by_cards.name && total == 0) continue;
    const Rect row = column.take(24);
    if (!ui.visible(row)) continue;
    const ImU32 colour = reading.livery(total > 0 ? Side::first : Side::second).body;
    const float y = row.centre().y;
    const float top = y - (line_height(theme::small) / 2);
    const float left = row.min.x + 88;
    const float room = row.max.x - left - words - theme::gap;
    const float right = left + std::max(room * static_cast<float>(std::abs(total)) / longest, 2.F);
    draw_icon(ui.list(), cause.icon, {row.min.x + 10, y}, 20, theme::ink);
    ui.text(theme::token_type, {row.min.x + 27, top}, theme::ink, cause.name);
    ui.fill({{left, y - 6}, {right, y + 6}}, colour, 3);
    ui.text(theme::small, {right + theme::gap, top}, colour, reading.amount(total));
  }
}

void set_balance(Column& column, const Reading& reading) {
  const std::string words =
      tell_balance(reading.review.whole, reading.match.info(), reading.reader);
  if (!is_wide(column)) {
    column.text(theme::strong, theme::ink, words);
    column.gap(4);
    return set_totals(column, reading);
  }
  const float half = column.width() / 2;
  Column bars = column.inset(half + theme::margin);
  set_totals(bars, reading);
  const Content verdict = [&](Column& part) { part.text(theme::prompt, theme::ink, words); };
  const float height = std::max(bars.at().y - column.at().y, height_of(column.ui(), half, verdict));
  const Rect row = column.take(height);
  set_midway(column.ui(), {row.min, {row.min.x + half, row.max.y}}, verdict);
}

/// The mark, the turn, and the tag of its cause.
void draw_heading(Ui& ui, const Reading& reading, std::size_t at, Rect row) {
  if (!ui.visible(row)) return;
  const Review::Turning& turning = reading.review.turnings[at];
  constexpr theme::Type type{theme::Face::title, 17};
  const float y = row.centre().y;
  draw_numeral(ui, {row.min.x + numeral_radius, y}, static_cast<int>(at) + 1,
               reading.livery(turning.gainer()).body);
  ui.text(type, {row.min.x + (2 * numeral_radius) + theme::gap, y - (line_height(type) / 2)},
          theme::ink, reading.name(reading.review.turns[turning.turn]));

  const bool luck = turning.lucky();
  const auto [cause, icon] = cause_of(turning);
  const ImU32 ink = luck ? theme::ink : theme::paper;
  const Rect tag{{row.max.x - measure_text(theme::token_type, cause).x - 41, row.min.y}, row.max};
  ui.fill(tag, luck ? theme::paper_shade : theme::raised, row.height() / 2);
  draw_icon(ui.list(), icon, {tag.min.x + 17, y}, 17, ink);
  ui.text(theme::token_type, {tag.min.x + 30, y - (line_height(theme::token_type) / 2)}, ink,
          cause);
}

Button retry_button(Battle& battle, const Reading& reading, std::size_t at) {
  const Review& review = reading.review;
  const Review::Turn& turn = review.retry_turn(
      review.turnings[at], is_player(reading.reader) ? reading.reader : Side::everyone);
  const Remark remark{.title = reading.name(turn) + " again",
                      .text = "The dice and draws from here on are new."};
  const Deed retry = [&battle, move = review.first_move(turn), remark] {
    battle.retry(move);
    battle.attention().remark = remark;
  };
  return {"Retry from here", retry, Button::Look::on_paper, fmt::format("retry:{}", at)};
}

/// A card's heading and words. The chances are among them if they are not to go by the button.
void set_card_text(Column& column, const Reading& reading, std::size_t at, bool stacked) {
  const Review::Turning& turning = reading.review.turnings[at];
  draw_heading(column.ui(), reading, at, column.take(26));
  column.gap(6);
  column.text(theme::body, theme::ink, turning.text);
  column.gap(4);
  if (!stacked) return;
  const float wide = measure_text(theme::token_type, reading.chances(turning, false)).x;
  column.text(theme::token_type, theme::ink_muted, reading.chances(turning, wide > column.width()));
  column.gap();
}

/// Cards that stand abreast give their text the same `least` height, and their buttons a whole row.
void set_card(Column& column, Battle& battle, const Reading& reading, std::size_t at, float least) {
  Ui& ui = column.ui();
  const Button retry = retry_button(battle, reading, at);
  const std::string chances = reading.chances(reading.review.turnings[at], true);
  const float width = column.width() - (2 * card_padding);
  const float beside = width - button_width(retry) - theme::gap;
  const bool stacked = least > 0 || measure_text(theme::token_type, chances).x > beside;
  const Content text = [&](Column& part) { set_card_text(part, reading, at, stacked); };
  const float height = std::max(height_of(ui, width, text), least) + theme::touch_target;
  const Rect card = column.take(height + (2 * card_padding));
  ui.fill(card, theme::leaf, theme::corner);
  ui.outline(card, theme::paper_shade, theme::corner, 1);
  const Rect inside = card.grown(-card_padding);
  Column inner(ui, inside.min, width);
  text(inner);
  Rect foot{{inside.min.x, inside.max.y - theme::touch_target}, inside.max};
  if (stacked) return draw_button(ui, retry, foot);
  draw_button_at_right(ui, retry, foot);
  set_midway(ui, foot, [&](Column& part) {
    part.tighten();
    part.text(theme::token_type, theme::ink_muted, chances);
  });
}

void set_cards(Column& column, Battle& battle, const Reading& reading) {
  const std::size_t count = reading.review.turnings.size();
  if (!is_wide(column) || count < 2) {
    for (std::size_t at = 0; at < count; ++at) {
      column.gap();
      set_card(column, battle, reading, at, 0);
    }
    return;
  }
  column.gap();
  const float pitch = (column.width() + card_padding) / static_cast<float>(count);
  const float width = std::floor(pitch) - card_padding;
  float tallest = 0;
  for (std::size_t at = 0; at < count; ++at) {
    const Content text = [&](Column& part) { set_card_text(part, reading, at, true); };
    tallest = std::max(tallest, height_of(column.ui(), width - (2 * card_padding), text));
  }
  const ImVec2 corner = column.at();
  for (std::size_t at = 0; at < count; ++at) {
    Column part(column.ui(), corner + ImVec2{std::round(pitch * static_cast<float>(at)), 0}, width);
    set_card(part, battle, reading, at, tallest);
    column.follow(part);
  }
}

void set_review(Column& column, Battle& battle, const Reading& reading) {
  const float spare = column.ui().screen().height() - 560;
  set_balance(column, reading);
  column.gap(is_wide(column) ? 14 : 8);
  draw_lead_chart(column.ui(), reading,
                  column.take(is_wide(column) ? std::clamp(spare, 190.F, 300.F) : 200));
  set_cards(column, battle, reading);
}

}  // namespace

void ReviewSheet::advance(Ui& ui) {
  if (!reviewer_ || rewrites_ != battle_.rewrites()) {
    reviewer_.emplace(battle_.match().session());
    rewrites_ = battle_.rewrites();
  }
  if (ui.painting()) reviewer_->advance(steps_in_a_frame);
  if (review() == nullptr) ui.keep_moving();
}

void ReviewSheet::set_tile(Column& column) const {
  constexpr std::string_view id = "review";
  constexpr std::string_view label = "Turning points";
  Ui& ui = column.ui();
  column.gap(12);
  const float width = std::min(column.width(), 584.F);
  const Rect tile = Rect::around(column.take(64).centre(), {width, 64});
  if (!ui.visible(tile)) return;
  ui.fill(tile, ui.hovered(id) ? theme::white : theme::leaf, theme::corner);
  ui.outline(tile, theme::gold_dark, theme::corner, 1.5F);

  const float y = tile.centre().y;
  const float left = tile.min.x + card_padding;
  const std::string_view lure = "Was it luck, or skill?";
  ui.text({theme::Face::title, 17}, {left, y - 21}, theme::ink, label);
  ui.text(theme::small, {left, y + 1}, theme::ink_muted, lure);
  draw_icon(ui.list(), "back", {tile.max.x - 20, y}, 20, theme::gold_dark, full_turn / 2);
  const Rect sketch{{left + 160, tile.min.y + 8}, {tile.max.x - 38, tile.max.y - 8}};
  if (review() != nullptr) draw_lead_sketch(ui, Reading(battle_, *review()), sketch);
  ui.add_button(std::string(id), std::string(label), tile, turn_to(battle_, Overlay::review));
}

Sheet ReviewSheet::sheet(const Ui& ui) const {
  const Deed close = turn_to(battle_, Overlay::ending);
  const Content buttons = [this, close](Column& column) {
    const Deed explain = [this] { battle_.shell().open_manual("review"); };
    set_buttons(column, std::array{Button{"How it is judged", explain, Button::Look::on_paper},
                                   main_button("See the result", close)});
  };
  // A small screen needs its height for the cards, and has the cross to leave by.
  const bool cramped = ui.narrow() || ui.screen().height() < 760;
  const Content body = [this, buttons, cramped](Column& column) {
    if (review() == nullptr) {
      column.text(theme::body, theme::ink_muted, "Weighing every move…");
    } else {
      set_review(column, battle_, Reading(battle_, *review()));
    }
    if (!cramped) return;
    column.gap(theme::margin);
    buttons(column);
  };
  return {.title = "Turning points",
          .width = 980,
          .paper = true,
          .close = close,
          .body = body,
          .foot = cramped ? Content{} : buttons};
}

}  // namespace acies::web
