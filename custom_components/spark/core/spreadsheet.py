"""History as CSV that is safe to open in a spreadsheet."""

from collections.abc import Mapping, Sequence
import csv
from datetime import datetime, tzinfo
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
    for record in records:
        at = datetime.fromtimestamp(record["at"], zone)
        row = {**record, "date": f"{at:%Y-%m-%d}", "time": f"{at:%H:%M:%S}", "child": child}
        writer.writerow([_inert(row.get(column)) for column in columns])
    return text.getvalue()


def _inert(cell: object) -> object:
    if (
        isinstance(cell, str)
        and unicodedata.normalize("NFKC", cell.lstrip()[:1]) in _BEGINS_FORMULA
    ):
        return f"'{cell}"
    return cell
