"""A correct engine that is slow to say hello."""

import time

import cardlaw


def answer(request):
    if request["op"] == "hello":
        time.sleep(0.5)
    return cardlaw.reference_engine(request)
