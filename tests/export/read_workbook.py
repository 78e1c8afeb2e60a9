"""Prints what openpyxl finds in a workbook, as JSON."""

import json
import sys
from typing import Any

import openpyxl

book = openpyxl.load_workbook(sys.argv[1])
sheet = book.active


def drop_down(validation: Any) -> dict[str, Any]:
    (title, cells), = book.defined_names[validation.formula1].destinations
    return {"choices": [row[0].value for row in book[title][cells]],
            "warns": bool(validation.showErrorMessage),
            "rows": [[area.min_row, area.max_row] for area in validation.sqref.ranges]}


body = [cell for row in sheet.iter_rows(min_row=2) for cell in row]
columns = {cell.value: sheet.column_dimensions[cell.column_letter] for cell in sheet[1]}
json.dump({
    "sheets": {one.title: one.sheet_state for one in book},
    "rows": [["" if cell is None else cell for cell in row] for row in sheet.values],
    "last_rows": {one.title: list(one.values)[-1] for one in book},
    "types": sorted({cell.data_type + cell.number_format for cell in body
                     if cell.value is not None}),
    "empty_formats": sorted({cell.number_format for cell in body if cell.value is None}
                            | {column.number_format for column in columns.values()}),
    "unwrapped": sorted({sheet.cell(1, cell.column).value for cell in body
                         if not cell.alignment.wrap_text}),
    "hidden": sorted(name for name, column in columns.items() if column.hidden),
    "bold": all(cell.font.b for cell in sheet[1]),
    "frozen": sheet.freeze_panes,
    "widths": {name: column.width for name, column in columns.items()},
    "heights": {row[0].value: sheet.row_dimensions[row[0].row].height for row in sheet.iter_rows()},
    "lists": {cell.value: drop_down(validation)
              for validation in sheet.data_validations.dataValidation
              for cell in sheet[1] if f"{cell.column_letter}2" in validation.sqref},
}, sys.stdout)
