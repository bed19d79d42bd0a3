#include "core/rules/cards/doctrine/advice.hpp"

#include <algorithm>

#include "core/rules/cards/columns.hpp"
#include "core/rules/cards/combat.hpp"
#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/doctrine/boards.hpp"
#include "core/rules/cards/doctrine/marshal.hpp"
#include "core/rules/cards/doctrine/staff.hpp"
#include "core/rules/cards/morale.hpp"
#include "core/rules/cards/steps.hpp"
#include "core/rules/cards/tactics/judgement.hpp"
#include "core/rules/cards/targets.hpp"

namespace acies::cards::doctrine {
namespace {

/// Scores the legal actions of the steps that have few.
class Adviser {
 public:
  explicit Adviser(Survey& survey)
      : survey_(&survey), battle_(&survey.battle()), appraisal_(survey) {}

  void add(Choices& choices) {
    if (battle_->moving()) return add_marches(appraisal_, choices);
    if (battle_->step() == Step::retreat || battle_->step() == Step::evade) {
      return add_fall_backs(choices);
    }
    if (battle_->step() == Step::flee) return add_flights(choices);
    if (battle_->depth == 0 && battle_->phase < Phase::move) return add_commands(choices);
    ActionList actions;
    list_actions(*battle_, actions);
    survey_->spend(10);
    for (const Action action : actions) choices.push_back({action, score(action)});
    if (battle_->depth == 0 && battle_->turn.selected == PieceId::none) drop_idlers(choices);
  }

 private:
  void add_commands(Choices& choices) {
    Staff staff(appraisal_);
    if (battle_->phase == Phase::order) {
      staff.add_orders(choices);
      if (choices.empty()) choices.push_back({make(Verb::done), 0});
      return;
    }
    ActionList actions;
    list_actions(*battle_, actions);
    for (const Action action : actions) {
      const Verb verb = verb_of(action);
      if (verb == Verb::play || verb == Verb::discard) {
        const Staff::Worth worth = staff.card(card_of(action));
        choices.push_back({action, (verb == Verb::play ? worth.now : -worth.now / 2) - worth.kept});
      } else if (verb == Verb::redraw) {
        choices.push_back({action, survey_->weight(Weight::redraw)});
      } else if (verb == Verb::rally || choices.empty()) {
        choices.push_back({action, verb == Verb::rally ? staff.rally(action.piece) : 0});
      }
    }
  }

  void add_fall_backs(Choices& choices) {
    Routes routes;
    fall_back_routes(*battle_, routes);
    survey_->spend(battle_->customs().free_moves ? 120 : 20);
    for (const Route& route : routes) {
      const Post post = survey_->post_at(battle_->subject(), route.end());
      choices.push_back({route.action(Verb::retreat),
                         appraisal_.place(post) - (route.risk * post.block_worth / 6)});
    }
  }

  void add_flights(Choices& choices) {
    const PieceId leader = battle_->subject();
    const Field& field = battle_->field();
    Routes routes;
    field.flights(*battle_, leader, routes);
    survey_->spend(100);
    for (const Route& route : routes) {
      const int place = route.to == nowhere
                            ? -survey_->leader_worth(leader) / 3
                            : appraisal_.leader_place(
                                  leader, route.to, field.companion(*battle_, leader, route.end()));
      choices.push_back({route.action(Verb::retreat), place - hunt(*survey_, leader, route.risk)});
    }
  }

  /// A unit is not picked up for a fight that it would refuse.
  static void drop_idlers(Choices& choices) {
    if (std::ranges::find(choices, make(Verb::done), &Choice::action) == choices.end()) return;
    choices.keep_if([](const Choice& choice) {
      return choice.score > 0 || verb_of(choice.action) == Verb::done;
    });
  }

  int best_fight(PieceId unit) {
    ActionList attacks;
    list_targets(*battle_, unit, attacks);
    survey_->spend(battle_->customs().free_moves ? 25 : 4);
    int best = -banner_worth;
    for (const Action attack : attacks) best = std::max(best, appraisal_.fight(unit, attack));
    return best;
  }

  /// What a victor gains by going on to `pose`, with the attack that it may then make.
  int surge(Pose pose, bool attacks) {
    const PieceId unit = battle_->subject();
    const auto worth = [&](const Post& post) {
      const Option option{.contacts = survey_->contacts(unit, post.pose)};
      const bool strikes = attacks && !option.contacts.empty();
      return appraisal_.place(post) +
             (strikes ? appraisal_.strike(*battle_, post, option).value : 0);
    };
    const Post& here = survey_->post(unit);
    return worth(survey_->post_at(unit, pose)) - survey_->weight(Weight::fuss) -
           (battle_->step() == Step::advance ? appraisal_.place(here) : worth(here));
  }

