// Tests as other tools hand them over: ARC's, pairs, a contest's problem, and numbered files.

#include <fmt/format.h>

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::forms {

class Forms : public Cli {
 protected:
  std::string outcome(const std::string& tests, const std::string& code, const Words& more = {}) {
    return outcome_of(report(joined({"judge", tests, write("entry.py", code)}, more)));
  }

  // The same from a file of that name and from a pipe.
  void expect_refusal(const std::string& text, const std::string& cause) const {
    for (const std::string& place : Words{write("bad.json", text), "-"}) {
      const Finished done = golfjudge({"cases", place}, text);
      EXPECT_EQ(done.code, 2) << place << ": " << text;
      EXPECT_THAT(done.err, HasSubstr(cause)) << place << ": " << text;
    }
  }

  std::string block_of(const std::string& text) const {
    return golfjudge({"cases", "-", "--markdown"}, text).out;
  }
};

const std::string mirror_task =
    R"({"train": [{"input": [[1, 0], [0, 0]], "output": [[0, 1], [0, 0]]},
  {"input": [[1, 1, 0]], "output": [[0, 1, 1]]}],
 "name": "mirror", "test": [{"input": [[0], [1]], "output": [[0], [1]]}],
 "arc-gen": [{"input": [[0, 0, 1], [1, 0, 0]], "output": [[1, 0, 0], [0, 0, 1]]}]})";

TEST_F(Forms, AnArcTaskGivesOneGridFromEachOfItsLists) {
  const std::string task = write("task.json", mirror_task);
  EXPECT_EQ(block_of(mirror_task), golfjudge({"cases", task, "--markdown"}).out);
  EXPECT_EQ(block_of("```json\n" + mirror_task + "\n```\n"), block_of(mirror_task));
  const Json right = report({"judge", task, write("p.py", "p=lambda g:[r[::-1]for r in g]")});
  EXPECT_EQ(right["verdict"], "accepted");
  EXPECT_EQ(right["cases"].size(), 4);
  EXPECT_EQ(right["cases"][3]["name"], "arc-gen-1");
  EXPECT_EQ(outcome(task, "p=lambda g:[tuple(v>0 for v in r[::-1])for r in g]"), "accepted");
  EXPECT_EQ(outcome(task, "def p(g):\n for r in g:r.reverse()\n return g"), "accepted");
  EXPECT_EQ(outcome(task, "p=lambda g:[sorted(r)for r in g]"), "wrong_answer");
}

TEST_F(Forms, AFunctionMustReturnAnArcGridOfNumbers) {
  const std::string task = write("task.json", mirror_task);
  const std::string changing = "def p(g):\n for r in g:r.reverse()";
  EXPECT_EQ(outcome(task, changing), "wrong_answer");
  EXPECT_EQ(outcome(task, changing, {"--call", "p({a:changed})"}), "accepted");
  EXPECT_EQ(outcome(task, "p=lambda g:print([r[::-1]for r in g])"), "wrong_answer");
  EXPECT_EQ(outcome(task, "p=lambda g:[[*map(str,r[::-1])]for r in g]"), "wrong_answer");
  EXPECT_EQ(outcome(task, "p=lambda g:[v for r in g for v in r[::-1]]"), "wrong_answer");
  EXPECT_EQ(outcome(task, "p=lambda g:[[v/1for v in r[::-1]]for r in g]"), "accepted");
  EXPECT_EQ(outcome(task, "print([r[::-1]for r in eval(input())])"), "accepted");
}

TEST_F(Forms, NoOtherShapeOfAGridRescuesAnEntry) {
  const std::string task = write("turn.json", R"({"train": [
    {"input": [[1, 2], [3, 4]], "output": [[4, 3], [2, 1]]},
    {"input": [[5, 6, 7], [8, 9, 0]], "output": [[0, 9, 8], [7, 6, 5]]}]})");
  EXPECT_EQ(outcome(task, "p=lambda g:[r[::-1]for r in g[::-1]]"), "accepted");
  EXPECT_EQ(outcome(task, "p=lambda g:g[::-1]"), "wrong_answer");
  EXPECT_EQ(outcome(task, "p=lambda g:g[::-1]", {"--call", "p({a:text})", "--compare", "value"}),
            "accepted");
}

