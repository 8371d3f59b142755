"""A child's routine and care abilities, for the household's other assistants and MCP clients."""

from typing import override

import probatio

from homeassistant.components.llm import LLMTools
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import llm

from .const import DOMAIN
from .core.mind.spoken import UnsafeError
from .household.ability import Ability
from .household.household import Household, async_get_household
from .household.mind import tools
from .household.roles import Caller, Role, Way


@callback
def async_get_tools(
    hass: HomeAssistant, llm_context: llm.LLMContext, api_id: str
) -> LLMTools | None:
    """The tools that SPARK adds to Assist."""
    if api_id != llm.LLM_API_ASSIST or not hass.config_entries.async_loaded_entries(DOMAIN):
        return None
    household = async_get_household(hass)
    if not household.companions:
        return None
    return LLMTools(
        [
            AbilityTool(household, ability)
            for ability in household.abilities.values()
            if ability.tool and ability.action and ability.role is Role.CHILD and not ability.needs
        ],
        household.language.lines("prompt.other_assistants"),
    )


class AbilityTool(llm.Tool):
    """One ability, with the child's rights whoever is asking."""

    integration = DOMAIN

    def __init__(self, household: Household, ability: Ability) -> None:
        self._ability = ability
        self._children = {child.name: child for child in household.companions.values()}
        names = list(self._children)
        which = probatio.Required("child")
        if len(names) == 1:
            which = probatio.Required("child", default=names[0])
        self.name = f"{DOMAIN}__{ability.name}"
        self.description = tools.purpose(ability)
        self.parameters = probatio.Schema({which: probatio.In(names), **ability.fields})
        self.annotations = llm.ToolAnnotations(
            read_only=ability.reads, destructive=False, open_world=False
        )

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        child = self._children[self.parameters(tool_input.tool_args)["child"]]
        try:
            args = tools.checked(child, self._ability, tool_input.tool_args)
        except UnsafeError:
            return llm.ToolResult(data={"error": "Not suitable for a child"}, error=True)
        args.pop("child", None)
        caller = Caller(Way.ASSISTANT, context=llm_context.context or Context())
        data = await child.async_do(self._ability.name, args, caller)
        # An assistant that was told "done" would tell the child that an adult is coming.
        status = "done" if self._ability.reads else data.get("adult", "done")
        return llm.ToolResult(data={"status": status} | tools.visible(data))
