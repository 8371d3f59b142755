"""An adult's say over the feed, which is the household's whichever child is the target."""

from functools import partial

import probatio

from ..household.ability import Call, Outcome, ability
from ..household.companion import Companion
from ..household.roles import Role
from .fields import text

_adults = partial(ability, role=Role.ADULT, action=True)
_deciding = _adults(fields={probatio.Required("post"): text(13)})


@_adults(reads=True)
async def list_posts(companion: Companion, call: Call) -> Outcome:
    """The feed, newest first."""
    feed = companion.household.feed
    posts = [
        {"id": post.id, "text": post.text, "at": post.at.isoformat(), "stage": post.stage}
        for post in reversed(feed.posts.value)
    ]
    return Outcome(data={"enabled": feed.enabled, "posts": posts})


@_deciding
async def approve_post(companion: Companion, call: Call) -> Outcome:
    """Make one thought public."""
    if post := await companion.household.feed.async_decide(call.args["post"], approved=True):
        companion.happened("post_approved", call.caller.context, text=post.text)
    return Outcome()


@_deciding
async def reject_post(companion: Companion, call: Call) -> Outcome:
    """Keep one thought private."""
    await companion.household.feed.async_decide(call.args["post"], approved=False)
    return Outcome()
