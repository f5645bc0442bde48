"""HTML with Tailwind's utility classes.

`tailwind.css` is the source. `styles.css` is written here too, so that the page shows before any npm install.
"""

from trueup.builder.emit.html import static_files
from trueup.builder.emit.site import Site, template
from trueup.builder.emit.tailwind.classes import UtilityClasses


def emit(site: Site) -> dict[str, bytes]:
    classes = UtilityClasses(site)
    source = "/* The source of styles.css: run `npm install && npm run build`. */\n" + classes.source("./*.html")
    package = template("tailwind-package.json.txt")
    return static_files(site, {"styles.css": classes.compiled(), "tailwind.css": source, "package.json": package})