  int advance() {
    const Route route = advance_route(*battle_);
    const Post& post = survey_->post(battle_->subject());
    const bool again = may_battle_again(*battle_);
    int best = surge(route.end(), again);
    survey_->spend(battle_->customs().free_moves ? 80 : 10);
    if (again && post.troop().arm == Arm::cavalry && battle_->customs().extra_hex) {
      best += survey_->weight(Weight::pursuit);  // It may ride on, or back.
    }
    return best;
  }

  int answer(Verb verb) {
    const Post& from = survey_->post(battle_->fight.attacker);
    const Post& to = survey_->post(battle_->fight.defender);
    const Terms terms = exact_terms(*battle_, from.unit, to.unit);
    const Clash met = clash(*survey_, from, to, terms);
    if (verb == Verb::evade)
      return survey_->weight(Weight::shy) - met.chase -
             (to.troop().machines() ? to.kill_worth / 4 : 0);
    if (verb == Verb::stand) return -met.standing();
    const Clash first = clash(*survey_, to, from, {terms.back_dice, terms.dice});
    return (terms.aspect == Aspect::front ? first.standing() : -met.standing()) -
           survey_->weight(Weight::strike_first);
  }

  int score(Action action) {
    switch (const Verb verb = verb_of(action)) {
      case Verb::select:
        return best_fight(action.piece);
      case Verb::attack:
      case Verb::fire:
      case Verb::skirmish:
        return appraisal_.fight(battle_->subject(), action);
      case Verb::stand:
      case Verb::evade:
      case Verb::strike_first:
        return answer(verb);
      case Verb::advance:
        return advance();
      case Verb::move:
        return surge({action.place}, true);
      default:
        return 0;
    }
  }

  Survey* survey_;
  const Battle* battle_;
  Appraisal appraisal_;
};

/// Whether the step is one for which a rule of thumb does as well as a survey.
bool is_drill(Step step) {
  return step == Step::pilum || step == Step::veteran || step == Step::relief ||
         step == Step::flags;
}

/// Whether a flag should be taken so that a better line may come to the front (TR-39).
bool wants_relief(const Battle& battle) {
  const Task& task = battle.task();
  if (!may_be_relieved(battle, task.purpose, task.other, task.piece)) return false;
  const auto fitness = [&](PieceId unit) {
    const Troop& troop = battle.troop(unit);
    return (2 * battle[unit].blocks) + (3 * troop.dice) + (battle.loaded.has(unit) ? 1 : 0) -
           (troop.last_line ? 3 : 0);
  };
  return fitness(battle.column_of(task.piece)->units[1]) > fitness(task.piece);
}

int drill_score(const Battle& battle, Action action) {
  if (verb_of(action) != Verb::ignore) return score_of(battle, action);
  return action.value == battle.task().count && wants_relief(battle) ? -1 : action.value;
}

/// For a step of the active side.
Work share_of_work(const Battle& battle, Work whole) {
  if (battle.depth > 0) {
    return battle.step() >= Step::advance && battle.step() <= Step::bonus_combat ? whole / 25 : 0;
  }
  // A search may always find it better to let the enemy come, but a doctrine grows impatient.
  if (turns_overdue(battle) > 0) return 0;
  switch (battle.phase) {
    case Phase::card:
      return whole * 3 / 4;
    case Phase::redraw:
      return 0;
    case Phase::battle:
      return whole / 4 / std::max(2, battle.turn.ordered.size());
    default:
      // The card's plan covers these steps, unless a roll has cut it short.
      return whole / 4 / (1 + (2 * battle.turn.moved.size()));
  }
}

}  // namespace

Work advise(const Battle& battle, const Doctrine& doctrine, Choices& choices) {
  choices.clear();
  if (is_drill(battle.step())) {
    ActionList actions;
    list_actions(battle, actions);
    for (const Action action : actions) choices.push_back({action, drill_score(battle, action)});
    return 25;
  }
  return with_survey(battle, doctrine, [&](Survey& survey) {
    Adviser(survey).add(choices);
    return survey.work();
  });
}

Effort effort_for(const Battle& battle, Work whole) {
  const Step step = battle.step();
  if (side_to_act(battle) != battle.active) {
    const bool matters = step == Step::answer || step == Step::flags || step == Step::relief;
    return {.work = matters ? whole / 100 : 0, .turns = 1, .doubt = 80};
  }
  // The enemy's reply is played out only if there is work for the many trials that its luck needs.
  constexpr Work for_a_reply_on_the_table = 5'000'000;
  const bool replies = !battle.customs().free_moves || whole >= for_a_reply_on_the_table;
  return {
      .work = share_of_work(battle, whole), .turns = replies ? 2 : 1, .doubt = replies ? 300 : 40};
}

}  // namespace acies::cards::doctrine
