"""`python -m systole train.py ARGS`: runs a TPU script, unedited, on emulated cores."""

import argparse
import os
import runpy
import sys
from dataclasses import asdict

from ._errors import SystoleError
from ._install import install
from ._options import Options, add_flags


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m systole", description="Runs a TPU script on emulated cores."
    )
    add_flags(parser)
    parser.add_argument("-m", action="store_true", help="the script is a module, as in python -m")
    parser.add_argument("script", nargs=argparse.PARSER, help="the script, and its arguments")
    flags = parser.parse_args()
    sys.argv = flags.script
    script = sys.argv[0]
    if not flags.m and not os.path.exists(script):
        parser.error(f"there is no file '{script}'")
    try:
        install(**asdict(Options.from_flags(flags)))
    except SystoleError as error:
        parser.error(str(error))
    if flags.m:
        runpy.run_module(script, run_name="__main__", alter_sys=True)
    else:
        # As `python train.py` does. `python -m` has put the working directory there, unless -P.
        replaced = 0 if getattr(sys.flags, "safe_path", False) else 1
        sys.path[:replaced] = [os.path.dirname(os.path.realpath(script))]
        runpy.run_path(script, run_name="__main__")


if __name__ == "__main__":
    main()
