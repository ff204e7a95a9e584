"""TOML as people type it: with curly quotes, or none, and with spaces in keys."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from rookhouse.errors import RulesError
from rookhouse.rules.tidy import squashed
from rookhouse.text import quoted

_TOKEN = re.compile(
    r"""
    (?P<comment> \#[^\n]* )
  | (?<!\\)  # Or each escaped quote of an unclosed string would start the search again.
    (?P<string> "{3}(?:\\.|[^\\]){0,5000}?"{3,5} | '{3}.{0,5000}?'{3,5}
              | "(?:\\[^\n]|[^"\\\n]){0,5000}" | '[^'\n]{0,5000}' )
  | (?<!\\)
    (?P<curly> ["'\u2018\u2019\u201c\u201d\u201e\u00ab] [^\n]{0,1100}?
               ["'\u2018\u2019\u201c\u201d\u00bb] (?=[^\S\n]*(?:[,\]}=\#\n]|\Z)) )
  | (?P<bare> [^\s=,\[\]{}\#"] (?:[^\n=,\[\]{}\#"]*[^\s=,\[\]{}\#"])? )
  | (?P<space> [^\S\n] )
    """,
    re.VERBOSE | re.DOTALL,
)
# Not 1.000, which may mean a thousand: as text it is refused.
_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9_]{0,14})(?:\.[0-9]{1,2})?")
# A dotted key costs tomllib the square of its length. No rules that work have this many dots.
_MOST_DOTS = 1500
_KEY_ENDS = re.compile(r"[^\S\n]*=")


def parse(text: str) -> dict[str, Any]:
    """The table that a rule file holds. Raises `RulesError`, with the line, if it is unreadable."""
    strict = _TOKEN.sub(_strict, text)
    if strict.count(".") > _MOST_DOTS:
        dots = [line.count(".") for line in strict.split("\n")]
        raise RulesError(
            f"Line {dots.index(max(dots)) + 1} has too many dots: outside comments, a file may "
            f"have {_MOST_DOTS:,}"
        )
    try:
        return tomllib.loads(strict)
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"at line (\d+)", str(error))
        number = min(int(place[1]), len(lines)) if place else len(lines)
        line = lines[number - 1].strip()
        raise RulesError(f"Line {number}: {quoted(line)} {_fault(str(error), line)}") from None
    except RecursionError:
        # A newer Python says this of a long dotted name too.
        raise RulesError("The file's brackets or dotted names are nested too deeply") from None


def line_of(text: str, error: RulesError) -> int | None:
    """The line that an error is about: that of the word that it quotes, or else of its option."""
    words = list(_words(text))
    option = squashed(error.option)
    starts = [at for at, (word, is_key, _) in enumerate(words) if is_key and word == option]
    if not starts:
        return None
    if "twice" in str(error) and len(starts) > 1:
        return words[starts[1]][2]
    culprit = re.search(r'not "([^"]+)"', str(error)) or re.search(r'"([^"]+)"', str(error))
    if culprit and "make" not in str(error).lower():
        later = (line for word, _, line in words[starts[0] :] if word == squashed(culprit[1]))
        return next(later, words[starts[0]][2])
    return words[starts[0]][2]


def _words(text: str) -> Iterator[tuple[str, bool, int]]:
    """Each key and value, whether it is a key, and its line."""
    for token in _TOKEN.finditer(text):
        if token.lastgroup not in ("comment", "space"):
            before = text[text.rfind("\n", 0, token.start()) + 1 : token.start()]
            is_key = bool(_KEY_ENDS.match(text, token.end())) or before.strip() in ("[", "[[")
            word = token[0].partition(".")[0] if is_key else token[0]
            yield squashed(word), is_key, text.count("\n", 0, token.start()) + 1


def _strict(token: re.Match[str]) -> str:
    word = token[0]
    if token.lastgroup == "space":
        return " "
    if token.lastgroup == "comment":
        return ""
    if token.lastgroup == "curly":
        return json.dumps(word[1:-1], ensure_ascii=False)
    if token.lastgroup == "string" or ("." in word and _KEY_ENDS.match(token.string, token.end())):
        return word
    number = re.sub("^[\u2212\u2013]", "-", word)
    if _NUMBER.fullmatch(number) or word in ("true", "false"):
        return number
    return json.dumps(word, ensure_ascii=False)


def _fault(reason: str, line: str) -> str:
    if re.search("overwrite|twice|Duplicate|mutate|redefine", reason):
        return "sets something a second time: take one out"
    if re.search(r"=\s*-?\d+,\d+\s*$", line):
        return "has a comma in a number: write 1000, or 10.5"
    if "Unclosed" in reason:
        return "needs a comma or a closing bracket, here or on the line before"
    if "\\" in line:
        return "has a backslash: write it twice"
    if line.count('"') % 2:
        return "opens a quote and does not close it"
    return 'cannot be read: write each option like target = 500 or hold = "never"'
