#include "generators/core/random.hpp"
#include "judge/app/evaluate.hpp"
#include "judge/base/settings.hpp"
#include "judge/entry/claim.hpp"
#include "judge/entry/language/sites.hpp"
#include "judge/post/links/link_formats.hpp"
#include "judge/process/installation.hpp"
#include "judge/tests/serving.hpp"

namespace golfjudge::test::posting {

void expect_read_back(const std::string& code, const std::string& id, const std::string& site,
                      const Words& flags = {}) {
  SCOPED_TRACE(id + " on " + site + ": " + ::testing::PrintToString(code));
  const EntrySource source{
      "entry", {}, {.language = id, .flags = shell_join(flags), .count_final_newline = true}, code};
  const Entry given = source.load();
  Progress quiet;
  const FinishedPost post = *evaluate({.work = PostRequest{source, site}}, quiet, {}).post;
  const Entry read = load_entry("post.md", {}, post.markdown);
  EXPECT_EQ(read.code, given.code) << post.markdown;
  EXPECT_EQ(read.language, given.language) << post.markdown;
  EXPECT_EQ(read.flags, flags);
  EXPECT_FALSE(read.claims_characters);
  EXPECT_EQ(claim_agrees(read), given.score ? std::optional(true) : std::nullopt) << post.markdown;
  EXPECT_EQ(read.score.value_or(Score()).bytes, given.score.value_or(Score()).bytes);
  EXPECT_EQ(post.link.empty(), site == "tio" && !fits_a_text_box(given.code));
  if (!post.link.empty()) {
    EXPECT_EQ(load_entry(post.link, {}).code, given.code);
  }
}

TEST(EverySiteLanguage, IsReadBackFromItsPost) {
  int count = 0;
  for (const std::string& site : link_sites) {
    for (const std::string& id :
         Settings::read(installation().languages / "shared/sites" / (site + ".toml"))
             .table("names")
             .keys()) {
      // Our id for a language may be the site's for another version of it.
      const Language* language = language_by_site_id(site, lowercase(id));
      const std::string named = &language_by_id(id) == language ? id : language->id;
      expect_read_back("`a\t```\n\x01é ", named, site, {language->has_bare_flags ? "s" : "-n"});
      ++count;
    }
  }
  EXPECT_EQ(count, 787);
}

TEST(PostWriting, KeepsEveryByteOfTheCode) {
  const Words pieces{"`",
                     "```",
                     "\n",
                     "\n\n",
                     "\t",
                     " ",
                     "    ",
                     "a",
                     "<",
                     "</pre>",
                     "&amp;",
                     "<!--",
                     "\\",
                     "*",
                     "~~~",
                     "# 5 bytes",
                     "\r",
                     std::string(1, '\0'),
                     "\x1b",
                     "\x7f",
                     "\xff",
                     "\u0085",
                     "\u00a0",
                     "é",
                     "[x](https://tio.run/##a)"};
  Random random(16);
  for (int round = 0; round < 150; ++round) {
    std::string code;
    for (int left = random.between(1, 6); left > 0; --left) code += random.pick(pieces);
    expect_read_back(code, "ruby", link_sites[round % 2]);
  }
}

TEST(PostWriting, KeepsFlagsAsTheyWereGiven) {
  for (const std::string& site : link_sites) {
    expect_read_back("1", "perl", site, {"-pl", "-MList::Util=sum", "-F, `", "-0777"});
    expect_read_back("1", "c", site, {"-Dx=for(;;)", "-lm"});
    expect_read_back("1", "charcoal", site, {"-l"});
  }
}

class Posting : public Cli {
 protected:
  Posting() { write("tests.txt", doubling_tests); }

