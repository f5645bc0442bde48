"""The words and icons that tell what a part is. Shape alone decides in the languages that are not here."""

import re

ASKS = re.compile(
    r"(?i)\b(search|e-?mail|(user ?)?name|pass?word|enter|type|write|phone|address|your|message|select|choose|keywords?"
    r"|comment|subject|dd|mm|yy(yy)?)\b|\w@\w|^e\.g\.|(…|\.\.\.)$|^[•*●]{4}|请|搜索|поиск|введите|검색|検索"
)
"""What a placeholder or a field's label says."""
HINT = re.compile(r"(?i)^(enter|type|your?|search|write|e\.g|dd|mm|yy(yy)?)\b|example|(…|\.\.\.)$")
"""What is a placeholder however dark it is set."""
ACTS = re.compile(
    r"(?i)^\W*(add|apply|back|book|browse|buy|cancel|choose|clear|close|confirm|contact|continue|create|delete"
    r"|discover|download|edit|explore|follow|for?got|get|go|join|learn|load|log ?(in|out)|more|next"
    r"|open|order|pay|play|prev(ious)?|read|register|remove|reply|request|reset|save|search|see|select|send"
    r"|share|shop|show|sign ?(in|up|out)|start|submit|subscribe|try|update|upgrade|upload|view|visit|watch)\b"
)
"""How a button's label begins."""
LEADS_ON = re.compile(
    r"(?i)((see|view|show|read|learn|load|explore|browse|find out) (all|more|details?)( \w+)?|see how( \w+){0,3}"
    r"|for?got( your)? password|log ?(in|out)|sign ?(in|up|out)|register|(go )?back( to( \w+){1,2})?|clear( all)?)\W*"
)
"""The whole label of a link that needs no colour or box to be known."""
SMALL_PRINT = re.compile(r"(?i)©|copyright|rights reserved|powered by")
LEGAL = re.compile(r"(?i)privacy|terms")
PRICE = re.compile(r"[$€£¥]\s?\d[\d,.]*|\d[\d,.]*\s?[$€£¥]")
INPUT_TYPES = {
    "password": r"pass?word|密码|^[•*●]{4}",
    "email": r"e-?mail|\w@\w|邮箱",
    "search": r"search|keyword|搜索",
    "tel": r"phone|\btel\b|mobile",
    "url": r"website|\burl\b|https?:",
}

DROP_ICONS = ("chevron-down", "caret-down", "chevrons-up-down")
ONWARD_ICONS = ("arrow-right", "chevron-right", "arrow-up-right", "external-link")
ACTION_ICONS = {
    "x": "Close",
    "menu": "Menu",
    "ellipsis": "More",
    "ellipsis-vertical": "More",
    "chevron-left": "Previous",
    "chevron-right": "Next",
    "arrow-left": "Previous",
    "arrow-right": "Next",
    "plus": "Add",
    "minus": "Remove",
    "trash": "Delete",
    "bell": "Notifications",
    "heart": "Like",
    "bookmark": "Save",
    **{name: name.capitalize() for name in ("edit", "copy", "share", "download", "filter", "refresh", "play", "pause")},
    **{name: name.capitalize() for name in ("search", "settings", "cart", "send")},
}
"""Icons that are a button wherever they stand alone, each with the button's name."""
NETWORKS = {
    **{name: name.capitalize() for name in ("facebook", "twitter", "instagram", "pinterest", "dribbble", "discord")},
    **{name.lower(): name for name in ("LinkedIn", "YouTube", "GitHub", "TikTok", "WhatsApp", "Google")},
}
GLYPHS = {
    "x": "x",
    "×": "x",
    "q": "search",
    "f": "facebook",
    "in": "linkedin",
    "<": "chevron-left",
    "‹": "chevron-left",
}
GLYPHS |= {">": "chevron-right", "›": "chevron-right", "→": "arrow-right", "←": "arrow-left", "+": "plus", "−": "minus"}
GLYPHS |= {"...": "ellipsis", "…": "ellipsis", "v": "chevron-down"}
"""Icons that are often set or read as letters."""
