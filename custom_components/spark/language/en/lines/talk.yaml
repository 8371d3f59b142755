talk:
  again: I didn't quite catch that. Once more would help me.
  by_name: "{name}. {words}"
  cannot: That didn't work just now. It's nothing you did.
  explain_self: I'm SPARK, a computer program. I help with routines, and I can try to fetch a grown-up.
  greet: Hello. I'm listening.
  never_mind: Okay, never mind.
  not_yet: No rush.
  okay: Okay.
  or: " or "
  say_goodbye: Bye for now.
  thank: You're welcome.
  unknown: I heard you, but that's not something I know about. A grown-up might.
  who: Was that {names}?
notice:
  speaker_trouble: SPARK could not speak on {name}'s speaker. It may be unplugged or stuck.
