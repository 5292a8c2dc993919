"""All text stands out from its ground by 4.5 to 1, as WCAG asks."""

from page import DOUBLING, PageTest

FAINT_TEXTS = """
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (value) => value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4;
  const brightness = ([red, green, blue]) =>
    0.05 + 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  const ground = (node) => {
    const colour = channels(getComputedStyle(node).backgroundColor);
    return colour[3] === 0 ? ground(node.parentElement) : colour;
  };
  const hasText = (node) =>
    [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
  return all("#app *").filter(hasText).filter((node) => {
    const ratio = brightness(channels(getComputedStyle(node).color)) / brightness(ground(node));
    return Math.max(ratio, 1 / ratio) < 4.5;
  }).map((node) => node.outerHTML);
"""


class Contrast(PageTest):
    def test_each_verdict_and_panel(self) -> None:
        tab = self.tab
        code = "def f(n):\n return len('ab')*abs(n)  # twice"
        self.open({"tests": "Double it.\n\n" + DOUBLING, "entry": code, "compare": "value"})
        self.expect_verdict("Wrong answer")
        self.assertEqual(tab.run(FAINT_TEXTS), [])
        tab.fill("#code", "lambda n:len('a')//0")
        self.expect_verdict("Runtime error")
        self.assertEqual(tab.run(FAINT_TEXTS), [])
        tab.fill("#code", "lambda n:n*2")
        tab.use("Clear Compare", "#in-force")
        self.expect_verdict("Accepted")
        for name in ["Rules", "Search", "Versions"]:
            self.show(name)
            self.assertEqual(tab.run(FAINT_TEXTS), [], name)
