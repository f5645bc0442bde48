from support.cli import trueup
from support.tasks import write

USED = {
    "index.html": """<!doctype html><link rel=stylesheet href="css/a.css?v=2"><h1>notes.txt</h1>
        <!-- <a href="draft.html"> --><a href="about/#team">About</a><a href=".env"></a><a href="../outside.txt"></a>
        <a href="//elsewhere.example/notes.txt"></a><img srcset="one%20x.png 1x, two.png 2x">
        <p style="background: url(inline.png)"><script type=module src=js/main.js></script>""",
    "css/a.css": '@import "b.css"; /* url(../notes.txt) */ p::after { content: "../notes.txt" }',
    "css/b.css": "@media print { a:hover { background: url('../hover.png') } }",
    "js/main.js": """import "./part.js"; // "notes.txt"
        fetch("data/" + ["pri", "ces"].join("") + ".json"); onclick = () => fetch("data/later.json");""",
    "js/part.js": "",
    "data/prices.json": "{}",
    "data/later.json": '{"photo": "later.png"}',
    "about/index.html": '<a href="/">Home</a><img src="team.png">',
    **dict.fromkeys(("one x.png", "two.png", "inline.png", "hover.png", "later.png", "about/team.png"), "picture"),
}
PRIVATE = dict.fromkeys((".env", "notes.txt", "draft.html", "data/customers.json", "js/old.js"), "private")


def test_a_task_takes_what_its_page_uses_and_nothing_else(tmp_path):
    write(tmp_path, {"outside.txt": "private"})
    page = write(tmp_path / "project", USED | PRIVATE) / "index.html"
    result = trueup("task", "new", page, "--out", tmp_path / "task")
    assert result.status == 0, result.err
    solution = tmp_path / "task" / "solution"
    assert {path.relative_to(solution).as_posix() for path in solution.rglob("*") if path.is_file()} == USED.keys()
