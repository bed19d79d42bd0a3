#include "web/field/map_stops.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include <fmt/format.h>

namespace acies::web {
namespace {

struct Mark {
  std::string id;
  std::string label;
  Rect rect;
  Place place = nowhere;
  PieceId piece = PieceId::none;
  const Choice* choice = nullptr;
};

std::vector<Mark> marks_of(Field& field) {
  std::vector<Mark> marks;
  if (!field.battle().choosing()) return marks;
  const Step& step = field.battle().step();
  const auto add = [&](Mark mark) {
    if (std::ranges::find(marks, mark.id, &Mark::id) == marks.end())
      marks.push_back(std::move(mark));
  };
  const auto add_piece = [&](PieceId id, const Choice* choice) {
    const PieceView& piece = step.view().pieces[index(id)];
    add({fmt::format("piece:{}", index(id)), piece.name, field.board().rect_of(id), piece.place, id,
         choice});
  };
  for (const Choice& choice : step.choices()) {
    const Offer& offer = choice.offer;
    // Where the arrow keys reach every point of a table, its listed moves would only be clutter.
    if (offer.via != Offer::Via::place || (step.walks(offer) && !step.movers().empty())) continue;
    if (step.names_piece(offer)) {
      add_piece(offer.piece, &choice);
    } else {
      add({.id = fmt::format("place:{},{}", offer.place.x, offer.place.y),
           .label = offer.label,
           .rect = rect_of(field, offer),
           .place = offer.place,
           .choice = &choice});
    }
  }
  for (const PieceId mover : step.movers()) add_piece(mover, nullptr);
  std::ranges::stable_sort(marks, {}, [](const Mark& mark) {
    return std::tuple(mark.piece == PieceId::none, static_cast<int>(mark.rect.centre().x),
                      mark.rect.min.y);
  });
  return marks;
}

Mark mark_of(Field& field, std::string_view id) {
  const std::vector<Mark> marks = marks_of(field);
  const auto found = std::ranges::find(marks, id, &Mark::id);
  return found == marks.end() ? Mark{} : *found;
}

}  // namespace

Rect rect_of(Field& field, const Offer& offer) {
  const Board& board = field.board();
  const Step& step = field.battle().step();
  if (offer.via == Offer::Via::heading) return board.rect_of(step.actor()->id, offer.heading);
  const bool on_piece =
      offer.place == nowhere || (field.table() != nullptr && step.names_piece(offer));
  return on_piece ? board.rect_of(offer.piece) : board.rect_of(offer.place);
}

void add_map_stops(Ui& ui, Field& field) {
  const std::vector<Mark> marks = marks_of(field);
  for (const Mark& mark : marks) {
    const Deed press = [&field, choice = mark.choice, piece = mark.piece] {
      field.battle().skip();
      choice != nullptr ? field.pick(*choice) : field.steering().hold(piece);
    };
    ui.add_stop({mark.id, mark.label, mark.rect, press,
                 [&field, at = mark.place] { field.framing().show(std::array{at}); }});
  }
  const Grip& grip = field.battle().attention().grip;
  const auto home = std::ranges::find_if(marks, [&](const Mark& mark) {
    return grip.empty() ? mark.choice == nullptr || !mark.choice->earlier
                        : mark.piece == grip.piece;
  });
  if (home != marks.end() && !grip.shaped() && field.battle().weighed() == nullptr)
    ui.set_home(home->id);
}

const Choice* focused_choice(Field& field, std::string_view id) {
  return mark_of(field, id).choice;
}

PieceId focused_piece(Field& field, std::string_view id) { return mark_of(field, id).piece; }

}  // namespace acies::web
