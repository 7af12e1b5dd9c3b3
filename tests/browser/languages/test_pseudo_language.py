"""In a language that is all accents and as long as German, no English shows and nothing is cut."""

import re

import pytest

from battleship.text import languages
from tests.browser.devices import SMALL_PHONE
from tests.browser.languages.walk import PARTS, TYPED, Reader

# `Intl` knows no pseudo-language, and would answer in English.
INTL_IN_GREEK = """for (const name of ["ListFormat", "DateTimeFormat", "RelativeTimeFormat"]) {
    Intl[name] = new Proxy(Intl[name], {construct: (Made, [, options]) => new Made("el", options)});
}
Date.prototype.toLocaleDateString = function (_, options) {
    return new Intl.DateTimeFormat("el", options).format(this);
};"""
NOTATION = r"(admiral|mine|decoy) [A-Z]\d"
AS_THEY_ARE = re.compile(rf"(?i:\b({'|'.join(map(re.escape, TYPED))})(?!\w))|{NOTATION}|http\S+")


def faults(screen):
    texts = [*screen.shown, *screen.spoken]
    english = [text for text in texts if re.search("[A-Za-z]{2}", AS_THEY_ARE.sub("", text))]
    return {f"English: {text}" for text in english} | {f"Cut: {text}" for text in screen.clipped}


@pytest.fixture
def reader(visit, server):
    """Its `found` has each fault, with the first screen that showed it."""
    page = visit(f"?lang={languages.PSEUDO}", SMALL_PHONE)
    page.add_init_script(INTL_IN_GREEK)
    page.evaluate(f"() => {{ {INTL_IN_GREEK} }}")

    def look(screen):
        reader.found = dict.fromkeys(faults(screen), screen.name) | reader.found

    reader = Reader(page, server, languages.load(languages.PSEUDO), look)
    reader.found = {}
    return reader


@pytest.mark.parametrize("part", PARTS)
def test_every_screen_is_translated_and_fits_a_small_phone(reader, part):
    part(reader)
    assert not reader.found, "\n".join(f"{screen}: {each}" for each, screen in reader.found.items())


def test_english_and_clipping_are_noticed(reader):
    reader.page.locator(".tools").evaluate("""tools => {
        const [first, second, third] = tools.querySelectorAll("strong");
        first.textContent = "Left in";
        first.title = "Only spoken";
        second.textContent = "ééé ".repeat(50);
        second.style.cssText = "height: 1lh; overflow: hidden";
        third.textContent = "óóó ".repeat(50);
        third.style.cssText = "width: 5em; white-space: nowrap; overflow: hidden";
    }""")
    reader.see("spoilt", ".tools")
    assert {fault[:16] for fault in reader.found} == {
        "English: Left in",
        "English: Only sp",
        "Cut: ééé ééé ééé",
        "Cut: óóó óóó óóó",
    }
