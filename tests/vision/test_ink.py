import numpy as np
import pytest
from scipy.ndimage import median_filter

from trueup.vision.ink import running_median


@pytest.mark.parametrize("size", [5, 30, 45])
@pytest.mark.parametrize(("edge", "mode"), [("symmetric", "reflect"), ("reflect", "mirror")])
def test_the_running_median_is_scipys(size, edge, mode):
    values = np.random.default_rng(0).integers(0, 255, (60, 3))
    assert np.array_equal(running_median(values, size, edge), median_filter(values, (size, 1), mode=mode))
    assert np.array_equal(running_median(values[:, 0], size, edge), median_filter(values[:, 0], size, mode=mode))
