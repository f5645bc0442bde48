"""What modern pages are made of survives sealing, and no secret of their storage does."""

import json

import pytest
from support.cli import trueup
from support.server import Server

from trueup.browser.loop import pool, run
from trueup.browser.seal.credentials import Credentials
from trueup.browser.settle import settle
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import Viewport
from trueup.metrics.pixel_diff import pixel_diff

SECRETS = ("t0kenInStorage77x", "nestedrefreshsecret", "c00kieSeenByScript9", "httpOnlyCookie4411", "unreadEntryWords")
SPRITE = """<svg xmlns="http://www.w3.org/2000/svg"><style>.a { fill: url(#fade) }</style>
<linearGradient id="fade"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
<path id="part" d="M0 0h9v9z"/><symbol id="sun" viewBox="0 0 9 9"><use href="#part" class="a"/></symbol></svg>"""
PAGE = """<!doctype html><title>Parts</title>
<style>body { margin: 0; font: 14px Inter } svg { width: 40px; height: 40px }
iframe { width: 200px; height: 110px } x-card:not(:defined) { display: none } dialog::backdrop { background: #00f3 }
dialog { margin: auto 0 0 } [popover] { margin: auto 0 0 auto }</style>
<h1 id=sun>Parts</h1><p id=hello>Logged out</p><x-card><b slot=s>Slotted</b></x-card><p id=manual><i>By hand</i></p>
<div><template shadowrootmode=closed><u>Declared</u></template></div>
<svg><use href="/sprite.svg#sun"/></svg><canvas id=c width=40 height=40></canvas>
<input id=text><input id=tick type=checkbox><input id=mixed type=checkbox><textarea id=area></textarea>
<select id=pick><option>One<option>Two</select><pre id=pane style="height: 20px; overflow: hidden">1\n2\n3\n4</pre>
<iframe src="/frame"></iframe><iframe src="OTHER/frame" sandbox></iframe><iframe src="/sprite.svg"></iframe>
<dialog id=modal>Modal</dialog><div id=tip popover>Tip</div>
<script>
const sheet = (css) => { const one = new CSSStyleSheet(); one.replaceSync(css); return [one] };
document.adoptedStyleSheets = sheet("h1 { background: teal }");
document.styleSheets[0].insertRule("p { color: crimson }");
customElements.define("x-card", class extends HTMLElement { connectedCallback() {
  const root = this.attachShadow({mode: "closed"});
  root.innerHTML = "<span></span><div>Last <slot name=s></slot></div>";
  root.adoptedStyleSheets = sheet("span:first-child { background: gold } div:last-child { background: pink }");
  root.firstChild.attachShadow({mode: "open"}).innerHTML = 'In <svg height=20><use href="/sprite.svg#sun"/></svg>';
}});
const root = manual.attachShadow({mode: "open", slotAssignment: "manual"});
root.innerHTML = "<slot></slot> then <slot></slot>";
root.lastChild.assign(manual.firstChild);
c.getContext("2d").fillRect(5, 5, 20, 30);
text.value = "Typed"; tick.checked = mixed.indeterminate = true; area.value = "A <b>"; pick.value = "Two";
pane.scrollTop = 30;
modal.showModal(); tip.showPopover();
const user = JSON.parse(localStorage.getItem(["app", "user"].join(":")));
if (user?.token && ["visitor=", "theme=dark", "lang=cy"].every((one) => document.cookie.includes(one))) {
  hello.textContent = `Hello ${user.name}`;
}
</script>"""
ROUTES = {
    "/frame": '<!doctype html><link rel=stylesheet href="/frame.css"><p>Framed</p><iframe srcdoc="Deep"></iframe>',
    "/frame.css": (200, {"Content-Type": "text/css"}, "body { background: lime }"),
    "/sprite.svg": (200, {"Content-Type": "image/svg+xml"}, SPRITE),
}


