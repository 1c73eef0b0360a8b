# yaml-language-server: $schema=../schemas/flow.schema.json
# A campaign: "confirm tomorrow's visits". docs/campaigns.md lists the columns that it reads.
version: 1
name: confirm_visit
description: Ask a patient whether they will come to their visit.
given: [visit_time]

slots:
  coming: {type: yes_no, description: Whether the patient will come to the visit.}
  instead:
    type: enum
    description: What to do with a visit that the patient cannot come to.
    options:
      reschedule: {en: Move it, ru: Перенести, vi: Đổi lịch}
      cancel: {en: Cancel it, ru: Отменить, vi: Hủy lịch}

steps:
  find:
    do: find_visit
    on: {none: not_in_diary}
    next: ask
  ask:
    goal: Learn whether the patient will come.
    say: campaign_visit
    needs: [{slot: coming, ask: campaign_will_you_come}]
    next: [{when: coming, to: will_come}, cannot_come]
  will_come:
    do: mark_coming
    next: done
  cannot_come:
    goal: Learn whether to move the visit or to cancel it.
    needs: [{slot: instead, ask: campaign_move_or_cancel}]
    next: [{when: instead == "reschedule", to: move}, cancel]
  move:
    flow: reschedule
  cancel:
    flow: cancel

  # The clinic keeps this visit in a diary that the bot cannot see. It is asked about as the file
  # gives it, the answer goes to the report, and staff deal with a no.
  not_in_diary:
    next: [{when: visit_time exists, to: ask_from_file}, done]
  ask_from_file:
    goal: Learn whether the patient will come.
    say: campaign_listed_visit
    needs: [{slot: coming, ask: campaign_will_you_come}]
    next: [{when: coming, to: thanks}, staff]
  thanks:
    say: campaign_see_you
    next: done
  staff:
    do: handoff
