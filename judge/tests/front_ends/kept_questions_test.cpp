// The questions that `serve` keeps on disk.

#include <random>

#include "judge/tests/serving.hpp"

namespace golfjudge::test::kept_questions {

class KeptQuestions : public Served {
 protected:
  Json create(const std::string& id, const Json& fields) const {
    return client.post("create", {{"id", id}, {"fields", fields}});
  }
  Json open(const std::string& id) const { return client.post("open", {{"id", id}}); }
  Json save(const Json& question, const Json& fields) const {
    return client.post(
        "save", {{"id", question["id"]}, {"fields", fields}, {"revisions", question["revisions"]}});
  }

  static std::map<std::string, std::string> texts(const Json& fields) { return fields; }

  const Json doubling{{"tests", doubling_tests}, {"entry", "lambda n:n+n"}};
};

TEST_F(KeptQuestions, EveryFieldReadsBackAsItWasTypedEvenIfItIsFaulty) {
  const Json fields{{"title", "Ḥ \"quoted\" \\"},
                    {"tests", "1 -> 2\r\n\n"},
                    {"source", "samples"},
                    {"sample1.in", "1\n"},
                    {"sample12.out", " 2"},
                    {"compare", "any-ord"},
                    {"separator", " is "},
                    {"input", "n: int(\n1.."},
                    {"checker", "def f(n, said):\n\treturn 1"},
                    {"validator", "lambda n: n"},
                    {"entry", "# Ruby, 3 bytes\n\n    p 1\n"},
                    {"entry.flags", "'open"},
                    {"entry.header", "\n"},
                    {"entry.style", "a\nb c"},
                    {"entry.no-guess", "true"},
                    {"entry2.lang", "no such"},
                    {"second", "p 2"},
                    {"entry.earlier", "# Ruby, 9 bytes"},
                    {"entry3.earlier", "# C, 9 bytes"},
                    {"forbid", " "},
                    {"thread", "<p>"},
                    {"site", "tio"}};
  EXPECT_EQ(texts(create("all", fields)["fields"]), texts(fields));
  EXPECT_EQ(texts(create("other", doubling)["fields"]), texts(doubling));
  EXPECT_EQ(texts(open("all")["fields"]), texts(fields));

  Json blanks;
  for (const auto& field : fields.items()) blanks[field.key()] = "";
  save(open("all"), blanks);
  EXPECT_EQ(open("all")["fields"], Json::object());
  EXPECT_EQ(files_in(path("questions/all"), true).size(), 2);
  EXPECT_THAT(slurp(path("questions/all/page.toml")), ::testing::StartsWith("format = 1\n"));
  EXPECT_EQ(fs::status(path("questions")).permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(path("questions/all")).permissions(), fs::perms::owner_all);
}

TEST_F(KeptQuestions, TheCommandsGiveThePagesVerdictInItsFolder) {
  const Json sorting{{"tests", "[2,1] -> [1,2]\n[5,3,4] -> [3,4,5]\n"}, {"entry", "lambda l:l"}};
  const Json samples{{"source", "samples"},
                     {"rules", "contest"},
                     {"sample1.in", "2"},
                     {"sample1.out", "4"},
                     {"entry.lang", "perl"}};
  const std::vector<std::pair<Json, std::string>> questions{
      {sorting, "wrong_answer"},
      {with(sorting, {{"compare", "any-order"}}), "accepted"},
      {with(sorting, {{"checker", "lambda l, said: len(l) == len(said)"}}), "accepted"},
      {with(doubling, {{"entry", "$_*=2"}, {"entry.lang", "perl"}, {"entry.flags", "-p"}}),
       "accepted"},
      {with(doubling, {{"entry", "lambda n:n*k"}, {"entry.header", "k=2"}}), "accepted"},
      {with(doubling, {{"entry", "lambda n:n"}, {"entry.call", "2*f({a})"}}), "accepted"},
      {with(doubling, {{"forbid", "\\d\n\\+"}}), "forbidden_source"},
      {with(doubling, {{"forbid", " "}}), "forbidden_source"},
      {{{"tests", "1 2\t3\n4 5\t9\n"}, {"separator", "\t"}, {"entry", "lambda a,b:a+b"}},
       "accepted"},
      {with(doubling, {{"source", "output"}, {"output", "7\n"}, {"entry", "print(7)"}}),
       "accepted"},
      {{{"source", "quine"}, {"entry", "s='s=%r;print(s%%s)';print(s%s)"}}, "accepted"},
      {with(samples, {{"entry", "print 2*<>"}}), "accepted"},
      {with(samples, {{"entry", "print 2*<>;die"}}), "runtime_error"}};
  int number = 0;
  for (const auto& [fields, expected] : questions) {
    const std::string id = std::to_string(++number);
    create(id, fields);
    const Json result = job("judge", fields, {{"question", id}});
    ASSERT_EQ(result.value("verdict", ""), expected) << result;
    Words command = shell_split(result["command"].get<std::string>());
    EXPECT_EQ(command[2], path("questions/" + id));
    EXPECT_EQ(command.size(), fields.contains("entry.call") ? 5 : 4);
    command.erase(command.begin());
    EXPECT_EQ(report(command)["verdict"], expected) << fields;
  }
}

TEST_F(KeptQuestions, WhatIsChangedOnDiskIsSeenAndKept) {
  const Json question = create("q", with(doubling, {{"entry", "lambda n:2*n*(n<99)"}}));
  write("questions/q/entry.rb", "mine");
  write("questions/q/challenge.toml",
        slurp(path("questions/q/challenge.toml")) + "time-limit = 0.2\ncompare = 'exact'\n");
  golfjudge({"fuzz", "questions/q", "questions/q/entry.py", "--against",
             write("long.py", "lambda n:2*n"), "--input", "n: int(99..99)", "--keep"});
  Json fields = open("q")["fields"];
  EXPECT_EQ(fields["tests"], doubling_tests + "99 -> 198\n");
  EXPECT_EQ(fields["compare"], "exact");

  const Json ruby{{"entry.lang", "ruby"}, {"entry", "sleep 2;p 2*gets.to_i"}, {"title", "Twice"}};
  const Json saved = save(question, ruby);
  ASSERT_EQ(saved["conflicts"].size(), 1);
  EXPECT_EQ(saved["conflicts"][0]["text"], "mine");
  EXPECT_FALSE(fs::exists(path("questions/q/entry.py")));
  EXPECT_THAT(slurp(path("questions/q/challenge.toml")), HasSubstr("time-limit = 0.2"));
  EXPECT_EQ(job("judge", with(fields, ruby), {{"question", "q"}})["verdict"], "time_limit");
}

TEST_F(KeptQuestions, TheTestsAreThoseThatTheChallengeFileNames) {
  create("q", doubling);
  write("questions/q/more.md", "1 -> 3\n2 -> 6\n");
  write("questions/q/challenge.toml", "tests = './more.md'");
  const Json question = open("q");
  EXPECT_EQ(job("judge", question["fields"], {{"question", "q"}})["verdict"], "wrong_answer");
  EXPECT_EQ(save(question, {{"tests", "1 -> 4\n"}})["conflicts"], Json::array());
  EXPECT_EQ(slurp(path("questions/q/more.md")), "1 -> 4\n");
  EXPECT_EQ(slurp(path("questions/q/tests.txt")), doubling_tests);
  EXPECT_THAT(slurp(path("questions/q/challenge.toml")), HasSubstr("more.md"));

  for (const auto& [line, source] : {std::pair("tests = 'samples/'", "samples"),
                                     {"quine = true", "quine"},
                                     {"output = 'tests.txt'", "output"}}) {
    write("questions/q/challenge.toml", line);
    EXPECT_EQ(open("q")["fields"]["source"], source);
  }
  EXPECT_EQ(open("q")["fields"]["output"], doubling_tests);
  write("questions/q/challenge.toml", "output = 'more.md'");
  EXPECT_THAT(save(question, {{"title", "x"}}).value("error", ""), HasSubstr("needs more.md"));
  for (const char* line : {"tests = '.'", "tests = '../q/more.md'"}) {
    write("questions/q/challenge.toml", line);
    EXPECT_THAT(open("q").value("error", ""), HasSubstr("one file in the question's own folder"));
  }
}

TEST_F(KeptQuestions, AnEarlierPostIsOneEntrysAndMakesNoNewVersion) {
  const Json fields = with(doubling, {{"entry.earlier", "# Python 3, 40 bytes"},
                                      {"entry2", "# Ruby, <s>9</s> 8 bytes\n\n    ->n{n+n}"}});
  EXPECT_THAT(job("post", fields).value("post", ""), HasSubstr("<s>40</s> 12 bytes"));
  const Json other{{"entry", "entry2"}};
  for (const Json& one : {fields, with(fields, job("score", fields, other)["unpack"])})
    EXPECT_THAT(job("post", one, other).value("post", ""), HasSubstr(", <s>9</s> 8 bytes"));
  for (const Json& one : {doubling, fields})
    EXPECT_EQ(job("judge", one, {{"question", "q"}})["versions"].size(), 1);
}

TEST_F(KeptQuestions, AFileInAnotherEncodingIsReadRightOrRefusedUntouched) {
  const Json question = create("q", doubling);
  write("questions/q/entry.py", std::string("\xff\xfe"
                                            "a\0b\0s\0",
                                            8));
  EXPECT_EQ(open("q")["fields"]["entry"], "abs");
  write("questions/q/entry.py", "#\xe9");
  EXPECT_THAT(open("q").value("error", ""), HasSubstr("entry.py is not UTF-8"));
  EXPECT_EQ(save(question, {{"title", "x"}})["status"], 400);
  EXPECT_EQ(slurp(path("questions/q/entry.py")), "#\xe9");
}

TEST_F(KeptQuestions, AFolderFromElsewhereReachesNothingOutsideItself) {
  write("private.txt", "private");
  for (const char* id : {"named", "linked", "newer"}) create(id, doubling);
  write("questions/named/entry.py.toml", "header = '../../private.txt'");
  fs::remove(path("questions/linked/tests.txt"));
  fs::create_symlink(path("private.txt"), path("questions/linked/tests.txt"));
  for (const char* id : {"named", "linked"})
    EXPECT_THAT(open(id).value("error", ""), HasSubstr("leads out"));
  write("questions/newer/page.toml", "format = 2");
  EXPECT_THAT(client.post("save", {{"id", "newer"}, {"fields", {{"entry", "x"}}}}).dump(),
              HasSubstr("needs a newer golfjudge"));
  EXPECT_EQ(doubling["entry"], slurp(path("questions/newer/entry.py")));
  EXPECT_EQ(client.post("list")["questions"].size(), 3);

  fs::create_directory(path("open"));
  fs::permissions(path("open"), fs::perms::all);
  EXPECT_THAT(golfjudge({"serve", "--port", client.port, "--questions", "open"}).err,
              HasSubstr("any user may write"));
}

TEST_F(KeptQuestions, TwoTabsLoseNothing) {
  const Json opened = create("q", doubling);
  EXPECT_EQ(save(opened, {{"entry", "first tab"}})["conflicts"], Json::array());
  EXPECT_EQ(save(opened, {{"tests", "second tab"}})["conflicts"], Json::array());
  EXPECT_EQ(save(opened, {{"entry", "first tab"}})["conflicts"], Json::array());
  const Json conflicts = save(opened, {{"entry", "second tab"}})["conflicts"];
  ASSERT_EQ(conflicts.size(), 1);
  EXPECT_EQ(conflicts[0]["field"], "entry");
  EXPECT_EQ(conflicts[0]["text"], "first tab");
  EXPECT_EQ(open("q")["fields"]["entry"], "second tab");
  client.post("dismiss", {{"id", "q"}, {"conflict", conflicts[0]["id"]}});
  EXPECT_EQ(open("q")["conflicts"], Json::array());

  // Now at once, and through two servers.
  const Started other = started("other.log");
  const std::array clients{client, Client(other.line(0))};
  const Json base = open("q")["revisions"];
  std::vector<Descriptor> saves;
  std::set<std::string> typed;
  for (std::size_t tab = 0; tab < 8; ++tab) {
    const std::string text = *typed.insert("tab " + std::to_string(tab)).first;
    saves.push_back(clients[tab % 2].open(clients[tab % 2].posting(
        "save", {{"id", "q"}, {"fields", {{"entry", text}}}, {"revisions", base}})));
  }
  for (const Descriptor& one : saves) EXPECT_THAT(Client::reply(one), HasSubstr(" 200 "));
  const Json after = open("q");
  std::set<std::string> kept{after["fields"]["entry"].get<std::string>()};
  for (const Json& conflict : after["conflicts"]) kept.insert(conflict["text"].get<std::string>());
  EXPECT_EQ(kept, typed);
}

TEST_F(KeptQuestions, AKillDuringASaveLeavesItWholeOrNotAtAll) {
  const auto fields_of = [](int round) {
    const std::string text = std::to_string(round) + std::string(20'000, ' ');
    return Json{{"tests", text},        {"entry", text},
                {"entry.header", text}, {"entry.lang", round % 2 == 0 ? "ruby" : "perl"},
                {"sample1.in", text},   {"title", std::to_string(round)}};
  };
  std::mt19937 random(1);
  Json question = create("q", fields_of(0));
  for (int round = 1; round <= 24; ++round) {
    const Started doomed = started("doomed" + std::to_string(round) + ".log");
    const Client tab(doomed.line(0));
    const Descriptor saving = tab.open(tab.posting(
        "save", {{"id", "q"}, {"fields", fields_of(round)}, {"revisions", question["revisions"]}}));
    // The kill is aimed at each stage in turn.
    const fs::path stage = path(round % 2 == 0 ? "questions/q/.draft" : "questions/q/.pending");
    char first = 0;
    while (!fs::exists(stage) && recv(saving.get(), &first, 1, MSG_PEEK | MSG_DONTWAIT) < 0)
      continue;
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 300));
    kill(doomed.pid, SIGKILL);
    const bool was_answered = Client::reply(saving).find(" 200 ") != std::string::npos;
    const Json before = std::exchange(question, open("q"));
    const bool is_new = texts(question["fields"]) == texts(fields_of(round));
    ASSERT_TRUE(is_new || (!was_answered && question["fields"] == before["fields"])) << round;
    ASSERT_EQ(question["conflicts"], Json::array());
    ASSERT_EQ(files_in(path("questions/q")).size(), 6);
  }
}

