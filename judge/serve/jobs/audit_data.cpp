#include <nlohmann/json.hpp>

#include "judge/report/audit/audit_report.hpp"
#include "judge/report/audit/review.hpp"
#include "judge/serve/jobs/advice.hpp"
#include "judge/serve/jobs/case_data.hpp"
#include "judge/serve/jobs/report_data.hpp"

namespace golfjudge {
namespace {

Json audit_case_data(const Audit& found, const AuditCase& one, const Bench& bench) {
  Json data = case_data(as_table_case(found.challenge, *one.input, one.answer), bench);
  data["oddity"] = one.oddity;
  return data;
}

Json gap_data(const Audit& found, const Gap& gap, const Bench& bench) {
  Json data = gap.exposed_by ? audit_case_data(found, *gap.exposed_by, bench) : Json::object();
  data.update({{"what", gap.what},
               {"kind", gap.kind},
               {"wrong_output", gap.wrong_output},
               {"closed_by", gap.closed_by ? Json(*gap.closed_by) : Json()}});
  if (const auto& mutant = gap.mutant)
    data["mutant"] = {{"line", mutant->line}, {"before", mutant->before}, {"after", mutant->after}};
  return data;
}

}  // namespace

Json audit_data(Audited audited, const Bench& bench) {
  Audit& found = audited.audit;
  for (std::string& note : found.notes) note = plain_words(note);
  const std::string block = std::exchange(audited.block, "");
  const Review review = review_of(audited);
  Json data{{"weak", review.is_weak}, {"headline", review.headline},
            {"facts", review.facts},  {"notes", review.notes},
            {"block", block},         {"html", html_fragment(audited)},
            {"gaps", Json::array()},  {"cases", Json::array()}};
  for (const Gap& gap : found.gaps) data["gaps"].push_back(gap_data(found, gap, bench));
  for (const AddedCase& one : found.added) {
    data["cases"].push_back(audit_case_data(found, one, bench));
    data["cases"].back()["why"] = one.why;
  }
  return data;
}

}  // namespace golfjudge
