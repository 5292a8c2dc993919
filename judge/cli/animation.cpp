#include "judge/cli/animation.hpp"

#include <chrono>
#include <thread>

#include "judge/cli/interrupt.hpp"
#include "judge/cli/output.hpp"
#include "judge/cli/stage.hpp"

namespace golfjudge {

void animate(const Picture& picture, std::optional<double> steps_a_second) {
  using Clock = std::chrono::steady_clock;
  const double speed = steps_a_second.value_or(std::max(8.0, picture.last_step / 30.0));
  catch_interrupts();
  Stage stage;
  Scene scene(picture);
  const auto start = Clock::now();
  std::int64_t shown = -1;
  while (interrupting_signal() == 0 && shown < picture.last_step) {
    if (scene.step != shown) stage.show(terminal_frame(scene, stdout_screen(), stdout_palette()));
    shown = scene.step;
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    const std::chrono::duration<double> elapsed = Clock::now() - start;
    scene.advance_to(static_cast<std::int64_t>(elapsed.count() * speed));
  }
}

}  // namespace golfjudge
