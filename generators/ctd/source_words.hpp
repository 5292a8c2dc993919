#pragma once

#include "generators/ctd/scalar.hpp"

namespace golfjudge::ctd {

// A program's source, a word at a time. Every failure is an InputError.
class SourceWords {
 public:
  explicit SourceWords(std::string_view source) : source_(source) { take(); }

  std::string_view next() const { return source_.substr(start_, end_ - start_); }
  std::size_t at() const { return start_; }
  bool is_done() const { return start_ == source_.size(); }
  bool sees_name() const;

  std::string_view take();
  bool takes(std::string_view word);
  void expect(std::string_view word);
  std::optional<Scalar> take_constant();

  [[noreturn]] void fail_at(std::size_t at, const std::string& cause) const;
  [[noreturn]] void fail(const std::string& cause) const { fail_at(start_, cause); }
  [[noreturn]] void fail_to_find(const std::string& what) const;

 private:
  std::size_t length_of_word() const;
  std::string unescaped() const;

  std::string_view source_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
};

}  // namespace golfjudge::ctd
