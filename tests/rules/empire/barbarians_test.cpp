// The barbarian phase, the optional rules, and a whole turn.
#include <span>

#include <fmt/format.h>

#include "tests/rules/empire/reign.hpp"

namespace acies::empire_trial {
namespace {

/// Far from every fight, so that the game goes on.
const std::string thrace = "friendly = ['Thrace']; talents = 0;";

/// Berbers are about to come by land to Mauretania, which is Roman.
Reign by_land(int armies, const std::string& position, const std::string& rest = "") {
  return Reign("friendly = ['Mauretania', 'Carthage', 'Rome'];" + position +
                   (position.contains("talents") ? "" : "; talents = 0"),
               wave("Berber", armies) + rest);
}

/// They are about to come through Mauretania, and by sea to Hispania.
Reign by_sea(int armies, const std::string& position, const std::string& rest = "") {
  return Reign(
      "friendly = ['Hispania', 'Thrace']; uncivilised = ['Mauretania', 'Carthage']; talents = 0;" +
          position,
      wave("Berber", armies) + rest);
}

TEST_CASE("EM-17 A province without a settled army is open, whoever has it") {
  const std::string held = "uncivilised = ['Egypt']; talents = 0;";
  CHECK(Reign(held + "friendly = ['Rome']", wave("Arabia", 1)).play("end").route() == "Palestine");
  CHECK(Reign(held + "friendly = ['Palestine']", wave("Arabia", 1)).play("end").route() ==
        "Palestine");
}

TEST_CASE("EM-18 The higher die is the main wave, and waves of one homeland join") {
  const Reign reign = Reign(thrace + "turn = 4").play("end");
  const auto waves = [&](const std::string& dice) { return reign.after(dice).roll_on().waves(); };
  CHECK(waves("2 5 1") == "Steppe 5 uncivilised, Nord 2 uncivilised");
  CHECK(waves("5 2 4") == "Steppe 5 uncivilised, Parthia 2 civilised");
  CHECK(waves("3 3 5") == "Steppe 3 uncivilised, Arabia 3 civilised");
  CHECK(waves("1 2 6") == "Steppe 2 uncivilised, Berber 1 uncivilised");
  CHECK(waves("1 2 2") == "Steppe 3 uncivilised");
  CHECK(waves("6 6 3") == "Steppe 12 uncivilised");
  CHECK(reign.after("2 1 1 1 1").route() == "Moesia Dacia Germania");
}

TEST_CASE("EM-19 A stack passes through held provinces, and leaves nothing at home") {
  Reign reign(
      thrace + "cities = ['Mauretania']; civilised = ['Mauretania']; uncivilised = ['Hispania']",
      wave("Berber", 2));
  CHECK(reign.play("end 1").route() == "Mauretania Carthage Cyrene");
  CHECK(reign.due() == "next");
  CHECK(reign.at("Mauretania") == "hostile city civilised");
  CHECK(reign.all("uncivilised") == "Carthage Cyrene Hispania");
}

TEST_CASE("EM-20 A die chooses among two, three or four links in alphabetical order") {
  const auto routes = [](const Reign& reign, int faces) {
    std::string list;
    for (int face = 1; face <= faces; ++face) {
      const std::string route = reign.after(std::to_string(face)).route();
      list += route.substr(route.rfind(' ') + 1) + ' ';
    }
    return list;
  };
  // Legions and cities neither draw a stack nor deter it.
  const Reign two("friendly = ['Egypt']; cities = ['Egypt']; legions = { Egypt = 9 }; talents = 0",
                  wave("Arabia", 1));
  CHECK(routes(two.after("end"), 6) == "Egypt Egypt Egypt Palestine Palestine Palestine ");
  const Reign north = Reign(thrace, wave("Nord", 3)).play("end");
  CHECK(routes(north.after("1"), 6) == "Britain Britain Gaul Gaul Rhaetia Rhaetia ");
  CHECK(routes(north.after("6"), 4) == "Belgica Dacia Illyria Theiss ");
  CHECK(north.after("6 5 6 5").route() == "Germania Rhaetia");
  CHECK(north.after("6 5 6 5 2").route() == "Germania Rhaetia Dacia");
}

TEST_CASE("EM-20 A stack makes for the nearest open province, doubles back, and disperses") {
  Reign back("friendly = ['Britain']; talents = 0" + all_held_but("Britain Theiss"),
             wave("Nord", 5));
  CHECK(back.play("end 4").route() == "Germania Rhaetia Theiss Rhaetia Belgica Britain");
  CHECK(back.due() == "over");
  // The Steppe is as short a way from Moesia to Theiss as Dacia is, but it is Wild.
  Reign round(thrace + all_held_but("Moesia Theiss Thrace"), wave("Steppe", 2));
  CHECK(round.play("end 1").route() == "Moesia Dacia Theiss");
  CHECK(round.due() == "next");
}

TEST_CASE("EM-21 Only a last link by sea takes 1 off the defence dice") {
  const Reign legion = by_sea(1, "legions = { Hispania = 1 }").play("end");
  CHECK(legion.after("1").at("Hispania") == "friendly 1");
  CHECK(legion.after("4").at("Hispania") == "friendly 1");
  CHECK(legion.after("5").at("Hispania") == "hostile uncivilised");
  const Reign city = by_sea(2, "cities = ['Hispania']").play("end");
  CHECK(city.after("1 2").at("Hispania") == "friendly city");
  CHECK(city.after("2 3").at("Hispania") == "hostile uncivilised");
  Reign inland("friendly = ['Gaul']; legions = { Gaul = 1 }; talents = 0" + all_held_but("Gaul"),
               wave("Berber", 1));
  CHECK(inland.play("end 4").route() == "Mauretania Hispania Gaul");
  CHECK(inland.at("Gaul") == "hostile uncivilised");
}

TEST_CASE("EM-22 Legions and armies kill each other one die at a time, with no help") {
  const Reign reign = by_land(3, "legions = { Mauretania = 3, Carthage = 5 }").play("end");
  CHECK(reign.after("4 1 5 2").due() == "die");
  CHECK(reign.after("4 1 5 2 3").at("Mauretania") == "friendly 1");
  CHECK(reign.after("4 1 5 2 6").at("Mauretania") == "hostile uncivilised");
  CHECK(reign.after("4 1 5 2 6").at("Carthage") == "friendly 5");
}

TEST_CASE("EM-23 A city, hostile or not, kills on a 1, and the capital on a 2") {
  const Reign reign =
      by_land(2, "cities = ['Mauretania']; legions = { Mauretania = 1 }").play("end 4");
  CHECK(reign.after("1 1").at("Mauretania") == "friendly city");
  CHECK(reign.after("1 2").at("Mauretania") == "hostile uncivilised");
  const Reign hostile = Reign(thrace + "cities = ['Mauretania']", wave("Berber", 1)).play("end");
  CHECK(hostile.after("1").at("Mauretania") == "hostile city");
  CHECK(hostile.after("2").at("Mauretania") == "hostile uncivilised");
  // The 4 sends them by Hispania, and so by land.
  const Reign walls =
      Reign("friendly = ['Rome']; cities = ['Rome']; talents = 0" + all_held_but("Rome"),
            wave("Berber", 2))
          .play("end 4");
  CHECK(walls.after("1 2").at("Rome") == "friendly capital");
  CHECK(walls.after("2 3").at("Rome") == "hostile uncivilised");
}

TEST_CASE("EM-24 The winners settle one army and march on, and only the uncivilised sack") {
  const std::string position =
      "friendly = ['Mauretania', 'Carthage', 'Rome']; cities = ['Mauretania']; talents = 0";
  const Reign sacked = Reign(position, wave("Berber", 2)).play("end 2 1");
  CHECK(sacked.at("Mauretania") == "hostile uncivilised");
  CHECK(sacked.at("Carthage") == "hostile uncivilised");
  CHECK(sacked.due() == "next");
  const Reign spared = Reign(position, wave("Berber", 2, true)).play("end 2 1");
  CHECK(spared.at("Mauretania") == "hostile city civilised");
  CHECK(spared.at("Carthage") == "hostile civilised");
  CHECK(Reign(position, wave("Berber", 1)).play("end 1").at("Mauretania") == "friendly city");
}

TEST_CASE("EM-34 Options start off, mix in any scenario, and are named at the end") {
  const Reign plain = Reign::shipped("justinian").play("5 4");
  CHECK(plain.due() == "action");
  CHECK(plain.all("emperor") == "");
  for (const char* word : {"donative", "bribe:illyria", "crown:thrace"})
    CHECK_FALSE(plain.can(word));
  CHECK_FALSE(plain.after("end").roll_on().verdict().contains("donatives"));

  Reign all = Reign::shipped("justinian",
                             options("emperor skilled_general donatives bribery steadier_waves"));
  all.play("5 4 1 donative bribe:illyria emperor:rhodes raise:asia");
  CHECK(all.talents() == 2);
  CHECK(all.view().campaign.value().years.back().par ==
        plain.view().campaign.value().years.back().par);
  all.play("end").roll_on();
  for (const char* name : {"emperor", "general", "donatives", "bribery", "steadier"})
    CHECK(all.verdict().contains(name));
}

const std::string emperor = options("emperor");

TEST_CASE(
    "EM-35 The Emperor starts in the capital, costs a talent, and marches but never attacks") {
  Reign reign = Reign::shipped("empire", emperor + lull).play("5 4");
  CHECK(reign.at("Rome") == "friendly capital emperor");
  CHECK(reign.talents() == 4);
  CHECK_FALSE(reign.can("attack:rome/sicily"));
  CHECK_FALSE(reign.can("emperor:sicily"));
  CHECK_FALSE(reign.can("crown:rome"));
  reign.play("raise:rome attack:rome/sicily 1 attack:sicily/carthage 1 emperor:carthage");
  CHECK(reign.all("emperor") == "Carthage");
  CHECK(reign.play("end 5 4").talents() == 9);
  const Reign late = Reign::shipped("byzantium", emperor).play("5 4");
  CHECK(late.all("emperor") == "Thrace");
  CHECK(late.talents() == 1);
}

TEST_CASE("EM-35 He fights between the legions and the city, and may flee and be caught again") {
  const Reign reign =
      by_land(3, "emperor = 'Mauretania'; cities = ['Mauretania']; legions = { Mauretania = 1 }",
              emperor)
          .play("end 6");
  CHECK(reign.after("1 4 2 4 3").at("Mauretania") == "friendly city emperor");
  // Carthage is his one friendly neighbour. The city falls, and the stack follows him.
  Reign fled = reign.after("5");
  CHECK(fled.all("emperor") == "Carthage");
  CHECK(fled.play("2 1 3 3").at("Carthage") == "friendly emperor");
  CHECK(fled.due() == "next");

  Reign choice(
      "friendly = ['Mauretania', 'Carthage', 'Hispania', 'Rome']; emperor = 'Mauretania'; talents "
      "= 0",
      wave("Berber", 1) + emperor);
  CHECK(choice.play("end 5").due() == "flee");
  CHECK_FALSE(choice.can("flee:rome"));
  CHECK(choice.play("flee:hispania").all("emperor") == "Hispania");
  CHECK(choice.at("Mauretania") == "hostile uncivilised");

  // From the sea a 4 kills and a 5 does nothing. A 6 is flight, with nowhere to go.
  const Reign shore = by_sea(1, "emperor = 'Hispania'", emperor).play("end");
  CHECK(shore.after("5 4").at("Hispania") == "friendly emperor");
  CHECK(shore.after("6").all("emperor") == "");
}

TEST_CASE("EM-35 His death halves the legions, and none is raised until another is crowned") {
  Reign reign(
      "friendly = ['Mauretania', 'Rome', 'Gaul', 'Asia']; emperor = 'Mauretania'; talents = 0; "
      "cities = ['Mauretania'];"
      "legions = { Rome = 1, Gaul = 3, Asia = 4 }",
      wave("Berber", 1) + emperor);
  CHECK(reign.play("end 6").due() == "die");
  CHECK(reign.all("1") == "Rome");
  CHECK(reign.all("2") == "Asia Gaul");
  reign.play("2 5 4");
  CHECK(reign.why_not("raise:rome") == "EM-35");
  CHECK(reign.can("build:gaul"));
  CHECK(reign.can("attack:gaul/britain"));
  CHECK(reign.why_not("crown:gaul") == "EM-35");
  CHECK(reign.why_not("crown:thrace") != "");
  CHECK(reign.play("crown:rome").at("Rome") == "friendly 1 emperor");
  CHECK(reign.play("raise:gaul").talents() == 7);
  CHECK(Reign("friendly = ['Gaul']; emperor = 'none'; talents = 1", emperor).can("crown:gaul"));
  CHECK_FALSE(
      Reign("friendly = ['Rome']; emperor = 'none'; talents = 0", emperor).can("crown:rome"));
}

const std::string general = options("skilled_general");

TEST_CASE("EM-36 A general comes on a 5 or 6, and changes one attack die in his turn") {
  const Reign opening = Reign::shipped("empire", general + lull).play("5 4");
  for (int face = 1; face <= 6; ++face) {
    CHECK(opening.after(fmt::format("{} raise:rome attack:rome/sicily 6", face)).due() ==
          (face >= 5 ? "general" : "action"));
  }
  const Reign ready = opening.after("5 raise:rome raise:rome");
  CHECK(ready.after("attack:rome/sicily 4").due() == "action");
  const Reign used = ready.after("attack:rome/sicily 6 set:4");
  CHECK(used.at("Sicily") == "friendly city 1");
  CHECK(used.after("attack:rome/cisalpine 6").due() == "action");
  const Reign kept = ready.after("attack:rome/sicily 6 keep");
  CHECK(kept.at("Sicily") == "hostile city");
  CHECK(kept.after("attack:rome/sicily 6").due() == "general");
  CHECK(ready.after("end 5 4 1 attack:rome/sicily 6").due() == "action");
}

TEST_CASE("EM-36 He can change a defence die or a route, but no die of the waves or of tribute") {
  CHECK(by_sea(1, "legions = { Hispania = 1 }; general = true", general)
            .play("end 6 set:4")
            .at("Hispania") == "friendly 1");
  const std::string led = thrace + "general = true;";
  CHECK(Reign(led + "cities = ['Mauretania']", wave("Berber", 1) + general)
            .play("end 5 set:1")
            .at("Mauretania") == "hostile city");

  Reign north(led, wave("Nord", 3) + general);
  CHECK(north.play("end 6 keep 5").due() == "die");
  CHECK(north.play("1").due() == "general");
  CHECK_FALSE(north.can("route:germania"));
  CHECK(north.play("route:theiss").route() == "Germania Rhaetia Theiss");

  CHECK(Reign(led, general).play("end 1 1 1").due() == "next");
  CHECK(by_land(2, "talents = 3; general = true; legions = { Mauretania = 1 }",
                options("skilled_general bribery"))
            .play("end tribute 1")
            .due() == "die");
}

TEST_CASE("EM-37 A donative helps every attack of one phase, and no defence") {
  Reign reign(
      "friendly = ['Cisalpine', 'Mauretania']; legions = { Cisalpine = 2, Mauretania = 2 }; "
      "talents = 5;"
      "cities = ['Hispania', 'Rome']; uncivilised = ['Illyria', 'Rome']",
      wave("Berber", 1) + options("donatives"));
  CHECK(reign.play("donative").talents() == 3);
  CHECK(reign.why_not("donative") == "EM-37");
  for (const auto& [target, chance] :
       {std::pair{"gaul", "5/6"}, {"hispania", "5/6"}, {"illyria", "2/3"}, {"rome", "5/9"}})
    CHECK(reign.after(std::string("attack:cisalpine/") + target).chance_friendly(target) == chance);
  CHECK(reign.play("end 4 3").at("Mauretania") == "friendly 1");
  CHECK(reign.play("5 4").after("attack:cisalpine/illyria").chance_friendly("Illyria") == "1/2");
  CHECK(reign.can("donative"));
  CHECK_FALSE(Reign("friendly = ['Rome']; talents = 1", options("donatives")).can("donative"));
}

const std::string bribery = options("bribery");

TEST_CASE("EM-38 Two talents buy a held province next to a friendly one") {
  Reign reign(
      "friendly = ['Rome']; talents = 5; cities = ['Sicily']; civilised = ['Sicily']; uncivilised "
      "= ['Carthage', 'Cyrene']",
      bribery);
  CHECK(reign.why_not("bribe:carthage") == "EM-38");
  CHECK(reign.why_not("bribe:cisalpine") == "EM-38");
  CHECK(reign.play("bribe:sicily").at("Sicily") == "friendly city");
  CHECK(reign.play("bribe:carthage").at("Carthage") == "friendly");
  CHECK(reign.talents() == 1);
  CHECK(reign.why_not("bribe:cyrene") == "EM-38");
}

TEST_CASE("EM-38 Once a turn, three unspent talents send a die's worth of armies home") {
  const Reign reign = by_land(4, "talents = 6", bribery).play("end");
  CHECK(reign.due() == "tribute");
  CHECK(reign.after("tribute").talents() == 3);
  for (const std::string die : {"4", "6"})
    CHECK(reign.after("tribute " + die).all("friendly") == "Carthage Mauretania Rome");
  // Two are left: one for Mauretania, and one for Carthage, where nothing is asked.
  CHECK(reign.after("tribute 2 1").all("friendly") == "Rome");
  CHECK(reign.after("fight 1").due() == "tribute");
  CHECK(by_land(1, "talents = 2", bribery).play("end").due() == "next");
  CHECK(Reign("friendly = ['Rome']; talents = 6", wave("Berber", 1) + bribery).play("end").due() ==
        "next");
}

TEST_CASE("EM-39 One die sizes both steadier waves, except for Justinian") {
  const Reign reign = Reign(thrace, options("steadier_waves")).play("end");
  int face = 0;
  for (const int armies : {6, 5, 5, 4, 4, 3}) {
    CHECK(reign.after(fmt::format("{} 1", ++face)).roll_on().waves() ==
          fmt::format("Berber {} civilised, Nord {} uncivilised", armies, armies - 2));
  }
  CHECK(Reign::shipped("justinian", options("steadier_waves")).play("5 4 end").waves() ==
        Reign::shipped("justinian").play("5 4 end").waves());
}

TEST_CASE("EM-41 The manual's chances of holding a province are exact") {
  const auto rows = manual_rows("EM-41");
  REQUIRE(rows.size() == 9);
  for (const auto& row : std::span(rows).subspan(1)) {
    const bool capital = row[2] == "The capital";
    const std::string province = capital ? "Rome" : (row[3] == "Sea" ? "Hispania" : "Mauretania");
    Reign reign(
        fmt::format("friendly = ['{0}']; legions = {{ {0} = {1} }}; cities = [{2}]; talents = 0{3}",
                    province, row[1], row[2] == "No" ? "" : "'" + province + "'",
                    all_held_but(province)),
        wave("Berber", std::stoi(row[0])));
    // The 1 sends them to Rome by way of Sicily.
    CHECK(reign.play(capital ? "end 1" : "end").chance_friendly(province) == row[4]);
  }
}

TEST_CASE("EM-42 A whole first turn") {
  Reign reign = Reign::shipped("empire");
  const std::string cities = reign.all("city");
  CHECK(reign.play("5 4").all("city") == cities);
  reign.play("raise:rome raise:rome raise:rome raise:rome raise:rome");
  CHECK(reign.talents() == 0);
  CHECK(reign.play("attack:rome/sicily 2 attack:sicily/carthage 5").all("friendly") ==
        "Rome Sicily");
  reign.play("move:rome/sicily attack:sicily/carthage 4 attack:rome/cisalpine 1");
  CHECK(reign.all("1") == "Carthage Cisalpine");

  CHECK(reign.play("end 2 4 5").at("Mauretania") == "hostile civilised");
  CHECK(reign.play("2 3").at("Carthage") == "friendly city 1");
  CHECK(reign.play("5").at("Carthage") == "friendly city");
  CHECK(reign.play("4").at("Carthage") == "hostile city civilised");
  CHECK(reign.play("6 2").at("Sicily") == "friendly city");
  CHECK(reign.play("1 3").at("Egypt") == "hostile city civilised");
  CHECK(reign.play("3").due() == "next");

  CHECK(reign.waves() == "Berber 4 civilised, Arabia 2 civilised");
  CHECK(reign.route() == "Mauretania Carthage Sicily Egypt Cyrene");
  CHECK(reign.all("civilised") == "Carthage Cyrene Egypt Mauretania");
  CHECK(reign.all("friendly") == "Cisalpine Rome Sicily");
  CHECK(reign.all("city") == cities);
  CHECK(reign.at("Rome") == "friendly capital 2");
  CHECK(reign.at("Cisalpine") == "friendly city 1");
  CHECK(reign.points() == 3);
}

}  // namespace
}  // namespace acies::empire_trial
