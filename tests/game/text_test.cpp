#include "core/game/text.hpp"

#include <array>

#include <doctest/doctest.h>

namespace acies {

using namespace std::string_view_literals;

TEST_SUITE_BEGIN("text");

TEST_CASE("every usual encoding gives the same UTF-8") {
  constexpr auto expected = "Aé€\n"sv;
  CHECK(decode_text(expected) == expected);
  CHECK(decode_text("\xef\xbb\xbf"
                    "Aé€\r\n") == expected);
  CHECK(decode_text("A\xe9\x80\r") == expected);
  CHECK(decode_text("Aé\x80\n") == expected);
  CHECK(decode_text("\xff\xfe\x41\0\xe9\0\xac\x20\r\0\n\0"sv) == expected);
  CHECK(decode_text("\xfe\xff\0\x41\0\xe9\x20\xac\0\n"sv) == expected);
  CHECK(decode_text("\x41\0\xe9\0\xac\x20\n\0"sv) == expected);
}

TEST_CASE("UTF-16 pairs are joined, and broken ones are marked") {
  CHECK(decode_text("\xff\xfe\x3d\xd8\x18\xdc"sv) == "\U0001f418");
  CHECK(decode_text("\xff\xfe\x3d\xd8\x41\0"sv) == "\ufffdA");
  CHECK(decode_text("\xff\xfe\x41\0\x41"sv) == "A\ufffd");
}

TEST_CASE("ill-formed UTF-8 never comes through") {
  CHECK(decode_text("\xc0\xaf") == "À¯");
  CHECK(decode_text("\xed\xa0\x80") == "í\u00a0€");
  CHECK(decode_text("\xe2\x82") == "â‚");
}

TEST_CASE("line numbers survive every kind of line end") {
  CHECK(decode_text("a\r\n\r\nb\r\rc\r\r\nd") == "a\n\nb\n\nc\nd");
}

TEST_CASE("folding ignores case and the kind of gap") {
  CHECK(fold("Heavy  Foot ") == "heavy-foot");
  CHECK(fold("\tHEAVY_-foot\r\n") == "heavy-foot");
  CHECK(fold("heavy\u00a0foot") == "heavy-foot");
  CHECK(fold(" - ").empty());
  CHECK(fold("ÉDUENS × Ça") == "éduens-×-ça");
  CHECK(fold("Chief’s\u200b men–at–arms") == "chief's-men-at-arms");
}

TEST_CASE("a suggestion is made only for a near word") {
  constexpr std::array known{"archers"sv, "heavy foot"sv, "heavy horse"sv, "list"sv};
  CHECK(suggestion("Heavy Fot", known) == "; did you mean 'heavy foot'?");
  CHECK(suggestion("lsit", known) == "; did you mean 'list'?");
  CHECK(suggestion("arch", known) == "; did you mean 'archers'?");
  CHECK(suggestion("tanks", known).empty());
  CHECK(suggestion("", known).empty());
}

TEST_SUITE_END();

}  // namespace acies
