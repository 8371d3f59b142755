"""Whose turn it is to speak, and so when audio leaves the robot."""

import asyncio
from enum import Enum, StrEnum, auto
import logging
from typing import cast

from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import Event

from robot_agent.clock import now
from robot_agent.robot import Activity, Robot

from . import tones
from .audio import frames_in
from .ears import LEAD_IN, Ears, Frame
from .follow_ups import FollowUps
from .link import Link
from .replies import Replies
from .speaker import Sound, Speaker

_LOGGER = logging.getLogger(__name__)

WORD = frames_in(0.12)
WAIT_FOR_WORDS = frames_in(8)
# The speech engine ends a turn. These two are for an engine that does not.
LONGEST_PAUSE = frames_in(6)
LONGEST_TURN = frames_in(120)
CARRY_ON_WITHIN = frames_in(1.5)
MOST_CARRY_ONS = 10
THINKING_SECONDS = 20
HANG_UP_SECONDS = 2
# MQTT and Wyoming race each other, and a new run cancels one that has only just got its words.
CROSSING_SECONDS = 0.5


class Phase(StrEnum):
    """Audio leaves the robot only while it is listening."""

    IDLE = auto()
    LISTENING = auto()
    THINKING = auto()
    SPEAKING = auto()


class Cause(Enum):
    """Why the microphone opened."""

    CALLED = auto()
    FOLLOW_UP = auto()
    CARRIED_ON = auto()


