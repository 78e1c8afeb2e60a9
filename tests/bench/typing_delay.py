#!/usr/bin/env python3
"""Time qlint --lsp from an edit to its findings, and watch its memory."""

import argparse
import json
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from generate import add_bank_options, generate, positive
from timing import BenchError

ROOT = Path(__file__).resolve().parent.parent.parent
# Every so many edits, the text becomes a copy of another file, which the server must notice.
COPY_EVERY = 10
TYPED = "Mind the order of the steps, and read each option to its end."


class Client:
    def __init__(self, server: "subprocess.Popen[bytes]") -> None:
        assert server.stdin and server.stdout
        self.input, self.output, self.pid = server.stdin, server.stdout, server.pid

    def send(self, **message: Any) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.input.flush()

    def rules_found(self, version: int) -> set[str]:
        while header := self.output.readline():
            self.output.readline()
            params = json.loads(self.output.read(int(header.split(b":")[1]))).get("params", {})
            if params.get("version") == version:
                return {one["code"] for one in params["diagnostics"]}
        raise BenchError("the server has ended")

    def megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) * 1024 / 1e6


def typing_table(qlint: Path, folder: Path, files: list[Path], edits: int) -> str:
    uri = files[0].resolve().as_uri()
    own, other = (file.read_text(encoding="utf-8") for file in (files[0], files[-1]))
    with subprocess.Popen([qlint, "--lsp"], cwd=folder, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as server:
        client = Client(server)
        start = time.perf_counter()
        client.send(id=1, method="initialize", params={"capabilities": {}})
        client.send(method="textDocument/didOpen",
                    params={"textDocument": {"uri": uri, "version": 0, "text": own}})
        client.rules_found(0)
        opening = time.perf_counter() - start
        delays, memory = [], []
        for version in range(1, edits + 1):
            is_copy = version % COPY_EVERY == 0
            typed = f"Case {version} {TYPED[:version % len(TYPED)]} "
            text = other if is_copy else re.sub(r"(?m)^stem:\W*", rf"\g<0>{typed}", own)
            start = time.perf_counter()
            client.send(method="textDocument/didChange",
                        params={"textDocument": {"uri": uri, "version": version},
                                "contentChanges": [{"text": text}]})
            rules = client.rules_found(version)
            delays.append((time.perf_counter() - start) * 1000)
            if ("duplicate-question" in rules) != is_copy or rules & {"syntax", "schema"}:
                raise BenchError(f"edit {version} gave the wrong findings: {sorted(rules)}")
            memory.append(client.megabytes())
    rows = [("From starting to the first findings", f"{opening:.2f} s"),
            ("From an edit to its findings, median", f"{statistics.median(delays):.1f} ms"),
            ("The same, 95th percentile", f"{sorted(delays)[edits * 95 // 100]:.1f} ms"),
            ("RSS after the first edit", f"{memory[0]:.0f} MB"),
            (f"RSS after {edits // 2 + 1:,} edits", f"{memory[edits // 2]:.0f} MB"),
            (f"RSS after {edits:,} edits", f"{memory[-1]:.0f} MB")]
    return "\n".join([f"| `qlint --lsp` on {len(files):,} files | Figure |", "| --- | ---: |",
                      *(f"| {name} | {figure} |" for name, figure in rows)])


def add_edits_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--edits", type=positive, default=1000,
                        help="edits to send to the language server (default: %(default)s)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_bank_options(parser)
    add_edits_option(parser)
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin",
                        help="the folder of qlint (default: the build's)")
    args = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory(prefix="qbank-bench-") as folder:
            files = generate(Path(folder), args.size, args.seed)
            print(typing_table(args.bin.resolve() / "qlint", Path(folder), files, args.edits))
    except (BenchError, OSError) as error:
        parser.exit(2, f"Cannot run the benchmark: {error}\n")


if __name__ == "__main__":
    main()
