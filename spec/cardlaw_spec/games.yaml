# The games, in the order in which they are checked and shown.
# `python tools/derive.py` adds each new game's folder, and keeps this order.
- flanga
- batang
