#pragma once

#include <functional>
#include <map>
#include <optional>

#include "judge/base/files.hpp"
#include "judge/base/shell_words.hpp"
#include "reference/core/value.hpp"

namespace golfjudge {

// How a language writes values. In each pattern, {} stands for the contents.
struct Literals {
  std::string list = "[{}]";
  std::string string = "\"{}\"";
  std::string character;         // as `string` if empty
  std::string escape = "\\x{}";  // of a byte, as two hex digits
  std::string map = "{{}}";
  std::string maps_to = ":";
  std::string yes = "true";
  std::string no = "false";
  std::string nothing = "null";
  std::string tuple;  // these two are empty where the language has no such thing
  std::string big_integer;
  std::string separator = ",";  // between items
  std::string minus = "-";
  std::optional<std::string> special;  // the characters to escape, if not the usual ones
};

// One way in which a language hands its input to a program by itself.
struct ImplicitInput {
  bool is_in_arguments = false;  // else on stdin
  std::string mark;              // for each field's placeholder, such as "literal"
  std::string each = "{}";
  std::string between;
  std::string around = "{}";
};

// What a program's output means, where the language prints values in its own way.
struct Printing {
  std::vector<std::pair<std::string, std::string>> respellings;
  std::string falsy;  // a pattern
};

// Flags that some entries need, and that a post may leave to its prose.
struct FlagGuess {
  Words flags;
  std::string when;  // patterns on the code
  std::string unless;
};

// Where `golfjudge install` gets a language.
struct Sources {
  Words debian;
  Words conda;
  std::string git;
  std::string commit;
  std::string script;  // the interpreter, within that checkout
  std::string host;    // the id of the language that it is written in
};

struct FunctionSupport {
  Words run;
  Words warm;
  Literals literals;
  std::string call = "({})";     // follows a function's name
  std::string curried = "({})";  // follows a call that gave another function
  Words result_arguments;        // an added argument that may receive the result
  std::string keep;  // around an argument, makes the wrapper give that in place of the result
  bool call_argument =
      false;                // the wrapper takes a call as an argument, and then leaves stdin alone
  std::string call_errors;  // matches the stderr of a call with unsuitable arguments
  std::string type_errors;  // those of them that are about a type
  Words naming;             // given a name, prints what the code lacks to be called by it
  std::string first;        // around a count and a call, gives that many items of an endless result
  std::vector<Value> falsy{Value::of(0)};  // besides false and nothing
  Words build;  // makes what `run` starts, where a function needs compiling
  bool passes_lengths = false;
  bool unwraps = false;  // a list of one item comes back as that item, and an empty one as nothing
  bool returns_leftovers = false;
};

// Code that makes a link run the tests. docs/language-files.md describes the patterns.
struct LinkHarness {
  struct Naming {
    std::string header;
    std::string footer;
  };

  fs::path helpers;
  std::string run = "{cases}";
  std::string each_case;
  std::optional<Literals> literals;  // in place of the wrapper's
  std::string each_value = "{}";
  std::string between_values = ",";
  std::vector<Naming> namings{Naming()};  // the ways to make a function callable by its name
};

// What `post` needs to know of a language.
struct Posting {
  struct Rule {
    std::string when;  // a pattern on the code
    std::string then;
  };

