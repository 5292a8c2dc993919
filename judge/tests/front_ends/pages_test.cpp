// Opens the program's pages in headless Chromium, and works their controls.

#include "judge/tests/browser.hpp"

namespace golfjudge::test::pages {

using ::testing::AllOf;

// Frames come on demand, so that no test depends on a clock.
constexpr const char* probes = R"js(
let pendingFrame = null;
let now = 0;
window.requestAnimationFrame = (callback) => { pendingFrame = callback; return 1; };
window.cancelAnimationFrame = () => { pendingFrame = null; };
const runFrames = (count) => { while (count-- > 0 && pendingFrame) pendingFrame(now += 125); };
const step = () => one(".slider").valueAsNumber;
const drawing = () => one("canvas").toDataURL();
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
const slideTo = (value) => { one(".slider").value = value; one(".slider").oninput(); };
const painter = () => players.get(one(".player")).painter;
const isCut = (node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight;
const finalLabels = () => {
  const picture = JSON.parse(text(".player script"));
  const scene = new Scene(picture);
  scene.seek(picture.lastStep);
  return [...scene.cells].map((bits) => unpackCell(bits).label);
};
)js";

class Page : public Browser {
 protected:
  void SetUp() override {
    Browser::SetUp();
    if (!IsSkipped()) before_each_page(probes);
  }

  // Opens page.html, and gives what the body of a function returns there.
  Json observe(const std::string& body) {
    visit("file://" + path("page.html").string());
    return value("(() => {" + body + "})()");
  }

