#pragma once

// A running `golfjudge serve`, and requests to it byte for byte.

#include <arpa/inet.h>
#include <sys/socket.h>

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test {

// Takes over a process that was started with `with_log`.
class Started {
 public:
  static Words with_log(const std::string& log, const Words& command) {
    return joined({"sh", "-c", R"(mkdir -p tmp; TMPDIR=$PWD/tmp exec "$@" >"$0" 2>&1)", log},
                  command);
  }

  Started(pid_t process, fs::path log) : pid(process), log_(std::move(log)) {}
  Started(const Started&) = delete;
  ~Started() { interrupt(); }

  std::string log() const { return fs::exists(log_) ? slurp(log_) : ""; }

  // From 0. Waits for it.
  std::string line(std::ptrdiff_t index) const {
    if (!eventually([&] { return std::ranges::count(log(), '\n') > index; }))
      throw std::runtime_error("no line " + std::to_string(index) + " came:\n" + log());
    return std::string(split_lines(log())[index]);
  }

  bool has_children() const {
    std::error_code gone;
    return std::ranges::any_of(
        fs::directory_iterator("/proc/" + std::to_string(pid) + "/task", gone),
        [](const fs::path& task) {
          const Descriptor list(open((task / "children").c_str(), O_RDONLY | O_CLOEXEC));
          char first = 0;
          return read(list.get(), &first, 1) == 1;
        });
  }

  // Gives the exit code.
  int interrupt() {
    int status = 0;
    if (pid != 0 && kill(pid, SIGINT) == 0) waitpid(pid, &status, 0);
    pid = 0;
    return WEXITSTATUS(status);
  }

  pid_t pid;

 private:
  fs::path log_;
};

class Client {
 public:
  explicit Client(const std::string& printed) : address(printed) {
    const std::size_t host_start = printed.find("//") + 2;
    root = printed.substr(printed.find('/', host_start));
    host = printed.substr(host_start, printed.size() - root.size() - host_start);
    port = host.substr(host.find(':') + 1);
  }

  Descriptor open(const std::string& bytes) const {
    Descriptor connection(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const sockaddr_in place{AF_INET, htons(std::stoi(port)), {htonl(INADDR_LOOPBACK)}};
    checked(connect(connection.get(), reinterpret_cast<const sockaddr*>(&place), sizeof place),
            "connect");
    send(connection.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return connection;
  }

  // All that comes, or as far as the first `mark`.
  static std::string reply(const Descriptor& connection, const std::string& mark = "") {
    std::string bytes;
    std::array<char, 65536> buffer;
    for (ssize_t size = 0; (mark.empty() || bytes.find(mark) == std::string::npos) &&
                           (size = read(connection.get(), buffer.data(), buffer.size())) > 0;)
      bytes.append(buffer.data(), size);
    return bytes;
  }

  std::string head(const std::string& method, const std::string& path,
                   const std::string& headers = "") const {
    return method + " " + path + " HTTP/1.1\r\nHost: " + host + "\r\n" + headers + "\r\n";
  }

  std::string ask(const std::string& bytes) const { return reply(open(bytes)); }
  int status(const std::string& bytes) const { return std::stoi(ask(bytes).substr(9)); }

  std::string posting(const std::string& path, const Json& form) const {
    const std::string body = form.dump();
    return head("POST", root + path, "Content-Length: " + std::to_string(body.size()) + "\r\n") +
           body;
  }

  static Json last_line(const std::string& bytes) {
    const std::size_t start = bytes.rfind("\n{\"format\"");
    if (start == std::string::npos) throw std::runtime_error(bytes);
    return Json::parse(bytes.substr(start, bytes.find('\n', start + 1) - start));
  }

  Json run(const Json& form) const { return last_line(ask(posting("run", form))); }

  // The reply to any other request. A refusal's status and text are under "status" and "error".
  Json post(const std::string& path, const Json& form = Json::object()) const {
    const std::string bytes = ask(posting(path, form));
    const std::string body = bytes.substr(bytes.find("\r\n\r\n") + 4);
    const int code = std::stoi(bytes.substr(9));
    return code == 200 ? Json::parse(body) : Json{{"status", code}, {"error", body}};
  }

  std::string address;
  std::string host;
  std::string port;
  std::string root;
};

inline const std::string doubling_tests = "1 -> 2\n21 -> 42\n-3 -> -6\n";

// A server that keeps its questions in the test's own folder.
class Served : public Cli {
 protected:
  Started started(const std::string& log) const {
    return {start(Started::with_log(
                log, {program, "serve", "--port", "0", "--questions", path("questions")})),
            path(log)};
  }

  // The job's result, or else the whole reply.
  Json job(const std::string& name, const Json& fields, Json more = Json::object()) const {
    more.update({{"job", name}, {"fields", fields}});
    const Json reply = client.run(more);
    return reply.value("result", reply);
  }

  std::string verdict(const Json& fields) const {
    const Json result = job("judge", fields);
    return result.value("verdict", result.dump());
  }

  static Json with(Json fields, const Json& more) {
    fields.update(more);
    return fields;
  }

  Started server = started("serve.log");
  Client client{server.line(0)};
};

}  // namespace golfjudge::test
