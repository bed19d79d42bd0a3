#include "core/scenario/cards/commands.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/scenario/army_file.hpp"
#include "core/scenario/heading.hpp"
#include "core/scenario/table_file.hpp"

namespace acies::cards {
namespace {

constexpr std::array<std::string_view, 3> prefix_words{"left", "centre", "right"};
constexpr Sections centre = 2;

constexpr Sections prefix_at(std::size_t word) { return static_cast<Sections>(1U << word); }

std::string_view word_for(Sections prefix) {
  return prefix_words[static_cast<std::size_t>(std::countr_zero(prefix))];
}

Sections read_prefix(const Entry& entry, Sections fallback) {
  if (entry.is_text() && fold(entry.text()) == "center") return centre;
  const auto word = entry.choice(prefix_words, "prefix");
  return word ? prefix_at(*word) : fallback;
}

/// The third of the table in which a point lies, as its owner sees it.
Sections third_of(const Setup& setup, Side side, Place at) {
  const int width = setup.table->width;
  if (at == nowhere || (3 * at.x >= width && 3 * at.x <= 2 * width)) return centre;
  const bool south = setup.words.sides[index(side)].edge == SideInfo::Edge::south;
  return prefix_at((3 * at.x < width) == south ? 0 : 2);
}

/// One of the three commands that every side has without declaring them.
Command standing_command(const Setup& setup, Side side, Sections prefix) {
  const SideInfo& words = setup.words.sides[index(side)];
  return {.name = words.adjective.empty() ? capital(std::string(word_for(prefix)))
                                          : usual_name(words, word_for(prefix)),
          .side = side,
          .prefix = prefix};
}

int find_command(const Setup& setup, Side side, std::string_view name) {
  const auto found = std::ranges::find_if(setup.commands, [&](const Command& command) {
    return command.side == side && fold(command.name) == fold(name);
  });
  return found == setup.commands.end() ? -1 : static_cast<int>(found - setup.commands.begin());
}

int enrol(Setup& setup, const Command& command) {
  if (find_command(setup, command.side, command.name) < 0) setup.commands.push_back(command);
  return find_command(setup, command.side, command.name);
}

int read_command_name(const Entry& entry, Side side, Setup& setup) {
  std::vector<Command> known = setup.commands;
  std::erase_if(known, [&](const Command& command) { return command.side != side; });
  for (std::size_t word = 0; word < prefix_words.size(); ++word) {
    const Command standing = standing_command(setup, side, prefix_at(word));
    if (find_command(setup, side, standing.name) < 0) known.push_back(standing);
  }
  std::vector<std::string_view> names(known.size());
  std::ranges::transform(known, names.begin(), &Command::name);
  if (entry.is_text() && find_command(setup, side, entry.text()) < 0 &&
      find_command(setup, opponent(side), entry.text()) >= 0 &&
      std::ranges::find(names, fold(entry.text()), fold) == names.end()) {
    entry.fault(fmt::format("the command '{}' belongs to the {}", entry.text(),
                            setup.words.sides[index(opponent(side))].name));
    return -1;
  }
  const auto at = entry.choice(names, "command");
  return at ? enrol(setup, known[*at]) : -1;
}

bool check_members(const Entry& entry, const Command& command, const Setup& setup) {
  const int count = command.units.size();
  if (count == 1 || count > 3) {
    entry.fault(
        fmt::format("a column needs two or three units, and '{}' has {}", command.name, count));
    return false;
  }
  for (const PieceId unit : command.units) {
    const Muster& muster = setup.muster[index(unit)];
    if (!muster.troop.foot() || muster.ranks() > 1) {
      entry.fault(fmt::format("only foot of the usual size can form a column, and '{}' has {}",
                              command.name, muster.name));
      return false;
    }
  }
  return true;
}

void check_stations(const Entry& entry, const Column& column, const Battle& battle) {
  const TableMap& table = *battle.setup().table;
  for (std::size_t rank = 0; rank < column.size(); ++rank) {
    const PieceId unit = column.units[rank];
    if (const Pose station = column.station(rank); battle.pose(unit) != station) {
      entry.fault(fmt::format("to keep their place in the column, the {} must be at {}, facing {}",
                              battle.muster(unit).name, table.name(station.at),
                              facing_number(station.heading, Facings::degrees)));
    }
  }
  if (battle.troop(column.units[0]).last_line) {
    entry.fault(fmt::format("a column cannot have {} at its head: list it from the front",
                            battle.troop(column.units[0]).name));
  }
}

Stretch read_stretch(const Entry& entry, const TableMap& table) {
  entry.allow({"from", "facing", "length"});
  const std::string text = entry["length"].required().text("0");
  const bool backwards = text.starts_with('-');
  const std::optional<int> length = table.measure.read(text.substr(backwards ? 1 : 0));
  if (!length || *length % slide_step != 0) {
    entry["length"].fault("'length' must be inches to one decimal place, such as \"6.5\"");
  }
  return {.from = read_point(entry["from"].required(), table).value_or(Place{}),
          .length = static_cast<std::int16_t>(length.value_or(0) * (backwards ? -1 : 1)),
          .heading = read_facing(entry["facing"].required(), Facings::degrees, Heading::north)};
}

void read_column(const Entry& entry, Setup& setup) {
  entry.allow({"units", "trail"});
  const Battle battle(setup);
  const std::vector<Entry> units = entry["units"].items();
  const std::vector<Entry> trail = entry["trail"].items();
  Column column;
  if (units.size() < 2 || units.size() > column.units.size() || trail.empty() ||
      trail.size() > column.trail.size()) {
    entry.fault("a column needs two or three 'units', and a 'trail' of one to eight stretches");
    return;
  }
  for (std::size_t rank = 0; rank < units.size(); ++rank) {
    const int number = units[rank].number(1, static_cast<int>(setup.muster.size()), 0);
    if (number == 0) return;
    column.units[rank] = static_cast<PieceId>(number - 1);
  }
  const auto command = std::ranges::find_if(setup.commands, [&](const Command& each) {
    return each.column >= 0 && (column.members() - (each.units & battle.present)).empty();
  });
  if (command == setup.commands.end() ||
      std::cmp_not_equal(column.members().size(), units.size())) {
    entry.fault("a column's units must be on the table, and of one command with 'column = true'");
    return;
  }
  for (const Entry& stretch : trail) {
    column.trail[column.stretches++] = read_stretch(stretch, *setup.table);
    if (column.stretches > 1 && column.trail[column.stretches - 1U].length < 0) {
      stretch.fault("only the first stretch of a trail can have a negative length");
    }
  }
  Column& slot = setup.opening.columns[static_cast<std::size_t>(command->column)];
  if (slot.size() > 0) entry.fault(fmt::format("'{}' forms two columns", command->name));
  check_stations(entry, column, battle);
  slot = column;
}

void form_column(const Entry& entry, const Command& command, Setup& setup) {
  const Battle battle(setup);
  std::vector<PieceId> units;
  for (const PieceId unit : command.units & battle.present) units.push_back(unit);
  if (units.size() < 2) return;
  const Column column = Column::form(units, battle.pose(units[0]));
  check_stations(entry, column, battle);
  setup.opening.columns[static_cast<std::size_t>(command.column)] = column;
}

std::string write_column(const Column& column, const TableMap& table) {
  std::string units;
  for (std::size_t rank = 0; rank < column.size(); ++rank) {
    units += fmt::format(", {}", index(column.units[rank]) + 1);
  }
  std::string trail;
  for (const Stretch& stretch : std::span(column.trail).first(column.stretches)) {
    trail += fmt::format(", {{ from = \"{}\", facing = {}, length = \"{}\" }}",
                         table.name(stretch.from), facing_number(stretch.heading, Facings::degrees),
                         table.measure.number(stretch.length));
  }
  return fmt::format("  {{ units = [{}], trail = [{}] }},\n", units.substr(2), trail.substr(2));
}

}  // namespace

std::vector<Entry> read_commands(const Entry& list, Setup& setup) {
  std::vector<Entry> entries;
  int columns = 0;
  for (const Entry& entry : list.items()) {
    if (entries.size() == max_pieces) {
      entry.fault(fmt::format("too many commands: the limit is {}", max_pieces));
      break;
    }
    entry.allow({"name", "side", "prefix", "column"});
    Command command{.name = read_name(entry["name"].required()),
                    .side = read_side(entry["side"].required(), setup.words).value_or(Side::first),
                    .prefix = read_prefix(entry["prefix"].required(), centre)};
    if (entry["name"].is_text() && command.name.empty()) entry.fault("a command needs a name");
    if (find_command(setup, command.side, command.name) >= 0) {
      entry.fault(fmt::format("the command '{}' is defined twice", command.name));
    }
    if (entry["column"].flag()) command.column = columns++;
    if (command.column == static_cast<int>(max_columns)) {
      entry["column"].fault(fmt::format("too many columns: the limit is {}", max_columns));
    }
    setup.commands.push_back(std::move(command));
    entries.push_back(entry);
  }
  return entries;
}

void read_allegiance(const Entry& entry, Place at, Setup& setup, Muster& muster) {
  const Sections prefix = read_prefix(entry["prefix"], third_of(setup, muster.side, at));
  if (muster.leader) {
    muster.prefix = prefix;
  } else if (!entry["command"]) {
    muster.command = enrol(setup, standing_command(setup, muster.side, prefix));
  } else if (entry["prefix"]) {
    entry["prefix"].fault(
        "a unit takes its command's prefix: give 'command' or 'prefix', not both");
  } else {
    muster.command = read_command_name(entry["command"], muster.side, setup);
  }
}

void read_columns(const Entry& list, const std::vector<Entry>& commands, Setup& setup) {
  for (std::size_t at = 0; at < commands.size(); ++at) {
    const Command& command = setup.commands[at];
    if (command.column >= 0 && check_members(commands[at], command, setup) && !list) {
      form_column(commands[at], command, setup);
    }
  }
  for (const Entry& entry : list.items()) read_column(entry, setup);
}

std::string write_commands(const Setup& setup) {
  std::string text;
  for (const Command& command : setup.commands) {
    text += fmt::format("\n[[command]]\nname = {}\nside = {}\nprefix = \"{}\"\n{}",
                        toml_string(command.name),
                        toml_string(setup.words.sides[index(command.side)].name),
                        word_for(command.prefix), command.column >= 0 ? "column = true\n" : "");
  }
  return text;
}

std::string write_allegiance(const Setup& setup, const Muster& muster) {
  if (muster.leader) return fmt::format(", prefix = \"{}\"", word_for(muster.prefix));
  return ", command = " +
         toml_string(setup.commands[static_cast<std::size_t>(muster.command)].name);
}

std::string write_columns(const Battle& battle) {
  if (battle.setup().columns == 0) return "";
  std::string text = "columns = [\n";
  for (const Column& column : battle.columns) {
    if (column.size() > 0) text += write_column(column, *battle.setup().table);
  }
  return text + "]\n";
}

}  // namespace acies::cards
