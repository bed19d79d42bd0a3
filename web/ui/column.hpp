// Sets wrapped text and other things one below another.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "web/ui/ui.hpp"

namespace acies::web {

/// A stretch of a paragraph in one style. It carries its own spaces.
struct Run {
  std::string_view text;
  theme::Type type = theme::body;
  ImU32 colour = theme::paper;
  bool underlined = false;
  ImU32 plate = 0;  ///< A colour to set behind it, which also keeps it on one line.
  Deed tap{};
};

enum class Align : std::uint8_t { left, centre };

class Column {
 public:
  Column(Ui& ui, ImVec2 top_left, float width) : ui_(ui), at_(top_left), width_(width) {}

  [[nodiscard]] Ui& ui() const { return ui_; }
  /// Where the next thing goes.
  [[nodiscard]] ImVec2 at() const { return at_; }
  [[nodiscard]] float width() const { return width_; }

  void gap(float height = theme::gap) { at_.y += height; }
  /// Closes up the lines that follow, where room is short.
  void tighten() { leading_ = 1.1F; }
  /// Room for the caller to draw in.
  Rect take(float height);
  /// Nothing is set for empty text.
  void text(theme::Type type, ImU32 colour, std::string_view words, Align align = Align::left);
  void runs(std::span<const Run> runs, Align align = Align::left);
  void hairline(ImU32 colour = theme::hairline);
  /// A narrower column that starts here. `follow` it when it is full.
  [[nodiscard]] Column inset(float left, float right = 0) const;
  void follow(const Column& inner);

 private:
  Ui& ui_;
  ImVec2 at_;
  float width_;
  float leading_ = theme::leading;
};

using Content = std::function<void(Column&)>;

/// How tall `content` is at that width. Nothing of it is shown or can be tapped.
float height_of(Ui& ui, float width, const Content& content);

/// Sets `content` across `rect`, halfway down it.
void set_midway(Ui& ui, Rect rect, const Content& content);

/// `words`, cut short with an ellipsis if they are wider than `width`.
std::string shortened(theme::Type type, std::string_view words, float width);

}  // namespace acies::web
