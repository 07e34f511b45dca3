# The games, each with a folder of its name, in the order in which they are checked and shown.
- flanga
- batang