  void show(const std::string& challenge, const std::string& input) const {
    const Finished shown = golfjudge({"show", challenge, "-", "--html", "page.html"}, input);
    EXPECT_EQ(shown.code, 0) << shown.err;
  }
};

TEST_F(Page, PlaysPausesStepsAndSeeks) {
  show("pallets", "5 5\n1\n");
  const Json seen = observe(R"js(
    const steps = [];
    const start = drawing();
    const note = (action) => { action(); steps.push(step()); };
    note(() => one(".forward").click());
    const changes = drawing() !== start;
    note(() => one(".back").click());
    const returns = drawing() === start;
    note(() => { one(".play").click(); runFrames(4); });
    const label = text(".play");
    note(() => { press(" "); runFrames(4); });
    note(() => press("ArrowRight"));
    note(() => { press("-"); press(" "); runFrames(9); });
    note(() => slideTo(20));
    note(() => press("Home"));
    note(() => { press(" "); runFrames(1000); });
    return {steps, changes, returns, labels: [label, text(".play")], caption: text("figcaption")};
  )js");
  EXPECT_EQ(seen["steps"], Json({1, 0, 3, 3, 4, 6, 20, 0, 29}));
  EXPECT_EQ(seen["changes"], true);
  EXPECT_EQ(seen["returns"], true);
  EXPECT_EQ(seen["labels"], Json({"Pause", "Play"}));
  EXPECT_EQ(seen["caption"], "No. 1 slides down. Every requested pallet has left");
}

TEST_F(Page, DrawsEachOtherChallengeFromStartToEnd) {
  const std::pair<std::string, std::string> endings[] = {{"bagatelle", "is 9"},
                                                         {"mirror", "the beam"},
                                                         {"robozzle", "the answer is 1"},
                                                         {"knight", "The path visits"}};
  for (const auto& [challenge, ending] : endings) {
    show(challenge, slurp(testdata() / challenge / "examples/example-1.in"));
    const Json seen = observe(R"js(
      press("Home");
      const start = drawing();
      press(" ");
      runFrames(2000);
      return {changes: drawing() !== start, caption: text("figcaption"), panel: text(".panel")};
    )js");
    EXPECT_EQ(seen["changes"], true) << challenge;
    EXPECT_THAT(seen.value("caption", ""), HasSubstr(ending));
    if (challenge == "robozzle") {
      EXPECT_THAT(seen.value("panel", ""),
                  AllOf(HasSubstr("Routine 1"), HasSubstr("stack25 more")));
    }
  }
}

TEST_F(Page, HoldsOverAMillionMovesInAFewMegabytes) {
  std::string moves;
  for (int i = 0; i < 600'000; ++i) moves += "9900S,10000N,";
  golfjudge({"show", "pallets", write("case.in", "100 100\n9999\n"),
             write("case.out", moves + "9999E,9998E"), "--html", "page.html"});
  EXPECT_LT(fs::file_size(path("page.html")), 2'000'000);
  const Json seen = observe(R"js(
    const whole = drawing();
    press("z");
    const zooms = drawing() !== whole;
    press("End");
    press("ArrowLeft");
    return {zooms, counter: text(".counter"), corner: finalLabels().slice(-4)};
  )js");
  EXPECT_EQ(seen["zooms"], true);
  EXPECT_EQ(seen["counter"], "1,200,001 / 1,200,002");
  EXPECT_EQ(seen["corner"], Json({9997, -1, 9998, -1}));
}

TEST_F(Page, KeepsAnEntrysNameCodeAndOutputAsText) {
  const std::string name = "<img src=x onerror=\"window.ran=1\">.pl";
  const std::string code = "print '</script><script>window.ran=1</script></pre>&lt;<!--';";
  write("entries/" + name, code + "\t#\x01\xff");
  golfjudge({"rank", "bagatelle", "entries", "--cases", "0", "--html", "page.html"});
  const Json seen = observe(R"js(
    one("details").open = true;
    one("details").dispatchEvent(new Event("toggle"));
    return {ran: "ran" in window, images: document.images.length, name: text("summary"),
            code: text("pre"), panel: text(".panel"), all: text(".listings")};
  )js");
  EXPECT_EQ(seen["ran"], false);
  EXPECT_EQ(seen["images"], 0);
  EXPECT_THAT(seen.value("name", ""), AllOf(HasSubstr(name), HasSubstr("wrong_answer")));
  EXPECT_EQ(seen["code"], code + "\t#\\x01\\xff");
  EXPECT_THAT(seen.value("panel", ""), HasSubstr("</script><script>"));
  EXPECT_THAT(seen.value("all", ""), HasSubstr("</pre>&lt;<!--"));
}

TEST_F(Page, OpensAReportAtTheFault) {
  write("cases/one.in", "2 2\n1\n");
  golfjudge({"judge", "pallets", write("a.pl", "print '3E 2S'"), "--tests", "cases", "--no-guess",
             "--html", "page.html"});
  const Json seen = observe(R"js(
    const canvas = one("canvas");
    const colourAt = (x) => [...canvas.getContext("2d").getImageData(x, 2, 1, 1).data];
    return {step: step(), message: text(".message"), edge: colourAt(canvas.width * 0.75),
            fault: getComputedStyle(one(".legend span:last-child i")).backgroundColor};
  )js");
  EXPECT_EQ(seen["step"], 1);
  EXPECT_THAT(seen.value("message", ""), HasSubstr("command 2 (2S)"));
  const Json& edge = seen["edge"];
  EXPECT_EQ(seen["fault"],
            "rgb(" + edge[0].dump() + ", " + edge[1].dump() + ", " + edge[2].dump() + ")");
}

TEST_F(Page, AWidePictureZoomsAndPansOnANarrowScreen) {
  resize(390, 800);
  show("pallets", "4 40\n20\n");
  EXPECT_EQ(observe("return [painter().size, box('canvas').right < 390, one('.zoom').hidden]"),
            Json({36, true, false}));
  const int left = value("painter().view.left");
  drag("canvas", left > 0 ? 72 : -72);
  EXPECT_EQ(std::abs(value("painter().view.left").get<int>() - left), 2);
  const Json dragged = value("drawing()");
  press(left > 0 ? "ArrowLeft" : "ArrowRight", shift);
  EXPECT_NE(value("drawing()"), dragged);
  click(".zoom");
  EXPECT_EQ(value("[painter().view.isWhole, box('canvas').right < 390]"), Json({true, true}));
}

TEST_F(Page, KeysWorkWhicheverControlWasUsed) {
  show("pallets", "60 60\n1\n");
  observe("");
  click(".forward");
  press(" ");
  EXPECT_EQ(value("[text('.play'), step()]"), Json({"Pause", 1}));
  value("one('.speed').focus()");
  press(" ");
  press("ArrowRight");
  press("Z", shift);
  EXPECT_EQ(value("[text('.play'), step(), one('.speed').value, painter().size]"),
            Json({"Play", 2, "8", 36}));
}

TEST_F(Page, NothingMovesOrVanishesFromStepToStep) {
  resize(390, 800);
  for (const std::string challenge : {"robozzle", "bagatelle"}) {
    show(challenge, slurp(testdata() / challenge / "examples/example-1.in"));
    EXPECT_EQ(observe(R"js(
      const places = new Set();
      for (let at = 0; at <= Math.min(one(".slider").max, 80); at++) {
        slideTo(at);
        places.add(JSON.stringify([box(".play"), box(".speed"), box("canvas")]));
      }
      return places.size;)js"),
              1)
        << challenge;
  }
  show("pallets", "3 3\n1\n");
  EXPECT_EQ(observe(R"js(
    const canvas = one("canvas");
    const corner = () => String(canvas.getContext("2d").getImageData(canvas.width - 3, canvas.height - 20, 1, 1).data);
    const doors = new Set();
    for (let at = 0; at <= one(".slider").max; at++) doors.add((slideTo(at), corner()));
    const [red, green, blue] = getComputedStyle(document.body).getPropertyValue("--fault").match(/\w\w/g);
    return [doors.size, parseInt(blue, 16) >= parseInt(red, 16)];)js"),
            Json({1, true}));
}

TEST_F(Page, ALeaderboardShowsReasonsNamesAndWholeInputs) {
  const std::string name =
      "an-entry-with-a-name-that-is-far-too-long-for-one-line_of_a_narrow_table.py";
  write("entries/" + name, slurp(bundled_entry("robozzle", "accepted/golfed.py")));
  write("entries/silent.pl", "warn 'w' x 150;sleep 9");
  golfjudge({"rank", "robozzle", "entries", "--cases", "0", "--time-limit", "0.5", "--html",
             "page.html"});
  for (const int width : {1280, 390}) {
    resize(width, 800);
    const Json seen = observe(R"js(
      const reason = one("summary .reason").innerText;
      one("details:has(.bad)").open = true;
      const stderr = all("pre").find((pre) => pre.textContent.includes("www"));
      return {reason, cut: all(".standings .scrolls, details[open] pre").filter(isCut).length,
              wide: stderr.offsetWidth > 0.8 * one("main").offsetWidth, notes: document.body.innerText};
    )js");
    EXPECT_THAT(seen.value("reason", ""), HasSubstr("0.5 s"));
    EXPECT_EQ(seen["cut"], 0) << width;
    EXPECT_EQ(seen["wide"], true);
    EXPECT_THAT(seen.value("notes", ""), ::testing::Not(HasSubstr("only the start")));
  }
}

}  // namespace golfjudge::test::pages
