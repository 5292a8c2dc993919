#include "judge/calling/calling.hpp"

#include <algorithm>

#include "reference/core/errors.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

void require_matched_brackets(const std::string& call) {
  const auto count = [&](char c) { return std::ranges::count(call, c); };
  if (count('"') + count('\'') == 0 &&
      (count('(') != count(')') || count('[') != count(']') || count('{') != count('}'))) {
    throw UserError("the brackets of --call " + shell_quote(call) + " don't match");
  }
}

std::optional<std::string> written_form(const std::optional<Layout>& layout) {
  return layout ? std::optional(layout->written()) : std::nullopt;
}

// As --answer takes them.
const std::map<std::string, AnswerSource> answer_sources{{"printed", AnswerSource::printed},
                                                         {"returned", AnswerSource::returned},
                                                         {"exit-code", AnswerSource::exit_code},
                                                         {"success", AnswerSource::success},
                                                         {"crash", AnswerSource::crash}};

AnswerSource answer_source_named(const std::string& name) {
  if (answer_sources.contains(name)) return answer_sources.at(name);
  throw unknown_name("--answer", name,
                     names_of(answer_sources, &decltype(answer_sources)::value_type::first));
}

}  // namespace

Calling Calling::of(const CallingOptions& options) {
  Calling calling{.styles = options.styles};
  if (options.stdin_layout) calling.stdin_layout.emplace(*options.stdin_layout);
  if (options.argv_layout) calling.argv_layout.emplace(*options.argv_layout);
  if (options.answer) calling.answer = answer_source_named(*options.answer);
  if (!options.call && calling.answer == AnswerSource::returned)
    throw UserError("--answer returned is for a function, so it needs --call");
  if (!options.call) return calling;

  if (options.argv_layout) throw UserError("--call is for a function, and can't go with --argv");
  calling.call.emplace(*options.call);
  const auto watched = std::ranges::count(calling.call->places(), true, &Place::changed);
  if (watched + (calling.answer != AnswerSource::usual) > 1) {
    throw UserError("the answer can be in only one place: --answer, or one 'changed' argument");
  }
  if (watched == 1) calling.answer = AnswerSource::argument;
  return calling;
}

bool Calling::has_idle_argument() const {
  return call && stdin_layout && call->places().empty() &&
         call->written().find('0') != std::string::npos;
}

bool Calling::changes_the_order_of(const Fields& fields) const {
  return !std::ranges::is_sorted(places(), {}, [&](const Place& place) {
    return std::ranges::find(fields, place.field, &Field::name);
  });
}

std::vector<Place> Calling::places() const {
  std::vector<Place> all;
  for (const auto* layout : {&call, &stdin_layout, &argv_layout}) {
    if (*layout) std::ranges::copy((*layout)->places(), std::back_inserter(all));
  }
  return all;
}

CallingOptions Calling::options() const {
  CallingOptions options{written_form(call), written_form(stdin_layout), written_form(argv_layout),
                         styles};
  for (const auto& [name, source] : answer_sources) {
    if (source == answer) options.answer = name;
  }
  return options;
}

std::optional<Value> Calling::answer_in_exit(const RunFacts& facts) const {
  if (facts.ending != Ending::exited &&
      (facts.ending != Ending::signalled || answer != AnswerSource::crash))
    return std::nullopt;
  return answer == AnswerSource::exit_code ? Value::of(facts.code)
                                           : Value::boolean(facts.ended_well());
}

Words Calling::as_options() const { return options().as_words(); }

std::vector<Value> Calling::falsy_values(const Language* language) const {
  return call && !answers_by_exit() ? language->function->falsy : std::vector{Value::of(0)};
}

void Calling::require_support(const Language* language) const {
  if (!call || language == nullptr) return;
  if (!language->function) {
    throw UserError("--call does not work for " + language->name +
                    "; give it a --footer that reads the input and calls the function");
  }
  require_matched_brackets(call->written());
  if (stdin_layout && !language->function->call_argument)
    throw UserError("--call can't go with --stdin in " + language->name);
  if (answer == AnswerSource::argument && language->function->keep.empty())
    throw UserError("an argument can't hold the answer in " + language->name);
}

bool reads_input_as_written(const Calling& calling) {
  const std::vector<Place> places = calling.places();
  return places.empty() || std::ranges::count(places, "input", &Place::field) > 0;
}

Invocation outline_of(const Calling& calling) {
  const bool varies = calling.argv_layout ||
                      (calling.call && calling.stdin_layout && !calling.call->places().empty());
  return {
      .calls_function = calling.call.has_value(),
      .arguments_are = varies ? Invocation::Arguments::varying : Invocation::Arguments::constant,
      .is_endless = !calling.call && calling.styles.has("endless")};
}

Invocation invocation_of(const Calling& calling, const Input& input, const Language* language) {
  Invocation invocation = outline_of(calling);
  if (!calling.call && !calling.stdin_layout && !calling.argv_layout) {
    invocation.input = input.styled_text(calling.styles);
    invocation.arguments = input.arguments();
    if (!invocation.arguments.empty()) invocation.arguments_are = Invocation::Arguments::varying;
    return invocation;
  }
  const Fields fields = template_fields(input, calling.styles);
  static const Literals usual;
  const Literals& literals = language != nullptr ? language->literals : usual;
  if (calling.stdin_layout) invocation.input = calling.stdin_layout->as_text(fields, literals);
  if (calling.argv_layout)
    invocation.arguments = calling.argv_layout->as_arguments(fields, literals);
  if (!calling.call) return invocation;

  std::string call = calling.call->as_call(fields, *language->function);
  if (calling.stdin_layout) {
    invocation.arguments = {std::move(call)};
  } else {
    invocation.input = std::move(call) + "\n";
  }
  if (calling.answer != AnswerSource::argument) return invocation;
  for (const Place& place : calling.call->places()) {
    if (place.changed) invocation.watched = value_at(place, fields);
  }
  return invocation;
}

Batch batch_of(const Calling& calling, const std::vector<InputPtr>& inputs,
               const Language* language) {
  Batch batch{calling.call.has_value()};
  if (language == nullptr || !(language->is_native || language->warm_takes_series ||
                               (calling.call && language->warm_takes_batches)))
    return batch;
  for (const InputPtr& input : inputs) {
    Invocation invocation = invocation_of(calling, *input, language);
    if (!invocation.arguments.empty() || invocation.is_endless) break;
    batch.inputs.push_back(std::move(invocation.input));
  }
  return batch;
}

Fields template_fields(const Input& input, const Styles& styles) {
  Fields fields = input.fields(styles);
  std::string text = input.styled_text(styles);
  if (text.ends_with('\n')) text.pop_back();
  fields.push_back({"input", Value::of(std::move(text))});
  return fields;
}

}  // namespace golfjudge
