#include "web/battle/prompt.hpp"

#include <fmt/format.h>

#include "core/game/text.hpp"

namespace acies::web {
namespace {

Words card_words(const Battle& battle, const CardView& card) {
  const View& view = battle.shown();
  const bool idle = card.reach.empty() && view.active == view.to_act;
  std::string detail = card.text + (idle ? ". It would order nothing now." : ".");
  if (battle.seated() != battle.near_side() && card.sections.front() != card.sections.back()) {
    detail += " You face south, so your left is the map's right.";
  }
  return {
      fmt::format("{}: tap it again to {} it.", card.title, fold(verb_of(battle.weighed()->offer))),
      detail};
}

Words step_words(const Battle& battle) {
  const View& view = battle.shown();
  const std::string& name = battle.match().side_info(view.to_act).name;
  Words words{view.prompt, view.detail};
  if (battle.match().seats().two_people() && !view.prompt.starts_with(name)) {
    words.prompt = fmt::format("{}: {}", name, view.prompt);
  }
  // A defender has no use for the attacker's allowance.
  const bool own = view.active == view.to_act || !view.routine.empty();
  if (own && !view.allowance.empty())
    words.detail = fmt::format("{}. {}", capital(view.allowance), words.detail);
  return words;
}

/// "Legion I (3 units)".
std::string held_name(const Battle& battle) {
  const Grip& grip = battle.attention().grip;
  const View& view = battle.shown();
  const PieceSet held = battle.step().with_followers(grip.pieces());
  const Group* group = battle.step().group_of(grip.piece);
  if (held.size() == 1) return capital(view.pieces[index(grip.piece)].name);
  if (group == nullptr || !(held - group->members).empty())
    return fmt::format("All {} units", held.size());
  return fmt::format("{} ({} units)", capital(group->name), held.size());
}

Words held_words(const Battle& battle) {
  const Grip& grip = battle.attention().grip;
  const bool alone = grip.with.empty();
  const bool leader = battle.shown().pieces[index(grip.piece)].leader;
  const bool in_hand = battle.shown().pieces[index(grip.piece)].selected;
  if (alone && in_hand && (battle.table() == nullptr || leader)) return step_words(battle);
  Words words{fmt::format("{}: drag, or tap a spot.", held_name(battle)), ""};
  if (battle.table() != nullptr && !leader) words.detail = "Pull the round handle to wheel. ";
  if (!alone) words.detail += "Tap one of them to move it alone.";
  return words;
}

Words plan_words(const Battle& battle, const Plan& plan) {
  const Grip& grip = battle.attention().grip;
  Words words{plan.actions.empty() ? "It cannot go there." : capital(plan.measure), ""};
  if (words.prompt.empty()) words.prompt = held_name(battle);
  const auto say = [&](std::string_view sentence) {
    words.detail += fmt::format("{}{}", words.detail.empty() ? "" : " ", sentence);
  };
  if (plan.snap == Plan::Snap::contact) say("Into contact.");
  if (plan.snap == Plan::Snap::line && grip.with.empty()) say("Into line.");
  for (const Bar& bar : {plan.snap == Plan::Snap::contact ? Bar{} : plan.stop, plan.caution}) {
    if (bar) say(bar->text);
    words.warning |= bar.has_value();
  }
  if (words.warning || plan.actions.empty()) return words;
  if (battle.steering().dragging()) {
    say(grip.aim == nowhere ? "Let go to keep this wheel." : "Let go to move.");
  } else if (battle.weighed() != nullptr) {
    say(battle.attention().hinted ? "Press Move, or Hint again for another." : "Press Move.");
  } else if (grip.aim != nowhere) {
    say("Tap there again, or press Move.");
  } else {
    say(grip.ahead == 0 ? "Now send it forward, or press Move." : "Press Move.");
  }
  return words;
}

}  // namespace

std::string verb_of(const Offer& offer) { return offer.label.substr(0, offer.label.find(' ')); }

Words words_for(const Battle& battle) {
  const View& view = battle.shown();
  const Match& match = battle.match();
  if (battle.story().in_suspense()) {
    const std::string& whose = match.side_info(view.active).name;
    return {view.active == match.audience() ? "Your turn" : fmt::format("The {}' turn", whose),
            battle.story().caption()};
  }
  if (const auto result = match.game().result()) return {"The battle is over.", result->text};
  const std::string& name = match.side_info(view.to_act).name;
  if (battle.curtained()) {
    return {fmt::format("Pass the screen to the {}.", name),
            fmt::format("{}, look away: their cards are secret.",
                        match.side_info(opponent(view.to_act)).name)};
  }
  if (const Plan* plan = battle.steering().plan()) return plan_words(battle, *plan);
  if (const Choice* choice = battle.weighed()) {
    if (choice->offer.via == Offer::Via::card) {
      return card_words(battle,
                        view.sides[index(view.to_act)].hand[battle.attention().weighed_card]);
    }
    if (choice->offer.sense == Offer::Sense::finish) {
      return {
          "You can still attack.",
          fmt::format("Tap \"{}\" again to give that up, or tap a lit unit.", choice->offer.label)};
    }
    if (!choice->risky) return step_words(battle);
    return {fmt::format("Tap there again to {}.", fold(choice->offer.label)),
            "Or tap anywhere else to think again."};
  }
  return battle.attention().grip.empty() ? step_words(battle) : held_words(battle);
}

}  // namespace acies::web
