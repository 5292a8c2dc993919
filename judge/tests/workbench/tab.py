"""A browser's tab, worked by real key presses alone. Scripts only look."""

import base64
import json
from pathlib import Path
from typing import Any

from browsers import Browser, Json, eventually

KEYS = {
    "Backspace": "\ue003",
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Ctrl": "\ue009",
    "Alt": "\ue00a",
    "Escape": "\ue00c",
    "Space": " ",
    "End": "\ue010",
    "Home": "\ue011",
    "Left": "\ue012",
    "Up": "\ue013",
    "Right": "\ue014",
    "Down": "\ue015",
}

LOOKING = """
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((node) => node.checkVisibility({visibilityProperty: true}));
  const one = (selector, label = "") =>
    all(selector).find((node) => `${node.ariaLabel ?? ""} ${node.textContent}`.includes(label));
  const text = (selector) => all(selector).map((node) => node.innerText).join("\\n");
  const typed = (selector) =>
    document.querySelector(selector + " .CodeMirror").CodeMirror.getValue();
"""

# A look from within the page costs far less than one from outside.
WATCHING = """
  for (let looks = 0; looks < 20 && !holds(); looks++)
    await new Promise((resume) => setTimeout(resume, 25));
  return holds();
"""

# The key that leads towards `goal`. Among tabs and in a table that is an arrow.
NEXT_KEY = """
  const focused = document.activeElement;
  if (!goal) return "";
  if (goal.contains(focused)) return "there";
  const isAfter = focused.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
  const shares = (selector) => goal.closest(selector)?.contains(focused);
  if (shares("[role=tablist]")) return isAfter ? "Right" : "Left";
  if (shares("tbody.roving") && !shares("tr") && goal.matches("button"))
    return isAfter ? "Down" : "Up";
  return isAfter ? "Tab" : "Shift+Tab";
"""


class Tab:
    def __init__(self, browser: Browser, width: int) -> None:
        self.browser = browser
        self.context = browser.call("browsingContext.create", type="tab")["context"]
        self.call("browsingContext.setViewport", viewport={"width": width, "height": 800})

    def call(self, method: str, **parameters: object) -> Json:
        return self.browser.call(method, context=self.context, **parameters)

    def visit(self, address: str) -> None:
        self.call("browsingContext.navigate", url=address, wait="complete")

    def reload(self) -> None:
        self.call("browsingContext.reload", wait="complete")

    def bring_forward(self) -> None:
        self.call("browsingContext.activate")

    def close(self) -> None:
        self.call("browsingContext.close")

    def photograph(self, file: Path) -> None:
        file.write_bytes(base64.b64decode(self.call("browsingContext.captureScreenshot")["data"]))

    def run(self, statements: str) -> Any:
        script = f"(async () => {{ {LOOKING} {statements} }})().then((it) => JSON.stringify([it]))"
        reply = self.browser.call(
            "script.evaluate",
            expression=script,
            target={"context": self.context},
            awaitPromise=True,
        )
        if reply["type"] != "success":
            raise AssertionError(f"{statements}: {reply['exceptionDetails']['text']}")
        return json.loads(reply["result"]["value"])[0]

    def value(self, expression: str) -> Any:
        return self.run(f"return {expression}")

    def text(self, selector: str) -> str:
        return str(self.value(f"text({json.dumps(selector)})"))

    def typed(self, selector: str) -> str:
        return str(self.value(f"typed({json.dumps(selector)})"))

    def missed(self, wanted: str) -> str:
        shown = self.text("#alerts, #questions, .CodeMirror-code, #standing, #results, #toast")
        return f"{wanted}\nThe page shows:\n{shown[:4000]}\n{self.browser.script_errors}"

    def wait_until(self, condition: str) -> None:
        watching = f"const holds = () => !!({condition}); {WATCHING}"
        eventually(lambda: bool(self.run(watching)), lambda: self.missed(condition))

    def wait_for(self, selector: str, part: str = "") -> None:
        self.wait_until(f"one({json.dumps(selector)}, {json.dumps(part)})")

    def wait_for_typed(self, selector: str, whole: str) -> None:
        self.wait_until(f"typed({json.dumps(selector)}) === {json.dumps(whole)}")

    def press(self, *chords: str) -> None:
        """Each is a key, or keys held together, as in `Ctrl+a`."""
        self.strike([[KEYS.get(key, key) for key in chord.split("+")] for chord in chords])

    def type(self, text: str) -> None:
        self.strike([[KEYS["Enter"] if letter == "\n" else letter] for letter in text])

    def strike(self, chords: list[list[str]]) -> None:
        actions = []
        for keys in chords:
            actions += [{"type": "keyDown", "value": key} for key in keys]
            actions += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        keyboard = {"type": "key", "id": "keyboard", "actions": actions}
        self.call("input.performActions", actions=[keyboard])

    def go_to(self, selector: str, label: str = "") -> None:
        finding = f"const goal = one({json.dumps(selector)}, {json.dumps(label)}); {NEXT_KEY}"
        for _ in range(120):
            key = eventually(lambda: str(self.run(finding)), lambda: self.missed(selector + label))
            if key == "there":
                return
            self.press(key)
        raise AssertionError(self.missed(f"no keys lead to {selector} {label}"))

    def use(self, label: str, within: str = "body") -> None:
        self.go_to(f"{within} button", label)
        self.press("Enter")

    def fill(self, selector: str, text: str) -> None:
        self.go_to(selector)
        self.press("Ctrl+a", "Backspace")
        self.type(text)

    def choose(self, selector: str, label: str) -> None:
        self.go_to(selector)
        self.type(label)
        chosen = f"one({json.dumps(selector)}).selectedOptions[0].text"
        self.wait_until(f"{chosen}.startsWith({json.dumps(label)})")
