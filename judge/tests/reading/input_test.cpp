// Files as people really save them, and mistakes in files and on the command line.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::input {

std::string as_utf16(std::string_view ascii, bool big_endian) {
  std::string wide = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : ascii) wide += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return wide;
}

// Forms that differ only in how the text is encoded.
Words encodings_of(const std::string& text) {
  const std::string crlf = replace_all(text, "\n", "\r\n");
  return {crlf, "\xEF\xBB\xBF" + text, as_utf16(crlf, false), as_utf16(text, true),
          text.substr(0, text.size() - 1)};
}

Words untidy_forms_of(const std::string& text) {
  return joined(encodings_of(text), {replace_all(text, "\n", "  \n"), text + "\n \n\n"});
}

class Input : public OneRoom {
 protected:
  void expect_refusal(const Words& arguments, const std::string& cause) const {
    const Finished finished = golfjudge(arguments);
    EXPECT_EQ(finished.code, 2) << shell_join(arguments);
    EXPECT_THAT(finished.err, HasSubstr(cause));
    EXPECT_EQ(finished.out, "");
  }
};

const std::map<std::string, std::string> examples{{"bagatelle", "example-1"},
                                                  {"knight", "example-1"},
                                                  {"mirror", "example-1"},
                                                  {"pallets", "example-a"},
                                                  {"robozzle", "example-1"}};

TEST_F(Input, EntriesGetTheCleanFormOfAnUntidyInput) {
  for (const auto& [challenge, name] : examples) {
    const std::string clean = slurp(testdata() / challenge / "examples" / (name + ".in"));
    Words forms = untidy_forms_of(clean);
    if (challenge != "knight") forms.push_back("\n\n" + clean);
    // A RoboZZle program's case has meaning, but that of the colours has none.
    if (challenge == "robozzle") {
      forms.push_back(lowercase(clean.substr(0, clean.find('_'))) + clean.substr(clean.find('_')));
    }
    for (std::size_t i = 0; i < forms.size(); ++i) {
      write(challenge + "/" + std::to_string(i) + ".in", forms[i]);
    }
    const Json cases = report(
        {"judge", challenge, "--tests", challenge, "--all", "--no-guess", "--", "cat"})["cases"];
    ASSERT_EQ(cases.size(), forms.size());
    for (const Json& one : cases) EXPECT_EQ(one["output"], clean) << challenge << one["name"];
  }
}

TEST_F(Input, LeadingEmptyRowsOfAKnightBoardStayRows) {
  EXPECT_EQ(trim(golfjudge({"solve", "knight"}, "\n\n #\n").out), "1 2");
}

TEST_F(Input, CheckReadsAnUntidyOutputFile) {
  for (const auto& [challenge, name] : examples) {
    const std::string stem = testdata() / challenge / "examples" / name;
    for (const std::string& form : untidy_forms_of(slurp(stem + ".out"))) {
      EXPECT_EQ(golfjudge({"check", challenge, stem + ".in", write("out", form)}).code, 0)
          << challenge << ": " << form;
    }
  }
}

TEST_F(Input, AnEntrysEncodingChangesNeitherItsVerdictNorItsScore) {
  const std::string code = "read b\nuntil [ ${b:0:1} = - ]\ndo read b\ndone\necho 9\n";
  for (const std::string& form : encodings_of(code)) {
    const Json result =
        report({"judge", "bagatelle", write("entry.sh", form), "--case", "example-1"});
    EXPECT_EQ(result["verdict"], "accepted");
    EXPECT_EQ(result["bytes"], code.size() - 1);
  }
}

TEST_F(Input, AnOptionsFileMayBeUntidyAndTheCommandLineWins) {
  const std::string entry = "exit if<>ne'5x4';" + print_small_room;
  for (const std::string& form : untidy_forms_of("stdin = '{w}x{h}'\nstrict_exit = true\n")) {
    write("entry.pl.toml", form);
    EXPECT_EQ(verdict_of(entry), "accepted");
  }
  EXPECT_EQ(verdict_of(entry + "exit 1"), "runtime_error");
  EXPECT_EQ(verdict_of(entry, {"--stdin", "{h}x{w}"}), "wrong_answer");
}

TEST_F(Input, AFaultyOptionsFileIsRefusedWithItsLine) {
  write("entry.pl.toml", "\ntime-limt = 2\n");
  expect_refusal(judging(""),
                 "entry.pl.toml: line 2: unknown key 'time-limt'; did you mean 'time-limit'?");
  write("entry.pl.toml", "\n\ntime-limit = 'soon'\n");
  expect_refusal(judging(""), "line 3: 'time-limit' takes a number");
  write("entry.pl.toml", "lang = perl\n");
  expect_refusal(judging(""), "entry.pl.toml: line 1");
}

