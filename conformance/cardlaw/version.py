"""The kit's version. The build reads it from here."""

VERSION = "0.2.0"
