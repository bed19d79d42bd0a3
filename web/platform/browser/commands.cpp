#include "web/platform/browser/commands.hpp"

#include <nlohmann/json.hpp>

#include "core/record/record.hpp"
#include "core/report/json.hpp"
#include "web/platform/host.hpp"

namespace acies::web {
namespace {

using Json = nlohmann::ordered_json;

std::string written(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string screen_json(const Ui& ui, bool moving, const Stop* focus) {
  Json controls = Json::array();
  for (const Control& control : ui.controls()) {
    const ImVec2 centre = control.rect.centre();
    if (control.label.empty() || ui.backdrop_at(centre) > &control) continue;
    controls.push_back({{"label", control.label},
                        {"x", centre.x},
                        {"y", centre.y},
                        {"width", control.rect.width()},
                        {"height", control.rect.height()}});
  }
  return written({{"controls", controls},
                  {"text", ui.lines()},
                  {"moving", moving},
                  {"focus", focus != nullptr ? Json(focus->label) : Json()}});
}

Answer<std::string> where_json(App& app, std::string_view word) {
  const auto points = app.where(word);
  if (!points) return std::unexpected(points.error());
  Json list = Json::array();
  for (const ImVec2 point : *points) list.push_back({{"x", point.x}, {"y", point.y}});
  return written(list);
}

Answer<std::string> shown_after(const App& app, const Answer<>& done) {
  if (!done) return std::unexpected(done.error());
  return show_json(app.match()->session());
}

}  // namespace

Answer<std::string> run_command(App& app, std::string_view name, std::string_view argument) {
  if (name == "open") {
    app.open_fragment(argument);
    return "";
  }
  if (name == "announce") {
    app.announce(std::string(argument));
    return "";
  }
  if (name == "screen") {
    const Ui& ui = app.survey();
    return screen_json(ui, app.wants_frame(), app.focus());
  }
  if (name == "load") return shown_after(app, app.load(argument, host::fresh_seed()));

  const Match* match = app.match();
  if (name == "link") return match != nullptr ? match->link() : "";
  if (name == "show") return match != nullptr ? show_json(match->session()) : "null";
  if (match == nullptr) return std::unexpected("No game is open. Choose one, or call load().");
  if (name == "apply") return shown_after(app, app.apply(argument));
  if (name == "where") return where_json(app, argument);
  if (name == "hint") {
    if (match->game().result()) return std::unexpected("The game is over.");
    return match->game().write(match->hint());
  }
  return write_record(match->session());
}

}  // namespace acies::web
