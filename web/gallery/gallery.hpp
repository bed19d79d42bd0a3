// The start screen: every shipped battle, one tap from play.
#pragma once

#include <vector>

#include "core/scenario/catalogue.hpp"
#include "web/board/opening_picture.hpp"
#include "web/shell.hpp"
#include "web/ui/scroll.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

class Gallery {
 public:
  explicit Gallery(const Shell& shell);

  void draw(Ui& ui);

 private:
  struct Exhibit {
    ScenarioPtr scenario;
    OpeningPicture picture;
  };

  void set_exhibits(Column& column);
  void draw_exhibit(Ui& ui, Exhibit& exhibit, Rect rect, float picture_height);

  const Shell& shell_;
  std::vector<Exhibit> exhibits_;
  Scroll scroll_;
};

}  // namespace acies::web
