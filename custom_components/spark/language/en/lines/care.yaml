quiet:
  ended: I'm here.
  ended_mid_routine: I'm here. The routine can wait until you want to carry on.
help:
  find_adult: A grown-up can help with this. It's good to go and find one now.
notice:
  needs_adult: "{name} needs an adult."
