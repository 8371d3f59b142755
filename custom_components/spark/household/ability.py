"""What an ability is. Actions, phrases, the model's tools and cards all reach these."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

import probatio

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.typing import VolDictType

from ..const import DOMAIN
from ..core.gate import Kind
from ..core.lines import Lines
from .roles import Caller, Role, Way

if TYPE_CHECKING:
    from .companion import Companion


class RefusedError(ServiceValidationError):
    """A request that cannot be met. A child hears the line `refused.<key>` instead."""

    def __init__(self, key: str, /, **blanks: object) -> None:
        super().__init__(
            translation_domain=DOMAIN,
            translation_key=key,
            translation_placeholders={name: str(value) for name, value in blanks.items()},
        )

    def line(self, lines: Lines) -> str:
        key = f"refused.{self.translation_key}"
        return lines(key if key in lines else "talk.cannot", **self.translation_placeholders or {})


@dataclass(frozen=True, slots=True)
class Call:
    """One use of an ability, with checked arguments."""

    args: Mapping[str, Any]
    caller: Caller
    kind: Kind  # what the gate should take its sounds and movements for


@dataclass(frozen=True, slots=True)
class Question:
    """Something that SPARK has asked. `expects` helps the phrasebook read a bare answer."""

    expects: str = "yes_no"
    on_yes: Handler | None = None
    on_no: Handler | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of a call: words for the child, and data for the caller."""

    words: str = ""
    # A reply that is still being written, a sentence at a time. Only speech can receive one.
    stream: AsyncGenerator[str] | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    emote: str | None = None
    question: Question | None = None
    personal: bool = False  # keeps the words out of the recorder and the speech cache
    topic: str | None = None  # a newer line on a topic replaces one that is still waiting
    ends_talk: bool = False
    saved: bool = True  # set by the companion


type Handler = Callable[[Companion, Call], Awaitable[Outcome]]


class Sharing(Enum):
    """Whom a spoken request concerns when children share the speaker and none is named."""

    ASK = auto()
    ANY = auto()  # the answer is the same for each
    ALL = auto()


class Traits(TypedDict, total=False):
    """The optional fields of Ability."""

    fields: VolDictType
    role: Role
    also: Collection[Way]
    needs: str
    kind: Kind
    action: bool
    reads: bool
    fleeting: bool
    tool: bool
    lifeline: bool
    urgent: bool
    sharing: Sharing
    fits: Callable[[Companion], bool]


@dataclass(frozen=True, eq=False)
class Ability:
    """One thing that SPARK can be asked to do for a child."""

    name: str
    handler: Handler
    fields: VolDictType = field(default_factory=dict)
    role: Role = Role.CHILD
    also: Collection[Way] = ()  # ways in which the child may use an adult's ability
    needs: str | None = None  # the command that the child's body must have
    kind: Kind = Kind.PLANNED  # for the gate, when an adult asks
    action: bool = False  # is a Home Assistant action
    reads: bool = False  # changes nothing, and only answers with data
    fleeting: bool = False  # stores nothing here, so a full disk cannot fail it
    tool: bool = False  # is offered to models
    lifeline: bool = False  # answers the child even in quiet
    urgent: bool = False  # works in quiet, waits for no disk, and is never undone
    sharing: Sharing = Sharing.ASK
    fits: Callable[[Companion], bool] | None = None  # narrows down which child can be meant

    @cached_property
    def schema(self) -> probatio.Schema:
        return probatio.Schema(self.fields)

    def allows(self, caller: Caller) -> bool:
        return self.role is Role.CHILD or caller.role is Role.ADULT or caller.way in self.also

    def kind_for(self, caller: Caller) -> Kind:
        if caller.way is Way.IDEA:
            return Kind.IDEA
        if caller.role is Role.ADULT or caller.way is Way.ASSISTANT:
            return self.kind
        return Kind.LIFELINE if self.lifeline else Kind.REPLY


def ability(**traits: Unpack[Traits]) -> Callable[[Handler], Ability]:
    """Define an ability, named after its handler."""
    return lambda handler: Ability(handler.__name__, handler, **traits)
