#include "web/board/animator.hpp"

#include <algorithm>

namespace acies::web {
namespace {

using Kind = Event::Kind;

void move(std::vector<PieceView>& pieces, const Event& event) {
  if (event.path.empty()) return;
  for (const PieceId id : {event.piece, event.other}) {
    if (index(id) >= pieces.size()) continue;
    pieces[index(id)].status = PieceView::Status::present;
    pieces[index(id)].place = event.path.back();
  }
}

/// Changes the pieces as the event says that they changed.
void follow(std::vector<PieceView>& pieces, const Event& event) {
  if (event.kind == Kind::turn) {
    for (PieceView& piece : pieces) piece.ordered = piece.spent = false;
  }
  if (event.kind == Kind::move) move(pieces, event);
  if (index(event.piece) >= pieces.size()) return;
  PieceView& piece = pieces[index(event.piece)];
  if (event.kind == Kind::order) piece.ordered = true;
  if (event.kind == Kind::loss) piece.strength = std::max(0, piece.strength - event.amount);
  if (event.kind == Kind::gain) piece.strength += event.amount;
  if (event.kind == Kind::remove) piece.status = PieceView::Status::lost;
}

}  // namespace

void Animator::play(std::span<const PieceView> before, std::span<const Event> events) {
  if (!busy()) {
    pieces_.assign(before.begin(), before.end());
    for (PieceView& piece : pieces_) piece.selected = false;
  }
  // A piece is spent once it declares an attack, but should not look so until the blow is struck.
  for (const Event& event : events) {
    if (event.kind == Kind::roll && index(event.piece) < pieces_.size()) {
      pieces_[index(event.piece)].spent = false;
    }
  }
  queue_.insert(queue_.end(), events.begin(), events.end());
}

void Animator::skip() {
  while (busy()) finish_current();
}

void Animator::reset() {
  skip();
  played_ = 0;
}

void Animator::update(float seconds) {
  if (!busy()) return;
  elapsed_ += seconds * speed_;
  // However slow the frames are, every event that takes time is on the screen for one of them.
  while (busy() && elapsed_ >= duration(queue_.front())) finish_current();
}

float Animator::progress() const {
  const float whole = busy() ? duration(queue_.front()) : 0;
  return whole > 0 ? std::min(elapsed_ / whole, 1.F) : 1;
}

Place Animator::place_of(PieceId piece) const {
  return index(piece) < pieces_.size() ? pieces_[index(piece)].place : nowhere;
}

float Animator::duration(const Event& event) const {
  switch (event.kind) {
    case Kind::turn:
    case Kind::draw:
      return 0;
    case Kind::order:
      return 0.16F;
    case Kind::move:
      return reduced_motion_ ? 0.3F : 0.06F + (0.15F * static_cast<float>(event.path.size()));
    case Kind::attack:
      return 0.4F;
    case Kind::fire:
    case Kind::loss:
    case Kind::gain:
    case Kind::disorder:
    case Kind::recover:
      return 0.65F;
    case Kind::roll:
      return event.dice.empty() ? 0 : 1.15F;
    case Kind::remove:
      return 0.5F;
    case Kind::card:
    case Kind::score:
    case Kind::note:
    case Kind::end:
      break;
  }
  return event.text.empty() ? 0 : 0.45F;
}

void Animator::finish_current() {
  follow(pieces_, queue_.front());
  queue_.pop_front();
  ++played_;
  ++serial_;
  elapsed_ = 0;
}

}  // namespace acies::web