TEST_F(KeptQuestions, DeletingCanBeUndoneAndASaveUndoesIt) {
  const Json question = create("q", with(doubling, {{"title", "Twice"}}));
  EXPECT_EQ(create("q", Json::object())["fields"], question["fields"]);
  client.post("delete", {{"id", "q"}});
  EXPECT_EQ(open("q")["status"], 404);
  EXPECT_EQ(save(question, Json::object())["status"], 404);
  EXPECT_EQ(client.post("list")["questions"], Json::array());
  EXPECT_EQ(client.post("list")["deleted"][0]["title"], "Twice");
  client.post("restore", {{"id", "q"}});
  EXPECT_EQ(open("q")["fields"], question["fields"]);
  client.post("delete", {{"id", "q"}});
  save(question, {{"title", "Renamed"}});
  EXPECT_EQ(client.post("list")["questions"][0]["title"], "Renamed");
  EXPECT_EQ(open("q")["fields"]["entry"], doubling["entry"]);
}

TEST_F(KeptQuestions, EveryPassIsKeptAndTheBestMustPassTodaysTests) {
  const Json in_question{{"question", "q"}};
  const auto judged = [&](const Json& fields, const std::string& code) {
    return job("judge", with(fields, {{"entry", code}}), in_question);
  };
  EXPECT_EQ(judged(doubling, "lambda n: n + n + 0")["best"], Json());
  EXPECT_EQ(judged(doubling, "lambda n:n%43*2%-7")["versions"].size(), 1);
  EXPECT_EQ(judged(doubling, "lambda n:n+n//1|0")["best"], 19);
  EXPECT_EQ(judged(doubling, "lambda n:n<<1|0")["best"], 17);
  EXPECT_EQ(judged(doubling, "lambda n:n<<1|0")["versions"].size(), 3);
  EXPECT_EQ(report({"judge", write("tests.txt", doubling_tests),
                    path("questions/q/versions") /
                        open("q")["versions"][0]["id"].get<std::string>() / "entry.py"})["bytes"],
            15);

  const Json stricter{{"tests", doubling_tests + "0.5 -> 1\n"}, {"entry", "lambda n:0"}};
  EXPECT_EQ(job("judge", stricter, in_question)["recheck"], true);
  const Json standing = job("best", stricter, in_question);
  EXPECT_EQ(standing["best"], 19);
  EXPECT_EQ(standing["recheck"], false);
  EXPECT_EQ(standing["versions"].size(), 3);
}

