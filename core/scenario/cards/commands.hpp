// The `[[command]]` tables of a battle on the table, and the columns that some of them form.
#pragma once

#include <string>
#include <vector>

#include "core/rules/cards/battle.hpp"
#include "core/scenario/entry.hpp"

namespace acies::cards {

/// Gives back each command's entry. The sides must have been read.
std::vector<Entry> read_commands(const Entry& list, Setup& setup);
/// Reads a unit's `command` or a leader's `prefix`. One that has neither goes by where it stands.
void read_allegiance(const Entry& entry, Place at, Setup& setup, Muster& muster);
/// Forms the columns as `[position]` gives them, or else straight, once the setup is complete.
void read_columns(const Entry& list, const std::vector<Entry>& commands, Setup& setup);

std::string write_commands(const Setup& setup);
/// Keys for a piece, each after a comma.
std::string write_allegiance(const Setup& setup, const Muster& muster);
/// A line for `[position]`, or nothing if the battle never had a column.
std::string write_columns(const Battle& battle);

}  // namespace acies::cards
