#pragma once

#include "judge/serve/http/site.hpp"

namespace golfjudge {

// Until the site's stop. Throws UserError if none of its ports can be had.
void listen_on_loopback(const HttpSite& site);

}  // namespace golfjudge
