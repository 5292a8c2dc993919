#include "judge/post/post_heading.hpp"

#include <cctype>

#include "judge/base/pattern.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

bool is_ascii_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

// "-p" and "-0777" are flags; the "-96" of "Ruby -96 bytes" is not.
bool is_heading_flag(std::string_view word) {
  if (word.size() < 2 || word[0] != '-') return false;
  if (word[1] == '-') return word.size() > 2 && is_ascii_letter(word[2]);
  return is_ascii_letter(word[1]) || word[1] == '0';
}

Words quoted_flags(const std::string& span) {
  try {
    return shell_split(span);
  } catch (const UserError&) {
    const auto words = split_words(span);  // as in -F', where the quote is meant as it stands
    return {words.begin(), words.end()};
  }
}

// The length of an unquoted flag at the start of `text`, without the punctuation after it.
std::size_t bare_flag_length(std::string_view text) {
  if (!is_heading_flag(text)) return 0;
  const std::string_view word = text.substr(0, text.find_first_of(" \t)\x01"));
  for (std::size_t i = 2; i + 1 < word.size(); ++i) {
    if (word[i] == ',' && is_digit(word[i + 1])) return i;
  }
  return word.find_last_not_of(",:;") + 1;
}

// "[Perl][1]" becomes "Perl". It is left as text where the post's link definitions were not saved.
std::string without_link_labels(std::string text) {
  for (std::size_t at = text.find("]["); at != std::string::npos; at = text.find("][", at)) {
    const std::size_t end = text.find(']', at + 1);
    text.erase(at, end == std::string::npos ? end : end - at);
  }
  std::erase_if(text, [](char c) { return c == '[' || c == ']'; });
  return text;
}

// Drops the marks that mistyped Markdown leaves behind, and evens out spaces and dashes.
std::string plain_heading(std::string text) {
  text = without_link_labels(std::move(text));
  for (const char* space : {"\u00A0", "\u202F"}) text = replace_all(std::move(text), space, " ");
  for (const char* mark : {"*", "__", "\\", "\u200B", "\uFEFF"})
    text = replace_all(std::move(text), mark, "");
  for (const char* dash : {"–", "—"}) text = replace_all(std::move(text), dash, " - ");
  return text.erase(0, text.find_first_not_of("# \t"));
}

// Gives the heading's plain text, with its flags moved to `flags`.
std::string take_heading_flags(const PostLine& line, Words& flags) {
  const std::string plain = plain_heading(line.text);
  auto span = line.spans.begin();
  std::string text;
  for (std::size_t i = 0; i < plain.size();) {
    const bool starts_word = i > 0 && contains(std::string_view(" (+"), plain[i - 1]);
    if (const std::size_t length =
            starts_word ? bare_flag_length(std::string_view(plain).substr(i)) : 0) {
      flags.push_back(plain.substr(i, length));
      i += length;
    } else if (plain[i++] != code_span_mark || span == line.spans.end()) {
      text += plain[i - 1];
    } else if (trim(*span).starts_with('-')) {
      append(flags, quoted_flags(*span++));
    } else {
      text += *span++;
    }
  }
  return text;
}

struct HeadingNumber {
  std::size_t start = 0;
  std::optional<std::int64_t> value;  // absent for a fraction or a version
  ScoreUnit unit = ScoreUnit::none;
  char sign = ' ';  // the last character before it
  bool in_brackets = false;
  double size = 0;
};

ScoreUnit unit_at_start(std::string_view text) {
  // A score may be the end of a formula, as in "$9 \log_{256}(96) = 7.41$ bytes".
  text = trim(text.substr(std::min(text.find_first_not_of(" $"), text.size())));
  const std::string word =
      lowercase({text.begin(), std::find_if_not(text.begin(), text.end(), is_ascii_letter)});
  if (word == "b" || word.starts_with("byte")) return ScoreUnit::bytes;
  if (word == "c" || word.starts_with("char")) return ScoreUnit::characters;
  // One word may stand between, as in "12 SBCS bytes".
  for (const std::string_view between : {"sbcs ", "utf-8 ", "unicode "}) {
    if (lowercase(text.substr(0, between.size())) == between) {
      return unit_at_start(text.substr(between.size()));
    }
  }
  return ScoreUnit::none;
}

