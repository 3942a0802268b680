"""Prepares HTML for the site."""

import html
import re

from catalogues import Messages
from errors import SourceError


def minify_html(source: str) -> str:
    """Drops comments, bar the two that the assembler fills, and any line break beside a tag."""
    source = re.sub(r"<!--(?! (?:head|scripts) -->).*?-->", "", source, flags=re.DOTALL)
    source = re.sub(r"(?<=>)\s*\n\s*(?=<)|\s*\n\s*(?=/?>)", "", source)
    return re.sub(r"[ \t\n]+", " ", source).replace(" />", "/>").strip()


def fill_words(markup: str, messages: Messages) -> str:
    """Words each empty `data-text` element, and gives each `data-label` element its aria-label."""

    def sentence(key: str) -> str:
        message = messages.get(key)
        if not isinstance(message, str):
            raise SourceError(f"the markup asks for {key}, which is not a sentence of the English catalogue")
        return message

    markup = re.sub(
        r'\sdata-text="([^"]+)"[^<>]*>(?=</)', lambda tag: tag[0] + html.escape(sentence(tag[1]), quote=False), markup
    )
    return re.sub(r'\sdata-label="([^"]+)"', lambda at: f'{at[0]} aria-label="{html.escape(sentence(at[1]))}"', markup)


def fill_slot(markup: str, name: str, content: str) -> str:
    slot = f"<!-- {name} -->"
    if markup.count(slot) != 1:
        raise SourceError(f"web/index.html needs exactly one {slot}")
    return markup.replace(slot, content)
