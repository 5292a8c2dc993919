// What the page is told, and what its buttons then do.

#include "judge/tests/serving.hpp"

namespace golfjudge::test::page_jobs {

using ::testing::ContainsRegex;
using ::testing::Not;

class PageJobs : public Served {
 protected:
  static Json doubling(const std::string& code, const std::string& language = "") {
    return {{"tests", doubling_tests}, {"entry", code}, {"entry.lang", language}};
  }

  // "1 -> 2" for each, under the first reading.
  Words cases_of(const Json& fields) const {
    Words cases;
    const Json result = job("read", fields);
    for (const Json& one : result.at("readings").at(0).at("cases"))
      cases.push_back(one.value("input", "") + " -> " + one.value("expected", ""));
    return cases;
  }

  Json changed_by(const std::string& name, const Json& fields, const Json& more) const {
    const Json result = job(name, fields, more);
    EXPECT_TRUE(result.contains("set")) << result;
    return with(fields, result.value("set", Json::object()));
  }

  const Json gcd{{"tests", "12, 18 -> 6\n7, 0 -> 7\n5, 5 -> 5\n9, 6 -> 3\n"},
                 {"entry", "f=lambda a,b:a%b and f(b,a%b)or b"}};
  const Json twofold{{"tests", "256 bolder -> 400\n100 lighter -> 100\n700 bolder -> 900\n"}};
};

TEST_F(PageJobs, EachChoiceOfADoubtSettlesIt) {
  const Json doubt = job("judge", gcd)["doubts"][0];
  ASSERT_EQ(doubt["choices"].size(), 2) << doubt;
  EXPECT_EQ(doubt["choices"][0]["label"], "Call it as f({b},{a})");
  EXPECT_EQ(verdict(with(gcd, doubt["choices"][0]["set"])), "accepted");
  EXPECT_EQ(verdict(with(gcd, doubt["choices"][1]["set"])), "runtime_error");

  const Json unsorted{{"tests", "[2,1,7] -> [7,1,2]\n[5,3,4] -> [4,3,5]\n"},
                      {"entry", "lambda l:sorted(l)"}};
  const Json note = job("judge", unsorted)["notes"][0];
  EXPECT_EQ(verdict(with(unsorted, note["choices"][0]["set"])), "accepted") << note;
}

TEST_F(PageJobs, NoAdviceNamesAnOptionOrAPathOfOurs) {
  const Json spec{{"input", "n: int(1..9)"}};
  const std::vector<std::pair<std::string, Json>> jobs{
      {"judge", gcd},
      {"judge", doubling("lambda n:f(n)")},
      {"judge", doubling("print('x'*10**8)")},
      {"judge", doubling("$_*=2", "perl")},
      {"judge", doubling("print 2*input()")},
      {"judge", doubling("# Nolang, 1 byte\n\n```\nx\n```")},
      {"judge", with(doubling("len"), {{"entry.call", "f({a}"}})},
      {"judge", with(doubling("len"), {{"compare", "truthy"}})},
      {"judge", with(doubling("len"), {{"compare", "nope"}})},
      {"judge", with(doubling("len"), {{"columns", "nope"}})},
      {"judge", doubling("import random\nlambda n:2*n")},
      {"judge", {{"source", "quine"}, {"entry", "print(open(__file__).read())"}}},
      {"read", {{"tests", "no cases here"}}},
      {"read", {{"tests", "1 2 3 4\n5 6 7 8\n9 1 2 3\n"}}},
      {"fuzz", doubling("lambda n:2*n")},
      {"fuzz", with(spec, {{"entry", "len"}})},
      {"fuzz", {{"entry", "len"}, {"second", "len"}}},
      {"fuzz", with(spec, {{"entry", "lambda n:n"}, {"second", "lambda n:n"}})},
      {"rank", with(twofold, {{"thread", "# Ruby, 3 bytes\n\n    p 1"}})}};
  for (const auto& [name, fields] : jobs) {
    const std::string said = job(name, fields).dump();
    EXPECT_THAT(said, Not(ContainsRegex("--[a-z]|CHALLENGE|/question|'golfjudge [cln]"))) << fields;
  }
  EXPECT_EQ(job("judge", with(doubling("len"), {{"compare", "nope"}}))["choices"][0]["focus"],
            "compare");
  EXPECT_EQ(job("judge", with(doubling("len"), {{"entry.call", "f({a}"}}))["choices"][0]["focus"],
            "entry.call");
}

TEST_F(PageJobs, AButtonTurnsASwitchOnAndSetsTheEntryThatIsMeant) {
  const Json sticky = doubling("l=[]\ndef f(n):l.append(n);return 2*l[0]");
  const Json choice = job("judge", sticky)["notes"][0]["choices"][0];
  EXPECT_EQ(choice["label"], "Turn on Strict reuse");
  EXPECT_EQ(verdict(with(sticky, choice["set"])), "wrong_answer");
  const Json duel = with(doubling("print(2*int(input()))"), {{"second", "lambda n:2*n"}});
  EXPECT_THAT(job("fuzz", duel)["notes"].dump(), HasSubstr("second.call"));
}

TEST_F(PageJobs, ACrashHasItsOwnErrorAndItsLineAsTyped) {
  const std::vector<std::tuple<Json, std::string, int>> crashes{
      {with(doubling("def g(n):\n return 1//0\nlambda n:g(n)"), {{"entry.header", "a=1\nb=2"}}),
       "ZeroDivisionError", 2},
      {doubling("x=1\nlambda n:(n"), "SyntaxError", 2},
      {doubling("n=>\nn+\nnope", "javascript"), "ReferenceError: nope", 3},
      {doubling("$_=<>;\ndie'no'", "perl"), "no at", 2},
      {doubling("->n{\n1/0}", "ruby"), "ZeroDivisionError", 2},
      {doubling("main(){\nint n;\nn=+;}", "c"), "error: expected expression", 3},
      {doubling("# Python 3, 22 bytes\n\n```\nn=int(input())\nprint(q)\n```"), "NameError", 5}};
  for (const auto& [fields, error, line] : crashes) {
    const Json crash = job("judge", fields)["crash"];
    ASSERT_TRUE(crash.is_object()) << fields;
    EXPECT_THAT(crash.value("error", ""), HasSubstr(error)) << crash;
    EXPECT_EQ(crash["line"], line) << crash;
  }
  const Json second{{"entry", "lambda n:2*n"}, {"second", "\ndef f(n)\n return 2*n"}};
  for (const Json& more : {Json{{"tests", doubling_tests}}, Json{{"input", "n: int(1..9)"}}}) {
    const Json crash = job("fuzz", with(second, more))["crash"];
    ASSERT_TRUE(crash.is_object()) << more;
    EXPECT_EQ(crash["entry"], "second");
    EXPECT_EQ(crash["line"], 2);
  }
}

TEST_F(PageJobs, ASecondVersionHasFlagsOfItsOwn) {
  const Json fields{{"input", "n: int(1..9)"},
                    {"entry", "print(2*int(input()))"},
                    {"second", "$_*=2"},
                    {"second.lang", "perl"},
                    {"second.flags", "-p"}};
  EXPECT_EQ(job("fuzz", fields)["verdict"], "accepted");
  EXPECT_EQ(job("fuzz", with(fields, {{"second", "$_*=3"}}))["verdict"], "wrong_answer");
}

TEST_F(PageJobs, BothReadingsAreListedWholeAndAChoiceKeepsOne) {
  const Json readings = job("read", twofold)["readings"];
  ASSERT_EQ(readings.size(), 2);
  for (const Json& reading : readings) {
    const Json chosen = job("read", with(twofold, reading["choice"]["set"]))["readings"];
    ASSERT_EQ(chosen.size(), 1);
    EXPECT_EQ(chosen[0]["cases"].size(), 3);
    EXPECT_EQ(chosen[0]["cases"][2]["input"], reading["cases"][2]["input"]);
  }
}

TEST_F(PageJobs, ACaseCanBeCorrectedOrLeftOutAndTakenBackInAnyForm) {
  for (const std::string tests :
       {"Double it.\n\n    1 -> 2\n    21 -> 43\n    3 -> 6\n\nShortest wins.\n",
        "| n | out |\n|---|---|\n| 1 | 2 |\n| 21 | 43 |\n| 3 | 6 |",
        "Input: 1\nOutput: 2\n\nInput: 21\nOutput: 43\n\nInput: 3\nOutput: 6\n",
        "<p>Tests:</p><pre>1 -&gt; 2\n21 -&gt; 43\n3 -&gt; 6</pre>",
        R"([{"input":[1],"output":2},{"input":[21],"output":43},{"input":[3],"output":6}])"}) {
    const Json fields{{"tests", tests}, {"entry", "lambda n:2*n"}};
    const Json name = job("read", fields)["readings"][0]["cases"][1]["name"];
    const Json corrected =
        changed_by("correct", fields, {{"case", name}, {"input", "22"}, {"expected", "44"}});
    EXPECT_THAT(cases_of(corrected),
                ::testing::UnorderedElementsAre("1 -> 2", "22 -> 44", "3 -> 6"));
    const Json without = changed_by("leave-out", fields, {{"case", name}});
    EXPECT_EQ(cases_of(without), (Words{"1 -> 2", "3 -> 6"}));
    const Json more =
        changed_by("add", without, {{"cases", {{{"input", "5"}, {"expected", "10"}}}}});
    EXPECT_EQ(cases_of(more), (Words{"1 -> 2", "3 -> 6", "5 -> 10"}));
    if (tests.starts_with('[')) continue;
    const Json back = job("read", without)["readings"][0]["left_out"][0]["choice"]["set"];
    EXPECT_EQ(cases_of(back), cases_of(fields));
  }
  EXPECT_THAT(job("correct", gcd, {{"case", "line-1"}, {"input", "1"}, {"expected", "1"}}).dump(),
              HasSubstr("has 1 input, but the others have 2"));
}

TEST_F(PageJobs, ACounterexampleOrAnAuditsCasesJoinTheTests) {
  const Json checks{{"input", "n: int(-9..99)"}, {"validator", "lambda n: n < 70"}};
  const Json table = with(doubling("lambda n:2*n*(n<50)"), {{"second", "lambda n:2*n"}});
  const Json samples{{"source", "samples"},
                     {"rules", "contest"},
                     {"sample1.in", "4\n"},
                     {"sample1.out", "8\n"},
                     {"entry", "n=int(input());print(2*n*(n<50))"},
                     {"second", "print(2*int(input()))"}};
  for (const Json& fields : {with(table, checks), with(samples, checks)}) {
    EXPECT_EQ(verdict(fields), "accepted");
    const Json found = job("fuzz", fields, {{"seconds", 20}});
    ASSERT_TRUE(found.contains("add")) << found;
    EXPECT_EQ(cases_of(with(fields, found["add"]["set"])).back(), "50 -> 100");
    EXPECT_EQ(verdict(with(fields, found["add"]["set"])), "wrong_answer");
  }
  const Json weak{{"tests", "1 -> 1\n2 -> 2\n"},
                  {"input", "n: int(-9..9)"},
                  {"entry", "lambda n:n if n>0 else -n"}};
  const Json audit = job("audit", weak);
  ASSERT_EQ(audit.value("weak", false), true) << audit;
  EXPECT_FALSE(audit["gaps"].empty());
  Json ticked = Json::array();
  for (const Json& one : audit["cases"])
    ticked.push_back({{"input", one["input"]}, {"expected", one["expected"]}});
  const Json stronger = changed_by("add", weak, {{"cases", ticked}});
  EXPECT_EQ(verdict(stronger), "accepted");
  EXPECT_EQ(verdict(with(stronger, {{"entry", "lambda n:n"}})), "wrong_answer");
}

TEST_F(PageJobs, APostIsReadAsABrowserCopiesIt) {
  const std::string text =
      "Ruby, 12 10 8 bytes\n->n{2*n}\nTry it online!\n\nThanks to `x`\n\n    long(version)";
  EXPECT_EQ(verdict(doubling(text)), "accepted");
  EXPECT_EQ(report({"score", write("post.md", text)})["bytes"], 8);
  EXPECT_EQ(
      job("score", {{"entry", "Python 3, 20 bytes\n\ndef f(n):\n\n return n\nWhy?"}})["score"], 20);
  const std::string shorter = job("post", doubling("->n{n+n}", "ruby"))["link"];
  const std::string html =
      "<meta charset='utf-8'><h1 style=\"margin: 0\"><a href=\"https://www.ruby-lang.org/\">Ruby"
      "</a>, <s>12</s> 8 bytes</h1><pre class=\"lang-rb\"><code><span>-&gt;</span>n{n+n}\n</code>"
      "</pre><p><a href=\"" +
      shorter + "\">Try it online!</a></p>";
  const Json stale = with(doubling("old", "perl"), {{"entry.flags", "-p"}});
  const Json pasted = job("paste", stale, {{"field", "entry"}, {"text", "x"}, {"html", html}});
  EXPECT_THAT(pasted.value("text", ""), HasSubstr(shorter));
  const Json fields = with(stale, pasted["unpack"]);
  EXPECT_EQ(fields["entry"], "->n{n+n}");
  EXPECT_EQ(fields["entry.flags"], "");
  EXPECT_THAT(job("post", fields).value("post", ""), HasSubstr("Ruby, <s>12</s> 8 bytes"));
  EXPECT_EQ(job("paste", stale, {{"field", "entry"}, {"text", "p 1"}, {"html", "<pre>p 1</pre>"}}),
            (Json{{"kind", "plain"}, {"text", "p 1"}}));
}

TEST_F(PageJobs, WhatIsSetBesideAPostAppliesAndIsNotOverwritten) {
  const Json fields = with(doubling("# Python 3, 12 bytes\n\n    lambda n:n*k"),
                           {{"entry.header", "k=2"}, {"entry.earlier", "# Python 3, 40 bytes"}});
  EXPECT_EQ(verdict(fields), "accepted");
  const Json unpacked = with(fields, job("score", fields)["unpack"]);
  EXPECT_EQ(
      unpacked,
      with(fields, {{"entry", "lambda n:n*k"}, {"entry.lang", "python3"}, {"entry.kind", ""}}));
  EXPECT_THAT(job("post", unpacked).value("post", ""), HasSubstr("<s>40</s> 12 bytes"));
  EXPECT_THAT(
      job("post", with(unpacked, {{"entry.earlier", "Python 3, 50 40 bytes"}})).value("post", ""),
      HasSubstr("<s>50</s> <s>40</s> 12 bytes"));
  const Json as_ruby = job("score", with(fields, {{"entry.lang", "ruby"}}));
  EXPECT_EQ(as_ruby["language"], "ruby");
  EXPECT_EQ(as_ruby["doubts"][0]["choices"][0]["label"], "Run it as Python 3");
}

TEST_F(PageJobs, JudgingGoesOnToThreeCrashes) {
  const Json result =
      job("judge", {{"tests", "1 -> 2\n2 -> 4\n3 -> 6\n4 -> 8\n5 -> 10\n6 -> 12\n7 -> 14\n"},
                    {"entry", "lambda n:2*n//(n%2)"}});
  EXPECT_EQ(result["verdict"], "runtime_error");
  EXPECT_EQ(result["cases"][4]["verdict"], "accepted");
  EXPECT_EQ(result["cases"][5]["verdict"], "runtime_error");
  EXPECT_EQ(result["cases"][6]["verdict"], "");
}

TEST_F(PageJobs, ADifferenceOverSeveralLinesIsShownOnceAndTheRestFolded) {
  const Json fields{{"source", "output"}, {"output", "ab\ncd\n"}, {"entry", "print('ax\\ncy')"}};
  const std::string html = job("judge", fields).value("html", "");
  const std::string unfolded = html.substr(0, html.find("<details"));
  EXPECT_THAT(unfolded, HasSubstr("Side by side"));
  EXPECT_EQ(unfolded.find(">Output<"), unfolded.rfind(">Output<"));
  EXPECT_THAT(html.substr(unfolded.size()), HasSubstr("First difference"));
}

TEST_F(PageJobs, AStatementIsRenderedAndRankedAnswersAreLinked) {
  EXPECT_THAT(job("read", {{"source", "mirror"}}).value("statement_html", ""), HasSubstr("<h1>"));
  const std::string thread =
      R"({"items":[{"answer_id":77,"body":"<h1>Perl, 7 bytes</h1><pre>say&lt;>*2</pre>"}]})";
  const Json ranking = job("rank", {{"tests", doubling_tests}, {"thread", thread}});
  EXPECT_THAT(ranking.value("html", ""), HasSubstr("codegolf.stackexchange.com/a/77\""));
  EXPECT_EQ(ranking["answers"][0]["verdict"], "accepted");
}

}  // namespace golfjudge::test::page_jobs
