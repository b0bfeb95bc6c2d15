"""The `bai-lab` command."""

import sys
from pathlib import Path

from streamlit.web import cli


def main() -> None:
    """Start the app, passing every argument on to `streamlit run`."""
    package = Path(__file__).parent
    # A wheel carries the app in site/. An editable install uses the checkout's.
    home = package / "site" if (package / "site").is_dir() else package.parent
    cli.main(["run", str(home / "app.py"), *sys.argv[1:]], prog_name="streamlit")
