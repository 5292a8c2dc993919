#include "judge/challenge/open/policy.hpp"

#include "reference/core/names.hpp"

namespace golfjudge {

const Policy& policy_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Policy* policy : {&golf_policy, &contest_policy}) {
    if (policy->name == name) return *policy;
    names.emplace_back(policy->name);
  }
  throw unknown_name("set of rules", name, names);
}

}  // namespace golfjudge
