#include "judge/tests/harness.hpp"

namespace golfjudge::test::generator_output {

using namespace std::string_literals;
using GeneratorOutput = Cli;

TEST_F(GeneratorOutput, IsNeverReencoded) {
  write("own/challenge.toml", "reference = 'reference.pl'\ngenerator = 'generator.pl'\n");
  write("own/reference.pl", "print 1");
  for (const auto& [printed, bytes] : std::vector<std::pair<std::string, std::string>>{
           {R"(\0a\0\n)", "\0a\0\n"s},
           {R"(\xFE\xFF\0\n)", "\xFE\xFF\0\n"s},
           {R"(a\xC2\xA0b\xE2\x80\x8Bc\rd\r\n)", "a\u00A0b\u200Bc\rd\r\n"}}) {
    write("own/generator.pl", "print \"" + printed + "\"");
    EXPECT_EQ(golfjudge({"gen", "own", "--seed", "1"}).out, bytes);
  }
}

}  // namespace golfjudge::test::generator_output
