"""Opens workbooks in LibreOffice Calc, types into them, and saves them.

Standard input is a JSON list of {"open": FILE, "type": [[ID, COLUMN, TEXT]...], "save": [FILE...]}.
An ID that no row has starts a new row. With "sort": COLUMN, the rows are sorted by that, backwards.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import uno

FILTERS = {
    ".xlsx": {"FilterName": "Calc MS Excel 2007 XML"},
    # Commas, double quotes and UTF-8, as the dialog offers.
    ".csv": {"FilterName": "Text - txt - csv (StarCalc)", "FilterOptions": "44,34,76"},
}


def struct(kind: str) -> Any:
    return uno.createUnoStruct("com.sun.star." + kind)


def properties(**values: Any) -> tuple[Any, ...]:
    made = tuple(struct("beans.PropertyValue") for _ in values)
    for one, (name, value) in zip(made, values.items()):
        one.Name, one.Value = name, value
    return made


def connect(office: "subprocess.Popen[bytes]", address: str) -> Any:
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
    while office.poll() is None:
        try:
            remote = resolver.resolve(f"uno:{address}StarOffice.ServiceManager")
            return remote.createInstance("com.sun.star.frame.Desktop")
        except uno.getClass("com.sun.star.connection.NoConnectException"):
            time.sleep(0.1)
    sys.exit("LibreOffice did not start")


def sort_backwards(table: Any, column: int) -> None:
    field = struct("table.TableSortField")
    field.Field, field.IsAscending = column, False
    fields = uno.Any("[]com.sun.star.table.TableSortField", (field,))
    table.sort(properties(SortFields=fields, ContainsHeader=True))


def review(desktop: Any, job: dict[str, Any]) -> None:
    source = Path(job["open"]).resolve()
    book = desktop.loadComponentFromURL(source.as_uri(), "_blank", 0,
                                        properties(Hidden=True, **FILTERS[source.suffix]))
    sheet = book.Sheets.getByIndex(0)
    table = sheet.createCursor()
    table.gotoEndOfUsedArea(True)
    rows = table.getDataArray()
    ids = [row[0] for row in rows]
    for row_id, column, text in job.get("type", []):
        if row_id not in ids:
            ids.append(row_id)
        # Unlike String, this makes a date or a formula of the text, if typing it would.
        sheet.getCellByPosition(rows[0].index(column), ids.index(row_id)).FormulaLocal = text
    if "sort" in job:
        sort_backwards(table, rows[0].index(job["sort"]))
    for path in map(Path, job["save"]):
        book.storeToURL(path.resolve().as_uri(), properties(**FILTERS[path.suffix]))
    book.close(True)


def main() -> None:
    address = f"pipe,name=qbank-{os.getpid()};urp;"
    with tempfile.TemporaryDirectory() as profile, subprocess.Popen(
            ["soffice", "--headless", "--norestore", f"--accept={address}",
             f"-env:UserInstallation={Path(profile).as_uri()}"]) as office:
        desktop = connect(office, address)
        try:
            for job in json.load(sys.stdin):
                review(desktop, job)
        finally:
            desktop.terminate()


if __name__ == "__main__":
    main()
