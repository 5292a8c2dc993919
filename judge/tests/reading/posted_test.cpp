#include <zlib.h>

#include <random>

#include "judge/post/posted.hpp"
#include "judge/tests/harness.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge::test::posted {

using ::testing::HasSubstr;

std::string base64(std::string_view bytes, const std::string& last_digits = "+/") {
  const std::string digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789" + last_digits;
  std::string text;
  unsigned pending = 0;
  int bits = 0;
  for (const unsigned char byte : bytes) {
    pending = (pending & 0xFF) << 8 | byte;
    for (bits += 8; bits >= 6; bits -= 6) text += digits[pending >> (bits - 6) & 63];
  }
  if (bits > 0) text += digits[pending << (6 - bits) & 63];
  return text;
}

std::string deflated(std::string_view text) {
  const std::vector<Bytef> input(text.begin(), text.end());
  uLongf size = compressBound(input.size());
  std::vector<Bytef> output(size);
  EXPECT_EQ(compress(output.data(), &size, input.data(), input.size()), Z_OK);
  return {output.data() + 2, output.data() + size - 4};  // without zlib's header and checksum
}

std::string tio_data(const Words& fields, const std::string& more = "") {
  return base64(deflated(join(fields, "\xFF") + more), "@/");
}

std::string tio(const std::string& language, const std::string& code, const Words& options = {},
                const std::string& header = "", const std::string& footer = "") {
  return "https://tio.run/##" +
         tio_data({language, header, code, footer, ""}, "\xFEoptions\xFF" + join(options, "\xFF"));
}

std::string ato_packed(std::string_view packed, const std::string& version = "1") {
  return "https://ato.pxeger.com/run?" + version + "=" + base64(deflated(packed), "-_");
}

std::string ato(const Words& fields, const std::string& version = "1") {
  std::string packed;
  Json::to_msgpack(fields, packed);
  return ato_packed(packed, version);
}

std::string id_of(const PostedAnswer& answer) {
  return answer.language == nullptr ? "?" + answer.language_title : answer.language->id;
}

std::string refusal(const std::string& link) {
  try {
    return "read as " + read_link(link, nullptr).code;
  } catch (const UserError& error) {
    return error.what();
  }
}

PostedAnswer post(const std::string& markdown) { return read_post(markdown, nullptr); }

TEST(Links, EveryFormGivesTheSameAnswer) {
  const std::string code = "p 'é~~~>>>'";
  const std::string data = tio_data({"ruby", "", code, "", "input"});
  const std::string bare = tio_data({"", code, "", ""});
  const std::string query = "code=" + base64(code, "-_") + "&input=";
  for (const std::string& link :
       Words{"https://tio.run/##" + data, "tio.run/##" + data, "<HTTP://TIO.run/##" + data + ">",
             "https://tio.run/#%23" + replace_all(replace_all(data, "@", "%40"), "/", "%2F"),
             "https://tio.run/#ruby#" + bare, "https://tio.run/nexus/ruby#" + bare,
             "https://tio.run/#ruby#" + query, "https://tio.run/nexus/ruby#" + query,
             "http://ruby.tryitonline.net/#" + query,
             ato({"ruby", "", "", "utf-8", code, "utf-8", "", "utf-8", "", "", "utf-8"}).substr(8),
             ato({"ruby", "[]", "", "utf-8", base64(code), "base64", "", "utf-8", "", "", "utf-8"}),
             ato({"ruby", "", "utf-8", code, "sbcs", "", "utf-8", "", "utf-8"}, "0")}) {
    SCOPED_TRACE(link);
    EXPECT_TRUE(is_answer_link(link));
    EXPECT_EQ(id_of(read_link(link, nullptr)), "ruby");
    EXPECT_EQ(read_link(link, nullptr).code, code);
  }
  EXPECT_FALSE(is_answer_link("tio.run/answer.rb"));
}

