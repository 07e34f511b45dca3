"""The specification of Flanga and Batang, as data. README.md maps the folder."""
