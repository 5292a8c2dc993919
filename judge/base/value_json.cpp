#include "judge/base/value_json.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// The parser hands over a long integer as a float with its digits, if that float is finite.
using WideJson = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t,
                                      std::uint64_t, long double>;

class ValueBuilder final : public nlohmann::json_sax<WideJson> {
 public:
  explicit ValueBuilder(std::size_t text_size) : text_size_(text_size) {}

  bool null() override { return add({}); }
  bool boolean(bool truth) override { return add(Value::boolean(truth)); }
  bool number_integer(std::int64_t number) override { return add(Value::of(number)); }
  bool number_unsigned(std::uint64_t number) override {
    return add({Value::Kind::integer, std::to_string(number)});
  }
  bool number_float(long double /*rounded*/, const std::string& digits) override {
    return add(Value::word(digits));
  }
  bool string(std::string& text) override { return add(Value::of(std::move(text))); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_array(std::size_t /*size*/) override { return open(Value::Kind::list); }
  bool start_object(std::size_t /*size*/) override { return open(Value::Kind::map); }
  bool end_array() override { return close(); }
  bool end_object() override { return close(); }

  bool key(std::string& name) override {
    open_.back().items.push_back(Value::list({Value::of(std::move(name))}));
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::detail::exception& error) override {
    const std::string_view cause = error.what();
    const bool is_cut_short = position > text_size_ && open_.size() > 1;
    throw UserError(std::string(is_cut_short ? cut_short : "") +
                    std::string(start_of(cause.substr(cause.find("] ") + 2), 300)));
  }

  Value take() { return std::move(open_[0].items[0]); }

 private:
  bool add(Value value) {
    Value& holder = open_.back();
    (holder.is_list() ? holder : holder.items.back()).items.push_back(std::move(value));
    return true;
  }

  bool open(Value::Kind kind) {
    if (open_.size() > deepest_value)
      throw UserError("a value is nested more than " + std::to_string(deepest_value) + " deep");
    // Rows are mostly as long as the one before.
    const std::vector<Value>& earlier = open_.back().items;
    const std::size_t likely_size = earlier.empty() ? 0 : earlier.back().items.size();
    open_.emplace_back(Value{kind}).items.reserve(likely_size);
    return true;
  }

  bool close() {
    Value closed = std::move(open_.back());
    open_.pop_back();
    return add(std::move(closed));
  }

  std::size_t text_size_;
  std::vector<Value> open_{Value::list({})};
};

}  // namespace

Value read_json(std::string_view text) {
  ValueBuilder builder(text.size());
  WideJson::sax_parse(text, &builder);
  return builder.take();
}

const Value* member(const Value& map, std::string_view key) {
  if (map.kind != Value::Kind::map) return nullptr;
  for (const Value& pair : map.items) {
    if (pair.items[0].text == key) return &pair.items[1];
  }
  return nullptr;
}

Value* member(Value& map, std::string_view key) {
  return const_cast<Value*>(member(std::as_const(map), key));
}

}  // namespace golfjudge
