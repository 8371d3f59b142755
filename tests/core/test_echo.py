"""SPARK's own voice against the child's."""

import pytest

from custom_components.spark.core.echo import is_echo


@pytest.mark.parametrize(
    ("heard", "echo"),
    [
        ("All done.", True),
        ("That looks tidy, all done", True),
        ("Done", False),
        ("Yes, I'm all done now", False),
        ("", False),
    ],
)
def test_only_the_end_of_the_line_itself_is_an_echo(heard, echo):
    assert is_echo(heard, "That looks tidy. All done?") is echo
