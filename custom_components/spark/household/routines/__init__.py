"""Routines: the run, its reminders, its links to the home, and schedules."""

from .links import StepLinks
from .photos import StepPhotos
from .reminders import Reminders
from .runner import CUE, Routines
from .scheduler import Scheduler

__all__ = ["CUE", "Reminders", "Routines", "Scheduler", "StepLinks", "StepPhotos"]
