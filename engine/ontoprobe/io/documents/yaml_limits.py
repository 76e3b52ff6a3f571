"""Measures YAML as its aliases would expand it, before anything is built."""

from dataclasses import dataclass

import yaml

from ontoprobe.errors import InputError, Source

MAX_LENGTH = 30_000_000  # characters of a file
MAX_DEPTH = 30
MAX_VALUES = 2_000_000
MAX_VALUE_LENGTH = 100_000
MAX_ALIASED = 1_000_000  # characters that all aliases together may stand for


@dataclass(slots=True)
class _Extent:
    anchor: str | None
    length: int = 1  # an empty value counts too
    height: int = 0


def check_extent(text: str, file: str) -> None:
    """Ahead of libyaml's composer, which recurses with no limit."""
    enclosing, anchored = [_Extent(None)], dict[str | None, _Extent]()
    n_values = n_aliased = 0

    def refusal(cause: str, remedy: str) -> InputError:
        return InputError(
            cause, remedy, Source(file, event.start_mark.line + 1 if event.start_mark else None)
        )

    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.ScalarEvent):
            value = anchored[event.anchor] = _Extent(event.anchor, 1 + len(event.value))
            if len(event.value) > MAX_VALUE_LENGTH:
                raise refusal(f"A value has over {MAX_VALUE_LENGTH:,} characters.", "Shorten it.")
        elif isinstance(event, yaml.CollectionStartEvent):
            enclosing.append(_Extent(event.anchor, height=1))
            if len(enclosing) > MAX_DEPTH + 1:
                raise refusal(f"The file is over {MAX_DEPTH} levels deep.", "Nest less.")
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            value = enclosing.pop()
            anchored[value.anchor] = value
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                cause = f"*{event.anchor} names no value that ends above it."
                raise refusal(cause, "Put aliases after their value, and quote text that starts with *.")
            value = anchored[event.anchor]
            n_aliased += value.length
            if n_aliased > MAX_ALIASED or len(enclosing) + value.height > MAX_DEPTH + 1:
                cause = f"Its aliases stand for over {MAX_ALIASED:,} characters or {MAX_DEPTH} levels."
                raise refusal(cause, "Use fewer aliases.")
        else:
            continue
        enclosing[-1].length += value.length
        enclosing[-1].height = max(enclosing[-1].height, value.height + 1)
        if (n_values := n_values + 1) > MAX_VALUES:
            raise refusal(f"The file has over {MAX_VALUES:,} keys and values.", "Keep only what you need.")
