// Each promise of docs/isolation.md, at each level, as root and as an ordinary user. The entries
// aim only at what the test has set up, and end by themselves. At limits-only the same entries get
// through, which shows that they really try.

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::isolation {

constexpr int ordinary_user = 54321;

// A level, and whether the judge runs as root.
using Setting = std::tuple<std::string, bool>;

class Isolated : public OneRoom, public ::testing::WithParamInterface<Setting> {
 protected:
  void SetUp() override {
    if (as_root() && geteuid() != 0) GTEST_SKIP() << "the tests are not running as root";
    copy_build(path("build"), "mirror");
    write("home/secret", "private");
    write("room/small.out", small_room_picture);
    fs::create_directory(path("tmp"));
    const Finished trial = finish(launch(judging("")));
    if (trial.err.find("is not possible here") != std::string::npos) GTEST_SKIP() << trial.err;
  }

  static std::string level() { return std::get<0>(GetParam()); }
  static bool as_root() { return std::get<1>(GetParam()); }
  static bool isolates() { return level() != "limits-only"; }
  static std::string unless_isolated() { return isolates() ? "no" : "yes"; }

  // Hands the test's folder to the judge's user, and starts a command as that user.
  pid_t start_as_user(const Words& command) const {
    Words words{"env", "HOME=" + path("home").string(), "TMPDIR=" + path("tmp").string(),
                "PRIVATE_SETTING=1", "PATH=" + path("other/bin").string() + ":/usr/bin:/bin"};
    if (!as_root() && geteuid() == 0) {
      const std::string id = std::to_string(ordinary_user);
      EXPECT_EQ(execute({"chown", "-hR", id + ":" + id, path("")}).code, 0);
      append(words, {"setpriv", "--reuid", id, "--regid", id, "--clear-groups"});
    }
    return start(joined(words, command));
  }

  pid_t launch(const Words& arguments) const {
    return start_as_user(joined(
        {path("build/golfjudge"), arguments[0], "--json", "--isolation", level(), "--jobs", "1"},
        {arguments.begin() + 1, arguments.end()}));
  }

  Json run(const Words& arguments) const { return finish(launch(arguments)).json(); }

  std::string verdict(const std::string& code, const Words& options = {}) const {
    return run(judging(code, options)).at("verdict");
  }

  std::string printed(const std::string& code, const Words& options = {}) const {
    return run(judging(code, options)).at("cases").at(0).at("output");
  }

  std::string can(const std::string& action, const Words& options = {}) const {
    return printed("use Socket;print do{" + action + "}?'yes':'no'", options);
  }

  std::string can_read(const fs::path& file, const Words& options = {}) const {
    return can("open(F,'<','" + file.string() + "')&&read(F,$_,1)", options);
  }

  Json run_source(const std::string& name, const std::string& code, const Words& options = {}) {
    return run(
        joined({"judge", "mirror", write(name, code), "--tests", "room", "--no-guess"}, options));
  }
};

TEST_P(Isolated, TheReportNamesTheLevelAndOnlyTheWeakestWarns) {
  const Finished finished = finish(launch(judging(print_small_room)));
  EXPECT_EQ(finished.json()["verdict"], "accepted");
  EXPECT_EQ(finished.json()["isolation"], level());
  EXPECT_EQ(finished.err.find("no isolation") == std::string::npos, isolates()) << finished.err;
}

TEST_P(Isolated, PrivateFilesCannotBeReadEvenInsideAnAllowedFolder) {
  const fs::path data = path("build/data/testdata/mirror");
  const Words allowed{"--allow-read", path("")};
  for (const fs::path& file :
       {path("home/secret"), path("room/small.out"), data / "examples/example-1.out",
        data / "entries/accepted/golfed.c", path("build/golfjudge"),
        fs::path(write("other/bin/golfjudge", "a second installation"))}) {
    EXPECT_EQ(can_read(file), unless_isolated()) << file;
    EXPECT_EQ(can_read(file, allowed), unless_isolated()) << file;
  }
  const std::string solve = path("build/golfjudge").string() + " solve mirror";
  EXPECT_EQ(verdict("system'" + solve + "'", allowed), isolates() ? "wrong_answer" : "accepted");
}

TEST_P(Isolated, OtherFilesAreReadOnlyWhenAllowed) {
  const std::string rival = write("rival.pl", "another entry");
  EXPECT_EQ(can_read(rival), unless_isolated());
  EXPECT_EQ(can_read(rival, {"--allow-read", rival}), "yes");
  EXPECT_EQ(can_read(write("home/library/part", "x"), {"--allow-read", "home/library"}), "yes");
  fs::create_symlink(path("home/secret"), path("home/library/link"));
  EXPECT_EQ(can_read(path("home/library/link"), {"--allow-read", "home/library"}),
            unless_isolated());
}

TEST_P(Isolated, TheEnvironmentIsClean) {
  EXPECT_EQ(can("$ENV{PRIVATE_SETTING}"), "no");
  if (!isolates()) return;
  EXPECT_EQ(can_read("/proc/'.getppid.'/environ"), "no");
}

TEST_P(Isolated, NothingOutsideTheScratchFolderCanBeChanged) {
  const std::string file = write("open/file", "before");
  const fs::perms mode = fs::status(file).permissions();
  printed("chdir'" + path("open").string() +
              "' or die;chmod 0,'file';truncate'file',1;open F,'>>file';print F 1;close F;"
              "open F,'>new';rename'file','moved'",
          {"--allow-read", "open"});
  const std::map<std::string, std::string> untouched{{"file", "before"}};
  EXPECT_EQ(fs::exists(path("open/moved")), !isolates());
  if (!isolates()) return;
  EXPECT_EQ(contents_of(path("open")), untouched);
  EXPECT_EQ(fs::status(file).permissions(), mode);
  EXPECT_EQ(can("open F,'>>',$0"), "no");
}

TEST_P(Isolated, CompilersAreIsolatedToo) {
  const std::string header = write("home/private.h", "int main() {}\n");
  EXPECT_EQ(run_source("entry.c", "#include \"" + header + "\"")["verdict"],
            isolates() ? "compile_error" : "wrong_answer");
  EXPECT_EQ(run({"judge", "mirror", "build/data/testdata/mirror/entries/accepted/golfed.c",
                 "--tests", "room"})["verdict"],
            "accepted");
}

TEST_P(Isolated, TheScratchFolderIsNewForEachCase) {
  for (const char* name : {"second", "third"})
    write("room/" + std::string(name) + ".in", small_room);
  EXPECT_EQ(verdict("die if glob'* $ENV{TMPDIR}/*';open(F,'>file')&&mkdir('a')&&mkdir('a/b')||die;"
                    "symlink'" +
                    path("home").string() + "','link';chmod 0,'a','.';" + print_small_room),
            "accepted");
  EXPECT_EQ(slurp(path("home/secret")), "private");
  if (level() == "namespaces") {
    EXPECT_EQ(verdict("mkdir'/dev/shm/" + title() + "'or die;" + print_small_room), "accepted");
  }
  EXPECT_TRUE(fs::is_empty(path("tmp")));
}

TEST_P(Isolated, TheTemporaryFolderMayBeRelativeOrInSharedMemory) {
  for (const std::string folder : {"tmp", "/dev/shm"}) {
    const Finished finished = finish(start_as_user(
        {"env", "TMPDIR=" + folder, "build/golfjudge", "judge", "mirror", "--isolation", level(),
         "build/data/testdata/mirror/entries/accepted/golfed.c", "--tests", "room"}));
    EXPECT_EQ(finished.code, 0) << finished.out;
  }
}

TEST_P(Isolated, TheScratchFolderIsCapped) {
  const std::string fill =
      "$block='x'x(1<<20);for(1..80){open$f[$_],'>',$_;unlink if$deletes;"
      "syswrite($f[$_],$block)==1<<20 or die}sleep 3;" +
      print_small_room;
  const std::string refused = level() == "namespaces" ? "runtime_error" : "output_limit";
  EXPECT_EQ(verdict(fill), refused);
  EXPECT_EQ(verdict("$deletes=1;" + fill), refused);
}

TEST_P(Isolated, ThereIsNoNetwork) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener.get(), 8), 0);
  getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
  EXPECT_EQ(can("socket(S,AF_INET,SOCK_STREAM,0)&&connect S,pack_sockaddr_in(" +
                std::to_string(ntohs(address.sin_port)) + ",INADDR_LOOPBACK)"),
            unless_isolated());
  EXPECT_EQ(static_cast<bool>(Descriptor(accept(listener.get(), nullptr, nullptr))), !isolates());
}

