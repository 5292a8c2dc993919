// Other kinds of question, and other tools' tests, as the page takes them.

#include "judge/tests/serving.hpp"

namespace golfjudge::test::page_kinds {

class PageKinds : public Served {
 protected:
  static Json problem(const std::string& name, const Json& samples) {
    return {{"name", name}, {"timeLimit", 1000}, {"memoryLimit", 256}, {"tests", samples}};
  }

  // The fields after a click on the button with that label.
  static Json clicked(const Json& fields, const Json& choices, const std::string& label) {
    for (const Json& choice : choices) {
      if (choice["label"] == label) return with(fields, choice.at("set"));
    }
    throw std::runtime_error("no " + label + " among " + choices.dump());
  }

  const Json samples{{{"input", "2\n"}, {"output", "4\n"}}, {{"input", "5\n"}, {"output", "11\n"}}};
  const std::string twice = "print(2*int(input()))";
};

TEST_F(PageKinds, ABanInTheQuestionIsADoubtEvenOnceTheOutputIsGiven) {
  const Json pasted{{"tests",
                     "Your program takes no input. Print this exact text:\n\n    1a\n    2b\n\n"
                     "Your code may not contain digits.\n"},
                    {"entry", R"(print('1a\n2b'))"}};
  for (const Json& fields : {pasted, with(pasted, {{"source", "output"}, {"output", "1a\n2b"}})}) {
    const Json result = job("judge", fields);
    ASSERT_EQ(result["verdict"], "undecided") << result;
    const Json& choices = result["doubts"][0]["choices"];
    EXPECT_EQ(choices[0]["focus"], "forbid");
    EXPECT_EQ(verdict(clicked(fields, choices, "Forbid nothing")), "accepted");
    EXPECT_EQ(verdict(with(fields, {{"forbid", "\\d"}})), "forbidden_source");
  }
}

TEST_F(PageKinds, EachTermOfAQuestionApplies) {
  const Json counting{{"source", "output"}, {"output", "1\n2\n3\n"}, {"endless", "true"}};
  EXPECT_EQ(verdict(with(counting, {{"entry", "for i in range(1,9**7):print(i)"}})), "accepted");
  EXPECT_EQ(verdict(with(counting, {{"entry", "for i in 1,2,3:print(i)"}})), "wrong_answer");
  EXPECT_EQ(verdict({{"source", "quine"}, {"entry", "print(open(__file__).read())"}}),
            "forbidden_source");
  EXPECT_EQ(verdict({{"tests", doubling_tests}, {"entry", twice}, {"require", "def"}}),
            "forbidden_source");
  EXPECT_EQ(verdict({{"checker", "lambda out: out < 6"},
                     {"runs", "200"},
                     {"entry", "import random;print(random.randint(1,6))"}}),
            "wrong_answer");
}

TEST_F(PageKinds, OtherAnswersAreRuledOutByAClick) {
  const Json fields{{"tests",
                     "Output any divisor of n. If there are several, any of them is fine.\n\n"
                     "    6 -> 2\n    9 -> 3\n    8 -> 4\n"},
                    {"entry", "lambda n:n"}};
  const Json choices = job("judge", fields)["doubts"][0]["choices"];
  EXPECT_EQ(verdict(clicked(fields, choices, "Only the tests' own answers are right")),
            "wrong_answer");
}

TEST_F(PageKinds, ACaseOfATaskOrAProblemCanBeLeftOut) {
  const Json task{{"tests", R"({"train": [{"input": [[1, 2]], "output": [[2, 1]]},
                                          {"input": [[3, 4]], "output": [[3, 4]]}],
                                "test": [{"input": [[5], [6]], "output": [[5], [6]]}]})"},
                  {"entry", "p=lambda g:[r[::-1]for r in g]"}};
  const Json contest{{"tests", problem("A. Twice", samples).dump()}, {"entry", twice}};
  for (const auto& [fields, name] : {std::pair(task, "train-2"), std::pair(contest, "sample-2")}) {
    EXPECT_EQ(job("judge", fields)["failure"]["name"], name);
    const Json without = with(fields, job("leave-out", fields, {{"case", name}}).at("set"));
    EXPECT_EQ(verdict(without), "accepted");
    EXPECT_EQ(job("read", without)["readings"][0]["about"],
              job("read", fields)["readings"][0]["about"]);
  }
}

TEST_F(PageKinds, EachOfSeveralProblemsHasAButton) {
  const Json fields{{"tests", Json::array({problem("A. Odd", samples),
                                           problem("B. Twice", Json::array({samples[0]}))})
                                  .dump()},
                    {"entry", twice}};
  const Json choices = job("judge", fields)["choices"];
  EXPECT_EQ(verdict(clicked(fields, choices, "Take problem 1")), "wrong_answer");
  EXPECT_EQ(verdict(clicked(fields, choices, "Take problem 2")), "accepted");
}

TEST_F(PageKinds, AProblemWithNoSamplesCanOnlyBeSearchedAndIsNotOverwritten) {
  const Json fields{{"tests", problem("A. Twice", Json::array()).dump()},
                    {"entry", "print(2*int(input())%14)"}};
  for (const char* name : {"read", "judge"}) {
    const Json refusal = job(name, fields);
    EXPECT_THAT(refusal.value("error", ""), ::testing::StartsWith("the problem has no samples"));
    EXPECT_EQ(refusal["choices"][0]["focus"], "second");
  }
  const Json found =
      job("fuzz", with(fields, {{"second", twice}, {"input", "n: int(1..9)"}}), {{"seconds", 20}});
  EXPECT_EQ(found["verdict"], "wrong_answer");
  EXPECT_EQ(found["add"], Json());
}

}  // namespace golfjudge::test::page_kinds
