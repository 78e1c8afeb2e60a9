"""Packs the extension for VS Code, with the locked packages that it loads and their licences."""

from __future__ import annotations

import argparse
import json
import re
import sys
import zipfile
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

ROOT = Path(__file__).resolve().parents[2]
EXTENSION = ROOT / "editors/vscode"
CODE = re.compile(r".*\.[cm]?js|package\.json")
NOTICE = re.compile(r"(licen[cs]e|thirdpartynotices)(\.md|\.txt)?", re.IGNORECASE)

MANIFEST = """<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="{name}" Version="{version}" Publisher="{publisher}"/>
    <DisplayName>{displayName}</DisplayName>
    <Description xml:space="preserve">{description}</Description>
    <Properties>
      <Property Id="Microsoft.VisualStudio.Code.Engine" Value="{engine}"/>
    </Properties>
    <License>extension/LICENSE.txt</License>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json"/>
  </Assets>
</PackageManifest>
"""
CONTENT_TYPES = """<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">{}</Types>
"""


def library_files() -> list[Path]:
    files = []
    lock = json.loads((EXTENSION / "package-lock.json").read_bytes())
    for name, locked in lock["packages"].items():
        if not name or locked.get("dev"):
            continue
        folder = EXTENSION / name
        notices = [file for file in folder.iterdir() if NOTICE.fullmatch(file.name)]
        if not notices:
            sys.exit(f"package: {folder} has no licence file")
        files += notices + [file for file in folder.rglob("*") if CODE.fullmatch(file.name)]
    return files


def manifest(package: dict[str, Any]) -> str:
    fields = {**package, "engine": package["engines"]["vscode"]}
    return MANIFEST.format_map({key: escape(str(value)) for key, value in fields.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the folder to write qbank-VERSION.vsix to")
    output = parser.parse_args().output

    package = json.loads((EXTENSION / "package.json").read_bytes())
    cmake = (ROOT / "CMakeLists.txt").read_text("utf-8")
    package["version"] = re.findall(r"^project\(qbank VERSION ([0-9.]+)", cmake, re.MULTILINE)[0]

    files = {
        f"extension/{file.relative_to(EXTENSION).as_posix()}": file.read_bytes()
        for file in [EXTENSION / "README.md", *EXTENSION.glob("src/*.js"), *library_files()]
    }
    files["extension/package.json"] = json.dumps(package, indent=2).encode()
    files["extension/LICENSE.txt"] = (ROOT / "LICENSE").read_bytes()
    files["extension.vsixmanifest"] = manifest(package).encode()
    files["[Content_Types].xml"] = CONTENT_TYPES.format("".join(
        f'<Default Extension="{suffix}" ContentType="text/plain"/>'
        for suffix in sorted({Path(name).suffix for name in files} - {""}))).encode()

    output.mkdir(parents=True, exist_ok=True)
    partial = output / ".partial.vsix"
    with zipfile.ZipFile(partial, "w") as vsix:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            vsix.writestr(entry, content, zipfile.ZIP_DEFLATED)
    partial.replace(output / f"qbank-{package['version']}.vsix")


if __name__ == "__main__":
    main()
