#include "generators/ctd/writing.hpp"

#include <bitset>
#include <utility>
#include "reference/core/errors.hpp"

namespace golfjudge::ctd {
namespace {

class InputWriter {
  using Kind = Command::Kind;
  using Op = Expression::Op;
  using Symbols = std::bitset<end_symbol + 1>;

 public:
  InputWriter(const Program& program, const Manner& manner, const Plan& plan,
              std::size_t most_steps, Random& random)
      : program_(program),
        roles_(roles_in(program)),
        plan_(plan),
        random_(random),
        memory_(program, most_steps, most_steps, true),
        drawer_(roles_, manner, random) {}

  struct Frame {
    Setting setting;
    const Round* planned = nullptr;
    Origin loop_start = 0;
    Origin round_start = 0;
  };

  // Each failed token is tried again by the innermost block that holds it.
  bool run(const Block& block, const Frame& frame) {
    std::vector<Mark> marks(block.size());
    int tries = 0;
    for (std::size_t i = 0; i < block.size();) {
      marks[i] = {text.size(), choice_count(), memory_.history(), allowed_};
      if (attempt(block[i++], frame)) continue;
      if (memory_.is_spent() || blamed_ < marks[0].choices) return false;
      if (++tries > 40) {
        blamed_ = marks[0].choices - 1;
        if (random_.percent(50)) blamed_ = std::min(blamed_, frame.loop_start - 1);
        return false;
      }
      while (marks[--i].choices > blamed_) continue;
      prepare_retry(frame);
      text.resize(marks[i].length);
      choices_.resize(marks[i].choices);
      memory_.undo_to(marks[i].history);
      allowed_ = marks[i].allowed;
    }
    return true;
  }

  std::string text;

 private:
  struct Mark {
    std::size_t length = 0;
    Origin choices = 0;
    std::size_t history = 0;
    Symbols allowed;
  };
  // A token, or a decision on what comes next.
  struct Choice {
    const Command* command = nullptr;
    Scalar measure;  // its value, its length or its count of rounds
  };
  // By how much a comparison missed, which is positive unless it wants equality.
  struct Miss {
    const Expression* test;
    Scalar gap;
    bool wants_equal;
    Scalar measure;
  };
  struct Retry {
    const Command* command = nullptr;
    int tries = 0;
    bool is_chained = false;
    Narrowing narrowing;
    std::optional<Miss> miss;
  };

  Origin choice_count() const { return static_cast<Origin>(choices_.size()); }

  Origin choose(const Command& command, Scalar measure) {
    choices_.push_back({&command, std::move(measure)});
    return choice_count() - 1;
  }

  // Mostly the latest of what was read; in the end, any.
  bool fail() {
    blamed_ = latest_of(memory_.origins);
    if (blamed_ == no_origin && !choices_.empty()) {
      blamed_ = random_.below(choices_.size());
    } else if (const auto retry = retries_.find(blamed_);
               retry != retries_.end() && retry->second.tries > 3 && random_.percent(30)) {
      blamed_ = random_.pick(memory_.origins);
    }
    return false;
  }

  // Two misses of one comparison give a line, and its root a limit.
  void prepare_retry(const Frame& frame) {
    retries_.erase(retries_.upper_bound(blamed_), retries_.end());
    const Choice& choice = choices_[blamed_];
    Retry& retry = retries_[blamed_];
    if (retry.command != choice.command) retry = {choice.command};
    if (++retry.tries % 8 == 0) retry.narrowing = {};
    retry.is_chained = reads_earlier_round(frame);
    std::optional<Miss> miss = std::exchange(miss_, std::nullopt);
    if (!miss || blamed_ != latest_of(memory_.origins)) return;
    miss->measure = choice.measure;
    if (retry.miss && retry.miss->test == miss->test && compare(retry.miss->gap, miss->gap) != 0) {
      const Scalar run = calculate('-', miss->measure, retry.miss->measure).as_real();
      const Scalar step = calculate('/', run, calculate('-', miss->gap, retry.miss->gap));
      const Scalar root = calculate('-', miss->measure, calculate('*', miss->gap, step));
      const int side = compare(root, miss->measure);
      if (side != 0 && (side > 0 || miss->wants_equal)) retry.narrowing.low = root;
      if (side != 0 && (side < 0 || miss->wants_equal)) retry.narrowing.high = root;
    }
    retry.miss = std::move(miss);
  }

