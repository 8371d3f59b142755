"""`python -m training MODEL` rewrites that model's adapter in `robot_agent/whisper/adapters`."""

import argparse
from itertools import islice
from statistics import fmean

from tokenizers import Tokenizer

from robot_agent.whisper.models import ADAPTERS

from .clips import load_clips
from .lessons import Lessons
from .student import Student

CLIPS = 12_000
LESSONS = {"tiny.en": 2400, "base.en": 2200}
# At full strength, the transcribing model forgets some of what it knew of real voices.
STRENGTHS = {"tiny.en": 1.0, "base.en": 0.7}
REPORT_EVERY = 50


def main() -> None:
    """Train one adapter."""
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("model", choices=LESSONS)
    model = parser.parse_args().model
    tokenizer = Tokenizer.from_pretrained(f"openai/whisper-{model}")
    lessons = iter(Lessons(load_clips(CLIPS, tokenizer), tokenizer))
    student = Student(model, LESSONS[model])
    for done in range(REPORT_EVERY, LESSONS[model] + 1, REPORT_EVERY):
        loss = fmean(map(student.learn, islice(lessons, REPORT_EVERY)))
        print(f"{done} of {LESSONS[model]} lessons, loss {loss:.3f}", flush=True)
    student.save(ADAPTERS / f"{model}.safetensors", STRENGTHS[model])


if __name__ == "__main__":
    main()
