"""The page's own words are tested against the design's pixels, whatever the script and whatever OCR makes of them."""

import pytest
from support import cheats
from support.comparisons import as_jpeg, captures_of, severe, unread
from support.scripts import BY_EYE, TEXTS, library_page

from trueup.metrics.fidelity import fidelity
from trueup.vision.screenshot import see

LANGUAGES = ("ru", "ar", "ko", "vi")


def reworded(language):
    """The line about the hours has a word of the heading in place of its second."""
    texts = TEXTS[language].split("|")
    words = texts[2].split()
    texts[2] = " ".join((words[0], texts[1].split()[-1], *words[2:]))
    return library_page(language, texts=texts)


@pytest.fixture(scope="module", params=LANGUAGES)
def pages(request):
    language = request.param
    sources = {"true": library_page(language), "by eye": library_page(language, BY_EYE), "changed": reworded(language)}
    captures = captures_of(sources)
    captures |= captures_of({"pictures": cheats.letters_as_pictures(sources["true"], captures["true"])})
    return {name: capture.scene for name, capture in captures.items()}


@pytest.fixture(scope="module")
def designs(pages):
    picture = as_jpeg(pages["true"].picture)
    return see(picture, scale=1), unread(picture)


def test_the_true_page_has_no_finding_against_its_screenshot(pages):
    result = fidelity(unread(pages["true"].picture), pages["true"])
    assert (result.score, result.findings) == (1, ())


def test_the_true_page_matches_its_jpeg(pages, designs):
    for design in designs:
        result = fidelity(design, pages["true"])
        assert result.score >= 0.97
        assert not severe(result)


def test_another_font_and_size_is_the_same_text(pages, designs):
    for design in designs:
        result = fidelity(design, pages["by eye"])
        assert 0.8 <= result.score < 0.99
        assert not severe(result)


def test_a_changed_word_is_severe_and_named(pages, designs):
    for design in designs:
        assert "#hours" in [finding.selector for finding in severe(fidelity(design, pages["changed"]))]


def test_pictures_of_letters_earn_little(pages, designs):
    for design in designs:
        assert fidelity(design, pages["pictures"]).score <= 0.2
