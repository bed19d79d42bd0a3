#include "core/rules/odds/hex/listing.hpp"

#include <algorithm>
#include <cstring>

#include "core/rules/odds/action.hpp"
#include "core/rules/odds/hex/reach.hpp"

namespace acies::odds {
namespace {

/// A pose is a cell times this, plus a hexside. The last place of the eight stands for the hex.
constexpr std::size_t poses_per_cell = 8;
constexpr std::size_t whole_hex = poses_per_cell - 1;

/// By hexside, what each of the `Options` adds to a pose.
constexpr auto pose_steps = [] {
  std::array<std::array<std::size_t, 6>, 6> all{};
  for (std::size_t side = 0; side < 6; ++side) {
    for (std::size_t at = 0; at < 3; ++at) {
      all[side][at] = options_from[0][side].steps[at] * poses_per_cell;
      all[side][at + 3] = options_from[0][side].turns[at] - side;
    }
  }
  return all;
}();

/// Added to a pose, it stands for the three turns from that pose.
constexpr std::size_t turned_mark = 0x8000;

/// By hexside, the last steps of a move. Then the same for `turned_mark`: those that a turn adds.
constexpr auto last_steps = [] {
  std::array<std::array<std::array<std::size_t, 3>, 6>, 2> all{};
  for (std::size_t side = 0; side < 6; ++side) {
    const auto towards = [&](std::size_t sides) { return pose_steps[(side + sides) % 6][0]; };
    all[0][side] = {towards(0), towards(1), towards(5)};
    all[1][side] = {towards(2), towards(4), towards(3)};
  }
  return all;
}();

/// Where every step costs the same, `Reach` finds hexes in the order of a plain flood, in which
/// zones play no part. This is that flood, for a unit that can turn about.
void flood(const Battle& battle, PieceId unit, int left, ActionList& actions) {
  const Chart& chart = battle.setup().chart;
  const std::size_t start = Chart::cell(battle.at(unit));
  const auto span = static_cast<std::size_t>(left) * Chart::column;
  const std::size_t first = start - std::min(start, span);
  const std::size_t last = std::min(Chart::cells, start + span + 1);
  // 1 for each pose and hex within reach that is open and not yet found.
  std::array<std::uint8_t, Chart::cells * poses_per_cell> fresh;
  std::memcpy(&fresh[first * poses_per_cell], &chart.open[index(battle.gait(unit))][first],
              (last - first) * poses_per_cell);
  PieceSet others = battle.units();
  others.remove(unit);
  for (const PieceId other : others) {
    std::memset(&fresh[Chart::cell(battle.at(other)) * poses_per_cell], 0, poses_per_cell);
  }

  // Whether a thing is new cannot be foreseen, so it is written down either way and counted or not.
  using List = std::array<std::uint16_t, 7 * Chart::cells>;
  List poses;
  List hexes;
  std::size_t pose_count = 0;
  std::size_t hex_count = 0;
  const auto note = [&](List& list, std::size_t& count, std::size_t one, std::size_t two,
                        std::size_t three) {
    const std::size_t second = count + fresh[one];
    const std::size_t third = second + fresh[two];
    const std::size_t after = third + fresh[three];
    fresh[one] = fresh[two] = fresh[three] = 0;
    list[count] = static_cast<std::uint16_t>(one);
    list[second] = static_cast<std::uint16_t>(two);
    list[third] = static_cast<std::uint16_t>(three);
    count = after;
  };
  const std::size_t origin = (start * poses_per_cell) + hexside(battle[unit].heading);
  poses[pose_count++] = static_cast<std::uint16_t>(origin);
  fresh[origin] = 0;
  const auto list_hex = [&](std::size_t pose) {
    const std::size_t hex = (pose % turned_mark) | whole_hex;
    const std::size_t is_new = fresh[hex];
    // A pose that comes to it later than this could lead to nothing new in the points that are
    // left.
    std::memset(&fresh[hex - whole_hex], 0, poses_per_cell);
    hexes[hex_count] = static_cast<std::uint16_t>(hex);
    hex_count += is_new;
    return is_new;
  };
  const auto list_from = [&](std::size_t at, std::size_t end) {
    for (; at < end; ++at) list_hex(poses[at]);
  };

  std::size_t next = 0;
  for (int cost = 2; cost < left; ++cost) {
    for (const std::size_t end = pose_count; next < end; ++next) {
      const std::size_t pose = poses[next];
      const auto& add = pose_steps[pose % poses_per_cell];
      note(poses, pose_count, pose + add[0], pose + add[1], pose + add[2]);
      note(poses, pose_count, pose + add[3], pose + add[4], pose + add[5]);
    }
  }
  // With two points to go, the turns of a hex's first pose lead to all its neighbours, and so those
  // of its other poses to nothing new.
  list_from(0, next);
  for (const std::size_t end = left > 1 ? pose_count : 0; next < end; ++next) {
    const std::size_t pose = poses[next];
    const auto& add = pose_steps[pose % poses_per_cell];
    const std::size_t is_first = list_hex(pose);
    note(poses, pose_count, pose + add[0], pose + add[1], pose + add[2]);
    poses[pose_count] = static_cast<std::uint16_t>(pose + turned_mark);
    pose_count += is_first;
  }
  list_from(next, pose_count);
  for (; next < pose_count; ++next) {
    const std::size_t hex = (poses[next] % turned_mark) | whole_hex;
    const auto& add = last_steps[poses[next] / turned_mark][poses[next] % poses_per_cell];
    note(hexes, hex_count, hex + add[0], hex + add[1], hex + add[2]);
  }
  for (std::size_t at = 1; at < hex_count; ++at) {
    actions.push_back(chart.move[hexes[at] / poses_per_cell]);
  }
}

}  // namespace

void list_hexes(const Battle& battle, PieceId unit, ActionList& actions) {
  const int left = battle.left(unit);
  const auto& easy = battle.setup().chart.easy[index(battle.gait(unit))];
  if (left > 0 && left <= easy[Chart::cell(battle.at(unit))][hexside(battle[unit].heading)] &&
      battle.troop(unit).kind != Kind::chariots) {
    flood(battle, unit, left, actions);
    return;
  }
  const Reach reach(battle, unit);
  for (const Place hex : reach.hexes()) actions.push_back(make_move(hex));
}

void list_faces(const Battle& battle, PieceId unit, ActionList& actions) {
  const int left = battle.left(unit);
  const bool chariots = battle.troop(unit).kind == Kind::chariots;
  const std::size_t side = hexside(battle[unit].heading);
  const auto offer = [&](int sides) {
    if (turn_cost(sides, chariots) > left) return;
    actions.push_back(
        make_face(static_cast<Heading>(4 * ((side + static_cast<unsigned>(6 + sides)) % 6))));
  };
  offer(1);
  offer(-1);
  offer(2);
  offer(-2);
  offer(3);
}

}  // namespace acies::odds
