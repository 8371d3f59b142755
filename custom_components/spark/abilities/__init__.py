"""Everything that SPARK can be asked to do, each defined once."""

from ..household.ability import Ability
from . import alerts, chat, quiet, routines, speech, status, talk

ABILITIES = {
    ability.name: ability
    for module in (alerts, chat, quiet, routines, speech, status, talk)
    for ability in vars(module).values()
    if isinstance(ability, Ability)
}