TEST(Links, GiveFlagsHeaderAndFooter) {
  const std::string more = join({"\376cflags", "-lm", "-DA=1 2\xF5no-cache"}, "\xFF");
  for (const std::string& link :
       {"tio.run/##" + tio_data({"c-gcc", "top", "code", "end", "in", "-x"}, more),
        ato({"clang", R"(["-lm", "-DA=1 2"])", base64("top"), "base64", "code", "utf-8", "end",
             "utf-8", R"(["-x", 1])", "", "utf-8"})}) {
    const PostedAnswer answer = read_link(link, nullptr);
    EXPECT_EQ(id_of(answer), link.starts_with("tio") ? "c" : "c-clang");
    EXPECT_EQ(answer.flags, (Words{"-lm", "-DA=1 2"}));
    EXPECT_EQ(answer.header, "top");
    EXPECT_EQ(answer.footer, "end");
  }
  EXPECT_EQ(read_link("tio.run/#perl#code=MQ&args=LXA+LWw", nullptr).flags, (Words{"-p", "-l"}));
  EXPECT_EQ(id_of(read_link(tio("perl6", "1"), nullptr)), "raku");
  EXPECT_EQ(id_of(read_link(tio("python1", "1"), nullptr)), "python-1");
}

TEST(Links, BadOnesAreRefusedWithTheCause) {
  const std::string good = tio("ruby", "puts gets.split.sum(&:to_i)");
  const std::vector<std::pair<std::string, std::string>> cases{
      {good.substr(0, good.size() - 9), "cut short"},
      {good + "AAAA", "something after"},
      {"tio.run/##a!b", "not base64"},
      {"tio.run/##////", "can't be inflated"},
      {"tio.run/##" + tio_data({"ruby", "1"}), "lacks some"},
      {"https://tio.run/#ruby", "holds no code"},
      {"https://ato.pxeger.com/run?L=ruby", "holds no code"},
      {"https://tio.run.example/##abc", "only TIO, ATO"},
      {tio("ruby", std::string(1 << 20, ' ')), "more than 1 MiB"},
      {ato({"ruby", "1"}), "wrong number of fields"},
      {ato_packed(std::string(900'000, '\x91')), "list of fields"},
      {ato({"ruby", "-n", "", "", "1", "", "", "", "", "", ""}), "options are not a JSON list"},
      {ato({"ruby", "", "", "", "1", "ebcdic", "", "", "", "", ""}), "unknown encoding"}};
  for (const auto& [link, cause] : cases) EXPECT_THAT(refusal(link), HasSubstr(cause));
}

TEST(Posts, HeadingsGiveLanguageClaimAndFlags) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"# Ruby, <s>104</s> 96 bytes", "ruby 96"},
      {"#Ruby 96 <strike>104</strike> <DEL>110</DEL> ~~120 bytes~~", "ruby 96"},
      {"Python 2 – 96 Bytes\n===", "python2 96"},
      {"Python: 96 characters\n---", "python3 96 chars"},
      {"**JavaScript (ES6), 96 bytes**", "javascript 96"},
      {"**Ruby**, 96 bytes", "ruby 96"},
      {"<h2><a href=\"http://a.example/1\">C (gcc)</a>, 1,234&nbsp;bytes</h2>", "c 1234"},
      {"## [C++ (gcc)][1] `-lm -DA=1`, 96 bytes ##", "cpp 96 -lm -DA=1"},
      {"# [Perl](http://a.example/(5)), 43 + 2 (-p flag) = 45 Bytes", "perl 45 -p"},
      {"# Perl 5 -pa, 45 bytes", "perl 45 -pa"},
      {"# Perl 5 -MList::Util=sum -nE, 43+2 bytes", "perl 45 -MList::Util=sum -n"},
      {"# Perl, 43 bytes + 1 for `-p`", "perl 44 -p"},
      {"# [Ruby] + -n, 96 bytes (80 chars)", "ruby 96 -n"},
      {"# Ruby, 80 chars (96 bytes)", "ruby 96"},
      {"# Ruby, 96 bytes (UTF-8)", "ruby 96"},
      {"# Bash + coreutils (96)", "bash 96"},
      {"# Python 3,123 bytes", "python3 123"},
      {"# Python 2.7", "python2 none"},
      {"# Python 3", "python3 none"},
      {"# 96 bytes, Ruby", "ruby 96"},
      {"# C#, 96 bytes", "csharp 96"},
      {"# Made-Up 2, 12 bytes (SBCS)", "?Made-Up 2 12 chars"},
      {"# Made-Up, 12.5 bytes", "?Made-Up none"},
      {"Ruby is 3 bytes shorter.\n\n## Idea\n\n    a\n\n# C, 96 bytes", "c 96"},
      {"<!-- language-all: lang-js -->\n# Ruby, 96 bytes", "ruby 96"},
      {"<!-- language-all: lang-js -->", "javascript none"}};
  for (const auto& [heading, expected] : cases) {
    const PostedAnswer answer = post(heading + "\n\n    code\n");
    Words seen{id_of(answer),
               answer.claimed_score ? std::to_string(*answer.claimed_score) : "none"};
    if (answer.claims_characters) seen.emplace_back("chars");
    append(seen, answer.flags);
    EXPECT_EQ(join(seen, " "), expected) << heading;
    EXPECT_EQ(answer.code, "code") << heading;
  }
}

