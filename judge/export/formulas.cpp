#include "judge/export/formulas.hpp"

#include <algorithm>

#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// TeX can read and write files in too many ways to list the commands that are not safe.
constexpr std::string_view maths_commands =
    "alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi "
    "pi rho sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi "
    "Psi Omega le leq leqslant ge geq geqslant ne neq ll gg approx equiv sim simeq cong propto "
    "mid nmid parallel perp prec succ in notin ni subset subseteq supset supseteq cup cap "
    "setminus emptyset varnothing to gets mapsto rightarrow leftarrow leftrightarrow Rightarrow "
    "Leftarrow Leftrightarrow uparrow downarrow iff implies forall exists neg lnot not land lor "
    "wedge vee oplus otimes times div cdot pm mp ast star circ bullet dots ldots cdots vdots "
    "ddots infty partial ell prime angle triangle colon backslash vert lvert rvert lfloor rfloor "
    "lceil rceil langle rangle lbrace rbrace left right big Big bigl bigr sum prod int bigcup "
    "bigcap bigoplus limits frac dfrac tfrac binom choose over sqrt bmod pmod mod gcd min max log "
    "lg ln exp lim det deg sin cos tan arcsin arccos arctan operatorname text textrm textbf "
    "textit texttt mathrm mathbf mathit mathtt mathsf mathbb mathcal bar hat tilde vec dot "
    "overline underline overbrace underbrace displaystyle quad qquad ";
constexpr std::string_view maths_environments = "cases matrix pmatrix bmatrix aligned array";

bool is_only_maths(std::string_view tex) {
  static const auto commands = split_words(maths_commands);
  if (tex.find("^^") != std::string_view::npos) return false;  // which can spell any character
  int depth = 0;
  while (!tex.empty() && depth >= 0) {
    const char c = tex[0];
    tex.remove_prefix(1);
    depth += static_cast<int>(c == '{') - static_cast<int>(c == '}');
    if (c == '%' || c == '#' || c == '$' || (c == '\\' && tex.empty())) return false;
    if (c != '\\') continue;
    const std::string_view name(tex.begin(), std::ranges::find_if(tex, [](char letter) {
                                  return to_lower(letter) < 'a' || to_lower(letter) > 'z';
                                }));
    const bool is_known = name.empty() ? contains(std::string_view("\\{}|,;:! %#&_\n"), tex[0])
                          : name == "begin" || name == "end"
                              ? tex.substr(name.size()).starts_with('{') &&
                                    contains(split_words(maths_environments),
                                             tex.substr(0, tex.find('}')).substr(name.size() + 1))
                              : contains(commands, name);
    if (!is_known) return false;
    tex.remove_prefix(std::max<std::size_t>(name.size(), 1));
  }
  return depth == 0;
}

}  // namespace

std::optional<Formula> formula_at(std::string_view text) {
  constexpr std::size_t absent = std::string_view::npos;
  const std::string mark = text.starts_with("$$") ? "$$" : text.starts_with('$') ? "$" : "\\$";
  const std::size_t end = text.starts_with(mark) ? text.find(mark, mark.size()) : absent;
  if (end == absent || end == mark.size()) return std::nullopt;
  const std::string tex(text.substr(mark.size(), end - mark.size()));
  const std::string_view written = text.substr(0, end + mark.size());
  // As in "$5 or $6".
  const bool are_prices = (mark == "$" && trim(tex) != tex) ||
                          (written.size() < text.size() && is_digit(text[written.size()]));
  if (are_prices || tex.find('`') != absent || tex.find("\n\n") != absent) return std::nullopt;
  if (!is_only_maths(tex)) return Formula{written};
  return Formula{written, mark == "$$" ? "\\[" + tex + "\\]" : "$" + tex + "$"};
}

}  // namespace golfjudge
