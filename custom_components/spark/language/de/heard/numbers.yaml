# Model-translated, and not checked by a native speaker.
# Numbers and lengths of time. German writes a number as one word.
expansion_rules:
  some_seconds: "{number:in_seconds} [weitere] sekunde[n]"
  some_minutes: "({number:in_minutes} [weitere] (minute[n]|minütchen)|[eine|einer] {half:in_minutes} minute)"
  some_hours: >-
    ({number:in_hours} stunde[n]|[eine|einer] ({fraction:in_hours} stunde|{part_hour:in_hours}))
  slip: "{count:word} [sekunde[n]|minute[n]|stunde[n]] (nein|ich meine|quatsch)"
  duration: "[<slip>] (<some_seconds>|<some_minutes> [[und] <some_seconds>]|<some_hours> [[und] <some_minutes>])"

lists:
  number:
    values:
      - "{count} [{and_half}]"
      - {in: (anderthalb|eineinhalb), out: 1.5}
      - {in: zweieinhalb, out: 2.5}
  count:
    values:
      - "({digits}|{spelled})"
  # Not "halbe": "eine halbe Stunde" is less than one.
  and_half:
    values:
      - {in: einhalb, out: 0.5}
  half:
    values:
      - {in: "halbe[n]", out: 0.5}
  fraction:
    values:
      - {in: "halbe[n]", out: 0.5}
      - {in: viertel, out: 0.25}
      - {in: (dreiviertel|drei viertel), out: 0.75}
  part_hour:
    values:
      - {in: viertelstunde, out: 0.25}
      - {in: dreiviertelstunde, out: 0.75}
  spelled:
    values:
      - {in: (eins|ein|eine|einer|einen), out: 1}
      - {in: (zwei|zwo), out: 2}
      - {in: drei, out: 3}
      - {in: vier, out: 4}
      - {in: fünf, out: 5}
      - {in: sechs, out: 6}
      - {in: sieben, out: 7}
      - {in: acht, out: 8}
      - {in: neun, out: 9}
      - {in: zehn, out: 10}
      - {in: elf, out: 11}
      - {in: zwölf, out: 12}
      - {in: dreizehn, out: 13}
      - {in: vierzehn, out: 14}
      - {in: fünfzehn, out: 15}
      - {in: sechzehn, out: 16}
      - {in: siebzehn, out: 17}
      - {in: achtzehn, out: 18}
      - {in: neunzehn, out: 19}
      - {in: zwanzig, out: 20}
      - {in: einundzwanzig, out: 21}
      - {in: zweiundzwanzig, out: 22}
      - {in: dreiundzwanzig, out: 23}
      - {in: vierundzwanzig, out: 24}
      - {in: fünfundzwanzig, out: 25}
      - {in: sechsundzwanzig, out: 26}
      - {in: siebenundzwanzig, out: 27}
      - {in: achtundzwanzig, out: 28}
      - {in: neunundzwanzig, out: 29}
      - {in: dreißig, out: 30}
      - {in: einunddreißig, out: 31}
      - {in: zweiunddreißig, out: 32}
      - {in: dreiunddreißig, out: 33}
      - {in: vierunddreißig, out: 34}
      - {in: fünfunddreißig, out: 35}
      - {in: sechsunddreißig, out: 36}
      - {in: siebenunddreißig, out: 37}
      - {in: achtunddreißig, out: 38}
      - {in: neununddreißig, out: 39}
      - {in: vierzig, out: 40}
      - {in: einundvierzig, out: 41}
      - {in: zweiundvierzig, out: 42}
      - {in: dreiundvierzig, out: 43}
      - {in: vierundvierzig, out: 44}
      - {in: fünfundvierzig, out: 45}
      - {in: sechsundvierzig, out: 46}
      - {in: siebenundvierzig, out: 47}
      - {in: achtundvierzig, out: 48}
      - {in: neunundvierzig, out: 49}
      - {in: fünfzig, out: 50}
      - {in: einundfünfzig, out: 51}
      - {in: zweiundfünfzig, out: 52}
      - {in: dreiundfünfzig, out: 53}
      - {in: vierundfünfzig, out: 54}
      - {in: fünfundfünfzig, out: 55}
      - {in: sechsundfünfzig, out: 56}
      - {in: siebenundfünfzig, out: 57}
      - {in: achtundfünfzig, out: 58}
      - {in: neunundfünfzig, out: 59}
      - {in: sechzig, out: 60}
      - {in: fünfundsechzig, out: 65}
      - {in: siebzig, out: 70}
      - {in: fünfundsiebzig, out: 75}
      - {in: achtzig, out: 80}
      - {in: fünfundachtzig, out: 85}
      - {in: neunzig, out: 90}
      - {in: fünfundneunzig, out: 95}
      - {in: (hundert|einhundert), out: 100}
