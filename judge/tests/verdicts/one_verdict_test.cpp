// However an entry is judged, it gets one verdict.

#include "generators/core/random.hpp"
#include "judge/tests/serving.hpp"

namespace golfjudge::test::one_verdict {

struct Question {
  std::string tests;
  Words entries;  // in Python: right, wrong and doubtful ones
};

const std::vector<Question> questions{
    {"2 -> 4 seconds\n3 -> 9 seconds\n5 -> 25 seconds\n7 -> 49 seconds\n",
     {"lambda n:n*3", "lambda n:f'{n*n} seconds'", "print(int(input())**2)"}},
    {"12, 18 -> 6\n7, 0 -> 7\n5, 5 -> 5\n9, 6 -> 3\n",
     {"f=lambda a,b:a%b and f(b,a%b)or b", "f=lambda a,b:b and f(b,a%b)or a", "lambda a,b,c:a"}},
    {"You may give the list in any order.\n\nTests\n\n1 -> [0]\n2 -> [0, 1]\n3 -> [0, 1, 2]\n",
     {"lambda n:range(n)[::-1]", "lambda n:[[0],[0,1]][n-1]", "lambda n:("}},
    {"1 -> 2\n2 -> 4\n3 -> 6\n4 -> 8\n5 -> 10\n77\n6 -> 12\n",
     {"lambda n:n*2+(n==5)", "lambda n:n*2+(n==5)+1//(n-1)*0", "import no_such_library"}},
    {"ab cd -> 4\nefg h -> 4\ni j -> 2\n", {"lambda a,b:len(a+b)", "lambda s:0"}},
    {"Truthy:\n1\n3\n5\n\nFalsy:\n2\n4\n10\n",
     {"print(1/(int(input())%2))", "n=int(input());print(n%2 if n<9 else x)", "lambda n:~n%2"}}};

class OneVerdict : public Cli {
 protected:
  std::string from_judge(const Words& options) const {
    return outcome_of(report(joined(command, options)));
  }

  std::string from_shards(int count) const {
    Words merge{"merge"};
    for (int number = 1; number <= count; ++number) {
      const std::string shard = std::to_string(number) + "/" + std::to_string(count);
      merge.push_back(write(std::to_string(number) + ".json",
                            golfjudge(joined(command, {"--shard", shard, "--json"})).out));
    }
    return outcome_of(report(merge));
  }

  // A build fails on a <failure>, which only a rejection may give.
  void expect_in_junit(const std::string& verdict) const {
    const int code = golfjudge(joined(command, {"--junit", "report.xml"})).code;
    const std::string xml = slurp(path("report.xml"));
    EXPECT_THAT(xml, HasSubstr(R"(name="verdict" value=")" + verdict));
    EXPECT_EQ(xml.find("<failure") != std::string::npos, code == 1);
    EXPECT_EQ(xml.find("type=\"" + verdict) == std::string::npos, code == 0);
  }

  // After a save that failed the last case, which watching then remembers.
  std::string from_watching(const std::string& code) const {
    fs::remove(path("watch.log"));
    write("entry.py", "lambda n,*m:n*2+(n==6)");
    const Started watcher(start(Started::with_log("watch.log", joined(joined({program}, command),
                                                                      {"--watch", "--json"}))),
                          path("watch.log"));
    watcher.line(0);
    write("entry.py", code);
    return outcome_of(Json::parse(watcher.line(1)));
  }

  Words command;
};

TEST_F(OneVerdict, FromEveryWayOfAsking) {
  const Started server(start(Started::with_log("serve.log", {program, "serve", "--json"})),
                       path("serve.log"));
  const Client page(Json::parse(server.line(0))["address"]);
  Random random(20);
  std::set<std::string> seen;
  for (const auto& [tests, entries] : questions) {
    for (const std::string& code : entries) {
      const Words options = random.pick(std::vector<Words>{
          {}, {}, {}, {"--compare", "value"}, {"--strict-exit"}, {"--rules", "contest"}});
      SCOPED_TRACE(tests + code + " " + shell_join(options));
      command = joined({"judge", write("tests.txt", tests), write("entry.py", code)}, options);
      const std::string outcome = from_judge({});
      const std::string verdict = outcome.substr(0, outcome.find(':'));
      seen.insert(outcome);
      EXPECT_NE(outcome, "undecided") << "it needs a cause";
      EXPECT_EQ(from_judge({"--shrink"}), outcome);
      EXPECT_EQ(from_judge({"--cold", "--all"}), outcome);
      EXPECT_EQ(from_judge({"--jobs", std::to_string(random.pick(std::vector{1, 3, 8}))}), outcome);
      EXPECT_EQ(from_shards(random.pick(std::vector{2, 3})), outcome);
      expect_in_junit(verdict);
      EXPECT_EQ(from_watching(code), outcome);
      Json fields{{"tests", tests}, {"entry", code}};
      if (options.size() == 1) fields["entry." + options[0].substr(2)] = "true";
      if (options.size() == 2) fields[options[0].substr(2)] = options[1];
      EXPECT_EQ(page.run({{"job", "judge"}, {"fields", fields}})["result"]["verdict"], verdict);
    }
  }
  EXPECT_THAT(seen, ::testing::IsSupersetOf({"accepted", "wrong_answer", "runtime_error",
                                             "undecided: calling", "undecided: reading"}));
}

}  // namespace golfjudge::test::one_verdict