TEST_F(Forms, ACaseThatTheSearchDoesNotSampleStillCounts) {
  std::string lines;
  for (int n = 0; n < 200; ++n)
    lines += fmt::format("[[[[{0}, -1], [2, 3]]], [[-1, {0}], [3, 2]]]\n", n);
  const std::string tests = write("many.jsonl", lines);
  const Json right = report({"judge", tests, write("p.py", "lambda g:[r[::-1]for r in g]")});
  EXPECT_EQ(right["verdict"], "accepted");
  EXPECT_EQ(right["cases"].size(), 200);
  const Json wrong =
      report({"judge", tests, write("q.py", "lambda g:[r[::-1]for r in g if 151not in r]")});
  EXPECT_EQ(wrong["verdict"], "wrong_answer");
  EXPECT_EQ(wrong["cases"].back()["name"], "case-152");
}

TEST_F(Forms, AFaultInAnArcTaskIsNamedWithItsPlace) {
  const auto with = [](const char* from, const char* to) {
    return replace_all(mirror_task, from, to);
  };
  expect_refusal(with(R"(, "output": [[0], [1]])", ""), R"(case 1 of "test" has no "output")");
  expect_refusal(with("[[1, 1, 0]]", "[1, 1, 0]"), R"(case 2 of "train": its "input" is no grid)");
  expect_refusal(with("[[1, 0], [0, 0]]", "[[1, 0], [0]]"), "row 2 has 1 cell, and row 1 has 2");
  expect_refusal(with("[[0, 1, 1]]", "[[0, null, 1]]"), "'null' in row 1 is no whole number");
  expect_refusal(fmt::format(R"({{"0a": {0}, "0b": {0}}})", mirror_task), "it holds 2 ARC tasks");
  expect_refusal(R"({"train": 3})", R"("train" must be a list)");
}

const std::string sum_problem = R"({"name": "A. Sum", "group": "Practice", "url": "",
 "interactive": false, "memoryLimit": 128, "timeLimit": 1500,
 "tests": [{"input": "2\n1 2\n", "output": "3\n"}, {"input": "3\r\n4 5 6\r\n", "output": "15\r\n"}],
 "input": {"type": "stdin"}, "output": {"type": "stdout"}})";
const std::string summing = "input();print(sum(map(int,input().split())))";
const std::string pairs = "[[1, 2], 3]\n[[40, 2], 42]\n[[5, 5], 10]\n";

TEST_F(Forms, NoFileThatIsCutShortIsRead) {
  for (const std::string& whole : {mirror_task, sum_problem}) {
    for (std::size_t size = 12; size < whole.size(); size += 17)
      expect_refusal(whole.substr(0, size), "it is cut short: parse error at line");
  }
  expect_refusal(pairs.substr(0, pairs.size() - 3), "line 3: it is cut short");
  const Finished checked = golfjudge({"judge", write("cut.json", mirror_task.substr(0, 60)),
                                      write("p.py", "lambda g:g"), "--checker", "lambda a,b:1"});
  EXPECT_THAT(checked.err, ::testing::HasSubstr("it is cut short"));
}

TEST_F(Forms, LinesOfPairsHoldArgumentsAndAnAnswer) {
  EXPECT_EQ(block_of(pairs), "```\n1, 2 -> 3\n40, 2 -> 42\n5, 5 -> 10\n```\n");
  const std::string lists = "[[[1, 2]], 3]\n[[[]], 0]\n";
  EXPECT_EQ(block_of(lists), "```\n[1, 2] -> 3\n[] -> 0\n```\n");
  EXPECT_EQ(outcome(write("lists.json", lists), "sum"), "accepted");
  EXPECT_EQ(outcome(write("a.jsonl", pairs), "lambda a,b:a|b"), "wrong_answer");
  EXPECT_EQ(outcome(write("one.json", "[[1, 2], 3]"), "lambda a,b:a+b"), "accepted");
  EXPECT_EQ(outcome(write("all.json", "[[[1, 2], 3], [[4, 4], 8]]"), "lambda a,b:a+b"), "accepted");
  expect_refusal(pairs + "[[1, 1], 2, 3]\n", "line 4 is not of the form");
}

