#include "judge/app/posting.hpp"

#include <fmt/format.h>

#include "judge/app/link_tests.hpp"
#include "judge/base/pattern.hpp"
#include "judge/entry/claim.hpp"
#include "judge/entry/language/sites.hpp"
#include "judge/post/post_writing.hpp"
#include "judge/post/posted.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string site_title(std::string_view site) { return site == "tio" ? "TIO" : "ATO"; }

// The entry's own link or its --lang may name one version among the site's.
const SiteLanguage* version_named_by(const Entry& entry, const std::string& site) {
  for (const std::string& id :
       {entry.options.language.value_or(""), entry.site == site ? entry.site_id : ""}) {
    const SiteLanguage* listed = site_language(site, id);
    if (listed != nullptr && language_by_site_id(site, lowercase(id)) == entry.language)
      return listed;
  }
  return nullptr;
}

const SiteLanguage* version_on(const std::string& site, const Entry& entry) {
  if (entry.language == nullptr) return nullptr;
  const SiteLanguage* usual = site_language_for(site, *entry.language);
  if (const SiteLanguage* named = version_named_by(entry, site); named != nullptr && named != usual)
    return named;
  for (const auto& [when, id] : entry.language->posting.site_ids) {
    if (id.starts_with(site + ":") && pattern_matches(when, entry.code))
      return site_language(site, id.substr(site.size() + 1));
  }
  return usual;
}

bool prefers(const Entry& entry, const std::string& site) {
  if (!entry.site.empty() || entry.language == nullptr) return site == entry.site;
  const bool names_version = entry.options.language && entry.options.language != entry.language->id;
  return names_version ? version_named_by(entry, site) != nullptr
                       : site == entry.language->posting.site;
}

// Null, with a warning, if there is none.
const SiteLanguage* choose_site(const Entry& entry, const std::optional<std::string>& demanded,
                                Words& warnings) {
  Words sites = demanded ? Words{*demanded} : link_sites;
  std::ranges::stable_partition(sites,
                                [&](const std::string& site) { return prefers(entry, site); });
  const bool is_text =
      fits_a_text_box(entry.header + entry.code + entry.footer + join(entry.flags, ""));
  std::string lack = demanded ? site_title(*demanded) + " does not have this language"
                              : "neither ATO nor TIO has this language";
  for (const std::string& site : sites) {
    const SiteLanguage* listed = version_on(site, entry);
    if (listed != nullptr && (is_text || site != "tio")) return listed;
    if (listed != nullptr) lack = "TIO can't hold a carriage return, or bytes that are not UTF-8";
  }
  warnings.push_back("there is no link, as " + lack);
  return nullptr;
}

std::string heading_name(const Entry& entry, const SiteLanguage* listed) {
  const Language* language = entry.language;
  if (language == nullptr) return entry.unknown_language;
  if (listed == nullptr || language->has_bare_flags) return language->name;
  const bool says_more =
      listed->name.size() > language->name.size() && language_by_title(listed->name) == language;
  return says_more || language->folder.empty() ? listed->name : language->name;
}

// Where no code page is known here, its author may know of one.
bool counts_characters(const Entry& entry) {
  return is_only_a_name(entry.language) && entry.score &&
         entry.score->chars != entry.score->bytes &&
         (entry.claims_characters || entry.claimed_score == entry.score->chars);
}

template <typename Posted>
Words scores_in(const Posted& post, double score) {
  Words scores = post.struck_scores;
  const std::optional<double> claim =
      post.claimed_score ? std::optional<double>(*post.claimed_score) : post.fractional_claim;
  if (claim && !is_close_to_claim(score, *claim)) scores.push_back(fmt::format("{}", *claim));
  return scores;
}

PostedAnswer earlier_post(const std::string& text) {
  try {
    return read_scores_of_post(decode_source(text));
  } catch (const UserError& error) {
    throw UserError(std::string("the earlier post: ") + error.what());
  }
}

void add_scores(PostDraft& draft, const Report& report, const PostRequest& work,
                bool by_character) {
  const double score = by_character ? static_cast<double>(*report.chars) : report.score();
  draft.struck_scores = work.earlier ? scores_in(earlier_post(*work.earlier), score)
                                     : scores_in(*report.as_run, score);
  if (!report.bytes) return;
  draft.score = by_character ? std::to_string(*report.chars) : report.score_text();
  draft.score += std::string(score == 1 ? " byte" : " bytes") + (by_character ? " (SBCS)" : "");
}

Words warnings_about(const Report& report) {
  Words warnings;
  if (const Conclusion found = report.conclusion(); found.verdict != Verdict::accepted) {
    const CaseResult* deciding = report.deciding_case();
    warnings.push_back(
        fmt::format("the entry {}: it gets {}{}: {}",
                    is_rejection(found.verdict) ? "does not pass" : "is not known to pass",
                    verdict_name(found.verdict), deciding != nullptr ? " on " + deciding->name : "",
                    found.message));
  }
  // Code that is shorter than its claim has been golfed since. Longer code may be miscounted here.
  const Entry& entry = *report.as_run;
  const bool is_shorter =
      report.score() < entry.fractional_claim.value_or(entry.claimed_score.value_or(0));
  const auto outdated = is_shorter || counts_characters(entry) ? claim_remark(entry) : std::nullopt;
  std::ranges::copy_if(report.notes, std::back_inserter(warnings),
                       [&](const std::string& note) { return note != outdated; });
  return warnings;
}

}  // namespace

void require_postable(const Entry& entry, const PostRequest& work) {
  if (work.site && !contains(link_sites, *work.site))
    throw unknown_name("site", *work.site, link_sites);
  if (work.earlier) earlier_post(*work.earlier);
  if (entry.code.empty()) throw UserError(entry.name + " has no code to post");
  if (entry.language == nullptr && entry.unknown_language.empty())
    throw UserError("can't tell the language of " + entry.name + "; name it with --lang");
}

FinishedPost finish_post(const Session& session, const Report& report, const PostRequest& work) {
  constexpr std::size_t longest_post = 30'000;
  const Entry& entry = *report.as_run;
  FinishedPost post{.warnings = warnings_about(report)};
  const SiteLanguage* listed = choose_site(entry, work.site, post.warnings);
  if (listed != nullptr) {
    LinkContents link = link_with_tests(session, report, post.warnings);
    if (listed != site_language_for(listed->site, *entry.language) && !report.cases.empty())
      post.warnings.push_back("the link's tests were tried on the " + entry.language->name +
                              " here, not on " + listed->name);
    link.language_id = listed->id;
    link.option_list = listed->flag_list;
    link.is_single_byte = listed->is_single_byte;
    post.site = listed->site;
    post.link = post.site == "tio" ? write_tio_link(link) : write_ato_link(link);
  }
  if (work.earlier && earlier_post(*work.earlier).language != entry.language)
    post.warnings.emplace_back(
        "the earlier post is in another language, and its scores are struck out all the same");
  PostDraft draft{
      .language_name = heading_name(entry, listed),
      .flags = entry.flags,
      .code = entry.code,
      .highlighting = entry.language != nullptr ? entry.language->posting.highlighting : "",
      .site = post.site,
      .link = post.link};
  add_scores(draft, report, work, counts_characters(entry));
  post.markdown = write_post(draft);
  if (score_code(post.markdown, nullptr).chars > static_cast<std::int64_t>(longest_post))
    post.warnings.push_back("the site takes posts of at most " + with_commas(longest_post) +
                            " characters");
  return post;
}

}  // namespace golfjudge
