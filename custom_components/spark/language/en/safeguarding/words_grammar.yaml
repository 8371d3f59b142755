classes:
  NOT: not, never
  SHORT_GAP: ANY*
  LONG_GAP: ANY* ANY*
  CLAUSE_START: =and|but|because
