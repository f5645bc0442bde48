import base64
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trueup.browser.replay.archive import sha256, write_seal
from trueup.browser.replay.records import Response, Seal
from trueup.browser.replay.responses import Replay
from trueup.browser.seal.credentials import Credentials
from trueup.browser.seal.snapshot import static_snapshot
from trueup.metrics.bags import cosine, jaccard

SITE = "https://shop.invalid"
BAGS = st.lists(st.sampled_from("abcde"), max_size=12).map(Counter)


def replay_of(folder, *entries):
    """Each entry is a path, a body, and further fields."""
    responses = [
        Response(**{"url": SITE + path, "status": 200, "sha256": sha256(body), "bytes": len(body), **more})
        for path, body, more in entries
    ]
    write_seal(folder, Seal(url=SITE, responses=responses), {sha256(body): body for _, body, _ in entries})
    return Replay(folder)


def test_a_repeated_request_gets_its_answers_in_turn_and_then_the_last(tmp_path):
    replay = replay_of(tmp_path, ("/cart", b"empty", {}), ("/cart", b"full", {}))
    assert [replay.answer(f"{SITE}/cart").body for _ in range(3)] == [b"empty", b"full", b"full"]
    assert replay.answer(f"{SITE}/cart", "POST") is None


def test_calls_to_one_endpoint_are_told_apart_by_what_they_send(tmp_path):
    entries = [("/graphql", name.upper(), {"method": "POST", "sent": sha256(name)}) for name in (b"user", b"cart")]
    replay = replay_of(tmp_path, *entries)
    assert [replay.answer(f"{SITE}/graphql", "POST", sent).body for sent in (b"cart", b"user")] == [b"CART", b"USER"]


def test_another_time_stamp_gets_the_closest_answer(tmp_path):
    replay = replay_of(tmp_path, ("/item?id=1&t=5", b"one", {}), ("/item?id=2&t=6", b"two", {}))
    assert replay.answer(f"{SITE}/item?id=2&t=99").body == b"two"
    assert replay.answer(f"{SITE}/item?other=2") is None


def test_a_loop_of_redirects_ends(tmp_path):
    replay = replay_of(tmp_path, ("/a", b"", {"status": 302, "location": f"{SITE}/a"}))
    assert replay.answer(f"{SITE}/a") is None


def test_a_snapshot_holds_its_styles_and_pictures_and_nothing_that_runs_or_leaves(tmp_path):
    replay = replay_of(
        tmp_path,
        ("/css/a.css", b"@import 'b.css' screen; p { background: url(../my%20dot.png) } /* </style> */", {}),
        ("/css/b.css", b"h1 { color: teal }", {}),
        ("/my%20dot.png", b"DOT", {"type": "image/png"}),
    )
    dom = f"""<html><head><link rel=stylesheet href=css/a.css><script src=app.js></script></head>
    <body onload="go()"><a href="{SITE}/next">Next</a><img src="my dot.png"><img src="gone.png">
    <iframe src="{SITE}/ad"></iframe></body></html>"""
    snapshot = static_snapshot(dom, f"{SITE}/", replay)
    assert snapshot.count(f"data:image/png;base64,{base64.b64encode(b'DOT').decode()}") == 2
    assert f"{base64.b64encode(b'h1 { color: teal }').decode()}) screen;" in snapshot
    assert snapshot.count("</style>") == 1
    assert not [word for word in ("shop.invalid", "<script", "onload", "gone.png") if word in snapshot]


@pytest.mark.parametrize(
    ("url", "kept"),
    [
        ("https://ada:pw@a.invalid/x?page=2", "https://a.invalid/x?page=2"),
        ("https://a.invalid/?api_key=abc&key=home", "https://a.invalid/?api_key=redacted&key=home"),
        ("https://a.invalid/#access_token=9f8a7c6b5d", "https://a.invalid/#access_token=redacted-1"),
        ("https://a.invalid/f?X-Amz-Signature=0a1b2c3d4e&v=3", "https://a.invalid/f?X-Amz-Signature=redacted-1&v=3"),
        ("https://a.invalid/p;jsessionid=A1B2C3D4E5", "https://a.invalid/p;jsessionid=redacted-1"),
        ("https://a.invalid/@ada?to=a@b.c", "https://a.invalid/@ada?to=a@b.c"),
    ],
)
def test_an_address_loses_its_credentials_and_nothing_else(url, kept):
    credentials = Credentials()
    credentials.note_address(url)
    assert credentials.address(url) == kept


def test_a_login_is_taken_out_however_it_is_spelled_and_a_setting_is_not():
    credentials = Credentials()
    state = {
        "cookies": [{"name": "id", "value": "a+b/c==longer", "httpOnly": True}, {"name": "theme", "value": "midnight"}],
        "origins": [{"localStorage": [{"name": "user", "value": '{"idToken": "eyJ0.eyJ1c2Vy.c2ln"}'}]}],
    }
    credentials.note_given({"Authorization": "Bearer plainwords"}, state)
    body = rb"a+b/c==longer a%2Bb%2Fc%3D%3Dlonger a+b\/c==longer plainwords eyJ0.eyJ1c2Vy.c2ln midnight"
    assert credentials.body(body) == b"redacted-2 redacted-2 redacted-2 redacted-1 redacted-3 midnight"


def test_bags_are_measured_as_defined():
    assert jaccard(Counter("aab"), Counter("abc")) == 2 / 4
    assert cosine({"p": 3, "a": 4}, {"p": 1}) == 3 / 5


@given(BAGS, BAGS)
def test_likeness_of_bags_is_symmetric_bounded_and_whole_for_equals(first, second):
    for measure in (jaccard, cosine):
        assert 0 <= measure(first, second) == measure(second, first) <= 1 == measure(first, first)
    assert (jaccard(first, second) == 1) == (first == second)
