blueprint:
  name: "SPARK: dim the lights in quiet"
  description: >-
    Dims the lights that are on when quiet starts, and puts them back when it ends. A light that
    is off or already dimmer is left alone, and so is one that someone switches off meanwhile.
  domain: automation
  input:
    quiet:
      name: Quiet switch
      selector:
        entity:
          filter: { integration: spark, domain: switch }
    lights:
      name: Lights
      selector:
        entity:
          multiple: true
          filter: { domain: light }
    brightness:
      name: Brightness
      default: 20
      selector:
        number: { min: 1, max: 100, unit_of_measurement: "%" }

mode: parallel
variables:
  quiet: !input quiet
  lights: !input lights
  brightness: !input brightness

triggers:
  - trigger: state
    entity_id: !input quiet
    from: "off"
    to: "on"

actions:
  - variables:
      before: >-
        {% set found = namespace(lights=[]) %}
        {% for light in lights if (state_attr(light, 'brightness') or 0) > brightness * 2.55 %}
          {% set found.lights = found.lights + [[light, state_attr(light, 'brightness')]] %}
        {% endfor %}
        {{ found.lights }}
  - repeat:
      for_each: "{{ before }}"
      sequence:
        - action: light.turn_on
          continue_on_error: true
          target: { entity_id: "{{ repeat.item[0] }}" }
          data: { brightness_pct: !input brightness, transition: 3 }
  - wait_template: "{{ is_state(quiet, 'off') }}"
  - repeat:
      for_each: "{{ before }}"
      sequence:
        - condition: template
          value_template: "{{ is_state(repeat.item[0], 'on') }}"
        - action: light.turn_on
          continue_on_error: true
          target: { entity_id: "{{ repeat.item[0] }}" }
          data: { brightness: "{{ repeat.item[1] }}", transition: 10 }
