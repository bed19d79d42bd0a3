// The Hint's line for each choice of a campaign.
#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/rules/governor/choices.hpp"
#include "core/rules/governor/doctrine/appraisal.hpp"
#include "core/rules/governor/doctrine/doctrine.hpp"
#include "core/rules/governor/doctrine/expedition.hpp"
#include "core/rules/governor/wording.hpp"

namespace acies::governor {
namespace {

/// "Wales", "the North".
std::string region_text(Space box) {
  const Region region = region_of(box);
  const bool compass = region == Region::south || region == Region::north;
  return fmt::format("{}{}", compass ? "the " : "", region_names[region]);
}

class Counsel {
 public:
  Counsel(const Setup& setup, const State& state, std::span<const Action> plan)
      : setup_(setup), state_(state), plan_(plan), later_(setup.turns() - state.turn) {}

  [[nodiscard]] std::string why() const {
    const Action action = plan_.front();
    const Space space = space_of(action);
    switch (verb_of(action)) {
      case Verb::march:
        return marching(party_from({legion_of(action)}), space)
            .value_or(fmt::format("Moves {} to {}.", the(legion_of(action)), the(space)));
      case Verb::suppress:
        return suppressing(legion_of(action), space);
      case Verb::garrison:
        return fortifying(space);
      case Verb::peace:
        return marching({legion_of(action)}, space)
            .value_or(state_.cups[Cup::hostile].empty()
                          ? "Keeps the peace, though no tribe is hostile just now."
                          : "Cools a hostile tribe before it can rise against you.");
      case Verb::battle:
        return fighting(party_from({legion_of(action)}), space);
      case Verb::negotiate:
        return fmt::format("It is {} likely to win over a rebel unit, and angers nobody.",
                           chance_text(negotiation(state_, space, action.value).faces()));
      case Verb::attach:
        return fmt::format("With Agricola, {} picks its own targets in battle.",
                           the(legion_of(action)));
      case Verb::reorganise:
        return "Shares out your cohorts, so that each legion is fit to fight.";
      case Verb::pass:
        return actions_to_hand(setup_, state_) == 0
                   ? "You have no action left, and cannot buy one."
                   : "Nothing left to do is worth the cost, or stirring up the tribes.";
      case Verb::join:
        return joining(state_.agenda.top()) == Verb::march
                   ? "Legions that march together pay for only one action."
                   : "Another legion makes the battle safer, and may earn a promotion.";
      case Verb::go:
        return joining(state_.agenda.top()) == Verb::march
                   ? "The rest of the army is of more use where it is."
                   : "Another legion would cost an action that you can save.";
      case Verb::defend:
        return fmt::format("{} meets the ambush, and the rest stay out of harm.",
                           capital(the(legion_of(action))));
      case Verb::promote:
        return rank_of(member_of(action)) == 2
                   ? "A cohort of picked men earns a point every year."
                   : "Veterans fight better, and can become picked men.";
      case Verb::pick:
        return picking();
      case Verb::send:
        return sending(legion_of(action));
      case Verb::swap:
        return "Spreads your cohorts' ranks: each legion promotes one a battle.";
      case Verb::hire:
        return later_ <= 2 && !state_.defeated.has(Chit::calgacus)
                   ? "You will need every unit that you can get against Calgacus."
                   : "For one coin, auxiliaries take blows that would kill cohorts.";
      case Verb::recruit:
        return "A new cohort can man a fort, or be promoted in battle.";
      case Verb::dismiss:
        return "Sending a weak unit home makes room for a better one.";
      case Verb::build:
        if (later_ == 0) return "Only a town that is finished now earns its point.";
        return state_.begun.has(space)
                   ? "A finished town earns a point and 2 coins every year."
                   : "Finish this town next year, and it pays points and coins for good.";
      case Verb::buy:
        return short_of_demand() ? "You need the point to meet Rome's demand this year."
               : later_ == 0     ? "Coins left over at the end are worth nothing."
                                 : "Turns spare coins into a point.";
      case Verb::done:
        return finishing();
      case Verb::delegate:
        break;
    }
    return "Your officers will fight the rest of this battle soundly.";
  }

 private:
  [[nodiscard]] bool short_of_demand() const {
    return state_.points < setup_.season(state_.turn).demand;
  }

  /// With those who join it in the plan.
  [[nodiscard]] Legions party_from(Legions party) const {
    for (const Action action : plan_.subspan(1)) {
      if (verb_of(action) != Verb::join) break;
      party.add(legion_of(action));
    }
    return party;
  }

  /// What clearing `box` would earn this year, as the end of a sentence.
  [[nodiscard]] std::optional<std::string> prize(Space box) const {
    const Spaces region = boxes_of(region_of(box));
    if ((state_.holding(1) & region) == Spaces{box}) {
      if (region_of(box) == Region::south) return "quiet the South, for a point";
      if (!(state_.garrisons & region).empty()) {
        return fmt::format("quiet {}, for 2 points", region_text(box));
      }
    }
    if ((state_.begun | state_.complete).has(box)) return "keep raiders from your town";
    if (state_.garrisons.has(box)) return "keep raiders from your fort";
    if (region_of(box) == Region::south) return "end a revolt that costs you taxes";
    return std::nullopt;
  }

