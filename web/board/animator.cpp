#include "web/board/animator.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace acies::web {
namespace {

using Kind = Event::Kind;

void move(std::vector<PieceView>& pieces, const Event& event) {
  if (event.path.empty()) return;
  for (const PieceId id : {event.piece, event.other}) {
    if (index(id) >= pieces.size()) continue;
    PieceView& piece = pieces[index(id)];
    piece.place = event.path.back();
    piece.status = piece.place == nowhere ? PieceView::Status::reserve : PieceView::Status::present;
    if (!piece.leader && !event.headings.empty()) piece.heading = event.headings.back();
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
  if (event.kind == Kind::disorder || event.kind == Kind::recover) {
    piece.disordered = event.kind == Kind::disorder;
    piece.strength = event.amount;
  }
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
  if (elapsed_ == 0) schedule();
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
  const auto over = [this](Slot slot) { return elapsed_ >= slot.start + slot.length; };
  while (busy() && std::ranges::all_of(slots_, over)) finish_current();
}

float Animator::progress() const { return busy() ? motions().front().progress : 1; }

std::vector<Motion> Animator::motions() const {
  std::vector<Motion> all;
  for (const auto [start, length] : slots_) {
    all.push_back(
        {&queue_[all.size()], length > 0 ? std::min((elapsed_ - start) / length, 1.F) : 1});
  }
  return all;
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
      return reduced_motion_ ? 0.3F : move_duration(event);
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

float Animator::move_duration(const Event& event) const {
  // A player knows where his own troops are going, but has to follow an invader.
  if (event.token && event.side == Side::second)
    return std::min(0.4F * static_cast<float>(event.path.size()), 3.F);
  if (event.token) return std::min(0.15F + (0.22F * static_cast<float>(event.path.size())), 1.5F);
  const float by_legs = 0.06F + (0.15F * static_cast<float>(event.path.size()));
  if (event.headings.empty() || index(event.piece) >= pieces_.size()) return by_legs;
  const int width = pieces_[index(event.piece)].width;
  if (width == 0 || event.path.front() == nowhere || event.path.back() == nowhere) {
    return std::min(by_legs, 0.8F);
  }
  const auto far = static_cast<float>(std::hypot(event.path.back().x - event.path.front().x,
                                                 event.path.back().y - event.path.front().y));
  return std::min(0.25F + (0.16F * far / static_cast<float>(width)), 0.8F);
}

bool Animator::sociable(const Event& event) const {
  if (index(event.piece) >= pieces_.size()) return false;
  return (event.kind == Kind::move && !event.headings.empty()) || event.kind == Kind::disorder ||
         (event.kind == Kind::order && pieces_[index(event.piece)].width > 0);
}

void Animator::schedule() {
  slots_.clear();
  if (!busy()) return;
  const Event& first = queue_.front();
  const auto alike = [&](const Event& event) {
    return event.kind == first.kind && event.side == first.side && sociable(event) &&
           pieces_[index(event.piece)].leader == pieces_[index(first.piece)].leader;
  };
  std::size_t count = 1;
  for (std::size_t at = 1; sociable(first) && at < queue_.size(); ++at) {
    if (alike(queue_[at])) {
      count = at + 1;
    } else if (queue_[at].kind == Kind::turn || duration(queue_[at]) > 0) {
      break;
    }
  }
  // They set off in a ripple, but a piece that moves twice finishes the first move first.
  const float ripple = reduced_motion_ ? 0 : std::min(0.07F, 0.4F / static_cast<float>(count));
  std::array<float, 256> free_at{};
  for (std::size_t at = 0; at < count; ++at) {
    float& free = free_at[index(queue_[at].piece)];
    const Slot slot{std::max(free, ripple * static_cast<float>(at)), duration(queue_[at])};
    free = slot.start + slot.length;
    slots_.push_back(slot);
  }
  constexpr float longest = 1.2F;
  const float whole = std::ranges::max(free_at);
  if (count == 1 || whole <= longest) return;
  for (Slot& slot : slots_) slot = {slot.start * longest / whole, slot.length * longest / whole};
}

void Animator::finish_current() {
  for (std::size_t at = 0; at < slots_.size(); ++at) {
    follow(pieces_, queue_.front());
    queue_.pop_front();
  }
  played_ += slots_.size();
  ++serial_;
  elapsed_ = 0;
  schedule();
}

}  // namespace acies::web
