#include "core/rules/odds/doctrine/shortlist.hpp"

#include <algorithm>

#include "core/rules/odds/table/bases.hpp"

namespace acies::odds {
namespace {

/// A quiet move seldom scores more.
constexpr int good_attack = 60;

/// Attacks differ by their target and its side, and other moves by how near they go.
int purpose_of(const Appraisal& appraisal) {
  if (appraisal.target == PieceId::none) return -1 - (appraisal.distance / (2 * base_width));
  return (2 * static_cast<int>(appraisal.target)) + (appraisal.aspect == Aspect::front ? 0 : 1);
}

}  // namespace

Shortlist::Shortlist(Survey& survey, Creed creed, Need need)
    : survey_(survey), need_(need), margin_(need == Need::best ? creed[Tenet::margin] : 0) {
  const Battle& battle = survey.battle();
  const bool begun = battle.selected == survey.unit() && battle.spent > 0;
  staying_ = survey.appraise(battle.pose(survey.unit()), false).score +
             (begun ? 0 : std::max(0, creed[Tenet::fidget]));
  best_ = staying_;
}

void Shortlist::offer(Action first, Pose end, bool barred, int widths) {
  if (enough()) return;
  const int floor = best_ - margin_;
  const Appraisal appraisal = survey_.appraise(end, barred, floor + widths);
  // Of two moves that are as good, the shorter is the plainer.
  const Entry entry{purpose_of(appraisal), {first, appraisal.score - widths}};
  if (entry.choice.score <= floor) return;
  best_ = std::max(best_, entry.choice.score);
  const auto rivals = [&](const Entry& other) {
    return other.purpose == entry.purpose || other.choice.action == first;
  };
  for (const Entry& other : entries_) {
    if (rivals(other) && other.choice.score >= entry.choice.score) return;
  }
  const int least = entries_.full() ? entry.choice.score : best_ - margin_;
  entries_.keep_if(
      [&](const Entry& other) { return !rivals(other) && other.choice.score > least; });
  if (!entries_.full()) entries_.push_back(entry);
}

bool Shortlist::decided() const { return enough() || best_ - margin_ > good_attack; }

void Shortlist::copy_to(Choices& choices) const {
  for (const Entry& entry : entries_) choices.push_back(entry.choice);
}

}  // namespace acies::odds
