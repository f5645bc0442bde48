"""Links to Figma files, against an imitation of its REST API."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from support.figma_files import frame, label, node, reply
from support.layered import halves, pixel, read, wording

from trueup.core.errors import InputError, SystemFailure
from trueup.designs.figma.links import FileLink, parse_link

LINK = "https://www.figma.com/design/KEY/Shop"
FILE = "/v1/files/KEY"
HOME = frame("Home", 200, 100, [label("Hello", 10, 10)])


def answer(content, status=200, **headers):
    return status, {"Content-Type": "application/json", **headers}, json.dumps(content)


def in_turn(*answers):
    remaining = iter(answers)
    return lambda request: next(remaining)


def reads(api):
    return [seen for seen in api.seen if not seen.path.endswith("/meta")]


@pytest.fixture
def api(server, monkeypatch, tmp_path):
    monkeypatch.setenv("TRUEUP_CACHE", str(tmp_path / "cache"))
    imitation = server({})
    monkeypatch.setenv("TRUEUP_FIGMA_API", imitation.url)
    monkeypatch.setenv("FIGMA_TOKEN", "figd_secret")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return imitation


@pytest.mark.parametrize(
    ("url", "link"),
    [
        ("https://www.figma.com/file/Ab1/Name?node-id=1%3A2", FileLink("Ab1", "1:2", None)),
        ("https://figma.com/design/Ab1/Name?node-id=10-20&t=x&version-id=7", FileLink("Ab1", "10:20", "7")),
        ("https://www.figma.com/design/Ab1/branch/Cd2/Name", FileLink("Cd2", None, None)),
        ("https://www.figma.com/proto/Ab1", FileLink("Ab1", None, None)),
        ("https://www.figma.com/pricing", None),
        ("https://figma.com.example.com/design/Ab1", None),
    ],
)
def test_links_are_told_from_other_addresses(url, link):
    assert parse_link(url) == link


def test_a_file_is_fetched_once_with_the_token_and_its_geometry(api):
    api.routes[FILE] = answer(reply([HOME]))
    assert wording(read(LINK)[0]) == ["Hello"]
    assert [(seen.path, seen.headers["x-figma-token"]) for seen in reads(api)] == [
        (f"{FILE}?geometry=paths", "figd_secret")
    ]


def test_a_file_is_read_again_only_when_it_has_changed(api):
    api.routes[FILE] = in_turn(answer(reply([HOME])), answer(reply([frame("Home", 200, 100, [label("Bye", 9, 9)])])))
    found = []
    for touched in ("10:00", "10:00", "10:05", "10:05"):
        api.routes[f"{FILE}/meta"] = answer({"file": {"version": "7", "last_touched_at": touched}})
        found += wording(read(LINK)[0])
    assert (found, len(reads(api))) == (["Hello", "Hello", "Bye", "Bye"], 2)


def test_nothing_is_kept_for_a_token_that_cannot_ask_whether_a_file_has_changed(api):
    api.routes |= {FILE: answer(reply([HOME])), f"{FILE}/meta": answer({}, 403)}
    assert [wording(read(LINK)[0]) for _ in range(2)] == [["Hello"]] * 2
    assert len(reads(api)) == 2


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("board/K", "FigJam"),
        ("slides/K", "Slides"),
        ("site/K", "Sites"),
        ("make/K", "Make"),
        ("community/file/1", "copy"),
    ],
)
def test_a_link_to_another_kind_of_figma_file_is_refused_by_name(api, path, said):
    with pytest.raises(InputError, match=said):
        read(f"https://www.figma.com/{path}/Name")
    assert api.seen == []


def test_a_link_to_a_frame_fetches_only_that_frame(api):
    api.routes[f"{FILE}/nodes"] = answer({"nodes": {"1:2": {"document": HOME}}})
    assert [scene.name for scene in read(f"{LINK}?node-id=1-2")] == ["Home"]
    assert parse_qs(urlsplit(reads(api)[0].path).query)["ids"] == ["1:2"]
    api.routes[f"{FILE}/nodes"] = answer({"nodes": {"1:2": None}})
    with pytest.raises(InputError, match="node that is not in its Figma file"):
        read(f"{LINK}?node-id=1-2")


def test_pictures_are_fetched_without_the_token_and_never_from_a_local_file(api, tmp_path):
    (tmp_path / "a.png").write_bytes(halves("red", "blue"))
    urls = {"aa": f"{api.url}/a.png", "bb": (tmp_path / "a.png").as_uri(), "cc": f"{api.url}/expired.png"}
    fills = [[{"type": "IMAGE", "imageRef": key, "scaleMode": "FILL"}] for key in urls]
    photos = [node("RECTANGLE", "Photo", 50 * at, 0, 40, 20, fills=fill) for at, fill in enumerate(fills)]
    api.routes[FILE] = answer(reply([frame("Home", 200, 100, photos)]))
    api.routes[f"{FILE}/images"] = answer({"error": False, "status": 200, "meta": {"images": urls}})
    api.routes["/a.png"] = (200, {}, halves("red", "blue"))
    (scene,) = read(LINK)
    assert [pixel(scene, x, 5) for x in (5, 55, 105)] == ["#ff0000", "#cccccc", "#cccccc"]
    assert ["x-figma-token" in seen.headers for seen in reads(api)] == [True, True, False, False]


def test_a_redirect_is_not_sent_the_token(api, server):
    elsewhere = server({"/file": answer(reply([HOME]))})
    api.routes[FILE] = (302, {"Location": f"{elsewhere.url}/file"}, "")
    read(LINK)
    assert "x-figma-token" not in elsewhere.seen[0].headers


def test_a_rate_limit_and_a_server_error_are_waited_out(api):
    api.routes[FILE] = in_turn(answer({}, 429, **{"Retry-After": "0"}), answer({}, 500), answer(reply([HOME])))
    assert wording(read(LINK)[0]) == ["Hello"]


def test_a_long_rate_limit_is_reported_and_not_waited_for(api):
    api.routes[FILE] = answer({}, 429, **{"Retry-After": "360000"})
    with pytest.raises(SystemFailure, match=r"rate limit.*100 hours.*\.fig"):
        read(LINK)
    assert len(reads(api)) == 1


def test_an_api_that_keeps_failing_is_not_the_users_fault(api):
    api.routes[FILE] = answer({}, 503, **{"Retry-After": "0"})
    with pytest.raises(SystemFailure, match="status 503"):
        read(LINK)
    assert len(reads(api)) == 4


@pytest.mark.parametrize(("status", "said"), [(403, "refused FIGMA_TOKEN"), (404, "has no file"), (400, "one frame")])
def test_a_refusal_names_its_cause_and_not_the_token(api, status, said):
    api.routes[FILE] = answer({"status": status, "err": "No"}, status)
    with pytest.raises(InputError, match=said) as caught:
        read(LINK)
    assert "figd_secret" not in str(caught.value)
    assert len(reads(api)) == 1


def test_without_a_token_nothing_is_sent(api, monkeypatch):
    monkeypatch.delenv("FIGMA_TOKEN")
    with pytest.raises(InputError, match="needs FIGMA_TOKEN"):
        read(LINK)
    assert api.seen == []
