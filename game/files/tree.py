"""YAML as a tree of text with line numbers.

Nothing is converted here, so YAML's own guesses (010 is 8, NO is false) never apply, and no tag
can build an object. The tree is built from the parser's events, so limits stop it at once.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from game.files import limits
from game.files.problems import BadFile
from game.files.words import printable, quoted

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
_ODD_BLANKS = re.compile("[\u00a0\u2000-\u200a\u202f\u3000\u2028\u2029\x85\x0c]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\u00ad]")
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_FENCE = re.compile(r"```\w*")  # left by copying from a chat or a web page
_HINTS = (
    (re.compile(r"^ *\t"), "indent with spaces, not tabs"),
    (re.compile(r": +[-*&!%@`]"), "put a value that starts with a sign in quotes"),
    (re.compile(r"^[^{\[]*\w: .*: "), "put a value that holds a colon in quotes"),
    (re.compile(r"^[ -]*\w+:\S"), "put a space after the colon"),
    (re.compile(r"^[ -]*\w+ *="), "write 'key: value'"),
)


@dataclass(slots=True)
class Node:
    shape: Literal["text", "list", "map"]
    line: int
    text: str = ""
    quoted: bool = False
    children: list["Node"] = field(default_factory=list)  # a map's keys and values alternate
    size: int = 1  # with aliases written out
    depth: int = 0

    @property
    def blank(self) -> bool:
        nothing = self.text.lower() in ("", "~", "null")
        return self.shape == "text" and not self.quoted and nothing


def parse_tree(text: str, file: str) -> Node:
    lines = [_tidied(line) for line in _INVISIBLE.sub("", _ODD_BLANKS.sub(" ", text)).split("\n")]
    text = "\n".join(lines)
    if stray := _NOT_TEXT.search(text):
        cause = f"this is not plain text: it holds the control character U+{ord(stray[0]):04X}"
        raise BadFile.at(file, text.count("\n", 0, stray.start()) + 1, cause)
    try:
        documents = [node for node in _build(yaml.parse(text, _LOADER), file) if not node.blank]
    except yaml.MarkedYAMLError as error:
        raise _bad_yaml(error, lines, file) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise BadFile.at(file, 1, f"bad YAML: {printable(str(error))}") from None
    if not documents:
        raise BadFile.at(file, 1, "the file is empty")
    if len(documents) > 1:
        raise BadFile.at(file, documents[1].line, "a second document starts here: keep one a file")
    return documents[0]


def _tidied(line: str) -> str:
    """Tabs are blanks, except in the indentation of a line that says something."""
    body = line.strip(" \t")
    if not body or _FENCE.fullmatch(body):
        return ""
    if "\t" not in line:
        return line.rstrip(" ")
    indent = line[: len(line) - len(line.lstrip(" \t"))]
    return (indent.expandtabs() if body[0] == "#" else indent) + body.replace("\t", " ")


def _build(events: Iterator[Any], file: str) -> list[Node]:
    documents = Node("list", 1)
    open_nodes: list[tuple[Node, str | None]] = [(documents, None)]
    anchors: dict[str, Node] = {}
    aliases = values = 0
    for event in events:
        line = event.start_mark.line + 1
        if getattr(event, "tag", None) not in _PLAIN_TAGS:
            cause = f"the tag {quoted(event.tag)} is not allowed; put text with a '!' in quotes"
            raise BadFile.at(file, line, cause)
        if isinstance(event, yaml.ScalarEvent):
            node, anchor = Node("text", line, event.value, bool(event.style)), event.anchor
            values += 1
        elif isinstance(event, yaml.CollectionStartEvent):
            is_map = isinstance(event, yaml.MappingStartEvent)
            open_nodes.append((Node("map" if is_map else "list", line, depth=1), event.anchor))
            _hold(len(open_nodes) - 1, limits.NESTING, "levels of nesting", file, line)
            values += 1
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            node, anchor = open_nodes.pop()
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                cause = f"the alias {quoted(f'*{event.anchor}')} names nothing finished above it"
                raise BadFile.at(file, line, cause)
            node, anchor = anchors[event.anchor], None
            aliases, values = aliases + 1, values + node.size
            _hold(aliases, limits.ALIASES, "aliases", file, line)
            _hold(len(open_nodes) - 1 + node.depth, limits.NESTING, "levels of nesting", file, line)
        else:
            continue
        _hold(values, limits.VALUES, "values, with aliases written out", file, line)
        if anchor:
            anchors[anchor] = node
        parent = open_nodes[-1][0]
        parent.children.append(node)
        parent.size += node.size
        parent.depth = max(parent.depth, node.depth + 1)
    return documents.children


def _hold(count: int, limit: int, what: str, file: str, line: int) -> None:
    if count > limit:
        raise BadFile.at(file, line, f"too many {what}: the limit is {limit:,}")


def _bad_yaml(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> BadFile:
    last = max((number for number, line in enumerate(lines, 1) if line), default=1)
    found, began = (
        min(mark.line + 1, last) if mark else 0 for mark in (error.problem_mark, error.context_mark)
    )
    line, cause, context = found or 1, f"bad YAML: {error.problem}", error.context or ""
    if "nesting depth" in cause:  # libyaml reads ahead, and may meet its own limit first
        _hold(limits.NESTING + 1, limits.NESTING, "levels of nesting", file, line)
    if "simple key" in context:
        line = began
    elif "flow" in context or "quoted scalar" in context:
        line, cause = began, f"{cause}; check the brackets, commas and quotes from here on"
    elif "block" in context or "mapping values" in cause:
        cause += "; check the indentation and colons"
    for number in (found, line):
        for pattern, hint in _HINTS:
            if pattern.search(lines[number - 1]):
                return BadFile.at(file, number or 1, f"bad YAML: {error.problem}; {hint}")
    return BadFile.at(file, line, cause)
