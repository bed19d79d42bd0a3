#include "core/rules/cards/doctrine/survey.hpp"

#include <algorithm>

namespace acies::cards::doctrine {

int turns_behind(const Battle& battle, Timetable timetable) {
  const int banners = battle.banners[0] + battle.banners[1];
  const int played = battle.turn_number - battle.setup().opening.turn_number + 1;
  return played - timetable.to_close - (timetable.for_a_banner * banners);
}

int turns_overdue(const Battle& battle) {
  const int overdue = turns_behind(battle, {.to_close = 22, .for_a_banner = 4});
  if (overdue <= 0) return 0;
  const PieceSet enemies = battle.units(opponent(battle.active));
  for (const PieceId unit : battle.units(battle.active) - battle.turn.moved) {
    if (!battle.field().adjacent(battle, unit, enemies).empty()) return 0;
  }
  return overdue;
}

Survey::Survey(const Battle& battle, const Doctrine& doctrine)
    : battle_(&battle), doctrine_(&doctrine), qualms_(std::max(0, 16 - turns_overdue(battle))) {
  const std::array<int, 2>& targets = battle.setup().banners_to_win;
  const int charge = battle.field().span(2);
  for (const Side side : {Side::first, Side::second}) {
    units_[index(side)] = battle.units(side);
    banner_[index(side)] =
        banner_worth * (targets[0] + targets[1]) / (2 * targets[index(opponent(side))]);
    for (const PieceId leader : battle.leaders(side)) {
      if (!battle.paired(leader)) lone_[index(side)].add(leader);
      leading_.add(battle.paired(leader) ? battle[leader].partner : leader);
    }
  }
  for (const PieceId unit :
       (battle.setup().army[0] | battle.setup().army[1]) - battle.setup().leaders) {
    const Troop& troop = battle.troop(unit);
    if (battle.can_shoot(unit)) armed_.add(unit);
    evaders_[static_cast<std::size_t>(troop.evades)].add(unit);
    reaches_[index(unit)] = {.move = troop.warband() ? std::max(troop.move, charge) : troop.move,
                             .range = battle.can_shoot(unit) ? troop.range : 0};
  }
}

int Survey::banners_worth(PieceId piece) const {
  const Muster& muster = battle().muster(piece);
  const std::size_t scorer = index(opponent(muster.side));
  const int worth = banner_[index(muster.side)] * muster.worth;
  const bool decides =
      battle().banners[scorer] + muster.worth >= battle().setup().banners_to_win[scorer];
  return decides ? worth + share(Weight::decisive, worth) : worth;
}

int Survey::leader_worth(PieceId leader) const {
  return share(Weight::leader, banners_worth(leader));
}

Post Survey::enlist(PieceId unit) const {
  Post post;
  post.unit = unit;
  post.muster = &battle().muster(unit);
  const Troop& troop = post.troop();
  post.blocks = battle()[unit].blocks;
  post.fresh = troop.fresh_blocks() > 0 && post.blocks >= troop.fresh_blocks();
  const int extra = (post.fresh ? 1 : 0) - (battle().switches().cold == post.muster->side ? 1 : 0);
  post.dice = std::max(1, troop.dice + extra);
  post.back_dice = std::max(1, troop.back_dice + extra);
  post.led = battle().paired(unit);
  post.in_column = battle().column_of(unit) != nullptr;

  const int banner = banner_[index(post.muster->side)];
  const int leader = post.led ? leader_worth(battle()[unit].partner) : 0;
  const int block = (share(Weight::block, banner) / (post.blocks + 2)) +
                    (share(Weight::bulk, banner) / post.muster->full_blocks);
  post.block_worth =
      (troop.evades == Evades::all ? share(Weight::slippery, block) : block) + (leader / 50);
  post.kill_worth = share(Weight::kill, banner) + (banners_worth(unit) - banner) + (leader / 5) +
                    share(Weight::power, banner * (troop.elephants() ? 4 : post.dice));
  return post;
}

void Survey::brace(Post& post) const {
  const bool elephants = post.troop().elephants();
  post.guided = !elephants && (post.led || !(post.friends & leading_).empty());
  post.steady = post.muster->veteran ? 1 : 0;
  if (!elephants) {
    post.steady += (post.led ? 1 : 0) + (post.fresh ? 1 : 0) + (post.friends.size() >= 2 ? 1 : 0);
  }
}

const Post& Survey::find(PieceId unit) {
  slots_[index(unit)] = static_cast<std::uint8_t>(posts_.size());
  posts_.push_back(enlist(unit));
  Post& post = posts_[posts_.size() - 1];
  post.pose = battle().pose(unit);
  locate(post);
  brace(post);
  known_.add(unit);
  return post;
}

Post Survey::post_at(PieceId unit, Pose pose, PieceSet company) {
  Post moved = battle().present.has(unit) ? post(unit) : enlist(unit);
  const Pose from = moved.pose;
  const PieceSet neighbours = moved.friends & company;
  moved.pose = pose;
  locate(moved);
  for (const PieceId other : neighbours - moved.friends) {
    if (keeps_up(other, from, pose)) moved.friends.add(other);
  }
  brace(moved);
  return moved;
}

PieceSet Survey::elusive(const Post& post) const {
  if (stands_off(post)) return {};
  const auto who = [this](Evades evades) { return evaders_[static_cast<std::size_t>(evades)]; };
  const Troop& troop = post.troop();
  PieceSet found = who(Evades::all);
  if (troop.foot() || troop.symbol == Face::heavy)
    found = found | who(Evades::foot_and_heavy_mounted);
  if (troop.foot() || troop.elephants()) found = found | who(Evades::foot_and_elephants);
  return found;
}

int Survey::pressure(Side side, int most) const {
  const PieceSet light = evaders_[static_cast<std::size_t>(Evades::all)];
  int count = 0;
  for (const PieceId enemy : units(opponent(side)) - light) {
    if (closes_with(enemy, units(side) - light) && ++count == most) break;
  }
  return count;
}

bool Survey::stands_off(const Post& post) const {
  return reach(post.unit).range > 0 && (!post.troop().swords || post.screens());
}

bool Survey::has_breath(const Battle& ordered, const Troop& troop, int distance) {
  return !troop.machines() &&
         (troop.type != TroopType::auxiliaries || distance <= ordered.field().span(1) ||
          ordered.under(Card::at_the_run));
}

}  // namespace acies::cards::doctrine
