#pragma once

// Headless Chromium, worked through its DevTools protocol with real keys and clicks.

#include <sys/socket.h>

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test {

class Browser : public Cli {
 protected:
  static constexpr int shift = 8;
  static constexpr int control = 2;

  void SetUp() override {
    if (execute({"sh", "-c", "command -v chromium"}).code != 0)
      GTEST_SKIP() << "chromium is not on PATH";
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), "socketpair");
    socket_ = Descriptor(ends[0]);
    const Descriptor far_end(ends[1]);
    fcntl(socket_.get(), F_SETFD, FD_CLOEXEC);
    const timeval patience{60, 0};
    setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const std::string command =
        "exec chromium --headless --disable-gpu --disable-quic --no-first-run "
        "--disable-background-networking --disable-component-update --disable-sync "
        "--user-data-dir=profile --remote-debugging-pipe $1 3<&$0 4>&$0 &>browser.log";
    browser_ = start({"bash", "-c", command, std::to_string(far_end.get()),
                      geteuid() == 0 ? "--no-sandbox" : ""});
    const Json target = call("Target.createTarget", {{"url", "about:blank"}});
    session_ = call("Target.attachToTarget",
                    {{"targetId", target["targetId"]}, {"flatten", true}})["sessionId"];
    for (const char* domain : {"Page.enable", "Runtime.enable"}) call(domain);
    call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
    before_each_page(R"js(
      window.one = (selector) => document.querySelector(selector);
      window.all = (selector) => [...document.querySelectorAll(selector)];
      window.text = (selector) => one(selector)?.textContent ?? "";
      window.box = (selector) => one(selector).getBoundingClientRect();
    )js");
    resize(1280, 900);
  }

  void TearDown() override {
    if (browser_ == 0) return;
    EXPECT_EQ(errors_, Words());
    session_.clear();
    post("Browser.close", Json::object());
    waitpid(browser_, nullptr, 0);
  }

  Json call(const std::string& method, const Json& parameters = Json::object()) {
    const int id = post(method, parameters);
    Json message;
    while ((message = receive()).value("id", 0) != id) {
    }
    if (message.contains("error")) throw std::runtime_error(method + ": " + message.dump());
    return message["result"];
  }

  void before_each_page(const std::string& script) {
    call("Page.addScriptToEvaluateOnNewDocument", {{"source", script}});
  }

  void visit(const std::string& address) {
    const int loaded = loads_;
    call("Page.navigate", {{"url", address}});
    while (loads_ == loaded) receive();
  }

  void resize(int width, int height) {
    call("Emulation.setDeviceMetricsOverride",
         {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
  }

  Json value(const std::string& expression) {
    const Json reply =
        call("Runtime.evaluate",
             {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
    if (reply.contains("exceptionDetails"))
      throw std::runtime_error(expression + ": " + reply.dump());
    return reply["result"].value("value", Json());
  }

  std::string text(const std::string& selector) {
    return value("text(" + Json(selector).dump() + ")");
  }

  ::testing::AssertionResult comes_true(const std::string& expression) {
    if (eventually([&] { return value("Boolean(" + expression + ")") == true; }))
      return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << expression << "\n"
                                         << value("document.body.innerText").get<std::string>();
  }

  ::testing::AssertionResult comes_to_show(const std::string& selector, const std::string& part) {
    return comes_true("text(" + Json(selector).dump() + ").includes(" + Json(part).dump() + ")");
  }

  void press(const std::string& key, int modifiers = 0) {
    static const std::map<std::string, int> codes{
        {"Backspace", 8}, {"Tab", 9},        {"Enter", 13},      {"Escape", 27},   {"End", 35},
        {"Home", 36},     {"ArrowLeft", 37}, {"ArrowRight", 39}, {"ArrowDown", 40}};
    const bool types = key.size() == 1 && (modifiers & control) == 0;
    for (const char* type : {"keyDown", "keyUp"}) {
      call("Input.dispatchKeyEvent",
           {{"type", type},
            {"key", key},
            {"modifiers", modifiers},
            {"text", types            ? key
                     : key == "Enter" ? "\r"
                                      : ""},
            {"windowsVirtualKeyCode", codes.contains(key)                       ? codes.at(key)
                                      : std::isalnum(key[0]) != 0 || key == " " ? to_upper(key[0])
                                                                                : 0}});
    }
  }

  void type(const std::string& typed) { call("Input.insertText", {{"text", typed}}); }

  // From the element's centre, and by that many pixels to the right.
  void drag(const std::string& selector, int across) {
    const std::string quoted = Json(selector).dump();
    const Json at = value("one(" + quoted + ").scrollIntoView({block: 'center'}); box(" + quoted +
                          ").toJSON()");
    double x = at["x"].get<double>() + at["width"].get<double>() / 2;
    const double y = at["y"].get<double>() + at["height"].get<double>() / 2;
    for (const char* type : {"mousePressed", "mouseMoved", "mouseReleased"}) {
      call("Input.dispatchMouseEvent",
           {{"type", type}, {"x", x}, {"y", y}, {"button", "left"}, {"clickCount", 1}});
      x += std::exchange(across, 0);
    }
  }

  void click(const std::string& selector) { drag(selector, 0); }

 private:
  int post(const std::string& method, const Json& parameters) {
    Json message{{"id", ++last_id_}, {"method", method}, {"params", parameters}};
    if (!session_.empty()) message["sessionId"] = session_;
    const std::string bytes = message.dump();
    checked(send(socket_.get(), bytes.c_str(), bytes.size() + 1, MSG_NOSIGNAL),
            "Chromium has gone");
    return last_id_;
  }

  Json receive() {
    std::array<char, 65536> buffer;
    while (unread_.find('\0') == std::string::npos) {
      const ssize_t size = read(socket_.get(), buffer.data(), buffer.size());
      if (size <= 0) throw std::runtime_error("Chromium failed: " + slurp(path("browser.log")));
      unread_.append(buffer.data(), size);
    }
    Json message = Json::parse(unread_.substr(0, unread_.find('\0')));
    unread_.erase(0, unread_.find('\0') + 1);
    const std::string event = message.value("method", "");
    loads_ += event == "Page.loadEventFired";
    if (event == "Runtime.exceptionThrown") errors_.push_back(message["params"].dump());
    return message;
  }

  Descriptor socket_;
  pid_t browser_ = 0;
  std::string session_;
  std::string unread_;
  int last_id_ = 0;
  int loads_ = 0;
  Words errors_;
};

}  // namespace golfjudge::test