TEST_F(Forms, PairsReadAlikeInAListAndCopiedOutOfOne) {
  const std::string items = "[[1, 2], 3],\n[[40, 2], 42],\n[[5, 5], 10]";
  for (const std::string& text : {items, items + ",\n", "[" + items + "]", "[\n" + items + "\n]"}) {
    EXPECT_EQ(block_of(text), block_of(pairs)) << text;
    EXPECT_EQ(golfjudge({"cases", write("a.json", text), "--markdown"}).out, block_of(pairs));
  }
  expect_refusal("[" + items, "it is cut short");
  EXPECT_THAT(golfjudge({"cases", write("a.json", "\n")}).err, HasSubstr("it is empty"));
}

TEST_F(Forms, ListsOfSeveralLengthsAreOneInputOnlyIfTheUserSaysSo) {
  const std::string rows = "[[1, 2], 3]\n[[4], 4]\n[[1, 1, 1], 3]\n";
  expect_refusal(rows, "line 2 has 1 input, but the first case has 2; for lines of [input, ");
  EXPECT_EQ(golfjudge({"cases", write("a.json", rows), "--separator", "tuples", "--markdown"}).out,
            "```\n[1, 2] -> 3\n[4] -> 4\n[1, 1, 1] -> 3\n```\n");
}

TEST_F(Forms, AProblemBringsItsLimitsAndAContestsRules) {
  const std::string problem = write("a.json", sum_problem);
  const Json listing = golfjudge({"cases", "-", "--json"}, sum_problem).json();
  EXPECT_EQ(listing["time_limit"], 1.5);
  EXPECT_EQ(listing["memory_limit"], 128);
  EXPECT_EQ(listing["compare"], "words");
  EXPECT_EQ(listing["cases"][1]["input"][0], "3\n4 5 6");
  EXPECT_EQ(outcome(problem, summing), "accepted");
  EXPECT_EQ(outcome(problem, "print(3)"), "wrong_answer");
  EXPECT_EQ(outcome(problem, summing + ";exit(1)"), "runtime_error");
  EXPECT_EQ(outcome(problem, summing + ";exit(1)", {"--rules", "golf"}), "accepted");
  const std::string hungry = "a=b'x'*(200<<20);" + summing;
  EXPECT_EQ(outcome(problem, hungry), "memory_limit");
  write("own/a.json", sum_problem);
  write("own/challenge.toml", "tests = 'a.json'\nmemory-limit = 512\n");
  EXPECT_EQ(report({"cases", "own"})["memory_limit"], 512);
  EXPECT_EQ(report({"cases", "own"})["time_limit"], 1.5);
}

TEST_F(Forms, AProblemKeepsItsTermsBesideAHostsReference) {
  write("own/a.json", sum_problem);
  write("own/right.py", summing);
  write("own/challenge.toml",
        "tests = 'a.json'\nreference = 'right.py'\nvalidator = 'lambda i:1'\n");
  EXPECT_EQ(outcome("own", summing), "accepted");
  EXPECT_EQ(outcome("own", "a=b'x'*(200<<20);" + summing), "memory_limit");
  EXPECT_EQ(outcome("own", summing + ";exit(1)"), "runtime_error");
}

TEST_F(Forms, AFolderWithoutSamplesTakesAnOutputOrAChecker) {
  write("own/challenge.toml", "url = ''\n");
  EXPECT_EQ(outcome("own", "print(7)", {"--output", write("seven.txt", "7\n")}), "accepted");
  EXPECT_EQ(outcome("own", "print(8)", {"--output", "seven.txt"}), "wrong_answer");
  write("own/challenge.toml", "url = ''\nchecker = 'lambda i,a,e:int(a)%2==int(e)%2'\n");
  EXPECT_THAT(golfjudge({"judge", "own", "entry.py"}).err, HasSubstr("no samples"));
  const auto fuzzed = [&](const std::string& code) {
    return report({"fuzz", "own", write("a.py", code), "--against", write("b.py", "print(input())"),
                   "--input", "n: int(1..9)"})["verdict"];
  };
  EXPECT_EQ(fuzzed("print(int(input())+2)"), "accepted");
  EXPECT_EQ(fuzzed("print(int(input())+1)"), "wrong_answer");
}

