#include "web/platform/thought.hpp"

#include <atomic>
#include <system_error>
#include <thread>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace acies::web {

struct Thought::Job {
  ScenarioPtr scenario;  ///< Must outlive the game.
  std::unique_ptr<Game> game;
  std::unique_ptr<Player> player;
  std::atomic<bool> cancelled = false;
  std::atomic<bool> over = false;
  Course course{};
  std::thread thread{};
};

Thought::Thought(const Session& session, std::string_view player)
    : job_(new Job{session.scenario(), session.game().clone(), *make_player(player)}) {
  const auto think = [&job = *job_, seed = session.seed(), moves = session.move_count()] {
    Thinking thinking{.cancelled = &job.cancelled};
    job.course = job.player->think(*job.game, seed, moves, &thinking);
    job.over = true;
    glfwPostEmptyEvent();
  };
  try {
    job_->thread = std::thread(think);
  } catch (const std::system_error&) {
    think();
  }
}

Thought::~Thought() {
  job_->cancelled = true;
  if (job_->thread.joinable()) job_->thread.join();
}

std::optional<Course> Thought::course() const {
  return job_->over ? std::optional(job_->course) : std::nullopt;
}

}  // namespace acies::web
