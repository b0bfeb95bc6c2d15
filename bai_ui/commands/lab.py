"""The `bai-lab` command."""

import argparse
from pathlib import Path

from streamlit.web import cli

from bai_core.algorithms.files import register_file
from bai_core.console import print_any_text


def main() -> None:
    """Start the app, passing every argument but --algorithm on to `streamlit run`."""
    print_any_text()
    parser = argparse.ArgumentParser(
        prog="bai-lab",
        allow_abbrev=False,
        epilog="Any other flag, such as --server.port, goes to `streamlit run`.",
    )
    parser.add_argument(
        "--algorithm",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="a Python file that defines ALGORITHM; may be given more than once",
    )
    options, flags = parser.parse_known_args()
    try:
        for path in options.algorithm:
            register_file(path)  # the app runs in this process
    except ValueError as error:
        parser.exit(1, f"bai-lab: {error}\n")
    package = Path(__file__).parents[1]
    # A wheel carries the app in site/. An editable install uses the checkout's.
    home = package / "site" if (package / "site").is_dir() else package.parent
    cli.main(["run", str(home / "app.py"), *flags], prog_name="streamlit")


if __name__ == "__main__":
    main()
