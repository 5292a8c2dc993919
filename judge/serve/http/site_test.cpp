#include "judge/tests/serving.hpp"

namespace golfjudge::test::site {

using Site = Cli;

TEST_F(Site, ARequestForARangeGetsTheWhole) {
  const Started server(start(Started::with_log("serve.log", {program, "serve", "--port", "0"})),
                       path("serve.log"));
  const Client client(server.line(0));
  for (const std::string& page : {client.root, std::string("/refused")}) {
    const std::string whole = client.ask(client.head("GET", page));
    for (const std::string range : {"0-9", "-5", "0-1,4-5", "99999999-"})
      EXPECT_EQ(client.ask(client.head("GET", page, "Range: bytes=" + range + "\r\n")), whole);
  }
}

}  // namespace golfjudge::test::site