  /// What the move itself is for, if anything.
  [[nodiscard]] std::optional<std::string> marching(Legions party, Space to) const {
    const Posts before = posts_of(state_);
    const Space from = before[party.front()];
    Posts after = before;
    for (const Legion legion : party) after[legion] = to;
    if (later_ <= 1 && !state_.defeated.has(Chit::calgacus)) {
      const Expedition expedition(state_);
      if (!(state_.legions_in({to}) - party).empty() &&
          expedition.marches(after) < expedition.marches(before)) {
        return "Gathers the army, to march on Calgacus as one.";
      }
      if (expedition.marches(to) < expedition.marches(from)) {
        return "Closes on Calgacus, whom you must beat to win.";
      }
    }
    const Spaces gained = state_.reach(to) - state_.reach(from);
    if (const Space box = fullest(state_, gained & boxes); box != Space::none) {
      const Chit leader = state_.leader_in(region_of(box));
      return fmt::format("Brings {} within this legion's reach.",
                         state_.risen[region_of(box)] == box
                             ? name_of(leader)
                             : "the rebel " + std::string(name_of(box)));
    }
    if (state_.units_in(to) > 0 && (state_.garrisons | state_.begun | state_.complete).has(to)) {
      return "Nobody raids a fort or town while a legion stands there.";
    }
    if (calming(state_).has(to))
      return "Lone rebels give up more readily with a legion among them.";
    if (!(gained & camps).empty()) return "Brings the legion back within reach of the roads.";
    return std::nullopt;
  }

  [[nodiscard]] std::string suppressing(Legion legion, Space box) const {
    const Stack& stack = state_.stacks[box];
    int ways = suppression(state_, legion, stack.top()).faces();
    ways *= stack.size == 2 ? suppression(state_, legion, stack.units[0]).faces() : line::die_faces;
    return fmt::format("It is {} likely to {}.",
                       chance_text(ways, line::die_faces * line::die_faces),
                       prize(box).value_or("end this revolt before it grows"));
  }

  [[nodiscard]] std::string fortifying(Space box) const {
    const Numbers& numbers = setup_.numbers;
    const bool first =
        region_of(box) != Region::south && (state_.garrisons & boxes_of(region_of(box))).empty();
    if (first) {
      return fmt::format("With a fort, {} earns 2 points in each quiet year.", region_text(box));
    }
    if (later_ > 0 && numbers.actions + state_.garrisons.size() < numbers.most_actions) {
      return "This fort gives you one more action every year.";
    }
    return (adjacent(box) & (camps | state_.garrisons)).empty()
               ? "A fort may overawe this tribe when it tries to rise."
               : "A fort here extends your roads, and overawes the tribe.";
  }

  [[nodiscard]] std::string fighting(Legions party, Space box) const {
    if (state_.risen[region_of(box)] == box) {
      const Chit leader = leader_for(region_of(box));
      return leader == Chit::calgacus
                 ? "You cannot win the campaign without beating Calgacus."
                 : fmt::format("Beating {} earns a point every year.", name_of(leader));
    }
    for (const Legion legion : party) {
      if (state_.legions[legion].of_rank(2) > 0) {
        return "A victory can make veterans picked men, worth a point a year.";
      }
    }
    return fmt::format("A victory will {}.",
                       prize(box).value_or("clear away the whole of this revolt at once"));
  }

  [[nodiscard]] std::string picking() const {
    if (state_.step() == Step::eagle)
      return "A legion with no cohort needs one to carry its eagle.";
    if (state_.step() == Step::dismiss) return "Frees their place for a better unit.";
    return "Pick up this unit: another legion has more use for it.";
  }

  [[nodiscard]] std::string sending(Legion legion) const {
    const auto size = [&](Legion one) {
      return state_.legions[one].cohorts() + state_.legions[one].auxiliaries.size();
    };
    for (const Legion other : all_legions) {
      if (size(other) < size(legion)) return fmt::format("Strengthens {} for battle.", the(legion));
    }
    return fmt::format("No legion has fewer units than {}.", the(legion));
  }

  [[nodiscard]] std::string finishing() const {
    const Step step = state_.step();
    if (step == Step::promote) return "Leaves the cohorts at their present ranks.";
    if (step == Step::reorganise) return "The legions are well enough balanced as they are.";
    if (step == Step::tribute && short_of_demand()) return "Sends Rome your report as it stands.";
    if (step == Step::tribute) return "Rome's demand is met, and coins can still buy points later.";
    if (later_ == 0) return "It is the last year: keep your coins to buy points.";
    return step == Step::levy ? "Keep your coins and points for towns, actions and Rome's demand."
                              : "Your coins are of more use for actions and Rome's demand.";
  }

  const Setup& setup_;
  const State& state_;
  std::span<const Action> plan_;
  int later_;  ///< The years that follow this one.
};

}  // namespace

std::string reason(const Setup& setup, const State& state, std::span<const Action> plan) {
  if (verb_of(plan.front()) < Verb::march) return line::reason(state.battle, plan.front());
  return Counsel(setup, state, plan).why();
}

}  // namespace acies::governor
