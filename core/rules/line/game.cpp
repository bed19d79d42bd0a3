#include "core/rules/line/game.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "core/game/telling.hpp"
#include "core/rules/line/doctrine/doctrine.hpp"
#include "core/rules/line/wording.hpp"

namespace acies::line {
namespace {

std::string units(int number) { return number == 0 ? "no unit" : counted(number, "unit"); }

std::string at_most(int par) { return (par == 0 ? "" : "no more than ") + units(par); }

}  // namespace

std::unique_ptr<Game> Setup::start(Events* events) const {
  return std::make_unique<LineGame>(*this, events);
}

std::string Setup::goal() const {
  return fmt::format("Break every warband. Lose {} and it is a triumph.", at_most(par));
}

LineGame::LineGame(const Setup& setup, Events* events) : setup_(&setup), battle_(setup.opening) {
  open(battle_, events);
  tell_end(events);
}

std::optional<Result> LineGame::result() const {
  if (!battle_.over()) return std::nullopt;
  if (battle_.step == Step::disaster) {
    return Result{Side::second,
                  fmt::format("A disaster: your line is destroyed, and the Britons still have {}.",
                              counted(battle_.standing(enemy_spaces), "warband"))};
  }
  const std::string lost = units(battle_.losses());
  return Result{Side::first,
                triumph() ? fmt::format("A triumph: the Britons are beaten, and you lost {}.", lost)
                          : fmt::format("A victory, but it cost {}. For a triumph, lose {}.", lost,
                                        at_most(setup_->par))};
}

View LineGame::view(Side /*viewer*/) const {
  View view = line::view(battle_);
  view.turn = turn();
  view.clock = battle_.round == 0 ? "Deployment" : fmt::format("Round {}", battle_.round);
  if (setup_->night) view.line->scene = LineView::Scene::night_camp;
  SideView& romans = view.sides.emplace_back();
  romans.score = battle_.broken();
  romans.target = battle_.strength;
  romans.gauge = fmt::format("Warbands broken: {} of {}", romans.score, romans.target);
  if (battle_.round > 0 && !battle_.over()) {
    view.allowance = triumph_text(setup_->par - battle_.losses());
  }
  return view;
}

void LineGame::apply(Action action, Events* events) {
  line::apply(battle_, action, events);
  tell_end(events);
}

void LineGame::resolve(std::uint8_t value, Events* events) {
  line::resolve(battle_, value, events);
  tell_end(events);
}

int LineGame::estimate(Side side) const {
  return ((2 * winning_chance(battle_)) - 1000) * (side == Side::first ? 1 : -1);
}

int LineGame::lead(Side side) const {
  // The share of the warbands broken against that of the units lost, and more for the result.
  int lead = (400 * battle_.broken() / std::max<int>(1, battle_.strength)) -
             (400 * battle_.losses() / battle_.terms.unit_count);
  if (battle_.over()) lead += triumph() ? 600 : battle_.step == Step::victory ? 200 : -600;
  return side == Side::first ? lead : -lead;
}

const School& LineGame::school() const { return line::school(); }

Work LineGame::advise(const Doctrine& doctrine, Choices& choices) const {
  std::array<int, drill_knobs.size()> weights{};
  std::copy_n(doctrine.weights.begin(), weights.size(), weights.begin());
  return line::advise(battle_, std::bit_cast<Drill>(weights), {}, choices);
}

Effort LineGame::effort(Work whole) const {
  // A battle is short enough to be tried to its end, but one trial says little. A round has up to
  // a dozen choices.
  const bool deploying = battle_.step == Step::deploy;
  return {.work = whole / (deploying ? 3 : 24), .turns = last_round, .doubt = 10'000};
}

std::string LineGame::reason(std::span<const Action> plan) const {
  return line::reason(battle_, plan.front());
}

void LineGame::tell_end(Events* events) const {
  if (!battle_.over()) return;
  tell(events, [&] {
    const Result verdict = *result();
    return Event{.kind = Event::Kind::end,
                 .side = verdict.winner,
                 .text = verdict.text,
                 .rules = {"LN-47", "LN-29"}};
  });
}

}  // namespace acies::line
