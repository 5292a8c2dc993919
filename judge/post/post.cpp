#include <fmt/format.h>

#include "judge/base/pattern.hpp"
#include "judge/post/answer_section.hpp"
#include "judge/post/hex_dump.hpp"
#include "judge/post/markup/markdown.hpp"
#include "judge/post/post_link.hpp"
#include "judge/post/post_outline.hpp"
#include "judge/post/rendered_post.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t largest_post_kib = 256;
constexpr std::size_t most_links_read = 32;

// The -e of "perl -pe" would make the interpreter take the file's name for the code.
Words flags_for_a_file(Words flags, const std::string& language_id) {
  if (language_id != "perl" && language_id != "ruby") return flags;
  for (std::string& flag : flags) {
    if (pattern_matches("^-[0-9alnpsw]*[eE]$", flag)) flag.pop_back();
  }
  std::erase(flags, "-");
  return flags;
}

// In "Thunno 2 S", the words that are neither the language nor its version.
Words dashless_flags(const PostHeading& heading, const std::string& language_name) {
  Words flags;
  for (const std::string& flag : heading.flags) flags.push_back(flag.substr(1));
  const std::string name = lowercase(language_name);
  const auto named = split_words(name);
  for (const std::string_view word : split_words(heading.title)) {
    if (!contains(named, std::string_view(lowercase(word))) &&
        !pattern_matches("^(v?[0-9]+\\.|\\(|\\+$|flags?$|with$)|^2$", word))
      flags.emplace_back(word);
  }
  return flags;
}

class CodeChooser {
 public:
  CodeChooser(const AnswerSection& section, const std::vector<PostedAnswer>& links,
              PostedAnswer& answer)
      : section_(section), links_(links), answer_(answer) {}

  std::optional<std::string> choose() const {
    const auto claimed = [&](const std::string& code) { return has_claimed_score(code); };
    const auto linked = [&](const std::string& code) { return is_linked(code); };
    const Words& blocks = section_.blocks;
    if (auto code = first_where(blocks, claimed)) return code;
    if (auto code = first_where(snippet_pieces(), claimed)) return code;
    if (auto code = first_where(section_.quoted, claimed)) return code;
    if (auto code = first_where(blocks, linked)) return code;
    if (auto code = code_that_only_a_link_has()) return code;
    if (auto code = first_where(dumped_bytes(), claimed)) return code;
    if (!blocks.empty()) return blocks[0];
    if (auto code = first_where(section_.spans, claimed)) return code;
    if (!section_.snippets.empty()) return section_.snippets[0];
    if (!links_.empty()) return links_[0].code;
    if (!section_.quoted.empty()) return section_.quoted[0];
    if (section_.spans.size() == 1) return section_.spans[0];
    return std::nullopt;
  }

 private:
  template <typename Test>
  static std::optional<std::string> first_where(const Words& codes, const Test& test) {
    const auto found = std::find_if(codes.begin(), codes.end(), test);
    return found == codes.end() ? std::nullopt : std::optional(*found);
  }

  bool has_claimed_score(const std::string& code) const {
    return has_score_of(section_.heading, code, answer_.language);
  }

  bool is_linked(const std::string& code) const {
    return std::any_of(links_.begin(), links_.end(), [&](const PostedAnswer& link) {
      return link.code == code && !unscored_flag(link.flags, link.language);
    });
  }

  // A snippet holds its tests too, so the answer may be one line of it.
  Words snippet_pieces() const {
    Words pieces = section_.snippets;
    for (const std::string& snippet : section_.snippets) {
      for (const std::string_view line : split_lines(snippet)) {
        if (!line.empty() && section_.blocks.empty()) pieces.emplace_back(line);
      }
    }
    return pieces;
  }

  Words dumped_bytes() const {
    Words dumped;
    for (const std::string& block : section_.blocks) {
      if (auto bytes = read_hex_dump(block)) dumped.push_back(std::move(*bytes));
    }
    return dumped;
  }

  // The post may show a hex dump, an explanation, or the code less its unprintable characters.
  std::optional<std::string> code_that_only_a_link_has() const {
    for (const PostedAnswer& link : links_) {
      if (unscored_flag(link.flags, link.language) || !has_claimed_score(link.code)) continue;
      if (section_.blocks.empty()) return link.code;
      const Likeness likeness = likeness_to_link(section_.blocks[0], link);
      // The site shows some control characters as ones from U+E000 on.
      const bool has_stand_ins = section_.blocks[0].find("\xEE\x80") != std::string::npos;
      if ((likeness == Likeness::close && !has_stand_ins) || likeness == Likeness::contains)
        continue;
      answer_.notes.emplace_back("the link's code was used: only it has the claimed score");
      return link.code;
    }
    return std::nullopt;
  }

