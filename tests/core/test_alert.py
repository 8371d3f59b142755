"""Who hears of an alert, and when."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from hypothesis import given, settings, strategies as st

from custom_components.spark.core.alert import Alert, Circle, Need
from custom_components.spark.core.safeguarding import Concern

NOW = datetime(2027, 1, 4, 7, 30, tzinfo=UTC)
groups = st.lists(st.sampled_from(["mum", "dad", "gran", "uncle"]), unique=True)
needs = st.sampled_from([need for need in Need if need is not Need.TEST])


def test_every_concern_is_a_need():
    assert set(map(str, Concern)) < set(map(str, Need))


@settings(derandomize=True)
@given(groups, groups, groups, groups, needs)
def test_an_unanswered_alert_reaches_its_contacts_and_nobody_left_out(
    usual, outside, backup, chosen, need
):
    circle = Circle(usual, outside, backup, {need: chosen})
    told = circle.due(Alert("a", need, NOW, NOW), NOW + timedelta(minutes=5))
    assert len(told) == len(set(told))
    assert set(chosen or usual) <= set(told)
    assert bool(told) == bool(usual or outside or backup or chosen)
    if need.guarded:
        assert set(outside) <= set(told)
    if need.guarded and chosen:
        assert not (set(usual) - {*chosen, *outside}) & set(told)


def test_danger_goes_to_the_backup_and_the_outside_contact_at_once():
    assert Circle(["mum"], ["gran"], ["dad"]).first(Need.DANGER) == ["mum", "gran", "dad"]


def test_repeats_never_stop_and_stay_within_a_phones_daily_limit():
    alert, now, rounds = Alert("a", Need.HELP, NOW, NOW), NOW, 0
    while now < NOW + timedelta(days=1):
        alert, rounds = replace(alert, tried_at=now), rounds + 1
        now = alert.next_round(now)
        assert now - alert.tried_at <= timedelta(minutes=30)
    assert rounds < 100


def test_a_clock_that_was_put_back_delays_no_repeat():
    alert = Alert("a", Need.HELP, NOW, NOW, tried_at=NOW)
    assert alert.next_round(NOW - timedelta(days=1)) == NOW - timedelta(days=1)
