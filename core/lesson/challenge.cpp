#include "core/lesson/challenge.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "core/record/retrace.hpp"

namespace acies {
namespace {

std::size_t moves_after(const Lesson& lesson, std::size_t steps) {
  return steps == 0 ? 0 : lesson.steps[steps - 1].moves;
}

/// The goal's parts, as the events so far leave them.
class Scorecard {
 public:
  explicit Scorecard(const Challenge& challenge)
      : challenge_(challenge), counts_(challenge.needs.size()) {}

  void add(const Event& event) {
    for (std::size_t at = 0; at < counts_.size(); ++at) {
      counts_[at] += count(challenge_.needs[at].tally, std::span(&event, 1));
    }
    won_ = won_ || (event.kind == Event::Kind::end && event.side == challenge_.side);
  }

  [[nodiscard]] Judgement::Verdict verdict(bool time_up) const {
    bool all_hold = won_ || !challenge_.win;
    bool capped = false;
    for (std::size_t at = 0; at < counts_.size(); ++at) {
      const Need& need = challenge_.needs[at];
      if (need.most && counts_[at] > *need.most) return Judgement::Verdict::missed;
      capped = capped || need.most;
      all_hold = all_hold && holds(at);
    }
    // A battle that is won first leaves no chance to finish the task.
    all_hold = all_hold || (won_ && !challenge_.win);
    if (all_hold && (time_up || !capped)) return Judgement::Verdict::met;
    return time_up ? Judgement::Verdict::missed : Judgement::Verdict::open;
  }

  [[nodiscard]] std::vector<Judgement::Line> lines() const {
    std::vector<Judgement::Line> lines;
    for (std::size_t at = 0; at < counts_.size(); ++at) {
      const Need& need = challenge_.needs[at];
      std::string text = fmt::format("{}: {}", need.tally.label, counts_[at]);
      if (need.least && counts_[at] <= *need.least) text += fmt::format(" of {}", *need.least);
      if (need.most)
        text += *need.most == 0 ? " (none allowed)" : fmt::format(" (at most {})", *need.most);
      lines.push_back({std::move(text), holds(at)});
    }
    if (challenge_.win || won_) lines.push_back({"Win the battle", won_});
    return lines;
  }

 private:
  [[nodiscard]] bool holds(std::size_t at) const {
    const Need& need = challenge_.needs[at];
    return counts_[at] >= need.least.value_or(0) && counts_[at] <= need.most.value_or(counts_[at]);
  }

  const Challenge& challenge_;
  std::vector<int> counts_;
  bool won_ = false;
};

}  // namespace

Session position_after(const Lesson& lesson, std::size_t steps, std::uint64_t seed) {
  return *retrace(*lesson.story, moves_after(lesson, steps), lesson.story->scenario(), seed);
}

Judgement judge(const Lesson& lesson, const Session& session) {
  const Challenge& challenge = *lesson.challenge;
  const std::span<const Event> events(session.events());
  const std::size_t first_move = moves_after(lesson, challenge.after);
  const std::size_t first = session.events_before(first_move);
  const bool solitaire = session.scenario()->info().sides.size() == 1;
  const auto opens_own_turn = [&](const Event& event) {
    return event.kind == Event::Kind::turn && (solitaire || event.side == challenge.side);
  };
  int turn = 0;
  for (const Event& event : events.first(first)) {
    if (event.kind == Event::Kind::turn) turn = opens_own_turn(event) ? 1 : 0;
  }

  Scorecard card(challenge);
  Judgement judgement;
  for (const Event& event : events.subspan(first)) {
    const bool late = opens_own_turn(event) && challenge.turns > 0 && turn == challenge.turns;
    if (opens_own_turn(event) && !late) ++turn;
    if (!late) card.add(event);
    judgement.verdict = card.verdict(late || event.kind == Event::Kind::end);
    if (judgement.verdict != Judgement::Verdict::open) break;
  }
  judgement.lines = card.lines();
  if (challenge.turns > 1) {
    judgement.clock = fmt::format("Turn {} of {}", std::max(turn, 1), challenge.turns);
  } else if (challenge.turns == 1) {
    judgement.clock = "One turn";
  }
  return judgement;
}

}  // namespace acies
