"""Cuts the book type down to the Latin letters for the phones' page. Needs `pip install "fonttools[woff]"`."""

import subprocess
import sys
from pathlib import Path

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
CUTS = {"Regular": "book", "Bold": "book-bold", "Italic": "book-italic"}
LETTERS = "20-7e,a0-17f,218-21b,2010-2027,2212"

if __name__ == "__main__":
    for cut, name in CUTS.items():
        source, made = RESOURCES / f"fonts/EBGaramond-{cut}.ttf", RESOURCES / f"phones/{name}.woff2"
        options = [f"--unicodes={LETTERS}", "--flavor=woff2", "--no-hinting", "--name-IDs=*", f"--output-file={made}"]
        subprocess.run([sys.executable, "-m", "fontTools.subset", source, *options], check=True)