TEST_F(KeptQuestions, TheDraftOfRelease11BecomesAQuestionOnce) {
  Json saved;
  for (const char* name :
       {"challenge", "tests",  "compare",         "separator", "columns", "entry",   "language",
        "kind",      "flags",  "header",          "footer",    "call",    "stdin",   "argv",
        "style",     "second", "second_language", "spec",      "site",    "earlier", "thread"})
    saved[name] = "";
  saved["language"] = "python3";
  EXPECT_FALSE(client.post("import", {{"saved", saved}}).contains("id"));
  saved.update({{"tests", doubling_tests},
                {"entry", "print(int(input())*k)"},
                {"header", "k=2"},
                {"footer", "print('my own tests')"},
                {"spec", "n: int(1..9)"},
                {"earlier", "# Python 3, 30 bytes"},
                {"second", "->n{2*n}"},
                {"second_language", "ruby"}});
  const Json question = client.post("import", {{"saved", saved}});
  EXPECT_EQ(question["fields"]["input"], saved["spec"]);
  EXPECT_EQ(question["fields"]["entry.earlier"], saved["earlier"]);
  EXPECT_EQ(question["fields"]["second.lang"], "ruby");
  EXPECT_EQ(question["fields"]["entry.footer"], saved["footer"]);
  EXPECT_EQ(verdict(question["fields"]), "accepted");
  client.post("delete", {{"id", question["id"]}});
  EXPECT_FALSE(client.post("import", {{"saved", saved}}).contains("id"));

  saved.update({{"entry", "# Ruby, 8 bytes\n\n    ->n{2*n}"}, {"header", ""}, {"footer", ""}});
  EXPECT_EQ(verdict(client.post("import", {{"saved", saved}})["fields"]), "accepted");
}

}  // namespace golfjudge::test::kept_questions
