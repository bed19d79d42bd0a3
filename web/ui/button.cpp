#include "web/ui/button.hpp"

#include <algorithm>

#include "web/render/fonts.hpp"
#include "web/render/icons.hpp"

namespace acies::web {
namespace {

constexpr float button_padding = 14;
constexpr float icon_size = 22;

struct Colours {
  ImU32 fill = 0;
  ImU32 hovered = 0;
  ImU32 text = 0;
};

Colours colours_of(Button::Look look) {
  switch (look) {
    case Button::Look::main:
      return {theme::gold, theme::gold_bright, theme::ink};
    case Button::Look::lit:
      return {theme::raised, theme::hovered, theme::gold_bright};
    case Button::Look::quiet:
      return {0, theme::raised, theme::muted};
    case Button::Look::on_paper:
      return {theme::paper_shade, theme::blend(theme::paper_shade, theme::ink, 0.1F), theme::ink};
    case Button::Look::chosen:
      return {theme::raised, theme::raised, theme::paper};
    case Button::Look::plain:
      break;
  }
  return {theme::raised, theme::hovered, theme::paper};
}

theme::Type type_of(const Button& button) {
  return button.look == Button::Look::main || button.look == Button::Look::lit ? theme::strong
                                                                               : theme::body;
}

}  // namespace

float button_width(const Button& button) {
  if (!button.icon.empty()) return theme::touch_target;
  const float sides = button.look == Button::Look::quiet ? theme::gap : button_padding;
  return std::max(std::ceil(measure_text(type_of(button), button.label).x) + (2 * sides),
                  theme::touch_target);
}

void draw_button(Ui& ui, const Button& button, Rect rect) {
  if (!ui.visible(rect)) return;
  const std::string& id = button.id.empty() ? button.label : button.id;
  const Colours colours = colours_of(button.look);
  const float opacity = button.deed ? 1 : 0.4F;
  const ImU32 ink = theme::faded(colours.text, opacity);

  ui.fill(rect, theme::faded(ui.hovered(id) ? colours.hovered : colours.fill, opacity),
          theme::corner);
  if (button.look == Button::Look::lit)
    ui.outline(rect.grown(-0.5F), theme::gold, theme::corner, 1.5F);
  if (button.icon.empty()) {
    const theme::Type type = type_of(button);
    ui.centred_text(type, rect.centre(), ink, shortened(type, button.label, rect.width() - 4));
  } else {
    draw_icon(ui.list(), button.icon, rect.centre(), icon_size, ink);
  }
  if (button.deed) ui.add_button(id, button.label, rect, button.deed);
}

void draw_button_at_right(Ui& ui, const Button& button, Rect& row, float gap) {
  const float left = row.max.x - button_width(button);
  draw_button(ui, button, {{left, row.min.y}, row.max});
  row.max.x = left - gap;
}

void set_buttons(Column& column, std::span<const Button> buttons) {
  while (!buttons.empty()) {
    float used = button_width(buttons.front());
    std::size_t count = 1;
    for (; count < buttons.size(); ++count) {
      const float wider = used + theme::gap + button_width(buttons[count]);
      if (wider > column.width()) break;
      used = wider;
    }
    const float extra = (column.width() - used) / static_cast<float>(count);
    Rect rect = column.take(theme::touch_target);
    for (const Button& button : buttons.first(count)) {
      rect.max.x = rect.min.x + button_width(button) + extra;
      draw_button(column.ui(), button, rect);
      rect.min.x = rect.max.x + theme::gap;
    }
    buttons = buttons.subspan(count);
    if (!buttons.empty()) column.gap();
  }
}

void set_choice(Column& column, std::span<const Button> buttons) {
  Rect rect = column.take(theme::touch_target);
  if (!column.ui().visible(rect)) return;
  column.ui().fill(rect, theme::paper_shade, theme::corner);
  float extra = column.width();
  for (const Button& button : buttons) extra -= button_width(button);
  for (const Button& button : buttons) {
    rect.max.x = rect.min.x + button_width(button) + (extra / static_cast<float>(buttons.size()));
    draw_button(column.ui(), button, rect);
    rect.min.x = rect.max.x;
  }
}

}  // namespace acies::web
