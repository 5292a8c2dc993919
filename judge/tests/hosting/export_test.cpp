#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::exports {

class Export : public Cli {
 protected:
  Finished exporting(const std::string& challenge, const std::string& format,
                     const std::string& out, const Words& more = {}) const {
    return golfjudge(joined({"export", challenge, "--format", format, "--out", out}, more));
  }

  void must_export(const std::string& challenge, const std::string& format,
                   const std::string& out) const {
    const Finished run = exporting(challenge, format, out);
    EXPECT_EQ(run.code, 0) << run.err;
  }

  // A host's challenge whose answer is its input, with these cases and no others.
  void write_echo(const Words& inputs, const std::string& more_settings = "") const {
    write("echo/challenge.toml",
          "title = \"It's $(touch owned) \\\\ 100% @CASES@\"\n"
          "reference = 'copy.pl'\ngenerator = 'make.pl'\n" +
              more_settings);
    write("echo/copy.pl", "print<>");
    write("echo/make.pl", "print qq(a\\n)");
    write("echo/examples/an example.in", inputs.front());
    fs::remove_all(path("echo/cases"));
    fs::create_directory(path("echo/cases"));
    for (std::size_t i = 1; i < inputs.size(); ++i) {
      write("echo/cases/" + std::to_string(i) + ".in", inputs[i]);
    }
  }

  // The same, where any order of the words is right.
  void write_checked_echo() const {
    write_echo({"a b\n", "c d e\n"},
               "checker = 'tools/check.pl'\nprotocol = 'oj'\nvalidator = 'valid.pl'\n");
    write("echo/tools/check.pl",
          "($in,$out)=map{open F,$_;join' ',sort map{split}<F>}@ARGV;"
          "exit($in ne $out)");
    write("echo/valid.pl", R"(exit(<>!~/^[a-z ]+$/))");
  }

  Finished with_golfjudge_on_path(const Words& command, std::string_view input) const {
    return execute(joined({"env", "PATH=" + build_folder.string() + ":/usr/bin:/bin"}, command),
                   input);
  }
};

TEST_F(Export, ScriptPassesARightEntryAndShowsAWrongOnesCase) {
  for (const std::string challenge : {"bagatelle", "knight", "pallets"}) {
    SCOPED_TRACE(challenge);
    must_export(challenge, "sh", "test");
    ASSERT_EQ(
        execute({"gcc", "-w", "-std=gnu17", bundled_entry(challenge, "accepted/golfed.c")}).code,
        0);
    const Finished right = execute({"./test", "./a.out"});
    EXPECT_EQ(right.code, 0) << right.out;
    const Finished wrong = execute({"./test", "echo", "junk"});
    EXPECT_EQ(wrong.code, 1);
    EXPECT_THAT(wrong.out, ::testing::StartsWith("FAIL example-"));
    EXPECT_THAT(wrong.out, HasSubstr("output:\n  junk\n"));
  }
}

TEST_F(Export, ScriptKeepsDataAsDataInEveryShell) {
  write_echo({"  \\n \\c \\\\ \\0101 %s\n", "$(touch owned) `touch owned` $HOME\n", "'\"'' \\\n",
              "-n\n", "\n\ta\t b\nEOF\n", "\xC3\xA9\xE2\x80\x81 @CHECK@ *\n"});
  must_export("echo", "sh", "test");
  fs::create_directory(path("busybox"));
  ASSERT_EQ(execute({"busybox", "--install", "-s", path("busybox")}).code, 0);
  for (const Words& shell :
       {Words{"dash"}, Words{"bash"}, Words{"env", "PATH=" + path("busybox").string(), "sh"}}) {
    SCOPED_TRACE(shell.back());
    fs::remove(path("seen"));
    const Finished run = execute(joined(shell, {"test", "tee", "-a", "seen"}));
    EXPECT_EQ(run.out, "It's $(touch owned) \\ 100% @CASES@: 6 of 6 cases passed\n");
    EXPECT_EQ(run.err, "");
    EXPECT_EQ(run.code, 0);
    std::string inputs = slurp(path("echo/examples/an example.in"));
    for (const fs::path& input : files_in(path("echo/cases"))) inputs += slurp(input);
    EXPECT_EQ(slurp(path("seen")), inputs);

    const Finished some = execute(joined(shell, {"test", "--all", "tr", "-d", "\\\\"}));
    EXPECT_THAT(some.out, HasSubstr("4 of 6 cases passed"));
    EXPECT_EQ(some.code, 1);
  }
  EXPECT_FALSE(fs::exists(path("owned")));
  const Finished lint = execute({"shellcheck", "test"});
  EXPECT_EQ(lint.code, 0) << lint.out;
}

