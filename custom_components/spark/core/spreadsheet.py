"""History as CSV that is safe to open in a spreadsheet."""

from collections.abc import Mapping, Sequence
import csv
from datetime import datetime, tzinfo
from functools import cache
import io
from typing import Any
import unicodedata

FIRST_COLUMNS = ("date", "time", "child", "what", "routine", "routine_name", "step", "seconds")
_BEGINS_FORMULA = ("=", "+", "-", "@")


def as_csv(records: Sequence[Mapping[str, Any]], child: str, zone: tzinfo) -> str:
    """A row for each record, in local time, and a column for each detail that any has."""
    others = {key for record in records for key in record} - {"at", *FIRST_COLUMNS}
    columns = (*FIRST_COLUMNS, *sorted(others))
    # Quoting all text keeps it in one cell where a spreadsheet splits on semicolons too.
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_STRINGS)
    writer.writerow(columns)
    inert = cache(_inert)  # the same few names fill every row
    for record in records:
        at = datetime.fromtimestamp(record["at"], zone)
        row = {**record, "child": child}
        cells = (row.get(column) for column in columns[2:])
        details = [inert(cell) if isinstance(cell, str) else cell for cell in cells]
        writer.writerow([at.date().isoformat(), at.time().isoformat("seconds"), *details])
    return text.getvalue()


def _inert(cell: str) -> str:
    formula = unicodedata.normalize("NFKC", cell.lstrip()[:1]) in _BEGINS_FORMULA
    return f"'{cell}" if formula else cell
