#include "core/rules/governor/doctrine/summer.hpp"

#include <utility>

#include "core/rules/governor/choices.hpp"
#include "core/rules/governor/doctrine/stations.hpp"

namespace acies::governor {
namespace {

/// An action that scores less than this is not worth the search's time.
constexpr int pointless = -120;
constexpr int out_of_the_question = -100'000;
/// In the last year, nothing else matters unless Calgacus is beaten.
constexpr int last_battle = 100'000;
/// For a coin without which one more revolt would mean bankruptcy (GV-38).
constexpr int last_coin = 200;

/// Every party that can be made from `legions`.
template <typename Visit>
void for_each_party(Legions legions, const Visit& visit) {
  const auto all = std::bit_cast<std::uint32_t>(legions);
  for (std::uint32_t some = all; some != 0; some = (some - 1) & all) {
    visit(std::bit_cast<Legions>(some));
  }
}

/// The best of several ways to do one thing.
struct Best {
  Choice choice{{}, out_of_the_question};

  void consider(Action action, int score) {
    if (score > choice.score) choice = {action, score};
  }
};

class Summer {
 public:
  Summer(const Appraisal& appraisal, Choices& choices)
      : appraisal_(appraisal),
        state_(appraisal.state),
        aims_(appraisal.aims),
        choices_(choices),
        point_(appraisal.point()),
        to_hand_(actions_to_hand(appraisal.setup, state_)),
        purse_(state_.coins + taxes(appraisal.setup.numbers, state_)),
        works_(appraisal.price_of_works()),
        province_(appraisal, point_),
        stations_(appraisal, province_),
        reaction_(price_of_reaction()),
        one_action_(price(1)) {}

  void list_actions() {
    open_ = openings(appraisal_.setup, state_);
    choices_.push_back({make(Verb::pass), stations_.gathering() ? 10 * pointless : 0});
    for (const Space box : state_.holding(1)) {
      list_battle(box);
      list_suppression(box);
      list_bribe(box);
    }
    for (const Region region : all_regions) list_fort(region);
    list_moves();
    list_reorganisation();
    offer(attachment_);
  }

  void list_companions() {
    const Task& task = state_.agenda.top();
    const Verb verb = joining(task);
    const auto worth = [&](Legions party) {
      if (verb == Verb::march) return marching(party, task.box);
      return fighting(terms_of(state_, line::Cause::battle, task.box, {}), party, state_.agricola);
    };
    choices_.push_back({make(Verb::go), worth(state_.party)});
    const Legions others = could_join(appraisal_.setup, state_, verb, task.box, state_.party);
    for (const Legion legion : others) {
      const int best =
          std::max(worth(state_.party | Legions{legion}), worth(state_.party | others));
      choices_.push_back({make(Verb::join, legion), best - 1});
    }
  }

 private:
  void offer(const Best& best) {
    if (best.choice.score > pointless) choices_.push_back(best.choice);
  }

  [[nodiscard]] int price_of_reaction() const {
    const int hostile = state_.cups[Cup::hostile].size();
    int draws = 0;
    for (int die = 1; die <= line::die_faces; ++die) {
      draws += hostile_draws(appraisal_.setup.numbers, die + hostile);
    }
    int hopefuls = 0;
    for (const Force& force : state_.legions) hopefuls += force.of_rank(2);
    const int each = aims_.draw - (aims_.hunger * hopefuls);
    return std::max(1, draws * each / line::die_faces);
  }

  /// Of so many actions and a bribe, with the tribes' reaction.
  [[nodiscard]] int price(int actions, int bribe = 0) const {
    int sum = reaction_ + (std::max(0, aims_.action) * actions);
    for (int spent = price_of(state_, actions, bribe).coins; spent > 0; --spent) {
      sum += appraisal_.coin(point_) + (purse_ - spent < works_ ? aims_.dear_coin : 0) +
             (last_coin * std::max(0, 2 - (purse_ - spent)));
    }
    return sum;
  }

  /// What every action of one legion at `space` gains and costs.
  [[nodiscard]] int going(Legions party, Space space) {
    return stations_.gain(party, space, to_hand_ - 1) - one_action_;
  }

