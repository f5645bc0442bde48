"""What Scenes of design files say beyond their pixels: frames, prototypes, tokens and sketches."""
# ruff: noqa: E501 - the designs are written as markup.

from dataclasses import replace

from support.building import files_of, seen, use

from trueup.core.color import Color
from trueup.core.geometry import Viewport
from trueup.core.scene import Interaction, Kind, Node, Origin

BAR = "<div style='background:#123;color:#fff;padding:20px 40px;display:flex;gap:30px'><p>Home</p><p>Fleet</p><p>Crew</p></div>"
BUTTON = "<p style='background:#0a5;color:#fff;padding:8px 16px;width:fit-content;margin-top:20px'>Join us</p>"


def edited(scene, origin, change):
    return replace(scene, origin=origin, root=replace(scene.root, children=tuple(map(change, scene.root.children))))


def frames():
    def link(node):
        if node.text and node.text.content in ("Fleet", "Crew"):
            to = {"Fleet": Interaction("navigate", "Our fleet"), "Crew": Interaction("url", "javascript:alert(1)")}
            return replace(node, interactions=(to[node.text.content],))
        if node.fill == Color(0, 170, 85):
            hover = Interaction("hover", variant=Node(Kind.SURFACE, node.box, fill=Color(200, 0, 0)))
            return replace(node, interactions=(Interaction("overlay", "Sign up"), hover))
        return node

    home = seen(f"{BAR}<div style='padding:40px'><h1>Sail away with friends tomorrow</h1>{BUTTON}</div>", name="Home")
    fleet = seen(f"{BAR}<h1 style='padding:40px'>Twelve wooden boats for hire</h1>", name="Our fleet")
    overlay = seen("<h2 style='padding:24px'>Leave your name</h2>", Viewport(320, 200), name="Sign up")
    return [
        replace(edited(one, Origin.FILE, link), tokens={"Brand/Sea green": "#00aa55"}) for one in (home, fleet, overlay)
    ]


def test_frames_become_linked_pages_with_overlays_hover_looks_and_the_files_token_names():
    scenes = frames()
    files = files_of(*scenes)

    async def steps(page):
        button = page.get_by_role("button", name="Join us")
        await button.hover()
        color = await button.evaluate("button => getComputedStyle(button).backgroundColor")
        await button.click()
        opened = await page.get_by_text("Leave your name").is_visible()
        await page.keyboard.press("Escape")
        await page.get_by_role("link", name="Fleet").click()
        await page.wait_for_url("**/our-fleet.html")
        return color, opened, await page.locator("h1").inner_text()

    assert use(files, steps) == ("rgb(200, 0, 0)", True, "Twelve wooden boats for hire")
    assert sorted(name for name in files if name.endswith(".html")) == ["index.html", "our-fleet.html"]
    assert b"javascript:" not in files["index.html"]
    assert b"var(--color-brand-sea-green)" in files["styles.css"]
    react = files_of(*scenes, stack="react")
    assert b"<Header" in react["src/HomePage.tsx"] and b"<Header" in react["src/OurFleetPage.tsx"]
