"""Repair issues, each named by its translation key and what it is about."""

from collections.abc import Mapping

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN


@callback
def async_show_issue(
    hass: HomeAssistant,
    key: str,
    about: str | None = None,
    blanks: Mapping[str, str] | None = None,
    *,
    shown: bool,
    fixable: bool = False,
) -> None:
    """Raise an issue or withdraw it."""
    issue_id = f"{key}_{about}" if about else key
    if not shown:
        ir.async_delete_issue(hass, DOMAIN, issue_id)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id,
        data={"about": about},
        is_fixable=fixable,
        severity=ir.IssueSeverity.WARNING,
        translation_key=key,
        translation_placeholders=dict(blanks or {}),
    )


@callback
def async_clear_issues(hass: HomeAssistant, *, keep_ignored: bool) -> None:
    """Withdraw SPARK's issues. Deleting an ignored one would bring it back after a reload."""
    for (domain, issue_id), issue in list(ir.async_get(hass).issues.items()):
        if domain == DOMAIN and not (keep_ignored and issue.dismissed_version):
            ir.async_delete_issue(hass, DOMAIN, issue_id)
