"""The files with which a served book can be installed on a phone, and then read offline."""

import hashlib
import json
from collections.abc import Mapping

from cardlaw.reports import pages

_MANIFEST = {
    "name": "cardlaw rulebook",
    "short_name": "cardlaw",
    "start_url": "index.html",
    "display": "standalone",
    "background_color": "#faf7f0",
    "theme_color": "#175c45",
    "icons": [{"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"}],
}


def with_offline_files(book: Mapping[str, str]) -> dict[str, str]:
    """Return a book's files, by path, together with its manifest and the worker that stores them.

    The worker has a digest of them all, so a browser stores the book afresh once it has changed.
    """
    files = {
        **book,
        "manifest.json": json.dumps(_MANIFEST, indent=2),
        "icon.svg": pages.asset("rulebook/book/templates/icon.svg"),
        "offline.js": pages.asset("rulebook/book/templates/offline.js"),
    }
    digest = hashlib.sha256(json.dumps(files).encode()).hexdigest()
    worker = pages.render("rulebook/book/templates/worker.js", paths=list(files), digest=digest)
    return files | {"worker.js": worker}
