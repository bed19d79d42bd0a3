#include "web/ui/transcript.hpp"

#include <utility>

namespace acies::web {

void Transcript::add_paragraph(Passage passage) {
  if (!passages_.empty() && passages_.back().text == passage.text &&
      passages_.back().rect.contains(passage.rect.centre())) {
    passages_.back().heading = passage.heading;
  } else {
    passages_.push_back(std::move(passage));
  }
}

void Transcript::add_line(Passage passage) {
  if (!passages_.empty()) {
    Passage& last = passages_.back();
    const float y = passage.rect.centre().y;
    if (last.stop.empty() && last.tier == passage.tier && y > last.rect.min.y &&
        y < last.rect.max.y && passage.rect.min.x >= last.rect.max.x) {
      last.text += ", " + passage.text;
      last.rect = last.rect.with(passage.rect);
      return;
    }
  }
  passages_.push_back(std::move(passage));
}

void Transcript::add_control(Passage passage) {
  while (!passages_.empty() && passages_.back().stop.empty() &&
         passage.rect.contains(passages_.back().rect.centre())) {
    const std::string& words = passages_.back().text;
    if (!passage.text.contains(words))
      passage.detail.insert(0, passage.detail.empty() ? words : words + " · ");
    passages_.pop_back();
  }
  passages_.push_back(std::move(passage));
}

void Transcript::add_link(Passage passage) {
  // A link that is broken over two lines is two controls.
  if (passages_.empty() || passages_.back().stop.empty() || passages_.back().text != passage.text)
    passages_.push_back(std::move(passage));
}

void Transcript::mark_chosen(std::string_view stop) {
  if (!passages_.empty() && passages_.back().stop == stop) passages_.back().chosen = true;
}

}  // namespace acies::web
