#include "generators/typed/reading/syntax.hpp"

#include <tao/pegtl.hpp>

#include "generators/typed/type.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::typed {
namespace grammar {

using namespace tao::pegtl;
using Kind = Syntax::Kind;

// Each level of brackets takes about ten.
constexpr int deepest_rule = 300;

struct Growing {
  std::vector<Syntax> nodes;
  int depth = 0;
};

// Matches Rules, and gathers the nodes that they make under one of this kind. A wrapper with only
// one node under it is left out.
template <Kind kind, typename... Rules>
struct node {
  using rule_t = node;
  using subs_t = type_list<Rules...>;

  template <apply_mode A, rewind_mode M, template <typename...> class Action,
            template <typename...> class Control, typename Input>
  static bool match(Input& in, Growing& outer) {
    const std::size_t at = in.byte();
    const char* start = in.current();
    if (outer.depth > deepest_rule) throw SpecFault{at, "this is nested too deeply"};
    Growing inner{{}, outer.depth + 1};
    if (!seq<Rules...>::template match<A, rewind_mode::required, Action, Control>(in, inner))
      return false;
    if (kind >= Kind::range && kind <= Kind::indexed && inner.nodes.size() == 1) {
      outer.nodes.push_back(std::move(inner.nodes[0]));
    } else {
      outer.nodes.push_back({kind, at, trim({start, in.current()}), std::move(inner.nodes)});
    }
    return true;
  }
};

template <const char* wanted>
struct missing {
  using rule_t = missing;
  using subs_t = empty_list;

  template <typename Input>
  static bool match(Input& in) {
    const std::string_view rest(in.current(), in.size());
    std::string cause = std::string("expected ") + wanted;
    if (rest.starts_with('=')) cause += "; ':' names a field, and '==' compares";
    if (rest.starts_with('.')) cause += "; a range is written 1..9";
    throw SpecFault{in.byte(), cause};
  }
};

inline constexpr char a_value[] = "a number, a name or a quoted text";
inline constexpr char a_field[] = "a field, such as n: int(1..100)";
inline constexpr char a_quote[] = "a closing quote";
inline constexpr char a_parenthesis[] = "',' or ')'";
inline constexpr char a_bracket[] = "']'";
inline constexpr char a_separator[] = "',' or ';' before the next field";

template <typename Rule, const char* wanted>
struct need : sor<Rule, missing<wanted>> {};
template <typename... Rules>
struct token : seq<Rules..., star<space>> {};
template <char... letters>
struct word : seq<string<letters...>, not_at<identifier_other>> {};
template <typename... Rules>
struct sign : node<Kind::sign, token<sor<Rules...>>> {};
template <typename Sign, typename Operand>
struct chain : node<Kind::chain, Operand, star<Sign, need<Operand, a_value>>> {};
template <typename Sign, typename Operand>
struct prefixed : node<Kind::prefixed, star<Sign>, Operand> {};
template <char mark>
struct quoted
    : seq<one<mark>, star<sor<seq<one<'\\'>, any>, not_one<mark>>>, need<one<mark>, a_quote>> {};

struct field;
struct range;
struct where : word<'w', 'h', 'e', 'r', 'e'> {};
struct fields : seq<field, star<node<Kind::separator, token<one<',', ';', '|'>>>,
                                sor<field, eof, at<one<')', ']'>>, missing<a_field>>>> {};
struct digits : seq<digit, star<opt<one<'_'>>, digit>> {};
struct number
    : node<Kind::number,
           token<digits, opt<one<'.'>, digits>, opt<one<'e', 'E'>, opt<one<'+', '-'>>, digits>>> {};
struct name : node<Kind::name, token<not_at<where>, identifier>> {};
struct closing : need<token<one<')'>>, a_parenthesis> {};
struct closing_bracket : need<token<one<']'>>, a_bracket> {};
struct atom : sor<number, node<Kind::text, token<sor<quoted<'"'>, quoted<'\''>>>>,
                  node<Kind::call, name, token<one<'('>>, opt<fields>, closing>, name,
                  node<Kind::brackets, token<one<'['>>, opt<fields>, closing_bracket>,
                  seq<token<one<'('>>, need<range, a_value>, closing>> {};
struct indexed
    : node<Kind::indexed, atom, star<token<one<'['>>, need<range, a_value>, closing_bracket>> {};
struct minus : sign<one<'-', '+'>> {};
struct power : node<Kind::chain, indexed,
                    opt<sign<one<'^'>, two<'*'>>, need<prefixed<minus, power>, a_value>>> {};
struct product : chain<sign<two<'/'>, one<'*', '/', '%'>>, prefixed<minus, power>> {};
struct sum : chain<minus, product> {};
struct comparison : chain<sign<seq<one<'=', '!', '<', '>'>, one<'='>>, one<'<', '>'>>, sum> {};
struct both : chain<sign<word<'a', 'n', 'd'>, two<'&'>>,
                    prefixed<sign<word<'n', 'o', 't'>, one<'!'>>, comparison>> {};
struct either : chain<sign<word<'o', 'r'>, two<'|'>>, both> {};
struct range : node<Kind::range, either, opt<token<two<'.'>>, need<either, a_value>>> {};
struct field : node<Kind::field, opt<node<Kind::label, name, token<one<':'>>>>, range,
                    opt<token<where>, node<Kind::condition, need<either, a_value>>>> {};
struct spec : seq<star<space>, need<fields, a_field>, need<eof, a_separator>> {};

}  // namespace grammar

std::vector<Syntax> parse_syntax(std::string_view text) {
  tao::pegtl::memory_input input(text.data(), text.size(), "");
  grammar::Growing tree;
  tao::pegtl::parse<grammar::spec>(input, tree);
  return std::move(tree.nodes);
}

}  // namespace golfjudge::typed
