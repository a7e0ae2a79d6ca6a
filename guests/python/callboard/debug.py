"""Runs a Python scenario outside the sandbox, where a debugger can stop it. The run is that of `callboard run`."""

import argparse
import contextlib
import json
import pdb
import sys

from ._errors import CommandError
from ._runner import run
from .errors import ScenarioFailed


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m callboard.debug", description=__doc__)
    parser.add_argument("file", help="the scenario")
    parser.add_argument("--level", help="a built-in level's name, or a file")
    parser.add_argument("--seed", type=int, help="decides everything random")
    parser.add_argument("--params", type=json.loads, metavar="JSON", help="what `main` gets")
    parser.add_argument("--test", metavar="NAME", help="run this test in place of `main`")
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="of world time")
    parser.add_argument("--connect", dest="address", metavar="ADDR", help="run on this server")
    parser.add_argument("--godot", metavar="PATH", help="run on this Godot 4 game")
    parser.add_argument("--window", action="store_true", help="show that game")
    parser.add_argument("--json", action="store_true", help="print the whole run report")
    parser.add_argument("--pdb", action="store_true", help="open the debugger where the scenario fails")
    options = vars(parser.parse_args())
    whole, post_mortem = options.pop("json"), options.pop("pdb")
    try:
        # Standard output is for the report alone, if that is wanted.
        with contextlib.redirect_stdout(sys.stderr if whole else sys.stdout):
            report = run(**options)
    except ScenarioFailed as failure:
        print(failure.message, failure.data.get("stack", ""), sep="\n", file=sys.stderr)
        if whole:
            print(json.dumps(failure.data))
        if post_mortem and failure.__cause__:
            pdb.post_mortem(failure.__cause__.__traceback__)
        return 1
    except (CommandError, SyntaxError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(json.dumps(report if whole else report["result"]))
    print(f"passed in {report['frames']} frames, with state hash {report['stateHash']}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