  bool reads_earlier_round(const Frame& frame) const {
    return std::ranges::any_of(memory_.origins, [&](Origin origin) {
      return origin >= frame.loop_start && origin < frame.round_start;
    });
  }

  Setting setting_for(const Command& command, const Frame& frame) const {
    Setting setting = frame.setting;
    const auto retry = retries_.find(choice_count());
    if (retry != retries_.end() && retry->second.command == &command) {
      setting.tries = retry->second.tries;
      setting.narrowing = retry->second.narrowing;
      setting.is_chained = retry->second.is_chained;
    }
    return setting;
  }

  static const Item* planned_item(const Command& command, const Frame& frame) {
    if (frame.planned == nullptr) return nullptr;
    const auto found = std::ranges::find(*frame.planned, &command, &Item::command);
    return found == frame.planned->end() ? nullptr : *found;
  }

  bool attempt(const Command& command, const Frame& frame) {
    memory_.origins.clear();
    miss_.reset();
    try {
      memory_.spend(1);
      if (command.is_token()) return write_token(command, frame);
      if (command.is_loop()) return write_loop(command, frame);
      if (command.kind == Kind::branch) return write_branch(command, frame);
      return run_plain(command);
    } catch (const Fault& fault) {
      // Reading what there is so far says where.
      const auto refusal = fault.is_of_program ? read_input(program_, text) : std::nullopt;
      if (refusal && refusal->is_of_program) throw JudgeError(refusal->message);
      return fail();
    }
  }

  bool fail_for_next_symbol() {
    memory_.origins.push_back(last_decision_ < choice_count() ? last_decision_ : no_origin);
    return fail();
  }

  bool emit(const std::string& more) {
    if (more.empty()) return true;
    if (!allowed_[more[0] & 0xFF]) return fail_for_next_symbol();
    memory_.spend(more.size() / 16);
    text += more;
    allowed_.set();
    return true;
  }

  bool run_plain(const Command& command) {
    const std::vector<Expression>& arguments = command.arguments;
    if (command.kind == Kind::literal) return emit(memory_.evaluate(arguments[0]).text());
    if (command.kind == Kind::assertion) return check(arguments[0]);
    if (command.kind == Kind::end_of_file) return allowed_[end_symbol] || fail_for_next_symbol();
    if (command.kind == Kind::unset) {
      for (const Expression& name : arguments) memory_.unset(name.variable);
      return true;
    }
    for (std::size_t i = 0; i < arguments.size(); i += 2) {
      if (!stays_unique(arguments[i], memory_.assign(arguments[i], arguments[i + 1]))) return false;
    }
    return true;
  }

  bool check(const Expression& test) {
    if (test.op == Op::both) return check(test.operands[0]) && check(test.operands[1]);
    memory_.origins.clear();
    if (test.op == Op::unique) checked_at_[&test] = choice_count();
    if (decide(test, true)) return true;
    const Expression* part = &test;
    while (part->op == Op::either) part = &part->operands[random_.below(2)];
    if (part->op == Op::comparison && part->sign != "!=") note_miss(*part);
    return fail();
  }

  void note_miss(const Expression& test) {
    const bool is_reversed = test.sign[0] == '>';
    const Scalar left = memory_.evaluate(test.operands[is_reversed ? 1 : 0]);
    if (left.kind() == Scalar::Kind::text) return;
    Scalar gap = calculate('-', left, memory_.evaluate(test.operands[is_reversed ? 0 : 1]));
    if (test.sign.size() == 1 && gap.kind() == Scalar::Kind::integer)
      gap = calculate('+', gap, Scalar(1));
    miss_ = Miss{&test, gap, test.sign == "=="};
  }