  const AnswerSection& section_;
  const std::vector<PostedAnswer>& links_;
  PostedAnswer& answer_;
};

struct PostLinks {
  std::vector<PostedAnswer> read;
  std::string fault;  // of the first that could not be read
};

PostLinks read_post_links(const Words& addresses, const Language* chosen) {
  PostLinks links;
  for (const std::string& address : addresses) {
    if (links.read.size() == most_links_read) break;
    // Such a link only opens a language's page.
    if (pattern_matches("^(tio\\.run|dso\\.surge\\.sh)/#[-a-z0-9]*$", address)) continue;
    try {
      links.read.push_back(read_link(address, chosen));
    } catch (const UserError& error) {
      if (links.fault.empty()) links.fault = error.what();
    }
  }
  return links;
}

std::string text_of_post(std::string_view post) {
  if (post.size() > largest_post_kib << 10) {
    throw UserError(
        fmt::format("the post is larger than {} KiB; save its code as a file", largest_post_kib));
  }
  return with_plain_line_ends(post);
}

PostedAnswer answer_under(const PostHeading& heading, const Language* chosen) {
  return {.language = chosen != nullptr ? chosen : language_by_title(heading.title),
          .language_title = heading.title,
          .claimed_score = heading.claim,
          .fractional_claim = heading.fractional_claim,
          .struck_scores = heading.struck_scores};
}

PostedAnswer answer_in(const PostOutline& outline, const Language* chosen) {
  const AnswerSection section = first_answer(outline);
  const PostHeading& heading = section.heading;
  const PostLinks links = read_post_links(outline.addresses, chosen);

  PostedAnswer answer = answer_under(heading, chosen);
  const std::string id = answer.language != nullptr ? answer.language->id : "";
  const bool has_bare_flags = answer.language != nullptr && answer.language->has_bare_flags;
  answer.flags = has_bare_flags && language_by_title(heading.title) == answer.language
                     ? dashless_flags(heading, answer.language->name)
                     : flags_for_a_file(heading.flags, id);
  const auto code = CodeChooser(section, links.read, answer).choose();
  if (!code && !links.fault.empty()) throw UserError(links.fault);
  if (!code) {
    throw UserError(
        "no code was found in the post; it should be indented by four spaces, fenced with ```, "
        "or in a TIO or ATO link");
  }
  answer.code = *code;
  take_from_best_link(answer, links.read);
  if (answer.language == nullptr && answer.language_title.empty()) {
    answer.language = language_by_site_id("lang", outline.highlighting);
    answer.language_title = outline.highlighting;
  }
  if (answer.flags.empty() && !section.prose_flags.empty() && !has_bare_flags) {
    answer.flags = flags_for_a_file(section.prose_flags, id);
    answer.flags_are_from_prose = true;
  }
  answer.claims_characters = heading.unit == ScoreUnit::characters ||
                             (heading.says_sbcs && is_only_a_name(answer.language));
  if (!links.fault.empty()) answer.notes.push_back("a link was not used, as " + links.fault);
  if (section.has_more_answers) {
    answer.notes.emplace_back("the post has several answers, and the first was read");
  }
  return answer;
}

// Markdown may open with a plain line too, so its marks win where they show the claimed code.
PostOutline outline_of_text(const std::string& text) {
  PostOutline marked = outline_post(markdown_to_html(text));
  const auto rendered = outline_rendered_post(text);
  if (!rendered || !marked.addresses.empty()) return marked;
  const AnswerSection plain = first_answer(*rendered);
  const auto has_claimed_code = [&](const Words& codes) {
    return std::ranges::any_of(codes, [&](const std::string& code) {
      return has_score_of(plain.heading, code, language_by_title(plain.heading.title));
    });
  };
  const AnswerSection section = first_answer(marked);
  if (has_claimed_code(section.blocks) || has_claimed_code(section.spans)) return marked;
  const bool has_no_code = section.blocks.empty() && section.spans.empty() &&
                           section.quoted.empty() && section.snippets.empty();
  return has_no_code || has_claimed_code(plain.blocks) || names_a_link(text) ? *rendered : marked;
}

}  // namespace

PostedAnswer read_post(std::string_view markdown, const Language* chosen) {
  return answer_in(outline_of_text(text_of_post(markdown)), chosen);
}

PostedAnswer read_scores_of_post(std::string_view markdown) {
  const PostOutline outline = outline_of_text(text_of_post(markdown));
  try {
    return answer_in(outline, nullptr);
  } catch (const UserError&) {
    PostedAnswer headed = answer_under(first_answer(outline).heading, nullptr);
    if (!headed.claimed_score && !headed.fractional_claim) throw;
    return headed;
  }
}

PostedAnswer read_html_post(std::string_view html, const Language* chosen) {
  return answer_in(outline_post(text_of_post(html)), chosen);
}

}  // namespace golfjudge
