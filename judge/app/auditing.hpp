#pragma once

// What goes before and after the audit itself.

#include "judge/app/request.hpp"
#include "judge/audit/audited.hpp"

namespace golfjudge {

// With the entries that the request names, or else the challenge's own. `place` is the challenge's
// name. What is passed over goes into `notes`. Throws UserError.
AuditPlan plan_of_audit(const AuditRequest& work, const Challenge& challenge,
                        const std::optional<std::string>& place, const Hosting& hosting,
                        Words& notes);

// Of a challenge's own right entries, those that run here and pass its first cases. Throws
// JudgeError if there is none.
std::vector<Entry> those_that_run(const Session& session, std::vector<Entry> entries, Words& notes);

}  // namespace golfjudge
