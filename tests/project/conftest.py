import shutil
from pathlib import Path

import pytest


@pytest.fixture
def farm(tmp_path):
    """A project's folder with a small shop's page. `farm.edit(name, old, new, ...)` saves a changed copy of it."""

    class Farm:
        folder = Path(shutil.copytree(Path(__file__).parent / "gate", tmp_path / "farm"))
        page = (folder / "index.html").read_text()

        def edit(self, name, *edits):
            page = self.page
            for old, new in zip(edits[::2], edits[1::2], strict=True):
                assert old in page
                page = page.replace(old, new)
            (self.folder / name).write_text(page)
            return self.folder / name

        def configure(self, text):
            (self.folder / "trueup.toml").write_text(text)

    return Farm()