def storage_state(server):
    user = {"name": "Ada", "token": SECRETS[0], "inner": json.dumps({"refresh_token": SECRETS[1]})}
    entries = [{"name": "app:user", "value": json.dumps(user)}, {"name": "other-app", "value": SECRETS[4]}]
    cookies = [("visitor", SECRETS[2], False), ("theme", "dark", False), ("hello", SECRETS[3], True)]
    return {
        "cookies": [
            {"name": name, "value": value, "httpOnly": guarded, "domain": "127.0.0.1", "path": "/"}
            for name, value, guarded in cookies
        ],
        "origins": [{"origin": f"http://{server.host}", "localStorage": entries}],
    }


def shot(source):
    async def work(tab):
        await tab.load()
        await settle(tab)
        return await tab.shoot()

    return run(pool().visit(source, Setup(Viewport(800, 560)), work))


@pytest.mark.slow
def test_the_snapshot_alone_shows_all_that_the_live_page_did(tmp_path):
    other = Server(ROUTES)
    page = PAGE.replace("OTHER", f"http://{other.host}")
    server = Server({**ROUTES, "/": (200, {"Set-Cookie": "lang=cy"}, page)})
    (tmp_path / "state.json").write_text(json.dumps(storage_state(server)))
    (tmp_path / "script.yaml").write_text("format: 1\ninteractions: []")
    options = ("--storage-state", tmp_path / "state.json", "--allow-host", other.host, "--viewport", "800x560")
    result = trueup(
        "seal", server.url, "--out", tmp_path / "task", "--script", tmp_path / "script.yaml", *options, "--json"
    )
    server.close()
    other.close()
    assert result.status == 0, result.err
    solution = tmp_path / "task/solution"
    snapshot = (solution / "index.html").read_bytes()
    assert (result.json["status"], result.json["findings"], b">Hello Ada<" in snapshot) == ("sealed", [], True)
    assert pixel_diff(shot(PageSource.locate(solution)), shot(PageSource.in_memory({"index.html": snapshot}))) == 0
    everything = b"".join(file.read_bytes() for file in (tmp_path / "task").rglob("*") if file.is_file())
    assert [secret for secret in SECRETS if secret.encode() in everything] == []


@pytest.mark.slow
def test_a_page_whose_replay_fails_its_own_task_is_refused(server, tmp_path):
    page = "<h1>Tide tables</h1><p id=p></p><script>p.textContent = URL.createObjectURL(new Blob()).slice(-36)</script>"
    result = trueup("seal", server({"/": page}).url, "--out", tmp_path / "task", "--viewport", "480x240")
    assert result.status == 2 and "its own replay scores" in result.err and "accessibility-tree" in result.err
    assert not (tmp_path / "task").exists()


@pytest.mark.parametrize(
    ("name", "value", "kept"),
    [
        ("theme", "midnight", "midnight"),
        ("isAuthenticated", "true", "true"),
        ("password", "abc", "redacted"),
        (
            "k",
            '{"seen":"2025-03-14T10:00:00Z","v":["9f8a7c6b5d4e"]}',
            '{"seen":"2025-03-14T10:00:00Z","v":["redacted-1"]}',
        ),
        ("auth", '{"author":"Ada Byron","jwt":"letters.only.here"}', '{"author":"Ada Byron","jwt":"redacted-1"}'),
        ("note", "use Zk91xQ7Zk91xQ7Zk91x today", "use redacted-1 today"),
    ],
)
def test_stored_values_keep_their_shape_and_lose_their_secrets(name, value, kept):
    assert Credentials().stored(name, value) == kept


def test_only_a_cookie_that_is_a_plain_setting_keeps_its_value():
    cookies = {"lang": "en-GB", "logged_in": "1", "sid": "abc", "who": "ada@example.com", "n": "4815162342"}
    assert [Credentials().cookie(*one) for one in cookies.items()] == ["en-GB", "1", *["redacted"] * 3]
