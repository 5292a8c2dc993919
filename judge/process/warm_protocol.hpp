#pragma once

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

}  // namespace golfjudge