  // Catches a repeat as it is written, long before its ASSERT.
  bool stays_unique(const Expression& variable, const std::string& index) {
    for (const Expression* test : roles_[variable.variable].unique_in) {
      const auto tuple = memory_.tuple_at(*test, index);
      if (!tuple) continue;
      const auto origins_at = [&](const std::string& at) {
        std::vector<Origin> origins;
        origins.reserve(test->operands.size());
        for (const Expression& name : test->operands)
          origins.push_back(memory_.cells(name.variable).at(at).origin);
        return origins;
      };
      // What an earlier test case left in the arrays is no repeat.
      if (std::ranges::min(origins_at(index)) < checked_at_[test]) continue;
      std::string& holder = holders_[test][*tuple];
      if (holder != index && memory_.tuple_at(*test, holder) == tuple &&
          std::ranges::min(origins_at(holder)) >= checked_at_[test]) {
        memory_.origins = origins_at(index);
        return fail();
      }
      holder = index;
    }
    return true;
  }

  std::optional<std::string> planned_text(const Demand& demand, const Item* item,
                                          const Setting& setting) const {
    if (item == nullptr) return std::nullopt;
    const auto changed = plan_.texts.find(item);
    std::string planned(changed == plan_.texts.end() ? item->text : changed->second);
    if (demand.regex != nullptr) {
      if (setting.tries == 0) return planned;
      const auto length = setting.narrowing.of({0, INT32_MAX}).nearest(planned.size());
      if (planned.empty() || length == planned.size() || setting.tries > 3) return std::nullopt;
      planned.resize(typed::to_count(length), planned.back());
      return planned;
    }
    if (planned.empty() || setting.tries > 0) return std::nullopt;
    if (demand.command.kind == Kind::real) return planned;
    const Interval allowed{demand.low.integer(), demand.high.integer()};
    return allowed.nearest(Scalar::of_numeral(planned).floor_times(1)).str();
  }

  bool write_token(const Command& command, const Frame& frame) {
    const Demand demand(command, memory_);
    if (demand.regex == nullptr && compare(demand.low, demand.high) > 0) return fail();
    Setting setting = setting_for(command, frame);
    if (reads_earlier_round(frame)) {
      setting.is_chained = true;
      if (!setting.narrowing.low) setting.narrowing.low = demand.low;
    }
    const auto planned = planned_text(demand, planned_item(command, frame), setting);
    const std::string drawn = planned ? *planned : drawer_.draw(demand, setting);
    Token token = scan_token(demand, drawn);
    const bool is_sound = token.objection.empty() && token.length == drawn.size();
    const Origin origin =
        choose(command, demand.regex != nullptr ? Scalar(std::ssize(drawn)) : token.value);
    memory_.origins.push_back(origin);
    if (!is_sound) return fail();
    if (!emit(drawn)) return false;
    return !command.target ||
           stays_unique(*command.target,
                        memory_.assign(*command.target, Cell{std::move(token.value), origin}));
  }

  // Adds the characters that a test looks for. Gives whether it looks ahead at all.
  bool gather_signs(const Expression& test, Symbols& signs) {
    if (test.op == Op::next_is) {
      const Scalar wanted = memory_.evaluate(test.operands[0]);
      for (const char sign : wanted.text()) signs.set(sign & 0xFF);
    }
    bool looks = test.op == Op::next_is || test.op == Op::at_end;
    for (const Expression& operand : test.operands) looks |= gather_signs(operand, signs);
    return looks;
  }