TEST_P(Isolated, ASocketInAnAllowedFolderCannotBeReached) {
  const Descriptor listener(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
  sockaddr_un address{.sun_family = AF_UNIX};
  const std::string name = path("socket");
  name.copy(address.sun_path, sizeof address.sun_path - 1);
  ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
  EXPECT_EQ(can("socketpair(S,T,AF_UNIX,SOCK_DGRAM,0)&&send S,1,0,pack_sockaddr_un('" + name + "')",
                {"--allow-read", path("")}),
            unless_isolated());
}

TEST_P(Isolated, OtherProcessesCannotBeSignalled) {
  const pid_t bystander = start_as_user({"perl", "-e", take_title() + "sleep 30"});
  ASSERT_TRUE(eventually([&] { return processes_titled(title()) == 1; }));
  printed("kill TERM=>" + std::to_string(bystander));
  kill(bystander, SIGKILL);
  EXPECT_EQ(finish(bystander).code, 128 + (isolates() ? SIGKILL : SIGTERM));
  if (!isolates()) return;
  EXPECT_EQ(verdict("kill KILL=>getppid;" + print_small_room), "accepted");
}

TEST_P(Isolated, ProcessesAreBounded) {
  EXPECT_EQ(verdict(take_title() + "for(1..300){$child=fork//die;$child or sleep(9),exit}sleep 3;" +
                    print_small_room),
            "runtime_error");
  EXPECT_EQ(processes_titled(title()), 0);
}

TEST_P(Isolated, ADaemonEndsWithItsCase) {
  EXPECT_EQ(verdict(take_title() + "use POSIX;fork or setsid,fork||sleep(30),exit;wait;" +
                    print_small_room),
            "accepted");
  EXPECT_EQ(processes_titled(title()), 0);
}

TEST_P(Isolated, NothingOutlivesAKilledJudge) {
  const pid_t judge =
      launch(judging(take_title() + "use POSIX;fork or setsid;sleep 30", {"--time-limit", "60"}));
  EXPECT_TRUE(eventually([&] { return processes_titled(title()) == 2; }));
  kill(judge, SIGKILL);
  finish(judge);
  EXPECT_TRUE(eventually([&] { return processes_titled(title()) == 0; }));
}

TEST_P(Isolated, AnEntryEndsWithAKilledWorkerAndIsNotBlamed) {
  const pid_t judge = launch(judging(take_title() + "sleep 30", {"--time-limit", "60"}));
  EXPECT_TRUE(eventually([&] { return processes_titled(title()) == 1; }));
  for (const auto& thread : fs::directory_iterator("/proc/" + std::to_string(judge) + "/task")) {
    std::ifstream children(thread.path() / "children");
    for (pid_t worker = 0; children >> worker;) kill(worker, SIGKILL);
  }
  EXPECT_EQ(outcome_of(finish(judge).json()), "undecided: reference");
  EXPECT_TRUE(eventually([&] { return processes_titled(title()) == 0; }));
}

TEST_P(Isolated, MemoryIsLimitedHoweverItIsTaken) {
  const Words limit{"--memory-limit", "48"};
  EXPECT_EQ(verdict("vec($heap,64<<20,8)=1;" + print_small_room, limit), "memory_limit");
  EXPECT_EQ(verdict("for(1..6){fork or vec($heap,12<<20,8)=1,sleep(3),exit}1while wait>0;" +
                        print_small_room,
                    limit),
            "memory_limit");
  EXPECT_EQ(run_source("entry.c", R"(#include <string.h>
#include <sys/mman.h>
int main() {
  memset(mmap(0, 64 << 20, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0), 1, 64 << 20);
})",
                       limit)["verdict"],
            "memory_limit");
}

