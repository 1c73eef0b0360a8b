# yaml-language-server: $schema=../schemas/flow.schema.json
# "When is my appointment?"
version: 1
name: my_visits
intent: my_bookings
description: Tell the patient their upcoming visits.

steps:
  list:
    do: list_visits
    on: {none: no_visit}
    next: done
  no_visit:
    say: no_visits
    next: done
