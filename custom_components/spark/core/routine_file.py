"""Routines as a YAML file."""

from collections.abc import Hashable, Iterable
from functools import partial
import re
from typing import Any, override

import yaml

from .routine import Routine, plain
from .routine_format import MOST_ROUTINES, NO_WORDS, Words, as_data, read_each, read_routine, within
from .typed import MistypedError, Path

LONGEST_FILE = 500_000
DEEPEST = 10
MOST_ALIASES = 200


class _Loader(yaml.CBaseLoader):
    """Keeps every value as text, so that 7:30 is not 450 and "no" is not false."""

    @override
    def construct_scalar(self, node: Any) -> Any:
        nothing = not node.style and node.value in {"~", "null", "Null", "NULL"}
        return "" if nothing else node.value

    @override
    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Hashable, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise _at(MistypedError("twice", key.value), key.start_mark)
            seen.add(key.value)
        return mapping


def write_file(routines: Iterable[Routine]) -> str:
    """A file that `read_file` reads back."""
    data = {"routines": as_data(tuple(routines), brief=True)}
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=100)


def read_file(text: str, words: Words = NO_WORDS) -> tuple[Routine, ...]:
    """The routines of a file, which holds one, a list, or a list under `routines`."""
    if len(text) > LONGEST_FILE:
        raise MistypedError("too_long", most=LONGEST_FILE)
    # Text copied from a web page or a chat brings these along.
    text = re.sub(r"(?m)^```\w*", "", text.replace("\N{NO-BREAK SPACE}", " "))
    try:
        _check_size(text)
        nodes = list(yaml.compose_all(text, _Loader))
        routines = tuple(routine for node in nodes for routine in _read_document(node, words))
    except yaml.MarkedYAMLError as error:
        raise _at(MistypedError("not_yaml", error.problem), error.problem_mark) from error
    except yaml.reader.ReaderError as error:
        mistake = MistypedError("not_yaml", error.reason)
        mistake.line = text.encode()[: error.position].count(b"\n") + 1
        raise mistake from error
    except UnicodeError as error:
        raise MistypedError("not_text") from error
    if not routines:
        raise MistypedError("missing", key="routines")
    names = [plain(routine.name) for routine in routines]
    for routine, name in zip(routines, names, strict=True):
        if names.count(name) > 1:
            raise MistypedError("twice", routine.name)
    return routines


def _check_size(text: str) -> None:
    """Refuse what would take long to build, before building it."""
    depth = aliases = documents = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        documents += isinstance(event, yaml.DocumentStartEvent)
        if depth > DEEPEST or aliases > MOST_ALIASES or documents > MOST_ROUTINES:
            raise _at(MistypedError("too_tangled"), event.start_mark)


def _read_document(node: yaml.Node, words: Words) -> tuple[Routine, ...]:
    data = _Loader("").construct_document(node)
    read = partial(read_routine, words=words)
    try:
        if isinstance(data, dict) and [plain(key) for key in data] == ["routines"]:
            [(key, listed)] = data.items()
            with within(key):
                return read_each(listed, read, MOST_ROUTINES)
        return read_each(data or [], read, MOST_ROUTINES)
    except MistypedError as mistake:
        _at(mistake, _node_at(node, mistake.path).start_mark)
        raise


def _node_at(node: yaml.Node, path: Path) -> yaml.Node:
    """The key or the list entry that a path ends at."""
    found = node
    for place in path:
        if isinstance(place, int):
            found = node = node.value[place]
        else:
            found, node = next(pair for pair in node.value if pair[0].value == place)
    return found


def _at(mistake: MistypedError, mark: Any) -> MistypedError:
    mistake.line = mark.line + 1 if mark else None
    return mistake
