// Sends the same values through each language's function wrapper, and back.

#include "judge/base/settings.hpp"
#include "judge/base/value_json.hpp"
#include "judge/calling/function_result.hpp"
#include "judge/calling/spelling.hpp"
#include "judge/execute/worker_executor.hpp"
#include "judge/process/isolation.hpp"
#include "judge/tests/harness.hpp"
#include "reference/core/likeness.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/value_checker.hpp"

namespace golfjudge::test::conformance {

const Words kinds{"integer", "long",   "big",  "huge",    "real", "list",
                  "grid",    "ragged", "text", "unicode", "texts"};

Settings plans() { return Settings::read(testdata() / "language-tests/conformance.toml"); }

fs::path file_of(const std::string& id) {
  return fs::path(GOLFJUDGE_SOURCE_DIR) / "judge/languages" / id / "language.toml";
}

// A dialect follows its original, unless it has a plan of its own.
std::string planned_id(const std::string& id) {
  const std::string like = Settings::read(file_of(id)).text("like");
  return plans().has(id) || !fs::exists(file_of(like)) ? id : planned_id(like);
}

Words ids_with_wrappers() {
  Words ids;
  for (const fs::path& folder : fs::directory_iterator(GOLFJUDGE_SOURCE_DIR "/judge/languages")) {
    const std::string id = folder.filename();
    if (fs::exists(file_of(id)) && Settings::read(file_of(planned_id(id))).has("function"))
      ids.push_back(id);
  }
  std::ranges::sort(ids);
  return ids;
}

std::vector<Value> values_of(const std::string& kind) {
  if (kind == "huge") return {{Value::Kind::integer, "-" + std::string(5000, '7')}};
  std::vector<Value> values;
  for (const std::string& text : plans().table("values").texts(kind))
    values.push_back(kind == "long" || kind == "big" ? Value{Value::Kind::integer, text}
                                                     : read_json(text));
  return values;
}

struct Echo {
  std::string call;
  Value expected;
};

struct Replies {
  std::vector<CallResult> results;
  RunFacts facts;
};

class Conformance : public ::testing::TestWithParam<std::string> {
 protected:
  std::string literal(const std::string& kind, const Value& value) const {
    return spell_literal(value, language.function->literals, plan.table("shapes").text(kind));
  }

  Words held_kinds() const {
    Words held = kinds;
    std::erase_if(held, [&](const std::string& kind) {
      return contains(plan.texts("refuses"), kind) || contains(plan.texts("changes"), kind);
    });
    return held;
  }

  // The value stands in its own place among the others, or else in the first.
  Echo echo_of(const std::string& kind, const Value& value) const {
    const std::string call = plan.table("calls").text(kind, plan.text("call", "f({})"));
    if (!plan.flag("together")) return {wrap(call, literal(kind, value)), value};
    const Words held = held_kinds();
    Words arguments;
    Value all = Value::list({});
    for (const std::string& place : held) {
      const bool is_its_place = place == (contains(held, kind) ? kind : held[0]);
      all.items.push_back(is_its_place ? value : values_of(place)[0]);
      arguments.push_back(literal(place, all.items.back()));
    }
    return {wrap(call, join(arguments, ",")), all};
  }

  Replies ask(WorkerExecutor& executor, const std::vector<Echo>& echoes) const {
    Job job{.invocation = {.calls_function = true}, .limits = {.seconds = 60}};
    for (const Echo& echo : echoes) job.invocation.input += echo.call + "\n";
    Recorder recorder;
    EXPECT_TRUE(executor.run(job, recorder).has_value()) << "the server did not answer";
    Replies replies{{}, recorder.facts};
    for (std::string_view rest = recorder.output; rest.find(result_marker) != rest.npos;) {
      const std::size_t end = std::min(rest.find('\n', rest.find(result_marker)), rest.size() - 1);
      replies.results.push_back(read_call_results(rest.substr(0, end + 1)).at(0));
      rest.remove_prefix(end + 1);
    }
    return replies;
  }

  // What was printed may be any spelling of the value.
  static bool gives_back(const CallResult& result, const Value& expected) {
    if (const Value* value = result.answer_value(AnswerSource::usual))
      return same_value(expected, *value);
    return result.judged_by(*make_value_checker({expected}), AnswerSource::usual).outcome ==
           Outcome::right;
  }

  void expect_each_back(WorkerExecutor& executor, const std::vector<Echo>& echoes) const {
    const Replies replies = ask(executor, echoes);
    for (std::size_t at = 0; at < echoes.size(); ++at) {
      const std::string call = echoes[at].call.substr(0, 200);
      ASSERT_LT(at, replies.results.size()) << call << "\n" << replies.facts.stderr_tail;
      const CallResult& result = replies.results[at];
      EXPECT_TRUE(gives_back(result, echoes[at].expected))
          << call << " gave "
          << (result.printed + print_literal(result.returned.value_or(Value()))).substr(0, 200);
    }
  }

  void expect_its_limits(WorkerExecutor& executor) const {
    for (const std::string& kind : plan.texts("refuses")) {
      const Value value = values_of(kind)[0];
      const Replies replies = ask(executor, {echo_of(kind, value)});
      EXPECT_FALSE(replies.facts.ended_well()) << kind;
      if (value.kind == Value::Kind::integer) {
        EXPECT_THAT(replies.facts.stderr_tail, ::testing::HasSubstr("beyond its types")) << kind;
      }
    }
    for (const std::string& kind : plan.texts("changes")) {
      std::vector<Echo> echoes;
      for (const Value& value : values_of(kind)) echoes.push_back(echo_of(kind, value));
      const Replies replies = ask(executor, echoes);
      ASSERT_EQ(replies.results.size(), echoes.size()) << kind << replies.facts.stderr_tail;
      EXPECT_FALSE(std::ranges::equal(replies.results, echoes, gives_back, {}, &Echo::expected))
          << "it does hold " << kind;
    }
  }

  const Language& language = *built_in_language(GetParam());
  const Settings plan = plans().table(planned_id(GetParam()));
};

TEST_P(Conformance, GivesEachCallItsOwnValueAndWritesItBack) {
  plan.allow_only({"code", "call", "calls", "shapes", "together", "types", "refuses", "changes"});
  Entry entry{.language = &language, .code = plan.required_text("code")};
  entry.types = plan.text("types", entry.types);
  if (!locate_interpreter(language, language)) GTEST_SKIP() << "its interpreter is missing";
  const Program built(entry, strongest_isolation(), {});
  ASSERT_FALSE(built.failure()) << built.failure()->message << built.failure()->compiler_output;

  std::vector<Echo> echoes;
  for (const std::string& kind : held_kinds()) {
    for (const Value& value : values_of(kind)) echoes.push_back(echo_of(kind, value));
  }
  WorkerExecutor cold(built, Start::cold);
  expect_each_back(cold, echoes);
  if (!built.has_warm_mode(true)) return expect_its_limits(cold);
  WorkerExecutor warm(built, Start::warm);
  expect_each_back(warm, {echoes[1]});
  expect_each_back(warm, {echoes.rbegin(), echoes.rend()});
  expect_its_limits(warm);
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Conformance, ::testing::ValuesIn(ids_with_wrappers()),
                         [](const auto& id) { return replace_all(id.param, "-", "_"); });

}  // namespace golfjudge::test::conformance