class Turns:
    """Follows the ears and Home Assistant. Every phase but idle ends by itself."""

    def __init__(self, robot: Robot, link: Link, ears: Ears, speaker: Speaker) -> None:
        self.phase = Phase.IDLE
        self.can_hear = False
        self._robot = robot
        self._link = link
        self._ears = ears
        self._speaker = speaker
        self._replies = Replies(link, speaker)
        self._follow_ups = FollowUps()
        self._deadline: asyncio.TimerHandle | None = None
        self._cause = Cause.CALLED
        self._started = 0
        # Speech from this frame on is in no transcript.
        self._unheard = 0
        self._carry_until = -1
        self._carry_ons = 0
        self._transcribed_at: float | None = None
        self._can_resend = False
        self._emptied_at = float("-inf")
        self._left_waiting_at = float("-inf")
        self._replying = False
        self._ring_due = False

    def hear(self, frame: Frame) -> None:
        """Take the microphone's next frame."""
        if self.phase is not Phase.LISTENING:
            self._notice_speech()
            return
        self._link.send_audio([frame])
        self._show_busy()
        waited = frame.number - max(self._started, self._ears.silent_since)
        patience = LONGEST_PAUSE if self._has_words else WAIT_FOR_WORDS
        if waited > patience or frame.number - self._started > LONGEST_TURN:
            self._stop_listening()

    def call(self, start: int, *, chime: bool = False) -> None:
        """The child called SPARK, and what they have to say begins at this frame."""
        if self._awaits_transcript:
            # Starting again would cost them their last words. What they add is carried on.
            return
        self._interrupt()
        if not self.can_hear or self._link.paused:
            self._enter(Phase.IDLE)
        elif not self._link.connected:
            self._fail("Home Assistant is not connected")
        else:
            self._follow_ups.start_count()
            self._listen(Cause.CALLED, start)
            if chime:
                self._sound(tones.chime())

    def press(self, *, chime: bool) -> None:
        """The button: push to talk, and push again to finish."""
        if self.phase is Phase.LISTENING and self._has_words:
            self._stop_listening()
        elif self.phase is Phase.LISTENING and self._cause is Cause.CALLED:
            self._give_up()
        elif self.phase is Phase.LISTENING:
            # The child pressed as usual, not knowing that SPARK was listening anyway.
            self._cause, self._started = Cause.CALLED, self._ears.next
            self._follow_ups.start_count()
        elif self.phase is not Phase.IDLE or not self._speaker.stop():
            # While a timer rings, a press only stops it.
            self.call(self._ears.next, chime=chime)

    def follow_up(self, *, question: bool) -> None:
        """Listen again once the coming or current reply has been played."""
        self._follow_ups.ask(question=question)
        if self.phase is Phase.IDLE and self._follow_ups.just_spoke:
            self._after_speaking()

    def end_turn(self) -> None:
        """The reply is empty."""
        self._emptied_at = now()
        if self.phase is Phase.THINKING and self._transcribed_at is not None:
            self._enter(Phase.IDLE)

    def hush(self) -> None:
        """Fall silent, and wait for no answer. A child who is talking is still heard."""
        self._ring_due = False
        self._follow_ups.cancel()
        self._replies.stop()
        if self.phase is Phase.SPEAKING:
            self._enter(Phase.IDLE)
        elif self._awaits_follow_up:
            self._give_up()

    def go_deaf(self, *, broken: bool) -> None:
        """The microphone is muted or gone. Half a sentence is dropped, never acted on."""
        self.can_hear = self._can_resend = False
        self._ears.forget()
        if self.phase is Phase.LISTENING:
            self._give_up()
            if broken:
                self._fail("the microphone stopped")

    def lose_home(self) -> None:
        """Home Assistant has gone, and nothing that it began comes back with it."""
        if self.phase is Phase.THINKING or self._has_words:
            self._left_waiting_at = now()
        self._carry_until = -1
        self.hush()
        # A restart looks like a pause at first, and this is called again when it hangs up.
        if now() - self._left_waiting_at < HANG_UP_SECONDS and not self._link.paused:
            self._left_waiting_at = float("-inf")
            self._fail("Home Assistant went away")
        else:
            self._enter(Phase.IDLE)

    def receive(self, event: Event) -> None:
        """Take an event from Home Assistant."""
        match event.type:
            case "audio-chunk":
                self._replies.add(AudioChunk.from_event(event))
            case "audio-start":
                self._speak(AudioStart.from_event(event))
            case "audio-stop":
                self._replies.end(AudioStop.from_event(event))
            case "voice-stopped" if self.phase is Phase.LISTENING:
                self._think()
            case "transcript" if self._awaits_transcript:
                self._transcribed()
            case "error" if self.phase in (Phase.LISTENING, Phase.THINKING):
                self._went_wrong(Error.from_event(event))
            case "timer-finished":
                self._ring_due = True
                self._ring()

    @property
    def _has_words(self) -> bool:
        """Whether it is listening, and the child has begun."""
        return self.phase is Phase.LISTENING and bool(self._ears.speech_since(self._started, WORD))

    @property
    def _awaits_follow_up(self) -> bool:
        waiting = self.phase is Phase.LISTENING and self._cause is Cause.FOLLOW_UP
        return waiting and not self._has_words

    @property
    def _awaits_transcript(self) -> bool:
        return self.phase in (Phase.LISTENING, Phase.THINKING) and self._transcribed_at is None

    def _enter(self, phase: Phase) -> None:
        if self._deadline:
            self._deadline.cancel()
        if phase is Phase.THINKING:
            self._deadline = asyncio.get_running_loop().call_later(
                THINKING_SECONDS, self._fail, "Home Assistant did not answer"
            )
        if phase is not self.phase:
            self.phase = phase
            self._robot.show(cast("Activity", phase.value))
        self._show_busy()
        self._ring()

    def _show_busy(self) -> None:
        """Home Assistant holds its announcements back while this is true."""
        self._robot.update(busy=self.phase is not Phase.IDLE and not self._awaits_follow_up)

    def _listen(self, cause: Cause, start: int) -> None:
        self._cause, self._started = cause, start
        self._carry_ons = self._carry_ons + 1 if cause is Cause.CARRIED_ON else 0
        self._carry_until = -1
        self._transcribed_at = None
        self._can_resend = True
        self._follow_ups.cancel()
        self._enter(Phase.LISTENING)
        self._link.start_run(self._ears.since(start))

    def _stop_listening(self) -> None:
        if self._has_words:
            self._link.end_audio()
            self._think()
            self._unheard = self._ears.next
        else:
            # Asked to transcribe silence, a speech engine may invent words.
            self._give_up()

    def _give_up(self) -> None:
        self._link.cancel_run()
        self._heard_nothing()
        self._enter(Phase.IDLE)

    def _heard_nothing(self) -> None:
        if self._cause is Cause.CARRIED_ON:
            self._robot.emit("nothing_more")

    def _think(self) -> None:
        if self.phase is Phase.LISTENING:
            self._unheard = max(self._started, self._link.received)
            # A word that had barely begun by then came too late for the engine as well.
            speech = self._ears.speech_since(self._unheard)
            if speech and speech.start > self._unheard - LEAD_IN:
                self._unheard = max(self._started, speech.lead_in)
        self._enter(Phase.THINKING)

    def _transcribed(self) -> None:
        self._think()
        self._transcribed_at = now()
        self._carry_until = self._ears.next + CARRY_ON_WITHIN
        self._follow_ups.cancel(older_than=CROSSING_SECONDS)
        if now() - self._emptied_at < CROSSING_SECONDS:
            self._enter(Phase.IDLE)

    def _went_wrong(self, error: Error) -> None:
        if self._awaits_transcript:
            self._think()
            self._heard_nothing()
        if error.code != "stt-no-text-recognized":
            self._fail(f"Home Assistant reported {error.code}")
        elif speech := self._ears.speech_since(self._unheard):
            # That was a cough or a scrape, and the child has begun since.
            self._follow_up_from(speech.lead_in)
        else:
            self._enter(Phase.IDLE)
            if self._cause is Cause.CALLED:
                self._sound(tones.sorry())

    def _fail(self, reason: str) -> None:
        _LOGGER.warning("A turn failed: %s", reason)
        self._sound(tones.sorry())
        self._enter(Phase.IDLE)

    def _notice_speech(self) -> None:
        """Decide what speech means while no audio is being sent."""
        speech = self._ears.speech_since(self._unheard, WORD)
        if not speech or self._awaits_transcript:
            return
        start = max(speech.lead_in, self._unheard - LEAD_IN)
        is_soon = speech.start <= self._carry_until or self.phase is Phase.THINKING
        if is_soon and self._carry_ons < MOST_CARRY_ONS:
            self._carry_on(start)
        elif self.phase is Phase.SPEAKING and (self._replying or self._follow_ups.asked):
            self._interrupt()
            self._follow_up_from(start)
        else:
            self._unheard = self._ears.next

    def _carry_on(self, start: int) -> None:
        if self.phase is Phase.THINKING and now() < (self._transcribed_at or 0) + CROSSING_SECONDS:
            return
        self._replies.stop()
        self._robot.emit("carried_on")
        self._listen(Cause.CARRIED_ON, start)

    def _interrupt(self) -> None:
        self._ring_due = False
        self._replies.stop()
        if self.phase is Phase.SPEAKING:
            self._robot.emit("interrupted")

    def _speak(self, start: AudioStart) -> None:
        if self._awaits_follow_up:
            # An announcement has taken the pipeline. The child may answer after it.
            self._link.cancel_run()
            self._follow_ups.put_off()
        elif self._awaits_transcript and self._can_resend:
            # The child goes first. In case this took the pipeline, send their words again.
            self._replies.skip()
            self._listen(self._cause, self._started)
            return
        elif self._awaits_transcript:
            # Their words were forgotten when the microphone closed, and it must not open for them.
            self._link.cancel_run()
            self._heard_nothing()
        self._replying = self.phase is Phase.THINKING and not self._awaits_transcript
        self._follow_ups.speaking()
        self._replies.play(start, self._played)
        self._enter(Phase.SPEAKING)
        if not self._replying and self._ears.next > self._carry_until:
            self._unheard = self._ears.next
        self._notice_speech()

    def _played(self) -> None:
        self._follow_ups.spoke()
        self._after_speaking()

    def _after_speaking(self) -> None:
        if self._follow_ups.asked:
            speech = self._ears.speech_since(self._ears.next - 1)
            self._follow_up_from(speech.lead_in if speech else self._ears.next)
        else:
            self._enter(Phase.IDLE)

    def _follow_up_from(self, start: int) -> None:
        if self.can_hear and self._link.connected and self._follow_ups.take():
            self._listen(Cause.FOLLOW_UP, start)
        else:
            self._follow_ups.cancel()
            self._enter(Phase.IDLE)

    def _ring(self) -> None:
        if self._ring_due and self.phase is Phase.IDLE:
            self._ring_due = False
            self._sound(tones.ring())

    def _sound(self, tone: Sound) -> None:
        if not self._robot.rest.quiet:
            self._speaker.start(tone)
