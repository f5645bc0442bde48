from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from trueup.builder.markup import Tag
from trueup.builder.tokens.palette import share_colors
from trueup.builder.tokens.scales import fit_scale, nearest_step
from trueup.builder.tokens.spacing import MOST_STEPS, ScaleFit, Spacing

LENGTHS = st.dictionaries(st.integers(1, 40), st.integers(1, 5), min_size=1, max_size=8)


def cost(lengths, steps):
    errors = {length: abs(length - nearest_step(steps, length)) for length in lengths}
    return 3 * (len(steps) - 1) + sum(lengths[one] * (max(0, off - 0.5) + 0.2 * off) for one, off in errors.items())


@given(LENGTHS)
def test_no_other_scale_costs_less(lengths):
    candidates = range(4, 41, 4)
    others = [(0, *steps) for count in range(4) for steps in combinations(candidates, count)]
    best = min(cost(lengths, steps) for steps in others)
    assert cost(lengths, fit_scale(lengths, candidates, lambda _: 3, 3)) <= best + 1e-9


@given(st.lists(st.floats(0, 700), max_size=80))
def test_a_spacing_scale_is_short_and_every_length_lands_on_it(lengths):
    measured = Spacing()
    for length in lengths:
        measured.snap(length)
    spacing = measured.fitted(fit=ScaleFit(100))
    assert len(spacing.steps) <= MOST_STEPS + 1
    assert {spacing.snap(length, "one kind", drift=7) for length in lengths} <= set(spacing.steps)


def test_an_eight_point_grid_is_found_through_the_noise_of_measuring():
    measured = Spacing()
    for length in (8, 16, 24, 48, 96):
        for noise in (-1, 0, 1, 1, -1, 0):
            measured.snap(length + noise)
    assert measured.fitted().steps == (0, 8, 16, 24, 48, 96)


def test_near_colours_become_one_but_a_faint_card_stays_apart_from_its_page():
    texts = [Tag("p", style={"color": color}) for color in ("#334155", "#354357", "#b91c1c")]
    card = Tag("div", style={"background-color": "#fbfbfb"}, children=texts)
    body = Tag("body", style={"background-color": "#ffffff"}, children=[card])
    share_colors([body], estimated=True)
    assert [text.style["color"] for text in texts] == ["#334155", "#334155", "#b91c1c"]
    assert card.style["background-color"] == "#fbfbfb"