// Whether a number after `before` is the language's version, as in "Python 3,123 bytes".
bool expects_version(std::string_view before) {
  return contains(Words{"python", "perl", "java", "pypy"}, lowercase(trim(before)));
}

std::size_t number_end(std::string_view text, std::size_t start) {
  const auto digits_end = [&](std::size_t from) {
    return std::min(text.find_first_not_of("0123456789", from), text.size());
  };
  std::size_t end = digits_end(start);
  const bool may_be_grouped = end - start <= 3 && !expects_version(text.substr(0, start));
  while (end < text.size()) {
    const std::size_t more = digits_end(end + 1) - (end + 1);
    const bool is_fraction = text[end] == '.' && more > 0;
    const bool is_group = text[end] == ',' && more == 3 && may_be_grouped;
    if (!is_fraction && !is_group) break;
    end += 1 + more;
  }
  return end;
}

std::vector<HeadingNumber> heading_numbers(std::string_view text) {
  std::vector<HeadingNumber> numbers;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '(') ++depth;
    if (text[i] == ')' && depth > 0) --depth;
    if (!is_digit(text[i])) continue;
    const std::size_t end = number_end(text, i);
    const ScoreUnit unit = unit_at_start(text.substr(end));
    const std::string_view before = trim(text.substr(0, i));
    // The digits of ES6, UTF-8 and 05AB1E are not numbers.
    const bool in_name =
        (i > 0 && is_ascii_letter(text[i - 1])) || lowercase(before).ends_with("utf-") ||
        (unit == ScoreUnit::none && end < text.size() && is_ascii_letter(text[end]));
    if (!in_name) {
      numbers.push_back({i, to_integer(replace_all(std::string(text.substr(i, end - i)), ",", "")),
                         unit, before.empty() ? ' ' : before.back(), depth > 0,
                         std::strtod(std::string(text.substr(i, end - i)).c_str(), nullptr)});
    }
    i = end - 1;
  }
  return numbers;
}

// A number that has no unit is a score only where it can't be a version.
bool may_be_bare_score(std::string_view text, const HeadingNumber& number) {
  const std::string_view before = text.substr(0, number.start);
  if (expects_version(before)) return number.value >= 30;
  if (!number.in_brackets) return number.value >= 30 || before.find_first_of(",:-") < before.size();
  return number.sign == '(' && number.value;
}

std::optional<std::size_t> claimed_number(std::string_view text,
                                          const std::vector<HeadingNumber>& numbers) {
  const auto weight = [&](const HeadingNumber& number) {
    const int outside = number.in_brackets ? 0 : 1;
    if (number.sign == '=' && number.unit != ScoreUnit::characters) return 5 + 2 * outside;
    if (number.unit == ScoreUnit::bytes) return 5 + outside;
    if (number.unit == ScoreUnit::characters) return 3 + outside;
    return may_be_bare_score(text, number) ? 1 + outside : 0;
  };
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (weight(numbers[i]) >= (best ? weight(numbers[*best]) : 1)) best = i;
  }
  return best;
}

// Fills in the claim, and gives the place in `text` where the score starts.
std::size_t read_claim(std::string_view text, PostHeading& heading) {
  std::vector<HeadingNumber> numbers = heading_numbers(text);
  const auto claimed = claimed_number(text, numbers);
  if (!claimed) return text.size();
  std::size_t first = *claimed;
  std::size_t last = *claimed;
  const auto continues_sum = [&](std::size_t i) {
    return i > 0 && i < numbers.size() && (numbers[i].sign == '+' || numbers[i].sign == '=') &&
           numbers[i].in_brackets == numbers[i - 1].in_brackets && numbers[i].value &&
           numbers[i - 1].value;
  };
  while (continues_sum(first)) --first;
  while (continues_sum(last + 1)) ++last;

  constexpr std::int64_t largest_claim = 1'000'000'000;
  std::int64_t total = 0;
  for (std::size_t i = first; i <= last; ++i) {
    if (numbers[i].unit != ScoreUnit::none) heading.unit = numbers[i].unit;
    if (!numbers[i].value && numbers[i].unit == ScoreUnit::bytes && numbers[i].size < largest_claim)
      heading.fractional_claim = numbers[i].size;
    if (!numbers[i].value || *numbers[i].value > largest_claim) return numbers[first].start;
    total = (numbers[i].sign == '=' ? 0 : total) + *numbers[i].value;
  }
  heading.claim = total;
  heading.first_term = numbers[first].value;
  return numbers[first].start;
}

