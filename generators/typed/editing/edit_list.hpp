#pragma once

#include <memory>

#include "generators/typed/editing/edits.hpp"
#include "generators/typed/editing/sites.hpp"

namespace golfjudge::typed {

using SharedSites = std::shared_ptr<const Sites>;

// Edits in the order of their bookmarks: by pass, by site, and then the boldest first.
struct EditList {
  void start_pass() { next = {{next.place[0] + 1}}; }
  void move_to(std::size_t site, std::size_t boldness = 0) {
    next = {
        {next.place[0], static_cast<std::ptrdiff_t>(site), -static_cast<std::ptrdiff_t>(boldness)}};
  }
  void add(std::function<void(Datum&)> apply, std::size_t cut = SIZE_MAX) {
    edits.push_back({next, std::move(apply), cut});
  }
  // A long input gets only the edits near the last one, or listing them would take longer than
  // trying them.
  bool is_near(std::size_t site) const {
    constexpr std::size_t most_sites = 200;
    constexpr std::size_t most_sites_if_huge = 4;
    if (is_huge) return site < most_sites_if_huge;
    const std::size_t from = next.place[0] == last.place[0] ? last.place[1] : 0;
    return site < most_sites || (site >= from && site < from + most_sites);
  }

  const Bookmark& last;
  bool is_huge;
  Bookmark next;
  std::vector<Edit> edits;
};

}  // namespace golfjudge::typed
