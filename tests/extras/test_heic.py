import numpy as np
import pillow_heif

from trueup.storage.pictures import read_picture


def test_a_heic_picture_is_read(tmp_path):
    pillow_heif.from_bytes("RGB", (64, 48), bytes((200, 40, 40)) * 64 * 48).save(tmp_path / "photo.heic", quality=95)
    picture = read_picture(tmp_path / "photo.heic")
    assert picture.shape == (48, 64, 3) and np.allclose(picture, (200, 40, 40), atol=4)
