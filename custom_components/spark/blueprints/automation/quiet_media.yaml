blueprint:
  name: "SPARK: pause media in quiet"
  description: >-
    Pauses whatever is playing when quiet starts. When it ends, the players that this paused,
    and that are still paused, play again.
  domain: automation
  input:
    quiet:
      name: Quiet switch
      selector:
        entity:
          filter: { integration: spark, domain: switch }
    players:
      name: Media players
      selector:
        entity:
          multiple: true
          filter: { domain: media_player }

mode: parallel
variables:
  quiet: !input quiet
  players: !input players

triggers:
  - trigger: state
    entity_id: !input quiet
    from: "off"
    to: "on"

actions:
  - variables:
      playing: "{{ players | select('is_state', 'playing') | list }}"
  - repeat:
      for_each: "{{ playing }}"
      sequence:
        - action: media_player.media_pause
          continue_on_error: true
          target: { entity_id: "{{ repeat.item }}" }
  - wait_template: "{{ is_state(quiet, 'off') }}"
  - repeat:
      for_each: "{{ playing | select('is_state', 'paused') | list }}"
      sequence:
        - action: media_player.media_play
          continue_on_error: true
          target: { entity_id: "{{ repeat.item }}" }
