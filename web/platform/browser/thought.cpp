#include "web/platform/thought.hpp"

#include <cstdint>
#include <cstdlib>

#include <emscripten.h>

#include "web/platform/browser/question.hpp"

// The bodies of these are JavaScript, and call web/page/thinker.js.
// clang-format off
EM_JS(int, ask_thinker, (const char* question), {
  return Module['thinker'].ask(UTF8ToString(question));
})
EM_JS(char*, thinkers_answer, (int ticket), {
  const answer = Module['thinker'].answer(ticket);
  return answer === undefined ? 0 : stringToNewUTF8(answer);
})
EM_JS(void, stop_thinker, (int ticket), { Module['thinker'].stop(ticket); })
// clang-format on

namespace acies::web {

/// The position is kept in case the Worker fails.
struct Thought::Job {
  ScenarioPtr scenario;
  std::unique_ptr<Game> game;
  std::unique_ptr<Player> player;
  std::uint64_t seed;
  int moves;
  int ticket;
};

Thought::Thought(const Session& session, std::string_view player)
    : job_(new Job{session.scenario(), session.game().clone(), *make_player(player), session.seed(),
                   session.move_count(), ask_thinker(write_question(session, player).c_str())}) {}

Thought::~Thought() { stop_thinker(job_->ticket); }

std::optional<Course> Thought::course() const {
  const std::unique_ptr<char, decltype(&std::free)> answer(thinkers_answer(job_->ticket),
                                                           &std::free);
  if (!answer) return std::nullopt;
  const Course course = read_answer(answer.get());
  return course.empty() ? job_->player->think(*job_->game, job_->seed, job_->moves) : course;
}

}  // namespace acies::web
