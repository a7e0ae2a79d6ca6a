"""`python -m callboard` is the `callboard` program, for when its folder is not on `PATH`."""

import os
import sys

from .client._server import find_binary

if __name__ == "__main__":
    binary = find_binary()
    os.execv(binary, [binary, *sys.argv[1:]])
