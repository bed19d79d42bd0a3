#include "web/battle/battle.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "web/battle/companion.hpp"
#include "web/platform/host.hpp"

namespace acies::web {
namespace {

constexpr std::chrono::milliseconds noticeable_wait{500};

Side side_at_foot(const Match& match) {
  if (is_player(match.seats().near)) return match.seats().near;
  if (!match.seats().two_people()) return match.seats().side;
  return match.side_info(Side::first).edge == SideInfo::Edge::south ? Side::first : Side::second;
}

}  // namespace

Battle::Battle(Match match, Shell& shell)
    : shell_(shell),
      match_(std::move(match)),
      near_side_(side_at_foot(match_)),
      stages_(make_stages(*this)),
      story_(match_, stages_) {
  const bool over = match_.game().result().has_value();
  catch_up();
  // The presenter plays on once it has set its gate.
  if (!shell_.presenter) play_unasked();
  begin_step();
  if (!over || story_.busy()) attention_.overlay = Overlay::opening;
  if (const auto moves = match_.replay_from()) start_replay(*moves);
}

void Battle::replace(Match match) {
  thought_.reset();
  reel_.reset();
  routine_.reset();
  kept_waiting_ = skipping_ = false;
  hints_ = {};
  match.set_gate(match_.gate());
  match_ = std::move(match);
  ++rewrites_;
  story_.restart();
  play_unasked();
  begin_step();
}

/// Tells what the absent player has done since this one last looked.
void Battle::catch_up() {
  const std::size_t moves = match_.session().moves().size();
  const std::size_t seen = match_.seen().value_or(moves);
  if (seen == moves) return;
  const Timeline timeline(match_.session());
  tell_from(timeline, timeline.after_moves(seen));
}

void Battle::tell_from(const Timeline& timeline, std::size_t moment) {
  story_.restart(timeline.moments()[moment].events);
  story_.add_moments(timeline, moment, timeline.last());
}

void Battle::start_replay(std::size_t moves) {
  match_.drop_held();
  thought_.reset();
  kept_waiting_ = skipping_ = false;
  attention_ = {};
  reel_.emplace(match_.session(), story_, [this] {
    attention_.remark.reset();
    step_ = Step(game().view(match_.audience()));
    stages_.showing(step_.view()).begin_step();
  });
  reel_->seek(reel_->timeline().after_moves(moves));
  if (!narrated()) own_stage().show_whole();
}

bool Battle::narrated() const {
  return reel_ && companion_ != nullptr && companion_->replaces_dock();
}

void Battle::end_replay() {
  if (!reel_) return;
  reel_.reset();
  story_.restart();
  begin_step();
}

std::string Battle::link() const {
  if (std::string own = companion_ != nullptr ? companion_->link() : ""; !own.empty()) return own;
  if (!reel_) return match_.link();
  return fmt::format("{}&replay={}", match_.link(),
                     reel_->moves() + static_cast<std::size_t>(match_.session().earlier().actions));
}

std::span<const Event> Battle::events() const {
  const std::span all(match_.session().events());
  return reel_ ? all.first(reel_->goal().events) : all;
}

bool Battle::shows_end() const {
  return step_.view().to_act == Side::nobody && !story_.in_suspense();
}

void Battle::restore(Attention attention) {
  attention_ = std::move(attention);
  read_step();
}

Stage& Battle::stage() const {
  return story_.busy() ? story_.stage() : stages_.showing(step_.view());
}

const View& Battle::shown() const {
  return story_.busy() && watching() ? story_.view() : step_.view();
}

Side Battle::seated() const {
  if (!match_.seats().two_people()) return match_.seats().side;
  return is_player(shown().to_act) ? shown().to_act : Side::first;
}

/// A defender is never made to look, for that would show that there is something to look at.
bool Battle::needs_own_hand(Side side) const {
  if (match_.game().to_act() != side) return false;
  const Step own(match_.session(), side);
  return own.view().active == side && own.wants_card();
}

bool Battle::curtained() const {
  const Side side = step_.view().to_act;
  return match_.seats().two_people() && is_player(side) && !watching() &&
         attention_.holder != side && (attention_.hand_open || needs_own_hand(side));
}

bool Battle::choosing() const {
  return is_player(step_.view().to_act) && !watching() && !curtained() && !match_.waiting();
}

const Choice* Battle::weighed() const {
  return attention_.weighed ? step_.find(*attention_.weighed) : nullptr;
}

std::string_view Battle::weighed_reason() const {
  if (!attention_.weighed || attention_.weighed != attention_.hinted) return "";
  return attention_.reason;
}

const Odds* Battle::odds(Action action) {
  auto known = std::ranges::find(odds_, action, [](const auto& entry) { return entry.first; });
  if (known == odds_.end()) known = odds_.emplace(known, action, exact_odds(match_.game(), action));
  return known->second ? &*known->second : nullptr;
}

bool Battle::watched() const { return attention_.overlay == Overlay::none && !attention_.why; }

bool Battle::restless() const {
  return watched() && (story_.busy() || stage().restless() || (reel_ && reel_->playing()));
}

void Battle::advance(Ui& ui, Rect map) {
  if (reel_ && watched()) reel_->feed();
  if (reel_ && attention_.remark) {
    // A tap still tells what a thing is, but no move was being tried.
    attention_.remark->refusal.clear();
    attention_.remark->rule = {};
  }
  Stage& playing = stage();
  Animator& animator = playing.animator();
  const Event* event = animator.current();
  const float haste = event != nullptr ? story_.haste(event->kind) * playing.pace(*event) : 1;
  animator.set_speed(watched() ? shell_.speed * haste_ * haste : 0);
  animator.set_reduced_motion(host::prefers_reduced_motion());
  playing.update(ui, map);
  if (story_.busy()) still_since_ = Clock::now();
  story_.update();
  if (&stage() != &playing) stage().update(ui, map);
  if (!reel_ && !story_.busy() && watched() && !ending_shown_ && match_.game().result()) {
    ending_shown_ = true;
    attention_.overlay = Overlay::ending;
  }
  if (choosing() && watched() && !story_.busy() && !attention_.remark) advise();
}

void Battle::advise() {
  const std::string topic = fmt::format("{}:{}", step_.view().line ? "line" : match_.info().system,
                                        step_.view().question);
  if (shell_.advised.insert(topic).second)
    attention_.remark = stage().advice(step_.view().question);
}

void Battle::read_step() {
  const Seats& seats = match_.seats();
  const Side viewer = seats.two_people() ? attention_.holder : seats.side;
  if (match_.computer_to_act() || match_.waiting() || match_.held()) {
    step_ = Step(match_.game().view(viewer));
  } else {
    step_ = Step(match_.session(), viewer);
    thought_.reset();
    kept_waiting_ = skipping_ = false;
    routine_.reset();
  }
  const std::vector<SideView>& sides = step_.view().sides;
  for (std::size_t at = 0; at < sides.size(); ++at) {
    if (!seats.person(static_cast<Side>(at)) || sides[at].hand_size == 0) continue;
    card_slots_ = std::max(card_slots_, static_cast<std::size_t>(sides[at].hand_size) + 1);
  }
}

void Battle::begin_step() {
  const Side holder = attention_.holder;
  attention_ = {.holder = is_player(holder) && needs_own_hand(holder) ? holder : Side::nobody};
  still_since_ = Clock::now();
  enter_step();
}

/// Leaves the attention alone, for a menu may be open while the computer plays.
void Battle::enter_step() {
  odds_.clear();
  ending_shown_ = false;
  read_step();
  stages_.showing(step_.view()).begin_step();
  if (match_.held()) {
    thought_.reset();
  } else if (match_.computer_to_act()) {
    thought_.emplace(match_.session(), match_.seats().opponent);
  }
}

bool Battle::in_routine() const {
  if (!routine_ || match_.game().to_act() != routine_->side) return false;
  const View now = match_.game().view(routine_->side);
  return now.question == routine_->question && now.turn == routine_->turn && !now.routine.empty();
}

void Battle::play_unasked() {
  while (match_.play_unasked() || (in_routine() && match_.play(match_.quick_choice(), true))) {
    if (match_.held()) return;
    story_.add_last_move();
  }
}

void Battle::reseat(Seats seats) {
  skip();
  thought_.reset();
  routine_.reset();
  match_.reseat(std::move(seats));
  attention_ = {.overlay = attention_.overlay};
  play_on();
}

void Battle::play_on() {
  if (reel_) return;
  play_unasked();
  enter_step();
}

bool Battle::has_subject() const { return companion_ != nullptr && companion_->menu(); }

bool Battle::shareable() const { return !has_subject() || !companion_->link().empty(); }

void Battle::preview(View view) {
  step_ = Step(std::move(view));
  stages_.showing(step_.view()).begin_step();
}

void Battle::release(std::span<const std::string> dice, std::size_t seen) {
  const bool made = match_.release(dice).has_value();
  if (made && seen == 0) story_.add_last_move();
  if (made && seen > 0) {
    const Timeline timeline(match_.session());
    tell_from(timeline, timeline.within_events(match_.session().moves().back().first_event + seen));
  }
  play_on();
}

void Battle::drop_held() {
  match_.drop_held();
  routine_.reset();
  begin_step();
}

bool Battle::collect() {
  if (!thought_) return false;
  const std::optional<Course> course = thought_->course();
  if (!course) {
    const bool noticed = !story_.busy() && Clock::now() - still_since_ > noticeable_wait;
    return noticed && !std::exchange(kept_waiting_, true);
  }
  thought_.reset();
  if (!match_.computer_to_act()) {
    kept_waiting_ = false;
    hints_.keep(match_.game(), *course);
    show_hint();
    return true;
  }
  match_.follow(*course);
  play_unasked();
  if (skipping_) skip();
  kept_waiting_ = kept_waiting_ && !story_.busy();
  enter_step();
  return true;
}

std::expected<void, Rejection> Battle::make(Action action, bool continues) {
  if (reel_ && !match_.game().refusal(action)) end_replay();
  const auto played = match_.play(action, continues);
  if (!played || match_.held()) return played;
  if (!continues && story_.in_suspense()) skip();
  story_.add_last_move();
  return {};
}

std::expected<void, Rejection> Battle::play(Action action) {
  const auto played = make(action, false);
  if (!played) return played;
  play_unasked();
  begin_step();
  return {};
}

void Battle::play_gesture(std::span<const Action> actions, PieceSet put_down) {
  bool begun = false;
  if (step_.picked_up()) {
    begun = match_.session().moves().back().action == actions.front();
    if (!begun) undo();
  }
  for (const Action action : actions.subspan(begun ? 1 : 0)) {
    if (!make(action, std::exchange(begun, true))) break;
  }
  if (!put_down.empty() && match_.game().to_act() == step_.view().to_act) {
    const Step after(match_.session(), step_.view().to_act);
    const bool in_hand =
        after.actor() != nullptr && (after.movers() & put_down).has(after.actor()->id);
    if (in_hand && after.finish() != nullptr)
      std::ignore = make(after.finish()->offer.action, true);
  }
  play_unasked();
  begin_step();
}

void Battle::play_routine() {
  const View& first = step_.view();
  if (attention_.remember)
    match_.answers(first.to_act)[std::string(first.question)] = first.routine;
  routine_ = {first.to_act, first.turn, first.question};
  std::ignore = play(match_.quick_choice());
}

bool Battle::asks_twice(const Offer& offer) const {
  // "End turn" takes the place of "Play this card", and so would take a double tap's second half.
  return offer.forgoes == Offer::Forgoes::attacks ||
         (offer.forgoes == Offer::Forgoes::orders && card_slots() > 0 && offer.label == "End turn");
}

void Battle::press(const Choice& choice) {
  constexpr std::chrono::milliseconds run_of_taps{700};
  if (choice.offer.forgoes == Offer::Forgoes::orders && !match_.solitaire() &&
      Clock::now() - skipped_at_ < run_of_taps) {
    skipped_at_ = Clock::now();
  } else if (asks_twice(choice.offer) && attention_.weighed != choice.offer.action) {
    attention_.remark.reset();
    attention_.weighed = choice.offer.action;
  } else {
    choose(choice);
  }
}

void Battle::choose(const Choice& choice) {
  const View& view = step_.view();
  const Offer& offer = choice.offer;
  if (attention_.remember && !offer.standing.empty()) {
    match_.answers(view.to_act)[std::string(view.question)] = offer.standing;
  }
  // Undoing replaces the step, and `choice` with it.
  const Action action = offer.action;
  if (choice.earlier) {
    const PieceView* held = step_.actor();
    const bool only_put_down =
        offer.sense == Offer::Sense::select && held != nullptr && held->id == offer.piece;
    undo();
    if (only_put_down) return;
  }
  if (const auto played = play(action); !played) {
    attention_.remark = {.refusal = played.error().text, .rule = played.error().rule};
  }
}

void Battle::tap_card(std::size_t position) {
  const CardView& card = shown().sides[index(seated())].hand[position];
  const Choice* choice = choosing() ? step_.for_card(card.id) : nullptr;
  if (choice == nullptr) {
    attention_.remark = {.title = std::string(card.title),
                         .text = card.text,
                         .refusal = "This card cannot be played just now.",
                         .rule = card.rule};
  } else if (choice == weighed() && position == attention_.weighed_card) {
    choose(*choice);
  } else {
    attention_.remark.reset();
    attention_.weighed = choice->offer.action;
    attention_.weighed_card = position;
  }
}

void Battle::lift_curtain() {
  attention_.holder = step_.view().to_act;
  attention_.remark.reset();
  read_step();
}

void Battle::toggle_hand() {
  attention_.hand_open = !attention_.hand_open;
  attention_.holder = Side::nobody;
  attention_.weighed.reset();
  attention_.remark.reset();
  read_step();
}

void Battle::hint() {
  if (thought_ || reel_ || match_.waiting() || match_.held()) return;
  const Game& game = match_.game();
  if (!hints_.cover(game)) {
    const auto player = *make_player(Hints::player);
    if (takes_thought(*player, game)) {
      still_since_ = Clock::now();
      thought_.emplace(match_.session(), Hints::player);
      return;
    }
    hints_.keep(game, player->think(game, match_.session().seed(), match_.session().move_count()));
  }
  show_hint();
}

void Battle::hurry_hint() {
  if (hints_.cover(match_.game())) return;
  Course course;
  course.push_back(match_.quick_choice());
  hints_.keep(match_.game(), course);
}

void Battle::show_hint() {
  const View& view = step_.view();
  const Hint hint = hints_.next(match_.game(), view, attention_.hinted);
  const Choice& choice = step_.include(match_.game(), hint.action);
  const Offer& offer = choice.offer;
  stage().put_down();
  attention_.hinted = offer.action;
  attention_.reason = hint.reason;
  attention_.weighed.reset();
  attention_.remark.reset();
  if (offer.via == Offer::Via::card) {
    const auto& hand = view.sides[index(view.to_act)].hand;
    const auto card = std::ranges::find(hand, offer.card, &CardView::id);
    attention_.weighed_card = static_cast<std::size_t>(card - hand.begin());
  }
  if (offer.via == Offer::Via::card || choice.risky || step_.walks(offer)) {
    attention_.weighed = offer.action;
  } else {
    const std::string deed = offer.via == Offer::Via::button
                                 ? fmt::format("press \"{}\"", offer.label)
                                 : "tap where the arrow points";
    attention_.remark = {
        .title = (hint.best ? "Hint: " : "Or ") + deed, .text = hint.reason, .about = offer.place};
  }
  stage().show_hint(choice);
}

void Battle::ask_undo() {
  if (match_.undo_cost() == Undo::take_back) {
    attention_.overlay = Overlay::take_back;
  } else if (match_.undo_cost() == Undo::free) {
    undo();
  }
}

void Battle::undo() {
  match_.undo();
  ++rewrites_;
  story_.restart();
  begin_step();
}

void Battle::retry(std::size_t move) {
  match_.retry(move, host::fresh_seed());
  ++rewrites_;
  story_.restart();
  play_unasked();
  begin_step();
}

void Battle::skip() { story_.skip(); }

void Battle::skip_turn() {
  skipped_at_ = Clock::now();
  skip();
  skipping_ = match_.computer_to_act();
}

}  // namespace acies::web
