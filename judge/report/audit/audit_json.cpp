#include <nlohmann/json.hpp>

#include <algorithm>
#include "judge/report/audit/audit_report.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// It is a case as a file of JSON tests has it, unless it is cut.
Json audit_case_json(const Challenge& challenge, const AuditCase& one) {
  constexpr std::size_t longest_whole = 65536;
  constexpr std::size_t cut_length = 1000;
  const std::string input = one.input->text();
  const std::string& output = one.answer.text;
  Json object;
  if (std::max(input.size(), output.size()) > longest_whole) {
    object = {{"input", Json::array({start_of(input, cut_length)})},
              {"output", start_of(output, cut_length)},
              {"cut", true},
              {"input_bytes", input.size()},
              {"output_bytes", output.size()}};
  } else {
    const TableCase test = as_table_case(challenge, *one.input, one.answer);
    object = {{"input", values_json(test.input)},
              {"output", values_json({test.output})[0]},
              {"input_text", input},
              {"output_text", output}};
  }
  if (!one.oddity.empty()) object["oddity"] = one.oddity;
  return object;
}

Json shown_mutant_json(const ShownMutant& mutant) {
  return {{"entry", mutant.entry}, {"line", mutant.line}, {"before", mutant.before},
          {"after", mutant.after}, {"what", mutant.what}, {"bytes_saved", mutant.bytes_saved}};
}

Json gap_json(const Challenge& challenge, const Gap& gap) {
  Json object{{"kind", gap.kind}, {"what", gap.what}};
  if (gap.mutant) object["mutant"] = shown_mutant_json(*gap.mutant);
  if (gap.exposed_by) object["exposed_by"] = audit_case_json(challenge, *gap.exposed_by);
  if (!gap.wrong_output.empty()) object["wrong_output"] = gap.wrong_output;
  object["closed_by"] = gap.closed_by ? Json(*gap.closed_by) : Json();
  return object;
}

template <typename Item, typename Convert>
Json json_list_of(const std::vector<Item>& items, const Convert& convert) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(convert(item));
  return list;
}

}  // namespace

Json audit_json(const Audited& audited) {
  const Audit& found = audited.audit;
  const Challenge& challenge = found.challenge;
  const auto added_json = [&](const AddedCase& one) {
    Json object = audit_case_json(challenge, one);
    object["why"] = one.why;
    return object;
  };
  const auto disagreement_json = [&](const Disagreement& one) {
    return Json{
        {"entry", one.entry}, {"message", one.message}, {"on", audit_case_json(challenge, one.on)}};
  };
  return {
      {"challenge", challenge.id()},
      {"result", lets_something_through(found) ? "weak" : "no_gap_found"},
      {"entries", found.entries},
      {"seed", found.seed},
      {"isolation", audited.isolation},
      {"old_cases", found.old_cases.size()},
      {"inputs_tried", found.inputs_tried},
      {"mutants",
       {{"made", found.mutants.made},
        {"caught", found.mutants.caught},
        {"exposed", found.mutants.exposed},
        {"alike", found.mutants.alike}}},
      {"gaps", json_list_of(found.gaps, [&](const Gap& gap) { return gap_json(challenge, gap); })},
      {"added", json_list_of(found.added, added_json)},
      {"savings", json_list_of(found.savings, shown_mutant_json)},
      {"disagreements", json_list_of(found.disagreements, disagreement_json)},
      {"needless",
       json_list_of(found.needless, [&](std::size_t at) { return found.old_cases[at].name; })},
      {"saved", audited.saved},
      {"notes", found.notes}};
}

}  // namespace golfjudge
