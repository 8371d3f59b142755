"""Sensors on a child's device."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import PERCENTAGE, EntityCategory, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.typing import StateType

from .core.mind.thought import MOODS
from .entity import SparkEntity, add_for_each_child
from .household.companion import Companion
from .household.household import SparkConfigEntry

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class SparkSensorDescription(SensorEntityDescription):
    """How to read a sensor from the companion."""

    value: Callable[[Companion], StateType | datetime]
    attributes: Callable[[Companion], dict[str, Any]] | None = None


def _of_routine(*keys: str) -> Callable[[Companion], dict[str, Any]]:
    return lambda child: {k: v for k, v in child.routines.status().items() if k in keys}


SENSORS = (
    SparkSensorDescription(
        key="routine",
        value=lambda child: run.routine.name if (run := child.routines.run) else None,
        attributes=_of_routine("routine", "paused"),
    ),
    SparkSensorDescription(
        key="step",
        value=lambda child: run.step.label if (run := child.routines.run) else None,
        attributes=_of_routine("step", "steps", "step_ends_at"),
    ),
    SparkSensorDescription(
        key="progress",
        native_unit_of_measurement=PERCENTAGE,
        value=lambda child: run.progress if (run := child.routines.run) else None,
    ),
    SparkSensorDescription(
        key="next_transition",
        device_class=SensorDeviceClass.TIMESTAMP,
        value=lambda child: coming.at if (coming := child.transitions.next) else None,
    ),
    SparkSensorDescription(
        key="spark_mood",
        device_class=SensorDeviceClass.ENUM,
        options=list(MOODS),
        value=lambda child: child.reflection.mood,
    ),
    SparkSensorDescription(
        key="chat_time",
        device_class=SensorDeviceClass.DURATION,
        entity_category=EntityCategory.DIAGNOSTIC,
        native_unit_of_measurement=UnitOfTime.SECONDS,
        suggested_unit_of_measurement=UnitOfTime.MINUTES,
        value=lambda child: child.allowance.today.chat_seconds,
    ),
    SparkSensorDescription(
        key="tokens",
        entity_category=EntityCategory.DIAGNOSTIC,
        state_class=SensorStateClass.MEASUREMENT,
        value=lambda child: child.allowance.today.tokens,
    ),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: SparkConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the sensors."""
    add_for_each_child(entry, add_entities, lambda child: (SparkSensor(child, s) for s in SENSORS))


class SparkSensor(SparkEntity, SensorEntity):
    """A reading that holds nothing private."""

    entity_description: SparkSensorDescription

    @property
    @override
    def native_value(self) -> StateType | datetime:
        return self.entity_description.value(self.companion)

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any] | None:
        attributes = self.entity_description.attributes
        return attributes(self.companion) if attributes else None
