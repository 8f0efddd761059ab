"""What students are handed. The web pages run in a real browser."""

import base64
import gzip
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright
from pptx import Presentation

from algorithms.data.preparation import Preparation
from algorithms.data.sources import Pasted
from algorithms.io.saving.lesson import Lesson, Prediction, Scene, portable, save_lesson, shipped_lessons
from algorithms.io.saving.view import Display, View
from algorithms.methods.kmeans.method import KMeans
from main import main
from tests.helpers import ROOT, csv_of

GROUPS = ROOT / "resources" / "examples" / "four-groups.csv"
MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def render(app, tmp_path, capsys):
    def rendered(what, name, *more, job="render"):
        if isinstance(what, Lesson):
            save_lesson(tmp_path / "l.clusterlesson", what)
            what = tmp_path / "l.clusterlesson"
        assert main([job, str(what), "--out", str(tmp_path / name), *more]) == 0
        return tmp_path / name, json.loads(capsys.readouterr().out)

    return rendered


def own_lesson():
    pasted = Pasted(csv_of(x=[1, 2, 8, 9, 5], y=[1, 2, 8, 7, 1], salary=[70123, 1, 2, 3, 4]))
    source, method = portable(pasted, pasted.load()), KMeans().starting_from([[1.0, 1], [2.0, 2]])
    scene = Scene(
        MARKUP, MARKUP, source, Preparation(("x", "y")), (method,), View(Display(predict=True), step=0)
    )
    asked = Prediction("Sure?", (MARKUP, "No"), 1)
    return Lesson(
        MARKUP, (replace(scene, speaker="Only for me", prediction=asked), Scene.of_words("The end"))
    )


def in_browser(path, use, **device):
    """On a thread of its own, since Playwright and Qt each want the event loop."""

    def visit():
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium).new_context(**device).new_page()
            asked, errors = [], []
            page.on("request", lambda request: asked.append(request.url))
            for event in ("pageerror", "dialog"):
                page.on(event, lambda error: errors.append(error))
            page.goto(path.as_uri())
            expect(page.locator("#place")).to_contain_text("1 /")
            use(page)
            assert not errors
            assert [url for url in asked if not url.startswith(("blob:", "data:"))] == [path.as_uri()]

    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with ThreadPoolExecutor() as thread:
        thread.submit(visit).result()


def test_a_page_is_worked_by_keyboard_and_holds_only_what_it_shows(render):
    path, _ = render(own_lesson(), "l.html")
    packed = re.search(r'id="content"[^>]*>([^<]*)', path.read_text("utf-8"))[1]
    content = gzip.decompress(base64.b64decode(packed)).decode()
    assert "Sure?" in content and not re.search("Only for me|salary|70,?123", content)

    def use(page):
        assert page.title() == page.locator("#title").inner_text() == MARKUP
        expect(page.get_by_role("button", name=MARKUP)).to_be_visible()
        page.keyboard.press("1")
        expect(page.get_by_role("status")).to_contain_text("Not quite. The answer: No.")
        expect(page.locator("#note")).to_have_text(MARKUP)
        page.keyboard.press("Space")  # it plays as far as the next question
        expect(page.get_by_role("group")).to_contain_text("Which centre does")
        page.keyboard.press("ArrowRight")
        expect(page.locator("#working")).to_contain_text("√")
        expect(page.locator("li[aria-current]")).to_contain_text("nearest")
        expect(page.get_by_role("img", name="The clusters' sizes: 1, 4")).to_be_visible()
        slider = page.get_by_role("slider")
        slider.fill(slider.get_attribute("max"))
        expect(page.locator("#caption")).to_contain_text("has converged")
        page.keyboard.press("PageDown")
        expect(page.locator("#title")).to_have_text("The end")

    in_browser(path, use)


def test_a_shipped_lesson_fits_a_phone_and_3_mb(render):
    path, _ = render(shipped_lessons()[8], "l.html")
    assert path.stat().st_size < 3e6

    def use(page):
        page.get_by_role("button", name="Give I a cluster").tap()
        expect(page.locator("#working")).to_contain_text("Right.")
        while page.locator("#next").get_attribute("aria-disabled") == "false":
            page.locator("#next").tap()
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
        expect(page.locator("#title")).to_have_text("Farther still")
        assert page.locator("#pictures img").evaluate("image => image.naturalWidth") > 300

    in_browser(path, use, viewport={"width": 360, "height": 740}, is_mobile=True, has_touch=True)


def test_slides_and_numbered_pictures_have_every_click(render, tmp_path):
    path, answer = render(own_lesson(), "l.pptx", "--width", "640")
    slides = list(Presentation(path).slides)
    assert len(slides) == answer["pages"] > 6
    assert slides[0].shapes.title.text == MARKUP
    assert "Only for me" in slides[0].notes_slide.notes_text_frame.text
    render(own_lesson(), "l.png", "--width", "640")
    assert sorted(each.name for each in tmp_path.glob("*.png")) == [
        f"l-{n + 1:03}.png" for n in range(len(slides))
    ]


def test_a_videos_pace_is_set(render):
    quick, slow = (
        render(GROUPS, "a.gif", "--width", "320", "--fps", "2", "--pace", pace)[1] for pace in ("0.5", "1")
    )
    still = 1 + 1 + 3  # the first frame, and the pauses at both ends
    assert slow["frames"] - still == 2 * (quick["frames"] - still) > 0


def test_a_worksheet_comes_with_its_key(render, tmp_path):
    (table := tmp_path / "a.csv").write_text(
        csv_of(name="PQRSTU", x=[1, 2, 8, 9, 5, 3], y=[1, 2, 8, 7, 1, 9])
    )
    path, answer = render(
        table, "w.pdf", "--start-row", "P", "--start-row", "S", "--variants", "2", job="worksheet"
    )
    assert (answer["sheets"], answer["key"]) == (2, "w-key.pdf")
    assert all(each.read_bytes().count(b"/Type /Page\n") >= 2 for each in (path, tmp_path / "w-key.pdf"))
