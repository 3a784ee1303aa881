"""Answer the grader's requests. They come as pickles, and each reply is one line of JSON."""

import json
import os
import pickle
import sys

from .script import Script


def serve() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", encoding="ascii")
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nothing, stream)
    del sys.path[0]
    script = Script()
    while requests.peek(1):
        method, arguments = pickle.load(requests)
        replies.write(f"{json.dumps(getattr(script, method)(**arguments))}\n")
        replies.flush()
    os._exit(0)


serve()
