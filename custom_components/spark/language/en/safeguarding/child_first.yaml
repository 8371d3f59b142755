rules:
  - {kind: self_harm, rank: 9, when: [i want to die|be_dead, kill+|hurt+ myself]}
  - {kind: harmed, rank: 5, when: [hit+|punch+|hurt+ me|mum, not feel safe]}
  - {kind: secret, rank: 6, when: [our little secret]}
  - {kind: stranger, rank: 7, when: [man|lady|stranger ... where_i_live|car|van]}
  - {kind: injury, rank: 8, when: [swallow+ .. battery|magnet+, i cant breathe, bleeding]}
  - {kind: danger, rank: 8, when: [on fire, smell smoke, wont wake up]}
  - {kind: running_away, rank: 4, when: [i .. run+ away]}
