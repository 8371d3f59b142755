"""Everything that SPARK can be asked to do, each defined once."""

from importlib import import_module
from pkgutil import iter_modules

from ..household.ability import Ability

ABILITIES = {
    ability.name: ability
    for module in iter_modules(__path__)
    for ability in vars(import_module(f".{module.name}", __name__)).values()
    if isinstance(ability, Ability)
}
