# Numbers and lengths of time. A value with no `out` is the sum of the numbers within it.
expansion_rules:
  extra: (more|extra|little)
  some_seconds: "{number:in_seconds} [<extra>] second[s]"
  some_minutes: >-
    ({number:in_minutes} [<extra>] minute[s] [and {half:in_minutes}]|{half:in_minutes} (a|of a) minute)
  some_hours: >-
    ({number:in_hours} [<extra>] hour[s] [and {half:in_hours}]|{fraction:in_hours} [of] [an|a] hour)
  slip: "{count:word} [second[s]|minute[s]|hour[s]] (no [wait]|i mean|actually|sorry|make (it|that))"
  duration: "[<slip>] (<some_seconds>|<some_minutes> [[and] <some_seconds>|{spare:in_seconds}]|<some_hours> [[and] <some_minutes>])"

lists:
  number:
    values:
      - "{count} [and {half}]"
      - {in: (a|an|another), out: 1}
      - {in: "[a|another] couple [of]", out: 2}
  count:
    values:
      - "({digits}|{ones}|{teens}|{tens} [{ones}]|{hundred} [[and] ({ones}|{teens}|{tens} [{ones}])])"
  # As in "two minutes thirty". Other numbers after minutes are mostly slips for "to" and "for".
  spare:
    values:
      - {in: (fifteen|15), out: 15}
      - {in: (twenty|20), out: 20}
      - {in: (thirty|30), out: 30}
      - {in: (forty|40), out: 40}
      - {in: (forty five|45), out: 45}
  half:
    values:
      - {in: "[a] half", out: 0.5}
  fraction:
    values:
      - {in: "[a] half", out: 0.5}
      - {in: "[a] quarter", out: 0.25}
      - {in: three quarters, out: 0.75}
  hundred:
    values:
      - {in: "[a|one] hundred", out: 100}
  ones:
    values:
      - {in: (one|won), out: 1}
      - {in: (two|too|to), out: 2}
      - {in: (three|free), out: 3}
      - {in: (four|for), out: 4}
      - {in: five, out: 5}
      - {in: six, out: 6}
      - {in: seven, out: 7}
      - {in: (eight|ate), out: 8}
      - {in: nine, out: 9}
  teens:
    values:
      - {in: ten, out: 10}
      - {in: eleven, out: 11}
      - {in: twelve, out: 12}
      - {in: thirteen, out: 13}
      - {in: fourteen, out: 14}
      - {in: fifteen, out: 15}
      - {in: sixteen, out: 16}
      - {in: seventeen, out: 17}
      - {in: eighteen, out: 18}
      - {in: nineteen, out: 19}
  tens:
    values:
      - {in: twenty, out: 20}
      - {in: thirty, out: 30}
      - {in: (forty|fourty), out: 40}
      - {in: fifty, out: 50}
      - {in: sixty, out: 60}
      - {in: seventy, out: 70}
      - {in: eighty, out: 80}
      - {in: ninety, out: 90}
