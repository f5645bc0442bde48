from pathlib import Path

import cv2
import numpy as np
import pytest
from support.building import use
from support.cli import trueup

from trueup.core.geometry import DESKTOP
from trueup.storage.pictures import encode_png

PRICING = Path(__file__).parents[2] / "examples" / "pricing"


@pytest.mark.slow
def test_from_two_pictures_the_switch_changes_all_three_prices_and_the_faq_opens(tmp_path):
    state = f"yearly={PRICING / 'design-yearly.png'}"
    result = trueup("build", PRICING / "design.png", "--state", state, "--out", tmp_path, "--rounds", 1, "--json")
    assert result.status == 0, result.err
    assert result.json["score"] > 0.95 and result.json["score"] in result.json["rounds"]
    assert Path(result.json["report"]).exists()
    assert any("Can I bring my existing bookings?" in task for task in result.json["todo"])

    async def steps(page):
        prices = [await page.locator(".plan-card-price").all_inner_texts()]
        await page.get_by_role("switch").click()
        prices.append(await page.locator(".plan-card-price").all_inner_texts())
        shown = []
        for _ in range(2):
            await page.get_by_text("Can I change my plan later?").click()
            shown.append(await page.get_by_text("Move up or down").is_visible())
        return prices, shown

    files = {name: (tmp_path / name).read_bytes() for name in result.json["files"]}
    assert use(files, steps, DESKTOP) == ([["$12", "$29", "$79"], ["$120", "$290", "$790"]], [False, True])


def test_a_folder_with_files_is_kept_unless_forced_even_if_trueup_built_it(tmp_path):
    (tmp_path / "design.html").write_text("<h1>Harbour news</h1>")
    arguments = ("build", tmp_path / "design.html", "--out", tmp_path / "site", "--rounds", 0)
    assert "Fidelity" in trueup(*arguments).out
    (tmp_path / "site" / "index.html").write_text("my edits")
    refused = trueup(*arguments)
    assert refused.status == 2 and "--force" in refused.err
    assert (tmp_path / "site" / "index.html").read_text() == "my edits"
    assert trueup(*arguments, "--force").status == 0
    assert "Harbour news" in (tmp_path / "site" / "index.html").read_text()


def photo():
    noise = np.random.default_rng(1).integers(0, 255, (12, 16, 3), dtype=np.uint8)
    return cv2.resize(noise, (480, 360), interpolation=cv2.INTER_CUBIC)


@pytest.mark.parametrize(("pixels", "cause"), [(np.full((300, 400, 3), 250, np.uint8), "blank"), (photo(), "photo")])
def test_a_blank_picture_or_a_plain_photo_is_refused_and_nothing_is_written(tmp_path, pixels, cause):
    (tmp_path / "in.png").write_bytes(encode_png(pixels))
    result = trueup("build", tmp_path / "in.png", "--out", tmp_path / "site")
    assert result.status == 2 and cause in result.err
    assert not (tmp_path / "site").exists()
