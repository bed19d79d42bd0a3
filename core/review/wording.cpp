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
};

/// The weightiest first. An event counts for more the further its moves took the estimate.
std::vector<Clause> clauses_of(const Session& session, const Review& review,
                               const Review::Turning& turning) {
  std::vector<Clause> clauses;
  const auto add = [&](std::span<const Event> rest, int change) {
    for (; !rest.empty(); rest = rest.subspan(1)) {
      const int weight = weight_for(turning.gainer(), rest) * seen_by(turning.gainer(), change);
      if (weight > 0) clauses.push_back({&rest.front(), weight, only_wounds(rest)});
    }
  };
  for (std::size_t at = turning.first_beat; at < turning.end_beat; ++at) {
    const Review::Beat& beat = review.beats[at];
    add(session.events_of(beat.first_move, beat.climax), beat.build_up);
    add(session.events_of(beat.climax, beat.end_move), beat.shift.total() - beat.build_up);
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

bool repeats(const Event& event, const Event& other) {
  return event.text == other.text || (event.piece != PieceId::none && event.piece == other.piece);
}

/// What the side on the move did to bring `outcome` about: its card if it gained or nothing was
/// lost, and otherwise its attack. Null if there was neither.
const Event* deed_behind(const Session& session, const Review& review,
                         const Review::Turning& turning, const Event* outcome) {
  // In a game of one side, a roll is no choice of anybody's.
  if (session.scenario()->info().sides.size() == 1) return nullptr;
  const Review::Turn& turn = review.turns[turning.turn];
  const bool by_card = outcome == nullptr || turn.side == turning.gainer();
  const auto leads_there = [&](const Event& roll) {
    if (outcome == nullptr || roll.piece == PieceId::none) return false;
    if (outcome->kind == Kind::end) return true;
    return outcome->piece != PieceId::none &&
           (outcome->piece == roll.piece || outcome->piece == roll.other);
  };
  const std::size_t end = review.beats[turning.end_beat - 1].end_move;
  const Event* deed = nullptr;
  for (const Event& event : session.events_of(review.first_move(turn), end)) {
    if (&event == outcome) break;
    if (event.side != turn.side || event.text.empty() || !event.visible_to(Side::nobody)) continue;
    if (event.kind == Kind::card && by_card) return &event;
    if (event.kind == Kind::roll && leads_there(event)) deed = &event;
  }
  return deed;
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
  const Event* chief = clauses.empty() ? nullptr : clauses.front().event;
  const bool diced = turning.lucky() && !turning.dealt();
  if (const Event* deed = diced ? nullptr : deed_behind(session, review, turning, chief)) {
    const std::string outcome =
        chief == nullptr ? tell_quiet(session, turning, deed->side) : std::string(gist_of(*chief));
    return fmt::format("{} {}", gist_of(*deed), outcome);
  }
  if (chief == nullptr) return tell_quiet(session, turning, Side::nobody);
  for (const auto& [other, weight, wound] : clauses) {
    if (repeats(*chief, *other) || (wound && !clauses.front().wound)) continue;
    std::string both =
        fmt::format("{} {}", gist_of(*std::min(chief, other)), gist_of(*std::max(chief, other)));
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

  std::string dice = "The dice";
  if (seen_by(lucky, whole.cards) >= slight || (!even && seen_by(lucky, whole.dice()) <= 0))
    dice = seen_by(lucky, whole.dice()) >= slight ? "The dice and cards" : "The cards";
  if (even) {
    dice = std::abs(whole.cards) < slight ? "The dice were fair" : "The dice and cards evened out";
  } else if (lucky == reader) {
    dice += " favoured you";
  } else {
    dice += alone ? " were against you" : " favoured the " + info.sides[index(lucky)].name;
  }
  if (std::abs(whole.chosen()) < slight)
    return fmt::format("{}, and {} changed little.", dice, alone ? "your choices" : "choices");

  std::string choices = "your choices cost you";
  if (shrewd == reader) {
    choices = "your choices gained you";
  } else if (!alone && !even && shrewd == lucky) {
    choices = "their choices gained them";
  } else if (!alone) {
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