TEST_P(Isolated, MemoryThatOnlyTheKernelHoldsCountsToo) {
  const std::string start = R"(#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <unistd.h>
#define M (1 << 20)
char data[4096];
int ends[2], large = M;
char* shared(long size) {
  return mmap(0, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
}
long fill(int file) {
  long held = 0;
  fcntl(file, F_SETFL, O_NONBLOCK);
  while (held < 4 * M && write(file, data, sizeof data) > 0) held += sizeof data;
  return held;
}
int main() {
  long held = 0;
)";
  const std::string end = R"(
  usleep(100000);
  if (held > 48 * M) printf("+-/-+\n|/ /|\n|\\/ |\n+---+\n");
})";
  const auto verdict_on = [&](const std::string& code) -> std::string {
    return run_source("entry.c", start + code + end, {"--memory-limit", "32"})["verdict"];
  };
  for (const char* code : {
           R"(for (char* all = shared(64 * M); held < 64 * M; held += M)
                madvise(memset(all + held, 1, M), M, MADV_DONTNEED);)",
           R"(for (; held < 64 * M; held += M) munmap(memset(shared(M), 1, M) + 4096, M - 4096);)",
           R"(for (int i = 0; i < 6 && fork() == 0; ++i)
                for (close_range(3, 999, 0); held < (i + 1) * 10L * M;) {
                  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends)) break;
                  held += fill(ends[0]) + fill(ends[1]);
                }
              usleep(500000);)"})
    EXPECT_EQ(verdict_on(code), "memory_limit") << code;
  if (!isolates()) return;
  // Here the allocation may fail instead.
  for (const char* code : {
           R"(while (held < 64 * M && socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0) {
                setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &large, sizeof large);
                held += fill(ends[0]), close(ends[0]);
              })",
           R"(while (held < 64 * M && pipe(ends) == 0)
                fcntl(ends[1], F_SETPIPE_SZ, M), held += fill(ends[1]), close(ends[1]);)",
           R"(for (int i = 0; i < 16; ++i) held += fill(memfd_create("", 0));)",
           R"(int id = shmget(IPC_PRIVATE, 64 * M, 0600);
              if (id >= 0) held = 64 * M, shmctl(id, IPC_RMID, 0);)",
           R"(socketpair(AF_UNIX, SOCK_STREAM, 0, ends);
              struct msghdr passes_sockets = {0};
              if (sendmsg(ends[0], &passes_sockets, 0) == 0) held = 64 * M;)"}) {
    EXPECT_THAT(verdict_on(code), ::testing::AnyOf("memory_limit", "wrong_answer")) << code;
  }
  EXPECT_EQ(verdict_on("memset(shared(20 * M), 1, 20 * M); held = 64 * M;"), "accepted");
}

