# A self-assessment. Home Assistant awards a tier only to integrations in core.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: done
    comment: Entities are pushed. Calendars and an HTTP body's status have to be asked for.
  brands:
    status: done
    comment: The icon ships in brand/, as a custom integration's does.
  common-modules: done
  config-flow: done
  config-flow-test-coverage:
    status: todo
    comment: Every form has tests, which reach 90% to 100% of each file's lines.
  dependency-transparency: done
  docs-actions: done
  docs-conditions: done
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: done
    comment: A model's key, an HTTP body and a Bluesky account are each tried in their form.
  test-before-setup:
    status: exempt
    comment: Support must never wait for a service, so a missing one raises a repair issue instead.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: exempt
    comment: The entities show SPARK's own state. The robot's are MQTT's, and have availability.
  integration-owner:
    status: todo
    comment: The repository is not published, so the manifest's owner and addresses are placeholders.
  log-when-unavailable:
    status: done
    comment: For a robot and an HTTP body. A speaker's trouble is told to a parent once.
  parallel-updates: done
  reauthentication-flow: done
  test-coverage:
    status: todo
    comment: The tests in tests/integration reach 97% of all lines, but not 95% of every module.

  # Gold
  devices: done
  diagnostics: done
  discovery: done
  discovery-update-info:
    status: exempt
    comment: A robot is known by its id on the broker. Its satellite's address is Wyoming's to keep.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: A device is a child, whom only a parent adds.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: No entity is noisy or rarely wanted.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: done
    comment: A child's device goes with their subentry.

  # Platinum
  async-dependency: done
  inject-websession: done
  strict-typing: done
