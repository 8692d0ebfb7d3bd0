"""Times the preview in chromium, from a change to the painted board: python benchmarks/preview.py [GAME ...]"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support.browser import Page, chromium

RUNS = 5
STOPWATCH = """
window.painted = null;
addEventListener("input", () => (window.typed = Date.now()), true);
new MutationObserver((_, observer) => {
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.painted = Date.now())));
}).observe(document.getElementById("pages"), { childList: true });
"""


def painted(page):
    time.sleep(3)  # asking the browser sooner would slow it down
    return page.until(lambda: page.run("return painted")) / 1000


def measure(window, file, base):
    file.write_text(f"extends: {base}\ntitle: A", encoding="utf-8")
    command = [sys.executable, "-m", "boardgen", "preview", str(file), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8") as server:
        try:
            page = Page(window, re.search(r"http://\S+", server.stdout.readline())[0])
            saved, typed = [], []
            for run in range(RUNS):
                page.run(STOPWATCH)
                began = time.time()
                file.write_text(f"extends: {base}\ntitle: A{run}", encoding="utf-8")
                saved.append(painted(page) - began)
            for _ in range(RUNS):
                page.run(STOPWATCH)
                page.add("a")
                typed.append(painted(page) - page.run("return typed") / 1000)
            window.get("about:blank")
        finally:
            server.terminate()
    print(f"{base:20} typed {median(typed):.2f} s   saved outside {median(saved):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium(folder) as window:
        for base in sys.argv[1:] or ("goose", "snakes-and-ladders", "quiz-trail", "ducats"):
            measure(window, Path(folder, "mine.yaml"), base)
