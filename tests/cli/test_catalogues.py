"""Every language says everything, with the same placeholders as English."""

import json
import re
import unittest
from pathlib import Path

MESSAGES = Path(__file__).resolve().parents[2] / "web/messages"


def read(language: str) -> dict[str, str | dict[str, str]]:
    files = sorted((MESSAGES / language).glob("*.json"))
    return {key: message for file in files for key, message in json.loads(file.read_text(encoding="utf-8")).items()}


def placeholders(sentence: str) -> set[str]:
    """A capital asks only for a capital, which languages need in different places."""
    return {name[0].lower() + name[1:] for name in re.findall(r"\{(\w+)\}", sentence)}


class Catalogues(unittest.TestCase):
    def test_the_five_languages_are_there(self) -> None:
        self.assertLessEqual({"de", "en", "es", "fr", "pt"}, {folder.name for folder in MESSAGES.iterdir()})

    def test_each_has_every_key_and_placeholder(self) -> None:
        english = read("en")
        for folder in MESSAGES.iterdir():
            messages = read(folder.name)
            with self.subTest(folder.name):
                self.assertEqual(messages.keys(), english.keys())
            for key in messages.keys() & english.keys():
                with self.subTest(f"{folder.name} {key}"):
                    self.check(messages[key], english[key])

    def check(self, message: str | dict[str, str], english: str | dict[str, str]) -> None:
        wanted = placeholders(english if isinstance(english, str) else english["other"])
        if isinstance(message, str):
            self.assertTrue(message.strip())
            self.assertEqual(placeholders(message), wanted)
            return
        self.assertTrue(isinstance(english, dict) or "count" in wanted, "plural forms need a count")
        self.assertEqual(placeholders(message["other"]), wanted)
        for form, sentence in message.items():
            # "One square" need not spell out its count, nor the list that it stands for.
            allowed = wanted | (placeholders(english.get(form, "")) if isinstance(english, dict) else set())
            self.assertLessEqual(placeholders(sentence), allowed)
