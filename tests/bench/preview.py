"""Time `qbank preview` on a copy of a bank, asking as its page does. It takes Linux."""

import argparse
import json
import os
import re
import shutil
import signal
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

PAUSE = 0.4  # As in tools/site/scripts/preview.js.
SAVES = 11
IDLE_SECONDS = 5
QUESTION = "stem: Is this save number {}?\noptions: [{{text: Yes, correct: true}}, {{text: No}}]\n"


class Page:
    def __init__(self, address: str, file: Path) -> None:
        self.address = address
        self.query = {"file": str(file)}
        self.view: dict[str, Any] = {}

    def ask(self, **more: str) -> float:
        """Returns the seconds that the answer took."""
        start = time.perf_counter()
        url = f"{self.address}view?{urlencode(self.query | more)}"
        with build_opener(ProxyHandler({})).open(url) as response:
            if response.status == 200:
                self.view = json.load(response)
        return time.perf_counter() - start

    def poll(self) -> float:
        time.sleep(PAUSE)
        return self.ask(version=str(self.view["version"]))


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def idle_share(pid: int, page: Page | None) -> float:
    start, before = time.perf_counter(), cpu_seconds(pid)
    while time.perf_counter() - start < IDLE_SECONDS:
        if page:
            page.poll()
        else:
            time.sleep(PAUSE)
    return (cpu_seconds(pid) - before) / (time.perf_counter() - start)


def save_seconds(page: Page, file: Path, number: int) -> float:
    """The worst case: the save comes just after the page has asked."""
    start = time.perf_counter()
    file.write_text(QUESTION.format(number))
    while f"number {number}?" not in page.view["open"]["question"]["article"]:
        page.poll()
    return time.perf_counter() - start


def measure(pid: int, page: Page, file: Path) -> None:
    print(f"first view: {page.ask():.2f} s, {page.view['list']['count']} rows")
    # Files that were just written are read again for a few seconds.
    time.sleep(4)
    page.poll()
    print(f"idle with a page: {idle_share(pid, page):.1%} of a core")
    print(f"idle without one: {idle_share(pid, None):.1%} of a core")
    filters = [page.ask(finding="any", text=letter) for letter in "abcdefg"]
    print(f"a filter: {statistics.median(filters):.3f} s")
    saves = [save_seconds(page, file, number) for number in range(1, SAVES + 1)]
    print(f"save to view: median {statistics.median(saves):.2f} s, max {max(saves):.2f} s")
    peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
    print(f"peak memory: {int(peak) / 1024:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("qbank", type=Path, help="the command")
    parser.add_argument("bank", type=Path, help="such as generate.py writes")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bank = Path(scratch, "bank")
        shutil.copytree(arguments.bank, bank)
        file = bank / "edited.yaml"
        file.write_text(QUESTION.format(0))
        command = [arguments.qbank.resolve(), "preview"]
        with subprocess.Popen(command, cwd=scratch, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = re.findall(r"http://\S+/", server.stdout.readline())[0]
                measure(server.pid, Page(address, file), file)
            finally:
                server.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main()
