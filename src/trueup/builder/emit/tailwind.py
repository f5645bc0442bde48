"""HTML with Tailwind's utility classes.

`tailwind.css` is the source. `styles.css` is written here too, so that the page shows before any npm install.
"""

from textwrap import indent

from trueup.builder.emit.class_names import Rules
from trueup.builder.emit.html import static_files
from trueup.builder.emit.site import Site, template
from trueup.builder.emit.stylesheet import class_rules, dark_rules, rule, token_rules
from trueup.builder.emit.utilities import Utilities

_OWN_VARIANTS = {"open": "data-open"}


def emit(site: Site) -> dict[str, bytes]:
    utilities = Utilities(site.tokens)
    rules: Rules = {}
    for element in (element for page in site.pages for element in page.body.walk()):
        element.classes = []
        for variant, style in element.styles():
            prefix = "".join(f"{_OWN_VARIANTS.get(part, part)}:" for part in variant.split(":") if part)
            for utility in utilities.of(style, element.role):
                element.classes.append(prefix + utility)
                rules[prefix + utility] = {variant: utilities.rules[utility]}
    base = f"@layer base {{\n{indent(template('base.css'), '  ')}}}\n"
    compiled = "\n".join((site.font_rules() + token_rules(site), base, class_rules(site, rules)))
    source = "\n".join(
        (
            template("tailwind-head.css.txt"),
            *(f"@custom-variant {name} (@media {query});" for name, query in site.media.items() if name != "dark"),
            "",
            site.font_rules() + rule("@theme static", {"--spacing": "0.25rem", **site.tokens}) + dark_rules(site),
            base,
            *(rule(f"@utility {name}", style) for name, style in utilities.custom.items()),
        )
    )
    own = {"styles.css": compiled, "tailwind.css": source, "package.json": template("tailwind-package.json.txt")}
    return static_files(site, own)