std::string language_title_in(std::string_view text) {
  int depth = 0;
  std::size_t end = 0;
  for (; end < text.size(); ++end) {
    if (text[end] == '(') ++depth;
    if (text[end] == ')') --depth;
    // A name may start with such marks, as ",,," does.
    const bool is_in_name =
        text.find_first_not_of(",:;|") > end && !text.substr(end + 1).starts_with(' ');
    const bool at_separator = (contains(std::string_view(",:;|"), text[end]) && !is_in_name) ||
                              text.substr(end).starts_with(" - ");
    if (depth <= 0 && at_separator) break;
  }
  text = text.substr(0, end);
  while (!text.empty() && !pattern_matches("^[A-Za-z]+--$", text) &&
         (contains(std::string_view(" \t(-"), text.back()) || text.ends_with(" +") ||
          text.ends_with(" #") || text.ends_with("()"))) {
    text.remove_suffix(1);
  }
  return std::string(trim(text));
}

// A struck-out language, such as "Python 2", holds no score.
Words scores_among(const Words& struck) {
  Words scores;
  for (const std::string& part : struck) {
    const std::string plain = lowercase(plain_heading(part));
    if (!pattern_matches("^([-+=.,0-9 ]|bytes?|char(acter)?s?)*$", plain)) continue;
    std::string sums = plain;
    for (const char* spaced : {" +", "+ ", " =", "= "})
      sums = replace_all(sums, spaced, trim(spaced));
    for (const std::string_view word : split_words(sums)) {
      if (is_digit(word[0]))
        scores.emplace_back(word.substr(0, word.find_last_of("0123456789") + 1));
    }
  }
  return scores;
}

}  // namespace

PostHeading read_heading(const PostLine& line) {
  constexpr std::size_t longest_heading = 500;
  PostHeading heading;
  const std::string text = take_heading_flags(line, heading.flags);
  if (text.size() > longest_heading) return {};
  const std::size_t score_start = read_claim(text, heading);
  heading.title = language_title_in(std::string_view(text).substr(0, score_start));
  // The score may come first, as in "96 bytes, Ruby".
  if (const std::size_t comma = text.rfind(", "); score_start == 0 && comma != std::string::npos) {
    heading.title = language_title_in(std::string_view(text).substr(comma + 2));
  }
  heading.struck_scores = scores_among(line.struck);
  heading.says_sbcs = lowercase(text + line.footnotes).find("sbcs") != std::string::npos;
  return heading;
}

Words flags_in_prose(const PostLine& line) {
  constexpr std::size_t longest_remark = 300;
  if (line.spans.empty() || line.text.size() > longest_remark ||
      !pattern_matches("(^|[^a-z])(run|requires?|needs?|includes?|flags?|options?|switch|invoked?)("
                       "[^a-z]|$)|\\+ ?[0-9]+ (bytes? )?for",
                       lowercase(line.text)) ||
      pattern_matches("sav(e|ing)|thanks|could|would|without", lowercase(line.text)))
    return {};
  Words flags;
  for (const std::string& span : line.spans) {
    const Words words = quoted_flags(span);
    // The interpreter's name may come first, and the code or a file last.
    auto word = words.begin() + (words.size() > 1 && pattern_matches("^[a-z0-9]+$", words[0]));
    for (; word != words.end() && is_heading_flag(*word); ++word) {
      if (!contains(flags, *word)) flags.push_back(*word);
    }
  }
  return flags;
}

}  // namespace golfjudge
