#include "core/review/wording.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace acies {
namespace {

using Kind = Event::Kind;

/// A second event is told only if the two are no longer than this together.
constexpr std::size_t longest_telling = 120;
/// Five points of the chance of winning. A total below it is not worth a claim.
constexpr int slight = 100;

bool is_great(const Event& event) {
  using enum Token::Kind;
  return event.token == chief || event.token == capital || event.token == general ||
         event.token == city;
}

/// True if the first of `events` hurts a piece that lives on. A loss may have the words for the
/// removal that follows it.
bool only_wounds(std::span<const Event> events) {
  const Event& event = events.front();
  const bool fatal = events.size() > 1 && events[1].kind == Kind::remove && events[1].text.empty();
  return (event.kind == Kind::loss || event.kind == Kind::disorder) && !event.token && !fatal;
}

/// How well the first of `events` explains a gain by `gainer`; 0 if it does not.
int weight_for(Side gainer, std::span<const Event> events) {
  const Event& event = events.front();
  if (event.text.empty() || !event.visible_to(Side::nobody)) return 0;
  const bool own = event.side == gainer;
  switch (event.kind) {
    case Kind::remove:
      return own ? 0 : 12;
    case Kind::loss:
      if (own) return 0;
      return only_wounds(events) || (event.token && !is_great(event)) ? 5 : 12;
    case Kind::disorder:
      return own ? 0 : 4;
    case Kind::gain:
      if (!own) return 0;
      return is_great(event) ? 10 : 4;
    case Kind::score:
      return own == (event.amount > 0) ? 3 : 0;
    case Kind::move:
      return own && event.token ? 3 : 0;
    case Kind::recover:
      return own ? 2 : 0;
    case Kind::end:
      return own ? 16 : 0;
    default:
      return 0;
  }
}

struct Clause {
  const Event* event = nullptr;
  int weight = 0;
  bool wound = false;
  const Review::Beat* beat = nullptr;
};

/// The weightiest first. An event counts for more the further its moves took the estimate.
std::vector<Clause> clauses_of(const Session& session, const Review& review,
                               const Review::Turning& turning) {
  std::vector<Clause> clauses;
  const auto add = [&](const Review::Beat& beat, std::span<const Event> rest, int change) {
    for (; !rest.empty(); rest = rest.subspan(1)) {
      const int weight = weight_for(turning.gainer(), rest) * seen_by(turning.gainer(), change);
      if (weight > 0) clauses.push_back({&rest.front(), weight, only_wounds(rest), &beat});
    }
  };
  for (std::size_t at = turning.first_beat; at < turning.end_beat; ++at) {
    const Review::Beat& beat = review.beats[at];
    add(beat, session.events_of(beat.first_move, beat.climax), beat.build_up);
    add(beat, session.events_of(beat.climax, beat.end_move), beat.shift.total() - beat.build_up);
  }
  std::ranges::stable_sort(clauses, std::greater{}, &Clause::weight);
  return clauses;
}

/// A verdict may run on into its reasons.
std::string_view gist_of(const Event& event) {
  constexpr std::size_t shortest = 20;
  const std::size_t stop = event.text.find(". ", shortest);
  return std::string_view(event.text).substr(0, stop == std::string::npos ? stop : stop + 1);
}

/// Both must be of one session.
std::string in_order(const Event* one, const Event* other) {
  return fmt::format("{} {}", gist_of(*std::min(one, other)), gist_of(*std::max(one, other)));
}

bool repeats(const Event& event, const Event& other) {
  return event.text == other.text || (event.piece != PieceId::none && event.piece == other.piece);
}

/// The one card that leaves a hand among `events`: `side`'s, or else anybody's. Null if several do.
const Event* lone_card(std::span<const Event> events, Side side) {
  const auto is_card = [&](const Event& event) {
    return event.kind == Kind::card && (side == Side::everyone || event.side == side) &&
           !event.text.empty() && event.visible_to(Side::nobody);
  };
  if (std::ranges::count_if(events, is_card) != 1) return nullptr;
  return &*std::ranges::find_if(events, is_card);
}

/// The roll with which `side` opened the fight that `clause` came of, if it came of one.
const Event* attack_behind(const Session& session, const Clause& clause, Side side) {
  const Event* attack = nullptr;
  bool deadly = false;
  for (const Event& event : session.events_of(clause.beat->climax, clause.beat->end_move)) {
    if (&event == clause.event) {
      if (attack == nullptr) return nullptr;
      const bool party = event.piece != PieceId::none &&
                         (event.piece == attack->piece || event.piece == attack->other);
      return party || (event.kind == Kind::end && deadly) ? attack : nullptr;
    }
    deadly = deadly || event.kind == Kind::remove;
    if (attack == nullptr && event.kind == Kind::roll && event.side == side &&
        event.piece != PieceId::none) {
      attack = &event;
    }
  }
  return nullptr;
}

/// The card or the attack that a swing is put down to, or null. `chief` is its outcome, if any.
const Event* deed_behind(const Session& session, const Review& review,
                         const Review::Turning& turning, const Clause* chief) {
  if (turning.dealt()) {
    const auto beats = std::span(review.beats).first(turning.end_beat).subspan(turning.first_beat);
    const auto beat = std::ranges::max_element(beats, {}, [&](const Review::Beat& each) {
      return seen_by(turning.gainer(), each.shift.cards);
    });
    return lone_card(session.events_of(beat->first_move, beat->end_move), Side::everyone);
  }
  // In a game of one side, a roll is no choice of anybody's.
  if (turning.lucky() || session.scenario()->info().sides.size() == 1) return nullptr;
  const Review::Turn& turn = review.turns[turning.turn];
  if (chief == nullptr || turn.side == turning.gainer()) {
    const std::size_t end = review.beats[turning.end_beat - 1].end_move;
    if (const Event* card = lone_card(session.events_of(review.first_move(turn), end), turn.side))
      return card;
  }
  return chief == nullptr ? nullptr : attack_behind(session, *chief, turn.side);
}

/// For a swing in which nothing was won or lost. `named` is the side just spoken of, if any.
std::string tell_quiet(const Session& session, const Review::Turning& turning, Side named) {
  const std::vector<SideInfo>& sides = session.scenario()->info().sides;
  const Side gainer = turning.gainer();
  if (sides.size() == 1) {
    if (turning.lucky())
      return gainer == Side::first ? "The dice are kind." : "The dice go against you.";
    return gainer == Side::first ? "Your moves leave you better placed."
                                 : "Your moves leave you worse placed.";
  }
  if (turning.lucky())
    return fmt::format("Luck goes the way of the {}.", sides[index(gainer)].name);
  const auto subject = [&](Side side) {
    return side == named ? "They" : "The " + sides[index(side)].name;
  };
  const auto& choices = turning.shift.choices;
  if (seen_by(gainer, choices[index(gainer)] - choices[index(opponent(gainer))]) >= 0)
    return subject(gainer) + " take up a stronger position.";
  return subject(opponent(gainer)) + " leave themselves worse placed.";
}

}  // namespace

