import random

from trueup.core.geometry import Box
from trueup.core.height_index import index_boxes


def test_it_finds_what_a_full_search_finds_in_the_same_order():
    chance = random.Random(0)
    heights = (0, 1, 20, 64, 300, 5000, 1e9)
    boxes = [Box(at, chance.randrange(-200, 9000, 8), 10, chance.choice(heights)) for at in range(200)]
    index = index_boxes(boxes)
    for box in boxes:
        reach = chance.choice((0, 8, 100))
        assert index.near(box, reach) == [b for b in boxes if b.y <= box.bottom + reach and b.bottom >= box.y - reach]
