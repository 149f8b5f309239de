"""What macOS is told about Guardian.app, and the disk image that it comes in."""

import platform
import shutil
import subprocess
import sys
import time
from pathlib import Path

from minimums import MACOS, dotted

from guardian import __version__

IDENTIFIER = "guardian-devils.Guardian"
CAMPAIGN_TYPE = "guardian-devils.campaign"
PROCESSORS = {"arm64": "apple-silicon", "x86_64": "intel"}
TRIES = 5
INFO_PLIST = {
    "CFBundleIdentifier": IDENTIFIER,
    "CFBundleShortVersionString": __version__,
    "CFBundleVersion": __version__,
    "LSMinimumSystemVersion": dotted(MACOS),
    "LSApplicationCategoryType": "public.app-category.entertainment",
    "NSPrincipalClass": "NSApplication",
    # Shown by macOS 15 and later. Guardian announces nothing by Bonjour, so it lists no NSBonjourServices.
    "NSLocalNetworkUsageDescription": "Your players' phones join the table over this network when you invite them.",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Guardian campaign",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [CAMPAIGN_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": CAMPAIGN_TYPE,
            "UTTypeDescription": "Guardian campaign",
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {
                "public.filename-extension": ["guardian"],
                "public.mime-type": ["application/x-guardian-campaign"],
            },
        }
    ],
}


def disk_image(app: Path, scratch: Path, output: Path) -> Path:
    """It holds the app, beside a link to drag it onto."""
    contents = scratch / "disk-image"
    shutil.rmtree(contents, ignore_errors=True)
    contents.mkdir(parents=True)
    subprocess.check_call(["ditto", app, contents / app.name])  # some signatures are kept in extended attributes
    (contents / "Applications").symlink_to("/Applications")
    image = output / f"guardian-{__version__}-{PROCESSORS[platform.machine()]}.dmg"
    create = ["hdiutil", "create", "-ov", "-volname", "Guardian", "-fs", "HFS+", "-format", "UDZO"]
    # It often fails with "Resource busy" while macOS scans the new files.
    for _ in range(TRIES):
        if not subprocess.call([*create, "-srcfolder", str(contents), str(image)]):
            return image
        time.sleep(10)
    sys.exit("The app is built, but hdiutil could not make its disk image.")
