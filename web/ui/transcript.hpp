// What a screen says and offers, in reading order, for someone who cannot see it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "web/render/geometry.hpp"

namespace acies::web {

/// The Tab key goes round the stops in this order.
enum class Tier : std::uint8_t { field, buttons, bar, aside };

/// A paragraph, a heading or a control.
struct Passage {
  std::string text;
  Rect rect;
  Tier tier = Tier::buttons;
  bool heading = false;
  std::string stop{};    ///< A control's id.
  std::string detail{};  ///< Whatever else is written on that control.
  bool chosen = false;   ///< It is the setting in force.
};

class Transcript {
 public:
  void clear() { passages_.clear(); }
  void add_paragraph(Passage passage);
  /// Joins the one before, if that is beside it.
  void add_line(Passage passage);
  /// Takes in what was written on it.
  void add_control(Passage passage);
  /// Goes after the paragraph that holds it.
  void add_link(Passage passage);
  void mark_chosen(std::string_view stop);

  [[nodiscard]] const std::vector<Passage>& passages() const { return passages_; }

 private:
  std::vector<Passage> passages_;
};

}  // namespace acies::web
