#include "judge/serve/listening.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <cstring>

#include "judge/process/installation.hpp"
#include "reference/core/errors.hpp"

namespace golfjudge {

void listen_on_loopback(const HttpSite& site) {
  const fs::path file = installation().worker.parent_path() / "golfjudge-http.so";
  void* module = dlopen(file.c_str(), RTLD_NOW);
  void* entry = module != nullptr ? dlsym(module, "golfjudge_serve_http") : nullptr;
  if (entry == nullptr) throw JudgeError(dlerror());
  if (const int error = reinterpret_cast<decltype(&golfjudge_serve_http)>(entry)(site))
    throw UserError(
        fmt::format("can't listen on port {}: {}", site.ports[0], std::strerror(error)));
}

}  // namespace golfjudge
