// The built-in language files, their code pages, and language files of the user's own.

#include "judge/base/settings.hpp"
#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::language_files {

using ::testing::HasSubstr;

class Languages : public Cli {
 protected:
  Json score(const std::string& file, std::string_view code) const {
    return report({"score", write(file, code)});
  }

  // Judges an entry on one case, whose answer is 4.
  Json judge(const std::string& file, std::string_view code, const Words& options = {}) const {
    fs::create_directories(path("one"));
    write("one/a.in", std::string("|") + std::string(20, ' ') + "|\n|" + std::string(20, ' ') +
                          "|\n" + std::string(22, '-') + "\n4\n");
    return report(
        joined({"judge", "bagatelle", write(file, code), "--tests", "one", "--no-guess"}, options));
  }

  void add_language(const std::string& id, std::string_view settings) const {
    fs::create_directories(path("golfjudge/languages"));
    write("golfjudge/languages/" + id + ".toml", settings);
  }
};

Words built_in_ids() {
  Words ids;
  for (const fs::path& file : files_in(GOLFJUDGE_SOURCE_DIR "/judge/languages", true)) {
    if (file.filename() != "language.toml") continue;
    const Settings settings = Settings::read(file);
    if (settings.has("self_test") || settings.has("like"))
      ids.push_back(file.parent_path().filename());
  }
  return ids;
}

class EachLanguage : public Cli, public ::testing::WithParamInterface<std::string> {};

