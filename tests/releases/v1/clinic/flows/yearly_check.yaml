# yaml-language-server: $schema=../schemas/flow.schema.json
# A campaign: "time for your yearly check". docs/campaigns.md lists the columns that it reads.
version: 1
name: yearly_check
description: Invite a patient to book their yearly check.

slots:
  wants_visit: {type: yes_no, description: Whether the patient wants to book the check.}

steps:
  invite:
    goal: Learn whether the patient wants to book their yearly check.
    say: campaign_yearly_check
    needs: [{slot: wants_visit, ask: campaign_shall_i_look}]
    next: [{when: wants_visit, to: book}, not_now]
  book:
    flow: new_booking
  not_now:
    say: campaign_not_now
    next: done
