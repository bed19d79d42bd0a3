// The actions of the Roman phase (EM-11 to EM-16, EM-25, EM-26, EM-35, EM-37, EM-38).
#include <fmt/format.h>

#include "core/rules/empire/play.hpp"
#include "core/rules/empire/routes.hpp"
#include "core/rules/empire/wording.hpp"

namespace acies::empire {
namespace {

using Kind = Event::Kind;

constexpr Band a_legion{romans, Token::Kind::legion};
constexpr Band the_emperor{romans, Token::Kind::general};

/// Those that have not marched yet are the first to go.
void withdraw(State& state, Province from, int count) {
  state.legions[from] = static_cast<std::uint8_t>(state.legions[from] - count);
  state.now.posted[from] = std::min(state.now.posted[from], state.legions[from]);
}

void move_legions(const Play& play, Province from, Province to, std::uint8_t count) {
  State& state = play.state;
  withdraw(state, from, count);
  state.legions[to] += count;
  state.now.posted[to] += count;
  play.tell([&] {
    return band_event(Kind::move, {romans, Token::Kind::legion, count}, Routes(state, from).to(to),
                      fmt::format("{} {} from {} to {}.", legions_text(count),
                                  count == 1 ? "marches" : "march", name_of(from), name_of(to)),
                      "EM-14");
  });
}

void send_legion(const Play& play, bool first) {
  const Assault& assault = play.state.now.assault;
  play.state.step = Step::attack;
  play.tell([&] {
    return band_event(Kind::attack, a_legion, Routes(play.state, assault.from).to(assault.target),
                      fmt::format("{} legion from {} attacks {}.", first ? "A" : "Another",
                                  name_of(assault.from), name_of(assault.target)),
                      first ? "EM-15" : "EM-16");
  });
}

void end_assault(State& state) {
  state.now.assault = {};
  state.step = Step::orders;
}

void remove_army(const Play& play, Province at, RuleId rule) {
  State& state = play.state;
  play.tell(
      [&] { return loss_event({barbarians, army_token(state.civilised.has(at))}, at, "", rule); });
  state.held.remove(at);
  state.civilised.remove(at);
}

void conquer(const Play& play, Province from, Province target) {
  State& state = play.state;
  play.tell([&] {
    return band_event(Kind::move, a_legion, Routes(state, from).to(target),
                      fmt::format("{} is Roman{}.", name_of(target),
                                  state.cities.has(target) ? ", with its city" : ""),
                      "EM-15");
  });
  withdraw(state, from, 1);
  state.friendly.add(target);
  state.legions[target] = 1;
  end_assault(state);
}

Event attack_roll(const State& state, int face, bool won) {
  const Province target = state.now.assault.target;
  const bool city = state.cities.has(target);
  const std::string_view upshot = !won                     ? "The legion is destroyed"
                                  : state.held.has(target) ? "The army is beaten"
                                  : city                   ? "The city is taken"
                                                           : "Nobody stands in its way";
  const int total = attack_total(state, face);
  Event event = roll_event(
      romans, target, face, won ? Die::Effect::hit : Die::Effect::miss,
      fmt::format("The legion rolls {}{}. {}.", face, total == face ? "" : ", less 1", upshot),
      "EM-15");
  event.amount = total;
  return with_reasons(std::move(event), attack_reasons(state, target));
}

void seat_capital(const Play& play, Province seat, RuleId rule) {
  play.state.capital = seat;
  play.tell([&] {
    return note_at(romans, seat, fmt::format("{} is now the capital.", seat_name(seat)), rule);
  });
}

void move_emperor(const Play& play, Province to) {
  State& state = play.state;
  play.tell([&] {
    return band_event(Kind::move, the_emperor, Routes(state, state.emperor).to(to),
                      fmt::format("The Emperor travels to {}.", name_of(to)), "EM-35");
  });
  state.emperor = to;
  state.now.emperor_posted = true;
}

void buy_province(const Play& play, Province target) {
  remove_army(play, target, "EM-38");
  play.state.friendly.add(target);
  play.tell([&] {
    return note_at(
        romans, target,
        fmt::format("The army in {} takes the gold, and the province is Roman.", name_of(target)),
        "EM-38");
  });
}

void end_phase(const Play& play) {
  const State& state = play.state;
  if (state.capital == Province::none && state.natural_capital() != Province::none) {
    seat_capital(play, state.natural_capital(), "EM-26");
  }
  begin_invasions(play);
}

}  // namespace

void give_order(const Play& play, Action action) {
  State& state = play.state;
  const Province target = target_of(action);
  const auto count = static_cast<std::uint8_t>(action.value);
  const auto arrives = [&](Band band, std::string_view news, RuleId rule) {
    play.tell([&] {
      return gain_event(band, target, fmt::format("{} in {}.", news, name_of(target)), rule);
    });
  };
  switch (verb_of(action)) {
    case Verb::raise:
      ++state.legions[target];
      arrives(a_legion, "A legion is raised", "EM-12");
      break;
    case Verb::build:
      state.cities.add(target);
      arrives({romans, Token::Kind::city}, "A city is built", "EM-13");
      break;
    case Verb::move:
      move_legions(play, source_of(action), target, count);
      break;
    case Verb::attack:
      state.now.assault = {source_of(action), target, count};
      send_legion(play, true);
      break;
    case Verb::capital:
      state.capital_moved = true;
      seat_capital(play, target, "EM-25");
      break;
    case Verb::emperor:
      move_emperor(play, target);
      break;
    case Verb::crown:
      state.emperor = target;
      arrives(the_emperor, "A new Emperor is crowned", "EM-35");
      break;
    case Verb::donative:
      state.now.donative = true;
      play.tell([] {
        return note(romans, "The troops are paid a donative, and attack the better this turn.",
                    "EM-37");
      });
      break;
    case Verb::bribe:
      buy_province(play, target);
      break;
    default:
      end_phase(play);
  }
}

void strike(const Play& play, int face) {
  State& state = play.state;
  const Province from = state.now.assault.from;
  const Province target = state.now.assault.target;
  const bool won = attack_wins(state, target, face);
  play.tell([&] { return attack_roll(state, face, won); });
  if (!won) {
    withdraw(state, from, 1);
    play.tell([&] { return loss_event(a_legion, from, "", "EM-15"); });
    if (--state.now.assault.legions > 0) {
      send_legion(play, false);
    } else {
      end_assault(state);
    }
    return;
  }
  if (state.held.has(target)) {
    remove_army(play, target, "EM-15");
    if (state.cities.has(target)) return;  // The same legion must now roll for the city.
  }
  conquer(play, from, target);
}

}  // namespace acies::empire
