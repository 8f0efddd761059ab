"""Clusterstage: opens the window, or does one job without it."""

import argparse
import gc
import json
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

# Our own threads fill the cores. OpenBLAS's would spin beside them, and can make a job many times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import resources
from algorithms.analysis import summary
from algorithms.core.files import refuse_overwrite
from algorithms.core.progress import Progress, listening
from algorithms.core.text import InputError
from algorithms.data.sources import PROJECT_SUFFIX
from algorithms.io.arguments import (
    Parser,
    add_import_arguments,
    add_recipe_arguments,
    result_from,
    table_source,
)
from algorithms.io.startup import hurry

Answer = dict[str, Any]


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    jobs = _job_parser()
    try:
        if arguments and arguments[0] in ("run", "assign", "render", "report", "worksheet", "compile"):
            return _do(jobs.parse_args(arguments))
        path = _window_parser().parse_args(arguments).file
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    except MemoryError:
        print("There is not enough memory for this analysis.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    from gui.app import launch

    return launch(path)


def run(arguments: argparse.Namespace) -> Answer:
    result = result_from(arguments)
    answer = summary(result)
    if arguments.out and arguments.out.suffix.lower() == PROJECT_SUFFIX:
        from algorithms.io.saving.project import save_result

        save_result(arguments.out, result)
    elif arguments.out:
        from algorithms.io.export.table import export_table

        answer["notes"] += export_table(result, arguments.out)
    return answer


def assign(arguments: argparse.Namespace) -> Answer:
    from algorithms.insight import assignment
    from algorithms.io.saving.project import open_project, result_in

    result = result_in(open_project(arguments.project))
    assigned = assignment.assign(result, table_source(arguments))
    answer = assignment.summary(result, assigned)
    if arguments.out:
        from algorithms.io.export.table import export_assigned

        answer["notes"] += export_assigned(result, assigned, arguments.out)
    return answer


def render(arguments: argparse.Namespace) -> Answer:
    from gui.headless import render_file

    return render_file(arguments)


def report(arguments: argparse.Namespace) -> Answer:
    from gui.headless import report_file

    return report_file(arguments)


def worksheet(arguments: argparse.Namespace) -> Answer:
    from gui.headless import worksheet_file

    return worksheet_file(arguments)


def compile_ahead(_: argparse.Namespace) -> Answer:
    from gui.headless import compile_kernels

    return compile_kernels()


def _do(arguments: argparse.Namespace) -> int:
    if arguments.out:
        refuse_overwrite(
            arguments.out, *(getattr(arguments, name, None) for name in ("file", "centres", "project"))
        )
    hurry(getattr(arguments, "file", None))
    on_terminal = sys.stderr and sys.stderr.isatty()
    try:
        with listening(_show_progress) if on_terminal else nullcontext():
            answer = arguments.job(arguments)
    finally:
        if on_terminal:
            _show_progress(Progress(""))
    # Bytes, so that the output is the same whatever the console's encoding and line ends.
    text = json.dumps(answer, indent=2, ensure_ascii=False, allow_nan=False) + "\n"
    if sys.stdout:  # a program without a console has none
        sys.stdout.buffer.write(text.encode(errors="replace"))
    gc.freeze()  # or the exit would spend a tenth of a second collecting
    return 0


def _show_progress(progress: Progress | None) -> None:
    if progress:
        share = "" if progress.fraction is None else f" {progress.fraction:.0%}"
        print(f"\r{progress.stage + share:78.78}\r", end="", file=sys.stderr, flush=True)


def _window_parser() -> Parser:
    parser = Parser(
        prog="clusterstage",
        description="Open the Clusterstage window.",
        epilog="Without the window: run, assign, report, render, worksheet, compile. Each has a --help.",
    )
    parser.add_argument("--version", action="version", version=resources.VERSION)
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a table, a project or a lesson")
    return parser


def _job_parser() -> Parser:
    parser = Parser(prog="clusterstage")
    jobs = parser.add_subparsers(required=True)
    table = "save the table with its results (.csv, .tsv, .xlsx, .parquet)"

    job = jobs.add_parser("run", description="Cluster a table, and print the result as JSON.")
    job.set_defaults(job=run)
    add_recipe_arguments(job)
    job.add_argument("--out", type=Path, metavar="FILE", help=f"{table}, or a project ({PROJECT_SUFFIX})")

    job = jobs.add_parser(
        "render", description="Draw the animation, every step, or the result, with no display."
    )
    job.set_defaults(job=render)
    add_recipe_arguments(job)
    drawn = "the animation (.gif, .mp4), every step (.html, .pptx, .pdf), or the result (.png, .svg)"
    job.add_argument("--out", type=Path, metavar="FILE", required=True, help=drawn)
    job.add_argument("--width", type=int, metavar="N", help="in pixels (1920; 960 for a GIF)")
    job.add_argument("--height", type=int, metavar="N", help="in pixels (9/16 of the width)")
    job.add_argument("--fps", type=int, metavar="N", help="frames a second (30; 20 for a GIF)")
    job.add_argument("--pace", type=float, metavar="SECONDS", help="for each step of a video")
    job.add_argument("--numbered", action="store_true", help="a .png for each step, as NAME-001.png")
    job.add_argument("--predict", action="store_true", help="ask what each step will do, before it is shown")
    job.add_argument("--captions", action=argparse.BooleanOptionalAction, default=True)
    job.add_argument(
        "--storyboard", action="store_true", help="the chief steps on one sheet (.pdf, .png, .svg)"
    )
    job.add_argument("--theme", choices=["light", "dark"], default="light")
    job.add_argument("--language", choices=["en", "zh_CN"], default="en")

    job = jobs.add_parser("report", description="Write a report on the clusters, with no display.")
    job.set_defaults(job=report)
    add_recipe_arguments(job)
    job.add_argument("--out", type=Path, metavar="FILE", required=True, help=".html, .pdf or .pptx")
    job.add_argument(
        "--all-columns", action="store_true", help="also name the rows, and describe by the other columns"
    )
    job.add_argument("--language", choices=["en", "zh_CN"], default="en")

    job = jobs.add_parser("worksheet", description="Write a small run as an exercise, and its answer key.")
    job.set_defaults(job=worksheet)
    add_recipe_arguments(job)
    job.add_argument(
        "--out", type=Path, metavar="FILE", required=True, help=".pdf or .tex; the key is NAME-key"
    )
    job.add_argument("--variants", type=int, default=0, metavar="N", help="so many sheets, with other points")
    job.add_argument("--iterations", type=int, metavar="N", help="that k-means takes in each variant (3)")
    job.add_argument("--language", choices=["en", "zh_CN"], default="en")

    job = jobs.add_parser("assign", description="Give the rows of a table the clusters of a saved project.")
    job.set_defaults(job=assign)
    job.add_argument("project", type=Path, metavar="PROJECT")
    job.add_argument("file", type=Path, metavar="FILE", help="the new rows")
    add_import_arguments(job)
    job.add_argument("--out", type=Path, metavar="FILE", help=table)

    job = jobs.add_parser("compile", description="Compile the fast routines now, and not on first use.")
    job.set_defaults(job=compile_ahead, out=None)
    return parser


if __name__ == "__main__":
    sys.exit(main())
