"""The `cgt` command."""

import signal
import sys

from cgt import _native


def main() -> None:
    """Run the command on this process's arguments, and exit."""
    # The command has its own handling of Ctrl-C, unless that is ignored.
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    _native.command(sys.argv[1:])


if __name__ == "__main__":
    main()
