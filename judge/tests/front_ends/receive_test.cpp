// `golfjudge receive`, on a port of its own, and requests as the extension makes them.

#include "judge/tests/serving.hpp"

namespace golfjudge::test::receive {

const std::string as_the_extension =
    "Origin: chrome-extension://abcdef\r\nContent-Type: application/json\r\n";

Json problem_named(const std::string& name) {
  return {{"name", name},
          {"url", "https://judge.example/problem/42"},
          {"timeLimit", 2500},
          {"memoryLimit", 256},
          {"tests", Json::array({{{"input", "21\n"}, {"output", "42\n"}}})}};
}

class Receive : public Cli {
 protected:
  std::string posting(const std::string& body,
                      const std::string& headers = as_the_extension) const {
    const std::string length = "Content-Length: " + std::to_string(body.size()) + "\r\n";
    return client.head("POST", "/", headers + length) + body;
  }

  int send(const Json& problem) const { return client.status(posting(problem.dump())); }

  Words folders() const {
    Words names;
    for (const auto& item : fs::directory_iterator(path("in")))
      names.push_back(item.path().filename());
    std::ranges::sort(names);
    return names;
  }

  Started server{
      start(Started::with_log("log", {program, "receive", "in", "--port", "0", "--json"})),
      path("log")};
  Client client{"http://localhost:" + Json::parse(server.line(0))["port"].dump() + "/"};
};

TEST_F(Receive, AProblemBecomesAFolderWithItsLimitsAndRules) {
  ASSERT_EQ(send(problem_named("A. \"Twice\"")), 200);
  EXPECT_EQ(Json::parse(server.line(1))["folder"], "in/a-twice");
  EXPECT_FALSE(server.has_children());
  EXPECT_EQ(slurp(path("in/a-twice/examples/sample-1.in")), "21\n");
  EXPECT_EQ(report({"cases", "in/a-twice"})["time_limit"], 2.5);
  const Json judged = report({"judge", "in/a-twice", write("a.pl", "print 2*<>")});
  EXPECT_EQ(judged["verdict"], "accepted");
  EXPECT_EQ(judged["rules"], "contest");
  EXPECT_EQ(server.interrupt(), 0);
}

TEST_F(Receive, TheFolderRemembersWhatSamplesCannotShow) {
  Json problem = problem_named("guess");
  problem["interactive"] = true;
  ASSERT_EQ(send(problem), 200);
  EXPECT_EQ(outcome_of(report({"judge", "in/guess", write("a.pl", "print 2*<>")})),
            "undecided: reference");
  problem["tests"] = Json::array();
  ASSERT_EQ(send(problem), 200);
  EXPECT_EQ(report({"cases", "in/guess-2"})["cases"], Json::array());
}

TEST_F(Receive, ItOnlyMakesNewFoldersRightUnderItsOwn) {
  write("in/a/mine.txt", "mine");
  fs::create_directory(path("elsewhere"));
  fs::create_directory_symlink(path("elsewhere"), path("in/b"));
  for (const std::string name : {"a", "b", "../c", "..", "-d\n$(x)", "旅行者"})
    EXPECT_EQ(send(problem_named(name)), 200) << name;
  EXPECT_EQ(folders(), (Words{"42", "42-2", "a", "a-2", "b", "b-2", "c", "d-x"}));
  EXPECT_EQ(contents_of(path("in/a")).size(), 1);
  EXPECT_TRUE(fs::is_empty(path("elsewhere")));

  ASSERT_EQ(send(problem_named("e'''\"\nreference = \"x.py\"\n#")), 200);
  EXPECT_EQ(report({"cases", "in/e-reference-x-py"})["cases"].size(), 1);
}

TEST_F(Receive, NoSiteCanSendAndNothingBrokenIsWritten) {
  const std::string body = problem_named("a").dump();
  const std::string json = "Content-Type: application/json\r\n";
  EXPECT_EQ(client.status(posting(body, "Origin: https://judge.example\r\n" + json)), 403);
  EXPECT_EQ(client.status(posting(body, "Origin: null\r\n" + json)), 403);
  EXPECT_EQ(client.status(posting(body, "Content-Type: text/plain\r\n")), 415);
  EXPECT_EQ(client.status(replace_all(posting(body), "Host: localhost", "Host: judge.example")),
            403);
  EXPECT_EQ(client.status(client.head("OPTIONS", "/")), 405);
  EXPECT_EQ(client.status(client.head("GET", "/")), 405);
  EXPECT_EQ(client.status(client.head("POST", "/", json + "Content-Length: 9000000\r\n")), 413);
  EXPECT_EQ(client.status(posting(body.substr(0, 30))), 400);
  EXPECT_EQ(client.status(posting("[3]")), 400);
  EXPECT_THAT(server.log(), HasSubstr("not received: it is cut short"));
  EXPECT_EQ(folders(), Words());
  EXPECT_EQ(client.status(posting(body, json)), 200);
}

}  // namespace golfjudge::test::receive