  [[nodiscard]] int marching(Legions party, Space space) {
    const int units = state_.units_in(space);
    return going(party, space) + (units > 0 ? province_.gain(space, units, true) : 0);
  }

  /// With Agricola in the legion `general`.
  [[nodiscard]] int fighting(line::Terms terms, Legions party, Legion general) {
    const auto box = static_cast<Space>(terms.tribe);
    const int legions = party.size();
    if (legions > to_hand_) return out_of_the_question;
    terms.agricola = party.has(general) || state_.legions[general].at == box;
    const int danger = appraisal_.danger(terms, party);
    if (terms.mons_graupius() && appraisal_.later == 0) {
      return stations_.gathering() && party != all_legions ? out_of_the_question
                                                           : last_battle + legions - danger;
    }
    int gain = province_.gain(box, 0, true) + stations_.gain(party, box, to_hand_ - legions);
    for (const Legion legion : party) gain += appraisal_.promotion(legion);
    if (terms.leader == line::Leader::in_box) {
      gain += terms.calgacus ? aims_.calgacus : aims_.leader * (appraisal_.later + 1);
    }
    return gain - (aims_.company * (legions - 1)) - danger - price(legions);
  }

  /// Agricola changes legion only for the sake of a battle that is better fought so.
  void list_battle(Space box) {
    Legions able;
    for (const Legion legion : all_legions) {
      if (open_.of(Verb::battle, legion).has(box)) able.add(legion);
    }
    if (able.empty()) return;
    const line::Terms terms = terms_of(state_, line::Cause::battle, box, {});
    Best best;
    for_each_party(able, [&](Legions party) {
      best.consider(make(Verb::battle, party.front(), box),
                    fighting(terms, party, state_.agricola));
    });
    offer(best);
    for (const Legion legion : able& open_.attach) {
      const int score = fighting(terms, {legion}, legion) - reaction_;
      if (score > best.choice.score) attachment_.consider(make(Verb::attach, legion), score);
    }
  }

  void list_suppression(Space box) {
    constexpr int faces = line::die_faces;
    const Stack& stack = state_.stacks[box];
    if (stack.size > 2) return;
    const auto removing = [&](int units) { return province_.gain(box, stack.size - units, true); };
    const std::array gains{removing(0), removing(1), removing(stack.size)};
    Best best;
    for (const Legion legion : all_legions) {
      if (!open_.of(Verb::suppress, legion).has(box)) continue;
      const int first = suppression(state_, legion, stack.top()).faces();
      const int second = stack.size == 2 ? suppression(state_, legion, stack.units[0]).faces() : 0;
      const int sum = (gains[0] * (faces - first) * faces) + (gains[1] * first * (faces - second)) +
                      (gains[2] * first * second);
      best.consider(make(Verb::suppress, legion, box),
                    (sum / (faces * faces)) - appraisal_.hostile() + going({legion}, box));
    }
    offer(best);
  }

  void list_bribe(Space box) {
    if (!open_.parley(1).has(box) || stations_.gathering()) return;
    const bool guarded = !state_.legions_in({box}).empty();
    const int gain = province_.gain(box, state_.units_in(box) - 1, guarded);
    Best best;
    for (int bribe = 1; bribe <= most_bribe && open_.parley(bribe).has(box); ++bribe) {
      best.consider(
          make(Verb::negotiate, box, bribe),
          (gain * negotiation(state_, box, bribe).faces() / line::die_faces) - price(1, bribe));
    }
    offer(best);
  }