// testdata/language-tests has tasks as TASK.txt, and entries as ID/VERDICT/TASK[_REMARK].EXTENSION.
TEST_P(EachLanguage, GivesItsRightAndWrongEntriesTheirVerdicts) {
  const Json result = report({"doctor", GetParam()})["languages"][0];
  const std::string message = result.at("message");
  const fs::path tasks = testdata() / "language-tests";
  for (const char* verdict : {"accepted", "wrong_answer"})
    EXPECT_FALSE(files_in(tasks / GetParam() / verdict).empty()) << verdict;
  if (result.at("state") == "missing") {
    EXPECT_THAT(message,
                ::testing::ContainsRegex("is on PATH\\. .+ Name another with --interpreter"));
    GTEST_SKIP() << "its interpreter is missing";
  }
  ASSERT_EQ(result.at("state"), "works") << message;
  for (const fs::path& folder : fs::directory_iterator(tasks / GetParam())) {
    for (const fs::path& entry : files_in(folder)) {
      if (entry.extension() == ".toml") continue;
      const std::string name = entry.stem();
      const Json found =
          report({"judge", tasks / (name.substr(0, name.find('_')) + ".txt"), entry});
      EXPECT_EQ(found["verdict"], folder.filename().string())
          << entry << found.value("message", "");
      EXPECT_EQ(found["language"], GetParam()) << entry;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, EachLanguage, ::testing::ValuesIn(built_in_ids()),
                         [](const auto& id) {
                           return replace_all(replace_all(id.param, "-", "_"), ".", "_");
                         });

TEST_F(Languages, AreKnownByTheirHeadings) {
  const std::map<std::string, std::string> ids{{"Wolfram Language (Mathematica)", "mathematica"},
                                               {"APL (Dyalog Classic)", "apl"},
                                               {"Dyalog APL", "apl"},
                                               {"GNU AWK", "awk"},
                                               {"05AB1E", "05ab1e"},
                                               {"Jelly", "jelly"},
                                               {"GolfScript", "golfscript"},
                                               {"Java (OpenJDK 8)", "java"},
                                               {"JavaScript (ES6)", "javascript"},
                                               {"PHP 7.4", "php"},
                                               {"Lua 5.3", "lua"},
                                               {"Rust", "rust"}};
  for (const auto& [heading, id] : ids) {
    EXPECT_EQ(score("post.md", "# " + heading + ", 1 byte\n\n    1\n").at("language"), id);
  }
}

TEST_F(Languages, CountEachCharacterOfACodePageAsOneByte) {
  const std::map<std::string, std::string> entries{
      {"a.jelly", "ƓḤ\n¶”"}, {"a.abe", "ǝ₆\nλÿ"}, {"a.cl", "Ｉ⊗Ｎ¶é"}, {"a.apl", "⎕←⊢⍣⍸"}};
  for (const auto& [file, code] : entries) {
    const Json result = score(file, code);
    EXPECT_EQ(result.at("bytes"), 5) << file;
    EXPECT_EQ(result.at("notes"), Json::array()) << file;
  }
}

TEST_F(Languages, CountUtf8WhenACharacterIsOffThePage) {
  for (const char* file : {"a.jelly", "a.abe", "a.apl"}) {
    const Json result = score(file, "×😀");
    EXPECT_EQ(result.at("bytes"), 6) << file;
    EXPECT_EQ(result.at("chars"), 2) << file;
    EXPECT_THAT(result.at("notes").dump(), HasSubstr("character 2, '😀' (U+1F600)"));
  }
}

TEST_F(Languages, PriceCharactersOffCharcoalsPage) {
  EXPECT_EQ(score("a.cl", "ＰĀ").at("bytes"), 4);
  EXPECT_EQ(score("a.cl", "Ｐ\u407F").at("bytes"), 4);
  EXPECT_EQ(score("a.cl", "Ｐ\u4080").at("bytes"), 5);
  EXPECT_EQ(score("a.cl", "Ｐ😀").at("bytes"), 5);
}

TEST_F(Languages, ReadFilesSavedInTheCodePage) {
  const std::map<std::string, std::pair<std::string, std::string>> entries{
      {"a.jelly", {"\x93\xAF\x7F\xFF", "ƓḤ¶”"}},    {"ends.jelly", {"\x0D\x0A\xAF\x0A", "Æ½Ḥ½"}},
      {"mark.jelly", {"\xFF\xFE\xAF\xAF", "”“ḤḤ"}}, {"a.abe", {"I\xB7\x01\xFF", "I·ʒÿ"}},
      {"a.cl", {"\x0A\xC9\x9E\xCE", "¶Ｉ⊗Ｎ"}},     {"a.apl", {"\xFD\xF5\x31\xFF", "⎕←1⍣"}}};
  for (const auto& [file, code] : entries) {
    const Json result = judge(file, code.first, {"--interpreter", "./absent"});
    EXPECT_EQ(result.at("code"), code.second);
    EXPECT_EQ(result.at("bytes"), 4) << file;
  }
}

TEST_F(Languages, GiveVerboseCharcoalNoScore) {
  const auto bytes = [&](const std::string& flag) {
    return judge("a.cl", "Print(4);", {"--interpreter", "./absent", "--flags=" + flag})["bytes"];
  };
  for (const char* flag : {"-v", "-vl", "-lv", "--verbose"})
    EXPECT_EQ(bytes(flag), nullptr) << flag;
  for (const char* flag : {"-l", "--canvasstep"}) EXPECT_EQ(bytes(flag), 9) << flag;
}

TEST_F(Languages, GiveTheScoreAndAHintWhenTheInterpreterIsMissing) {
  if (has_language("jelly")) GTEST_SKIP() << "Jelly is installed";
  const Finished run = golfjudge({"judge", "bagatelle", write("a.jelly", "ƓḤ")});
  EXPECT_EQ(run.code, 3);
  for (const char* part : {"unavailable", "2 bytes", "DennisMitchell/jellylanguage"}) {
    EXPECT_THAT(run.out, HasSubstr(part));
  }
}

TEST_F(Languages, FindJavasMainInAnyClass) {
  if (!has_language("java")) GTEST_SKIP() << "Java is missing";
  const Json nested = judge("a.java",
                            "package p;class H{}public class Z{interface $ {static void "
                            "main(String[]a){System.out.print(\"é..é\".length());}}}");
  EXPECT_EQ(nested.at("verdict"), "accepted") << nested;
  const Json broken = judge("a.java", "class A{int x=y;}");
  EXPECT_EQ(broken.at("verdict"), "compile_error");
  EXPECT_THAT(broken.dump(), HasSubstr("cannot find symbol"));
}

TEST_F(Languages, RunPhpAsGolfersDo) {
  if (!has_language("php")) GTEST_SKIP() << "PHP is missing";
  EXPECT_EQ(judge("a.php", "<?echo$unset+4;").at("verdict"), "accepted");
  EXPECT_EQ(judge("a.php", "echo 4;", {"--flags=-r"}).at("verdict"), "accepted");
  EXPECT_EQ(judge("a.php", "if($argn==4)echo$argn;", {"--flags=-nR"}).at("verdict"), "accepted");
  EXPECT_EQ(judge("a.php", "<?=$argv[2];", {"--argv", "-x {throws}"}).at("verdict"), "accepted");
}

const std::string own_language = R"toml(format = 1
name = "Shell Game"
extensions = ["game"]
programs = ["sh"]
[self_test]
code = "read n; echo $((n * 2))"
input = "21"
output = "42"
)toml";

TEST_F(Languages, IncludeTheUsersOwn) {
  add_language("game", own_language);
  EXPECT_EQ(report({"doctor", "game"})["languages"][0]["state"], "works");
  const Json result = judge("a.game", "tail -n1");
  EXPECT_EQ(result.at("verdict"), "accepted");
  EXPECT_EQ(result.at("language_name"), "Shell Game");
}

TEST_F(Languages, LetTheUsersFileReplaceABuiltInOne) {
  add_language("jelly", "\xEF\xBB\xBF" + replace_all(own_language, "\n", "\r\n"));
  EXPECT_EQ(judge("a.txt", "echo 4", {"--lang", "jelly"}).at("verdict"), "accepted");
}

TEST_F(Languages, LetAUsersDialectUseTheWrappersOfItsOriginal) {
  add_language("snake", "like = 'python3'\nextensions = ['.snake']\n[function]\ntrue = '7'");
  write("tests.txt", "true -> 8\nfalse -> 1\n");
  const Json result = report({"judge", "tests.txt", write("a.snake", "lambda b:b+1")});
  EXPECT_EQ(result.at("verdict"), "accepted") << result;
  EXPECT_EQ(result.at("language_name"), "snake");
  EXPECT_EQ(score("a.py", "1").at("language"), "python3");
}

TEST_F(Languages, LetTheUserChangeOneKeyOfABuiltInOneAndNotOfItsDialects) {
  add_language("octave", "like = 'octave'\nunscored = 'it is a secret'");
  EXPECT_EQ(score("a.m", "1").at("language"), "octave");
  EXPECT_EQ(score("a.m", "1").at("bytes"), nullptr);
  EXPECT_EQ(report({"score", "a.m", "--lang", "matlab"}).at("bytes"), 1);
}

TEST_F(Languages, NameTheFaultInAUsersFile) {
  const std::map<std::string, std::string> faults{
      {"like = 'pithon'", "'like' takes the id of a built-in language"},
      {replace_all(own_language, "programs", "progams"), "'programs'"},
      {replace_all(own_language, "format = 1", "format = 2"), "newer"},
      {own_language + "[code_page]\ncharacters = ['abc']", "256 characters, not 3"}};
  for (const auto& [settings, complaint] : faults) {
    add_language("game", settings);
    const Finished run = golfjudge({"score", write("a.game", "echo")});
    EXPECT_EQ(run.code, 2);
    EXPECT_THAT(run.err, HasSubstr("game.toml"));
    EXPECT_THAT(run.err, HasSubstr(complaint));
  }
}

TEST_F(Languages, ScorePublishedEntriesAsTheirPostsDo) {
  if (!fs::exists(shared("published-entries"))) GTEST_SKIP() << "the entries are not here";
  const std::map<std::string, int> scores{
      {"bagatelle.rb", 97}, {"bagatelle.py", 159}, {"bagatelle.gs", 59}, {"robozzle.js", 264},
      {"robozzle.pl", 574}, {"robozzle.apl", 233}, {"knight.wl", 151},   {"mirror.cl", 55}};
  for (const auto& [file, bytes] : scores) {
    EXPECT_EQ(report({"score", shared("published-entries/" + file)}).at("bytes"), bytes) << file;
  }
}

}  // namespace golfjudge::test::language_files
