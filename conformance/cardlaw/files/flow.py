"""Writing any value as one line of YAML. All the YAML that the kit writes is made of such lines."""

import sys
from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    """A YAML dumper that writes no aliases, and no text over several lines."""

    def ignore_aliases(self, data: Any) -> bool:
        """Return True, so that a repeated value is written out in full."""
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        """Return the node for a scalar, in double quotes if nothing else keeps it on one line."""
        text = value.encode("utf-8", "backslashreplace").decode()  # YAML has no half characters.
        return super().represent_scalar(tag, text, None if text.isprintable() else '"')


def as_yaml(value: object) -> str:
    """Return a value as one line of YAML, with quotes only where they are needed."""
    dumped = yaml.dump(
        value,
        Dumper=_Dumper,
        default_flow_style=True,
        sort_keys=False,
        width=sys.maxsize,
        allow_unicode=True,
    )
    return dumped.partition("\n")[0]
