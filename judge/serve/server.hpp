#pragma once

#include "judge/app/request.hpp"

namespace golfjudge {

// Serves the page on loopback until the stop. Without a port, takes the usual one or else any that
// is free. `settings` hold for every job. `announce` hears the address, secret and all. Throws
// UserError if the port or the folder of questions can't be had.
void serve(std::optional<int> port, const fs::path& questions, const Request& settings,
           const std::function<void(const std::string& address)>& announce,
           const std::stop_token& stop);

}  // namespace golfjudge
