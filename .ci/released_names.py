"""Fail if a public name or signature of a release is gone. Values may change."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import griffe

ROOT = Path(__file__).resolve().parents[1]
RELEASES = ("60334bd",)


def load(folder: Path) -> griffe.Object | griffe.Alias:
    return griffe.load("game", search_paths=[folder], try_relative_path=False, resolve_aliases=True)


def broken_since(release: str) -> list[str]:
    with TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, release, "game"], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        return [
            breakage.explain(griffe.ExplanationStyle.ONE_LINE)
            for breakage in griffe.find_breaking_changes(load(Path(folder)), load(ROOT))
            if breakage.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
        ]


def main() -> int:
    broken = [line for release in RELEASES for line in broken_since(release)]
    print("\n".join(broken) or "Every released name and signature is still there.")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
