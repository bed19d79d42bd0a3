#include "core/rules/cards/doctrine/appraisal.hpp"

#include <algorithm>

#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/sections.hpp"

namespace acies::cards::doctrine {
namespace {

/// What a leader must gain before he changes his unit.
constexpr int leader_fuss = 12;

int card_dice(const Battle& ordered) {
  if (ordered.under(Card::press)) return 2;
  return ordered.under(Card::charge) || ordered.under(Card::seize) ? 1 : 0;
}

}  // namespace

PieceSet within_scope(const Battle& battle, Card card) {
  const Setup& setup = battle.setup();
  switch (card) {
    case Card::light_troops:
    case Card::shoot_and_run:
      return setup.classes[index(Face::light)];
    case Card::medium_troops:
      return setup.classes[index(Face::medium)];
    case Card::heavy_troops:
      return setup.classes[index(Face::heavy)];
    case Card::mounted_troops:
    case Card::charge:
      return battle.present - setup.foot;
    case Card::advance_line:
    case Card::at_the_run:
      return setup.foot;
    default:
      return battle.in_sections(sections_of(card));
  }
}

bool free_to_move(const Battle& ordered, PieceId piece) {
  const Turn& turn = ordered.turn;
  return !ordered.under(Card::hail) && !ordered.under(Card::press) && !turn.stepped.has(piece) &&
         !turn.landed.has(piece) &&
         !(turn.moved.has(piece) && ordered.field().footing(ordered, piece).stops);
}

Appraisal::Appraisal(Survey& survey)
    : survey_(&survey),
      battle_(&survey.battle()),
      urgency_(100 + (100 * battle_->turn_number / std::max(1, survey.weight(Weight::patience)))),
      wariness_(std::clamp(150 - (urgency_ / 3), 20, 100)) {}

int Appraisal::elsewhere(PieceId enemy, PieceId unit) {
  Temptation& known = temptations_[index(enemy)];
  if (!tempted_.has(enemy)) {
    tempted_.add(enemy);
    const Post& from = survey_->post(enemy);
    for (const PieceId target : from.prey) {
      const Post& to = survey_->post(target);
      const std::optional<Onset> onset = survey_->onset(from, to);
      const int value =
          onset ? clash(*survey_, from, to, likely_terms(from, to, *onset)).value() : 0;
      known.second = std::max(known.second, std::min(value, known.best));
      if (value > known.best) known = {target, value, known.second};
    }
    survey_->spend(from.prey.size());
  }
  return known.target == unit ? known.second : known.best;
}

/// Per cent.
int Appraisal::wariness(const Post& post) {
  constexpr int all_he_can_use = 6;
  std::optional<int>& pressure = pressures_[index(post.muster->side)];
  if (!pressure) {
    pressure = survey_->pressure(post.muster->side, all_he_can_use);
    survey_->spend(4);
  }
  const int own = 100 + (post.blocks <= 2 ? survey_->weight(Weight::frail) : 0) +
                  (post.troop().foot() ? 0 : survey_->weight(Weight::skittish));
  return survey_->minded(wariness_) * own *
         (100 - (survey_->weight(Weight::busy) * *pressure / all_he_can_use)) / 10000;
}

int Appraisal::danger(const Post& post) {
  int worst = 0;
  int all = 0;
  PieceSet shooters = post.shooters;
  for (const PieceId enemy : post.strikers) {
    const Post& from = survey_->post(enemy);
    const std::optional<Onset> onset = survey_->onset(from, post);
    int value = onset ? clash(*survey_, from, post, likely_terms(from, post, *onset)).value() : 0;
    if (value <= 0) continue;
    shooters.remove(enemy);
    value -= survey_->share(Weight::shelter, std::min(value, elsewhere(enemy, post.unit)));
    worst = std::max(worst, value);
    all += value;
  }
  int shots = 0;
  for (const PieceId enemy : shooters) {
    const Post& from = survey_->post(enemy);
    if (survey_->in_view(from, post)) shots += volley(*survey_, post, from.troop().shot_dice);
  }
  survey_->spend(post.strikers.size());
  if (all + shots == 0) return 0;
  return (survey_->share(Weight::caution, worst) + survey_->share(Weight::crowd, all - worst) +
          survey_->share(Weight::cover, shots)) *
         wariness(post) / 100;
}

Strike Appraisal::opening(const Post& post) {
  Strike best;
  for (const PieceId enemy : post.prey) {
    const Post& to = survey_->post(enemy);
    const std::optional<Onset> onset = survey_->onset(post, to);
    const int value = onset ? clash(*survey_, post, to, likely_terms(post, to, *onset)).value() : 0;
    if (value > best.value) best = {.value = value, .target = enemy, .aspect = onset->aspect};
  }
  survey_->spend(post.prey.size());
  return best;
}

int Appraisal::aim(const Post& post) {
  int best = 0;
  for (const PieceId enemy : post.marks) {
    const Post& to = survey_->post(enemy);
    const int value = volley(*survey_, to, post.troop().shot_dice);
    if (value > best && survey_->in_view(post, to)) best = value;
  }
  return best;
}

/// By how much a unit outfights the enemy that it is making for.
int Appraisal::edge(PieceId unit) {
  if (!matched_.has(unit)) {
    matched_.add(unit);
    const Post& own = survey_->post(unit);
    const PieceId enemy = own.quarry == PieceId::none ? own.nearest : own.quarry;
    const auto attack = [&](const Post& from, const Post& to) {
      return clash(*survey_, from, to, likely_terms(from, to, {})).value();
    };
    edges_[index(unit)] = enemy == PieceId::none ? 0
                                                 : attack(own, survey_->post(enemy)) -
                                                       attack(survey_->post(enemy), own);
    survey_->spend(2);
  }
  return edges_[index(unit)];
}

int Appraisal::step_worth(const Post& post) {
  const Troop& troop = post.troop();
  const bool disarmed = battle_->empty_handed.has(post.unit) && !troop.swords;
  if (disarmed || (post.blocks == 1 && post.muster->full_blocks > 2)) {
    return survey_->weight(Weight::spent_step);
  }
  const int usual = survey_->weight(post.in_column                ? Weight::column_step
                                    : !troop.foot()               ? Weight::horse_step
                                    : troop.evades == Evades::all ? Weight::light_step
                                                                  : Weight::foot_step);
  if (survey_->stands_off(post) || !battle_->present.has(post.unit)) return usual;
  // The outmatched hang back, but never turn away.
  return std::max(usual / 4, usual + (edge(post.unit) * survey_->weight(Weight::ardour) / 1000));
}

/// How many more cards than one its side will hold that could order a unit next turn.
int Appraisal::backing(const Post& post) {
  const Side side = post.muster->side;
  std::optional<std::array<PieceSet, 3>>& backed = backed_[index(side)];
  if (!backed) {
    auto& [once, twice, thrice] = backed.emplace();
    for (const Card card : battle_->hand(side).kinds()) {
      const PieceSet scope = within_scope(*battle_, card);
      for (int copy = 0; copy < battle_->hand(side).count(card); ++copy) {
        thrice = thrice | (twice & scope);
        twice = twice | (once & scope);
        once = once | scope;
      }
    }
  }
  // Until this turn's card is played, it is one of them.
  const bool choosing = battle_->phase == Phase::card;
  return ((*backed)[choosing ? 1 : 0].has(post.unit) ? 0 : -1) +
         ((*backed)[choosing ? 2 : 1].has(post.unit) ? 1 : 0);
}

/// What a unit's place does for its friends, or to hinder them.
int Appraisal::teamwork(const Post& post) {
  const auto in_danger = [&](PieceId other) {
    return !(survey_->post(other).strikers - only(post.unit)).empty();
  };
  if (post.to_go > 400) return 0;
  int total = 0;
  for (const PieceId other : post.friends - battle_->setup().leaders) {
    const Post& beside = survey_->post(other);
    if (beside.in_column && battle_->head_of(other) != other) continue;
    if (in_danger(other) && (beside.friends - only(post.unit)).size() == 1) {
      total += survey_->weight(Weight::prop);
    }
    if (post.led && !beside.led) total += inspiration(other) * survey_->weight(Weight::beacon);
  }
  for (const PieceId other : survey_->hindered(post)) {
    if (!in_danger(other)) continue;
    total += battle_->side(other) == post.muster->side ? -survey_->weight(Weight::clog)
                                                       : survey_->weight(Weight::trap);
  }
  survey_->spend(1);
  return total;
}

/// A blow counts for more if friends could follow it up.
int Appraisal::ganged(const Post& from, const Post& to, int value) const {
  if (value <= 0) return value;
  const Turn& turn = battle_->turn;
  const PieceSet able = turn.ordered.empty() ? to.strikers : to.strikers & turn.ordered;
  const int others = std::min(2, (able - turn.fought - only(from.unit)).size());
  return value + survey_->share(Weight::gang, value * others);
}

/// The fewer the dice, the likelier a shot is to be the last (TR-26).
int Appraisal::ammunition_spent(PieceId unit, int dice) const {
  if (!battle_->customs().ammunition) return 0;
  const int worth = survey_->weight(Weight::thrift);
  if (dice <= 1) return worth / 3;
  return (worth / (dice == 2 ? 9 : 27)) + (battle_->muster(unit).spends_on_doubles ? worth / 9 : 0);
}

int Appraisal::place(const Post& post) {
  const Strike next = opening(post);
  const bool passenger = post.afloat && post.troop().range == 0;
  return (std::min(post.friends.size(), 2) * survey_->weight(Weight::shoulder)) +
         (post.guided ? survey_->weight(Weight::guided) : 0) + survey_->posture(post) +
         survey_->share(Weight::promise, next.value) + survey_->share(Weight::aim, aim(post)) +
         (next.aspect == Aspect::front ? 0 : survey_->weight(Weight::flank)) -
         (passenger ? survey_->weight(Weight::landing) * urgency_ / 100 : 0) -
         (post.to_go * step_worth(post) * urgency_ / 10000) - danger(post) + teamwork(post) +
         (next.value > 0 ? backing(post) * survey_->weight(Weight::backed) : 0);
}

/// The dice that a leader's presence would sharpen soon.
int Appraisal::inspiration(PieceId unit) {
  if (battle_->is_leader(unit)) return 0;
  const Post& post = survey_->post(unit);
  if (post.troop().elephants()) return 0;
  const int dice = post.troop().swords && !post.screens() ? post.dice : 1;
  return post.prey.empty() ? dice / 2 : dice;
}

int dice_in_reach(const Battle& battle, Side side, Place at) {
  const Field& field = battle.field();
  const int hex = field.span(1);
  int dice = 0;
  for (const PieceId enemy : battle.units(opponent(side))) {
    const Troop& troop = battle.troop(enemy);
    if (field.distance(battle.at(enemy), at) <= troop.move + hex) dice += troop.dice;
  }
  return dice;
}

int Appraisal::lone_place(PieceId leader, Place at) {
  const Field& field = battle_->field();
  const int hex = field.span(1);
  const int dice = dice_in_reach(*battle_, battle_->side(leader), at);
  int nearest = 20 * hex;
  for (const PieceId unit : battle_->units(battle_->side(leader))) {
    nearest = std::min(nearest, field.distance(battle_->at(unit), at));
  }
  survey_->spend(2);
  return -(field.afloat(at) ? 0 : hunt(*survey_, leader, std::min(dice, 6)) / 2) -
         ((nearest + (4 * hex)) * survey_->weight(Weight::lead_step) / hex);
}

int Appraisal::leader_place(PieceId leader, Place at, PieceId host) {
  if (host == PieceId::none) return lone_place(leader, at);
  const Post& post = survey_->post(host);
  int dice = 2 * inspiration(host);
  for (const PieceId other : post.friends) dice += inspiration(other);
  const int worth = survey_->leader_worth(leader) * std::min(post.strikers.size(), 3) / 2;
  const int risk = post.afloat ? 0 : (worth / 50) + (worth / (4 * post.blocks * post.blocks));
  return survey_->weight(Weight::led) + (dice * survey_->weight(Weight::lead_dice) / 2) -
         (std::min(post.to_go, 400) * survey_->weight(Weight::lead_step) / 100) -
         survey_->share(Weight::lead_risk, risk);
}

Strike Appraisal::best_shot(const Battle& ordered, const Post& post, int extra) {
  Strike best{.verb = Verb::fire};
  const bool halted = post.pose == battle_->pose(post.unit);
  const bool steady = halted && !ordered.turn.moved.has(post.unit);
  const int dice = post.troop().shot_dice + extra - (steady ? 0 : 1);
  for (const PieceId enemy : post.marks) {
    const Post& to = survey_->post(enemy);
    const int value = (volley(*survey_, to, dice) - ammunition_spent(post.unit, dice)) *
                      (ordered.under(Card::hail) ? 2 : 1);
    if (value <= best.value || !survey_->in_view(post, to)) continue;
    survey_->spend(halted ? 4 : 1);
    if (!halted || !battle_->field().reach_bar(*battle_, Verb::fire, post.unit, enemy)) {
      best.value = value;
      best.target = enemy;
    }
  }
  return best;
}

Strike Appraisal::strike(const Battle& ordered, const Post& post, const Option& option) {
  Strike best;
  if (!option.battles || ordered.phase == Phase::move_again) return best;
  const int extra = card_dice(ordered);
  if (option.contacts.empty()) {
    const bool silent = ordered.under(Card::at_the_run) || ordered.under(Card::charge) ||
                        ordered.under(Card::press);
    return silent ? best : best_shot(ordered, post, extra);
  }
  if (ordered.under(Card::shoot_and_run) || ordered.under(Card::hail)) return best;
  if (option.charge) best.value = -banner_worth;
  const auto consider = [&](Strike other) { best = other.value > best.value ? other : best; };
  for (const PieceId enemy : option.contacts) {
    if (battle_->is_leader(enemy)) {
      consider({hunt(*survey_, enemy, post.dice + extra), enemy});
      continue;
    }
    const Post& to = survey_->post(enemy);
    const Onset onset{survey_->aspect(post, to), post.cover};
    const Clash met = clash(*survey_, post, to, likely_terms(post, to, onset, extra));
    consider({ganged(post, to, met.value()), enemy, Verb::attack, onset.aspect});
    if (post.muster->skirmishes) consider({volley(*survey_, to, 1), enemy, Verb::skirmish});
  }
  return best;
}

Option Appraisal::halt(PieceId piece) const {
  Option option{.action = make(Verb::done), .pose = battle_->pose(piece)};
  if (battle_->is_leader(piece)) {
    option.host = (*battle_)[piece].partner;
  } else if (!survey_->post(piece).prey.empty() || !battle_->customs().free_moves) {
    option.contacts = survey_->contacts(piece, option.pose);
  }
  return option;
}

/// Those who may yet move with a unit: on the table, one order will cover its whole body.
PieceSet Appraisal::company(const Battle& ordered, PieceId unit) const {
  const int command = battle_->muster(unit).command;
  if (ordered.moving() || command < 0) return ordered.turn.ordered - ordered.turn.stepped;
  return battle_->setup().commands[static_cast<std::size_t>(command)].units | ordered.turn.ordered;
}

/// What the enemy may do to the last unit of a column, in `pose` or else where it stands.
int Appraisal::tail_danger(const Post& head, Pose pose) {
  if (!head.in_column || head.strikers.empty() || battle_->head_of(head.unit) != head.unit)
    return 0;
  const Column& column = *battle_->column_of(head.unit);
  const PieceId last = column.units[column.size() - 1];
  return survey_->share(Weight::tail, pose.at == nowhere ? danger(survey_->post(last))
                                                         : danger(survey_->post_at(last, pose)));
}

Prospect Appraisal::prospect(const Battle& ordered, PieceId piece, const Option& option) {
  const bool halts = verb_of(option.action) == Verb::done;
  if (battle_->is_leader(piece)) {
    const bool delays = (ordered.turn.ordered - ordered.turn.stepped).has(option.host);  // CH-22
    return {leader_place(piece, option.pose.at, option.host) -
            (halts ? 0 : leader_fuss * (delays ? 4 : 1))};
  }
  if (halts) {
    const Post& post = survey_->post(piece);
    return {place(post) - tail_danger(post, {}), strike(ordered, post, option).value};
  }
  const Post post = survey_->post_at(piece, option.pose, company(ordered, piece));
  const bool plain =
      option.pose.heading == (*battle_)[piece].heading && verb_of(option.action) != Verb::back;
  return {place(post) - tail_danger(post, option.tail) +
              (option.host == PieceId::none ? 0 : survey_->weight(Weight::led)) -
              (option.risk * post.block_worth / 6) -
              ((plain ? 1 : 2) * survey_->weight(Weight::fuss)),
          strike(ordered, post, option).value};
}

Prospect Appraisal::order(const Battle& ordered, PieceId piece) {
  if (battle_->in_reserve(piece)) return {survey_->weight(Weight::reserve) * urgency_ / 100};
  const Prospect staying = prospect(ordered, piece, halt(piece));
  Options options;
  if (free_to_move(ordered, piece)) survey_->add_moves(ordered, piece, false, options);
  const bool attached = battle_->is_leader(piece) && battle_->paired(piece);
  int quiet = staying.place;
  int fighting = staying.total();
  for (const Option& option : options) {
    if (attached && option.host == PieceId::none) continue;
    const Prospect after = prospect(ordered, piece, option);
    if (!option.charge) quiet = std::max(quiet, after.place);
    fighting = std::max(fighting, after.total());
  }
  return {.place = quiet - staying.place, .fight = std::max(0, fighting - quiet)};
}

int Appraisal::fight(PieceId unit, Action action) {
  const Verb verb = verb_of(action);
  survey_->spend(5);
  if (verb == Verb::attack && !battle_->is_leader(action.piece)) {
    const Post& from = survey_->post(unit);
    const Post& to = survey_->post(action.piece);
    return ganged(from, to,
                  clash(*survey_, from, to, exact_terms(*battle_, unit, to.unit)).value());
  }
  const int dice = dice_for(*battle_, purpose_of(verb), unit, action.piece, nullptr);
  if (battle_->is_leader(action.piece)) return hunt(*survey_, action.piece, dice);
  return volley(*survey_, survey_->post(action.piece), dice) -
         (verb == Verb::fire ? ammunition_spent(unit, dice) : 0);
}

}  // namespace acies::cards::doctrine