TEST(Posts, CodeIsFoundHoweverItIsSetOff) {
  const std::string code = "#a<b&&c \n\n\td";
  const std::string snippet =
      "<!-- begin snippet: js -->\n\n<!-- language: lang-html -->\n\n    <p>\n\n"
      "<!-- language: lang-js -->\n\n    #a<b&&c \n\n    \td\n\n<!-- end snippet -->";
  for (const std::string& body :
       Words{"    #a<b&&c \n\n    \td\n    \n\nText", "\t#a<b&&c \n\t\n\t\td",
             "```ruby\n" + code + "\n```", "Code:\n~~~~\n" + code + "\n~~~~\n",
             "<pre><code>#a&lt;b&amp;&amp;c&#32;\n\n&#x9;d\n</code></pre>",
             "<pre>\n#a<b&&c \n\n<b>\td</b></pre>", "[Try it](" + tio("ruby", code) + " \"Ruby\").",
             "- a list\n\n    goes on\n\n  [1]: http://a.example\n\n```\n" + code + "\n```",
             "1. a list\n\n        #a<b&&c \n\n        \td",
             "Text that\n    goes on\n\n    [1]: http://a.example\n\n```\n" + code + "\n```",
             snippet}) {
    EXPECT_EQ(post("# Ruby\n" + body).code, code) << body;
  }
  EXPECT_EQ(post("# Ruby, 4 bytes\n\nWith `-n`, just `` p`a` `` does it.").code, "p`a`");
  EXPECT_EQ(post("# Ruby\n\n```p 1```\n\nIt uses `p`.").code, "p 1");
  EXPECT_THROW(post("# Ruby, 9 bytes\n\nComing soon."), UserError);
  EXPECT_THROW(post(""), UserError);
  EXPECT_THROW(post("    " + std::string(256 << 10, '1')), UserError);
}

TEST(Posts, TheClaimThenTheLinkThenTheOrderPicksABlock) {
  const std::string blocks = "\n\n    first\n\nor\n\n    linked\n\nor\n\n    claimed\n\n";
  const std::string link = tio("ruby", "linked");
  EXPECT_EQ(post("# Ruby, 7 bytes" + blocks + link).code, "claimed");
  EXPECT_EQ(post("# Ruby, 7 + 2 = 9 bytes" + blocks + link).code, "claimed");
  EXPECT_EQ(post("# Ruby, 50 bytes" + blocks + link).code, "linked");
  EXPECT_EQ(post("# Ruby, 50 bytes" + blocks).code, "first");
  EXPECT_EQ(post("# Ruby, 3 bytes" + blocks + "# C, 3 bytes\n\n    two").code, "first");
  EXPECT_EQ(post("# Ruby, 4 bytes\n\n    p''\n\n" + tio("ruby", "p'\1'")).code, "p'\1'");
  EXPECT_EQ(post("# JS, 6 bytes\n<!-- begin snippet: js -->\n\n    f=\n    x=>x+1\n    f(1)").code,
            "x=>x+1");
}

