// An entry's options, and what a stranger's options file may do with them.

#include "judge/base/settings.hpp"
#include "judge/entry/entry.hpp"
#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::options {

class OptionsFile : public Cli {
 protected:
  OptionsFile() {
    write("tests.txt", "1 -> 2\n4 -> 8\n7 -> 14\n21 -> 42\n");
    write("private.py", "k=2 # hunter2");
  }

  Entry strangers(const std::string& name, const std::string& code, const std::string& file) const {
    write("all/" + name + ".toml", file);
    return load_entry(write("all/" + name, code),
                      {.trusts_options_file = false, .may_have_rivals = false});
  }

  Words ignored(const std::string& key, const std::string& value, const std::string& name = "e.py",
                const std::string& code = "def g(a,b):0") const {
    return strangers(name, code, key + "=" + toml_quote(value)).options.ignored_keys;
  }
};

TEST_F(OptionsFile, ReachesOnlySourceFilesBesideTheEntry) {
  write("all/notes.txt", "");
  write("all/deeper/h.py", "");
  fs::create_symlink("../private.py", path("all/link.py"));
  fs::create_symlink("notes.txt", path("all/disguised.py"));
  fs::create_directory_symlink("..", path("all/up"));
  fs::create_directory(path("all/folder.py"));
  for (const std::string& file :
       Words{"../private.py", path("private.py"), "notes.txt", "deeper/h.py", "link.py",
             "disguised.py", "up/private.py", "folder.py", "-", ""}) {
    for (const char* key : {"header", "footer"}) EXPECT_EQ(ignored(key, file), Words{key}) << file;
  }
  EXPECT_EQ(ignored("allow-read", "."), Words{"allow-read"});
  EXPECT_EQ(ignored("interpreter", "python3"), Words{"interpreter"});

  write("all/h.py", "k=2");
  const Entry entry = strangers("e.py", "lambda n:n*k", "header='h.py'");
  EXPECT_EQ(entry.header, "k=2");
  EXPECT_EQ(entry.notes, Words{"its options file adds h.py, which is not scored"});
}

TEST_F(OptionsFile, NoCommandGivesAwayAFileWithoutConsent) {
  write("all/e.py", "lambda n:n*k");
  write("all/e.py.toml", "header='../private.py'");
  const Words judging{"judge", "tests.txt", "all/e.py"};
  EXPECT_EQ(outcome_of(report(judging)), "undecided: options");
  EXPECT_EQ(report(joined(judging, {"--trust-options"}))["verdict"], "accepted");
  EXPECT_EQ(report(joined(judging, {"--header", "private.py"}))["verdict"], "accepted");

  const auto linked_header = [&](const Words& more) {
    return load_entry(report(joined({"post", "all/e.py"}, more))["link"], {}).header;
  };
  EXPECT_THAT(golfjudge({"post", "all/e.py"}).err, HasSubstr("header was ignored"));
  EXPECT_THAT(linked_header({}), ::testing::Not(HasSubstr("hunter2")));
  EXPECT_THAT(linked_header({"--trust-options"}), HasSubstr("hunter2"));
}

TEST_F(OptionsFile, ACallIsOnlyACall) {
  for (const char* call : {"f({a})", "g({b:chars}, {a})", "f({a})({b})", "f([{a},{b}])", "f()",
                           "f({a},{a:length})", "f({a:changed})", "golfjudge_first({a},f())"})
    EXPECT_EQ(ignored("call", call), Words()) << call;
  for (const char* call :
       {"2*{a}", "f({a})*2", "abs({a})", "f(2*{a})", "f({a},2)", "f({a},{a})", "f({a})[{b}]",
        "f({a:length})", "sorted(f({a}))", "f(0)({a})", "-({a})", "({a})", "f({a})\n", "d ef({a})"})
    EXPECT_EQ(ignored("call", call), Words{"call"}) << call;
  EXPECT_EQ(ignored("call", "f[{a}][{b}]", "e.rb"), Words());
  EXPECT_EQ(ignored("call", "f({a},R)", "e.pro"), Words());
  EXPECT_EQ(ignored("call", "R is {a}*2", "e.pro"), Words{"call"});
}

TEST_F(OptionsFile, ALayoutOnlyLaysOutAndFlagsOnlySwitch) {
  for (const char* key : {"stdin", "argv"}) {
    for (const char* layout : {"{a} {b}\\n{c}\\n", "[{a:json},{b}]", "{w}x{h}x{d}", "",
                               "-i '{w} {h}' {z}", "{a:length}\n{a}"})
      EXPECT_EQ(ignored(key, layout), Words()) << layout;
    for (const char* layout : {"{a}*2", "{a}+{b}", "{a}{a}", "42", "[]", "{a:length}", "{a}0",
                               "{input} {a}", "abs({a})"})
      EXPECT_EQ(ignored(key, layout), Words{key}) << layout;
  }
  for (const char* flags : {"-pl -MList::Util=sum -M5.010", "-O2 -std=c++17", "-aF,", "s"})
    EXPECT_EQ(ignored("flags", flags), Words()) << flags;
  for (const char* flags : {"-e'print 42'", "-Df=abs", "'-M5.010;say<>*2'", "-egets.chop.display"})
    EXPECT_EQ(ignored("flags", flags), Words{"flags"}) << flags;
}

TEST_F(OptionsFile, NobodyWinsByCodeThatIsNotCounted) {
  write("all/fair.py", "lambda n:n*2");
  write("all/call.py", "id");
  write("all/call.py.toml", "call='2*{a}'");
  write("all/header.py", "g");
  write("all/h.py", "g=lambda n:n*2");
  write("all/header.py.toml", "header='h.py'");
  const Json board = report({"rank", "tests.txt", "all", "--cases", "0"});
  for (const Json& entry : board["entries"]) {
    if (entry["entry"] == "fair.py") {
      EXPECT_EQ(entry["rank"], 1);
    } else if (entry["entry"] != "h.py") {
      EXPECT_EQ(outcome_of(entry), "undecided: options") << entry["entry"];
    }
  }
}

TEST_F(OptionsFile, OneFromTheFirstReleaseStillOpens) {
  const EntryOptions read = with_options_file(
      {}, write("e.toml", "format=1\nprints=true\ntime_limit=2.5\nno_guess=true"));
  EXPECT_EQ(read.calling.as_words(), (Words{"--answer", "printed"}));
  EXPECT_EQ(read.time_limit, 2.5);
  EXPECT_TRUE(read.no_guess);
}

TEST_F(OptionsFile, ABadValueIsRefusedWithItsLine) {
  write("e.py", "");
  for (const char* line : {"no-guess='yes'", "memory-limit=1.5", "call=['f()','g()']", "lang={}",
                           "time-limit=nan", "flags=2020-01-01"}) {
    write("e.py.toml", std::string("\n") + line);
    EXPECT_THAT(golfjudge({"score", "e.py"}).err, HasSubstr("e.py.toml: line 2")) << line;
  }
}

TEST_F(OptionsFile, ItAndTheCommandLineTakeTheDeclaredOptions) {
  const std::string help = golfjudge({"judge", "--help"}).out;
  EntryOptions unused;
  for (const EntryOption& option : entry_options_of(unused)) {
    EXPECT_THAT(help, HasSubstr("--" + option.name + " "));
    EntryOptions read = with_options_file(
        {}, write("e.toml", option.name + (option.value.empty() ? "=true" : "=1")));
    for (const EntryOption& other : entry_options_of(read))
      EXPECT_EQ(other.is_set(), other.name == option.name) << option.name;
  }
}

}  // namespace golfjudge::test::options
