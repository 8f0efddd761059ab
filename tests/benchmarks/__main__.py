"""`make bench`, or `make bench ARGS="lloyd frames --json out.json"`. Each group runs in a process of its own."""

import argparse
import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

GROUPS = {
    **dict.fromkeys(("grid", "first_run"), "grid"),
    "growth": "growth",
    **dict.fromkeys(
        ("lloyd", "birch", "silhouette", "hierarchy", "density", "medoids", "reading"), "engines"
    ),
    **dict.fromkeys(("mixture", "fuzzy", "hdbscan", "spectral"), "more_engines"),
    **dict.fromkeys(("finding", "finding_generated", "finding_million"), "finding"),
    **dict.fromkeys(("frames", "launch", "stalls", "ten_million"), "window"),
    **dict.fromkeys(("fuzz", "many_runs"), "stress"),
}


def measure(group):
    found = []
    for figure in getattr(import_module(f"tests.benchmarks.{GROUPS[group]}"), group)():
        print(figure, flush=True)
        found.append(asdict(figure) | {"agrees": bool(figure.agrees), "met": figure.met})
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=" ".join(GROUPS))
    parser.add_argument("--json", type=Path)
    arguments = parser.parse_args()
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    found = []
    for group in arguments.groups or GROUPS:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            found += pool.submit(import_module("tests.benchmarks.__main__").measure, group).result()
    if arguments.json:
        arguments.json.write_text(json.dumps(found, indent=1))
    missed = [figure["work"] for figure in found if not figure["met"]]
    print(f"{len(missed)} of {len(found)} goals are missed.", *missed, sep="\n  ")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
