"""Writes the icons that the reader matches against, and their licences, into src/trueup/vision/pictures/.

Its argument is a `node_modules` folder with the packages in `SETS`. Only icons that interfaces often use are
kept, as every rare one is one more chance of a wrong name.
"""

import json
import re
import sys
from pathlib import Path

OUT = Path(__file__).resolve().parents[1] / "src/trueup/vision/pictures"
SETS = {
    "lucide-static": ("Lucide", ["icons/{}.svg"]),
    "heroicons": ("Heroicons", ["24/outline/{}.svg", "24/solid/{}.svg"]),
    "bootstrap-icons": ("Bootstrap Icons", ["icons/{}.svg", "icons/{}-fill.svg"]),
    "@material-design-icons/svg": ("Material Icons", ["filled/{}.svg", "outlined/{}.svg"]),
}
NAMES = """
search magnifying-glass | menu bars-3 | x x-mark x-lg close | check check-lg check2 done | plus plus-lg add
chevron-down expand-more | chevron-up expand-less | chevron-left | chevron-right | caret-down arrow-drop-down
caret-up arrow-drop-up | chevrons-up-down chevron-up-down unfold-more | arrow-left arrow-back
arrow-right arrow-forward | arrow-up arrow-upward | arrow-down arrow-downward | arrow-up-right
ellipsis ellipsis-horizontal three-dots more-horiz | ellipsis-vertical three-dots-vertical more-vert
circle-plus plus-circle add-circle | circle-minus minus-circle dash-circle remove-circle | circle-x x-circle cancel
circle-check check-circle | square-check check-square check-box | circle-alert exclamation-circle error
warning triangle-alert exclamation-triangle | info information-circle info-circle
help circle-question-mark question-mark-circle question-circle | home house house-door | user person
users people group | account circle-user user-circle person-circle account-circle | settings cog-6-tooth gear
bell notifications | mail envelope | phone telephone call
message message-square message-circle chat chat-bubble chat-bubble-left chat-left | send paper-airplane
calendar calendar-days calendar-today calendar-month | clock schedule | map-pin geo-alt place
globe globe-alt language | heart favorite | star star-border | bookmark | share share-2 | link link-45deg
external-link arrow-top-right-on-square box-arrow-up-right open-in-new | download arrow-down-tray file-download
upload arrow-up-tray file-upload | cloud | cloud-upload cloud-arrow-up | trash trash-2 delete
edit pencil square-pen pencil-square | copy content-copy | filter funnel list-filter filter-list
sliders sliders-horizontal adjustments-horizontal tune | grid layout-grid squares-2x2 grid-view
list list-bullet list-ul | eye visibility | eye-off eye-slash visibility-off | lock lock-closed | key
shield shield-check | log-out box-arrow-right logout | log-in login | cart shopping-cart cart3 | bag shopping-bag
credit-card | tag | briefcase work | building building-office | folder | file document file-earmark insert-drive-file
file-text document-text file-earmark-text description | image photo | camera photo-camera
video video-camera camera-video videocam | mic microphone | play play-arrow | pause
volume volume-2 speaker-wave volume-up | refresh refresh-cw arrow-path arrow-clockwise | sun light-mode
moon dark-mode | thumbs-up hand-thumb-up hand-thumbs-up thumb-up | paperclip paper-clip attach-file | printer print
bolt zap lightning | chart chart-column chart-bar bar-chart | trending-up arrow-trending-up | code code-bracket
monitor computer-desktop | smartphone device-phone-mobile | facebook | twitter twitter-x | instagram | linkedin
youtube | github | pinterest | google | dribbble | discord | tiktok | whatsapp
"""
"""Each group is the name that a node gets, and then what the sets also call that icon."""


def entry(name: str, set_name: str, svg: str) -> dict[str, str | float]:
    head, body = re.fullmatch(r".*?<svg(.*?)>(.*)</svg>\s*", svg, re.DOTALL).groups()
    body = re.sub(r'\s(class|stroke-line\w+)="[^"]*"', "", " ".join(body.split())).replace("> <", "><")
    stroke = re.search(r'stroke-width="([\d.]+)"', head)
    return {
        "name": name,
        "source": set_name,
        "size": float(re.search(r'viewBox="0 0 (\d+)', head)[1]),
        "stroke": float(stroke[1]) if stroke else 0,
        "body": body.replace(" />", "/>"),
    }


def main(modules: Path) -> None:
    icons, licences = {}, []
    for package, (set_name, patterns) in SETS.items():
        version = json.loads((modules / package / "package.json").read_text("utf-8"))["version"]
        licences.append(f"{set_name} {version}\n\n{(modules / package / 'LICENSE').read_text('utf-8').strip()}\n")
        for group in map(str.split, re.split(r"[|\n]", NAMES.strip())):
            spellings = dict.fromkeys(one for name in group for one in (name, name.replace("-", "_")))
            for path in (modules / package / pattern.format(name) for name in spellings for pattern in patterns):
                if (
                    path.is_file()
                    and "currentColor" not in (icon := entry(group[0], set_name, path.read_text()))["body"]
                ):
                    icons.setdefault(icon["body"], icon)
    (OUT / "icons.jsonl").write_text("".join(json.dumps(icon) + "\n" for icon in icons.values()), "utf-8")
    (OUT / "icons-LICENSE.txt").write_text("\n\n".join(licences), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
