#include <unistd.h>
#include <thread>

#include "judge/cli/commands.hpp"
#include "judge/cli/common_options.hpp"
#include "judge/cli/interrupt.hpp"
#include "judge/cli/output.hpp"
#include "judge/cli/output_file.hpp"
#include "judge/cli/stage.hpp"
#include "judge/report/html/html.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t most_shown_mib = 64;
constexpr int frames_on_a_pipe = 12;

void add_reference_answer(ShownCase& shown, const Rules& rules, const Input& input, Effort effort) {
  Answer answer = rules.solve(input, effort);
  shown.answer = std::move(answer.text);
  shown.picture = rules.picture(input, {shown.answer});
  if (!answer.doubt.empty()) shown.picture.notes.push_back(answer.doubt);
}

// All of the output is judged, however little of it is drawn.
void add_given_output(ShownCase& shown, const Rules& rules, const Input& input,
                      const fs::path& path, const CheckOptions& options) {
  const auto checker = rules.checker(input, options);
  bool is_cut = false;
  read_output_file(path, [&](std::string_view chunk) {
    checker->feed(chunk);
    const std::size_t room = (most_shown_mib << 20) + most_trailing_bytes - shown.answer.size();
    is_cut = is_cut || chunk.size() > room;
    shown.answer += chunk.substr(0, room);
  });
  if (is_cut) shown.answer.resize(start_of(shown.answer, most_shown_mib << 20).size());
  const Check check = checker->finish();
  shown.judgement = judgement_of(check);
  shown.difference = check.difference;
  if (check.difference) shown.expected = rules.solve(input, options.effort).text;
  shown.picture =
      rules.picture(input, {shown.answer, options.styles, check.outcome == Outcome::wrong, is_cut});
  if (is_cut) {
    shown.picture.notes.push_back("the picture is cut: it has the output's first " +
                                  std::to_string(most_shown_mib) + " MiB");
  }
}

ShownCase case_to_show(const Arguments& arguments) {
  const Words& operands = arguments.operands;
  const Challenge challenge = given_challenge(arguments);
  const CheckOptions options{{arguments.texts("style")}, given_effort(arguments)};
  validate_styles(challenge, options.styles);
  const bool has_output = operands.size() > 2;
  if (has_output && operands[1] == "-" && operands[2] == "-") {
    throw UserError("INPUT and OUTPUT can't both be stdin");
  }
  const InputPtr input = read_input(challenge, operands[1]);
  ShownCase shown{challenge.rules->info.title, input->text()};
  if (has_output) {
    add_given_output(shown, *challenge.rules, *input, operands[2], options);
  } else {
    add_reference_answer(shown, *challenge.rules, *input, options.effort);
  }
  return shown;
}

// On the terminal's second screen. By default a long picture is sped up to last half a minute.
void animate(const Picture& picture, std::optional<double> steps_a_second) {
  using Clock = std::chrono::steady_clock;
  const double speed = steps_a_second.value_or(std::max(8.0, picture.last_step / 30.0));
  catch_interrupts();
  WholeScreen stage;
  Scene scene(picture);
  const auto start = Clock::now();
  std::int64_t shown = -1;
  while (interrupting_signal() == 0 && shown < picture.last_step) {
    if (scene.step != shown) stage.show(terminal_frame(scene, stdout_screen(), stdout_palette()));
    shown = scene.step;
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    const std::chrono::duration<double> elapsed = Clock::now() - start;
    scene.advance_to(static_cast<std::int64_t>(elapsed.count() * speed));
  }
}

int run_show(const Arguments& arguments) {
  const std::optional<double> speed = arguments.number("speed", 0.1, 1e7);
  const ShownCase shown = case_to_show(arguments);
  const Words failures = write_if_asked(arguments, "html", [&] { return html_document(shown); });
  const Picture& picture = shown.picture;
  const bool animates = picture.has_grid() && (arguments.has("animate") || speed);
  // What stays on the screen can scroll, so only its width is limited.
  const Screen screen{stdout_screen().columns};
  std::string drawn;
  if (animates && !is_live_terminal(STDOUT_FILENO)) {
    drawn = terminal_storyboard(picture, frames_on_a_pipe, screen, stdout_palette());
  } else if (picture.has_grid()) {
    if (animates) animate(picture, speed);
    if (interrupting_signal() != 0) return exit_code_after(failures, interrupted_exit_code());
    drawn = terminal_still(picture, screen, stdout_palette());
  }
  print(terminal_case(shown, drawn, stdout_palette()));
  return exit_code_after(failures,
                         shown.judgement ? exit_code(shown.judgement->verdict) : exit_success);
}

}  // namespace

Command show_command() {
  return {"show",
          "Draw a case and its answer, or where an output goes wrong ('-' is stdin)",
          {"CHALLENGE", "INPUT", "[OUTPUT]"},
          {{"Options",
            {{"animate", "", "Play it step by step; on a pipe, print a few of the steps"},
             {"speed", "N", "Animate at N steps a second"},
             html_option,
             style_option,
             effort_option,
             isolation_option,
             trust_option}}},
          {"echo '9 6 2 0 /' | golfjudge show mirror - --animate",
           "golfjudge show pallets case.in moves.txt --html moves.html"},
          run_show};
}

}  // namespace golfjudge
