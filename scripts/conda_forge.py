"""Install a package from conda-forge into a folder, on a machine that has no conda."""

import asyncio
import os
from pathlib import Path
import sys

from rattler import VirtualPackage, install, solve


async def main(package: str, folder: Path) -> None:
    """Keep the downloaded archives beside the folder, where the project's other downloads are."""
    records = await solve(["conda-forge"], [package], virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=folder, cache_dir=folder.parent / "conda")
    # Rattler's threads now and then crash a Python that shuts down in the ordinary way.
    os._exit(0)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], Path(sys.argv[2])))
