"""From a sentence to an ability and the children it is for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from ..core.phrases import Meaning, Situation
from .ability import Sharing

if TYPE_CHECKING:
    from .companion import Companion

CONF_OWN_PHRASES = "own_phrases"


@dataclass(frozen=True, slots=True)
class Request:
    """What to do, and for whom. With no children, SPARK has to ask who spoke."""

    ability: str
    children: Sequence[Companion]
    args: Mapping[str, Any] = field(default_factory=dict)
    sure: bool = True
    known: bool = True


def own_phrases(child: Companion) -> tuple[tuple[str, str], ...]:
    """The child's own ways of saying things, each with the ability that it means."""
    chosen = child.settings.get(CONF_OWN_PHRASES, {})
    return tuple((phrase, name) for name, phrases in chosen.items() for phrase in phrases)


def meaning_for(
    child: Companion, text: str, in_earshot: Sequence[Companion], asked: str | None = None
) -> Meaning | None:
    """What a sentence means if this child said it."""
    run, question = child.routines.run, child.voice.question
    topic = "memory" if child.memories.topical else None
    situation = Situation(
        step=run.step.label if run else None,
        steps=tuple(step.label for step in run.routine.steps) if run else (),
        routines=tuple((routine.name, routine.id) for routine in child.routines.library.value),
        children=tuple((each.name, each.id) for each in in_earshot),
        own_phrases=own_phrases(child),
        quiet=child.surroundings.moment().quiet,
        asked=asked or (question.expects if question else topic),
    )
    meaning = child.household.language.phrases.understand(text, situation)
    if meaning and meaning.args.get("sense") == "pain":
        # Unlike the other senses, pain must get through quiet and cannot wait for "who was that?".
        meaning = replace(meaning, name="report_pain", args={})
    return meaning if meaning and meaning.child in {None, child.id} else None


def understand(text: str, children: Sequence[Companion]) -> Request:
    """The request in a sentence from one of these children. Anything unknown is `chat`."""
    abilities = children[0].household.abilities
    meant = {
        child: meaning
        for child in children
        if (meaning := meaning_for(child, text, children)) and meaning.name in abilities
    }
    if not meant:
        return Request("chat", children[:1], {"text": text}, known=len(children) == 1)
    fitting = {
        child: meaning
        for child, meaning in meant.items()
        if (fits := abilities[meaning.name].fits) is None or fits(child)
    }
    first, meaning = next(iter((fitting or meant).items()))
    sharing = abilities[meaning.name].sharing
    known = len(fitting) == 1 or len(children) == 1
    if sharing is Sharing.ALL and meaning.child is None:
        chosen, known = children, len(children) == 1
    else:
        chosen = [first] if len(fitting) < 2 or sharing is Sharing.ANY else []
    return Request(meaning.name, chosen, meaning.args, meaning.sure, known)
