"""The robot's turn-taking against the real Home Assistant, whose habits it has to work around."""

import asyncio

import numpy as np

from stage.child_voice import child_says, silence
from stage.morning import Morning


async def test_carrying_on_undoes_the_step_even_after_an_abandoned_turn(home):
    done, rest = child_says("All done."), child_says("Hang on, I'm not finished.")
    morning = await Morning.set_up(home)
    await morning.ring_alarm()

    async with home.robot.room() as room, asyncio.timeout(30):
        # Two presses with no words leave Home Assistant a pipeline that must be cancelled.
        await room.say(silence(0.2), press=True)
        await room.say(silence(0.2), press=True)
        await room.say(done, press=True)
        while (await morning.status())["step"] == 0:  # noqa: ASYNC110 (another process)
            await asyncio.sleep(0.05)
        heard = await room.say(np.concatenate([silence(0.2), rest]))
        while (sound := await room.next_sound()).started < heard.ended:
            assert sound.ended < heard.ended

    assert sound.kind == "speech"
    assert (await morning.status())["step"] == 0
    assert home.hass.complaints() == []