TEST_F(Forms, AFaultInAProblemIsNamedWithItsField) {
  const auto with = [](const char* from, const char* to) {
    return replace_all(sum_problem, from, to);
  };
  expect_refusal(with("1500", R"("1.5 s")"), R"("timeLimit" must be a number of ms)");
  expect_refusal(with("128", "-1"), R"("memoryLimit" must be)");
  expect_refusal(with(R"("3\n")", "3"), R"(test 1: "output" must be a string, and is '3')");
  expect_refusal(with(R"("tests")", R"("test")"), R"("tests" must be a list, and is missing)");
  expect_refusal(with("stdin", "pipe"), R"("input": "type" must be stdin, file or regex)");
  EXPECT_EQ(golfjudge({"cases", "-"}, with("1500", "null")).code, 0);
}

TEST_F(Forms, WhatSamplesCannotShowIsADoubt) {
  const std::string dialogue = write("i.json", replace_all(sum_problem, "false", "true"));
  EXPECT_EQ(outcome(dialogue, summing), "undecided: reference");
  EXPECT_EQ(outcome(dialogue, "print('? 1')"), "undecided: reference");
  EXPECT_EQ(outcome(dialogue, "print("), "compile_error");

  const std::string files =
      write("f.json", replace_all(sum_problem, R"("stdin")", R"("file", "fileName": "sum.in")"));
  EXPECT_EQ(outcome(files, "print(sum(map(int,[*open('sum.in')][1].split())))"),
            "undecided: rules");
  EXPECT_EQ(outcome(files, summing), "accepted");
  EXPECT_EQ(outcome(files, "print(0)"), "wrong_answer");

  const std::string checked = write(
      "c.prob", replace_all(sum_problem, R"("group")", R"("customCheckerPath": "c.py", "group")"));
  EXPECT_EQ(outcome(checked, "print(0)"), "undecided: comparison");
  EXPECT_EQ(outcome(checked, "print(0)", {"--checker", "lambda i,a,e:a==e"}), "wrong_answer");
}

TEST_F(Forms, OneOfAContestsProblemsIsChosen) {
  const std::string other =
      replace_all(replace_all(sum_problem, "A. Sum", "B. More"), "1500", "50");
  const std::string contest = write("c.json", "[" + sum_problem + "," + other + "]");
  EXPECT_THAT(golfjudge({"cases", contest}).err, HasSubstr("--problem 2  'B. More'"));
  for (const char* name : {"2", "b", "B. More"})
    EXPECT_EQ(report({"cases", contest, "--problem", name})["time_limit"], 0.05) << name;
  EXPECT_EQ(golfjudge({"cases", contest, "--problem", "3"}).code, 2);
  EXPECT_EQ(golfjudge({"cases", write("p.txt", pairs), "--problem", "1"}).code, 2);
}

TEST_F(Forms, AProblemWithoutSamplesOpensButAcceptsNothing) {
  const std::string problem = write("a.json", R"({"name": "A", "timeLimit": 2000, "tests": []})");
  EXPECT_EQ(report({"cases", problem})["cases"], Json::array());
  const Finished judged = golfjudge({"judge", problem, write("a.py", "print(int(input())%7)")});
  EXPECT_EQ(judged.code, 2);
  EXPECT_THAT(judged.err, HasSubstr("no samples"));
  EXPECT_EQ(report({"fuzz", problem, "a.py", "--against", write("b.py", "print(input())"),
                    "--input", "n: int(1..9)"})["verdict"],
            "wrong_answer");
}

TEST_F(Forms, CasesAreKeptInTheFilesOwnForm) {
  const std::string right = write("right.py", summing);
  const std::string wrong =
      write("wrong.py", "n=int(input());print(sum(map(int,input().split()[:3])))");
  const std::string kept = R"({"name": "Local: a", "timeLimit": 3000, "tests": [
    {"id": 7, "input": "2\n1 2", "output": "3"}, {"id": 9, "input": "1\n5", "output": ""},
    {"id": 8, "input": "3\n4 5 6", "output": "15"}], "srcPath": "a[1].py"})";
  write(".a.prob", kept);
  const Words spec{"--input", "n: int(1..9); a: list(int(1..9), n)"};
  ASSERT_EQ(golfjudge(joined({"fuzz", ".a.prob", wrong, "--against", right, "--keep"}, spec)).code,
            1);
  EXPECT_EQ(Json::parse(slurp(path(".a.prob")))["tests"][3],
            (Json{{"input", "4\n1 1 1 1\n"}, {"output", "4\n"}, {"id", 10}}));
  EXPECT_EQ(golfjudge({"judge", ".a.prob", wrong}).code, 1);
  EXPECT_EQ(golfjudge({"judge", ".a.prob", right}).code, 0);

  write("a.json", pairs);
  golfjudge({"fuzz", "a.json", write("w.py", "lambda a,b:a+b+(a==7)"), "--against",
             write("r.py", "lambda a,b:a+b"), "--keep", "--input", "a: int(1..9); b: int(1..9)"});
  EXPECT_EQ(slurp(path("a.json")), pairs + "[[7,1], 8]\n");

  write("task.json", mirror_task);
  golfjudge({"audit", "task.json", write("p.py", "p=lambda g:[r[::-1]for r in g]"), "--keep",
             "--wrong", write("q.py", "p=lambda g:[r[::-1]for r in g][:2]")});
  EXPECT_GT(Json::parse(slurp(path("task.json")))["arc-gen"].size(), 1);
  EXPECT_EQ(golfjudge({"judge", "task.json", "p.py"}).code, 0);
  EXPECT_EQ(golfjudge({"judge", "task.json", "q.py"}).code, 1);
}

