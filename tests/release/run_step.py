"""Runs one step of a workflow or composite action, as GitHub's runner would.

Usage: run_step.py FILE STEP-NAME [CONTEXT=VALUE...], such as inputs.strict=true.
"""

import os
import pathlib
import re
import sys

import yaml


def main(file: str, name: str, *pairs: str) -> None:
    document = yaml.load(pathlib.Path(file).read_bytes(), yaml.BaseLoader)
    context = {f"inputs.{key}": spec["default"] for key, spec in document.get("inputs", {}).items()}
    for key, value in (pair.split("=", 1) for pair in pairs):
        if key.startswith("inputs.") and key not in context:
            sys.exit(f"{file} has no {key}")
        context[key] = value

    def evaluate(expression: re.Match[str]) -> str:
        values = (context.get(term.strip(), "") for term in expression[1].split("||"))
        return next(filter(None, values), "")

    jobs = document["jobs"].values() if "jobs" in document else [document["runs"]]
    (step,) = (s for job in jobs for s in job["steps"] if "run" in s and s.get("name", "") == name)
    if "${{" in step["run"]:
        sys.exit("an expression in a script would run as shell code; pass it through env")
    for key, value in step.get("env", {}).items():
        os.environ[key] = re.sub(r"\$\{\{(.*?)\}\}", evaluate, value)
    # In a container the default shell is sh.
    shell = step.get("shell", "sh")
    os.execvp(shell, [shell, "-e", "-c", step["run"]])


if __name__ == "__main__":
    main(*sys.argv[1:])
