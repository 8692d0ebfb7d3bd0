"""Times the live page in Chromium, from a click that changes a square to the painted square, and to the whole board.

python benchmarks/preview.py [GAME ...]
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "tests"))
from support.browser import chromium  # noqa: E402
from support.live_page import LivePage  # noqa: E402

RUNS = 7
STOPWATCH = """
const [label] = arguments;
const square = () => document.querySelector(`#pages [data-label="${label}"]`);
const board = () => document.querySelector("#pages > svg");
window.times = {};
addEventListener("click", (event) => (times.click = event.timeStamp), { capture: true, once: true });
for (const [name, find] of Object.entries({ square, board })) {
  const before = find();
  new MutationObserver((_, observer) => {
    if (find() === before) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (times[name] = performance.now())));
  }).observe(document.getElementById("pages"), { childList: true, subtree: true });
}
"""


def baseline(folder):
    began = time.perf_counter()
    subprocess.run([sys.executable, HERE / "baseline.py", folder / "baseline.pdf"], check=True)
    return time.perf_counter() - began


def measure(window, folder, base):
    """Each click comes while the game before it is still being checked, as a user's would."""
    yardstick = median(baseline(folder) for _ in range(RUNS))
    command = [sys.executable, "-m", "boardgen", "preview", base, "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=folder, **pipes) as server:
        try:
            page = LivePage(window).open(re.search(r"http://\S+", server.stdout.readline())[0])
            label = page.find('#pages .square[data-label$=":7"]').get_attribute("data-label")
            page.click_square(*reversed(label.split(":")[1:]))
            page.press("Miss a turn")
            runs = []
            for _ in range(RUNS):
                page.until(lambda: page.says("miss_turns") or page.picture)
                time.sleep(1)
                page.run(STOPWATCH, label)
                page.field("miss_turns", "button:last-child:not(.bare)").click()
                time.sleep(2)  # asking the browser sooner would slow it down
                times = page.until(lambda: page.run("return times.board && times"))
                runs.append([(times[name] - times["click"]) / 1000 for name in ("square", "board")])
            window.get("about:blank")
        finally:
            server.terminate()
    square, board = map(median, zip(*runs, strict=True))
    print(f"{base:20} square {square:.2f} s, {square / yardstick:.1f} times the baseline   board {board:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium(folder) as window:
        for base in sys.argv[1:] or ("goose", "snakes-and-ladders", "quiz-trail", "ducats"):
            measure(window, Path(folder), base)
