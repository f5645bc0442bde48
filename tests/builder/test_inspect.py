import json
import subprocess
import sys

from PIL import Image
from support.cli import trueup

PAGE = """<!doctype html><style>body{margin:0;padding:32px;font:16px/24px Inter;color:#222}
h1{font:700 40px/48px Lora;margin:0 0 24px}button{background:#0f766e;color:#fff;border:0;padding:12px 24px;font:inherit}
</style><h1>Garden tools</h1><p>Spades and forks for every bed.</p><button>Order now</button>
<p><svg width=24 height=24><circle cx=12 cy=12 r=10 fill="#b45309"/></svg>"""


def test_it_lists_what_a_design_is_made_of_and_writes_its_assets_and_stages(tmp_path):
    (tmp_path / "page.html").write_text(PAGE)
    out = tmp_path / "out"
    result = trueup("inspect", tmp_path / "page.html", "--viewport", "640x400", "--out", out, "--json").json
    (frame,) = result["frames"]
    assert {"color": "#0f766e", "uses": {"background": 1}} in frame["palette"]
    assert [(one["family"], one["size"], one["weight"]) for one in frame["type_styles"]] == [
        ("Lora", 40, 700),
        ("Inter", 16, 400),
    ]
    assert [(one["role"], one["name"]) for one in frame["controls"]] == [("button", "Order now")]
    assert 32 in [one["px"] for one in frame["spacing"]]
    assert json.loads((out / "design.json").read_text()) == result
    (asset,) = (out / "assets").iterdir()
    assert f"assets/{asset.name}" in json.dumps(frame["tree"])
    stages = sorted((out / "stages").iterdir())
    assert [path.stem[2:] for path in stages] == ["frame", "text", "fonts", "surfaces", "pictures", "controls"]
    assert len({Image.open(path).tobytes() for path in stages}) == 6


def test_verbose_logs_stages_on_standard_error_alone(tmp_path):
    (tmp_path / "page.html").write_text(PAGE)
    line = [sys.executable, "-m", "trueup", "inspect", "page.html", "--json", "--verbose"]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["frames"]
    assert " s  capture at 1440x900 > settle" in done.stderr and " s  take inventory" in done.stderr
