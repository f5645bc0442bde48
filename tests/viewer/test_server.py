"""What the server gives out, and to whom."""

import http.client
import json
from urllib.parse import urlsplit

import pytest
from support.cli import trueup
from support.viewer_site import data_in, edit_json

from trueup.core.errors import InputError
from trueup.runs.store import load_run
from trueup.viewer.site.files import key_of
from trueup.viewer.site.server import serving

SECRET = "not for the viewer"
TRIAL = f"/trueup-data/trials/{key_of('sloppy', 'shop', 1)}"


def ask(address, path, body=None, **headers):
    connection = http.client.HTTPConnection(urlsplit(address).netloc)
    try:
        sent = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, body, sent)
        reply = connection.getresponse()
        return reply.status, reply.read()
    finally:
        connection.close()


def ballot(a=("sloppy", "shop", 1), b=("careful", "shop", 2), winner="b"):
    return json.dumps({"a": key_of(*a), "b": key_of(*b), "winner": winner})


def index_of(address):
    return data_in(ask(address, "/trueup-data/index.js")[1])


@pytest.fixture
def address(own_run):
    with serving([own_run], port=0) as found:
        yield found


def test_only_the_sites_own_files_are_served(address, own_run):
    (own_run.parent / "beside.png").write_text(SECRET)
    assert ask(address, "/")[0] == ask(address, f"{TRIAL}/trial.js")[0] == 200
    for path in (
        "/../beside.png",
        "/trueup-data/pictures/../../beside.png",
        "/trueup-data/pictures/..%2f..%2fbeside.png",
        f"/{own_run.parent}/beside.png",
        "/run.json",
        "/trials/sloppy/shop/1/answer/index.html",
        f"{TRIAL}/index.html",
    ):
        assert ask(address, path)[0] == 404, path


def test_links_in_a_run_are_never_followed(address, own_run):
    outside, trial = own_run.parent / "outside", own_run / "trials/sloppy/shop/1"
    outside.mkdir()
    (outside / "notes.css").write_text(SECRET)
    picture = own_run / json.loads((trial / "trial.json").read_text())["pictures"][0]["page"]
    picture.rename(outside / "moved.png")
    picture.symlink_to(outside / "moved.png")
    for link in (trial / "answer/notes.css", trial / "transcript.txt", own_run / "tasks/shop/instruction.md"):
        link.unlink(missing_ok=True)
        link.symlink_to(outside / "notes.css")
    (trial / "answer/folder").symlink_to(outside)
    for path in (f"{TRIAL}/page.js", f"{TRIAL}/code.js", f"/trueup-data/tasks/{key_of('shop')}/task.js"):
        status, body = ask(address, path)
        assert (status, SECRET.encode() in body) == (200, False)
    for path in (f"{TRIAL}/transcript.js", f"/trueup-data/pictures/{picture.name}"):
        assert ask(address, path)[0] == 404


def test_another_host_name_or_site_is_refused(address):
    port = urlsplit(address).port
    assert ask(address, "/", Host=f"localhost:{port}")[0] == 200
    assert ask(address, "/", Sec_Fetch_Site="cross-site")[0] == 200
    for host in (f"rebound.invalid:{port}", "localhost.invalid", "[", ""):
        assert ask(address, "/", Host=host)[0] == 403
    for site in ("cross-site", "same-site"):
        assert ask(address, "/trueup-data/index.js", Sec_Fetch_Site=site)[0] == 403


def test_a_vote_is_taken_only_from_the_viewers_own_pages_and_only_if_it_makes_sense(address, own_run):
    origin = address.rstrip("/")
    for headers in (
        {},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "http://a.invalid", "Host": "a.invalid"},
    ):
        assert ask(address, "/votes", ballot(), **headers)[0] == 403
    unfit = (ballot(winner="c"), ballot(b=("sloppy", "shop", 2)), ballot(b=("careful", "sale", 1)), ballot(b=("x",)))
    for body in (*unfit, "", "[", ballot() + " " * 1000):
        assert ask(address, "/votes", body, Origin=origin)[0] == 400
    assert not (own_run / "votes.jsonl").exists()
    assert ask(address, "/votes", ballot(), Origin=origin)[0] == 200
    [vote] = load_run(own_run).votes()
    assert (vote.task, vote.a, vote.b, vote.b_repeat, vote.winner) == ("shop", "sloppy", "careful", 2, "b")


def test_a_run_that_goes_on_is_read_again_on_reload(own_run):
    trial = own_run / "trials/sloppy/shop/1/trial.json"
    trial.rename(own_run / "later")
    with serving([own_run], port=0) as address:
        assert [row["status"] for row in index_of(address)["trials"]].count("pending") == 1
        (own_run / "later").rename(trial)
        assert {row["status"] for row in index_of(address)["trials"]} == {"scored"}


def test_comparable_runs_share_a_ranking_and_each_keeps_its_own_votes(real_run, own_run):
    with serving([real_run, own_run], port=0) as address:
        assert len(index_of(address)["summary"]["leaderboard"]) == 6
        a, b = (f"sloppy@{own_run.name}", "shop", 1), (f"careful@{own_run.name}", "shop", 1)
        assert data_in(ask(address, f"/trueup-data/trials/{key_of(*a)}/trial.js")[1])["views"]
        assert ask(address, "/votes", ballot(a, b), Origin=address.rstrip("/"))[0] == 200
    assert [(vote.a, vote.b) for vote in load_run(own_run).votes()] == [("sloppy", "careful")]
    edit_json(own_run / "run.json", lambda run: run.update(contract="sha256:other"))
    refused = trueup("view", real_run, own_run)
    assert (refused.status, "cannot share a ranking" in refused.err) == (2, True)


def test_a_taken_port_is_refused_clearly(address, own_run):
    with pytest.raises(InputError, match="Choose another --port"), serving([own_run], port=urlsplit(address).port):
        pass


def test_a_folder_that_is_no_run_and_options_that_do_not_go_together_are_refused(real_run, tmp_path):
    for arguments, words in (
        ((tmp_path,), "is not a run"),
        ((real_run, "--with-hidden"), "go with --export"),
        ((real_run, "--export", tmp_path, "--port", 1), "starts no server"),
    ):
        result = trueup("view", *arguments)
        assert (result.status, words in result.err) == (2, True)
