"""Where a text may be cut: between graphemes, and outside markup. Imported on first use."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

# In each pattern a `tag` takes no keystroke, and any other match takes one.
_QUOTED = r""" "[^"]*+" | '[^']*+' """
DIALECTS = {
    "plain": r"(?!)",
    "textual": rf"""
        (?P<tag> \[ [^\[\]=]*+ (?: = (?: {_QUOTED} | \[ [^\[\]]*+ \] | [^\[\]] )*+ )? \] ) | \\ \[
        | \[ [^\]=]*+ = (?s: .* )  # Textual shows an unfinished tag, but fails on half of a quote.
    """,
    "kivy": r"""
        (?P<tag> \[ (?P<closing> / )? (?P<name>
            [bius] | su[bp] | size | color | ref | anchor | text_language
            | font (?: _family | _context | _features )?
        ) (?: = [^\]\n]*+ )? \] ) | & (?: amp | bl | br ) ;
    """,
    "html": rf"""(?is)
        (?P<tag> <!-- .*? -->
            | < (?P<unseen> head | style | script | title ) \b .*? </ (?P=unseen) >
            | < (?P<closing> / )? (?P<name> [a-z!][\w-]*+ ) (?: = \s*+ (?: {_QUOTED} ) | [^<>] )*+ >
        ) | & \#? \w++ ;
    """,
    # A part of a formula cannot be drawn, so all of it comes at once.
    "mathtext": r"(?s) \\ \$ | \$ (?: \\. | [^$\\] )*+ \$",
    "ansi": r"(?P<tag> \x1b (?: \[ [0-?]*+ [ -/]*+ [@-~] | \] [^\a\x1b]*+ (?: \a | \x1b \\ ) ) )",
    # What gives a dialect away, where the host is not known.
    "sign of ansi": r"\x1b [\[\]]",
    "sign of textual": r"\[ / [\w\ \#$@-]*+ \] | \[ @? [a-z_]++ = [^\]]*+ \]",
    "sign of html": r"""(?i)
        < /? (?: [abipsu] | h[1-6] | big | body | [bh]r | center | code | div | em | font | html
            | img | li | [ou]l | pre | qt | small | span | strong | su[bp] | table | tt
        ) (?: \s [^<>]*+ )? /? >
    """,
}


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(DIALECTS[name], re.VERBOSE)


def _dialect(markup: str | None, text: str) -> str:
    if markup == "qt":  # Its labels guess, by the first line.
        line = text.lstrip().partition("\n")[0]
        return "html" if "&lt;" in line or _pattern("sign of html").search(line) else "plain"
    if markup is not None:
        return markup
    if "[" in text or "<" in text:
        for dialect in ("ansi", "textual", "html"):
            if _pattern(f"sign of {dialect}").search(text):
                return dialect
    return "plain"


def _grapheme_ends(text: str, start: int, end: int) -> Iterator[int]:
    run = text[start:end]
    graphemes: Iterable[str] = run
    # Nothing below the combining marks joins up, but for CR LF.
    if "\r" in run or max(run, default="") >= "\u0300":
        from wcwidth import iter_graphemes

        graphemes = iter_graphemes(run)
    for grapheme in graphemes:
        start += len(grapheme)
        yield start


class Script:
    """A text, and the length that it has after each keystroke."""

    def __init__(self, markup: str | None, text: str) -> None:
        self.text = text
        self.cuts = array("L", [0])
        dialect = _dialect(markup, text)
        tags = []
        done = 0
        for match in () if dialect == "plain" else _pattern(dialect).finditer(text):
            self.cuts.extend(_grapheme_ends(text, done, match.start()))
            done = match.end()
            if match.lastgroup == "tag":
                tags.append(match)
            else:
                self.cuts.append(done)
        self.cuts.extend(_grapheme_ends(text, done, len(text)))
        self.size = len(self.cuts) - 1
        # Textual closes tags by itself, and a holder that is not known may show them as they are.
        closes = markup is not None and dialect in ("kivy", "html")
        self.pairs = _pairs(tags) if closes else []
        # Before its first tag, Qt would take the text for plain, and show "&amp;" as it is.
        self.looks_plain_to = tags[0].start() if tags and markup == "qt" else 0

    def first(self, strokes: int) -> str:
        """The text after so many keystrokes, with the tags that are open by then closed."""
        if strokes == self.size:
            return self.text
        cut = self.cuts[strokes]
        shown = self.text[:cut]
        if 0 < cut <= self.looks_plain_to:
            return shown + "<span></span>"
        for opened, closed, tag in self.pairs:
            if opened < cut <= closed:
                shown += tag
        return shown


def _pairs(tags: Sequence[re.Match[str]]) -> list[tuple[int, int, str]]:
    """Where each tag opens and closes, and its closing tag, in the order of closing."""
    pairs = []
    starts: dict[str, list[int]] = {}
    for tag in tags:
        opened = starts.setdefault((tag["name"] or "").lower(), [])
        if not tag["closing"]:
            opened.append(tag.start())
        elif opened:
            pairs.append((opened.pop(), tag.start(), tag[0]))
    return pairs


@lru_cache(maxsize=4096)
def plan(markup: str | None, a: str, b: str) -> tuple[int, int, int, Script, Script]:
    """All the keystrokes from `a` to `b`, those that delete, the graphemes that stay, and both."""
    old, new = Script(markup, a), Script(markup, b)
    shared = 0
    for index in range(min(old.size, new.size)):
        start = old.cuts[index]
        if a[start : old.cuts[index + 1]] != b[start : new.cuts[index + 1]]:
            break
        shared += 1
    return old.size + new.size - 2 * shared, old.size - shared, shared, old, new
