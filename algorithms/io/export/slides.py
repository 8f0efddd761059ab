"""PowerPoint slides: the report, whose text and tables can be edited; or pictures with notes."""

import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.util import Inches, Pt

from algorithms.io.report import Report, Rows

Box = tuple[float, float, float, float]  # left, top, width and height, in inches
_INK, _MUTED, _WASH = "1C2333", "5B6579", "F3F4F6"
_TITLE_ONLY = 5
_PER_SLIDE = 8  # rows of a table, or caveats


def slides(report: Report, images: Mapping[str, bytes], colours: Sequence[str]) -> bytes:
    """`colours` has one for each portrait, as in "#4477aa"."""
    deck, headings = _deck(report.title), report.headings()
    slide = _slide(deck, report.finding)
    _text(slide, (0.6, 1.25, 12.1, 0.6), [f"{report.title}. {report.lead}"], 16, _MUTED)
    _picture(slide, images["overview"], (0.6, 2, 7, 5.1), headings["overview"])
    names = [[str(each.cluster + 1), each.name, each.size] for each in report.portraits]
    if names:
        _table(
            slide,
            (7.9, 2, 4.9, 0),
            [["", headings["cluster"], headings["size"]], *names[:_PER_SLIDE]],
            (1, 6, 4),
            colours,
        )
    for each, colour in zip(report.portraits, colours, strict=True):
        slide = _slide(deck, f"{each.cluster + 1}  {each.name}", colour)
        _picture(slide, images[f"cluster {each.cluster}"], (0.6, 1.5, 5.4, 5.4), each.name)
        _text(slide, (6.4, 1.4, 6.4, 0.5), [f"{each.size}  {each.stability}"], 18, _MUTED)
        _text(slide, (6.4, 1.9, 6.4, 1.2), [each.rule], 19 if len(each.rule) < 130 else 15)
        _text(slide, (6.4, 3.15, 6.4, 1.8), [f"•  {trait}" for trait in each.traits[:5]], 14)
        _text(slide, (6.4, 4.95, 6.4, 0.4), [headings["typical"]], 14, _MUTED)
        _table(slide, (6.5, 5.35, 6.3, 0), each.typical, _shares(each.typical), size=11)
    if "profiles" in images:
        _picture(
            _slide(deck, headings["profiles"]),
            images["profiles"],
            (0.6, 1.4, 12.1, 5.8),
            headings["profiles"],
        )
    lines = [*report.method, *report.caveats]
    for start in range(0, len(lines), _PER_SLIDE):
        slide = _slide(deck, f"{headings['method']} · {headings['caveats']}")
        _text(slide, (0.6, 1.4, 12.1, 5.7), [f"•  {line}" for line in lines[start : start + _PER_SLIDE]], 16)
    deck.save(out := io.BytesIO())
    return out.getvalue()


def picture_deck(title: str, pictures: Iterable[tuple[bytes, str, str, str]]) -> bytes:
    """Each is a PNG, a title for the outline, its words and the speaker's notes."""
    deck = _deck(title)
    for png, heading, shown, speaker in pictures:
        _picture(slide := _slide(deck, _line(heading)[:100]), png, (0, 0, 13.333, 7.5), shown or heading)
        slide.notes_slide.notes_text_frame.text = f"{speaker}\n\n{shown}".strip()
    deck.save(out := io.BytesIO())
    return out.getvalue()


def _deck(title: str) -> Any:
    deck = Presentation()
    deck.slide_width, deck.slide_height = Inches(13.333), Inches(7.5)
    about = deck.core_properties
    about.title, about.author, about.last_modified_by, about.comments = _line(title), "", "", ""
    return deck


def _line(words: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in words).split())[:250]


def _write(frame: Any, lines: Sequence[str], size: int, ink: str, bold: bool = False) -> None:
    frame.word_wrap = True
    for position, line in enumerate(lines):
        paragraph = frame.add_paragraph() if position else frame.paragraphs[0]
        paragraph.alignment, paragraph.space_after = PP_ALIGN.LEFT, Pt(size / 3 * (len(lines) > 1))
        run = paragraph.add_run()
        run.text, run.font.size, run.font.bold = " ".join(line.splitlines()), Pt(size), bold
        run.font.color.rgb = RGBColor.from_string(ink)  # type: ignore[no-untyped-call]


def _slide(deck: Any, title: str, colour: str = _INK) -> Any:
    slide = deck.slides.add_slide(deck.slide_layouts[_TITLE_ONLY])
    shape = slide.shapes.title
    shape.left, shape.top, shape.width, shape.height = map(Inches, (0.6, 0.35, 12.1, 0.95))
    _write(shape.text_frame, [title], 30 if len(title) < 64 else 24, colour.lstrip("#"), bold=True)
    return slide


def _text(slide: Any, box: Box, lines: Sequence[str], size: int, ink: str = _INK) -> None:
    _write(slide.shapes.add_textbox(*map(Inches, box)).text_frame, lines, size, ink)


def _picture(slide: Any, png: bytes, box: Box, description: str) -> None:
    left, top, width, height = map(Inches, box)
    picture = slide.shapes.add_picture(io.BytesIO(png), left, top)
    scale = min(width / picture.width, height / picture.height)
    picture.width, picture.height = int(picture.width * scale), int(picture.height * scale)
    picture.element.nvPicPr.cNvPr.set("descr", _line(description))


def _shares(rows: Rows) -> list[int]:
    """Room for each column's longest word."""
    words = (" ".join(column).split() for column in zip(*rows, strict=True))
    return [3 + min(max(map(len, each), default=0), 24) for each in words]


def _table(
    slide: Any, box: Box, rows: Rows, shares: Sequence[int], colours: Sequence[str] = (), size: int = 14
) -> None:
    """With `colours`, the first cell of each row below the headings has one."""
    left, top, width, _ = map(Inches, box)
    table = slide.shapes.add_table(len(rows), len(shares), left, top, width, Pt(size * 2.2 * len(rows))).table
    for column, share in zip(table.columns, shares, strict=True):
        column.width = width * share // sum(shares)
    for i, row in enumerate(rows):
        for j, words in enumerate(row):
            cell, swatch = table.cell(i, j), colours and i and not j
            cell.vertical_anchor = MSO_ANCHOR.MIDDLE
            cell.fill.solid()
            fill = colours[i - 1].lstrip("#") if swatch else "FFFFFF" if i else _WASH
            cell.fill.fore_color.rgb = RGBColor.from_string(fill)  # type: ignore[no-untyped-call]
            _write(
                cell.text_frame,
                [words[:80]],
                size,
                "FFFFFF" if swatch else _INK if i else _MUTED,
                bool(swatch),
            )
