#include "judge/tests/serving.hpp"

namespace golfjudge::test::installing {

class Install : public Cli {
 protected:
  // Moved afterwards, so that nothing can depend on the prefix that CMake was told.
  void install() {
    const Finished run = execute({"cmake", "--install", build_folder, "--prefix", path("first")});
    ASSERT_EQ(run.code, 0) << run.err;
    fs::rename(path("first"), prefix);
  }

  Finished installed(const Words& arguments) const {
    return execute(joined({prefix / "bin/golfjudge"}, arguments));
  }

  void expect_it_judges_with_its_own_data() const {
    const std::string entry =
        write("entry.pl", slurp(bundled_entry("bagatelle", "accepted/golfed.pl")));
    EXPECT_EQ(installed({"judge", "bagatelle", entry}).code, 0);
    write_file(prefix / "share/golfjudge/testdata/mirror/examples/only-here.in", small_room);
    EXPECT_EQ(
        installed({"judge", "mirror", write("room.pl", print_small_room), "--case", "only-here"})
            .code,
        0);
    EXPECT_EQ(
        installed({"post", write("twice.pl", "say<>*2"), write("tests.txt", doubling_tests)}).err,
        "");
    const Started server(
        start(Started::with_log("serve.log", {prefix / "bin/golfjudge", "serve", "--port", "0"})),
        path("serve.log"));
    const Client client(server.line(0));
    EXPECT_THAT(client.ask(client.head("GET", client.root + "editor.js")), HasSubstr("CodeMirror"));
    const Json fields{{"tests", doubling_tests}, {"entry.lang", "perl"}, {"entry", "say<>*2"}};
    EXPECT_EQ(client.run({{"job", "judge"}, {"fields", fields}})["result"]["verdict"], "accepted");
    for (const auto& item : fs::recursive_directory_iterator(prefix)) {
      EXPECT_FALSE(item.is_symlink()) << item;
    }
  }

  Words completions(const Words& words) const {
    const Finished run = execute(joined(
        {"bash", "-c",
         R"(source "$0"; COMP_WORDS=(golfjudge "$@"); COMP_CWORD=$#; _golfjudge; echo "${COMPREPLY[@]}")",
         prefix / "share/bash-completion/completions/golfjudge"},
        words));
    EXPECT_EQ(run.err, "");
    return shell_split(trim(run.out));
  }

  fs::path prefix = path("any prefix");
};

TEST_F(Install, JudgesFromAnyPrefix) {
  install();
  EXPECT_THAT(installed({"--version"}).out, ::testing::MatchesRegex("golfjudge [0-9.]+\n"));
  EXPECT_TRUE(fs::exists(prefix / "share/doc/golfjudge/docs/installing.md"));
  expect_it_judges_with_its_own_data();

  fs::remove(prefix / "libexec/golfjudge/golfjudge-worker");
  EXPECT_THAT(installed({"judge", "bagatelle", "entry.pl"}).err,
              HasSubstr("golfjudge-worker is missing"));
}

TEST_F(Install, NeverChangesItsData) {
  install();
  const fs::path data = prefix / "share/golfjudge";
  const auto before = contents_of(data);
  write("entry.pl", "print 0");
  const std::vector<std::pair<Words, std::string>> refusals{
      {{"regen", "mirror"}, "--out DIR"},
      {{"fuzz", "mirror", "entry.pl", "--keep"}, "--save DIR"},
      {{"audit", "mirror", "--keep"}, "--out PATH"},
      {{"regen", "mirror", "--out", data / "testdata"}, "outside it"},
      {{"fuzz", "mirror", "entry.pl", "--save", data / "testdata/mirror/cases"}, "outside it"},
      {{"gen", "mirror", "--count", "1", "--out", data / "testdata/mirror/cases"}, "outside it"},
      {{"new", data / "testdata/sixth"}, "outside it"},
      {{"export", "mirror", "--format", "oj", "--out", data / "testdata/mirror"}, "outside it"}};
  for (const auto& [command, advice] : refusals) {
    const Finished run = installed(command);
    EXPECT_EQ(run.code, 2) << shell_join(command);
    EXPECT_THAT(run.err, HasSubstr("installed data"));
    EXPECT_THAT(run.err, HasSubstr(advice));
  }
  EXPECT_EQ(installed({"regen", "mirror", "--out", "mine"}).code, 0);
  EXPECT_EQ(installed({"regen", "mirror", "--check"}).code, 0);
  EXPECT_TRUE(contents_of(data) == before);
}

// Allowing the whole prefix makes it like /usr, which every entry may read.
TEST_F(Install, HidesItselfInAPrefixThatEntriesCanRead) {
  install();
  write("room/small.in", small_room);
  write("entry.pl", "chdir'" + prefix.string() + R"(';
    sub has { open my $file, '<', shift or return; read $file, my $byte, 1 }
    has 'share/man/man1/golfjudge.1' or die;
    has $_ and die for 'share/golfjudge/testdata/mirror/examples/example-1.out',
                       'bin/golfjudge', 'libexec/golfjudge/golfjudge-worker';
    `bin/golfjudge --version` and die;)" +
                        print_small_room);
  int levels = 0;
  for (const char* level : {"namespaces", "landlock"}) {
    const Finished run = installed({"judge", "mirror", "entry.pl", "--tests", "room", "--no-guess",
                                    "--allow-read", prefix, "--isolation", level});
    if (run.err.find("is not possible here") != std::string::npos) continue;
    EXPECT_EQ(run.code, 0) << level << "\n" << run.out;
    ++levels;
  }
  if (levels == 0) GTEST_SKIP() << "this machine allows no isolation";
}

