# yaml-language-server: $schema=../schemas/flow.schema.json
# Moving a visit. The new time is booked before the old one is cancelled.
version: 1
name: move
intent: reschedule
description: Move an existing visit to another time.
listens: [doctor_preference, branch_preference, wish]

steps:
  find:
    goal: Learn which visit to move.
    do: find_visit
    on: {none: no_visit}
    next: offer_time
  no_visit:
    say: no_visits
    next: done
  offer_time:
    goal: Have the patient choose one of the offered times.
    do: offer
    next: confirm
  confirm:
    goal: Get a clear yes to the old and the new time together.
    do: confirm_move
    on: {changed: offer_time}
    next: book
  book:
    do: write
    on: {taken: offer_time}
    next: done