TEST_F(Input, ATestFoldersAnswersAreReadAndOneThatIsWrongDecidesNothing) {
  write("room/small.ans", as_utf16(small_room_picture, false));
  write("room/notes.txt", "not a case");
  EXPECT_EQ(verdict_of(print_small_room), "accepted");
  write("room/small.ans", "something else\n");
  EXPECT_EQ(verdict_of(print_small_room), "undecided: reference");
  EXPECT_EQ(verdict_of("say'something else'"), "undecided: reference");
  EXPECT_EQ(verdict_of("say'neither'"), "wrong_answer");
}

TEST_F(Input, AnInvalidInputIsRefusedWithFileAndLine) {
  const std::string empty_row = "|                    |\n";
  const std::vector<std::tuple<std::string, std::string, int>> faults{
      {"bagatelle", empty_row + "|   x                |\n", 2},
      {"bagatelle", empty_row + empty_row + "----------------------\n\n20\n", 5},
      {"knight", "##\n#x\n", 2},
      {"knight", std::string(1001, '#'), 1},
      {"mirror", "\n5 4 0 0 /\n", 2},
      {"mirror", "4001 4 2 0 /\n", 1},
      {"mirror", "99999999999999999999 4 2 0 /\n", 1},
      {"pallets", "3 2\n6\n", 2},
      {"pallets", "101 2\n1\n", 1},
      {"robozzle", "................\n...\n", 2},
      {"robozzle", "", 1}};
  for (const auto& [challenge, text, line] : faults) {
    write("bad/case.in", text);
    const std::string place = "bad/case.in: line " + std::to_string(line);
    expect_refusal({"solve", challenge, "bad/case.in"}, place);
    expect_refusal({"check", challenge, "bad/case.in", "-"}, place);
    expect_refusal({"judge", challenge, "--tests", "bad", "--", "true"}, place);
  }
}

TEST_F(Input, FilesThatCannotBeUsedAreNamed) {
  expect_refusal({"solve", "mirror", "/dev/zero"}, "larger than the limit");
  expect_refusal({"solve", "mirror", "absent.in"}, "absent.in: No such file");
  expect_refusal({"solve", "mirror", "room"}, "room: Is a directory");
  expect_refusal({"judge", "mirror", "absent.py"}, "absent.py: No such file");
  expect_refusal({"judge", "mirror", write("entry.unknown", "1")}, "--lang");
  expect_refusal(judging("", {"--allow-read", "absent"}), "there is no absent");
  fs::remove(path("room/small.in"));
  expect_refusal(judging(""), "has no NAME.in files");
}

TEST_F(Input, AMistypedNameGetsTheNearestRightOne) {
  expect_refusal({"jugde"}, "did you mean 'judge'?");
  expect_refusal({"solve", "robozle"}, "did you mean 'robozzle'?");
  expect_refusal(judging("", {"--time-limt=1"}), "did you mean '--time-limit'?");
  expect_refusal(judging("", {"--lang", "rubby"}), "did you mean 'ruby'?");
  expect_refusal(judging("", {"--case", "smal"}), "did you mean 'small'?");
  expect_refusal(judging("", {"--isolation", "namespace"}), "did you mean 'namespaces'?");
  expect_refusal({"gen", "mirror", "--family", "sqare"}, "did you mean 'square'?");
  expect_refusal({"check", "knight", "a", "b", "--style", "rowcol"}, "did you mean 'row-col'?");
}

TEST_F(Input, BadArgumentsAreRefused) {
  for (const std::string option : {"--jobs=-1", "--jobs=0", "--jobs=2x", "--time-limit=nan",
                                   "--time-limit=0", "--memory-limit=1e99", "--jo=1"}) {
    expect_refusal(judging("", {option}), option.substr(0, option.find('=')));
  }
  expect_refusal({"judge", "mirror"}, "ENTRY is missing");
  expect_refusal({"judge", "mirror", "--"}, "a command must follow");
  expect_refusal(judging("", {"extra"}), "too many");
  expect_refusal({}, "Usage");
  EXPECT_THAT(report({"solve", "nothing"})["error"].get<std::string>(), HasSubstr("nothing"));
}

}  // namespace golfjudge::test::input