TEST_F(Export, ScriptIgnoresOnlyWhatTheJudgeIgnores) {
  write_echo({"1\n"});
  must_export("echo", "sh", "test");
  for (const char* right : {"1", "1 \\r\\n\\n\\t\\n"}) {
    EXPECT_EQ(execute({"./test", "printf", right}).code, 0) << right;
  }
  for (const char* wrong : {"", " 1", "\\n1", "1.0", "01", "1\\0", "1\\n\\n1"}) {
    EXPECT_EQ(execute({"./test", "printf", wrong}).code, 1) << wrong;
  }
  EXPECT_EQ(execute({"./test", "sh", "-c", "echo 1; echo noise >&2; exit 9"}).code, 0);
}

TEST_F(Export, ScriptFailsARightAnswerThatPassesALimit) {
  write_echo({"1\n"}, "time-limit = 1\noutput-limit = 1\n");
  must_export("echo", "sh", "test");
  const std::string title = "sleeper of " + path("").string();
  const Finished late =
      execute({"./test", "perl", "-e", "$0='" + title + "';$|=1;print 1;fork;sleep 40"});
  EXPECT_EQ(late.code, 1);
  EXPECT_THAT(late.out, HasSubstr("still running after 1 s"));
  EXPECT_TRUE(eventually([&] { return processes_titled(title) == 0; }));

  const Finished long_one =
      execute({"env", "TIME_LIMIT=60", "./test", "perl", "-e", "print 1,$/x3e6"});
  EXPECT_EQ(long_one.code, 1);
  EXPECT_THAT(long_one.out, HasSubstr("more than 1 MiB of output"));

  EXPECT_EQ(execute({"./test"}).code, 2);
  EXPECT_THAT(execute({"./test", "no-such-program"}).err,
              HasSubstr("no command 'no-such-program'"));
  EXPECT_EQ(execute({"env", "TIME_LIMIT=soon", "./test", "cat"}).code, 2);
}

TEST_F(Export, ScriptNeedsAPortableCheckerWhereManyOutputsAreRight) {
  write_checked_echo();
  const Finished refused = exporting("echo", "sh", "test");
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, HasSubstr("more than one right output"));
  EXPECT_THAT(refused.err, HasSubstr("portable/checker.awk"));
  EXPECT_FALSE(fs::exists(path("test")));

  write("echo/portable/checker.awk",
        "{ size += length($0) }\r\nEND { if (size == length(input[1])) accept(); reject(\"it's "
        "not\") }");
  must_export("echo", "sh", "test");
  EXPECT_EQ(execute({"./test", "tr", "a-z", "A-Z"}).code, 0);
  EXPECT_THAT(execute({"./test", "true"}).out, HasSubstr("FAIL an-example: it's not"));

  write("echo/portable/checker.awk", "END { }");
  must_export("echo", "sh", "test");
  EXPECT_EQ(execute({"./test", "cat"}).code, 3) << "a checker with no verdict blames nobody";
}

TEST_F(Export, FoldersAreReadBackAndHaveTheirParts) {
  const std::map<std::string, Words> parts{
      {"oj", {"test/example-1.out", "statement.md", "checker", "validator"}},
      {"icpc-legacy",
       {"problem.yaml", "data/sample/example-1.ans", "problem_statement/problem.en.tex",
        "output_validators/checker/build", "input_validators/validator/run"}},
      {"icpc-2025-09",
       {"problem.yaml", "data/sample/example-1.ans", "statement/problem.en.tex",
        "output_validator/build", "input_validators/validator/run"}}};
  const std::string entry = bundled_entry("knight", "accepted/golfed.c");
  const std::size_t count = report({"judge", "knight", entry})["cases"].size();
  for (const auto& [format, files] : parts) {
    SCOPED_TRACE(format);
    EXPECT_EQ(exporting("knight", format, format, {"--json"}).json()["cases"], count);
    for (const std::string& file : files) EXPECT_TRUE(fs::exists(path(format) / file)) << file;
    const fs::path submissions = path(format) / "submissions";
    EXPECT_TRUE(fs::exists(submissions / "wrong_answer/start-swapped.py"));
    EXPECT_FALSE(fs::exists(submissions / "accepted/style-row-col.py"));
    const Json judged =
        report({"judge", "knight", submissions / "accepted/golfed.c", "--tests", format});
    EXPECT_EQ(judged["verdict"], "accepted");
    EXPECT_EQ(judged["cases"].size(), count);
  }
}

