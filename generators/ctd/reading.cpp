#include "generators/ctd/reading.hpp"

#include <fmt/format.h>

#include "generators/ctd/tokens.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::ctd {
namespace {

class InputReader {
  using Kind = Command::Kind;

 public:
  InputReader(const Program& program, std::string_view input, Record* record)
      : program_(program),
        input_(input),
        record_(record),
        memory_(program, 50'000'000 + 50 * input.size(), 2'000'000 + input.size(), false) {}

  std::optional<Refusal> read() {
    try {
      run(program_.commands, record_ != nullptr ? &record_->whole : nullptr);
      return std::nullopt;
    } catch (const Fault& fault) {
      const auto [line, column] = line_and_column(program_.source, current_->at);
      const auto [input_line, input_column] = line_and_column(input_, at_);
      if (fault.is_of_program)
        return Refusal{
            fmt::format("{}: line {}, column {}: {}", program_.name, line, column, fault.cause),
            true};
      return Refusal{fmt::format("line {}, column {}: {} (at line {}, column {} of {})", input_line,
                                 input_column, fault.cause, line, column, program_.name),
                     false};
    }
  }

 private:
  static constexpr std::size_t most_idle_rounds = 4'000'000;

  std::string_view rest() const { return input_.substr(at_); }

  void begin(const Command& command) {
    current_ = &command;
    memory_.spend(1);
    memory_.origins.clear();
    memory_.next_symbol = rest().empty() ? end_symbol : input_[at_] & 0xFF;
  }

  // Null where nothing is recorded.
  Item* note(const Command& command, Round* round) {
    if (round == nullptr) return nullptr;
    Item& item = record_->items.emplace_back(Item{&command});
    round->push_back(&item);
    return &item;
  }

  void run(const Block& block, Round* round) {
    for (const Command& command : block) {
      begin(command);
      if (command.is_token()) {
        read_token(command, note(command, round));
      } else if (command.is_loop()) {
        run_loop(command, note(command, round));
      } else if (command.kind == Kind::branch) {
        const bool is_taken = memory_.holds(command.arguments[0]);
        if (Item* item = note(command, round)) item->is_taken = is_taken;
        run(is_taken ? command.body : command.otherwise, round);
      } else {
        run_plain(command);
      }
    }
  }

  void read_token(const Command& command, Item* item) {
    Token token = scan_token(Demand(command, memory_), rest());
    if (!token.objection.empty()) throw Fault{token.objection};
    if (token.value.limbs() > 100) memory_.spend(token.value.limbs() * token.value.limbs() / 4096);
    if (item != nullptr) item->text = rest().substr(0, token.length);
    at_ += token.length;
    const auto origin =
        item != nullptr ? static_cast<Origin>(record_->items.size() - 1) : no_origin;
    if (command.target) memory_.assign(*command.target, Cell{std::move(token.value), origin});
  }

  void run_plain(const Command& command) {
    const std::vector<Expression>& arguments = command.arguments;
    if (command.kind == Kind::literal) {
      const Scalar wanted = memory_.evaluate(arguments[0]);
      if (!rest().starts_with(wanted.text()))
        throw Fault{mismatch(name_of_text(wanted.text()), rest())};
      at_ += wanted.text().size();
    } else if (command.kind == Kind::end_of_file) {
      if (!rest().empty()) throw Fault{mismatch(name_of_text(""), rest())};
    } else if (command.kind == Kind::assertion) {
      memory_.repeated.clear();
      if (!memory_.holds(arguments[0]))
        throw Fault{"an ASSERT fails" + (memory_.repeated.empty() ? "" : ": " + memory_.repeated)};
    } else if (command.kind == Kind::set) {
      for (std::size_t i = 0; i < arguments.size(); i += 2)
        memory_.assign(arguments[i], arguments[i + 1]);
    } else {
      for (const Expression& name : arguments) memory_.unset(name.variable);
    }
  }

  void find_counter(Item& loop, std::size_t count) {
    const Origin origin = latest_of(memory_.origins);
    if (origin == no_origin || record_->items[origin].command->kind != Kind::integer) return;
    memory_.nudged = origin;
    try {
      loop.rounds_a_unit =
          static_cast<std::int64_t>(memory_.count_of_rounds(*loop.command) - count);
    } catch (const Fault&) {
      // The count does not simply grow with it.
    }
    memory_.nudged = no_origin;
    if (loop.rounds_a_unit > 0) loop.counter = &record_->items[origin];
  }

  void run_loop(const Command& command, Item* item) {
    const auto count_to = [&](std::size_t done) {
      if (command.target) memory_.assign(*command.target, Cell{Scalar(done)});
    };
    count_to(0);
    const bool is_counted = command.kind == Kind::repeat;
    const std::size_t count = is_counted ? memory_.count_of_rounds(command) : 0;
    if (is_counted && item != nullptr) find_counter(*item, count);
    const std::size_t start = at_;
    std::size_t idle_rounds = 0;
    for (std::size_t done = 0; is_counted ? done < count : memory_.holds(command.arguments[0]);) {
      // A loop that only checks is not worth the memory.
      if (item != nullptr && done == 2 && at_ == start) item = nullptr;
      Round* round = item != nullptr ? &item->rounds.emplace_back() : nullptr;
      const std::size_t before = at_;
      if (done > 0) run(command.separator, round);
      run(command.body, round);
      begin(command);
      idle_rounds = is_counted || at_ > before ? 0 : idle_rounds + 1;
      // A check may go through all that was read.
      if (idle_rounds > std::max(most_idle_rounds, at_))
        throw Fault{"this loop has read nothing in " + count_of(idle_rounds - 1, "round"), true};
      count_to(++done);
    }
  }

  const Program& program_;
  std::string_view input_;
  Record* record_;
  Memory memory_;
  std::size_t at_ = 0;
  const Command* current_ = nullptr;
};

}  // namespace

std::optional<Refusal> read_input(const Program& program, std::string_view input, Record* record) {
  return InputReader(program, input, record).read();
}

}  // namespace golfjudge::ctd