  std::string site;  // the one that suits its entries better
  std::string highlighting;
  std::string comment = "# {}";
  std::string first_comment = comment;  // at the start of a file
  std::vector<Rule> headers;            // what entries have for nothing here, and not on the sites
  std::vector<Rule> site_ids;
  std::map<std::string, LinkHarness::Naming> stand_ins;  // for flags that the sites can't take
  std::optional<LinkHarness> function;
  std::optional<LinkHarness> program;
  std::string values_on;  // "stdin" or "arguments", if its interpreter calls the entry by itself
};

struct CodePage {
  std::u32string characters;  // by byte; empty for a language that is scored in UTF-8
  std::u32string extras;      // other characters that stand for one of those
  // What a character off the page costs, by the lowest code point of each price. Where there is no
  // price, such a character makes the whole entry count as UTF-8.
  std::map<char32_t, int> off_page_bytes;
  double bytes_per_character = 1;
  bool is_assumed = false;  // a site counts a byte for each character, and no more is known
};

struct SelfTest {
  std::string code;
  std::string input;
  std::string output;
  Words arguments;
};

// One language file; docs/language-files.md describes the keys.
struct Language {
  std::string id;
  std::string name;
  fs::path folder;  // of all the built-in languages, or all the user's; empty if it is only a name
  Words extensions;
  Words aliases;
  std::string recognise;
  Words programs;
  Words also_look_in;
  Words locate;
  std::string install;
  std::string source;
  Words compile;
  Words contest_flags;           // for its compiler, where speed counts
  Words optimise_flags;          // for a second build, once the usual one has run out of time
  Words contest_run_flags;       // after the first word of `run`; {memory} is the limit in MiB
  int contest_overhead_mib = 0;  // what its runtime may use in a contest beyond the memory limit
  Words sanitize_flags;          // for a build that reports undefined behaviour
  Words trace_flags;             // for a build that prints its coverage
  Words trace;                   // prints the source with such probes added
  Words mutations;               // files that say what mistakes people make in it
  Words check;
  Words run{"{program}", "{flags}", "{source}"};
  Words warm;
  Words wrapper;  // stands for `run` and `warm`, and for those of its functions
  bool warm_takes_arguments = false;
  bool warm_takes_batches = false;
  bool warm_takes_series = false;
  bool is_native = false;  // `run` starts a compiled program, which our own server can make warm
  bool is_native_runtime = false;  // that program is its interpreter, or has a runtime linked in
  bool takes_head_start = false;   // see entry/head_start.hpp
  bool parses_first = false;       // nothing of a program runs if `check` fails
  Words precompiled_headers;
  Words environment;
  Words unbuffered;
  Words out_of_memory;
  Words out_of_stack;
  std::string crash;
  std::string missing_library;
  std::string version_errors;  // ordinary errors that another version of it does not raise
  std::string abrupt_exit;
  std::string generator_sign;
  std::string function_sign;
  // Of code that may draw on chance, on the clock, or on an order that each start draws.
  std::string chance_sign = "[Rr]and|RAND|[Ss]huf|sample|choice|[Uu]uid|UUID|Guid|secrets";
  std::string clock_sign =
      "(^|[^[:alnum:]_.])(micro)?time *[(]|(import|from)( [[:alnum:], ]*,)? *time|"
      "os[.](time|date)|Date *[.(]|new "
      "Date|[.:](utc)?[Nn]ow|[.]today|Time[.]new|currentTime|nanoTime";
  std::string order_sign;
  Words order_watch;
  std::string cold_sign;  // of code that a warm run could get wrong
  std::map<std::string, std::string> other_language_errors;  // text on stderr, and a language's id
  bool flags_in_arguments = false;
  std::string unscored_flags;
  std::optional<FunctionSupport> function;
  CodePage code_page;
  SelfTest self_test;
  Words site_ids;
  Words older_sites;
  Words reads;
  double start_seconds = 0;
  std::string program_sign;
  bool reads_shebang = false;
  bool has_bare_flags = false;
  std::string free_flags;
  std::string unscored;  // why its posted code can't be counted
  Sources sources;
  Literals literals;
  std::vector<ImplicitInput> implicit_inputs;
  Printing printing;
  std::vector<FlagGuess> flag_guesses;
  Posting posting;

  bool can_run() const { return !programs.empty(); }
  bool builds_functions() const { return function && !function->build.empty(); }
  // What is added to a time limit, since a start may be slow on a busy machine.
  double start_allowance() const { return 4 * start_seconds; }
  // What a new warm server costs, and so how long a busy one is worth waiting for.
  double server_start_seconds() const { return 2 * start_seconds; }
};

// Or not even that. It may then have a code page that is not known here.
inline bool is_only_a_name(const Language* language) {
  return language == nullptr || language->folder.empty();
}

using LanguageList = std::vector<std::reference_wrapper<const Language>>;

// The built-in languages and the user's own, which replace those with the same id. Parsing every
// file would triple the time of a start, so a built-in one that lacks `word` may be left out.
LanguageList languages(std::string_view word = "");
// The language with a folder of that name among the built-in ones, whatever the user has. Or null.
const Language* built_in_language(std::string_view id);
// Those of which only the name is known.
const std::vector<Language>& named_languages();
fs::path user_languages_folder();
fs::path build_cache_folder();
fs::path user_data_folder();
// Where `golfjudge install` puts it.
fs::path installation_folder(const Language& language);

// Throws UserError, with the nearest id.
const Language& language_by_id(std::string_view id);
// Each of these gives null if there is none. `title` is as a post or a link writes it.
const Language* language_by_title(std::string_view title);
// `site` is "tio", "ato", or "lang" for a highlighting hint.
const Language* language_by_site_id(std::string_view site, std::string_view id);
const Language* language_by_program(std::string_view program_name);
const Language* language_of_file(const fs::path& path, std::string_view code);

// The words after "#!", without `env`. Empty if there is no such line.
Words shebang_words(std::string_view code);

}  // namespace golfjudge
