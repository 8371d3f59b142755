"""How to use each ability so that it has real work to do."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

import yaml

from stage.client import Json

from .homes import Size, routine

type Step = tuple[str, Json] | str  # an ability from a card, or a sentence


@dataclass(frozen=True)
class Use:
    """`before` is not timed, and `args` may be a function of its last answer."""

    phrase: str = ""
    args: Json | Callable[[Json], Json] = field(default_factory=dict)
    before: tuple[Step, ...] = ()


MORNING = {"routine": "Morning"}
STOP: Step = ("stop_routine", {})
AFRESH = (STOP, ("start_routine", MORNING))
RUNNING = (("start_routine", MORNING),)
TIMER = (("cancel_timer", {}), ("start_timer", {"seconds": 600}))
MEMORY = (("remember", {"text": "Likes volcanoes"}),)
CHILDS_MEMORY = "Remember that I like volcanoes"
PHOTO = (("photograph", {}),)
ASKED = (("check_in", {"feeling": "worried"}),)
# Only the first use of these finds anything to erase, so they come last and are used once.
ERASING = ("erase_memories", "erase_history")
_numbers = count()


def _waiting_post(listed: Json) -> Json:
    return {"post": next(post["id"] for post in listed["posts"] if post["stage"] == "waiting")}


def _edited(steps: int, number: int) -> Json:
    return routine(number, steps) | {"icon": f"mdi:numeric-{next(_numbers)}"}


def uses(size: Size) -> dict[str, Use]:
    """By ability. One that is left out takes no arguments and has no phrase."""
    spare = {"name": "Spare", "steps": ["One", "Two"]}

    def library(_answer: Json) -> Json:
        routines = [_edited(size.steps, number) for number in range(size.routines)]
        return {"yaml": yaml.dump(routines, Dumper=yaml.CSafeDumper)}

    return USES | {
        "save_routine": Use(args=lambda _: _edited(size.steps, 1)),
        "import_routines": Use(args=library),
        "delete_routine": Use(args={"routine": "Spare"}, before=(("save_routine", spare),)),
    }


USES = {
    "start_routine": Use("Start my morning routine", MORNING, (STOP,)),
    "complete_step": Use("I'm done", before=AFRESH),
    "skip_step": Use("Skip this one", before=AFRESH),
    "previous_step": Use("Go back a step", before=(*RUNNING, ("skip_step", {}))),
    "add_time": Use("I need more time", before=RUNNING),
    "pause_routine": Use("Pause the routine", before=RUNNING),
    "resume_routine": Use("Carry on", before=(*RUNNING, ("pause_routine", {}))),
    "stop_routine": Use("Stop the routine", before=RUNNING),
    "repeat_step": Use("Say that again", before=RUNNING),
    "tell_next_step": Use("What's next?", before=RUNNING),
    "get_unstuck": Use("I'm stuck", before=RUNNING),
    "essentials_only": Use("Just the essentials", before=AFRESH),
    "not_yet": Use("Not yet", before=RUNNING),
    "preview_step": Use(args={"label": "Shoes"}),
    "set_day_type": Use(
        args={"day_type": "school"}, before=(("set_day_type", {"day_type": "sick"}),)
    ),
    "tell_time": Use("What time is it?"),
    "tell_day": Use("What day is it?"),
    "tell_date": Use("What's the date?"),
    "tell_weather": Use("What's the weather like?"),
    "tell_how_long": Use("How long until bedtime?", {"until": "bedtime"}),
    "read_calendar": Use("What's on this week?", {"span": "week"}),
    "start_timer": Use("Set a timer for ten minutes", {"seconds": 600}, TIMER[:1]),
    "cancel_timer": Use("Cancel the timer", before=TIMER),
    "extend_timer": Use("Add two minutes to the pasta timer", {"seconds": 120, "name": "pasta"}),
    "tell_timer": Use("How long is left on my timer?", before=TIMER),
    "set_on_call": Use(args={"on_call": False}, before=(("set_on_call", {"on_call": True}),)),
    "record_water": Use("I drank some water"),
    "report_medicine": Use("I took my medicine"),
    "record_dose": Use(args={"again": True}),
    "remove_dose": Use(
        args=lambda it: {"dose": it["id"]}, before=(("record_dose", {"again": True}),)
    ),
    "start_quiet": Use("I need quiet", before=(("end_quiet", {}),)),
    "end_quiet": Use("You can talk again", before=(("start_quiet", {}),)),
    "breathe": Use("Help me breathe"),
    "check_in": Use("I feel sad", {"feeling": "sad"}),
    "sensory_check": Use("My socks are itchy", {"sense": "itch"}),
    "suggest_activity": Use("What can I do?"),
    "celebrate": Use("Let's celebrate"),
    "explain_privacy": Use("What can my parents see?"),
    "explain_self": Use("Who are you?"),
    "ask_for_help": Use("I need a grown-up", before=(("acknowledge_alert", {}),)),
    "report_pain": Use("My tummy hurts", before=(("acknowledge_alert", {}),)),
    "raise_concern": Use("I want to hurt myself", {"concern": "self_harm"}),
    "acknowledge_alert": Use(before=(("ask_for_help", {}),)),
    "chat": Use("Why do dinosaurs have tails?", {"text": "Why do dinosaurs have tails?"}),
    "describe_scene": Use("What can you see?"),
    "remember": Use(CHILDS_MEMORY, {"text": "Likes volcanoes"}),
    "recall": Use("What do you remember about trains?", {"about": "trains"}),
    "forget": Use("Forget about volcanoes", {"about": "volcanoes"}, (CHILDS_MEMORY,)),
    "approve_memory": Use(args=lambda it: {"memory": it["memory"]}, before=MEMORY),
    "set_persona": Use(args={"persona": "spark"}, before=(("set_persona", {"persona": "robot"}),)),
    "approve_post": Use(args=_waiting_post, before=(("list_posts", {}),)),
    "reject_post": Use(args=_waiting_post, before=(("list_posts", {}),)),
    "say": Use(args={"message": "Dinner is ready."}),
    "look": Use("Look left", {"direction": "left"}),
    "emote": Use("Show me happy", {"emote": "happy"}),
    "play_sound": Use("Play a sound"),
    "scan": Use("Scan the room"),
    "face_nearest": Use("Look at me"),
    "drive": Use("Drive forward", {"direction": "forward"}),
    "drive_pattern": Use("Drive in a circle", {"pattern": "circle"}),
    "wander": Use("Go and explore"),
    "perform": Use(args={"steps": [{"emote": "happy"}]}),
    "stop": Use("Stop moving"),
    "allow_wheels": Use(args={"allowed": True}),
    "allow_camera": Use(args={"allowed": True}),
    "photograph": Use("Take a photo"),
    "view_photo": Use(args=lambda taken: taken, before=PHOTO),
    "delete_photo": Use(args=lambda taken: taken, before=PHOTO),
    "yes": Use("Yes", before=ASKED),
    "no": Use("No", before=ASKED),
    "greet": Use("Hello"),
    "thank": Use("Thank you"),
    "say_goodbye": Use("Goodbye"),
    "never_mind": Use("Never mind"),
}
