"""The scripts of the table judge, by their paths in the book."""


def scripts() -> dict[str, str]:
    return {}
