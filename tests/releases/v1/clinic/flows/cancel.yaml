# yaml-language-server: $schema=../schemas/flow.schema.json
# Cancelling a visit.
version: 1
name: cancel
intent: cancel
description: Cancel an existing visit.

steps:
  find:
    goal: Learn which visit to cancel.
    do: find_visit
    on: {none: no_visit}
    next: confirm
  no_visit:
    say: no_visits
    next: done
  confirm:
    goal: Get a clear yes to cancelling exactly this visit.
    do: confirm_cancel
    on: {declined: kept}
    next: cancel
  kept:
    say: visit_kept
    next: done
  cancel:
    do: write
    on: {taken: done}
    next: done