  void list_fort(Region region) {
    const Numbers& numbers = appraisal_.setup.numbers;
    const bool adds_action = numbers.actions + state_.garrisons.size() < numbers.most_actions;
    const bool first = region != Region::south && (state_.garrisons & boxes_of(region)).empty();
    if (!adds_action && !first && region != Region::north) return;
    const Table<Region, int, 4> footholds{{0, aims_.welsh_fort, aims_.northern_fort, 0}};
    const int gain = (appraisal_.later *
                      ((adds_action ? aims_.extra_action : 0) + (first ? footholds[region] : 0))) +
                     (first ? province_.holding(region) : 0);
    const Spaces roadside = adjacent(camps | state_.garrisons) & state_.reach(paved);
    const int road =
        region == Region::south ? 0 : aims_.road + (region >= Region::north ? aims_.north_road : 0);
    Best best;
    for (const Legion legion : all_legions) {
      const Spaces sites = open_.of(Verb::garrison, legion) & boxes_of(region);
      if (sites.empty()) continue;
      Force force = state_.legions[legion];
      const int whole = appraisal_.legion(force);
      force.remove(cohort(1));
      const int loss = whole - appraisal_.legion(force);
      for (const Space box : sites) {
        best.consider(make(Verb::garrison, legion, box), gain + (roadside.has(box) ? road : 0) +
                                                             (aims_.site * units_of({box}).size()) -
                                                             loss + going({legion}, box));
      }
    }
    offer(best);
  }

  /// Keeping the peace moves a legion as a march does, and so is the better way to a quiet place.
  void list_moves() {
    // One space on the roads is as good as another, unless a legion stands there.
    Spaces places = all_spaces - paved;
    for (const Force& force : state_.legions) places.add(force.at);
    const int cooling = state_.cups[Cup::hostile].empty() ? 0 : appraisal_.hostile();
    Best peace;
    for (const Legion legion : all_legions) {
      const Spaces quiet = open_.of(Verb::peace, legion);
      const Spaces ends = open_.of(Verb::march, legion);
      Spaces tried = places;
      if (!(ends & camps).empty() && (quiet & places & paved).empty()) {
        tried.add((ends & camps).front());
      }
      for (const Space space : quiet& tried) {
        const int stays = space == state_.legions[legion].at ? 1 : 0;
        peace.consider(make(Verb::peace, legion, space), cooling + stays + going({legion}, space));
      }
      const Legions column = state_.legions_in({state_.legions[legion].at});
      const Legion head = column.has(state_.agricola) ? state_.agricola : column.front();
      Best march;
      for (const Space space : ends& tried) {
        const Action action = make(Verb::march, legion, space);
        if (!quiet.has(space)) march.consider(action, marching({legion}, space));
        if (legion == head && column != Legions{legion}) {
          march.consider(action, marching(column, space));
        }
      }
      if (march.choice.score > -one_action_) offer(march);
    }
    offer(peace);
  }

  /// Only cohorts are worth the tribes' reaction.
  void list_reorganisation() {
    if (!open_.reorganise || appraisal_.later == 0) return;
    const Legions near = near_agricola(state_);
    int gain = 0;
    for (const Legion to : near) {
      const Force& taker = state_.legions[to];
      for (const Legion from : near - Legions{to}) {
        const Force& giver = state_.legions[from];
        for (int rank = 1; rank <= top_rank; ++rank) {
          if (giver.of_rank(rank) == 0) continue;
          if (giver.cohorts() > taker.cohorts() + 1) {
            gain = std::max(gain, appraisal_.transfer(from, cohort(rank), to, Member::none));
          } else if (rank > 1 && giver.of_rank(rank) > 1 && taker.of_rank(rank) == 0) {
            const Member other = cohort(taker.of_rank(1) > 0 ? 1 : taker.best_rank());
            gain = std::max(gain, appraisal_.transfer(from, cohort(rank), to, other));
          }
        }
      }
    }
    if (gain > 0) offer({{make(Verb::reorganise), gain - reaction_}});
  }

  const Appraisal& appraisal_;
  const State& state_;
  const Aims& aims_;
  Choices& choices_;
  int point_;
  int to_hand_;  ///< Actions.
  int purse_;    ///< Coins, once this year's taxes are in.
  int works_;
  Province province_;
  Stations stations_;
  int reaction_;
  int one_action_;
  Openings open_;
  Best attachment_;
};

}  // namespace

void advise_summer(const Appraisal& appraisal, Choices& choices) {
  Summer summer(appraisal, choices);
  if (appraisal.state.step() == Step::action) {
    summer.list_actions();
  } else {
    summer.list_companions();
  }
}

}  // namespace acies::governor
