#pragma once

#include "judge/audit/audited.hpp"
#include "judge/report/json.hpp"
#include "judge/report/terminal/palette.hpp"

namespace golfjudge {

std::string terminal_audit(const Audited& audited, const Palette& palette);
// Its only fenced block is that of the tests.
std::string markdown_audit(const Audited& audited);
std::string html_document(const Audited& audited);
// For a page of its own making.
std::string html_fragment(const Audited& audited);
Json audit_json(const Audited& audited);

}  // namespace golfjudge
