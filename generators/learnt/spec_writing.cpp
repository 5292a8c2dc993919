#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "generators/learnt/format.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::learnt {
namespace {

// 200000 as 2*10^5.
std::string number_text(std::int64_t number) {
  constexpr int fewest_zeros = 4;
  std::int64_t lead = std::abs(number);
  int zeros = 0;
  for (; lead > 0 && lead % 10 == 0; lead /= 10) ++zeros;
  if (zeros < fewest_zeros || lead >= 10) return std::to_string(number);
  return fmt::format("{}{}10^{}", number < 0 ? "-" : "", lead == 1 ? "" : fmt::format("{}*", lead),
                     zeros);
}

std::string range_text(const std::string& low, const std::string& high) {
  return low == high ? low : low + ".." + high;
}

std::string span_text(const Span& span) {
  return range_text(number_text(span.low), number_text(span.high));
}

std::string in_quotes(const std::string& text) {
  return '"' +
         replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "\t", "\\t") + '"';
}

std::string alphabet_text(std::set<std::string> alphabet) {
  std::string text;
  for (const std::string& whole : {lower_letters, upper_letters, decimal_digits}) {
    if (!std::ranges::all_of(whole, [&](char one) { return alphabet.contains({one}); })) continue;
    for (const char one : whole) alphabet.erase({one});
    text += {whole.front(), '-', whole.back()};
  }
  const bool has_dash = alphabet.erase("-") > 0;
  for (const std::string& one : alphabet) text += one;
  return has_dash ? text + "-" : text;
}

class SpecWriter {
 public:
  explicit SpecWriter(const Format& format) : format_(format), names_(format.slots.size()) {}

  std::string lines(std::size_t first, std::size_t end) {
    std::vector<std::string> written;
    std::vector<std::string> line;
    for (std::size_t at = first; at < end; ++at) {
      const Step::Kind kind = format_.layout[at].kind;
      if (kind == Step::Kind::loop) {
        written.push_back(loop(at));
        at = end_of_loop(format_.layout, at);
      } else if (kind == Step::Kind::line_end) {
        written.push_back(line.empty() ? R"(choice(""))" : join(std::exchange(line, {}), ", "));
      } else {
        line.push_back(kind == Step::Kind::query ? queries(at) : field(at));
      }
    }
    return join(written, "; ");
  }

 private:
  std::string fresh_name(const std::vector<std::string>& wanted) {
    for (int round = 1;; ++round) {
      for (const std::string& stem : wanted) {
        const std::string name = round == 1 ? stem : stem + std::to_string(round);
        if (taken_.insert(name).second) return name;
      }
    }
  }

  std::string name_for(std::size_t index) {
    const Slot& slot = format_.slots[index];
    const bool is_ceiling = std::ranges::count(format_.slots, index, &Slot::ceiling) > 0;
    if (slot.is_size && format_.counts_tests(index)) return fresh_name({"t"});
    if (slot.is_size || is_ceiling) return fresh_name({"n", "m", "k", "q"});
    if (format_.step_of(slot).kind == Step::Kind::list) return fresh_name({"a", "b", "c"});
    if (slot.type > Slot::Type::real) return fresh_name({"s"});
    return slot.ceiling() ? fresh_name({"u", "v", "i", "j"}) : fresh_name({"x", "y", "z", "w"});
  }

  std::string count_text(const Count& count, const Span& if_free) const {
    using enum Count::Kind;
    if (count.is_free()) return span_text(if_free);
    if (count.kind == fixed) return std::to_string(count.plus);
    const std::string& first = names_[count.first];
    if (count.kind != linear)
      return first + (count.kind == product ? "*" : "+") + names_[count.second];
    return (count.times == 1 ? first : fmt::format("{}*{}", count.times, first)) +
           (count.plus == 0 ? "" : fmt::format("{:+}", count.plus));
  }

  bool is_plain_graph(std::size_t loop) const {
    return format_.vertices_of(loop) && format_.has_rows_of(loop, 2) &&
           format_.slots[loop + 1].values.low >= 1 && format_.slots[loop + 2].values.low >= 1;
  }

  // A count of edges can't pass the count of pairs.
  std::string most_edges(std::size_t index, std::string high) const {
    for (std::size_t loop = index; loop < format_.layout.size(); ++loop) {
      const Count& count = format_.layout[loop].count;
      if (!format_.slots[loop].keeps(Rule::graph) || !count.is_plain() || count.first != index)
        continue;
      if (const auto vertices = format_.vertices_of(loop); vertices && *vertices < index)
        return fmt::format("min({0}, {1}*({1}-1)/2)", high, names_[*vertices]);
    }
    return high;
  }

  std::string integers(std::size_t index) const {
    const Slot& slot = format_.slots[index];
    std::string low = number_text(slot.values.low);
    std::string high = number_text(slot.values.high);
    if (slot.huge_digits > 0) high = fmt::format("10^{}", slot.huge_digits);
    if (slot.huge_digits > 0 && slot.values.low < 0) low = "-" + high;
    if (slot.ceiling()) {
      const std::string ceiling = names_[*slot.ceiling()] + (slot.stays_below ? "-1" : "");
      high = slot.is_size ? fmt::format("min({}, {})", high, ceiling) : ceiling;
    }
    if (slot.keeps(Rule::ascending))
      low = names_[*slot.neighbour] + (slot.keeps(Rule::unequal) ? "+1" : "");
    return fmt::format("int({})", range_text(low, most_edges(index, high)));
  }