TEST_F(Export, ARepeatedInputComesOnce) {
  write_echo({"1\n", "2\n", "1\n"});
  EXPECT_EQ(exporting("echo", "icpc-2025-09", "out", {"--json"}).json()["cases"], 2);
}

TEST_F(Export, DisputedCasesComeOnlyWhenAskedFor) {
  EXPECT_GT(exporting("robozzle", "sh", "test", {"--json", "--disputed"}).json()["cases"],
            exporting("robozzle", "sh", "test", {"--json"}).json()["cases"]);
}

TEST_F(Export, IcpcValidatorMindsAPicturesSpacing) {
  must_export("mirror", "icpc-2025-09", "mirror");
  const Words check{"mirror/output_validator/run", write("in", small_room),
                    write("ans", small_room_picture), path("")};
  EXPECT_EQ(execute(check, replace_all(small_room_picture, "\n", " \r\n")).code, 42);
  EXPECT_EQ(execute(check, replace_all(small_room_picture, " ", "  ")).code, 43);
  EXPECT_THAT(slurp(path("judgemessage.txt")), HasSubstr("line 2: expected '|/ /|'"));
  EXPECT_THAT(slurp(path("mirror/problem.yaml")), HasSubstr("time_limit: 5.0\n"));
}

TEST_F(Export, AHostsProgramsTravelWithThePackage) {
  write_checked_echo();
  EXPECT_THAT(exporting("echo", "icpc-legacy", "echo/package").out, HasSubstr("needs golfjudge"));
  const auto first = contents_of(path("echo/package"));
  must_export("echo", "icpc-legacy", "echo/package");
  EXPECT_EQ(contents_of(path("echo/package")), first) << "an export is not copied into the next";
  EXPECT_EQ(report({"judge", "echo", "echo/copy.pl", "--tests", "echo/package"})["cases"].size(),
            2);
  fs::rename(path("echo/package"), path("package"));
  fs::remove_all(path("echo"));
  for (const auto& item : fs::directory_iterator(path("package/input_validators/validator"))) {
    EXPECT_TRUE(item.is_regular_file()) << "BAPCtools refuses " << item;
  }

  const std::string example = "package/data/sample/an-example";
  const Words check{"package/output_validators/checker/run", example + ".in", example + ".ans",
                    "."};
  EXPECT_EQ(with_golfjudge_on_path(check, "b a").code, 42);
  EXPECT_EQ(with_golfjudge_on_path(check, "b c").code, 43);
  const Words validate{"package/input_validators/validator/run"};
  EXPECT_EQ(execute(validate, "c d e\n").code, 42);
  EXPECT_EQ(with_golfjudge_on_path(validate, "x y\n").code, 42);
  EXPECT_EQ(with_golfjudge_on_path(validate, "1 2\n").code, 43);
}

TEST_F(Export, TheStarterChallengeExportsWithItsReference) {
  ASSERT_EQ(golfjudge({"new", "spread"}).code, 0);
  must_export("spread", "oj", "out");
  const Words check{"out/checker", "out/test/example-1.in", "output", "out/test/example-1.out"};
  write("output",
        execute({"python3", "out/submissions/accepted/reference.py"}, slurp(path(check[1]))).out);
  EXPECT_EQ(execute(check).code, 0);
  write("output", "-1\n");
  EXPECT_EQ(execute(check).code, 1);
}