TEST(Posts, ALinkCountsOnlyIfItHoldsThePostsCode) {
  const std::string code = "lambda a,b:sum(a)*len(b)";
  const auto with_link = [&](const std::string& language, const std::string& linked) {
    return post("# Python\n\n    " + code +
                "\n\n[Try it][t]\n\n[t]: " + tio(language, linked, {"-u"}, "top", "end"));
  };
  for (const std::string& linked :
       Words{code, "f=" + code, "lambda a,b:sum(a)*len(b)+0", "lambda a,b:sum(a)+len(b)"}) {
    const PostedAnswer answer = with_link("python2", linked);
    EXPECT_EQ(id_of(answer), "python2") << linked;
    EXPECT_EQ(answer.code, code);
    EXPECT_EQ(answer.flags, Words{"-u"});
    EXPECT_TRUE(answer.header.starts_with("top"));
    EXPECT_TRUE(answer.footer.ends_with("end"));
  }
  EXPECT_EQ(with_link("python2", code + "\nprint 1").footer, "print 1\nend");
  for (const PostedAnswer& answer :
       {with_link("python2", "print 'unrelated'"), with_link("bash", "cat <<E\n" + code + "\nE")}) {
    EXPECT_EQ(id_of(answer), "python3");
    EXPECT_EQ(answer.header + answer.footer + join(answer.flags, ""), "");
  }
}

TEST(Posts, VerboseFlagsDoNotApplyToTheSuccinctCode) {
  const Language charcoal{.name = "Charcoal", .flags_in_arguments = true, .unscored_flags = "^-v"};
  const std::string link = "tio.run/##" + tio_data({"charcoal", "", "Hi;", "", "", "-vl", "-5"});
  EXPECT_EQ(read_link(link, &charcoal).flags, Words{"-vl"});
  const PostedAnswer answer = read_post("# Charcoal, 3 bytes\n\n    Hi\n\n" + link, &charcoal);
  EXPECT_EQ(answer.code, "Hi");
  EXPECT_EQ(answer.flags, Words{});
}

TEST(Posts, JumbledMarkupGivesCodeOrARefusal) {
  const Words pieces{"\n",   "\n\n",   "    ",  "\t",     "# ",     "Ruby",      ", ",
                     "9",    " bytes", "`",     "```",    "<s>",    "~~",        "[",
                     "](",   ")",      "<pre>", "</pre>", "<!--",   "-->",       "- ",
                     "&#",   ";",      "+",     "=",      "<code>", "</code>",   " -p",
                     "\xFF", "**",     "===",   "<pre ",  "1.",     "tio.run/##"};
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (int i = 0; i < 20; ++i) text += pieces[random() % pieces.size()];
    try {
      EXPECT_NE(post(text).code, "") << text;
    } catch (const UserError& error) {
      EXPECT_THAT(error.what(), ::testing::AnyOf(HasSubstr("no code"), HasSubstr("link"))) << text;
    }
  }
}

class PostedEntries : public Cli {
 protected:
  // Bagatelle in Perl with -n.
  const std::string solver =
      R"(/\|/?push@b,$_:map{$c=$_;$c+={qw(/ -1 \ 1)}->{substr$_,$c+1,1}for@b;)"
      R"($s+=$c<10?$c:19-$c}/\d+/g)";
  const std::string ending = "}{print$s";

  Json judged(const std::string& entry) const {
    write("cases/one.in", golfjudge({"gen", "bagatelle", "--seed", "1"}).out);
    return report({"judge", "bagatelle", entry, "--tests", path("cases")});
  }
};

TEST_F(PostedEntries, AFooterOfTestsDoesNotSpoilTheVerdict) {
  const std::string link = tio("perl5", solver + ending, {"-n"}, "", ";print ' test 1 passed'");
  const Json result = judged(link);
  EXPECT_EQ(result["verdict"], "accepted") << result;
  EXPECT_EQ(result["bytes"], (solver + ending).size());
}

TEST_F(PostedEntries, AFooterThatIsNeededIsRunAndNotScored) {
  const std::string link =
      ato({"perl", R"(["-n"])", "", "utf-8", solver, "utf-8", ending, "utf-8", "", "", "utf-8"});
  const Json result =
      judged(write("a.md", "# Perl\n```\n" + solver + "\n```\n[Run](" + link + ")"));
  EXPECT_EQ(result["verdict"], "accepted") << result;
  EXPECT_EQ(result["bytes"], solver.size());
  EXPECT_THAT(result["notes"].dump(), HasSubstr("needs the link's footer"));
}