std::string tell_turning(const Session& session, const Review& review,
                         const Review::Turning& turning) {
  const std::vector<Clause> clauses = clauses_of(session, review, turning);
  const Clause* first = clauses.empty() ? nullptr : &clauses.front();
  const Event* deed = deed_behind(session, review, turning, first);
  if (first == nullptr) {
    if (deed == nullptr) return tell_quiet(session, turning, Side::nobody);
    return fmt::format("{} {}", gist_of(*deed), tell_quiet(session, turning, deed->side));
  }
  const Event* chief = first->event;
  if (deed != nullptr) return in_order(deed, chief);
  for (const auto& [other, weight, wound, beat] : clauses) {
    if (repeats(*chief, *other) || (wound && !clauses.front().wound)) continue;
    std::string both = in_order(chief, other);
    if (both.size() <= longest_telling) return both;
  }
  return std::string(gist_of(*chief));
}

std::string tell_balance(const Review::Shift& whole, const ScenarioInfo& info, Side reader) {
  const auto favoured = [](int figure) { return figure > 0 ? Side::first : Side::second; };
  const Side lucky = favoured(whole.luck);
  const Side shrewd = favoured(whole.chosen());
  const bool alone = info.sides.size() == 1;
  const bool even = std::abs(whole.luck) < slight;

  const int in_dice = seen_by(lucky, whole.dice());
  const int in_cards = seen_by(lucky, whole.cards);
  std::string dice = in_cards > in_dice ? "The cards" : "The dice";
  if (std::min(in_dice, in_cards) >= slight / 2) dice = "The dice and cards";
  if (even) {
    dice = std::max(in_dice, in_cards) < slight ? "The dice were fair" : "Luck all but evened out";
  } else if (lucky == reader) {
    dice += " favoured you";
  } else {
    dice += alone ? " were against you" : " favoured the " + info.sides[index(lucky)].name;
  }
  if (std::abs(whole.chosen()) < slight)
    return fmt::format("{}, and {} changed little.", dice, alone ? "your choices" : "choices");

  std::string choices = "your choices cost you";
  const int erred = is_player(reader) ? seen_by(shrewd, whole.choices[index(reader)]) : 0;
  const bool outplayed = !alone && 2 * erred <= std::abs(whole.chosen());
  if (shrewd == reader) {
    choices = "your choices gained you";
  } else if (outplayed && !even && shrewd == lucky) {
    choices = "their choices gained them";
  } else if (outplayed) {
    const std::string& name = info.sides[index(shrewd)].name;
    choices = fmt::format("the {}'{} choices gained them", name, name.ends_with('s') ? "" : "s");
  }
  const bool more = std::abs(whole.chosen()) > std::abs(whole.luck);
  if (even) return fmt::format("{}, and {} ground.", dice, choices);
  if (shrewd == lucky)
    return fmt::format("{}, and {} {}.", dice, choices, more ? "even more" : "ground too");
  return more ? fmt::format("{}, but {} more.", dice, choices)
              : fmt::format("{}, by more than {}.", dice, choices);
}

}  // namespace acies
