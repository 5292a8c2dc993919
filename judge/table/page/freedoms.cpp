#include "judge/table/page/page.hpp"

#include "judge/table/question/sentences.hpp"

namespace golfjudge::pasted {

Freedoms freedoms_named_in(Lines page) {
  // One line has a word of each set.
  const auto says = [&](const WordSet& topic, const WordSet& leave) {
    return any_of(page, [&](const Line& line) {
      return line.is_prose && mentions(line.text, topic) && mentions(line.text, leave);
    });
  };
  const auto speaks_of = [&](const WordSet& topic) { return says(topic, topic); };
  Freedoms freedoms{
      .chance = speaks_of("random randomly randomness randomized") ||
                says("current today system", "time date day year"),
      .input_format = says("input inputs take taken",
                           "reasonable convenient flexible suitable separately separate choice") &&
                      !speaks_of("parse parses parsing"),
      .names_an_order = speaks_of("order ordered sort sorted ascending descending increasing "
                                  "decreasing sequence smallest largest lowest highest"),
      .digits = says("list lists array arrays", "digits bits"),
      .complex_numbers =
          says("complex imaginary gaussian", "number numbers integer integers part")};
  if (says("order ordering ordered unordered",
           "any arbitrary matter irrelevant whatever unordered unspecified important particular"))
    freedoms.comparisons.emplace_back("any-order");
  if (says("sequence", "rules standard default tag") ||
      says("indexed indexing infinitely indefinitely forever", "may can either or allowed"))
    freedoms.comparisons.emplace_back("sequence");
  if (says("truthy truthey", "falsy falsey value")) freedoms.comparisons.emplace_back("truthy");
  if (says("consistent distinct distinguishable different swap swapped swapping inverted",
           "value values outputs truthy") ||
      says("decision", "problem"))
    freedoms.comparisons.emplace_back("consistent");
  if (says("floating float floats precision rounding",
           "error errors inaccuracy inaccuracies imprecision issues limits limitations") ||
      says("decimal significant relative absolute", "places figures error precision accuracy") ||
      says("decimal decimals digits", "least more extra") ||
      says("accurate accuracy tolerance", "within"))
    freedoms.comparisons.emplace_back("float");
  if (says("separator separators delimiter delimiters separated delimited",
           "any reasonable convenient choice whatever") ||
      says("separator separators delimiter delimiters", "like"))
    freedoms.comparisons.emplace_back("tokens");
  add_stated_terms(page, freedoms);
  return freedoms;
}

}  // namespace golfjudge::pasted