TEST_F(PostedEntries, AWrongPostIsRejectedThoughItsLinkIsRight) {
  const std::string wrong = replace_all(solver, "19", "99") + ending + "+1";
  const std::string link = tio("perl5", solver + ending, {"-n"});
  EXPECT_EQ(judged(write("a.md", "# Perl\n\n    " + wrong + "\n\n" + link))["verdict"],
            "wrong_answer");
}

TEST_F(PostedEntries, AClaimThatDiffersIsReported) {
  const std::string file =
      write("a.md", "\xEF\xBB\xBF# Perl 5 `-n`, 12 bytes\r\n\r\n    " + solver + ending + "\r\n");
  const Json score = report({"score", file});
  EXPECT_EQ(score["claimed_score"], 12);
  EXPECT_EQ(score["bytes"], (solver + ending).size());
  const Json result = judged(file);
  EXPECT_EQ(result["verdict"], "accepted") << result;
  EXPECT_THAT(result["notes"].dump(), HasSubstr("claims 12 bytes"));
}

TEST_F(PostedEntries, AnUnknownLanguageIsScoredButNotJudged) {
  const Json result = judged(write("a.md", "# Made-Up, 3 bytes\n\n    abc\n"));
  EXPECT_EQ(result["verdict"], "unavailable");
  EXPECT_EQ(result["bytes"], 3);
  EXPECT_THAT(result["message"].dump(), HasSubstr("Made-Up"));
}

TEST_F(PostedEntries, AnUnknownLanguageIsNotBlamedForFailingInThatOfItsLink) {
  write("tests.txt", "1 -> 2\n2 -> 4\n");
  write("post.md", "# Whatsit, 9 bytes\n\n    twice ( n\n\n[Try it online!](" +
                       tio("python3", "twice ( n") + ")\n");
  EXPECT_EQ(report({"judge", "tests.txt", "post.md"})["verdict"], "unavailable");
}

TEST_F(PostedEntries, AFunctionIsNotBlamedForTheHalfOfALinkThatWasUsed) {
  write("tests.txt", "1 -> 2\n2 -> 4\n");
  EXPECT_EQ(outcome_of(report(
                {"judge", "tests.txt", tio("c-gcc", "2*n", {}, "main(n){printf(\"%d\",", ");}")})),
            "undecided: calling");
}

TEST_F(PostedEntries, TheCasesReachAnEntryWhateverItsLinkRuns) {
  write("tests.txt", "\"ab\" -> \"ab\"\n\"xyz\" -> \"xyz\"\n");
  const auto judged = [&](const std::string& link) { return report({"judge", "tests.txt", link}); };
  const Json wrong = judged(tio("c-gcc", "f(char*s){puts(s+1);}", {}, "", "main(){f(\"ab\");}"));
  EXPECT_EQ(wrong["verdict"], "wrong_answer");
  EXPECT_EQ(wrong.at("cases").at(0).value("output", ""), "b\n");
  EXPECT_EQ(judged(tio("php", "echo$argn;", {}, "<?php $argn='ab';"))["verdict"], "accepted");
  EXPECT_EQ(report({"score", tio("apl-dyalog-extended", "⌂∞⍳")})["bytes"], 3);
}

TEST_F(PostedEntries, ADamagedLinkIsRefusedUnlessThePostShowsTheCode) {
  const std::string link = tio("perl5", solver).substr(0, 50);
  for (const std::string& entry : {link, write("a.md", "# Perl\n\n" + link)}) {
    const Finished run = golfjudge({"score", entry});
    EXPECT_EQ(run.code, 2);
    EXPECT_THAT(run.err, HasSubstr("the link is damaged"));
  }
  const Json score = report({"score", write("b.md", "# Perl\n\n    1\n\n" + link)});
  EXPECT_EQ(score["bytes"], 1);
  EXPECT_THAT(score["notes"].dump(), HasSubstr("the link is damaged"));
}

}  // namespace golfjudge::test::posted
