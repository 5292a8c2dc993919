#include "judge/cli/watching.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "judge/cli/interrupt.hpp"
#include "judge/cli/output.hpp"
#include "judge/cli/stage.hpp"
#include "judge/report/printable.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "judge/watch/watch.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string score_and_change(const Report& report, std::optional<double> best) {
  if (!report.bytes) return "no score";
  std::string score = report.score_text() + (report.score() == 1 ? " byte" : " bytes");
  if (!best) return score;
  if (report.score() == *best) return score + ", level with the best";
  return fmt::format("{}, {:+g} from the best ({:g})", score, report.score() - *best, *best);
}

std::string status_line(const WatchState& state, const Palette& palette) {
  if (const auto& step = state.running) {
    const auto best = state.best ? std::optional(state.best->score) : std::nullopt;
    return (state.unjudged ? palette.bold(score_and_change(*state.unjudged, best)) + " · " : "") +
           (step->done > 0 ? printable(step->phase) + ": " + with_commas(step->done) : "running") +
           "…";
  }
  if (!state.report) return palette.red("no verdict");
  return palette.bold(score_and_change(*state.report, state.score_to_beat)) + " · " +
         palette.verdict(state.report->verdict());
}

std::string best_line(const WatchState& state) {
  return state.best ? fmt::format("Best: {:g}, kept as {}", state.best->score,
                                  printable(state.best->file.native()))
                    : "No version is known to pass.";
}

std::string latest_text(const WatchState& state, const Palette& palette) {
  return (state.report ? terminal_report(*state.report, palette)
                       : printable_lines(state.error) + "\n") +
         notes_text(state.warnings, palette);
}

// Long lines go on in the next row. A colour's code takes no room, and outlasts the break.
Words rows_of(std::string_view text, std::size_t width) {
  Words rows;
  for (std::string_view line : split_lines(text)) {
    rows.emplace_back();
    for (std::size_t used = 0; !line.empty();) {
      const bool is_code = line[0] == '\x1b';
      const bool starts_character = !is_code && (line[0] & 0xC0) != 0x80;
      // From U+3000 on, most characters take two columns.
      const std::size_t columns = !starts_character                             ? 0
                                  : static_cast<unsigned char>(line[0]) >= 0xE3 ? 2
                                                                                : 1;
      used += columns;
      if (used > width) {
        rows.emplace_back();
        used = columns;
      }
      const std::size_t length = is_code ? line.find('m') + 1 : 1;
      rows.back() += line.substr(0, length);
      line.remove_prefix(length);
    }
  }
  return rows;
}

// Its first lines stay in place whatever the report's length.
std::string watch_frame(const WatchState& state, const Screen& screen, const Palette& palette) {
  const std::string latest =
      state.running ? palette.dim(trim_end(latest_text(state, {}))) : latest_text(state, palette);
  const Words parts{status_line(state, palette), palette.dim(best_line(state)),
                    palette.dim("Watching " + printable(state.entry.native()) + ". Ctrl-C ends."),
                    "", latest};
  // The last column is left free, or clearing the rest of a row would clear that too.
  Words rows = rows_of(join(parts, "\n"), std::max(screen.columns - 1, 1));
  if (std::ssize(rows) > screen.rows) {
    rows.resize(std::max(screen.rows - 1, 1));
    rows.push_back(std::string(palette.is_on ? "\x1b[0m" : "") +
                   palette.dim("… Ctrl-C prints it all"));
  }
  return join(rows, "\n");
}

Json watch_json(const WatchState& state) {
  Json object = state.report ? report_json(*state.report) : Json{{"error", state.error}};
  const bool has_change = state.report && state.report->bytes && state.score_to_beat;
  object["watch"] = {
      {"change", has_change ? Json(state.report->score() - *state.score_to_beat) : Json()},
      {"kept", state.kept ? Json(state.kept->file) : Json()},
      {"best", state.best ? Json(state.best->file) : Json()},
      {"best_score", state.best ? Json(state.best->score) : Json()},
      {"warnings", state.warnings}};
  return object;
}

std::string watch_record(const WatchState& state) {
  return latest_text(state, stdout_palette()) + status_line(state, stdout_palette()) + "\n" +
         best_line(state) + "\n";
}

}  // namespace

const Option watch_option{"watch", "", "Run again on each save, and keep the versions that pass"};

int watch_in_terminal(const Arguments& arguments, const Request& request) {
  for (const std::string other : {"shard", "keep", "save"}) {
    if (arguments.has(other)) throw UserError("--watch can't go with --" + other);
  }
  catch_interrupts();
  std::optional<WholeScreen> stage;
  if (!arguments.has("json") && is_live_terminal(STDOUT_FILENO)) stage.emplace();
  WatchState latest;
  const auto show = [&](const WatchState& state) {
    if (state.verdicts > latest.verdicts) {
      latest = state;
      if (state.report) append(latest.warnings, write_report_files(arguments, *state.report));
      if (!stage)
        print(arguments.has("json") ? json_document(watch_json(latest))
                                    : watch_record(latest) + "\n");
    } else if (!state.running && best_line(state) != best_line(latest)) {
      latest.best = state.best;
      latest.score_to_beat = state.score_to_beat;
      if (!stage)
        print(arguments.has("json") ? json_document({{"watch", watch_json(latest)["watch"]}})
                                    : best_line(state) + "\n\n");
    }
    if (stage)
      stage->show(watch_frame(state.running ? state : latest, stdout_screen(), stdout_palette()));
  };
  watch(request, show, interrupt_token());
  if (stage) {
    stage.reset();
    if (latest.verdicts > 0) print(watch_record(latest));
  }
  return interrupted_exit_code();
}

}  // namespace golfjudge
