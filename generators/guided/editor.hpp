#pragma once

#include "generators/guided/precedent.hpp"

namespace golfjudge::guided {

// Makes a few changes to an input's values, each by the type of what it changes. The result need
// not be valid, nor within the stage: its caller sees to that.
class Editor {
 public:
  Editor(const Values& other, const Materials& materials, Random& random)
      : other_(other), materials_(materials), random_(random) {}

  // `fields` may be empty.
  Values edited(Values input, const std::vector<Precedent>& fields);

 private:
  using MakeItem = std::function<Value()>;

  void gather(const Value& value);
  void edit_fields(Values& input, const std::vector<Precedent>& fields);
  void edit(Value& value, const Precedent& known, const Value* counterpart);
  void edit_list(Value& list, const Precedent& known, const Value* counterpart);
  void edit_sequence(Values& items, const Values& donor, const MakeItem& make_item);
  Value item_for(const Value& list, const Precedent& known);
  Value of_any_kind();

  // In number_editing.cpp.
  Value edited_number(const Value& number, const Precedent& known);
  double edited_real(double real);
  Value some_number();
  void close_a_gap(Value& value);

  // In string_editing.cpp.
  std::string edited_string(const std::string& text, const Precedent& known,
                            const Value* counterpart);
  std::string edited_grid(const std::string& text, const Precedent& known);
  std::string edited_token(const std::string& token, const Precedent& known);
  std::string some_character(const Precedent& known);
  std::string some_string(const Precedent& known);

  bool may_be_unusual() const { return materials_.stage == Stage::unusual; }

  const Values& other_;
  const Materials& materials_;
  Random& random_;
  Values numbers_;  // in the input, with its lengths
  std::vector<std::string> strings_;
};

}  // namespace golfjudge::guided
