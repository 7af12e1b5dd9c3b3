"""Copy Preact and its hooks from npm into the page, with their types and licence.

python -m scripts.vendor_preact
"""

import re
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

VERSION = "10.29.8"
VENDOR = Path(__file__).parents[1] / "src" / "battleship" / "web" / "vendor" / "preact"

_FILES = {
    "LICENSE": "LICENSE",
    "dist/preact.module.js": "preact.js",
    "hooks/dist/hooks.module.js": "hooks.js",
    "src/index.d.ts": "preact.d.ts",
    "src/dom.d.ts": "dom.d.ts",
    "src/jsx.d.ts": "jsx.d.ts",
    "hooks/src/index.d.ts": "hooks.d.ts",
}


def for_browsers(source: str) -> str:
    """A browser finds modules by path, and would ask for the source maps that are left out."""
    source = re.sub(r"""(from ?)(["'])(preact|\./index)\2""", r"\1\2./preact.js\2", source)
    return re.sub(r"//# sourceMappingURL=.*\n?", "", source)


def main() -> None:
    VENDOR.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", f"preact@{VERSION}"], cwd=folder, check=True)
        with tarfile.open(Path(folder, f"preact-{VERSION}.tgz")) as package:
            package.extractall(folder, filter="data")
        for source, name in _FILES.items():
            text = Path(folder, "package", source).read_text(encoding="utf-8")
            (VENDOR / name).write_text(for_browsers(text), encoding="utf-8")


if __name__ == "__main__":
    main()