TEST_F(Install, ManPageAndCompletionKnowEveryCommandAndOption) {
  install();
  const Finished page = execute(
      {"groff", "-man", "-ww", "-Tascii", "-P-cbou", prefix / "share/man/man1/golfjudge.1"});
  EXPECT_EQ(page.err, "");
  EXPECT_THAT(page.out, HasSubstr("'{w} {h}\\n{x} {y}'"));
  const Words commands = completions({""});
  ASSERT_THAT(commands, ::testing::IsSupersetOf({"judge", "fuzz", "export", "doctor"}));
  for (const std::string& command : commands) {
    if (command.starts_with('-') || command == "help") continue;
    EXPECT_THAT(page.out, HasSubstr("golfjudge " + command));
    const Words options = completions({command, "--"});
    const std::string help = installed({command, "--help"}).out;
    for (const std::string_view line : split_lines(help)) {
      if (!line.starts_with("  --")) continue;
      const std::string option(split_words(line).front());
      EXPECT_THAT(options, ::testing::Contains(option));
      EXPECT_THAT(page.out, HasSubstr(option));
    }
  }
  EXPECT_EQ(completions({"judge", "--jobs", "2", "mi"}), Words{"mirror"});
  EXPECT_EQ(completions({"judge", "mirror", "mi"}), Words{});
  EXPECT_EQ(completions({"regen", "mirror", "kn"}), Words{"knight"});
  EXPECT_EQ(completions({"export", "--format", "=", "icpc-l"}), Words{"icpc-legacy"});
  EXPECT_EQ(completions({"judge", "--lang", "rub"}), Words{"ruby"});
}

TEST_F(Install, DebianPackageNamesItsLibrariesAndJudges) {
  if (!fs::exists("/var/lib/dpkg/status")) GTEST_SKIP() << "this is not a Debian system";
  const std::string config = build_folder / "CPackConfig.cmake";
  const Finished packed = execute(
      {"cpack", "--config", config, "-B", path(""), "-D", "CPACK_DEBIAN_FILE_NAME=package.deb"});
  ASSERT_EQ(packed.code, 0) << packed.out << packed.err;
  const std::string depends = execute({"dpkg-deb", "--field", "package.deb", "Depends"}).out;
  for (const char* library : {"libc6", "libseccomp2", "libnettle", "libcpp-httplib"}) {
    EXPECT_THAT(depends, HasSubstr(library));
  }
  ASSERT_EQ(execute({"dpkg-deb", "-x", "package.deb", "root"}).code, 0);
  prefix = path("root/usr");
  EXPECT_TRUE(fs::exists(prefix / "share/man/man1/golfjudge.1"));
  expect_it_judges_with_its_own_data();
}

}  // namespace golfjudge::test::installing
