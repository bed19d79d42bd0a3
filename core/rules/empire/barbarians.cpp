// The barbarian phase: waves, their routes and the defence (EM-17 to EM-24, EM-35, EM-38, EM-39).
#include <span>
#include <utility>

#include <fmt/format.h>

#include "core/rules/empire/play.hpp"
#include "core/rules/empire/wording.hpp"

namespace acies::empire {
namespace {

using Kind = Event::Kind;

Band band_of(const Stack& stack, int armies) {
  return {barbarians, army_token(stack.civilised), armies};
}

void set_out(const Play& play, RuleId rule) {
  for (const Stack& stack : play.state.now.stacks) {
    if (stack.armies == 0) break;
    play.tell([&] {
      return gain_event(
          band_of(stack, stack.armies), stack.at,
          fmt::format("{} {} in {}. {}", armies_text(stack.armies),
                      stack.armies == 1 ? "gathers" : "gather", name_of(stack.at),
                      stack.civilised ? "Its people are civilised, and spare cities."
                                      : "Its people are uncivilised, and sack cities."),
          rule);
    });
  }
  play.state.step = Step::march;
}

/// `first` is 0 if one die gives both sizes.
void size_waves(const Play& play, int first, int face) {
  const WaveSizes sizes = first == 0 ? steady_sizes(face) : wave_sizes(first, face);
  play.state.now.stacks[0].armies = static_cast<std::uint8_t>(sizes.main);
  play.state.now.stacks[1].armies = static_cast<std::uint8_t>(sizes.second);
  play.state.step = Step::homeland;
  play.tell([&] {
    Event event = roll_event(barbarians, Province::none, face, Die::Effect::miss,
                             fmt::format("The barbarians stir: {} in the main wave, and {} in the "
                                         "second.",
                                         armies_text(sizes.main), sizes.second),
                             first == 0 ? "EM-39" : "EM-18");
    if (first == 0) return event;
    event.dice.insert(event.dice.begin(), {face_name(first)});
    event.amount = first + face;
    return with_reasons(std::move(event), {{"the higher die is the main wave", "EM-18"}});
  });
}

void place_waves(const Play& play, int face) {
  const Century& now = century(play.state.turn);
  Stack& main = play.state.now.stacks[0];
  Stack& second = play.state.now.stacks[1];
  main.at = now.main_homeland;
  second.at = homeland_table[static_cast<std::size_t>(face - 1)];
  for (Stack* stack : {&main, &second}) stack->civilised = now.civilised.has(stack->at);
  play.tell([&] {
    return with_reasons(
        roll_event(barbarians, second.at, face, Die::Effect::miss,
                   fmt::format("The second wave {} {}.",
                               second.at == main.at ? "joins the main one in" : "comes from",
                               name_of(second.at)),
                   "EM-18"),
        {{"1 Nord, 2-3 Steppe, 4 Parthia, 5 Arabia, 6 Berber", "EM-18"}});
  });
  if (second.at == main.at) main.armies += std::exchange(second, {}).armies;
  set_out(play, "EM-18");
}

Event march_event(const State& state, std::span<const Province> way) {
  const Stack& stack = state.stack();
  std::vector<Place> path;
  for (const Province province : way) path.push_back(place_of(province));
  std::string through;
  for (const Province province : way.subspan(1, way.size() - 2)) {
    through += fmt::format("{}{}", through.empty() ? ", by way of " : ", then ", name_of(province));
  }
  const bool one = stack.armies == 1;
  const std::string_view deed = state.held.has(stack.at)       ? (one ? "passes into" : "pass into")
                                : state.friendly.has(stack.at) ? (one ? "invades" : "invade")
                                                               : (one ? "enters" : "enter");
  Event event = band_event(Kind::move, band_of(stack, stack.armies), std::move(path),
                           fmt::format("{} {} {}{}{}.", armies_text(stack.armies), deed,
                                       name_of(stack.at), stack.by_sea ? " by sea" : "", through),
                           "EM-19");
  return with_reasons(std::move(event),
                      {{"a stack heads for the nearest province with no settled army", "EM-20"}});
}

/// Enters `to`, and goes on through held provinces for as long as there is only one way.
void advance(const Play& play, Province to) {
  State& state = play.state;
  Stack& stack = state.stack();
  ShortList<Province, province_count> way;
  way.push_back(stack.at);
  for (Provinces next{to}; next.size() == 1; next = candidates(stack.at, state.held)) {
    stack.by_sea = lands[stack.at].by_sea.has(next.front());
    stack.at = next.front();
    way.push_back(stack.at);
    if (!state.held.has(stack.at)) break;
  }
  play.tell([&] { return march_event(state, way); });
  if (state.held.has(stack.at)) {
    state.step = Step::route;
  } else if (play.setup.options.bribery && state.friendly.has(stack.at) &&
             !state.now.tribute_paid && state.talents >= tribute_price) {
    state.step = Step::tribute;
  } else {
    press_attack(play);
  }
}

/// Which faces lead where.
std::string route_table(Provinces choice) {
  std::string text;
  const int each = choice.size() <= 3 ? die_faces / choice.size() : 1;
  for (int face = 1; face <= each * choice.size(); face += each) {
    text += fmt::format("{}{}{} {}", face == 1 ? "" : ", ", face,
                        each == 1 ? "" : fmt::format("-{}", face + each - 1),
                        name_of(route_of(choice, face)));
  }
  return text;
}

void lose_armies(const Play& play, int armies, RuleId rule) {
  Stack& stack = play.state.stack();
  stack.armies = static_cast<std::uint8_t>(stack.armies - armies);
  play.tell([&] { return loss_event(band_of(stack, armies), stack.at, "", rule); });
}

void take_province(const Play& play) {
  State& state = play.state;
  Stack& stack = state.stack();
  const Province at = stack.at;
  if (state.cities.has(at) && !stack.civilised) {
    state.cities.remove(at);
    play.tell([&] {
      return loss_event({owner_of(state, at), city_token(state, at)}, at,
                        fmt::format("The city in {} is sacked.", name_of(at)), "EM-24");
    });
  }
  if (state.capital == at) {
    state.capital = Province::none;
    play.tell([&] {
      return note_at(barbarians, at,
                     fmt::format("{} has fallen, and the empire has no capital.", seat_name(at)),
                     "EM-25");
    });
  }
  --stack.armies;
  play.tell([&] {
    const std::string_view army = stack.armies == 0 ? "last army" : "army";
    return note_at(barbarians, at,
                   state.friendly.has(at)
                       ? fmt::format("{} is lost, and {} {} settles there.", name_of(at),
                                     stack.armies == 0 ? "the" : "an", army)
                       : fmt::format("{} {} settles in {}.", stack.armies == 0 ? "The" : "An", army,
                                     name_of(at)),
                   "EM-24");
  });
  state.friendly.remove(at);
  state.held.add(at);
  if (stack.civilised) state.civilised.add(at);
  state.step = Step::march;
}

void kill_emperor(const Play& play, std::string_view news) {
  State& state = play.state;
  const Province at = std::exchange(state.emperor, Province::none);
  play.tell(
      [&] { return loss_event({romans, Token::Kind::general}, at, std::string(news), "EM-35"); });
  for (const Province province : state.friendly) {
    const auto lost = static_cast<std::uint8_t>(state.legions[province] / 2);
    if (lost == 0) continue;
    state.legions[province] -= lost;
    play.tell([&] {
      return loss_event({romans, Token::Kind::legion, lost}, province,
                        fmt::format("At the news, {} loses {} of its {}.", name_of(province), lost,
                                    counted(state.legions[province] + lost, "legion")),
                        "EM-35");
    });
  }
  press_attack(play);
}

void seek_refuge(const Play& play) {
  const Provinces refuges = links_of(play.state.emperor) & play.state.friendly;
  if (refuges.empty()) {
    kill_emperor(play, "He has nowhere to go, and dies.");
  } else if (refuges.size() == 1) {
    flee(play, refuges.front());
  } else {
    play.state.step = Step::flight;
  }
}

Event defence_roll(const State& state, int face) {
  struct Words {
    std::string_view who;
    std::string_view otherwise;
    RuleId rule;
  };
  constexpr EnumTable<Defender, Words, 4> words{
      {{{"The legions", "a higher roll destroys a legion", "EM-22"},
        {"The Emperor's guards", "4 does nothing, on 5 he flees and on 6 he dies", "EM-35"},
        {"The walls", "a higher roll takes the city", "EM-23"},
        {"The capital's walls", "a higher roll takes the city", "EM-23"}}}};
  const Stack& stack = state.stack();
  const Defender defender = defender_of(state, stack.at);
  const auto& [who, otherwise, rule] = words[defender];
  const int total = defence_total(face, stack.by_sea);
  const Blow blow = blow_of(defender, total);
  Event event = roll_event(owner_of(state, stack.at), stack.at, face,
                           blow == Blow::army_falls ? Die::Effect::hit : Die::Effect::miss,
                           fmt::format("{} in {} roll {}{}. {}.", who, name_of(stack.at), face,
                                       total == face ? "" : ", less 1", blow_text(blow)),
                           rule);
  event.amount = total;
  Reasons reasons{
      {fmt::format("{} destroys an army; {}", faces_up_to(defence_needs(defender)), otherwise),
       rule}};
  if (stack.by_sea) reasons.push_back({"-1 against a landing from the sea", "EM-21"});
  return with_reasons(std::move(event), std::move(reasons));
}

}  // namespace

void begin_invasions(const Play& play) {
  play.state.now.posted = {};
  play.state.step = Step::first_size;
  if (!play.setup.fixed_waves()) return;
  play.state.now.stacks = play.setup.waves;
  set_out(play, "EM-32");
}

void muster(const Play& play, int face) {
  State& state = play.state;
  if (state.step == Step::homeland) {
    place_waves(play, face);
  } else if (state.step == Step::second_size || play.setup.options.steadier_waves) {
    size_waves(play, std::exchange(state.now.die, 0), face);
  } else {
    state.now.die = static_cast<std::uint8_t>(face);
    state.step = Step::second_size;
  }
}

void march(const Play& play) {
  State& state = play.state;
  Stack& stack = state.stack();
  if (stack.armies == 0) {
    const std::size_t next = ++state.now.marching;
    if (next == most_waves || state.stack().armies == 0) score_turn(play);
    return;
  }
  const Provinces choice = candidates(stack.at, state.held);
  if (choice.empty()) {
    play.tell([&] {
      return loss_event(band_of(stack, stack.armies), stack.at,
                        "No land is left to settle, and the invaders disperse.", "EM-20");
    });
    stack.armies = 0;
  } else if (choice.size() == 1) {
    advance(play, choice.front());
  } else {
    state.step = Step::route;
  }
}

void take_route(const Play& play, Province to, int face) {
  play.tell([&] {
    const Province at = play.state.stack().at;
    if (face == 0) {
      return note_at(romans, at,
                     fmt::format("The general turns the invaders towards {}.", name_of(to)),
                     "EM-36");
    }
    const bool again = to == Province::none;
    return with_reasons(
        roll_event(
            barbarians, at, face, again ? Die::Effect::again : Die::Effect::miss,
            again ? fmt::format("The invaders roll {} for their way, and roll again.", face)
                  : fmt::format("The invaders roll {}, and turn towards {}.", face, name_of(to)),
            "EM-20"),
        {{route_table(candidates(at, play.state.held)), "EM-20"}});
  });
  if (to != Province::none) advance(play, to);
}

void pay_off(const Play& play, int face) {
  const Stack& stack = play.state.stack();
  const int leaving = std::min<int>(face, stack.armies);
  play.tell([&] {
    return with_reasons(roll_event(romans, stack.at, face, Die::Effect::hit,
                                   fmt::format("Rome pays tribute, and {} {} home.",
                                               armies_text(leaving), leaving == 1 ? "goes" : "go"),
                                   "EM-38"),
                        {{"as many leave as the die shows", "EM-38"}});
  });
  lose_armies(play, leaving, "EM-38");
  press_attack(play);
}

void press_attack(const Play& play) {
  State& state = play.state;
  const Province at = state.stack().at;
  if (state.stack().armies == 0) {
    state.step = Step::march;
    play.tell([&] {
      return note_at(owner_of(state, at), at,
                     fmt::format("{} holds, and the invasion is over.", name_of(at)), "EM-24");
    });
  } else if (defender_of(state, at) == Defender::nobody) {
    take_province(play);
  } else {
    state.step = Step::defence;
  }
}

void defend(const Play& play, int face) {
  State& state = play.state;
  const Province at = state.stack().at;
  play.tell([&] { return defence_roll(state, face); });
  switch (blow_of(state, face)) {
    case Blow::army_falls:
      lose_armies(play, 1, "EM-24");
      press_attack(play);
      break;
    case Blow::legion_falls:
      --state.legions[at];
      play.tell([&] { return loss_event({romans, Token::Kind::legion}, at, "", "EM-22"); });
      press_attack(play);
      break;
    case Blow::city_falls:
      take_province(play);
      break;
    case Blow::flight:
      seek_refuge(play);
      break;
    case Blow::death:
      kill_emperor(play, "");
      break;
    case Blow::nothing:
      break;
  }
}

void flee(const Play& play, Province to) {
  const Province from = std::exchange(play.state.emperor, to);
  play.tell([&] {
    return band_event(Kind::move, {romans, Token::Kind::general}, {place_of(from), place_of(to)},
                      fmt::format("The Emperor flees to {}.", name_of(to)), "EM-35");
  });
  press_attack(play);
}

}  // namespace acies::empire
