#include "core/rules/cards/battle.hpp"

namespace acies::cards {

Battle::Battle(const Setup& setup) : State(setup.opening), setup_(&setup) { draw_chart(); }

void Battle::draw_chart() {
  chart_ = {};
  chart_.stands.fill(PieceId::none);
  chart_sections(those(setup_->reserves, [this](PieceId unit) { return in_reserve(unit); }),
                 all_sections);
  for (const PieceId piece : present) {
    chart_arrival(piece);
  }
}

bool Battle::charted() const {
  Battle redrawn = *this;
  redrawn.draw_chart();
  return redrawn.chart_ == chart_;
}

void Battle::chart_sections(PieceSet group, Sections sections) {
  for (std::size_t section = 0; section < chart_.sections.size(); ++section) {
    PieceSet& there = chart_.sections[section];
    there = (there - group) | ((sections & (1U << section)) != 0 ? group : PieceSet{});
  }
}

void Battle::chart_arrival(PieceId piece) {
  const PieceId partner = (*this)[piece].partner;
  const PieceSet both = only(piece) | only_if_any(partner);
  if (partner != PieceId::none) {
    chart_.paired = chart_.paired | both;
  }
  if (setup_->table) {
    chart_sections(only(piece), muster(piece).prefix);
    if (!is_leader(piece)) {
      chart_.eastings.at(at(piece).x).add(piece);
      chart_.southings.at(at(piece).y).add(piece);
    }
    return;
  }
  chart_sections(both, field().sections(side(piece), at(piece)));
  chart_.stands[cell_of(at(piece))] = is_leader(piece) && paired(piece) ? partner : piece;
}

void Battle::chart_departure(PieceId piece, PieceId heir) {
  if (setup_->table) {
    chart_.eastings.at(at(piece).x).remove(piece);
    chart_.southings.at(at(piece).y).remove(piece);
  } else if (piece_at(at(piece)) == piece) {
    chart_.stands[cell_of(at(piece))] = heir;
  }
}

void Battle::part(PieceId piece) {
  if (paired(piece)) {
    chart_.paired = chart_.paired - only(piece) - only((*this)[piece].partner);
    (*this)[std::exchange((*this)[piece].partner, PieceId::none)].partner = PieceId::none;
  }
}

void Battle::place(PieceId piece, Pose to) {
  Piece& own = (*this)[piece];
  if (is_leader(piece)) {
    part(piece);
  } else if (own.heading != Heading::none && own.from == nowhere) {
    own.from = own.at;
    own.from_heading = own.heading;
  }
  const PieceId met = paired(piece) ? PieceId::none : field().companion(*this, piece, to);
  if (met != PieceId::none) {
    own.partner = met;
    (*this)[met].partner = piece;
  }
  chart_departure(piece, PieceId::none);
  own.at = is_leader(piece) && paired(piece) ? at(met) : to.at;
  own.heading = to.heading;
  own.status = Status::present;
  present.add(piece);
  if (paired(piece)) {
    (*this)[own.partner].at = own.at;
  }
  chart_arrival(piece);
}

void Battle::lift(PieceId piece, Status status) {
  chart_departure(piece, (*this)[piece].partner);
  chart_sections(only(piece), 0);
  part(piece);
  Piece& own = (*this)[piece];
  own = {.status = status, .sections = own.sections, .order = own.order};
  present.remove(piece);
  loaded.remove(piece);
  empty_handed.remove(piece);
}

}  // namespace acies::cards
