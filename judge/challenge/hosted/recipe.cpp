#include "judge/challenge/hosted/recipe.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "generators/core/case_tree.hpp"
#include "judge/base/settings.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {
namespace {

// Orders cases by how much there is to read in them.
std::pair<std::size_t, std::size_t> complexity(std::string_view text) {
  std::size_t changes = 0;
  for (std::size_t i = 1; i < text.size(); ++i) changes += text[i] != text[i - 1];
  return {text.size(), changes};
}

}  // namespace

Recipe read_recipe(const Challenge& challenge) {
  challenge.require_generator();
  std::vector<std::int64_t> usual_sizes;
  for (int size = 0; size <= max_size; size += 2) usual_sizes.push_back(size);
  Recipe recipe;
  const fs::path path =
      (challenge.package ? challenge.package->root : challenge.folder) / "recipe.toml";
  if (!path.has_parent_path() || !fs::exists(path)) {
    for (const Family& family : challenge.generator->families)
      recipe.groups.push_back({&family, usual_sizes});
    return recipe;
  }
  const Settings file = Settings::read(path);
  file.allow_only({"seed", "large-on-request", "cases"});
  recipe.seed = file.integer("seed", 0, INT64_MAX).value_or(1);
  for (const Settings& group : file.tables("cases")) {
    group.allow_only({"family", "sizes"});
    const std::string name = group.required_text("family");
    const auto sizes = group.has("sizes") ? group.integers("sizes", 0, max_size) : usual_sizes;
    try {
      recipe.groups.push_back({&challenge.family(name), sizes});
    } catch (const UserError& error) {
      group.fail("family", error.what());
    }
    Tier& tier = recipe.groups.back().tier;
    if (tier == Tier::large && !file.flag("large-on-request")) tier = Tier::standard;
  }
  return recipe;
}

Cases make_cases(const Challenge& challenge, const Recipe& recipe, Tier tier) {
  std::multimap<std::pair<std::size_t, std::size_t>, Case> by_size;
  std::set<std::string> seen;
  std::map<const Family*, std::uint64_t> made;
  for (const auto& [family, sizes, own_tier] : recipe.groups) {
    if (own_tier != tier) continue;
    for (const std::int64_t size : sizes) {
      const auto seed = derive_seed(derive_seed(recipe.seed, family->name), made[family]++);
      const InputPtr input =
          CaseTree::generate(*challenge.generator, *family, seed, static_cast<int>(size)).input();
      const auto [text, is_new] = seen.insert(input->text());
      if (is_new) by_size.emplace(complexity(*text), Case{family->name, input});
    }
  }
  const char* prefix = tier == Tier::standard ? "" : tier == Tier::large ? "large-" : "disputed-";
  Cases cases;
  for (auto& [size, one] : by_size) {
    one.name = fmt::format("{}{:03}-{}", prefix, cases.size() + 1, one.name);
    cases.push_back(std::move(one));
  }
  return cases;
}

}  // namespace golfjudge
