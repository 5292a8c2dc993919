#pragma once

#include "judge/challenge/tests/table_source.hpp"
#include "judge/challenge/tests/table_spelling.hpp"

namespace golfjudge {

enum class Quoting : std::uint8_t {
  as_the_table,
  as_csv,    // in doubled quotes, where a cell needs that
  literals,  // every string in quotes
};

// One case's own text with its values cut out, so that others can be written just like it.
class CaseStencil {
 public:
  // The ways in which the case with that index may be cut. They need `tests` to outlive them.
  static std::vector<CaseStencil> of(const Tests& tests, std::size_t model);

  // Where copies go in the file's bytes.
  std::size_t place() const { return place_; }
  // With what parts it from the case before.
  std::string filled(const TableCase& test, Quoting quoting) const;

 private:
  struct Hole {
    enum class Holds : std::uint8_t { inputs, one_input, answer };

    Holds holds;
    std::size_t begin;
    std::size_t end;
    std::size_t field = 0;
  };
  using Holes = std::vector<Hole>;

  static std::vector<Holes> holes_in(const Tests& tests, const TableCase& model,
                                     const TableSpelling& inputs);

  std::string_view bytes_;
  TableSpelling inputs_;
  TableSpelling answers_;
  Holes holes_;  // in the order of the text
  std::string lead_;
  std::string tail_;
  std::size_t place_ = 0;
  bool is_markdown_row_ = false;
};

}  // namespace golfjudge
