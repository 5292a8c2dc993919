// What a question says that its cases can't show. Each signal is a shape of sentence.

#include "judge/table/question/sentences.hpp"

namespace golfjudge::pasted {
namespace {

constexpr WordSet negations = "no not t cannot never without";
constexpr WordSet verbs_of_giving = "output outputs return returns print prints give generate";

// "It takes no input", but not "you may not take input as a list".
bool denies_input(const Sentence& sentence) {
  const std::size_t noun = sentence.place_of("input inputs");
  std::size_t first = noun;
  while (sentence.is_at(first - 1, "any an user take taking accept receive read use")) --first;
  if (noun == sentence.words.size() || !sentence.is_at(first - 1, negations)) return false;
  const std::string lower = lowercase(sentence.text);
  if (holds(lower, "input()")) return false;
  const bool ends_clause = noun + 1 == sentence.words.size() ||
                           holds_any(lower, {"input,", "inputs,", "input(", "input ("});
  const bool is_a_choice = sentence.has("if either") || sentence.has_pair("may can", 1, "take");
  const bool is_banned =
      first == (sentence.is_at(0, "note") ? 2U : 1U) &&
      sentence.is_at(noun + 1, "allowed permitted required needed is of should") &&
      sentence.has_pair("input inputs", 4, "allowed permitted required needed taken provided");
  const bool may_be_unused = noun == 1 && sentence.has_pair("or", 2, "unused empty");
  return (ends_clause || is_banned || may_be_unused ||
          sentence.is_at(noun + 1, "and but will whatsoever")) &&
         !is_a_choice;
}

// Its only label of an input has "None" by it.
bool has_empty_input_section(Lines page) {
  const auto labels_input = [](const Line& line) {
    return line.label && line.label->role == Role::in;
  };
  if (count_if(page, labels_input) != 1) return false;
  const Line& heading = *find_if(page, labels_input);
  const Line* next = line_under(heading, page);
  const std::string_view said =
      heading.label->rest.empty() && next != nullptr ? next->text : heading.label->rest;
  return spells(trim_marks(said, ".!"), "none nothing");
}

bool speaks_of_input(const Sentence& sentence) {
  const std::size_t noun = sentence.place_of("argument arguments parameter parameters");
  // "Any input counts towards the score" is said where none is needed.
  if (denies_input(sentence) ||
      (sentence.has_pair("any", 1, "input") && sentence.has("byte bytes score")))
    return false;
  return sentence.is_at(0, "given") || sentence.has("input inputs inputted") ||
         (noun < sentence.words.size() && !sentence.is_at(noun - 1, "no") &&
          !holds(sentence.text, "0-arg")) ||
         sentence.has_pair("given take takes accept accepts", 1,
                           "a an in two three n number string");
}

// Then `5!` or `10%` in its tests only shows what the number is for.
bool gives_only_integers(const Sentences& sentences) {
  return any_of(sentences,
                [](const Sentence& one) { return one.has_pair("given", 4, "integer integers"); }) &&
         none_of(sentences,
                 [](const Sentence& one) { return one.has("string strings text parse parsing"); });
}

bool gives_a_function(const Sentence& sentence) {
  return (sentence.has_pair("black", 1, "box") || sentence.has("blackbox")) &&
         sentence.has("function functions");
}

bool asks_for_chance(const Sentence& sentence) {
  if (sentence.has("test tests cases i")) return false;
  return sentence.has_pair(verbs_of_giving, 4, "random randomly") ||
         sentence.has_pair("must should", 4, "random randomly") ||
         (sentence.has("must should") &&
          sentence.has_pair("zero nonzero equal equally uniform", 1, "probability chance likely"));
}

// "If your program is abc, then it prints 3."
bool shows_answers_of_other_code(const Sentence& sentence) {
  return sentence.has_pair("if assuming suppose", 2, "my your") &&
         sentence.has_pair("my your", 2, "program code") &&
         sentence.has_pair("program code", 1, "is was") && sentence.has("then") &&
         !sentence.has("score run written");
}

// "Output any of them", "if there are several, any will do", or "one of many possible".
bool allows_many_answers(const Sentence& sentence) {
  constexpr WordSet choices = "any either whichever choose";
  // Votes, and no test, decide such a contest.
  if ((sentence.has_pair("most", 2, "votes upvotes") &&
       (sentence.is_at(0, "most") ||
        sentence.has(
            "upvotes answer answers submission entry one code program solution winner"))) ||
      sentence.has_pair("popularity", 1, "contest"))
    return true;
  if (sentence.has_pair("there", 5, "than") && sentence.has_pair("than", 1, "one") &&
      sentence.has_pair("one", 2, "solution answer output") && !sentence.has("all not never"))
    return true;
  if (sentence.has("format formats values truthy invalid byte bytes score win wins winner") ||
      sentence.has_pair("choose", 2, "smallest lowest shortest largest highest longest first last"))
    return false;
  if (sentence.has_pair("one", 1, "of") && sentence.has_pair("one", 3, "possible occurrences") &&
      !sentence.has("input inputs given following"))
    return true;
  const bool has_several =
      (sentence.has("if when there") &&
       (sentence.has("multiple several") || sentence.has_pair("than", 1, "one"))) ||
      sentence.has("tie ties");
  if (shows_answers_of_other_code(sentence) ||
      (sentence.has_pair("assuming suppose", 2, "chose choose") && sentence.has(verbs_of_giving)))
    return true;
  // The tests show a program in one language.
  if (sentence.has_pair(verbs_of_giving, 4, "program code snippet") &&
      sentence.has_pair("same your", 1, "language"))
    return true;
  const std::size_t article = sentence.place_of(verbs_of_giving) + 1;
  if (sentence.is_at(article, "a one") &&
      sentence.is_at(article + 1, "corresponding possible suitable"))
    return true;
  if (sentence.has_pair("output answer", 1, "could might") ||
      (sentence.has_pair("matter", 1, "whether") && sentence.has_pair("you", 1, verbs_of_giving)) ||
      (sentence.has_pair("matter", 1, "which") && !sentence.has("order way input language")) ||
      (sentence.has(verbs_of_giving) && sentence.has_pair("any either", 2, "them")))
    return true;
  return (has_several && sentence.has_pair("multiple several than tie ties", 14, choices)) ||
         (sentence.has_pair(verbs_of_giving, 1, "any either") &&
          sentence.has_pair("any either", 1, "one of valid such optimal solution")) ||
         (sentence.has_pair("multiple several many other", 2, "solutions answers outputs") &&
          sentence.has("there possible") && !sentence.has("all"));
}

bool denies_uniqueness(const Sentence& sentence) {
  return sentence.has_pair("not", 2, "unique") && !sentence.has("input inputs");
}

// "The input is a, b and c, in that order", or "order matters".
bool fixes_order_of_inputs(const Sentence& sentence) {
  const std::size_t noun = sentence.place_of("order");
  if (noun < 2 && sentence.is_at(noun + 1, "matters")) return true;
  return sentence.has("input inputs arguments parameters") &&
         sentence.is_at(noun - 1, "this that") && sentence.is_at(noun - 2, "in") &&
         !sentence.has(verbs_of_giving) &&
         !sentence.has("may can any not necessarily test cases examples");
}

// The place after the verb of "you may not use", "the code can only contain" or "without using".
std::optional<std::size_t> object_of_ban(const Sentence& sentence) {
  constexpr WordSet verbs = "use using contain include";
  for (std::size_t verb = sentence.place_of(verbs); verb < sentence.words.size();
       verb = sentence.place_of(verbs, verb + 1)) {
    std::size_t at = verb - 1;
    while (sentence.is_at(at, "allowed to")) --at;
    if (sentence.is_at(at, "without")) return verb + 1;
    if (!sentence.is_at(at, negations) && !sentence.is_at(at, "only")) continue;
    --at;
    while (sentence.is_at(at, "may must can should shall do does don doesn are aren re also")) --at;
    // "Should not contain", with no subject, goes on from a sentence about the input.
    if (sentence.is_at(at - 1, "if") ||
        (at >= sentence.words.size() && sentence.is_at(0, "should")))
      continue;
    if (at >= sentence.words.size() ||
        sentence.is_at(at, "you code source program programs solution submission answer"))
      return verb + 1;
  }
  return std::nullopt;
}

bool bans_in_source(const Sentence& sentence) {
  constexpr std::size_t reach = 7;
  if (holds(sentence.text, "restricted-source") ||
      (sentence.words.size() == 1 && sentence.has("disallowed forbidden banned")))
    return true;
  if (sentence.has_pair("source sourcecode", 5, "must cannot") &&
      sentence.has("character characters bytes digits letters"))
    return true;
  const auto object = object_of_ban(sentence);
  if (!object) return false;
  // "Output the sum without using loops" bans them, and "the output may not contain spaces" does
  // not.
  const std::size_t start = sentence.is_at(*object - 2, "without") ? *object : 0;
  if (sentence.place_of("input separator output format", start) < sentence.words.size())
    return false;
  const std::size_t named = sentence.place_of(
      "character characters digit digits letter letters numbers literal literals operator "
      "operators multiplication division symbols loops bytes strings arrays variables recursion "
      "conditionals",
      *object);
  // Digits and signs are no words.
  const bool lists_them = *object >= sentence.words.size() || sentence.is_at(*object, "or and") ||
                          sentence.words[*object].size() == 1;
  return (named < sentence.words.size() && named < *object + reach) ||
         (lists_them && sentence.has("source") && !sentence.is_at(*object, "a")) ||
         (sentence.has_pair("in", 3, "code source") && !sentence.has("built builtin library"));
}

bool bans_ready_made_parts(const Sentence& sentence) {
  return (sentence.has("builtin builtins library libraries") ||
          sentence.has_pair("built", 1, "in ins")) &&
         (object_of_ban(sentence) || sentence.has("forbidden banned disallowed") ||
          sentence.has_pair(negations, 1, "allowed"));
}

bool gives_leave(const Sentence& sentence) {
  return sentence.has(
             "may can either any allowed acceptable fine okay ok optional optionally choose choice "
             "free permitted whichever insensitive") ||
         sentence.has_pair("not t", 1, "matter");
}

// And not in "no other spaces are allowed", "do not print any" or "remove any".
bool gives_plain_leave(const Sentence& sentence) {
  if (sentence.is_at(0, "no remove strip trim") && !sentence.is_at(1, "need")) return false;
  if (sentence.has_pair("can may", 1, "only")) return false;
  Sentence affirmed = sentence;
  for (std::size_t at = sentence.place_of(negations); at < sentence.words.size();
       at = sentence.place_of(negations, at + 1)) {
    if (sentence.is_at(at + 1, "matter mind care need") || sentence.is_at(at - 1, "or")) continue;
    for (const std::size_t near : {at - 1, at + 1, at + 2}) {
      if (near < sentence.words.size()) affirmed.words[near].clear();
    }
  }
  return gives_leave(affirmed);
}

// "If there is none, you may return any falsy value."
bool leaves_failure_open(const Sentence& sentence) {
  return sentence.has("if when where otherwise") &&
         (sentence.has(negations) || sentence.has("impossible invalid none otherwise")) &&
         (gives_leave(sentence) || sentence.has("or")) &&
         sentence.has("undefined error exception crash falsy falsey anything consistent distinct");
}

bool frees_indexing(const Sentence& sentence) {
  const bool names_both =
      holds_any(sentence.text, {"0-", "zero-"}) && holds_any(sentence.text, {"1-", "one-"});
  return sentence.has("indexed indexing based") &&
         (sentence.has("index indexed indexing indices") || names_both) &&
         (gives_leave(sentence) || sentence.has("or"));
}

bool counts_from_zero(const Sentence& sentence) {
  return holds_any(replace_all(lowercase(sentence.text), "-", " "),
                   {"0 indexed", "zero indexed", "n from 0", "n = 0 to", "n=0 to"});
}

bool frees_letter_case(const Sentence& sentence) {
  // To ignore the case of the input is a demand.
  if (!sentence.has("output outputs result print printed return") &&
      (sentence.has("insensitive") || sentence.has_pair("must should", 5, "either")))
    return false;
  return gives_plain_leave(sentence) &&
         (sentence.has("uppercase lowercase capitalization capitalisation") ||
          sentence.has_pair("upper lower either letter", 1, "case") ||
          sentence.has_pair("case", 5, "insensitive matter"));
}

bool frees_symbols(const Sentence& sentence) {
  constexpr WordSet symbols = "character characters char chars symbol symbols";
  return gives_plain_leave(sentence) &&
         (sentence.has_pair("any other different distinct consistent", 4, symbols) ||
          (sentence.has(symbols) && sentence.has("instead place replace substitute choose")) ||
          sentence.has_pair("represent represented", 4, "choice any"));
}

bool frees_margins(const Sentence& sentence) {
  return gives_plain_leave(sentence) &&
         sentence.has("leading extra extraneous surrounding amount") &&
         sentence.has("whitespace whitespaces space spaces newline newlines");
}

std::optional<QuotedSentence> first_sentence_that(const Sentences& sentences,
                                                  bool (*says)(const Sentence&)) {
  const auto found = find_if(sentences, says);
  if (found == sentences.end()) return std::nullopt;
  return QuotedSentence{found->line->number, std::string(found->text)};
}

}  // namespace

void add_stated_terms(Lines page, Freedoms& freedoms) {
  const Sentences sentences = sentences_of(page);
  // An entry may choose to take none, and print all of a sequence.
  const bool is_sequence = std::ranges::count(freedoms.comparisons, "sequence") > 0;
  const bool names_input = any_of(sentences, speaks_of_input);
  freedoms.denies_input = !(is_sequence && names_input) &&
                          (any_of(sentences, denies_input) || has_empty_input_section(page));
  freedoms.lacks_input = freedoms.denies_input || (!is_sequence && !names_input);
  freedoms.input_format |= gives_only_integers(sentences);
  freedoms.function_for_input = first_sentence_that(sentences, gives_a_function);
  freedoms.demand_for_chance = first_sentence_that(sentences, asks_for_chance);
  freedoms.many_answers = first_sentence_that(sentences, allows_many_answers);
  freedoms.many_ways = first_sentence_that(sentences, denies_uniqueness);
  freedoms.fixed_order = first_sentence_that(sentences, fixes_order_of_inputs);
  if (!is_sequence && none_of(sentences, frees_indexing))
    freedoms.count_from_zero = first_sentence_that(sentences, counts_from_zero);
  freedoms.ban_in_source = first_sentence_that(sentences, bans_in_source);
  freedoms.ban_of_builtins = first_sentence_that(sentences, bans_ready_made_parts);
  freedoms.open_failure = first_sentence_that(sentences, leaves_failure_open);
  using enum Liberty::Kind;
  for (const auto& [kind, says] :
       {std::pair(indexing, &frees_indexing), std::pair(letter_case, &frees_letter_case),
        std::pair(symbols, &frees_symbols), std::pair(margins, &frees_margins)}) {
    if (auto sentence = first_sentence_that(sentences, says))
      freedoms.liberties.push_back({kind, std::move(*sentence)});
  }
}

}  // namespace golfjudge::pasted