  // As TIO does it: the three parts in one file, and the bare interpreter.
  std::string output_of_link(const Json& posted, const std::string& interpreter) const {
    const std::string link = posted.at("link");
    const LinkContents parts = read_tio_link("tio.run", link.substr(link.find("/#")));
    write(".code.tio",
          (parts.header.empty() ? "" : parts.header + "\n") + parts.code + "\n" + parts.footer);
    if (interpreter == "gcc") return execute({"sh", "-c", "gcc -w -x c .code.tio && ./a.out"}).out;
    const Finished run =
        execute(joined(joined({interpreter}, parts.options), {".code.tio"}), "1\n");
    return run.code == 0 ? run.out : run.err;
  }
};

TEST_F(Posting, ALinkRunsTheTestsWithoutGolfjudge) {
  std::vector<Words> entries{{"a.py", "python3", "lambda n:2*n"},
                             {"a.py", "python3", "import math\nlambda n:math.floor(2*n)"},
                             {"a.py", "python3", "exit(print(int(input())*2))"},
                             {"a.rb", "ruby", "->n{2*n}"},
                             {"a.rb", "ruby", "$_=$_.to_i*2"},
                             {"a.js", "node", "n=>2*n"},
                             {"a.js", "node", "print(readline()*2)"},
                             {"a.pl", "perl", "sub{$_[0]*=2}"},
                             {"a.pl", "perl", "say<>*2"},
                             {"a.lua", "lua5.4", "function g(n)return 2*n end"},
                             {"a.php", "php", "fn($n)=>2*$n"},
                             {"a.c", "gcc", "g(n){return n+n;}"},
                             {"a.sh", "bash", "echo $[$1*2]"}};
  if (has_language("r")) entries.push_back({"a.r", "Rscript", "function(n)2*n"});
  if (has_language("haskell")) entries.push_back({"a.hs", "runghc", "(2*)"});
  for (const Words& entry : entries) {
    const Json posted = report({"post", write(entry[0], entry[2]), "tests.txt", "--site", "tio"});
    EXPECT_EQ(output_of_link(posted, entry[1]),
              "1 -> 2    expected: 2\n21 -> 42    expected: 42\n-3 -> -6    expected: -6\n")
        << entry[2];
    const Entry read = load_entry("post.md", {}, posted["post"]);
    EXPECT_EQ(read.header + read.optional_footer + read.code, entry[2]);
  }
}

TEST_F(Posting, AHeaderStandsInForAFlagThatTheSitesCannotTake) {
  const Json posted =
      report({"post", write("a.php", "echo$argn*2;"), "tests.txt", "--site", "tio"});
  EXPECT_EQ(output_of_link(posted, "php"), "2");
  EXPECT_EQ(load_entry("post.md", {}, posted["post"]).flags, Words{"-R"});
}

TEST_F(Posting, TestTextStaysTextInALink) {
  const std::string text = R"(a"b\c$x@y#{1}{call}'é`)";
  const std::string line = text + " -> " + text + text + "    expected";
  write("tests.json", Json::array({{{"input", {text}}, {"output", text + text}},
                                   {{"input", {"z"}}, {"output", "zz"}}})
                          .dump());
  for (const Words& entry : std::vector<Words>{{"a.py", "python3", "lambda s:s*2"},
                                               {"a.rb", "ruby", "->s{s*2}"},
                                               {"a.pl", "perl", "print<>=~s/\\n//r x2"},
                                               {"a.sh", "bash", R"(echo "$1$1")"}}) {
    const Json posted = report({"post", write(entry[0], entry[2]), "tests.json", "--site", "tio"});
    EXPECT_THAT(output_of_link(posted, entry[1]), HasSubstr(line)) << entry[2];
  }
}

TEST_F(Posting, StrikesOutEarlierScoresAndWarnsOfAFailure) {
  write("old.md",
        "# <s>Python 2</s> [Perl](http://a.b), <s>40 30</s> ~~20~~ 10 bytes\n\n    print 2*<>\n");
  const auto heading = [&](const Words& arguments) {
    return std::string(split_lines(golfjudge(arguments).out).at(0));
  };
  EXPECT_EQ(heading({"post", "old.md"}), "# Perl, <s>40</s> <s>30</s> <s>20</s> 10 bytes");
  EXPECT_EQ(heading({"post", write("a.pl", "say<>*2"), "--earlier", "old.md"}),
            "# Perl, <s>40</s> <s>30</s> <s>20</s> <s>10</s> 7 bytes");

  EXPECT_THAT(golfjudge({"post", write("low.md", "# Perl, 2 bytes\n\n    say<>*2")}).err,
              HasSubstr("claims 2 bytes"));
  EXPECT_EQ(golfjudge({"post", "a.pl", "tests.txt"}).err, "");
  EXPECT_EQ(golfjudge({"post", "-", "tests.txt", "--lang", "perl"}, "say<>*2").err, "");
  const Finished wrong = golfjudge({"post", write("a.pl", "say 2"), "tests.txt"});
  EXPECT_THAT(wrong.out, HasSubstr("say 2"));
  EXPECT_THAT(wrong.err, HasSubstr("does not pass: it gets wrong_answer on line-2"));
  EXPECT_EQ(golfjudge({"post", "a.pl", "--site", "toi"}).code, 2);
}

TEST_F(Posting, AThreadMayBePostsInMarkdown) {
  write("thread.md",
        "# Perl, 7 bytes\n\n    say<>*2\n\n## Perl, 17 bytes\n\n```\n# 2 bytes\nsay<>*3\n```\n");
  const Json entries = report({"rank", "tests.txt", "thread.md"})["entries"];
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(entries[0]["verdict"], "accepted");
  EXPECT_EQ(entries[1]["code"], "# 2 bytes\nsay<>*3");
  write("thread.md", replace_all(slurp(path("thread.md")), "\n", "\r"));
  EXPECT_EQ(report({"rank", "tests.txt", "thread.md"})["entries"].size(), 2);
}

}  // namespace golfjudge::test::posting