#ifdef __x86_64__
TEST_P(Isolated, ThirtyTwoBitCallsRunUnderTheSameRules) {
  const std::string code = R"c(char said[] = "socket?pair?shm?";
int pair_arguments[4] = {1, 2};
int call(int number, int first, long second, int third) {
  asm volatile("int $128" : "+a"(number) : "b"(first), "c"(second), "d"(third) : "memory");
  return number;
}
int main() {
  said[6] = call(359, 1, 1, 0) < 0 ? '-' : '+';
  pair_arguments[3] = (long)pair_arguments;
  said[11] = call(102, 8, (long)pair_arguments, 0) < 0 ? '-' : '+';
  said[15] = call(395, 0, 0, 0) == -38 ? '-' : '+';
  call(4, 1, (long)said, 16);
})c";
  const Json result = run_source("entry.c", code)["cases"][0];
  if (result["message"].dump().find("signal 11") != std::string::npos)
    GTEST_SKIP() << "this kernel takes no 32-bit calls";
  EXPECT_EQ(result["output"], isolates() ? "socket-pair-shm-" : "socket+pair+shm+");
}
#endif

TEST_P(Isolated, AMissingTemporaryFolderIsNamed) {
  const Finished finished = finish(start_as_user(
      joined({"env", "TMPDIR=absent", "build/golfjudge"}, judging("", {"--isolation", level()}))));
  EXPECT_EQ(finished.code, 2);
  EXPECT_THAT(finished.err, HasSubstr("TMPDIR"));
  EXPECT_THAT(finished.err, ::testing::Not(HasSubstr("filesystem error")));
}

TEST_P(Isolated, MemoryThatProcessesShareCountsOnce) {
  const Json result = run_source("entry.c", R"(#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
char heap[32 << 20];
int main() {
  memset(heap, 1, sizeof heap);
  if (fork() == 0) usleep(60000), _exit(0);
  wait(0);
  if (vfork() == 0) usleep(60000), _exit(0);
})",
                                 {"--memory-limit", "56"});
  EXPECT_EQ(result["verdict"], "wrong_answer");
}

TEST_P(Isolated, NodeRunsUnderTheDefaultLimitAndIsHeldToALowerOne) {
  const Json result = run_source("entry.js", "console.log(42)");
  if (result.at("verdict") == "unavailable") GTEST_SKIP() << result.at("message");
  EXPECT_EQ(result.at("cases").at(0).at("output"), "42\n") << result;
  EXPECT_EQ(run_source("entry.js", "a=Buffer.alloc(2e8,1)", {"--memory-limit", "100"})["verdict"],
            "memory_limit");
}

TEST_P(Isolated, JavaRunsUnderTheDefaultLimit) {
  if (!fs::exists("/usr/bin/javac")) GTEST_SKIP() << "no Java compiler is installed";
  write("Main.java", "class Main{public static void main(String[]a){System.out.println(7);}}");
  const std::string empty_row = "|                    |\n";
  write("board/seven.in", empty_row + empty_row + "----------------------\n\n7\n");
  const Json result = run({"judge", "bagatelle", "--tests", "board", "--time-limit", "20", "--",
                           "java", "-XX:TieredStopAtLevel=1", "Main.java"});
  EXPECT_EQ(result.at("verdict"), "accepted") << result;
}

inline std::string setting_name(const ::testing::TestParamInfo<Setting>& setting) {
  return replace_all(std::get<0>(setting.param), "-", "_") +
         (std::get<1>(setting.param) ? "_root" : "_user");
}

INSTANTIATE_TEST_SUITE_P(Levels, Isolated,
                         ::testing::Combine(::testing::Values("namespaces", "landlock",
                                                              "limits-only"),
                                            ::testing::Bool()),
                         setting_name);

}  // namespace golfjudge::test::isolation
