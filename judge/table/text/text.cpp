#include "judge/table/text/text.hpp"

namespace golfjudge::pasted {

Text::Text(std::string owned) : owner_(std::make_shared<const std::string>(std::move(owned))) {
  std::string_view::operator=(*owner_);
}

Text& Text::operator=(Text other) noexcept {
  const bool is_same = other.data() == data() && other.size() == size();
  if (other.lexed_ || !is_same) lexed_ = std::move(other.lexed_);
  if (other.owner_) owner_ = std::move(other.owner_);
  std::string_view::operator=(other);
  return *this;
}

Text Text::part(std::string_view view) const {
  Text made(view);
  made.owner_ = owner_;
  if (view.size() == size()) made.lexed_ = lexed_;
  return made;
}

const Outline& Text::outline() const {
  if (!lexed_) lexed_ = std::make_shared<Lexed>();
  if (!lexed_->outline) lexed_->outline.emplace(*this);
  return *lexed_->outline;
}

const Parsed& Text::parsed() const {
  if (!lexed_) lexed_ = std::make_shared<Lexed>();
  if (!lexed_->parsed) lexed_->parsed = parse(*this);
  return *lexed_->parsed;
}

Text joined(const Texts& texts, std::string_view between) {
  if (texts.size() == 1) return texts[0];
  return join({texts.begin(), texts.end()}, between);
}

std::string_view without_backticks(std::string_view text) {
  const bool is_code = text.size() > 2 && text[0] == '`' && text.find('`', 1) == text.size() - 1;
  return is_code ? inside_of(text) : text;
}

}  // namespace golfjudge::pasted
