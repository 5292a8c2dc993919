#pragma once

#include <string_view>

// What both ends of worker/warm_server.hpp must agree on.

namespace golfjudge {

constexpr int warm_requests_descriptor = 3;
constexpr int warm_replies_descriptor = 4;

// Asks a function's server to answer each line of stdin, with the function loaded afresh.
constexpr char warm_calls_request = '+';
// Asks for many runs. For each, stdin holds the size of its input, a newline and the input. For
// each that it finishes, the server writes "INDEX STATUS OUT ERR\n", and then OUT bytes of that
// run's stdout and ERR bytes of its stderr.
constexpr char warm_series_request = '*';

// In the environment of golfjudge-native.so, before the path of a language's runtime to serve.
constexpr std::string_view native_runtime_setting = "GOLFJUDGE_RUNTIME=";
// Beside that, if the language's wrapper reads the file below before it starts the entry.
constexpr std::string_view native_wrapped_setting = "GOLFJUDGE_WRAPPED=1";
// Only a run in place can open this. It holds that run's arguments, each with a zero byte after it.
constexpr std::string_view native_arguments_path = "/golfjudge-arguments";

}  // namespace golfjudge
