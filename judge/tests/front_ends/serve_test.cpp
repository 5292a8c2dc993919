#include <fstream>

#include "judge/tests/serving.hpp"

namespace golfjudge::test::serving {

using ::testing::Not;

class Serve : public Served {
 protected:
  static Json perl(const std::string& code) {
    return {{"tests", doubling_tests}, {"entry.lang", "perl"}, {"entry", code}};
  }

  static Json judging(const std::string& code, const std::string& id = "") {
    return {{"job", "judge"}, {"id", id}, {"fields", perl(code)}};
  }
};

TEST_F(Serve, RefusesRequestsWithoutTheSecretOrFromElsewhere) {
  EXPECT_THAT(client.address, ::testing::MatchesRegex("http://127.0.0.1:[0-9]+/[0-9a-f]{32}/"));
  const auto with_host = [&](const std::string& host) {
    return client.status(replace_all(client.head("GET", client.root), client.host, host));
  };
  const auto with_origin = [&](const std::string& origin) {
    return client.status(replace_all(client.posting("run", judging("say<>*2")),
                                     "Host:", "Origin: " + origin + "\r\nHost:"));
  };
  EXPECT_EQ(with_host(client.host), 200);
  EXPECT_EQ(with_host("localhost:" + client.port), 200);
  EXPECT_EQ(with_origin("http://" + client.host), 200);
  for (const std::string& host :
       Words{"other.example:" + client.port, "127.0.0.1", client.host + ".example", ""})
    EXPECT_EQ(with_host(host), 403) << host;
  for (const std::string& origin :
       Words{"null", "http://other.example", "http://127.0.0.1:1", "https://" + client.host})
    EXPECT_EQ(with_origin(origin), 403) << origin;
  for (const std::string& path :
       Words{"/", "/editor.js", "/run", "/list", client.root.substr(0, 32), "/x" + client.root,
             "/" + std::string(32, '0') + "/"}) {
    const std::string reply = client.ask(client.head("GET", path));
    EXPECT_THAT(reply, HasSubstr(" 403 ")) << path;
    EXPECT_THAT(reply, Not(HasSubstr(client.root)));
  }
  EXPECT_EQ(client.status(client.head("GET", client.root + "../../etc/passwd")), 404);
  EXPECT_THAT(client.ask(client.head("GET", client.root)), HasSubstr("default-src 'none'"));
}

// No body is sent, so a server that waited for it would give 400 after its timeout.
TEST_F(Serve, RefusesAnOversizedRequestUnread) {
  const auto status = [&](const std::string& headers) {
    return client.status(client.head("POST", client.root + "run", headers));
  };
  EXPECT_EQ(status("Content-Length: 8388609\r\n"), 413);
  EXPECT_EQ(status("Content-Length: 8388609\r\nExpect: 100-continue\r\n"), 413);
  EXPECT_EQ(status("Content-Length: 99999999999999999999999\r\n"), 411);
  EXPECT_EQ(status("Transfer-Encoding: chunked\r\n"), 411);
  EXPECT_EQ(status("Content-Length: 9\r\nContent-Encoding: gzip\r\n"), 411);
  EXPECT_EQ(status(""), 411);
}

TEST_F(Serve, ARequestCanNameNoFileAndNoInterpreter) {
  const std::string tests = write("tests", doubling_tests);
  const std::string entry = write("entry.pl", "say<>*2");
  const Json fields = perl("say<>*2");
  for (const char* field :
       {"entry.interpreter", "entry.allow-read", "entry.time-limit", "generator", "isolation",
        "reference", "time-limit", "trust-options", "../entry", "sample1.in/../../x"}) {
    const Json form{{"id", "q"}, {"job", "judge"}, {"fields", with(fields, {{field, "/bin/sh"}})}};
    for (const char* route : {"run", "save", "create"})
      EXPECT_EQ(client.status(client.posting(route, form)), 400) << field;
  }
  for (const std::string& id : Words{"..", "../tests", path("x"), "a/b", ".deleted", {"a\0b", 3}}) {
    for (const char* route : {"open", "save", "create", "delete", "restore", "dismiss"})
      EXPECT_EQ(client.post(route, {{"id", id}})["status"], 400) << route << id;
    EXPECT_TRUE(job("judge", fields, {{"question", id}}).contains("error"));
  }
  const auto error_with = [&](const Json& more) {
    return job("judge", with(fields, more)).value("error", "");
  };
  EXPECT_THAT(error_with({{"source", tests}}), HasSubstr("unknown challenge"));
  EXPECT_THAT(error_with({{"entry.lang", "/bin/sh"}}), HasSubstr("unknown language"));
  EXPECT_NE(error_with({{"tests", tests}}), "");
  EXPECT_TRUE(job("rank", with(fields, {{"thread", path("")}})).contains("error"));
  EXPECT_NE(verdict(perl(entry)), "accepted");
  EXPECT_NE(verdict(with(perl(";"), {{"entry.header", entry}})), "accepted");
  EXPECT_NE(verdict(with(perl("say 0"), {{"checker", write("yes.py", "lambda n, said: 1")}})),
            "accepted");
  EXPECT_NE(verdict(with(perl("say 0"), {{"title", "x\"\nchecker = \"lambda n, said: 1"}})),
            "accepted");

  const Json reading = client.run(judging("open F,'" + tests + "' and die;say<>*2"));
  EXPECT_TRUE(reading["result"]["verdict"] == "accepted" || !reading["warnings"].empty())
      << reading;
}

TEST_F(Serve, LimitsItsJobsAndStopsOneOnRequest) {
  std::vector<Descriptor> running;
  for (int id = 0; id < 6; ++id) {
    running.push_back(client.open(client.posting("run", judging("sleep 9", std::to_string(id)))));
    Client::reply(running.back(), "progress");
  }
  EXPECT_EQ(client.status(client.posting("run", judging("say<>*2"))), 429);
  EXPECT_EQ(client.status(client.posting("stop", {{"id", "5"}})), 200);
  EXPECT_THAT(Client::last_line(Client::reply(running[5])).dump(), HasSubstr("interrupted"));
  EXPECT_EQ(client.run(judging("say<>*2"))["result"]["verdict"], "accepted");
  EXPECT_EQ(server.interrupt(), 0);
  EXPECT_TRUE(fs::is_empty(path("tmp")));
}

TEST_F(Serve, CancelledRunsLeaveNothing) {
  const std::string title = "served in " + path("").parent_path().filename().string();
  for (int round = 0; round < 5; ++round) {
    const Descriptor job =
        client.open(client.posting("run", judging("$0='" + title + "';fork;sleep 9")));
    ASSERT_TRUE(eventually([&] { return processes_titled(title) > 0; }));
  }
  EXPECT_TRUE(eventually([&] {
    return processes_titled(title) == 0 && !server.has_children() && fs::is_empty(path("tmp"));
  }));
}

// Each version comes after one of its kind, so that its interpreters are waiting for it.
TEST_F(Serve, AHeadStartChangesNoVerdictAndLeavesNothing) {
  const auto has_waiting_interpreter = [&] {
    std::error_code gone;
    return std::ranges::any_of(fs::directory_iterator(path("tmp")), [&](const fs::path& folder) {
      return fs::is_fifo(folder / "entry.py", gone) || fs::is_fifo(folder / "entry.cjs", gone);
    });
  };
  const std::vector<std::tuple<std::string, std::string, std::string>> versions{
      {"python3", "lambda n:n+n", "accepted"},
      {"python3", "lambda n:n+1", "wrong_answer"},
      {"python3", "print(2*int(input()))", "accepted"},
      {"python3", "lambda n:(n", "compile_error"},
      {"python3", "lambda n:n/0", "runtime_error"},
      {"javascript", "n=>n+1", "wrong_answer"},
      {"javascript", "n=>n+n", "accepted"},
      {"javascript", "n=>nope", "runtime_error"},
      {"javascript", "console.log(require('fs').readFileSync(0)*2)", "accepted"}};
  for (const auto& [language, code, expected] : versions) {
    const Json result = job("judge", with(perl(code), {{"entry.lang", language}}));
    EXPECT_EQ(result["verdict"], expected) << code;
    EXPECT_THAT(result.dump(), Not(HasSubstr("warm run")));
    EXPECT_THAT(result.dump(), Not(HasSubstr(path("tmp").native())));
    ASSERT_TRUE(eventually(has_waiting_interpreter));
  }
  EXPECT_EQ(server.interrupt(), 0);
  EXPECT_TRUE(fs::is_empty(path("tmp")));
}

TEST_F(Serve, AHeadStartThatWasSignalledIsNotUsed) {
  const auto waiting_interpreters = [&] {
    std::vector<pid_t> found;
    for (std::vector<pid_t> family{server.pid}; !family.empty();) {
      const fs::path process = "/proc/" + std::to_string(family.back());
      std::string stat;
      std::getline(std::ifstream(process / "stat"), stat);
      if (stat.find(") T ") != std::string::npos) found.push_back(family.back());
      family.pop_back();
      std::error_code gone;
      for (fs::directory_iterator task(process / "task", gone); task != end(task);
           task.increment(gone)) {
        std::ifstream children(task->path() / "children");
        for (pid_t child = 0; children >> child;) family.push_back(child);
      }
    }
    return found;
  };
  const Json program{{"tests", doubling_tests}, {"entry", "print(2*int(input()))"}};
  ASSERT_EQ(verdict(program), "accepted");
  for (const int signal : {SIGTERM, SIGKILL, SIGCONT}) {
    ASSERT_TRUE(eventually([&] { return waiting_interpreters().size() >= 2; }));
    for (const pid_t interpreter : waiting_interpreters()) kill(interpreter, signal);
    EXPECT_EQ(verdict(program), "accepted") << signal;
  }
}

TEST_F(Serve, SaysWhyAPortCannotBeHad) {
  const Finished second = golfjudge({"serve", "--port", client.port});
  EXPECT_EQ(second.code, 2);
  EXPECT_THAT(second.err, HasSubstr("in use"));
}

TEST_F(Serve, TellsCodeFromAPostAndTestsByTheirFormat) {
  const auto score = [&](const std::string& text) {
    const Json result = job("score", {{"entry", text}});
    return result.value("language_name", "") + ", " + result.value("score_text", "") + " " +
           result.value("unit", "");
  };
  for (const std::string code :
       {"# 9 bytes\nif 1:\n    a", "int s[9];char c;\n\n\tint f(int n){return n*2;}",
        "# Python, from my 12 byte answer\ndef f(x):\n    y = x\n\n    return y*2",
        "# was 14 bytes\nlambda x:x\n# https://tio.run/##a"})
    EXPECT_EQ(score(code), "Python 3, " + std::to_string(code.size()) + " bytes");
  for (const char* post : {"# Ruby, 3 bytes\n\n    p 1\n", "# Ruby, 4\n\n    p 1",
                           "Thanks!\n\n# Ruby, 3 bytes\n\n`p 1`", "# Ruby\n```\np 1\n```",
                           "<p><strong>Ruby, 3</strong></p>\n<pre><code>p 1\n</code></pre>"})
    EXPECT_EQ(score(post), "Ruby, 3 bytes") << post;
  EXPECT_EQ(score("**Jelly, 1 byte**\r\n\r\n```\r\nḤ\r\n```"), "Jelly, 1 byte");
  // A post's language is the second version's too.
  EXPECT_EQ(job("fuzz", {{"tests", doubling_tests},
                         {"entry", "# Perl, 7 bytes\n\n    say<>*2"},
                         {"second", "say 2*<>"}})["verdict"],
            "accepted");
  for (const char* tests :
       {"[\n {\"input\": [1], \"output\": 2}]", "<p>Tests:</p><pre>1 -&gt; 2</pre>"})
    EXPECT_EQ(job("read", {{"tests", tests}})["readings"][0]["count"], 1) << tests;
}

}  // namespace golfjudge::test::serving
