#include "web/battle/log.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "web/manual/blocks.hpp"
#include "web/render/die.hpp"
#include "web/ui/button.hpp"

namespace acies::web {
namespace {

constexpr float die_size = 32;

void set_dice(Column& column, const Match& match, const std::vector<Die>& dice) {
  const float pitch = die_size + 7;
  Rect row;
  for (const Die& die : dice) {
    if (row.width() < pitch) row = column.take(pitch + 2);
    const ImVec2 centre{row.min.x + (die_size / 2) + 2, row.centre().y};
    if (column.ui().visible(row)) {
      ImDrawList& list = column.ui().list();
      match.eight_sided_dice() ? draw_d8(list, die, centre, die_size)
                               : draw_die(list, die, centre, die_size);
    }
    row.min.x += pitch;
  }
}

bool has_words(const Event& event) { return !event.text.empty() || !event.dice.empty(); }

/// Several units of one kind that move in one run of moves make one entry.
bool is_entry(std::span<const Event> earlier, const Event& event, Side audience) {
  if (!event.visible_to(audience) || !has_words(event)) return false;
  if (event.kind != Event::Kind::move) return true;
  const auto told = std::find_if(earlier.rbegin(), earlier.rend(), [&event](const Event& other) {
    return other.text == event.text || (has_words(other) && other.kind != Event::Kind::move);
  });
  return told == earlier.rend() || told->text != event.text;
}

void set_turn(Column& column, const Battle& battle, const Event& event) {
  const Match& match = battle.match();
  const SideInfo& side = match.side_info(match.solitaire() ? Side::first : event.side);
  std::string title = fmt::format("Turn {} · {}", event.amount, side.name);
  if (match.solitaire())
    title = event.text.empty() ? fmt::format("Turn {}", event.amount) : event.text;
  if (title.ends_with('.')) title.pop_back();
  column.gap(12);
  column.text({theme::Face::title, theme::small.size}, theme::livery(side.colour).bright, title);
  column.gap(2);
}

void set_entry(Column& column, Battle& battle, std::size_t at) {
  const Event& event = battle.match().session().events()[at];
  if (event.kind == Event::Kind::turn) {
    set_turn(column, battle, event);
    return;
  }
  using enum Event::Kind;
  const bool weighty = event.kind == loss || event.kind == disorder || event.kind == remove ||
                       event.kind == score || event.kind == end;
  const bool routine = event.kind == order || event.kind == draw || event.kind == card ||
                       (event.kind == move && event.rules.size() == 1);
  std::vector<Run> runs{{event.text, weighty ? theme::strong : theme::body}};
  if (!routine || !event.reasons.empty()) {
    if (!event.text.empty()) runs.push_back({" "});
    runs.push_back(
        {.text = "Why?", .colour = theme::gold, .underlined = true, .tap = [&battle, at] {
           battle.attention().why = at;
         }});
  }
  column.gap(4);
  column.runs(runs);
  set_dice(column, battle.match(), event.dice);
  column.gap(4);
}

std::vector<const manual::Rule*> rules_behind(const Event& event, const manual::Manual& manual) {
  std::vector<RuleId> ids = event.rules;
  for (const Reason& reason : event.reasons) ids.push_back(reason.rule);
  std::vector<const manual::Rule*> rules;
  for (const RuleId id : ids) {
    const manual::Rule* rule = manual.rule(id);
    if (rule != nullptr && std::ranges::find(rules, rule) == rules.end()) rules.push_back(rule);
  }
  return rules;
}

void set_why(Column& column, const Battle& battle, const Event& event) {
  Shell& shell = battle.shell();
  column.text(theme::prompt, theme::ink, event.text);
  set_dice(column, battle.match(), event.dice);
  for (const Reason& reason : event.reasons) {
    column.gap(4);
    set_bullet(column, "•", std::array{Run{reason.text, theme::body, theme::ink}});
  }
  for (const manual::Rule* rule : rules_behind(event, shipped_manual())) {
    column.gap(14);
    column.hairline(theme::paper_shade);
    column.gap(12);
    column.runs(std::array{Run{.text = rule->title,
                               .type = {theme::Face::bold, 17},
                               .colour = theme::red.body,
                               .underlined = true,
                               .tap = [&shell, rule] { shell.open_manual(rule->id); }}});
    // Tables and diagrams need the manual's room.
    for (const manual::Block& block : shipped_manual().blocks(*rule)) {
      if (block.rows.empty() && block.code.empty()) set_block(column, shell, block);
    }
  }
}

}  // namespace

void Log::set(Column& column, Battle& battle) {
  const Events& events = battle.match().session().events();
  const std::size_t told = battle.story().told();
  if (column.width() != width_ || column.ui().print() != print_ || battle.rewrites() != rewrites_)
    heights_.clear();
  print_ = column.ui().print();
  width_ = column.width();
  rewrites_ = battle.rewrites();
  for (std::size_t at = 0; at < told; ++at) {
    const Content entry = [&](Column& into) { set_entry(into, battle, at); };
    if (at == heights_.size()) {
      const bool listed =
          is_entry(std::span(events).first(at), events[at], battle.match().audience());
      heights_.push_back(listed ? height_of(column.ui(), width_, entry) : 0);
    }
    Column inner = column.inset(0);
    if (column.ui().visible(column.take(heights_[at]))) entry(inner);
  }
  column.gap();
}

void Log::draw_panel(Ui& ui, Battle& battle, Rect rect) {
  ui.fill(rect, theme::panel);
  Column head(ui, rect.min + ImVec2{theme::margin, 6}, rect.width() - (2 * theme::margin));
  battle.stage().set_aside(head);
  head.text({theme::Face::title, 19}, theme::paper, log_title(battle));
  head.gap(6);
  head.hairline();
  if (battle.story().told() != shown_) scroll_.go_to_end();
  shown_ = battle.story().told();
  scroll_.draw(ui, "log", {{rect.min.x, head.at().y}, rect.max}, theme::margin,
               [&](Column& column) { set(column, battle); });
}

std::string log_title(const Battle& battle) {
  return fmt::format("The {} so far", battle.match().noun());
}

Sheet why_sheet(Battle& battle) {
  const Event& event = battle.match().session().events()[*battle.attention().why];
  Shell& shell = battle.shell();
  return {.title = "Why?",
          .width = 600,
          .paper = true,
          .close = [&] { battle.attention().why.reset(); },
          .body = [&](Column& column) { set_why(column, battle, event); },
          .foot =
              [&](Column& column) {
                const Deed open = [&shell, rule = event.rules.front()] { shell.open_manual(rule); };
                set_buttons(column, std::array{Button{"Open the rule in the manual", open,
                                                      Button::Look::main}});
              }};
}

}  // namespace acies::web
