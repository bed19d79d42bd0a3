// The manual as a book that covers the screen.
#pragma once

#include <cstddef>
#include <map>
#include <string_view>
#include <vector>

#include "core/manual/manual.hpp"
#include "web/shell.hpp"
#include "web/ui/scroll.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

class Reader {
 public:
  explicit Reader(const Shell& shell) : shell_(shell) {}

  [[nodiscard]] bool is_open() const { return !trail_.empty(); }
  /// Takes a page's id or a rule's; anything else opens the first page.
  void open(std::string_view target);
  void close() { trail_.clear(); }
  void draw(Ui& ui);

 private:
  struct Bookmark {
    std::size_t page = 0;
    const manual::Rule* rule = nullptr;  ///< Picked out on the page.
    float depth = 0;
  };

  void draw_bar(Ui& ui, Rect bar, bool with_contents);
  void set_contents(Column& column);
  void set_page(Column& column);
  void set_blocks(Column& column, std::size_t from, std::size_t to);
  void set_code(Column& column, const manual::Block& block);
  void go_back();

  const Shell& shell_;
  std::vector<Bookmark> trail_;  ///< The last is on show; Back returns to the one before.
  bool seeking_ = false;         ///< The rule has yet to be scrolled to.
  bool listing_ = false;         ///< On a narrow screen, the contents are in place of the page.
  Scroll page_scroll_;
  Scroll contents_scroll_;
  std::map<const manual::Block*, float> code_shifts_;
};

}  // namespace acies::web