  std::string characters(const Slot& slot) const {
    const std::string alphabet = alphabet_text(slot.alphabet);
    const auto is_plain = [](char one) {
      return one >= ' ' && one <= '~' && one != '"' && (one < '[' || one > '^');
    };
    if (slot.has_single_spaces && std::ranges::all_of(alphabet, is_plain)) {
      const std::string letter = "[" + replace_all(alphabet, " ", "") + "]";
      constexpr std::int64_t longest_pattern = 250;
      if (slot.characters.high <= longest_pattern)
        return fmt::format("regex(\"{0}( ?{0}){{0,{1}}}\")", letter, slot.characters.high - 1);
    }
    if (!slot.counted_characters && slot.characters.low == 1 && slot.characters.high == 1)
      return fmt::format("char({})", in_quotes(alphabet));
    return fmt::format("string({}, {})", in_quotes(alphabet),
                       count_text(slot.counted_characters.value_or(Count()), slot.characters));
  }

  std::string single(std::size_t index) const {
    using enum Slot::Type;
    const Slot& slot = format_.slots[index];
    if (slot.type == real) return fmt::format("float({})", span_text(slot.values));
    if (slot.type == pattern) return fmt::format("regex(\"{}\")", slot.pattern);
    if (slot.type == text) return characters(slot);
    if (slot.type != choice) return integers(index);
    std::vector<std::string> choices;
    choices.reserve(slot.choices.size());
    for (const std::string& one : slot.choices) choices.push_back(in_quotes(one));
    return fmt::format("choice({})", join(choices, ", "));
  }

  static std::string in_order(const Slot& slot, std::string list) {
    if (slot.keeps(Rule::distinct)) list = "distinct(" + list + ")";
    return slot.keeps(Rule::sorted) ? "sorted(" + list + ")" : list;
  }

  std::string field(std::size_t index) {
    const Slot& slot = format_.slots[index];
    const Step& step = format_.step_of(slot);
    const std::string& name = names_[index] = name_for(index);
    if (step.kind != Step::Kind::list) {
      const bool needs_condition = slot.keeps(Rule::unequal) && !slot.keeps(Rule::ascending);
      return name + ": " + single(index) +
             (needs_condition ? fmt::format(" where {} != {}", name, names_[*slot.neighbour]) : "");
    }
    const std::string count = count_text(step.count, slot.length);
    if (slot.keeps(Rule::permutation)) return fmt::format("{}: permutation({})", name, count);
    return name + ": " + in_order(slot, fmt::format("list({}, {})", single(index), count));
  }

  std::string queries(std::size_t step) {
    std::vector<std::string> kinds;
    for (const auto& [label, width] : format_.layout[step].widths) {
      std::vector<std::string> fields{
          fmt::format("choice({})", to_integer(label) ? label : in_quotes(label))};
      for (std::size_t at = format_.layout.size(); at < format_.slots.size(); ++at) {
        if (format_.slots[at].step == step && format_.slots[at].label == label)
          fields.push_back(field(at));
      }
      kinds.push_back(join(fields, ", "));
    }
    return kinds.size() == 1 ? kinds[0] : "oneof(" + join(kinds, " | ") + ")";
  }

  std::string loop(std::size_t at) {
    const Slot& slot = format_.slots[at];
    const Slot& first = format_.slots[at + 1];
    const std::string count = count_text(format_.layout[at].count, slot.length);
    if (is_plain_graph(at)) {
      const std::string& vertices = names_[*format_.vertices_of(at)];
      if (slot.keeps(Rule::tree))
        return fmt::format("{}: tree({})", fresh_name({"edges"}), vertices);
      if (slot.keeps(Rule::graph) && !format_.slots[at + 2].keeps(Rule::ascending))
        return fmt::format("{}: graph({}, {})", fresh_name({"edges"}), vertices, count);
    }
    const std::size_t end = end_of_loop(format_.layout, at);
    const Step& row = format_.layout[at + 1];
    const bool is_one_field = end == at + 3 && slot.rules.empty() && first.rules.empty();
    if (is_one_field && row.kind == Step::Kind::list && !row.count.is_free()) {
      return fmt::format("{}: matrix({}, {}, {})", fresh_name({"a", "b", "c"}), single(at + 1),
                         count, count_text(row.count, {}));
    }
    if (is_one_field && row.kind != Step::Kind::list && first.counted_characters) {
      return fmt::format("{}: grid({}, {}, {})", fresh_name({"grid"}),
                         in_quotes(alphabet_text(first.alphabet)), count,
                         count_text(*first.counted_characters, {}));
    }
    return in_order(slot, fmt::format("repeat({}, {})", count, lines(at + 1, end)));
  }

  const Format& format_;
  std::vector<std::string> names_;  // by slot
  std::set<std::string> taken_;
};

}  // namespace

std::string spec_of(const Format& format) {
  return SpecWriter(format).lines(0, format.layout.size());
}

}  // namespace golfjudge::learnt