TEST_F(Forms, FilesArePairedByTheWordsInTheirNames) {
  const std::vector<std::pair<std::string, std::string>> namings{
      {"input_#.txt", "output_#.txt"},
      {"in#.txt", "ans#.txt"},
      {"input/input0#.txt", "output/output0#.txt"},
      {"in/a-#.txt", "out/a-#.txt"},
      {"in/#.in", "out/#.out"},
      {"sum.in.#", "sum.out.#"},
      {"I.#", "O.#"},
      {"0#", "0#.a"},
      {"#/input.txt", "#/expected_output.txt"},
      {"#.in", "#.sol"},
      {"testInput#.TXT", "testOutput#.TXT"}};
  int count = 0;
  for (const auto& [input, output] : namings) {
    const std::string folder = "set" + std::to_string(++count) + "/";
    for (const std::string number : {"1", "2"}) {
      write(folder + replace_all(input, "#", number), number + "\n");
      write(folder + replace_all(output, "#", number), number + number + "\n");
    }
    for (const char* other : {"input.py", "a.out", "notes.txt"}) write(folder + other, "x");
    EXPECT_THAT(golfjudge({"cases", folder, "--markdown"}).out,
                HasSubstr("output\n\"1\" -> \"11\"\n\"2\" -> \"22\"\n```"))
        << input;
  }
}

TEST_F(Forms, AnAttemptIsNotTakenForAnAnswerAndAMissingFileIsNamed) {
  for (const auto& [name, text] : std::map<std::string, std::string>{{"a/input_1.txt", "1"},
                                                                     {"a/output_1.txt", "mine"},
                                                                     {"a/expected_1.txt", "2"},
                                                                     {"b/1.in", "1"},
                                                                     {"b/1.out", "2"},
                                                                     {"b/input.txt", "3"},
                                                                     {"b/output.txt", "mine"}})
    write(name, text);
  for (const char* folder : {"a", "b"})
    EXPECT_THAT(golfjudge({"cases", folder, "--markdown"}).out,
                HasSubstr("output\n\"1\" -> \"2\"\n```"));
  write("a/output_3.txt", "6");
  EXPECT_THAT(golfjudge({"cases", "a"}).err, HasSubstr("output_3.txt has no input"));
  write("a/input_2.txt", "2");
  EXPECT_THAT(golfjudge({"cases", "a"}).err, HasSubstr("input_2.txt has no output"));
}

TEST_F(Forms, KeptFilesAreNumberedLikeTheOthers) {
  write("a/input_09.txt", "2\n1 2\n");
  write("a/output_09.txt", "3\n");
  const std::string right = write("right.py", summing);
  const Words options{"--input", "n: int(1..9); a: list(int(1..9), n)", "--keep"};
  golfjudge(joined({"fuzz", "a", write("w.py", "print(3)"), "--against", right}, options));
  EXPECT_TRUE(fs::exists(path("a/input_10.txt")));
  golfjudge(
      joined({"audit", "a", right, "--wrong", write("v.py", summing + "\nassert 0")}, options));
  EXPECT_TRUE(fs::exists(path("a/output_11.txt")));
  EXPECT_EQ(golfjudge({"judge", "a", right}).code, 0);
}

}  // namespace golfjudge::test::forms
