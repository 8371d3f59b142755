intents:
  stop:
    data:
      - sentences:
          - "[<lets>] stop [it|that|this|there|right there|moving|driving|rolling|the (car|wheels|robot)]"