TEST_F(Export, AStatementStaysTextInLatex) {
  write_echo({"1\n"});
  write("echo/statement.md",
        "# Title\n## In_put\n\\input{x} 5% `a\\b`\n- **one**\n```\n\\end{verbatim}$\n```\n"
        "| a\\|b | & |\n|-|-|\n| <i> | [c](d_e) |\n");
  must_export("echo", "icpc-2025-09", "out");
  EXPECT_EQ(slurp(path("out/statement/problem.en.tex")),
            R"(\problemname{It's \$(touch owned) \textbackslash{} 100\% @CASES@}
\section*{In\_put}
\textbackslash{}input\{x\} 5\% \texttt{a\textbackslash{}b}

\begin{itemize}
\item \textbf{one}

\end{itemize}

\begin{verbatim}
\end {verbatim}$
\end{verbatim}

\begin{tabular}{lp{9cm}}
{a\textbar{}b} & {\&} \\
\hline
{\textless{}i\textgreater{}} & {c (\texttt{d\_e})} \\
\end{tabular}

)");
}

TEST_F(Export, AStatementKeepsItsMathematicsAndNoOtherCommand) {
  write_echo({"1\n"});
  const auto exported = [&](const std::string& markdown) {
    write("echo/statement.md", markdown);
    must_export("echo", "icpc-2025-09", "out");
    return std::string(trim(split_lines(slurp(path("out/statement/problem.en.tex"))).at(1)));
  };
  for (const char* kept : {R"(So $1 \le n \le 10^{5}$.)", R"($a*b*c_1\,\{x\}$ and $y_2$)",
                           R"($\begin{cases}1&a\\2&b\end{cases}$)"})
    EXPECT_EQ(exported(kept), kept);
  EXPECT_EQ(exported(R"($$\frac12$$ \$ n^2 \$)"), R"(\[\frac12\] $ n^2 $)");
  EXPECT_EQ(exported("$5 or $6, \\$7, `$a$`"), R"(\$5 or \$6, \$7, \texttt{\$a\$})");
  for (const char* other : {R"($\input{x}$)", "$^^5cinput$", R"($\begin{input}x$)", "$}{$", "$a%$"})
    EXPECT_THAT(exported(other), ::testing::StartsWith("\\$")) << other;
  EXPECT_THAT(exporting("echo", "icpc-2025-09", "out").out, HasSubstr("'$a%$' stays as text"));
}

TEST_F(Export, ReplacesOnlyItsOwnUnchangedFiles) {
  write_echo({"1\n", "2\n"});
  write("out/test/mine.in", "9\n");
  must_export("echo", "oj", "out");
  write_echo({"3\n"});
  must_export("echo", "oj", "out");
  EXPECT_EQ(slurp(path("out/test/an-example.in")), "3\n");
  EXPECT_FALSE(fs::exists(path("out/test/case-1.in")));
  EXPECT_EQ(slurp(path("out/test/mine.in")), "9\n");

  must_export("echo", "sh", "kept/edited");
  write("kept/edited", "# mine\n" + slurp(path("kept/edited")));
  write("kept/notes", "mine");
  write("kept/foreign/checker", "mine");
  must_export("echo", "oj", "kept/changed");
  write("kept/changed/statement.md", "mine");
  fs::create_directory(path("kept/linked"));
  fs::create_directory_symlink("../foreign", path("kept/linked/test"));
  fs::create_symlink("notes", path("kept/link"));
  const auto before = contents_of(path("kept"));
  for (const auto& [name, format] :
       std::multimap<std::string, std::string>{{"edited", "sh"},
                                               {"notes", "sh"},
                                               {"link", "sh"},
                                               {"foreign", "sh"},
                                               {"notes", "oj"},
                                               {"foreign", "oj"},
                                               {"changed", "oj"},
                                               {"changed", "icpc-legacy"},
                                               {"linked", "oj"}}) {
    const Finished run = exporting("echo", format, "kept/" + name);
    EXPECT_EQ(run.code, 2) << name << " as " << format;
    EXPECT_THAT(run.err, HasSubstr("kept/" + name));
  }
  EXPECT_EQ(contents_of(path("kept")), before);
}

TEST_F(Export, BadArgumentsNameTheirCause) {
  EXPECT_THAT(golfjudge({"export", "mirror", "--out", "x"}).err, HasSubstr("needs --format"));
  EXPECT_THAT(golfjudge({"export", "mirror", "--format", "sh"}).err, HasSubstr("needs --out"));
  EXPECT_THAT(exporting("mirror", "icpc-legasy", "x").err, HasSubstr("did you mean 'icpc-legacy'"));
  write_echo({"1\n"});
  EXPECT_THAT(exporting("echo", "oj", "echo/cases/x").err, HasSubstr("part of the test set"));
}

}  // namespace golfjudge::test::exports
