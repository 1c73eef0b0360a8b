# Phone calls in the inbox.
calls:
  now: On the phone now
  ended: The call has ended
  put_through: Put through to reception
  directions: {inbound: Incoming call, outbound: Outgoing call, web: Test call}
  began: Began
  lasted: Lasted
  caller: Caller
  proven: Gave the right date of birth
  wrong_date: Did not give the right date of birth
  not_proven: Not checked. Caller id can be forged.
  recording: Recording
  others: Other calls with this number
  no_reply: A call cannot be written to. Ring the patient, and leave a note here.
  heard: Hearing
  confidence: "Recognised with {percent}% confidence"
  keyed: By a key
  cut_in: before the bot had finished
inbox:
  fates: {interrupted: Cut short}
  steps:
    call_ended: The call ended
    call_transferred: The call was put through to staff
    call_lost: The call was cut off by a fault
    call_busy: The line was busy
    call_no_answer: Nobody answered
    call_failed: The call could not be made
    call_machine: An answering machine answered
    call_hung_up: They hung up
    call_not_in: The patient was not there
    call_reached: The call ended
    call_began: Phone call
reasons:
  caller_unknown: Check who is calling
  data_request: Asks about their data
  call_lost: The call was cut off
audit:
  actions:
    thread: {recording: Listened to a call}
