// The server that watches sets may spare an entry its reruns only if no order can vary.

#include "judge/execute/executor.hpp"
#include "judge/process/isolation.hpp"
#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::watched_order {

class WatchedOrder : public Cli {
 protected:
  // The code is a function, which gets [3, 1, 2], or a program, which gets 3.
  bool is_fixed(const std::string& code) const {
    const Entry entry = load_entry(write("a.py", code), {});
    const Program program(entry, strongest_isolation(), {});
    const auto watcher = make_order_watcher(program);
    const bool is_function = code.find("input()") == std::string::npos;
    const Job job{.invocation = {is_function, is_function ? "f([3,1,2])\n" : "3\n"},
                  .purpose = Purpose::probe};
    watcher->expect({is_function, Words(2, job.invocation.input)}, job);
    Recorder run;
    watcher->run(job, run);
    EXPECT_TRUE(run.facts.ended_well()) << run.facts.stderr_tail;
    return watcher->runs_warm(job.invocation);
  }
};

TEST_F(WatchedOrder, SetsOfNumbersAndTheirTuplesHaveOneOrder) {
  for (const char* code :
       {"lambda l:[*{*l}-{1}]", "lambda l:{(x,(x/2,x>1))for x in l}.pop()",
        "f=\nlambda l:[*map(set,[l,l])]", "def f(l):\n s=set()\n for x in l:s.add(x)\n return s",
        "lambda l:{frozenset(l),*l}", "lambda l,set=2:eval('%d+1'%set)",
        "import re\nprint(*{*map(int,re.findall('.',input()))})"})
    EXPECT_TRUE(is_fixed(code)) << code;
}

TEST_F(WatchedOrder, AnyOtherItemAndAnySetThatIsNotSeenMayVary) {
  for (const char* code : {"lambda l:[*{*map(str,l)}]",
                           "lambda l:[*{(1,(x,'a'))for x in l}]",
                           "lambda l:[*{None,*l}]",
                           "lambda l:[*{1e999-1e999,*l}]",
                           "lambda l:len({zip(l),zip(l)})",
                           "lambda l:[x for x in{'a','b'}]",
                           "lambda l:[*map(set,['ab'])]",
                           "lambda l:[*frozenset('ab')]",
                           "def f(l):\n s={1};a=s.add;a('a');return s",
                           "def f(l):\n s={1};s.update('ab');return s",
                           "lambda l:{1}.union('ab')",
                           "def f(l):\n try:return{*'ab'}\n except:return 0",
                           "lambda l:{'a':1,'b':2}.keys()-l",
                           "lambda l:type({1})('ab')",
                           "lambda l:{1}.__class__('ab')",
                           "lambda l:hash('a')",
                           "lambda l:eval('{*\"ab\"}')",
                           "lambda l:eval('[x for x in{\"a\",\"b\"}]')",
                           "lambda l:eval('lambda:set(\"ab\")')()",
                           "lambda l:set.pop({1})",
                           "print(*{*input()})"})
    EXPECT_FALSE(is_fixed(code)) << code;
}

}  // namespace golfjudge::test::watched_order
