"""New base apps from a model, on subjects drawn from seeded pools. They face the same gates as any other."""

import re
import shutil
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random

from pydantic import BaseModel

from trueup.authoring.generate.base_apps import APP_FILE, SHIPPED, App, load_app
from trueup.authoring.generate.drafts import Rejected, render_instruction
from trueup.authoring.generate.survey import Survey
from trueup.authoring.generate.trees import read_tree, write_tree
from trueup.core.errors import InputError, SystemFailure
from trueup.models.client import Client
from trueup.models.errors import NoAnswer
from trueup.storage.files import write_whole

INDUSTRIES = (
    *("veterinary care", "rail travel", "community theatre", "solar installation", "language schools", "craft brewing"),
    *("legal aid", "cycle repair", "public libraries", "freight shipping", "wedding planning", "climbing gyms"),
    *("home insurance", "amateur astronomy", "food banks", "record shops", "dental practice", "allotment gardening"),
    *("co-working", "marine research", "childcare", "furniture rental", "podcast production", "city parking"),
)
PAGE_TYPES = (
    *("booking form in steps", "catalogue with filters", "dashboard with a paged table", "price calculator"),
    *("planning board", "schedule with favourites", "comparison of plans", "inbox with a reading pane"),
    *("directory with search", "quiz with a result", "order tracker", "settings with validation"),
)
TONES = (
    *("calm and clinical", "playful and rounded", "dark and technical", "editorial and bookish", "bold and sporty"),
    *("luxurious and spare", "earthy and handmade", "civic and plain-spoken", "retro and cheerful", "cool and precise"),
)
_TRIES = 3
_LEAST_STATEMENTS = 2
_ALLOWED = re.compile(r"app\.yaml|index\.html|src(/[\w-][\w.-]{0,60}){1,4}\.([jt]sx?|css|json|svg)")


class WrittenFile(BaseModel):
    path: str
    content: str


class WrittenApp(BaseModel):
    files: list[WrittenFile]


async def invent_apps(
    client: Client,
    count: int,
    seed: int,
    out: Path,
    survey: Callable[[App], Awaitable[Survey]],
    say: Callable[[str], None],
) -> list[App]:
    """Have a model write apps, and keep those that pass in `out`, for `--from`.

    Replies are cached, so a seed repeats.
    """
    random = Random(f"{seed} subjects")
    example = {name: content.decode() for name, content in read_tree(SHIPPED / "shop").items()}
    instructions = render_instruction("invent", example=example)
    pools = [random.sample(pool, len(pool)) for pool in (INDUSTRIES, PAGE_TYPES, TONES)]
    apps, problem = [], ""
    for number in range(count):
        industry, page_type, tone = (pool[number % len(pool)] for pool in pools)
        name = f"{industry.replace(' ', '-')}-{seed}-{number + 1}".replace("--", "-n")
        parts = [f"Industry: {industry}\nPage type: {page_type}\nTone: {tone}\nVariation: {seed}.{number}"]
        for attempt in range(1, _TRIES + 1):
            say(f"Writing {name}: {page_type}, {tone} (try {attempt})")
            reply = None
            try:
                reply = await client.ask(WrittenApp, instructions, parts)
                apps.append(await _admitted(reply, out / name, survey))
                break
            except (Rejected, NoAnswer) as why:
                say(problem := f"{name} is refused: {why}")
                earlier = [f"Your last try:\n{reply.model_dump_json()}"] if reply else []
                parts = [parts[0], *earlier, f"Try {attempt} was refused: {why}\nGive all the files again, mended."]
    if not apps:
        raise SystemFailure(
            f"{client.name} wrote no app that passes the gates. Use a stronger one, or none.\n{problem}"
        )
    return apps


async def _admitted(reply: WrittenApp, folder: Path, survey: Callable[[App], Awaitable[Survey]]) -> App:
    files = {file.path.removeprefix("./"): file.content.encode(errors="replace") for file in reply.files}
    for name in (name for name in files if not _ALLOWED.fullmatch(name)):
        raise Rejected(f"{name[:80]!r} is not {APP_FILE}, index.html or a source file under src/")
    for name in (name for name in files if any(other.startswith(f"{name}/") for other in files)):
        raise Rejected(f"{name} is both a file and a folder")
    with tempfile.TemporaryDirectory(prefix="trueup-") as scratch:
        write_tree(files, draft := Path(scratch) / folder.name)
        try:
            app = load_app(draft)
            found = await survey(app)
        except InputError as error:
            raise Rejected(str(error).replace(f"{draft}/", "").replace(str(draft), "the app")) from None
    lost = [f"{id}: {why}" for id, why in found.dropped.items()]
    if 2 * len(found.journeys) < len(app.spec.journeys) or not app.spec.brief:
        raise Rejected("; ".join(["it needs a brief, and most of its journeys must pass", *lost]))
    if sum(id.startswith("design-") for id in found.sound) < _LEAST_STATEMENTS:
        raise Rejected("; ".join([f"it needs {_LEAST_STATEMENTS} design statements that only it meets", *lost]))
    shutil.rmtree(folder, ignore_errors=True)
    write_tree({name: content for name, content in files.items() if name != APP_FILE}, folder)
    write_whole(folder / APP_FILE, files[APP_FILE])
    return app