  // The test's result, which is the wanted one if some next symbol makes it so.
  bool decide(const Expression& test, bool wanted) {
    Symbols signs;
    if (!gather_signs(test, signs)) return memory_.holds(test);
    signs.set(end_symbol);
    Symbols fitting;
    std::optional<bool> of_others;
    for (int symbol = 0; symbol <= end_symbol; ++symbol) {
      memory_.next_symbol = symbol;
      if (!signs[symbol] && !of_others) of_others = memory_.holds(test);
      fitting[symbol] = (signs[symbol] ? memory_.holds(test) : *of_others) == wanted;
    }
    if ((allowed_ & fitting).none()) return !wanted;
    allowed_ &= fitting;
    return wanted;
  }

  bool write_branch(const Command& command, const Frame& frame) {
    const Item* item = planned_item(command, frame);
    const bool is_planned =
        item != nullptr && !plan_.texts.contains(item) && setting_for(command, frame).tries == 0;
    const Symbols before = allowed_;
    const bool is_taken =
        decide(command.arguments[0], is_planned ? item->is_taken : random_.percent(50));
    if (allowed_ != before) last_decision_ = choose(command, Scalar());
    return run(is_taken ? command.body : command.otherwise, frame);
  }

  std::vector<const Round*> planned_rounds(const Item* item) const {
    if (const auto changed = plan_.rounds.find(item); changed != plan_.rounds.end())
      return changed->second;
    std::vector<const Round*> rounds;
    for (std::size_t i = 0; item != nullptr && i < item->rounds.size(); ++i)
      rounds.push_back(&item->rounds[i]);
    return rounds;
  }

  bool write_loop(const Command& command, const Frame& frame) {
    const Item* item = planned_item(command, frame);
    const std::vector<const Round*> planned = planned_rounds(item);
    const bool is_counted = command.kind == Kind::repeat;
    Origin decision = no_origin;
    const auto count_to = [&](std::size_t done) {
      if (command.target) memory_.assign(*command.target, Cell{Scalar(done), decision});
    };
    std::size_t count = planned.size();
    if (is_counted) {
      count_to(0);
      count = memory_.count_of_rounds(command);
      memory_.spend(count);
    } else {
      const Setting setting = setting_for(command, frame);
      if (item == nullptr || setting.tries > 0) count = drawer_.draw_rounds(setting);
      decision = choose(command, Scalar(count));
      count_to(0);
    }
    const std::size_t room =
        std::max<std::size_t>(1, frame.setting.room / std::max<std::size_t>(1, count));
    Frame inner{{.room = room, .rounds = count}, nullptr, choice_count()};
    for (std::size_t& done = inner.setting.round;; count_to(++done)) {
      memory_.spend(1);
      if (!is_counted) last_decision_ = decision;
      if (!(is_counted ? done < count : decide(command.arguments[0], done < count))) return true;
      inner.planned = done < planned.size() ? planned[done] : nullptr;
      inner.round_start = choice_count();
      if ((done > 0 && !run(command.separator, inner)) || !run(command.body, inner)) return false;
    }
  }

  const Program& program_;
  const std::vector<Role> roles_;
  const Plan& plan_;
  Random& random_;
  Memory memory_;
  TokenDrawer drawer_;
  std::vector<Choice> choices_;
  std::map<Origin, Retry> retries_;
  Symbols allowed_ = ~Symbols();  // what may come next, by the decisions since the last character
  Origin last_decision_ = no_origin;
  Origin blamed_ = no_origin;
  std::optional<Miss> miss_;
  std::map<const Expression*, Origin> checked_at_;
  std::map<const Expression*, std::unordered_map<std::string, std::string>> holders_;
};

}  // namespace

std::optional<std::string> write_input(const Program& program, const Manner& manner,
                                       const Plan& plan, std::size_t most_steps, Random& random) {
  try {
    InputWriter writer(program, manner, plan, most_steps, random);
    // Tokens that were written apart may read as one, so only a reading can tell.
    if (writer.run(program.commands, {{.room = manner.room}, plan.whole}) &&
        !read_input(program, writer.text))
      return std::move(writer.text);
  } catch (const Fault&) {
    // A limit that a miss suggested was too large to work out.
  }
  return std::nullopt;
}

}  // namespace golfjudge::ctd
